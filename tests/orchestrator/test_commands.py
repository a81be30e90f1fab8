import asyncio

import pytest

from fsm_agent import (
    Agent,
    AsyncOrchestrator,
    Decision,
    InvalidInput,
    RunExists,
    UnknownAction,
    UnknownAgent,
    UnknownRun,
    tool,
)
from fsm_agent.commit import Writer
from fsm_agent.runtime import group_commit
from fsm_agent.testing import ScriptedModel, together
from tests.support.agents import QUESTION, REFUND, REFUND_B, Gate, raising, refused, said
from tests.support.agents import shop as shop

# Each takes the orchestrator, a run that waits for an approval and an answer, and a text that may differ.
COMMANDS = {
    "start": lambda fsm, run, text, **how: fsm.start("shop", text, **how),
    "approve": lambda fsm, run, text, **how: fsm.approve(run.pending[1].id, args={"order": text}, **how),
    "reject": lambda fsm, run, text, **how: fsm.reject(run.pending[1].id, reason=text, **how),
    "answer": lambda fsm, run, text, **how: fsm.answer(run.pending[0].id, text, **how),
    "decide": lambda fsm, run, text, **how: fsm.decide(
        [Decision(action_id=run.pending[0].id, verdict="answer", value=text)], **how
    ),
    "steer": lambda fsm, run, text, **how: fsm.steer(run.id, text, **how),
    "follow_up": lambda fsm, run, text, **how: fsm.follow_up(run.id, text, **how),
    "cancel": lambda fsm, run, text, **how: fsm.cancel(run.id, reason=text, **how),
    "clear_queues": lambda fsm, run, text, **how: fsm.clear_queues(run.id, text, **how),
}


@pytest.mark.parametrize("name", COMMANDS)
def test_a_repeat_under_one_key_stores_nothing(shop, connect, name):
    agent = shop.agent(together(QUESTION, REFUND))
    fsm, command, how = connect(agent), COMMANDS[name], {"by": "dana", "idempotency_key": "k"}
    run = fsm.start("shop", "help")

    first = command(fsm, run, "steering", **how)
    assert first == fsm.get(first.id) == command(connect(agent), run, "steering", **how)
    with refused(fsm, InvalidInput, "key"):
        command(fsm, run, "follow_ups", **how)


def test_a_repeated_retry_does_not_retry_the_next_failure(shop):
    fsm, _ = shop.start(raising(ValueError("bad key")))
    assert fsm.retry("r", idempotency_key="k") == fsm.retry("r", idempotency_key="k")
    assert len(shop.requests) == 2


def test_a_key_is_for_one_command_on_one_run(shop):
    fsm, _ = shop.start(REFUND)
    other = fsm.start("shop", "help")
    fsm.follow_up("r", "hi", idempotency_key="k")
    with refused(fsm, InvalidInput, "key"):
        fsm.steer("r", "hi", idempotency_key="k")
    with refused(fsm, InvalidInput, "key"):
        fsm.follow_up(other.id, "hi", idempotency_key="k")


def test_a_refused_command_does_not_use_up_its_key(shop):
    fsm, run = shop.start(REFUND)
    with refused(fsm, InvalidInput):
        fsm.approve(run.pending[0].id, by="dana", args={"amount": "lots"}, idempotency_key="k")
    assert fsm.approve(run.pending[0].id, by="dana", idempotency_key="k").state == "done"


def test_a_repeat_drives_what_the_first_left_undriven(shop):
    fsm, _ = shop.start(REFUND)
    fsm.steer("r", "hi", idempotency_key="k", drive=False)
    run = fsm.steer("r", "hi", idempotency_key="k")
    assert (run.state, said(run)) == ("done", ["help", "hi"])


def test_a_run_id_names_one_start(shop, connect):
    fsm = connect(shop.agent(), shop.agent(name="other"))
    run = fsm.start("shop", {"a": 1, "b": 2}, run_id="r", vars={"n": 1})
    assert fsm.start("shop", {"b": 2, "a": 1}, run_id="r", vars={"n": 1}) == run
    for agent, input, n in [("other", run.input, 1), ("shop", "help", 1), ("shop", run.input, True)]:
        with refused(fsm, RunExists, "r"):
            fsm.start(agent, input, run_id="r", vars={"n": n})


def test_without_driving_a_command_only_stores(shop):
    fsm = shop.open(shop.agent(REFUND))
    assert (fsm.start("shop", "help", run_id="r", drive=False).state, shop.requests) == ("idle", [])
    paused = fsm.drive("r")
    assert fsm.drive("r") == paused
    assert (fsm.approve(paused.pending[0].id, by="dana", drive=False).state, shop.ran) == ("resuming", [])
    done = fsm.drive("r")
    assert (done.state, fsm.drive("r"), shop.ran) == ("done", done, ["refund A 90"])


def test_a_process_without_the_code_decides_but_cannot_edit(shop, connect):
    worker, inbox = connect(shop.agent(together(REFUND, REFUND_B))), connect()
    a, b = worker.start("shop", "help", run_id="r").pending

    with refused(inbox, (UnknownAgent, InvalidInput), "shop"):
        inbox.approve(a.id, by="dana", args={"amount": 1})
    inbox.approve(a.id, by="dana")
    inbox.reject(b.id, by="dana")
    assert (inbox.drive("r").state, shop.ran) == ("resuming", [])
    assert (worker.drive("r").state, shop.ran) == ("done", ["refund A 90"])


@pytest.mark.parametrize("name", ["nothing", "a\0b", "\ud800"], ids=ascii)
def test_what_does_not_exist_is_named(shop, connect, name):
    fsm = connect(shop.agent())
    for error, attempt in [
        (UnknownAgent, lambda: fsm.start(name, "help")),
        (UnknownRun, lambda: fsm.get(name)),
        (UnknownRun, lambda: fsm.history(name)),
        (UnknownRun, lambda: next(fsm.watch(name))),
        (UnknownRun, lambda: fsm.drive(name)),
        (UnknownRun, lambda: fsm.steer(name, "hi")),
        (UnknownAction, lambda: fsm.action(name)),
        (UnknownAction, lambda: fsm.approve(name, by="dana")),
    ]:
        with refused(fsm, error if name == "nothing" else (error, InvalidInput)):
            attempt()


@pytest.mark.parametrize(
    "bad",
    [
        {"run_id": ""},
        {"run_id": 7},
        {"run_id": "a\0b"},
        {"run_id": "x" * 10_000},
        {"idempotency_key": ""},
        {"idempotency_key": 7},
        {"by": 7},
        {"vars": [1]},
        {"input": object()},
        {"drive": "no"},
    ],
    ids=lambda bad: next(iter(bad)),
)
def test_a_bad_start_is_refused(shop, bad):
    fsm = shop.open(shop.agent())
    with refused(fsm, InvalidInput, next(iter(bad))):
        fsm.start("shop", **{"input": "help"} | bad)


def test_a_misspelt_or_mistyped_option_is_not_ignored(shop):
    fsm, run = shop.start(REFUND)
    with refused(fsm, (InvalidInput, TypeError), "arguments"):
        fsm.approve(run.pending[0].id, by="dana", arguments={"amount": 1})
    with refused(fsm, InvalidInput, "stop"):
        fsm.reject(run.pending[0].id, by="dana", stop="no")


def test_listeners_hear_of_a_command_whose_task_is_cancelled_during_its_commit(sqlite_url, monkeypatch):
    gate, apply, heard = Gate(), Writer.apply, []

    def held(*args):
        commit = apply(*args)
        gate.wait()
        return commit

    async def main():
        async with AsyncOrchestrator(sqlite_url, agents=[Agent("a", model=ScriptedModel([]))]) as fsm:
            fsm.subscribe(heard.append)
            monkeypatch.setattr(Writer, "apply", held)
            task = asyncio.create_task(fsm.start("a", "Go", run_id="r", drive=False))
            await asyncio.to_thread(gate.reached.wait)
            task.cancel()
            await asyncio.wait([task])
            gate.opened.set()
            async with asyncio.timeout(10):
                while not heard:
                    await asyncio.sleep(0.01)
            assert task.cancelled() and heard == await fsm.history("r")

    asyncio.run(main())


def test_listeners_hear_of_a_submitted_call_whose_task_is_cancelled_as_its_commit_arrives(
    sqlite_url, monkeypatch
):
    heard, set_results = [], group_commit._set_results
    pay = tool(lambda: "paid", name="pay", approval=True)

    async def main():
        async with AsyncOrchestrator(sqlite_url) as fsm:
            fsm.subscribe(heard.append)
            task = asyncio.create_task(fsm.submit(pay, {}, key="k"))
            monkeypatch.setattr(group_commit, "_set_results", lambda all_: (set_results(all_), task.cancel()))
            await asyncio.wait([task])
            (action,) = await fsm.pending()
            assert task.cancelled() and heard == await fsm.history(action.run_id)

    asyncio.run(main())
