"""A dry run of a live run under today's code, which says what a deploy would do to it.

A copy of the run is stepped as if everyone cooperated: holds are released, people approve, and whatever
starts succeeds. No rule is repeated here. The problems are read from what `step` did, and the copy is
thrown away. The dry run ends with the run's open calls, since only a model or a real result leads further.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from itertools import product
from typing import Any, Literal, NamedTuple

from fsm_agent.core import calls, driver_events, reviews, step
from fsm_agent.core import events as ev
from fsm_agent.core.call import (
    Call,
    HoldingLateResult,
    InDoubt,
    LookingUp,
    New,
    Phase,
    Running,
    Waiting,
    WaitingForChild,
)
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.context import StepContext
from fsm_agent.core.draft import Draft
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action, Actor, Decision, Rule
from fsm_agent.values.runs import ENDED, IDLE
from fsm_agent.values.schemas import validation
from fsm_agent.values.stored_texts import NOT_RUN

Verdict = Literal["ask_again", "refuse", "fail", "strand"]

# A call in one of these phases waits for the outside world, and this trigger says that all went well.
_SUCCESS: dict[type[Phase], str] = {
    Running: "return",
    LookingUp: "return",
    HoldingLateResult: "end",
    Waiting: "answer",
    WaitingForChild: "child_ends",
    InDoubt: "resolve",
}
_ONE_OF_EACH_TYPE: tuple[Any, ...] = (True, 1, "1", [], {})
# A call whose arguments come out differently each time would be asked for again without end.
_MAX_APPROVALS = 3


class Problem(NamedTuple):
    """What today's code would do to a run, or to its call of `tool`. Secrets in `reason` are masked."""

    verdict: Verdict
    reason: str
    tool: str | None = None
    call_id: str | None = None


class _Voters(NamedTuple):
    """A choice among those who may approve. A new policy may take the votes of some, and not of others."""

    option: int = 0  # Each rule is met by its role or person at this index.
    requesters: bool = False  # The people who asked for the work vote, wherever they may.

    def next_for(self, action: Action, draft: Draft) -> Actor | None:
        """Return someone whose vote the action still needs, with no role beyond those that it needs."""
        rules = policy.unmet(action) or list(action.policy)
        chosen = [(rule, each[self.option % len(each)]) for rule in rules if (each := _options(rule))]
        roles = [name for rule, name in chosen if name not in rule.people]
        stranger = draft.new_id() + str(len(action.decisions))
        names = [name for rule, name in chosen if name in rule.people]
        names += [*action.starters, *action.requesters] * self.requesters
        candidates = [Actor(name, roles) for name in (*names, stranger)]
        candidates += [Actor(name, rule.roles) for rule in rules for name in (stranger, *rule.people)]
        for actor in candidates:
            vote = policy.vote(action, actor.name, actor.roles, draft.now)
            is_needed = any(policy.admits(rule, vote, action.excluded) for rule in rules)
            if is_needed and not policy.refusal(action, actor, draft.now):
                return actor
        return None


def _options(rule: Rule) -> list[str]:
    return [*policy.voters(rule), *rule.escalate_to]


def problems(run: Checkpoint, context: StepContext) -> list[Problem]:
    """Return what the code in `context` would do to a live run, other than let it go on."""
    # Deadlines that have passed and drivers that are lost are not the deploy's doing.
    run = step.step(run, (ev.Recover(),), context).run
    if run.state in ENDED:
        return []
    found: dict[tuple[Verdict, str | None], Problem] = {}
    for each in _all_problems(run, context):
        found.setdefault((each.verdict, each.call_id), each)
    if ("fail", None) in found and (run.head.submission or Draft(run, context).definition.automatic):
        # With no model to tell, a refusal is what makes the run fail, and its error says so.
        return [each for each in found.values() if each.verdict != "refuse"]
    return list(found.values())


def _all_problems(run: Checkpoint, context: StepContext) -> Iterator[Problem]:
    rules = [rule for call in run.head.calls if call.pending for rule in call.pending.policy]
    options = range(max([1, *(len(_options(rule)) for rule in rules)]))
    requesters = [False, True] if rules and any(run.head.excluded) else [False]
    for choice in product(options, requesters):
        yield from _DryRun(run, context, _Voters(*choice)).go_on()
    if run.undo_records and not run.head.ending:
        cancelled = step.step(run, (ev.Cancel(None),), context).run
        for each in _DryRun(cancelled, context, _Voters()).go_on():
            yield each._replace(reason=f"if the run is cancelled: {each.reason}")
    yield from _problems_with_vars(Draft(run, context))


def _problems_with_vars(draft: Draft) -> Iterator[Problem]:
    """Check the vars, which only a driver loads, and the var that each open question is to fill."""
    unfit = None
    try:
        draft.definition.load_vars(draft.run.vars)
    except InvalidInput as error:
        unfit = draft.masked(str(error))
    for call in draft.head.calls:
        if not ((action := call.pending) and action.into):
            continue
        fitting = [x for x in _ONE_OF_EACH_TYPE if _would_be_stored(draft, call, x)]
        is_gone = not draft.definition.var_schema(action.into)
        # A var that takes none of the samples may just have limits, which a real answer can meet.
        if not fitting and (unfit or is_gone):
            why = unfit or f"the vars have no field {action.into}"
        elif fitting and action.kind == "question" and _asks_for_another_type(action, fitting):
            why = f"the var {action.into} has another type than the question asks for"
        else:
            continue
        yield Problem("strand", f"what it waits for cannot be stored: {why}", call.tool, call.id)
        return
    if unfit:
        yield Problem("fail", f"the next tool or function that reads its vars cannot be called: {unfit}")


def _would_be_stored(draft: Draft, call: Call, value: Any) -> bool:
    with suppress(InvalidInput):
        calls.store_into_var(Draft(draft.run, draft.context), call, value)
        return True
    return False


def _asks_for_another_type(question: Action, fitting: list[Any]) -> bool:
    answers = []
    for sample in _ONE_OF_EACH_TYPE:
        with suppress(InvalidInput):
            answers.append(validation.validate(question.json_schema or {}, sample))
    return bool(answers) and not any(type(one) is type(other) for one, other in product(answers, fitting))


class _DryRun:
    """One way in which a run may go on."""

    def __init__(self, run: Checkpoint, context: StepContext, voters: _Voters) -> None:
        self._run, self._context, self._voters = run, context, voters
        self._before = {call.id: call for call in run.head.calls}
        self._tools = {call.id: call.tool for call in run.head.calls}
        self._is_ending = run.head.ending is not None
        self._approvals: dict[str, int] = {}

    def go_on(self) -> Iterator[Problem]:
        is_first = True
        while self._run.state not in ENDED:
            calls_before = self._phases()
            for call_id in [call.id for call in self._run.head.calls]:
                yield from self._approve(call_id)
            self._assume_success()
            if self._run.state in ENDED:
                return
            # After a made-up result, the next edge would be chosen by vars that no tool has set.
            stops = not (self._has_work() or (is_first and not self._before))
            now = max(self._context.now, driver_events.not_before(self._run) if self._has_work() else 0)
            self._run.head.not_before = 0
            self._context = replace(self._context, now=now, draining=stops)
            yield from self._step(ev.Claim())
            if effect := self._run.head.before_run_effect:
                yield from self._step(ev.Prepared(effect))
            if not self._has_work() or (not is_first and self._phases() == calls_before):
                return
            is_first = False

    def _phases(self) -> list[tuple[str, Phase]]:
        return [(call.id, call.phase) for call in self._run.head.calls]

    def _has_work(self) -> bool:
        return any(not (call.result or call.has_open_branches) for call in self._run.head.calls)

    def _draft(self) -> Draft:
        """Return a draft of the run. Each has a new seed, so that it makes new ids."""
        self._context = replace(self._context, seed=blake2b(self._context.seed, digest_size=32).digest())
        return Draft(self._run, self._context)

    def _approve(self, call_id: str) -> Iterator[Problem]:
        """Give the call's pending approval, if it has one, the votes that it needs."""
        while (call := self._run.call(call_id)) and (action := call.pending) and action.kind == "approval":
            voter = self._voters.next_for(action, self._draft())
            if not voter or self._approvals.get(call_id) == _MAX_APPROVALS:
                return
            yield from self._step(ev.Decide((Decision(action_id=action.id, verdict="approve"),)), voter)
            if not self._run.pending_call(action.id):
                self._approvals[call_id] = self._approvals.get(call_id, 0) + 1

    def _assume_success(self) -> None:
        """End each call that waits for the outside world, and leave the run free for a driver to claim."""
        draft = self._draft()
        run, head = draft.run, draft.head
        if run.state in ENDED:
            return
        for call in head.calls:
            if trigger := _SUCCESS.get(type(call.phase)):
                if call.pending:
                    draft.close_action(call, "resolved")
                calls.finish(call.transition(trigger), reviews.VERDICT if call.child else "")
        head.held = head.held_by_ancestor = False
        head.model_effect = head.before_run_effect = 0
        head.disputes, run.state = [], IDLE
        self._run = run

    def _step(self, event: ev.Event, actor: Actor | None = None) -> Iterator[Problem]:
        earlier = self._draft()
        draft = step.step(self._run, (event,), replace(earlier.context, actor=actor))
        self._run = draft.run
        self._tools |= {call.id: call.tool for call in draft.head.calls}
        for problem in *self._refusals(draft), *self._new_actions(draft), *self._failure(draft):
            yield problem._replace(reason=draft.masked(problem.reason))

    def _refusals(self, draft: Draft) -> Iterator[Problem]:
        for line in draft.lines:
            for result in *line.payload.get("early", ()), *line.payload.get("messages", ()):
                before = self._before.get(call_id := result.call_id or "")
                is_refusal = result.is_error and result.content.startswith(NOT_RUN)
                if is_refusal and not (before and before.result):
                    reason = result.content.removeprefix(NOT_RUN)
                    yield Problem("refuse", reason, self._tools.get(call_id), call_id)

    def _new_actions(self, draft: Draft) -> Iterator[Problem]:
        for action in draft.actions.values():
            if action.id not in draft.opened or action.status != "pending":
                continue
            if action.doubt:
                why = f"a person must resolve it: {action.doubt.reason}"
            elif action.kind == "approval" and (cause := self._why_asked(action, draft)):
                why = cause
            else:
                continue
            yield Problem("ask_again", why, action.tool, action.call_id)

    def _why_asked(self, action: Action, draft: Draft) -> str | None:
        """Return why an approval has opened, or None if its call had yet to be checked for the first time."""
        who, before = policy.outstanding(action), self._before.get(action.call_id)
        needs = f"it needs approval from {'any one person' if who == 'anyone' else who}"
        if not before:
            whole = action.branch and self._before.get(action.branch.call_id)
            return f"it is a new branch, and {needs}" if whole and whole.has_open_branches else None
        if isinstance(before.phase, New):
            return None
        old, new = before.args, action.args
        if changed := [
            x for x in old | new if x not in old.keys() & new.keys() or not data.same(old[x], new[x])
        ]:
            return f"its arguments come out differently ({', '.join(changed)}), and {needs}"
        if action.move != before.move:
            return f"its edge has changed, and {needs}"
        if before.pending and action.policy != before.pending.policy:
            return f"its policy has changed, and {needs}; if its votes fall short, it is asked for again"
        replaced = (x.closed_because for x in draft.actions.values() if x.replaced_by == action.id)
        return f"{(next(replaced, None) or 'no vote covers it').partition(', so action')[0]}, and {needs}"

    def _failure(self, draft: Draft) -> Iterator[Problem]:
        if draft.head.ending and not self._is_ending:
            self._is_ending = True
            if draft.head.ending == "failed":
                yield Problem("fail", draft.head.error or "")
