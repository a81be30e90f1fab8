"""The signatures that keep a vote or a start from being written into the database by hand.

With a signer, each vote is signed as it is given, for one call with its arguments and its idempotency key.
A vote without that signature does not count, so people are asked again. Each start is signed too, with the
votes behind it, and a driver calls a tool only for a signed start.

Since the key is signed, whoever puts an old row back gets another attempt under the same key, and no new one.
"""

from collections.abc import Iterable
from contextlib import suppress

from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.context import AgentDefinition, Signer
from fsm_agent.core.draft import Draft
from fsm_agent.errors import InvalidInput, InvalidTransition
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action, Branch
from fsm_agent.values.policy import Vote

Votes = tuple[Vote, ...]


def _statement(kind: str, run: Checkpoint, call: Call, votes: Iterable[Vote]) -> str:
    """Return the text that is signed. It is part of the stored format."""
    arguments = data.digest([call.given, call.args, call.approval.unchecked])
    key = call.idempotency_key
    voters = [[each.name, each.roles, float(each.waited), each.grant_id] for each in votes]
    what = [call.id, call.tool, _place(call)]
    return data.canonical([kind, run.tenant, run.run_id, run.agent, *what, arguments, key, voters])


def _place(call: Call) -> list[str | None]:
    """Return what tells the call's function from others of its name, as when two edges share a trigger."""
    if move := call.move:
        return ["edge", move.source]
    if branch := call.branch:
        return ["branch", branch.stage, branch.tool, branch.name]
    if record := call.undoes:
        return [
            "undo",
            record.stage,
            record.tool,
            record.child_id,
            record.branch.name if record.branch else None,
        ]
    return ["review"] if call.is_review else []


def require_as_listed(draft: Draft, call: Call, action: Action) -> None:
    """Refuse a vote for a call that differs from its action. The run and the action's row each show that."""
    if not (listed := draft.context.stored_actions.get(action.id)):
        return
    for shown in listed, action:
        is_its_own = (shown.agent, shown.tool, shown.move) == (draft.run.agent, call.tool, call.move)
        if not (is_its_own and shown.branch == call.branch and data.same(shown.args, call.args)):
            raise InvalidTransition(
                f"action {action.id} does not show the call that its run would make, "
                "so the database has been changed by hand; reject it"
            )


def sign_latest_vote(draft: Draft, call: Call) -> None:
    """Sign the vote that has just been given, unless an edit has left it out."""
    if draft.context.signer and call.action:
        if not call.idempotency_key:
            call.approval = call.approval._replace(reserved_key=_new_key(draft, call))
        sign_votes(draft, call, policy.votes(call.action, call.action.decisions[-1:]))


def sign_votes(draft: Draft, call: Call, votes: Votes) -> None:
    """Sign people's own votes for the call as it is now."""
    if signer := draft.context.signer:
        own = (each for each in votes if not each.grant_id)
        signed = {each.name: signer.sign(_statement("vote", draft.run, call, [each])) for each in own}
        call.approval = call.approval._replace(
            signatures=(*(dict(call.approval.signatures) | signed).items(),)
        )


def drop_unsigned_votes(draft: Draft, call: Call) -> bool:
    """Take from the call each vote that is unsigned or a copy, and return whether there was one."""
    signer, approval = draft.context.signer, call.approval
    if not (signer and approval.votes):
        return False
    if approvers_if_signed(signer, draft.run, call) is not None:
        return False
    signatures = dict(approval.signatures)

    def counts(vote: Vote) -> bool:
        if vote.grant_id:  # Until the call has drawn, its grants are read again before it starts.
            return bool(approval.grants) and not (approval.draws or call.is_lookup or call.undoes)
        return signer.is_signed(_statement("vote", draft.run, call, [vote]), signatures.get(vote.name, ""))

    call.approval = approval._replace(votes=policy.one_each(filter(counts, approval.votes)))
    return call.approval.votes != approval.votes


def drop_unsigned_votes_for_branches(draft: Draft) -> None:
    """Drop a parallel call's votes, unless its start is signed with them and the open branches are its own.

    Each branch must then meet the rules of the edge itself, as after a restore.
    """
    signer, parallel_call = draft.context.signer, draft.head.first_call
    if not (signer and parallel_call and parallel_call.approval.votes and (branches := draft.head.branches)):
        return
    is_signed = approvers_if_signed(signer, draft.run, parallel_call) is not None
    if not (is_signed and all(_is_branch_of(parallel_call, each) for each in branches)):
        parallel_call.approval = parallel_call.approval._replace(votes=())


def _is_branch_of(parallel_call: Call, call: Call) -> bool:
    branch, stage = call.branch, parallel_call.move.source if parallel_call.move else None
    assert branch
    has_its_key = call.idempotency_key in ("", _key_of_branch(parallel_call, branch))
    return has_its_key and (branch.call_id, branch.tool, branch.stage) == (
        parallel_call.id,
        parallel_call.tool,
        stage,
    )


def key_for(draft: Draft, call: Call) -> str:
    """Return the idempotency key for the call's first start."""
    return call.approval.reserved_key or _new_key(draft, call)


def _new_key(draft: Draft, call: Call) -> str:
    parallel_call = draft.head.calls[0]
    if draft.context.signer and call.branch and parallel_call.approval.votes:
        return _key_of_branch(parallel_call, call.branch)
    return draft.new_id()


def _key_of_branch(parallel_call: Call, branch: Branch) -> str:
    """The key goes by the branch's name, which the code fixes. Its id could be changed by hand."""
    return data.digest([parallel_call.attempts.key, branch.name])


def sign_start(draft: Draft, signer: Signer, call: Call) -> Votes:
    """Sign a call that has passed its check and has just started. Return the votes behind it."""
    votes = votes_behind(draft.definition, draft.run, call)
    call.attempts = call.attempts._replace(signature=signer.sign(_statement("start", draft.run, call, votes)))
    return votes


def votes_behind(definition: AgentDefinition, run: Checkpoint, call: Call) -> Votes:
    """Return a call's votes. A branch has those of its parallel call too, if they are for its arguments."""
    if call.branch and (parallel_call := run.call(call.branch.call_id)) and parallel_call.approval.votes:
        with suppress(InvalidInput, KeyError):  # Today's code has no such branch in the run's stage.
            taken = definition.branches(run, parallel_call)[1][call.branch.name].pick(parallel_call.args)
            if not parallel_call.differing(call.args | taken, call.given, call.args):
                return *parallel_call.approval.votes, *call.approval.votes
    return call.approval.votes


def approvers_if_signed(signer: Signer, run: Checkpoint, call: Call) -> Votes | None:
    """Return the votes with which the call started, or None if no key has signed that start."""
    # Without its own key, a call would be checked under the reserved one, and run under none.
    if not (call.attempts.key and (signature := call.attempts.signature)):
        return None
    own = call.approval.votes
    parallel_call = run.call(call.branch.call_id) if call.branch else None
    for votes in dict.fromkeys([(*(parallel_call.approval.votes if parallel_call else ()), *own), own]):
        if signer.is_signed(_statement("start", run, call, votes), signature):
            return votes
    return None
