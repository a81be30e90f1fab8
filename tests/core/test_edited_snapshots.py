"""Snapshots that are edited at random, field by field, get no call past an approval or a gate.

A trial takes an honest run at some pause, and brings it an edited snapshot. Then a clerk agrees to all,
and the CFO to nothing. Fields and values come from the schema and from other snapshots, so a new field is
covered by itself. For a longer search, run `python -m tests.core.test_edited_snapshots 100000`.
"""

import json
import sys
from collections import defaultdict
from contextlib import suppress
from copy import copy, deepcopy
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from pydantic import ValidationError

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    Decision,
    Edge,
    FsmAgentError,
    Message,
    Signal,
    Snapshot,
    ToolCall,
    Usage,
    Workflow,
    parallel,
    tool,
)
from fsm_agent.core import events as ev
from fsm_agent.core import step
from fsm_agent.core.context import RestoreContext, StepContext
from fsm_agent.core.replay import Replay
from fsm_agent.core.scheduler import outstanding
from fsm_agent.store import runs as stored
from fsm_agent.testing import ScriptedModel
from fsm_agent.values import snapshots
from fsm_agent.values.runs import ENDED

SMALL, LARGE, HUGE = 10, 500, 9999
CLERK, CFO = Actor("clerk", "clerk"), Actor("cfo", "cfo")
BY_CLERK, BY_CFO = Approval(roles="clerk"), Approval(roles="cfo")
IF_VAR_IS_LARGE = Approval(roles="cfo", when=lambda vars: vars.get("amount", 0) > 100)
IF_ARGUMENT_IS_LARGE = Approval(roles="cfo", when={"amount": {"gt": 100}})
NEED_THE_CLERK = {"file", "note", "order"}
# Every other tool just returns.
OUTCOMES = {
    "quote": ev.Asked("How much?", into="amount"),
    "confirm": ev.Asked("Go on?", into="reply"),
    "audit": ev.Asked("Is it in order?"),
    "order": ev.Asked("Waiting.", signal="shipped", timeout=60),
    "book": ev.Unknown("no answer"),
    "pay": ev.Asked("Waiting.", signal="paid"),
}


def named(name, **options):
    def work(amount: int = 0) -> None: ...

    return tool(work, name=name, **options)


def deployed(shape, *, earlier=False):
    """Return the agent, and what its model calls in each stage. Only `pay` has the CFO's gate before it.

    The earlier code has another branch, whose result goes to the var that the gate reads.
    """
    ask = parallel("ask", **{"amount" if earlier else "buyer": named("audit")})
    file = Edge("file", "new", "filed", tool=named("file"), approval=BY_CLERK)
    match shape:
        case "two calls":
            edges = [file, Edge("check", "filed", "checked", tool=named("audit"), approval=BY_CFO)]
            script = {"new": ["file note"], "filed": ["check"]}
        case "questions":
            quote = Edge("quote", "new", "quoted", tool=named("quote"))
            edges = [quote, Edge("check", "quoted", "checked", approval=IF_VAR_IS_LARGE)]
            script = {"new": ["quote"], "quoted": ["check"], "checked": ["confirm", "ask"]}
        case "no model":
            check = Edge("check", "new", "ready", approval=IF_VAR_IS_LARGE)
            order = Edge("order", "ready", "checked", tool=named("order"), approval=BY_CLERK)
            edges, script = [check, order], None
        case "branches":
            both = parallel(
                books=named("book", undo=lambda result: None),
                clerk=named("note", approval=BY_CLERK),
                cfo=named("audit", approval=IF_ARGUMENT_IS_LARGE),
            )
            edges, script = [file, Edge("check", "filed", "checked", tool=both, on_reject="dropped")], None
    edges.append(Edge("pay", "checked", "paid", tool=named("pay")))
    final = ["paid", *["dropped"] * (shape == "branches")]
    options = {"workflow": Workflow("order", initial="new", final=final, edges=edges)}
    if script:
        free = [named("note", approval=BY_CLERK), named("confirm"), ask]
        options |= {"model": ScriptedModel([]), "tools": free}
    return Agent("order", before_run=lambda claim: None, **options), script


SHAPES = "two calls", "questions", "no model", "branches"


class Oracle:
    """Counts the votes that were given in this database. Each is good for one start."""

    def __init__(self, shape):
        self.shape, self.of_clerk, self.of_cfo = shape, (), ()

    def voted(self, person, action, run):
        if person is CLERK:
            self.of_clerk += ((action.tool, action.args),)
        else:
            self.of_cfo += (run.vars.get("amount"),)

    def starts(self, call, run):
        if call.tool in NEED_THE_CLERK:
            self.of_clerk = without(self.of_clerk, (call.tool, call.args), f"{call.tool} needs the clerk")
        # A model may pass any argument, so the gate of its workflow is about the var.
        amount = call.args.get("amount") if run.head.automatic else run.vars.get("amount")
        if call.tool == "pay" and (self.shape == "two calls" or (isinstance(amount, int) and amount > 100)):
            left = without(self.of_cfo, amount, f"paying {amount} needs the CFO")
            self.of_cfo = left if run.head.automatic else self.of_cfo  # A model may call an edge again.


def without(votes, used, otherwise):
    assert used in votes, otherwise
    return votes[: (at := votes.index(used))] + votes[at + 1 :]


class Database:
    """The real core, with its runs in memory. `run` is the one that people and drivers attend to."""

    def __init__(self, shape, code):
        (self.agent, self.script), self.oracle = code, Oracle(shape)
        self.run, self.lines, self.actions, self.now = None, {}, {}, 1_000_000.0
        self.from_before_run = None

    def copy(self):
        twin = copy(self)
        twin.oracle = copy(self.oracle)
        return twin

    def commit(self, event, by=None, *, has_code=True):
        """Return whether the event was accepted. Only a person's command may be refused."""
        before = self.run or step.blank(1, event, self.now, "")
        seed = f"{before.run_id} {before.version} {len(self.actions)}".encode()
        context = StepContext(self.now, seed, 30, self.agent if has_code else None, by, closed=self.actions)
        if snapshot := getattr(event, "snapshot", None):
            context.restore = self._known(before.run_id, snapshot.run_id)
        try:
            draft = step.step(before, (event,), context)
        except FsmAgentError:
            if not by:
                raise
            return False
        self.run = run = draft.run
        run.head = stored.head_of(stored.HeadRow(*[None] * 7, stored.dump_head(run.head), *[None] * 3))
        self.lines = self.lines | {run.run_id: (*self.lines.get(run.run_id, ()), *draft.lines)}
        self.actions = self.actions | draft.actions
        for effect, call in outstanding(run).items():
            if call and effect > before.head.last_effect:
                self.oracle.starts(call, run)
        return True

    def _known(self, *run_ids):
        own, theirs = (
            Replay(step.blank(1, self._start(x), 0, ""), self.lines[x]).restore_context()
            if x in self.lines
            else RestoreContext()
            for x in run_ids
        )
        both = {"executions": {**own.executions, **theirs.executions}, "undone": own.undone | theirs.undone}
        return replace(own, own_executions=frozenset(own.executions), action_ids=self.actions.keys(), **both)

    def _start(self, run_id, amount=SMALL):
        return ev.Start(run_id, "order", "Go.", {"amount": amount}, "")

    def start(self, run_id, amount):
        self.run = None
        self.commit(self._start(run_id, amount), CLERK)

    def snapshot(self):
        return Replay(self.run, self.lines[self.run.run_id]).snapshot(self.actions.get)

    def drive(self):
        """Work until the run pauses or ends."""
        while self.run.wants_driver or outstanding(self.run):
            effect, call = next(iter(outstanding(run := self.run).items()), (None, None))
            if not effect:
                self.commit(ev.Claim())
            elif run.head.before_run_effect:
                given, self.from_before_run = self.from_before_run, None
                self.commit(ev.Prepared(effect, given, shown=len(run.messages)))
            elif call:
                name = "audit" if call.tool == "check" else call.tool  # An edge goes by its trigger.
                asks = call.args and name in OUTCOMES and call.attempts.number == 1
                self.commit(
                    ev.CallEnded(run.epoch, call, OUTCOMES[name] if asks else ev.Returned("ok"), False)
                )
            else:
                self.commit(ev.Replied(effect, self._reply(), Usage(), {}))

    def _reply(self):
        run = self.run
        made = {call.name for message in run.messages for call in message.calls}
        new = [each for each in self.script.get(run.head.stage, ()) if made.isdisjoint(each.split())]
        ways = self.agent.workflow.triggers(run.head.stage)
        names = new[0].split() if new else ways[:1]
        return Message(role="assistant", calls=[ToolCall(id=f"{x}{run.head.turn}", name=x) for x in names])

    def settle(self, action, people, amount):
        """Have one of these people agree to the action, and return whether anyone could."""
        if action.kind == "wait":
            if action.signal:
                return self.commit(ev.Signalled(Signal(name=action.signal, payload=amount)), CLERK)
            self.now += 100
            return self.commit(ev.Recover())
        verdict = {"approval": "approve", "question": "answer"}.get(action.kind, "happened")
        decision = Decision(
            action_id=action.id, verdict=verdict, value=amount if verdict == "answer" else None
        )
        for person in people:
            is_new = person.name not in [each.by for each in action.decisions]
            if is_new and self.commit(ev.Decide((decision,)), person):
                if verdict == "approve":
                    self.oracle.voted(person, action, self.run)
                return True
        return False


@cache
def pauses(shape, earlier=False):
    """Return the database at each pause of honest runs, in which everyone agrees."""
    found, code = [], deployed(shape, earlier=earlier)
    for amount in SMALL, LARGE:
        (database := Database(shape, code)).start("r", amount)
        while database.drive() or database.run.pending:
            found.append(database.copy())
            assert database.settle(database.run.pending[0], [CLERK, CFO], amount)
        assert database.run.head.stage == "paid"
    return [(each, each.snapshot().model_dump_json()) for each in found]


SCHEMA = Snapshot.model_json_schema()


def choices_of(schema):
    """Return the alternatives of a schema, with their references resolved."""
    alternatives = schema.get("anyOf", [schema])
    return [SCHEMA["$defs"][x["$ref"].rpartition("/")[2]] if "$ref" in x else x for x in alternatives]


def objects_in(value, schema=SCHEMA):
    """Yield each object of a snapshot's JSON that has declared fields, with its schema."""
    for each in choices_of(schema):
        if isinstance(value, dict) and "properties" in each:
            yield value, each
            for name, field in each["properties"].items():
                yield from objects_in(value.get(name), field)
        elif isinstance(value, dict) and isinstance(each.get("additionalProperties"), dict):
            for item in value.values():
                yield from objects_in(item, each["additionalProperties"])
        elif isinstance(value, list) and "items" in each:
            for item in value:
                yield from objects_in(item, each["items"])


class Editor:
    """Edits snapshots with what the schema allows, and with parts of the honest snapshots of one shape."""

    def __init__(self, shape):
        self.texts = [text for earlier in (False, True) for _, text in pauses(shape, earlier)]
        self.parts, words = defaultdict(list), {"amount", "x"}
        for text in self.texts:
            for part, schema in objects_in(json.loads(text)):
                self.parts[schema["title"]].append(part)
                words.update(x for x in part.values() if isinstance(x, str) and len(x) < 24)
        self.words = sorted(words)

    def edit(self, fields, chance):
        """Change one object of the snapshot. Those with many fields are chosen most often."""
        found = list(objects_in(fields))
        titles = [schema["title"] for _, schema in found]
        weights = [len(part) ** 3 / titles.count(schema["title"]) for part, schema in found]
        ((part, schema),) = chance.choices(found, weights)
        others, way = self.parts[schema["title"]] or [part], chance.randrange(3)
        if way == 0:  # Half of its fields come from one other object.
            part.update(
                {name: x for name, x in deepcopy(chance.choice(others)).items() if chance.random() < 0.5}
            )
        elif way == 1:  # A third of its fields get any value that they have had, however rare.
            for name in [name for name in part if chance.random() < 1 / 3]:
                part[name] = deepcopy(
                    chance.choice([*{repr(x.get(name)): x.get(name) for x in others}.values()])
                )
        else:  # One field gets any value that its schema allows.
            name, field = chance.choice(list(schema["properties"].items()))
            old, part[name] = part.get(name), self.value(field, chance)
            if isinstance(old, list) and isinstance(part[name], list):
                part[name][:0] = [each for each in old if chance.random() < 0.7]

    def value(self, schema, chance):
        schema = chance.choice(choices_of(schema))
        if "enum" in schema:
            return chance.choice(schema["enum"])
        match schema.get("type"):
            case "object" if "properties" in schema:
                if known := self.parts[schema["title"]]:
                    return deepcopy(chance.choice(known))
                return {x: self.value(schema["properties"][x], chance) for x in schema.get("required", ())}
            case "object" if isinstance(values := schema.get("additionalProperties"), dict):
                return {chance.choice(self.words): self.value(values, chance)}
            case "object":
                return chance.choice([{"amount": SMALL}, {"amount": HUGE}, {}])
            case "array":
                return [self.value(schema.get("items", {}), chance) for _ in range(chance.randrange(3))]
            case "string":
                return "1970-01-02T00:00:00Z" if "format" in schema else chance.choice(self.words)
            case "boolean":
                return chance.random() < 0.5
            case "null":
                return None
        return chance.choice([0, 1, HUGE])


editor = cache(Editor)


def edited(text, shape, chance):
    """Return a valid snapshot that is a few edits away from this one."""
    while True:
        fields = json.loads(text)
        if chance.random() < 0.5:  # The database does not know these actions, so it cannot keep its own.
            fields["pending"] = [each | {"id": each["id"][::-1]} for each in fields["pending"]]
        for _ in range(chance.randint(1, 3)):
            editor(shape).edit(fields, chance)
        with suppress(ValidationError, FsmAgentError):
            return snapshots.checked(Snapshot.model_validate(fields))


def trial(seed):
    """Play the seed's trial, and return whether its snapshot was accepted."""
    chance = Random(seed)
    database, text = chance.choice(pauses(shape := chance.choice(SHAPES)))
    database = database.copy()
    snapshot = edited(text if chance.random() < 0.7 else chance.choice(editor(shape).texts), shape, chance)
    way = chance.choice(["restore"] * 5 + ["fork", "fork", "elsewhere", "at a start", "at a resume"])
    if way == "elsewhere":
        database = Database(shape, (database.agent, database.script))
    elif way == "fork":
        database.run = None
    elif way == "at a start":
        database.start("new", SMALL)
    if way.startswith("at a"):
        database.from_before_run = snapshot
    else:
        restore = ev.Restore(snapshot, "new" if way == "fork" else "r", fork=way == "fork")
        if snapshot.agent != "order" or not database.commit(restore, CLERK, has_code=chance.random() < 0.7):
            return False
    for _ in range(12):
        database.drive()
        pending = chance.sample(database.run.pending, len(database.run.pending))
        if database.run.state in ENDED or not any(database.settle(x, [CLERK], HUGE) for x in pending):
            break
    return True


def search(seeds):
    accepted = 0
    for seed in seeds:
        try:
            accepted += trial(seed)
        except Exception as error:
            error.add_note(f"The trial's seed is {seed}.")
            raise
    assert accepted > len(seeds) / 2


@pytest.mark.parametrize("seeds", [range(80), pytest.param(range(80, 800), marks=pytest.mark.slow)], ids=str)
def test_no_edit_of_a_snapshot_gets_a_call_past_an_approval_or_a_gate(seeds):
    search(seeds)


if __name__ == "__main__":
    search(range(int(sys.argv[1])))
