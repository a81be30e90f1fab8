"""The signatures that keep a vote or a start from being written into the database by hand.

With a signer, each vote is signed as it is given, for one call with its arguments and its idempotency key.
A vote without that signature does not count, so people are asked again. Each start is signed too, with the
votes behind it, and only a signed start earns a receipt.

Since the key is signed, whoever puts an old row back gets another attempt under the same key, and no new one.
"""

from collections.abc import Iterable
from contextlib import suppress

from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.context import Signer
from fsm_agent.core.draft import Draft
from fsm_agent.errors import InvalidInput, InvalidTransition
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action
from fsm_agent.values.policy import Vote

Votes = tuple[Vote, ...]


def _statement(kind: str, run: Checkpoint, call: Call, votes: Iterable[Vote]) -> str:
    """Return the text that is signed. It is part of the stored format."""
    arguments = data.digest([call.given, call.args, call.approval.unchecked])
    key = call.attempts.key or call.approval.reserved_key
    voters = [[each.name, each.roles, float(each.waited), each.grant_id] for each in votes]
    return data.canonical(
        [kind, run.tenant, run.run_id, run.agent, call.id, call.tool, arguments, key, voters]
    )


def require_as_listed(draft: Draft, call: Call, action: Action) -> None:
    """Refuse a vote for a call that differs from the action's own row, which is what people are shown."""
    listed = draft.context.stored_actions.get(action.id)
    if listed and not (listed.tool == call.tool and data.same(listed.args, call.args)):
        raise InvalidTransition(
            f"action {action.id} does not show the call that its run would make, "
            "so the database has been changed by hand; reject it"
        )


def sign_latest_vote(draft: Draft, call: Call) -> None:
    """Sign the vote that has just been given, unless an edit has left it out."""
    if draft.context.signer and call.action:
        if not (call.attempts.key or call.approval.reserved_key):
            call.approval = call.approval._replace(reserved_key=draft.new_id())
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
    """Take from the call each vote that no key vouches for, and return whether there was one."""
    signer, approval = draft.context.signer, call.approval
    if not (signer and approval.votes) or call.is_lookup:
        return False
    if approvers_if_signed(signer, draft.run, call) is not None:
        return False
    signatures = dict(approval.signatures)

    def counts(vote: Vote) -> bool:
        if vote.grant_id:  # Until the call has drawn, its grants are read again before it starts.
            return bool(approval.grants) and not approval.draws
        return signer.is_signed(_statement("vote", draft.run, call, [vote]), signatures.get(vote.name, ""))

    call.approval = approval._replace(votes=tuple(filter(counts, approval.votes)))
    return call.approval.votes != approval.votes


def key_for(draft: Draft, call: Call) -> str:
    """Return the idempotency key for the call's first start."""
    if call.approval.votes and call.approval.reserved_key:
        return call.approval.reserved_key
    parallel_call = draft.run.call(call.branch.call_id) if call.branch and draft.context.signer else None
    return (
        _key_of_branch(parallel_call, call)
        if parallel_call and parallel_call.attempts.key
        else draft.new_id()
    )


def _key_of_branch(parallel_call: Call, branch: Call) -> str:
    """The key goes by the branch's name, which the code fixes. Its id could be changed by hand."""
    assert branch.branch
    return data.digest([parallel_call.attempts.key, branch.branch.name])


def sign_start(draft: Draft, signer: Signer, call: Call) -> Votes:
    """Sign a call that has passed its check and has just started. Return the votes behind it."""
    votes: Votes | None = call.approval.votes
    if call.branch:
        votes = _votes_behind_branch(draft, signer, call)
    signature = "" if votes is None else signer.sign(_statement("start", draft.run, call, votes))
    call.attempts = call.attempts._replace(signature=signature)
    return votes or ()


def _votes_behind_branch(draft: Draft, signer: Signer, branch: Call) -> Votes | None:
    """Return the votes for a branch and for its parallel call, or None if nothing vouches for the branch."""
    assert branch.branch
    own, run = branch.approval.votes, draft.run
    with suppress(InvalidInput):  # A deploy may have removed the parallel tool.
        if not (whole := run.call(branch.branch.call_id)):
            return None
        spec = draft.definition.branches(run, whole)[1].get(branch.branch.name)
        is_part = spec and spec.tool == branch.tool and data.same(spec.pick(whole.given), branch.given)
        has_its_key = own or branch.attempts.key == _key_of_branch(whole, branch)
        if is_part and has_its_key and (theirs := approvers_if_signed(signer, run, whole)) is not None:
            return *theirs, *own
        if not (own or draft.definition.plan(run, whole, whole.given, whole.args).policy):
            return ()
    return own or None


def approvers_if_signed(signer: Signer, run: Checkpoint, call: Call) -> Votes | None:
    """Return the votes with which the call started, or None if no key has signed that start."""
    if not (signature := call.attempts.signature):
        return None
    own = call.approval.votes
    whole = run.call(call.branch.call_id) if call.branch else None
    for votes in dict.fromkeys([(*(whole.approval.votes if whole else ()), *own), own]):
        if signer.is_signed(_statement("start", run, call, votes), signature):
            return votes
    return None
