"""The `authorize` hook, as the HTTP app and Slack ask it. `policy.refusal` checks an action's own rules."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Any

from fsm_agent.errors import ActionClosed, NotAllowed, UnknownAction, UnknownRun
from fsm_agent.orchestrator import AsyncOrchestrator
from fsm_agent.runtime.hosts import call_off_loop
from fsm_agent.store.database import Clock
from fsm_agent.store.queries import unknown_action, unknown_run
from fsm_agent.values import policy
from fsm_agent.values.actions import Action, Actor, Status
from fsm_agent.values.involvement import involves, is_kept_from
from fsm_agent.values.runs import Run

Authorize = Callable[[Actor, str, Run | None], Any]

READ, GRANT, UPLOAD = "read", "grant", "upload"
AUDITOR = "auditor"  # Under `need_to_know`, this role may read every run.
_DECISIONS = {verb for verbs in policy.VERBS.values() for verb in verbs}
_ANYONE_MAY = "start", "submit", UPLOAD, GRANT, "revoke"
# `authorize` gets no time and no action. `need_to_know` must go by the orchestrator's `clock` to tell whether
# an action has escalated, and must know which of a run's actions is being decided.
_asked: ContextVar[tuple[Clock | None, Action | None]] = ContextVar("asked", default=(None, None))


def need_to_know(actor: Actor, verb: str, run: Run | None) -> bool:
    """An `authorize` that shows people only the runs that involve them.

    People read the runs that they started, are the user of, or may or did decide in. They command those that
    they started, and an action's policy says whether they decide. A question or a doubt that names nobody is
    for the run's starters and its user. An `operator` does all, and an `auditor` reads all.
    """
    if policy.OPERATOR in actor.roles or (verb == READ and AUDITOR in actor.roles):
        return True
    if run is None:
        return verb in _ANYONE_MAY
    if verb != READ and verb not in _DECISIONS:
        return started(actor, run)
    clock, action = _asked.get()
    if verb != READ:
        meant = [action] if action else [each for each in run.pending if verb in policy.VERBS[each.kind]]
        if meant and all(is_kept_from(actor, each, run) for each in meant):
            return False
    return involves(actor, run, run.decided_by, run.pending, clock() if clock else datetime.now(UTC))


def started(actor: Actor, run: Run) -> bool:
    return any(policy.same_person(actor.name, each) for each in (run.started_by, *run.co_starters))


@dataclass(frozen=True)
class Rights:
    """What `authorize` lets one person do. `fsm` is their tenant's. A verb is `read` or a command's name."""

    actor: Actor
    fsm: AsyncOrchestrator
    authorize: Authorize | None

    @property
    def index_is_exact(self) -> bool:
        """Whether the store's filters say all that `authorize` would, so that a list need not ask it."""
        return self.authorize in (None, need_to_know)

    @property
    def within_need_to_know(self) -> bool:
        """Whether it is known that `authorize` lets nobody read or decide more than `need_to_know` does."""
        return self.authorize is need_to_know or getattr(self.authorize, "within_need_to_know", False) is True

    @property
    def reads_all(self) -> bool:
        """Whether it is known, without asking about each run, that `authorize` hides none."""
        return self.index_is_exact and not self.reads_only_their_own

    @property
    def reads_only_their_own(self) -> bool:
        """Whether it is known that `authorize` hides every run that does not involve the person."""
        return self.within_need_to_know and not need_to_know(self.actor, READ, None)

    async def may(self, verb: str, run: Run | None, action: Action | None = None) -> bool:
        """Ask `authorize`. With a verb that decides, `action` is the one that would be decided."""
        if self.authorize is None:
            return True
        token = _asked.set((self.fsm._setup.database.clock, action))
        try:
            if self.authorize is need_to_know:  # It never blocks, and a thread would cost more than it does.
                return need_to_know(self.actor, verb, run)
            return bool(await call_off_loop(partial(self.authorize, self.actor, verb, run)))
        except AttributeError as error:
            # A rule about a run, such as `run.user == actor.name`, is not met where there is no run.
            if run is None and error.obj is None and error.name in Run.model_fields:
                return False
            raise
        finally:
            _asked.reset(token)

    async def require(self, verb: str, run: Run | None, action: Action | None = None) -> None:
        if not await self.may(verb, run, action):
            what = f" run {run.id}" if run else ": `authorize` does not allow that with run=None"
            raise NotAllowed(f"{self.actor.name} may not {verb}{what}")

    async def run(self, run_id: str, verb: str = READ) -> Run:
        """Return the run if the verb is allowed. One that the person may not read is reported as unknown."""
        run = await self.fsm.get(run_id)
        if not await self.may(READ, run):
            raise unknown_run(run_id)
        if verb != READ:
            await self.require(verb, run)
        return run

    async def action(self, action_id: str, verb: str = READ) -> Action:
        """Return the action if the verb is allowed on its run. A hidden action is reported as unknown."""
        action = await self.fsm.action(action_id)
        if self.authorize:
            run = await self.fsm.get(action.run_id)
            if not await self.may(READ, run):
                raise unknown_action(action_id)
            if verb != READ:
                await self.require(verb, run, action)
                await self._require_root(run)
        return action

    async def require_to_decide(self, action_id: str, verb: str) -> None:
        """Do as `action`, but raise `ActionClosed` for someone who is refused only because they are late."""
        try:
            await self.action(action_id, verb)
        except (UnknownAction, NotAllowed):
            if status := await self.closed_status(action_id, verb):
                raise ActionClosed(f"action {action_id} was already {status}") from None
            raise

    async def closed_status(self, action_id: str, verb: str | None = None) -> Status | None:
        """Return the status of a closed action that the person could have settled, and otherwise None.

        The person may no longer read the run, so they are to be told nothing but this status.
        """
        try:
            action = await self.fsm.action(action_id)
            if action.status == "pending":
                # A deadline counts at once, also before a worker has recorded it.
                if not policy.is_overdue(action, await self.fsm._now()):
                    return None
                action = action.model_copy(update={"status": "expired", "closed_at": action.expires_at})
            run = await self.fsm.get(action.run_id)
        except (UnknownAction, UnknownRun):
            return None
        closed_at = action.closed_at or action.created_at
        waiting = action.as_pending(0, closed_at).model_copy(update={"expires_at": None})
        if policy.refusal(waiting, self.actor, closed_at, verb):
            return None
        run = run.model_copy(update={"pending": [waiting]})
        verbs = [verb] if verb else policy.VERBS[action.kind]
        allowed = await self.may(READ, run) and any([await self.may(each, run, waiting) for each in verbs])
        return action.status if allowed else None

    async def _require_root(self, run: Run) -> None:
        """Require `read` on the run's root, which a decision on a child resumes and returns."""
        if run.parent_id:
            while run.parent_id:
                run = await self.fsm.get(run.parent_id)
            if not await self.may(READ, run):
                raise NotAllowed(f"this action is part of a run that {self.actor.name} may not read")
