"""Every edge of the lifecycle table is taken through the public interface."""

import queue
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

import pytest

from fsm_agent import (
    Approval,
    Edge,
    InvalidTransition,
    Message,
    ModelUnavailable,
    State,
    ToolCall,
    Wait,
    Workflow,
    parallel,
    tool,
)
from fsm_agent.core.lifecycle import MACHINE
from fsm_agent.testing import call, together
from tests.support.agents import PATIENCE, QUESTION, REFUND, TRANSFER, raising, refused
from tests.support.agents import shop as shop
from tests.support.servers import wait_until

SLOW, SLOW_READ, FLAKY = call("slow"), call("slow_read"), call("flaky")
BOOK, WAIT, CHILD = call("book"), call("wait"), call("helper", input="help")
AIDE = call("aide", input="help")
EXPIRING, ESCALATING = call("expiring"), call("escalating")
LATER = call("later")
REFUND_CALL = REFUND.calls[0].model_dump(include={"name", "args"})
BARE_COMMANDS = "clear_queues", "cancel", "retry", "hold", "unhold"
MESSAGES = "steer", "follow_up", "signal"
BROKEN = raising(ValueError("bad key"))
LOST = "begin lapse drive"  # The run is taken from a driver whose tool still runs, so that is in doubt.
STAGES = Workflow("stages", initial="open", final=["shut"], edges=[Edge("shut", "open", "shut")])
NO_COMMANDS = {
    "late_result",
    "child",
    "expire",
    "escalate",
    "undo",
    "add_starter",
    "add_requester",
    "outcome",
    "forward",
    "withdraw",
    "pause",
    "finish",
    "fail",
    "stop",
}

# For each state: the model's script, and the moves that bring a run there.
STATES = {
    "idle": ([], ""),
    "running": ([SLOW], "begin"),
    "awaiting_input": ([REFUND], "drive"),
    "resuming": ([REFUND], "drive approve"),
    "done": ([], "drive"),
    "failed": ([BROKEN], "drive"),
    "cancelled": ([], "cancel"),
}


def scenario(state, moves):
    script, before = STATES[state]
    return script, f"{before} {moves}"


SCENARIOS = {
    "claim idle running": STATES["done"],
    "claim resuming running": scenario("resuming", "drive"),
    "advance running running": STATES["awaiting_input"],
    "pause running awaiting_input": STATES["awaiting_input"],
    "defer running idle": ([FLAKY], "drive"),
    "recover running idle": ([SLOW], LOST),
    "finish running done": STATES["done"],
    "fail running failed": STATES["failed"],
    "stop running cancelled": scenario("running", "cancel end"),
    "retry failed idle": scenario("failed", "retry"),
    "resolve awaiting_input resuming": ([TRANSFER], "drive resolve"),
    "resolve awaiting_input awaiting_input": ([together(TRANSFER, REFUND)], "drive resolve"),
    "resolve idle idle": ([SLOW], "begin lapse cancel resolve"),
    "steer awaiting_input resuming": scenario("awaiting_input", "steer"),
    "steer awaiting_input awaiting_input": ([TRANSFER], "drive steer"),
    "cancel idle idle": ([SLOW], "begin lapse cancel"),
    "cancel running running": scenario("running", "cancel"),
    "cancel awaiting_input awaiting_input": ([TRANSFER], "drive cancel"),
    "cancel resuming resuming": ([TRANSFER], "drive permit cancel"),
    "cancel awaiting_input resuming": ([BOOK, REFUND], "drive cancel"),
    "cancel failed idle": ([BOOK, raising(ModelUnavailable("down"))], "drive cancel"),
    "signal awaiting_input resuming": ([WAIT], "drive signal"),
    "child awaiting_input awaiting_input": ([CHILD], "drive"),
    "child awaiting_input resuming": ([CHILD], "drive approve work"),
    "child idle idle": ([call("flaky_and_helper", input="help")], "drive work"),
    "child running running": ([call("slow_and_helper", input="help")], "begin approve_child"),
    "child resuming resuming": (
        [together(call("gated_aide", input="help"), AIDE)],
        "drive approve_first approve",
    ),
    "undo done idle": ([call("booker", input="book"), REFUND], "drive cancel work"),
    "late_result awaiting_input resuming": ([SLOW], f"{LOST} end"),
    "late_result awaiting_input awaiting_input": ([together(SLOW, REFUND)], f"{LOST} end"),
    "late_result idle idle": ([SLOW], "begin lapse cancel end"),
    "late_result running running": ([SLOW, SLOW], f"{LOST} resolve begin end"),
    "late_result resuming resuming": ([SLOW], f"{LOST} resolve end"),
    "late_result done done": ([SLOW], f"{LOST} resolve drive end"),
    "late_result failed failed": ([SLOW, BROKEN], f"{LOST} resolve drive end"),
    "late_result cancelled cancelled": ([SLOW], f"{LOST} resolve cancel end"),
    "resolve running running": ([SLOW, SLOW], f"{LOST} deny begin end resolve"),
    "resolve resuming resuming": ([SLOW], f"{LOST} deny hold end resolve"),
    "resolve done done": ([SLOW], f"{LOST} deny drive end resolve"),
    "resolve failed failed": ([SLOW, BROKEN], f"{LOST} deny drive end resolve"),
    "resolve cancelled cancelled": ([SLOW], f"{LOST} deny cancel end resolve"),
    "outcome idle idle": ([LATER, FLAKY], "drive decline"),
    "outcome running running": ([LATER, SLOW], "begin decline"),
    "outcome awaiting_input awaiting_input": ([LATER, REFUND], "drive decline"),
    "outcome resuming resuming": ([LATER, REFUND], "drive approve decline"),
    "forward done done": ([LATER], "drive allow"),
    "forward failed failed": ([LATER, REFUND, BROKEN], "drive decline approve drive"),
    "forward cancelled cancelled": ([LATER], "drive decline"),
    "withdraw done done": ([LATER], "drive cancel"),
    "withdraw failed failed": ([LATER, BROKEN], "drive cancel"),
    "add_starter idle idle": ([call("stumbler", input="try")], "drive join"),
    "add_starter running running": ([call("dawdler", input="wait")], "begin join"),
    "add_starter awaiting_input awaiting_input": ([CHILD], "drive join"),
    "add_starter resuming resuming": ([CHILD], "drive approve join"),
}
SCENARIOS |= {
    edge.replace("starter", "requester"): (script, moves.replace("join", "chip_in"))
    for edge, (script, moves) in SCENARIOS.items()
    if edge.startswith("add_starter")
}
ASKS = {"approve": REFUND, "reject": REFUND, "answer": QUESTION, "expire": EXPIRING, "escalate": ESCALATING}
for verb, asks in ASKS.items():
    if verb != "escalate":
        SCENARIOS[f"{verb} awaiting_input resuming"] = [asks], f"drive {verb}"
    SCENARIOS |= {
        f"{verb} awaiting_input awaiting_input": ([together(QUESTION, asks)], f"drive {verb}"),
        f"{verb} idle idle": ([together(FLAKY, asks)], f"drive {verb}"),
        f"{verb} running running": ([together(SLOW_READ, asks)], f"begin {verb}"),
        f"{verb} resuming resuming": ([together(QUESTION, FLAKY, asks)], f"drive reject_first {verb}"),
    }
for state in "idle", "running", "awaiting_input", "resuming":
    for verb in "steer", "follow_up", "clear_queues", "hold", "signal":
        SCENARIOS.setdefault(f"{verb} {state} {state}", scenario(state, verb))
    SCENARIOS[f"unhold {state} {state}"] = scenario(state, "hold unhold")
    if state != "running":
        SCENARIOS[f"cancel {state} cancelled"] = scenario(state, "cancel")
for state in "idle", "awaiting_input", "resuming", "failed":
    SCENARIOS[f"move {state} idle"] = scenario(state, "move")
for state in STATES.keys() - {"running"}:
    for dest in "idle", "awaiting_input", "done", "failed", "cancelled":
        SCENARIOS[f"restore {state} {dest}"] = scenario(state, f"restore_{dest}")

# The simulator and test_submit.py take the edges that only a submitted call has.
EDGES = [
    f"{trigger} {source} {dest}"
    for trigger, source, dest, row in MACHINE.edges()
    if "submitted" not in row.guards
]


@pytest.fixture
def play(shop, clock):
    """Makes moves on the run "r". Only `drive`, `work` and `begin` drive; `begin` leaves a tool running."""
    entered, running = queue.Queue(), []

    def slow() -> None:
        entered.put(release := Event())
        release.wait(PATIENCE)

    def begin():
        driver = pool.submit(shop.fsm.drive, "r")
        running.append((entered.get(timeout=PATIENCE), driver))

    def end():
        release, driver = running.pop(0)
        release.set()
        driver.result(PATIENCE)

    def action(index=-1):
        return wait_until(lambda: shop.fsm.get("r").pending, "an action")[index].id

    def a_minute_passes():
        clock.advance(60)
        shop.fsm.drive("r", drive=False)

    def restore(state):
        made = {"state": State(state), "pending": [], "messages": shop.fsm.get("r").messages[:1]}
        if state == "awaiting_input":
            made["messages"].append(Message(role="assistant", calls=[ToolCall(id="c", **REFUND_CALL)]))
        shop.fsm.restore(shop.fsm.snapshot("r").model_copy(update=made))

    def linger():
        wait_until(lambda: shop.fsm.get("r").state == "idle", "the parent to let go")

    def play(script, moves):
        book = tool(name="book", undo=lambda result: None)(lambda: "booked")
        flaky = tool(name="flaky", read_only=True, retries=1)(lambda: 1 / 0)
        tools = [
            slow,
            tool(name="slow_read", read_only=True)(slow),
            flaky,
            book,
            tool(name="wait")(lambda: Wait("hi")),
            tool(name="expiring", approval=Approval(expires=60))(lambda: None),
            tool(name="escalating", approval=Approval(escalate_after=60, escalate_to="boss"))(lambda: None),
            (helper := shop.agent(REFUND, name="helper")).as_tool(),
            helper.as_tool(name="aide", parallel=True),
            helper.as_tool(name="gated_aide", parallel=True, approval=True),
            parallel(flaky=flaky, helper=shop.agent(call("linger"), REFUND, name="laggard", tools=[linger])),
            parallel(slow=slow, helper=helper),
            shop.agent(BOOK, name="booker", tools=[book]).as_tool(),
            shop.agent(FLAKY, name="stumbler", tools=[flaky]).as_tool(),
            shop.agent(SLOW, name="dawdler", tools=[slow]).as_tool(),
        ]
        workflow = STAGES if "move" in moves else None
        tools += [tool(name="later", approval=True, background=True)(lambda: None)] * (not workflow)
        agent = shop.agent(*script, tools=tools, workflow=workflow, model_retries=0)
        fsm = shop.open(agent, clock=clock, lease=3600)
        fsm.start("shop", "help", run_id="r", session_id="s", drive=False)
        how = {"by": "dana", "drive": False}
        known = {
            "drive": partial(fsm.drive, "r"),
            "work": partial(fsm.work, until_idle=True),
            "move": partial(fsm.move, "r", "shut", **how),
            "begin": begin,
            "end": end,
            "lapse": partial(clock.advance, 7200),
            "expire": a_minute_passes,
            "escalate": a_minute_passes,
            "approve": lambda: fsm.approve(action(), **how),
            "reject": lambda: fsm.reject(action(), **how),
            "allow": lambda: fsm.approve(fsm.get("r").background[0].id, by="dana"),
            "decline": lambda: fsm.reject(fsm.get("r").background[0].id, **how),
            "reject_first": lambda: fsm.reject(action(0), **how),
            "approve_first": lambda: fsm.approve(action(0), **how),
            "approve_child": lambda: fsm.approve(wait_until(fsm.pending, "an action")[0].id, **how),
            "answer": lambda: fsm.answer(action(), "A", **how),
            "resolve": lambda: fsm.resolve(action(0), "happened", **how),
            "deny": lambda: fsm.resolve(action(0), "not_happened", **how),
            "join": partial(fsm.start, "shop", "more", session_id="s", if_busy="follow_up", **how),
            "chip_in": partial(fsm.follow_up, "r", "more", by="lee", drive=False),
            "permit": lambda: fsm.resolve(action(), "retry", **how),
            **{verb: partial(getattr(fsm, verb), "r", "hi", **how) for verb in MESSAGES},
            **{verb: partial(getattr(fsm, verb), "r", **how) for verb in BARE_COMMANDS},
            **{f"restore_{state}": partial(restore, state) for state in STATES},
        }
        for move in moves.split():
            known[move]()
        return known

    with ThreadPoolExecutor(2) as pool:
        yield play
        while running:
            end()


@pytest.mark.slow
@pytest.mark.parametrize("edge", sorted({*EDGES, *SCENARIOS}))
def test_the_edge_is_taken(shop, play, edge):
    assert edge in SCENARIOS, "this edge of the table needs a scenario"
    play(*SCENARIOS[edge])
    lines = [line for run in shop.fsm.runs() for line in shop.fsm.history(run.id)[1:]]
    taken = {f"{line.trigger} {line.source} {line.dest}" for line in lines}
    assert edge in taken
    assert taken <= {f"{trigger} {source} {dest}" for trigger, source, dest, _ in MACHINE.edges()}


@pytest.mark.parametrize("state", State)
def test_an_illegal_command_names_the_state_and_what_it_allows(shop, play, state):
    moves = play(*STATES[state])
    allowed = {trigger for trigger, source, _, _ in MACHINE.edges() if source == state} - NO_COMMANDS
    if state in ("done", "failed", "cancelled"):
        allowed.remove("resolve")  # Only a late result leaves such a run something to resolve.
    illegal = {*MESSAGES, "clear_queues", "cancel", "retry", "hold"} - allowed
    assert illegal
    for verb in illegal:
        with refused(shop.fsm, InvalidTransition, f"{verb}.*{state}.*allowed") as caught:
            moves[verb]()
        assert all(trigger in str(caught.value) for trigger in allowed)
        assert NO_COMMANDS.isdisjoint(str(caught.value).rpartition(": ")[2].split(", "))


def test_a_failed_run_with_nothing_to_undo_cannot_be_cancelled(shop, play):
    moves = play(*STATES["failed"])
    with refused(shop.fsm, InvalidTransition, "cancel.*failed.*nothing to undo.*retry"):
        moves["cancel"]()
