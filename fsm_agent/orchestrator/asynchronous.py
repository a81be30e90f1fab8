"""`AsyncOrchestrator`, which implements every public method. `Orchestrator` blocks on the same code."""

import uuid
from collections.abc import AsyncGenerator, Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar, Unpack, get_args

from fsm_agent.core import events as ev
from fsm_agent.core.commands import require_at_rest
from fsm_agent.definitions.agent import Agent
from fsm_agent.definitions.arguments import given_data
from fsm_agent.definitions.edges import Stage, stage_name
from fsm_agent.definitions.shared import shared_data
from fsm_agent.definitions.tools import Tool
from fsm_agent.errors import FsmAgentError, InvalidInput, UnknownAgent, UnknownSession
from fsm_agent.memory.user import UserMemory
from fsm_agent.orchestrator import (
    arguments,
    deciding,
    files,
    granting,
    rekeying,
    submitting,
    totals,
    withdrawing,
)
from fsm_agent.orchestrator.arguments import Options
from fsm_agent.orchestrator.base import Base
from fsm_agent.runtime import hosts, sealing, watch
from fsm_agent.runtime.cleanup import Cleanup
from fsm_agent.runtime.driver import wait_until_held
from fsm_agent.runtime.hosts import wait_for
from fsm_agent.runtime.process import Listener
from fsm_agent.runtime.worker import Worker
from fsm_agent.store import (
    counts,
    journal,
    lists,
    memories,
    owners,
    queries,
    runs,
    sessions,
    shared,
    snapshots,
    sql,
    tenants,
)
from fsm_agent.store import files as stored_files
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data
from fsm_agent.values.actions import Action, Actor, Decision, Kind, Resolution, Signal, Status, actor_of
from fsm_agent.values.conditions.parsing import ConditionData
from fsm_agent.values.files import Attachment, Content, File, FileRef
from fsm_agent.values.grants import Grant
from fsm_agent.values.labels import Labels
from fsm_agent.values.records import QUEUES, Queue
from fsm_agent.values.runs import MemoryItem, Outcome, Removed, Run, Session, SharedValue, State, Transition
from fsm_agent.values.snapshots import Snapshot, checked
from fsm_agent.values.usage import Usage

if TYPE_CHECKING:
    from fsm_agent.diagram import Diagram

T = TypeVar("T")


class AsyncOrchestrator(Base):
    """Starts, drives and reads runs. Models and async tools run on the caller's event loop.

    A command is stored first. It then drives the run until the run pauses, ends or is found with another
    driver. A read takes the caller's session as `db`, to see what that session's transaction has written.
    """

    # Starting and steering runs

    async def start(
        self,
        agent: str | Agent,
        input: Any,
        *,
        run_id: str | None = None,
        vars: Any = None,
        session_id: str | None = None,
        user: str | None = None,
        if_busy: ev.IfBusy = "raise",
        labels: Labels | None = None,
        by: str | Actor | None = None,
        **options: Unpack[Options],
    ) -> Run:
        """Start a run. Repeating the call with the same `run_id` and arguments returns that run.

        The runs of one session share its history. If one of them is live, `if_busy` says whether the input
        goes to that run.
        """
        with files.collecting() as attached:
            start = arguments.start_event(
                self._setup.agents, agent, input, run_id, vars, session_id, user, if_busy, labels
            )
        return await self._command(None, start, [start.fingerprint, run_id], by, options, attached)

    async def steer(
        self, run_id: str, text: Content, *, by: str | Actor | None = None, **options: Unpack[Options]
    ) -> Run:
        """Deliver a message once the call in flight has ended. Calls that have not started are skipped."""
        return await self._send(run_id, ev.Steer, text, by, options)

    async def follow_up(
        self, run_id: str, text: Content, *, by: str | Actor | None = None, **options: Unpack[Options]
    ) -> Run:
        """Deliver a message when the run would otherwise end."""
        return await self._send(run_id, ev.FollowUp, text, by, options)

    async def signal(
        self,
        run_id: str,
        name: str,
        payload: Any = None,
        *,
        by: str | Actor | None = None,
        **options: Unpack[Options],
    ) -> Run:
        """Settle the run's first `Wait` for this name. The signal is kept until there is such a wait."""
        with files.collecting() as attached:
            name, payload = data.name(name, "a signal's name"), given_data(payload, "the payload")
        event = ev.Signalled(Signal(name=name, payload=payload))
        return await self._command(run_id, event, [name, payload], by, options, attached)

    async def move(
        self,
        run_id: str,
        stage: Stage,
        *,
        by: str | Actor,
        reason: str | None = None,
        **options: Unpack[Options],
    ) -> Run:
        """Put a run that is at rest, or has failed, in a stage of its workflow, bypassing edges and gates."""
        if by is None:
            raise InvalidInput("a move needs `by`: who made it")
        event = ev.MoveTo(stage_name(stage), arguments.checked_reason(reason))
        return await self._command(run_id, event, [event.stage, event.reason], by, options)

    async def clear_queues(
        self,
        run_id: str,
        only: Queue | None = None,
        *,
        by: str | Actor | None = None,
        **options: Unpack[Options],
    ) -> Run:
        """Drop the messages that have not been delivered. Signals stay, unless `only` names them."""
        data.one_of(only, QUEUES, "only")
        return await self._command(run_id, ev.ClearQueues(only), only, by, options)

    async def cancel(
        self,
        run_id: str,
        *,
        reason: str | None = None,
        by: str | Actor | None = None,
        **options: Unpack[Options],
    ) -> Run:
        """End the run. Nothing new starts, but a tool in flight or in doubt is settled first."""
        return await self._command(
            run_id, ev.Cancel(reason := arguments.checked_reason(reason)), reason, by, options
        )

    async def retry(self, run_id: str, *, by: str | Actor | None = None, **options: Unpack[Options]) -> Run:
        """Continue a failed run from its last stored step, with fresh limits."""
        return await self._command(run_id, ev.Retry(), None, by, options)

    async def drive(self, run_id: str, *, by: str | Actor | None = None, **options: Unpack[Options]) -> Run:
        """Continue the run if it is due and has no driver. Any process may call this at any time."""
        return await self._command(run_id, None, None, by, options)

    # Submitting one call, with no agent

    async def submit(
        self,
        tool: Tool[..., Any] | str,
        args: Mapping[str, Any],
        *,
        key: str,
        by: str | Actor | None = None,
        user: str | None = None,
        labels: Labels | None = None,
        rationale: str = "",
        wait: data.Duration | None = None,
        drive: bool = True,
        db: Any = None,
    ) -> Outcome:
        """Make one call of a tool, under its policy. A repeat of the `key` returns where that call stands.

        A tool that is not in `tools=` runs in the first `submit` after its approval, in the caller's own
        thread or task. `wait` is how long to block for the call to end.
        """
        agent = submitting.agent_for(self._setup.agents, tool)
        request = submitting.Request.of(agent, args, key, by, user, labels, rationale)
        if (seconds := arguments.waiting_time(wait)) and db is not None:
            raise InvalidInput(
                "wait cannot go with db, since nobody sees the call until that session commits"
            )
        return await submitting.Submitter(self, request, drive=data.flag(drive, "drive"), db=db).submit(
            seconds
        )

    async def outcome(self, key: str, *, db: Any = None) -> Outcome:
        """Return where the call that was submitted under this key stands. This only reads."""
        return await submitting.outcome(self, key, db)

    # Deciding on actions

    async def approve(
        self,
        action_id: str,
        *,
        by: str | Actor,
        args: dict[str, Any] | None = None,
        reason: str | None = None,
        remember: Literal["session"] | None = None,
        **options: Unpack[Options],
    ) -> Run:
        """Let a call run. `args` replaces the arguments that it names.

        With `remember="session"`, also grant the tool for the rest of the run's session.
        """
        fields = {
            "action_id": action_id,
            "verdict": "approve",
            "args": args,
            "reason": reason,
            "remember": remember,
        }
        return await deciding.decide(self, [fields], by, options)

    async def reject(
        self,
        action_id: str,
        *,
        by: str | Actor,
        reason: str | None = None,
        stop: bool = False,
        **options: Unpack[Options],
    ) -> Run:
        """Decline a call or a question. The model is told; with `stop`, the run is cancelled instead."""
        fields = {"action_id": action_id, "verdict": "reject", "reason": reason, "stop": stop}
        return await deciding.decide(self, [fields], by, options)

    async def answer(self, action_id: str, value: Any, *, by: str | Actor, **options: Unpack[Options]) -> Run:
        """Settle a question. The value must fit the action's schema."""
        fields = {"action_id": action_id, "verdict": "answer", "value": value}
        return await deciding.decide(self, [fields], by, options)

    async def resolve(
        self,
        action_id: str,
        outcome: Resolution,
        *,
        by: str | Actor,
        result: Any = None,
        **options: Unpack[Options],
    ) -> Run:
        """Settle a call that is in doubt as `"happened"` (with `result`), `"not_happened"` or `"retry"`."""
        verdict = data.one_of(outcome or "", get_args(Resolution), "outcome")
        fields = {"action_id": action_id, "verdict": verdict, "value": result}
        return await deciding.decide(self, [fields], by, options)

    async def decide(
        self, decisions: Iterable[Decision], *, by: str | Actor, **options: Unpack[Options]
    ) -> Run:
        """Settle several actions of one run. If one decision is refused, none is stored."""
        return await deciding.decide(
            self, arguments.decision_fields(decisions, "decide", at_least=1), by, options
        )

    async def decide_many(
        self, decisions: Iterable[Decision], *, by: str | Actor, **options: Unpack[Options]
    ) -> list[Run | FsmAgentError]:
        """Settle actions of any runs, each by itself. Return for each its run, or the error refusing it."""
        return await deciding.decide_many(self, decisions, by, options)

    async def store_decisions(
        self,
        decisions: Iterable[Decision],
        *,
        by: str | Actor,
        idempotency_key: str | None = None,
        db: Any = None,
    ) -> None:
        """Do as `decide` with `drive=False`, but return no run, so that a long run need not be read."""
        fields = arguments.decision_fields(decisions, "store_decisions", at_least=1)
        await deciding.store_decisions(self, fields, by, {"idempotency_key": idempotency_key, "db": db})

    # Standing approvals

    async def grant(
        self,
        tool: Tool[..., Any] | str,
        *,
        by: str | Actor,
        expires: data.Duration,
        where: ConditionData | None = None,
        total: Mapping[str, Decimal | float | str] | None = None,
        uses: int | None = None,
        agent: str | Agent | None = None,
        user: str | None = None,
        session_id: str | None = None,
        stage: Stage | None = None,
        only: Iterable[str] | None = None,
        reason: str | None = None,
        idempotency_key: str | None = None,
        db: Any = None,
    ) -> Grant:
        """Vote ahead for the later calls of a tool that fit these terms, under rules with `standing=True`."""
        scope = {"agent": agent, "user": user, "session_id": session_id}
        scope["stage"] = None if stage is None else stage_name(stage)
        work = granting.grant(
            self._setup, tool, by, expires, where, total, uses, only, scope, reason, idempotency_key
        )
        return await self._with_time(db, work, write=True)

    async def revoke(
        self, grant_id: str, *, by: str | Actor, reason: str | None = None, db: Any = None
    ) -> Grant:
        """End a grant, as its maker or an operator. No call starts under it afterwards."""
        return await self._with_time(
            db, granting.revoke(grant_id, by, reason, self._setup.signer), write=True
        )

    async def grants(
        self,
        *,
        tool: Tool[..., Any] | str | None = None,
        by: str | Actor | None = None,
        active: bool | None = None,
        newest_first: bool = False,
        limit: int | None = None,
        after: str | None = None,
        db: Any = None,
    ) -> list[Grant]:
        """Return grants, oldest first. For the next page, pass the last grant's id as `after`."""
        return await self._with_time(db, granting.listed(tool, by, active, limit, after, newest_first))

    # Reading. A read changes nothing, and needs none of an agent's code.

    async def get(self, run_id: str, *, db: Any = None) -> Run:
        """Return the run as it is now."""
        return await self._transact(db, lambda tx: queries.run(tx, run_id).to_run())

    async def action(self, action_id: str, *, db: Any = None) -> Action:
        """Return an action, whether it is pending or settled."""
        return await self._transact(db, lambda tx: queries.action(tx, action_id))

    async def runs(
        self,
        state: State | str | None = None,
        *,
        agent: str | None = None,
        stage: str | None = None,
        parent_id: str | None = None,
        session_id: str | None = None,
        user: str | None = None,
        labels: Labels | None = None,
        id_prefix: str | None = None,
        search: str | None = None,
        involving: str | Actor | None = None,
        newest_first: bool = False,
        limit: int | None = None,
        after: str | None = None,
        db: Any = None,
    ) -> list[Run]:
        """Return runs, oldest first. For the next page, pass the last run's id as `after`.

        `search` finds words of a run's input, agent and labels, and of its own actions. With `involving`,
        return only the runs that this person started, is the user of, or may or did decide in.
        """
        equal = {"state": data.one_of(state, tuple(State), "state"), "agent": agent}
        equal |= {"stage": stage, "parent_id": parent_id, "session_id": session_id, "user_id": user}
        order = arguments.order(newest_first)
        page = self._page(equal, after, limit, labels, order, search, involving, id_prefix=id_prefix)
        return await self._transact(db, lambda tx: [run.to_run() for run in lists.list_runs(tx, page)])

    async def actions(
        self,
        run_id: str | None = None,
        *,
        status: Status | None = None,
        kind: Kind | None = None,
        agent: str | None = None,
        tool: str | None = None,
        labels: Labels | None = None,
        id_prefix: str | None = None,
        decided_by: str | None = None,
        involving: str | Actor | None = None,
        newest_first: bool = False,
        limit: int | None = None,
        after: str | None = None,
        db: Any = None,
    ) -> list[Action]:
        """Return actions of any status, oldest first. For the next page, pass the last id as `after`.

        With `decided_by`, return those that this person voted on or settled, in the order of those decisions.
        """
        equal = {
            "status": data.one_of(status, get_args(Status), "status"),
            "kind": data.one_of(kind, get_args(Kind), "kind"),
            "agent": agent,
            "tool": tool,
        }
        order, more = arguments.order(newest_first), {"id_prefix": id_prefix, "decided_by": decided_by}
        page = self._page(equal, after, limit, labels, order, None, involving, **more)
        return await self._transact(db, lambda tx: lists.list_actions(tx, run_id, page))

    async def pending(
        self,
        run_id: str | None = None,
        *,
        actor: str | Actor | None = None,
        kind: Kind | None = None,
        agent: str | None = None,
        tool: str | None = None,
        session_id: str | None = None,
        user: str | None = None,
        labels: Labels | None = None,
        search: str | None = None,
        involving: str | Actor | None = None,
        order: lists.Order = "oldest",
        limit: int | None = None,
        after: str | None = None,
        db: Any = None,
    ) -> list[Action]:
        """Return the pending actions, oldest first. In the `order` of deadlines, those with none come last.

        With `actor`, return only those that this person may settle now. A run's actions include those of its
        descendants. `search` finds words of an action's prompt, arguments, tool and labels.
        """
        equal = arguments.pending_filters(kind, agent, tool, session_id, user)
        data.one_of(order or "", get_args(lists.Order), "order")
        page = self._page(
            equal, after, limit, labels, order, search, involving, actor=actor_of(actor, "actor")
        )
        return await self._transact(db, lambda tx: lists.list_pending(tx, run_id, page))

    async def count_pending(
        self,
        run_id: str | None = None,
        *,
        actor: str | Actor | None = None,
        kind: Kind | None = None,
        agent: str | None = None,
        tool: str | None = None,
        session_id: str | None = None,
        user: str | None = None,
        labels: Labels | None = None,
        search: str | None = None,
        involving: str | Actor | None = None,
        at_most: int | None = None,
        db: Any = None,
    ) -> int:
        """Return how many actions `pending` would list. With `at_most`, stop counting there."""
        equal = arguments.pending_filters(kind, agent, tool, session_id, user)
        most = None if at_most is None else data.whole(at_most, "at_most")
        page = self._page(
            equal, None, most, labels, "oldest", search, involving, actor=actor_of(actor, "actor")
        )
        return await self._transact(db, lambda tx: lists.count_pending(tx, run_id, page))

    async def history(self, run_id: str, *, after_version: int = 0, db: Any = None) -> list[Transition]:
        """Return the run's transitions, in order."""
        after = data.whole(after_version, "after_version")
        return await self._transact(
            db, lambda tx: journal.history(tx, queries.head(tx, run_id).pk, run_id, after)
        )

    async def usage(
        self,
        *,
        group_by: str = "agent",
        since: datetime | None = None,
        until: datetime | None = None,
        db: Any = None,
    ) -> dict[str | None, Usage]:
        """Return the tokens and cost of model calls, by `agent`, `user`, `tenant`, `day` or a label."""
        return await self._transact(db, totals.reading(group_by, since, until))

    async def tenants(self, *, db: Any = None) -> list[str]:
        """Return the names of the tenants that have data, in order. A tenant's view lists only itself."""
        return await self._transact(db, tenants.names)

    async def diagram(
        self, run_id: str | None = None, *, agent: str | None = None, lifecycle: bool = False, db: Any = None
    ) -> "Diagram":
        """Return a diagram of a run's path, or of all runs.

        A run's path is drawn through its workflow, or through the lifecycle if `lifecycle` is set or no
        workflow is known. With no run, the diagram shows how many runs are in each state and, for one
        `agent`, in each stage.
        """
        from fsm_agent.diagram import fleet, of_run, stages

        workflows = {} if lifecycle else {name: each.workflow for name, each in self._setup.agents.items()}
        if run_id is None:
            if lifecycle:
                raise InvalidInput("lifecycle=True needs a run; the fleet always shows the lifecycle")
            name = None if agent is None else data.name(agent, "agent")
            found = await self._transact(db, lambda tx: counts.by_place(tx, name))
            return fleet.of_fleet(found, name, workflows.get(name or ""))
        if agent is not None:
            raise InvalidInput("give a run or an agent, not both")
        run = await self._transact(db, lambda tx: queries.run(tx, run_id))
        if workflow := workflows.get(run.agent):
            lines = await self._transact(db, lambda tx: journal.lines(tx, run.pk, run.version))
            return stages.of_path(workflow, run, lines)
        return of_run(run.to_run(), await self.history(run_id, db=db))

    def watch(
        self, run_id: str, after_version: int = 0, *, timeout: data.Duration | None = None, text: bool = False
    ) -> AsyncGenerator[Transition | str]:
        """Yield transitions as they commit in any process, until the run ends or the timeout is over.

        With `text`, each reply is yielded too while any process's model writes it, as `TextPiece`s. Without
        it, only the text of this orchestrator's own model calls is, as plain strings.
        """
        seen = data.whole(after_version, "after_version")
        limit = None if timeout is None else data.seconds(timeout, "timeout")
        text = data.flag(text, "text")
        return watch.watch(self._process, self._host(), self._tenant or "", run_id, seen, limit, text=text)

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Call `listener(transition)` after each commit of this orchestrator.

        Return a function that unsubscribes the listener.
        """
        if not callable(listener):
            raise InvalidInput(f"a listener must be a function, not {data.brief(listener)}")
        listeners, token = self._setup.listeners, object()
        listeners[token] = self._tenant, listener

        def unsubscribe() -> None:
            listeners.pop(token, None)

        return unsubscribe

    # Snapshots and holds. `restore`, `rewind` and `fork` drive nothing and undo nothing; history only grows.

    async def snapshot(self, run_id: str, version: int | None = None, *, db: Any = None) -> Snapshot:
        """Return the whole run, as it is now or as it was at a version."""
        return await self._transact(db, lambda tx: snapshots.take(tx, run_id, version))

    async def restore(
        self, snapshot: Snapshot, *, by: str | Actor | None = None, **options: Unpack[Options]
    ) -> Run:
        """Set a run to the state in the snapshot, creating it if need be. Approvals are asked for again."""
        snapshot = checked(snapshot)
        identity = snapshot.model_dump_json() if options.get("idempotency_key") else None
        return await self._restore(snapshot, snapshot.run_id, identity, by, options)

    async def rewind(
        self, run_id: str, version: int, *, by: str | Actor | None = None, **options: Unpack[Options]
    ) -> Run:
        """Restore the run to one of its own earlier versions."""
        snapshot = await self.snapshot(run_id, data.whole(version, "version"), db=options.get("db"))
        return await self._restore(snapshot, run_id, [run_id, version], by, options)

    async def fork(
        self,
        run_id: str,
        version: int | None = None,
        *,
        new_id: str | None = None,
        by: str | Actor | None = None,
        **options: Unpack[Options],
    ) -> Run:
        """Make a new run from a version of this one."""
        chosen = uuid.uuid4().hex if new_id is None else data.name(new_id, "new_id")

        def take(tx: Transaction) -> Snapshot:
            require_at_rest(runs.without_journal(queries.head(tx, run_id)))
            return snapshots.take(tx, run_id, version)

        snapshot = await self._transact(options.get("db"), take)
        return await self._restore(snapshot, chosen, [run_id, version, new_id], by, options, fork=True)

    async def hold(self, run_id: str, *, by: str | Actor | None = None, **options: Unpack[Options]) -> Run:
        """Stop the run, its children and its background calls at their next boundary, and wait for that.

        A held run still accepts and stores commands.
        """
        run = await self._command(run_id, ev.Hold(True), True, by, options)
        if options.get("db") is not None or not options.get("drive", True):
            return run
        await wait_until_held(self._process, self._host(), self._tenant or "", run_id)
        return await self.get(run_id)

    async def unhold(self, run_id: str, *, by: str | Actor | None = None, **options: Unpack[Options]) -> Run:
        """Let a held run go on."""
        return await self._command(run_id, ev.Hold(False), False, by, options)

    # Files

    async def file(self, digest: str | FileRef, *, db: Any = None) -> File:
        """Return a stored file. Given a `FileRef`, the file has that type and name."""
        return await self._transact(db, lambda tx: stored_files.get(tx, digest))

    async def upload(self, file: File, *, by: str | Actor | None = None, db: Any = None) -> FileRef:
        """Store a file for a later command, which may take the reference. An unused one goes after a day."""
        store = partial(files.upload, files.checked(file), actor_of(by, "`by`"), sweeps=db is None)
        return await self._with_time(db, store, write=True)

    # Sessions and shared values

    async def session(self, session_id: str, *, db: Any = None) -> Session:
        """Return a conversation with all its messages."""
        return await self._transact(db, lambda tx: sessions.conversation(tx, session_id))

    async def shared(
        self, name: str, *, user: str | None = None, key: str | None = None, db: Any = None
    ) -> SharedValue:
        """Return a shared value as it is stored: the tenant's, a user's, or that of a scope's key."""
        owner, name = arguments.owner(user, key), data.name(name, "name")
        return await self._transact(db, lambda tx: shared.get(tx, owner, name))

    async def set_shared(
        self,
        name: str,
        value: Any,
        *,
        user: str | None = None,
        key: str | None = None,
        version: int | None = None,
        db: Any = None,
    ) -> SharedValue:
        """Replace a shared value. With `version`, do so only if the value is still at that version."""
        owner, name = arguments.owner(user, key), data.name(name, "name")
        new = shared_data(value, "the value")

        def replace(stored: SharedValue) -> Any:
            if version not in (None, stored.version):
                raise InvalidInput(f"{name} is at version {stored.version}, not {version}; read it again")
            return new

        return await self._transact(db, lambda tx: shared.change(tx, owner, name, replace), write=True)

    # Memories. Where the agents have different `Memory` objects, `agent` says which one embeds.

    async def memories(
        self, user: str, *, limit: int | None = None, after: str | None = None, db: Any = None
    ) -> list[MemoryItem]:
        """Return the notes about a user that have not expired, oldest first."""
        owner, database = owners.user(data.name(user, "user")), self._process.database
        limit = None if limit is None else data.whole(limit, "limit", 1)
        after = None if after is None else data.name(after, "after")
        return await self._transact(
            db, lambda tx: memories.listed(tx, owner, sql.current_time(tx, database.now()), limit, after)
        )

    async def remember(self, user: str, text: str, *, agent: str | None = None) -> MemoryItem:
        """Store a note about a user. Storing the same text again renews the note."""
        item: MemoryItem = await self._host().call(
            partial(self._user_memory(user, None, agent).remember, text)
        )
        return item

    async def recall(
        self,
        user: str,
        query: str,
        *,
        limit: int = 5,
        session_id: str | None = None,
        agent: str | None = None,
    ) -> list[MemoryItem]:
        """Return the notes that are nearest in meaning to the query, best first.

        With `session_id`, that session's earlier turns are searched too.
        """
        turns = None if session_id is None else owners.session(data.name(session_id, "session_id"))
        memory = self._user_memory(user, turns, agent)
        if session_id is not None:
            with suppress(UnknownSession):
                session = await self._transact(None, lambda tx: sessions.get(tx, session_id))
                session.require_user(session_id, user)
        items: list[MemoryItem] = await self._host().call(partial(memory.recall, query, limit))
        return items

    async def forget(self, user: str, item_id: str, *, db: Any = None) -> bool:
        """Remove a note with its vector. Return False if the user has no note with this id."""
        owner, item_id = owners.user(data.name(user, "user")), data.name(item_id, "item_id")
        return await self._transact(db, lambda tx: memories.remove(tx, owner, item_id), write=True)

    async def reembed(
        self, *, agent: str | None = None, progress: Callable[[int], object] | None = None
    ) -> int:
        """Embed again the items that another embedder stored, and return their number.

        If the call is interrupted, call it again.
        """
        host, progress, total = self._host(), data.function(progress, "progress"), 0
        index = arguments.memory(self._setup.agents, agent).index(
            self._process.database, self._tenant or "", partial(wait_for, host)
        )
        batches = index.reembed(self._tenant)
        while count := await host.call(lambda: next(batches, 0)):
            total += count
            if progress:
                progress(total)
        return total

    # Removing data

    async def gc(
        self, *, dry_run: bool = False, progress: Callable[[Removed], object] | None = None
    ) -> Removed:
        """Remove expired runs, sessions and memories. `progress` gets the count after each batch."""
        cleanup, lifetimes = self._cleanup(), self._setup.lifetimes
        if data.flag(dry_run, "dry_run"):
            counted: Removed = await self._host().call(lambda: cleanup.count(lifetimes))
            return counted
        return await self._remove(cleanup.collect(lifetimes), data.function(progress, "progress"))

    async def delete_session(self, session_id: str) -> Removed:
        """Remove a session that has no live run, with its runs, its vars and its indexed turns."""
        await withdrawing.withdraw_all(self, "session_id", session_id)
        return await self._remove(self._cleanup().delete_session(session_id))

    async def delete_user(self, user: str) -> Removed:
        """Remove the sessions, runs, memories and shared values of a user who has no live run."""
        await withdrawing.withdraw_all(self, "user_id", data.name(user, "user"))
        return await self._remove(self._cleanup().delete_user(user))

    async def rekey(
        self,
        *,
        new_data_key: bool = False,
        vacuum: bool = True,
        progress: Callable[[int, int], object] | None = None,
    ) -> int:
        """Encrypt what is plain, and move to the newest key. Return how many values were rewritten."""
        return await rekeying.rekey(self, new_data_key, vacuum, progress)

    # Working and closing

    async def seal(self) -> str:
        """Seal the new records of every tenant, and return the latest seal. Keep it outside the database."""
        return await sealing.seal(self._process, self._host())

    async def work(
        self, concurrency: int = 16, until_idle: bool = False, *, poll: data.Duration = 0.25
    ) -> None:
        """Drive the due runs of this orchestrator's agents, looking for more every `poll` seconds.

        It returns after `close`, or with `until_idle` once nothing is due. Cancelling the task (or, on
        `Orchestrator` in the main thread, SIGTERM or Ctrl-C) drains it: tools finish, and nothing new starts.
        """
        setup = self._setup
        if not (setup.agents or setup.receivers or setup.lifetimes.any or setup.seal_every):
            raise UnknownAgent(
                "a worker needs the agents' code; pass agents= or tools= to this orchestrator. "
                "With notify= or retention= it needs none, and also fires the deadlines of submitted calls"
            )
        await self._work(concurrency, until_idle, poll)

    async def _work(self, concurrency: int, until_idle: bool = False, poll: data.Duration = 0.25) -> None:
        process, host = self._process, self._host()
        worker = Worker(
            process,
            hosts.LoopHost(host.loop, process.executor),
            data.whole(concurrency, "concurrency", 1),
            self._tenant,
            until_idle,
            data.seconds(poll, "poll"),
        )
        await host.serve(worker.run(), worker.stop)

    async def close(self, timeout: data.Duration = 10) -> None:
        """Stop driving, wait up to `timeout` for tools in flight, and close the connections.

        On a tenant's view this does nothing, since other tenants use the same connections.
        """
        if self._tenant is None:
            await self._host().call(partial(self._local.close, data.seconds(timeout, "timeout")))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    # Private methods

    async def _now(self) -> datetime:
        """Return the time by the clock that deadlines are judged by."""
        given = self._process.database.now()
        return data.instant(given or await self._transact(None, lambda tx: sql.current_time(tx, None)))

    async def _with_time(self, db: Any, work: granting.Work[T], *, write: bool = False) -> T:
        """Run `work` in a transaction, with the store's time."""
        now = self._process.database.now
        return await self._transact(
            db, lambda tx: work(tx, data.instant(sql.current_time(tx, now()))), write=write
        )

    async def _command(
        self,
        run_id: str | None,
        event: ev.Event | None,
        identity: Any,
        by: str | Actor | None,
        options: Options,
        attached: Mapping[FileRef, Attachment] | None = None,
    ) -> Run:
        """Store a command's event, and drive the run unless the options say otherwise.

        `identity` holds the arguments that a repeat under the same idempotency key must match.
        """
        arguments.check_command(run_id, event, options)
        write = arguments.write_for(self._tenant or "", run_id, event, identity, by, options, attached)
        return (await self._store(write, options.get("db"))).to_run()

    async def _send(
        self,
        run_id: str,
        kind: type[ev.Steer | ev.FollowUp],
        text: Content,
        by: str | Actor | None,
        options: Options,
    ) -> Run:
        with files.collecting() as attached:
            item = arguments.checked_message(text)
        return await self._command(run_id, kind(item), data.json_form(item), by, options, attached)

    async def _restore(
        self,
        snapshot: Snapshot,
        run_id: str,
        identity: Any,
        by: str | Actor | None,
        options: Options,
        *,
        fork: bool = False,
    ) -> Run:
        options["drive"] = False
        return await self._command(None, ev.Restore(snapshot, run_id, fork), identity, by, options)

    def _page(
        self,
        equal: Mapping[str, object],
        after: str | None,
        limit: int | None,
        labels: Labels | None,
        order: lists.Order,
        search: str | None,
        involving: str | Actor | None,
        **more: Any,
    ) -> lists.Page:
        more |= {"search": self._search(search), "involving": actor_of(involving, "involving")}
        return lists.Page(
            equal, after, limit, labels=labels, order=order, now=self._process.database.now(), **more
        )

    def _cleanup(self) -> Cleanup:
        return Cleanup(self._process.database, self._tenant)

    async def _remove(
        self, batches: Iterator[Removed], progress: Callable[[Removed], object] | None = None
    ) -> Removed:
        total = Removed()
        while batch := await self._host().store(lambda: next(batches, None)):
            total += batch
            if progress:
                progress(total)
        # The caches never serve deleted text, but should not keep it in memory either.
        if total.sessions or total.runs:
            self._process.histories.clear()
            self._process.writer.large_runs.clear()
        return total

    def _user_memory(self, user: str, turns: str | None, agent: str | None) -> UserMemory:
        user, wait = data.name(user, "user"), partial(wait_for, self._host())
        return arguments.memory(self._setup.agents, agent).of(
            self._process.database, self._tenant or "", user, turns, wait
        )
