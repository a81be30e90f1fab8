"""The runs and actions that one caller may read, with secrets masked."""

from collections.abc import Awaitable, Callable
from datetime import datetime
from functools import partial
from typing import Annotated, Any

from fastapi import Depends
from pydantic import Field

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.definitions.agent import Agent
from fsm_agent.http.access import READ, CurrentCaller
from fsm_agent.http.paging import Listed, Page, page
from fsm_agent.orchestrator import submitting
from fsm_agent.store import heartbeats, queries, sql, tracebacks, twins
from fsm_agent.store.secrets import Secrets
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action, Actor
from fsm_agent.values.files import FileRef
from fsm_agent.values.masking import Mask
from fsm_agent.values.runs import Outcome, Run, Session
from fsm_agent.values.tracebacks import Traceback

MAX_COUNTED, MAX_COUNTED_ONE_BY_ONE = 1000, 100
_TWINS_WITHIN = 24 * 60 * 60


class Count(Listed):
    """A number of items. Counting stops at 1,000, or at 100 under an application's own `authorize`."""

    number: int
    more: bool = Field(description="Whether the counting stopped before the end.")

    def __str__(self) -> str:
        return f"{self.number:,}{'+' * self.more}"


class Visibility:
    """One caller's view for one request. It loads each run once, and asks once whether they may read it."""

    def __init__(self, caller: CurrentCaller) -> None:
        self.caller, self.fsm = caller, caller.fsm
        self._runs: dict[str, Run | None] = {}  # None means that the run is removed or hidden.
        self._stored: dict[str, Checkpoint] = {}
        self._secrets = Secrets()

    @property
    def agents(self) -> dict[str, Agent]:
        """The agents whose code this process has."""
        return dict(self.fsm._setup.agents)

    async def now(self) -> datetime:
        """Return the time by the clock that deadlines are judged by."""
        return await self.fsm._now()

    async def run(self, run_id: str) -> Run | None:
        """Return the unmasked run, or None if it is removed or the caller may not read it."""
        await self._load([run_id])
        return self._runs[run_id]

    async def stored(self, run_id: str) -> Checkpoint:
        """Return a run with what a `Run` leaves out. This does not ask whether it may be read."""
        if run_id not in self._stored:
            self._stored[run_id] = await self.fsm._transact(None, partial(queries.run, run_id=run_id))
        return self._stored[run_id]

    async def files_of(self, run_id: str) -> list[FileRef]:
        """Return all the files that a run has had, oldest first, whether or not it may be read."""
        return [*(await self.stored(run_id)).files.values()]

    async def caller_run(self, run: Run) -> Run | None:
        """Return the run whose model made this background call, if there is one that may be read."""
        call = (await self.stored(run.id)).head.background_call if run.session_id else None
        return await self.run(call.caller_id) if call else None

    async def authorized_verbs(self, action: Action) -> list[str]:
        """Return the action's verbs that `authorize` allows. This does not ask `policy.refusal`."""
        verbs = policy.VERBS[action.kind]
        if not self.caller.authorize:
            return list(verbs)
        run = await self.run(action.run_id)
        return [verb for verb in verbs if run and await self.caller.may(verb, run, action)]

    async def page_of_runs(
        self, fetch: Callable[..., Awaitable[list[Run]]], after: int, limit: int
    ) -> Page[Run]:
        """Return a page of the unmasked runs that the caller may read. `fetch` is a partial of `fsm.runs`."""
        return await page(self.caller, Run, partial(fetch, **self._involving()), self._readable, after, limit)

    async def page_of_actions(
        self, fetch: Callable[..., Awaitable[list[Action]]], after: int, limit: int, *, mine: bool
    ) -> Page[Action]:
        """Return a page of unmasked actions. `fetch` takes the filters of `fsm.pending` or `fsm.actions`.

        With `mine`, `fetch` has the caller as its `actor`, and `authorize` must let them settle each action.
        """
        fetch = partial(fetch, **self._involving(mine=mine))
        exact = self.caller.index_is_exact if mine else self.caller.reads_all
        keep = _all if exact or not self.caller.authorize else partial(self._authorized, mine=mine)
        return await page(self.caller, Action, fetch, keep, after, limit)

    async def count_of_actions(self, *, mine: bool = False, **filters: Any) -> Count:
        """Count the pending actions that the caller may read or, with `mine`, settle.

        `filters` are those of `fsm.count_pending`.
        """
        if mine:
            filters["actor"] = self.caller.actor
        filters |= self._involving(mine=mine)
        if self.caller.index_is_exact:
            number = await self.fsm.count_pending(**filters, at_most=MAX_COUNTED + 1)
            return Count(number=min(number, MAX_COUNTED), more=number > MAX_COUNTED)
        # Any other `authorize` needs each action's run, which costs too much to do for a thousand.
        fetch, keep = partial(self.fsm.pending, **filters), partial(self._authorized, mine=mine)
        found = await page(self.caller, Action, fetch, keep, 0, MAX_COUNTED_ONE_BY_ONE)
        return Count(number=len(found.items), more=found.next is not None)

    async def recent_twin(self, action: Action) -> Action | None:
        """Return the approval of the latest other call with this tool and arguments, from the last day.

        That call has run or is about to. The approval is masked, and is one that the caller may read.
        """
        return (await self.recent_twins([action])).get(action.id)

    async def recent_twins(self, actions: list[Action]) -> dict[str, Action]:
        """Return the `recent_twin` of each action that has one, by the action's id."""
        given, actions = self.fsm._process.database.now(), list(filter(twins.can_repeat, actions))
        found = await self.fsm._transact(
            None, lambda tx: twins.of(tx, actions, sql.current_time(tx, given) - _TWINS_WITHIN)
        )
        latest = {}
        for action_id, candidates in found.items():
            for each in candidates:
                if await self.run(each.run_id):
                    latest[action_id] = each
                    break
        return dict(zip(latest, await self.masked_actions([*latest.values()]), strict=True))

    async def tracebacks_of(self, run_id: str) -> list[Traceback]:
        """Return the latest masked tracebacks of a run that may be read. Only an operator gets any."""
        if not self.caller.is_operator:
            return []
        return await self.fsm._transact(None, lambda tx: tracebacks.of_run(tx, run_id))

    async def last_worker(self) -> datetime | None:
        """Return when a worker for the caller's tenant was last alive. One says so every ten seconds."""
        seen = await self.fsm._transact(None, heartbeats.last)
        return None if seen is None else data.instant(seen)

    async def masked_runs(self, runs: list[Run]) -> list[Run]:
        """Return those of the runs that the caller may read, with secrets masked."""
        runs = await self._readable(runs)
        masks = await self._masks(runs)
        # `pending` and `background` have other runs' actions. Each is checked and masked by its own run.
        listed = [each for run in runs for each in (*run.pending, *run.background)]
        actions = {each.id: each for each in await self.masked_actions(listed)}

        def shown(run: Run) -> Run:
            lists = {"pending": run.pending, "background": run.background}
            kept = {name: [actions[x.id] for x in found if x.id in actions] for name, found in lists.items()}
            return masks[run.id](run).model_copy(update=kept)

        return list(map(shown, runs))

    async def masked_actions(self, actions: list[Action]) -> list[Action]:
        """Return those of the actions that the caller may read, with secrets masked."""
        await self._load([each.run_id for each in actions])
        masks = await self._masks([run for each in actions if (run := self._runs[each.run_id])])
        return [masks[each.run_id](each) for each in actions if each.run_id in masks]

    async def masked_outcome(self, outcome: Outcome) -> Outcome | None:
        """Return a submitted call's outcome with secrets masked, or None if the caller may not read it."""
        if run := await self.run(outcome.run_id):
            pending = await self.masked_actions(outcome.pending)
            return (await self.mask(run))(outcome).model_copy(update={"pending": pending})
        # Of a removed call only the status is left, and `authorize` is asked about that with no run. An
        # outcome that was read just before the removal has more, which can no longer be masked.
        emptied = not (outcome.args or outcome.pending or outcome.approved_by) and outcome.result is None
        removed = emptied and not await self.fsm._transact(None, lambda tx: queries.find(tx, outcome.run_id))
        if not removed:
            return None
        if await self.caller.may(READ, None):
            return outcome
        found = await submitting.read(self.fsm, outcome.run_id) if self.caller.within_need_to_know else None
        return outcome if found and found.is_from(self.caller.actor) else None

    async def masked_session(self, session: Session) -> Session:
        secrets = await self.fsm._transact(None, lambda tx: self._secrets.of_session(tx, session.id))
        return Mask(session.messages, secrets)(session)

    async def mask(self, run: Run) -> Mask:
        return (await self._masks([run]))[run.id]

    def _involving(self, *, mine: bool = False) -> dict[str, Actor]:
        """Return the filter with which an index passes by what `authorize` is known to refuse."""
        narrows = self.caller.within_need_to_know if mine else self.caller.reads_only_their_own
        return {"involving": self.caller.actor} if narrows else {}

    async def _authorized(self, actions: list[Action], *, mine: bool) -> list[Action]:
        await self._load([each.run_id for each in actions])
        if mine:
            return [each for each in actions if await self.authorized_verbs(each)]
        return [each for each in actions if self._runs[each.run_id]]

    async def _masks(self, runs: list[Run]) -> dict[str, Mask]:
        def read(tx: Transaction) -> dict[str, Mask]:
            return {run.id: self._secrets.mask(tx, run) for run in runs}

        return await self.fsm._transact(None, read) if runs else {}

    async def _readable(self, runs: list[Run]) -> list[Run]:
        for run in runs:
            if run.id not in self._runs:
                self._runs[run.id] = run if await self.caller.may(READ, run) else None
        return [run for run in runs if self._runs[run.id]]

    async def _load(self, run_ids: list[str]) -> None:
        """Load the runs in one trip to the store's thread, since a trip costs more than a short run does."""
        if not (new := dict.fromkeys(each for each in run_ids if each not in self._runs)):
            return

        def read(tx: Transaction) -> list[Run]:
            rows = filter(None, (queries.find(tx, run_id) for run_id in new))
            found = [run for row in rows if (run := queries.unless_removed(tx, row))]
            self._stored |= {run.run_id: run for run in found}
            return [run.to_run() for run in found]

        await self._readable(await self.fsm._transact(None, read))
        self._runs = new | self._runs


async def _all(actions: list[Action]) -> list[Action]:
    return actions


WithVisibility = Annotated[Visibility, Depends(Visibility)]
