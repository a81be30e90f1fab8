"""Replaying a run's whole journal, to make a snapshot or to learn what a restore must respect."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from fsm_agent.core import journal
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.context import RestoreContext
from fsm_agent.core.journal import JournalLine
from fsm_agent.values import data, files
from fsm_agent.values.actions import Action, Signal
from fsm_agent.values.messages import Message, QueueItem, ToolCall, open_calls, text_of
from fsm_agent.values.records import QUEUES, Execution, MetRule, ParallelCall, Queue, Submission
from fsm_agent.values.runs import ENDED, FAILED, State
from fsm_agent.values.snapshots import Progress, Queued, Snapshot
from fsm_agent.values.usage import NOTHING_SPENT, Spending, to_dollars

_EXCERPT = 1000


def _no_bytes(digest: str) -> bytes:
    raise files.unknown_file(digest)


class Replay:
    """A run as of the last of `lines`. From `run` it takes only what never changes, such as the id."""

    def __init__(self, run: Checkpoint, lines: Sequence[JournalLine]) -> None:
        self._last = lines[-1]
        self._run = Checkpoint(run.pk, run.run_id, run.agent, run.state, 0, 0, None, run.head)
        journal.fold(self._run, (line.payload for line in lines))
        self._error: str | None = None
        self._submission: Submission | None = None
        self._turn, self._spending = 0, NOTHING_SPENT
        self._bases = self._cost_bases = 0, 0
        self._skipped = 0
        self._cancelling = self._undone = False
        self._undo_record_ids: set[str] = set()
        self._not_undone: list[str] = []
        self._co_starters: list[str] = []
        self._requesters: list[str] = []
        self._opened: set[str] = set()
        self._edits: dict[str, str] = {}
        self._secret_edits: dict[str, dict[str, Any]] = {}
        self._queues: dict[Queue, list[tuple[str, QueueItem]]] = {queue: [] for queue in QUEUES}
        self._seen: dict[str, None] = {}
        self._executions: dict[str, Execution] = {}
        # This has the id of each pending action, with the number of its votes.
        self._pending: dict[str, int] = {}
        self._gated: set[str] = set()
        self._met_rules: dict[tuple[str, ...], MetRule] = {}
        self._early: dict[str | None, Message] = {}
        self._parallel: ParallelCall | None = None
        self._calls: dict[str, ToolCall] = {}
        self._unfinished: dict[str | None, str] = {}
        for line in lines:
            self._read(line)

    def _read(self, line: JournalLine) -> None:
        payload = line.payload
        self._skipped = payload.get("skipped", self._skipped)
        if journal.restores(payload):
            self._gated, self._early, self._unfinished = set(), {}, {}
            self._edits, self._secret_edits, self._cancelling, self._parallel = {}, {}, False, None
        self._cancelling |= line.trigger == "cancel" or "cancelling" in payload
        if "undone" in payload:
            self._undone |= payload["undone"] != payload.get("rolled_back")
        self._undo_record_ids.update(each.id for each in payload.get("deeds", ()))
        self._not_undone += payload.get("not_undone", ())
        self._co_starters += payload.get("co_starters", ())
        self._requesters += payload.get("requesters", ())
        self._opened.update(payload.get("opened", ()))
        self._edits.update(payload.get("edits", ()))
        for call_id, edited in payload.get("secret_edits", ()):
            self._secret_edits[call_id] = self._secret_edits.get(call_id, {}) | edited
        if line.trigger in ("retry", "move"):
            self._bases = self._turn, self._spending.input + self._spending.output
            self._cost_bases = self._spending.cost, self._spending.unpriced
        if journal.restores(payload):
            self._bases, self._cost_bases = payload["bases"], payload.get("cost_bases", (0, 0))
        self._error = payload.get("error", self._error)
        self._submission = payload.get("submission", self._submission)
        for turns, *spent in payload.get("spent", ()):
            self._turn, self._spending = self._turn + turns, self._spending.plus(Spending(*spent))
        self._seen |= dict.fromkeys(payload.get("seen", ()))
        for queue, first, second in payload.get("queue", ()):
            if isinstance(second, int):
                del self._queues[queue][int(first) : second]
            else:
                self._queues[queue].append((str(first), second))
                self._seen[str(first)] = None
        self._pending |= dict.fromkeys(payload.get("opened", ()), 0)
        for action_id in payload.get("voted", ()):
            self._pending[action_id] += 1
        for action_id in payload.get("closed", ()):
            self._pending.pop(action_id, None)
        self._gated.update(payload.get("gated", ()))
        if "met_rules" in payload and journal.restores(payload):
            self._met_rules = {}
        self._met_rules |= {each[:3]: each for each in payload.get("met_rules", ())}
        self._early |= {result.call_id: result for result in payload.get("early", ())}
        self._read_executions(payload)

    def _read_executions(self, payload: journal.Payload) -> None:
        self._executions |= {each.id: each for each in payload.get("executions", ())}
        for message in *payload.get("early", ()), *payload.get("messages", ()):
            self._calls |= {call.id: call for call in message.calls}
            if key := self._unfinished.pop(message.call_id, None):
                result = data.clip(message.content, _EXCERPT)
                self._executions[key] = replace(self._executions[key], result=result)
        for self._parallel in payload.get("parallel", ()):
            branches = self._parallel.branch_calls(self._calls[self._parallel.call_id])
            self._calls |= {call.id: call for _, call in branches}
        for message in payload.get("corrected", ()):
            for each in [each for each in self._executions.values() if each.call_id == message.call_id][-1:]:
                self._executions[each.id] = replace(each, result=data.clip(message.content, _EXCERPT))
        if "passed" in payload:
            # A question or a doubt that a restore has left open will get its result here.
            passed = {each.id for each in payload["passed"]}
            for key, each in self._executions.items():
                if each.result is None and key not in passed:
                    self._unfinished[each.call_id] = key
        for call_id, key, ran in payload.get("started", ()):
            call = self._calls[call_id]
            digests = tuple(dict.fromkeys([call.digest(), ran]))
            self._executions[key] = Execution(key, call_id, call.name, digests)
            self._unfinished[call_id] = key

    def has_opened(self, action_id: str) -> bool:
        return action_id in self._opened

    def add_child(self, call_id: str, executions: Iterable[Execution]) -> None:
        """Count a child's executions as part of the call that started it, to be passed over with it."""
        self._executions |= {each.id: replace(each, call_id=call_id) for each in executions}

    def restore_context(self) -> RestoreContext:
        ids = {queue: [key for key, _ in entries] for queue, entries in self._queues.items()}
        ever = frozenset(self._undo_record_ids)
        undone = ever - {each.id for each in self._run.undo_records}
        known = RestoreContext(self._executions, frozenset(self._seen), ids, undo_records=ever, undone=undone)
        return replace(known, not_undone=tuple(self._not_undone))

    def snapshot(self, action: Callable[[str], Action], read: Callable[[str], bytes] = _no_bytes) -> Snapshot:
        """Return the run as a snapshot. `action` looks up an action, and `read` a file on first use."""
        run, last = self._run, self._last
        opened = open_calls(run.messages)
        parallel = (
            self._parallel if self._parallel and opened and self._parallel.call_id == opened[0].id else None
        )
        branches = [call for _, call in parallel.branch_calls(opened[0])] if parallel else []
        order = {call.id: index for index, call in enumerate([*opened[:1], *branches, *opened[1:]])}
        at = data.instant(last.at)
        pending = [action(action_id).as_pending(votes, at) for action_id, votes in self._pending.items()]
        return Snapshot(
            run_id=run.run_id,
            agent=run.agent,
            version=last.version,
            state=State(last.dest),
            input=run.input,
            output=run.output,
            error=self._error if last.dest == FAILED else None,
            messages=list(run.messages),
            vars=run.vars,
            usage=self._spending.to_usage(),
            turn=self._turn,
            pending=sorted(pending, key=lambda each: order.get(each.call_id, 0)),
            steering=[text_of(item) for _, item in self._queues["steering"]],
            follow_ups=[text_of(item) for _, item in self._queues["follow_ups"]],
            signals=[Signal.from_text(text_of(item)) for _, item in self._queues["signals"]],
            stage=last.stage,
            session_id=run.head.session_id,
            user=run.head.user,
            started_by=run.head.started_by,
            labels=run.head.labels,
            created_at=data.instant(run.head.created_at),
            updated_at=at,
            files=[files.stored(ref, partial(read, ref.digest)) for ref in run.files.values()],
            progress=Progress(
                sequence=last.version + self._skipped,
                fingerprint=run.head.fingerprint,
                turn_base=self._bases[0],
                token_base=self._bases[1],
                cost_base=to_dollars(self._cost_bases[0]),
                priced_since_base=self._spending.unpriced <= self._cost_bases[1],
                cancelling=self._cancelling and last.dest not in ENDED,
                edits={call_id: self._edits[call_id] for call_id in order if call_id in self._edits},
                secret_edits={key: edited for key, edited in self._secret_edits.items() if key in order},
                gated=[call_id for call_id in order if call_id in self._gated],
                met_rules=list(self._met_rules.values()),
                early=[self._early[call_id] for call_id in order if call_id in self._early],
                parallel=parallel,
                executions=list(self._executions.values()),
                passed=[each.id for each in run.passed_over],
                queued=[
                    Queued.of(queue, key, item)
                    for queue, entries in self._queues.items()
                    for key, item in entries
                ],
                seen=list(self._seen),
                undo_records=list(run.undo_records),
                undone=self._undone,
                not_undone=self._not_undone,
                co_starters=self._co_starters,
                requesters=self._requesters,
                submission=self._submission,
            ),
        )
