"""`notify`: every action is heard of at least once, and no receiver holds anything up."""

import asyncio
import os
import signal
import threading

import pytest
from sqlmodel import Session

from fsm_agent import Approval, AsyncOrchestrator, InvalidInput, Orchestrator
from fsm_agent.runtime import outbox_sender
from fsm_agent.runtime.process import Process
from fsm_agent.store import outbox
from fsm_agent.store.database import Database
from fsm_agent.store.engines import open_engine
from tests.support.agents import PATIENCE, QUESTION, TRANSFER, Gate
from tests.support.agents import shop as shop
from tests.support.children import in_child
from tests.support.desk import desk, reaches, working
from tests.support.servers import wait_until

GATED = desk(approval=True)


class Inbox:
    """A receiver. `tries` counts its calls, and `heard` has those that went through."""

    def __init__(self, down=False):
        self.heard, self.tries, self.down = [], 0, down

    def __call__(self, action):
        self.tries += 1
        if self.down:
            raise ConnectionError("the chat is down")
        self.heard.append(action)

    def statuses(self, count):
        wait_until(lambda: len(self.heard) >= count, f"{count} notifications")
        return [action.status for action in self.heard]


def test_a_receiver_hears_of_an_action_as_it_opens_escalates_and_closes(connect, clock):
    inbox, rule = Inbox(), Approval(quorum=2, escalate_after=60, escalate_to="boss")
    fsm = connect(desk(approval=rule), notify=[inbox], clock=clock)
    (opened,) = fsm.start("desk", "A", run_id="r").pending
    fsm.work(until_idle=True)  # a delivery that outlasted its lease would be repeated
    clock.advance(60)
    (escalated,) = fsm.drive("r").pending
    for name in "dana", "erin":
        fsm.approve(opened.id, by=name)
    inbox.statuses(3)
    fsm.work(until_idle=True)
    assert inbox.heard == [opened, escalated, fsm.action(opened.id)]


def test_an_edit_and_an_expiry_are_heard_of(shop, clock):
    inbox = Inbox()
    fsm = shop.open(desk(approval=Approval(quorum=2, expires=60)), notify=[inbox], clock=clock)
    fsm.approve(fsm.start("desk", "A").pending[0].id, by="dana", args={"order": "B"})
    fsm.work(until_idle=True)  # a delivery that outlasted its lease would be repeated
    clock.advance(60)
    fsm.work(until_idle=True)
    heard = {order: [each.status for each in inbox.heard if each.args["order"] == order] for order in "AB"}
    assert heard == {"A": ["pending", "withdrawn"], "B": ["pending", "expired"]}


@pytest.mark.parametrize(
    ("asks", "kind"), [(QUESTION, "question"), (TRANSFER, "in_doubt")], ids=["ask", "doubt"]
)
def test_other_kinds_of_action_are_heard_of(shop, asks, kind):
    inbox = Inbox()
    with shop.open(shop.agent(asks), notify=[inbox]) as fsm:
        fsm.start("shop", "go")
    assert [action.kind for action in inbox.heard] == [kind]


def test_a_receiver_that_is_down_is_tried_with_backoff_and_then_hears_all_in_order(connect, clock):
    down, up = Inbox(down=True), Inbox()
    fsm = connect(GATED, notify=[down, up], clock=clock)
    assert fsm.approve(fsm.start("desk", "A").pending[0].id, by="dana").state == "done"
    assert up.statuses(2) == ["pending", "approved"]
    fsm.work(until_idle=True)
    for tries, delay in enumerate([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 600, 600], 1):
        for seconds, expected in (delay - 0.5, tries), (0.5, tries + 1):
            clock.advance(seconds)
            fsm.work(until_idle=True)
            assert down.tries == expected

    down.down = False
    clock.advance(600)
    assert down.statuses(2) == ["pending", "approved"]  # with no worker
    assert len(up.heard) == 2


def test_a_slow_receiver_holds_up_no_run_and_no_other_receiver(connect):
    gate, slow, quick = Gate(), Inbox(), Inbox()
    fsm = connect(GATED, notify=[lambda action: (gate.wait(), slow(action)), quick])
    try:
        for order in "ABCDEF":
            assert fsm.approve(fsm.start("desk", order).pending[0].id, by="dana").state == "done"
        assert (len(quick.statuses(12)), slow.heard) == (12, [])
    finally:
        gate.opened.set()
    slow.statuses(12)
    for order in "ABCDEF":
        assert [each.status for each in slow.heard if each.args["order"] == order] == ["pending", "approved"]


def test_a_call_that_never_returns_is_given_up_and_made_again(shop, clock, monkeypatch, caplog):
    monkeypatch.setattr(outbox_sender, "LONGEST_CALL", 0.05)
    released, inbox, calls = threading.Event(), Inbox(), []

    def hangs_once(action):
        calls.append(action)
        return released.wait(PATIENCE) if len(calls) == 1 else inbox(action)

    fsm = shop.open(GATED, notify=[hangs_once], clock=clock)
    fsm.start("desk", "A")
    fsm.work(until_idle=True)
    assert "did not return" in caplog.text
    clock.advance(1)
    assert inbox.statuses(1) == ["pending"]
    released.set()


def test_a_failure_that_comes_while_the_outbox_is_seen_empty_is_still_tried_again(shop, clock, monkeypatch):
    gate, inbox, read = Gate(), Inbox(), Database.read

    def slow_to_see_nothing(database, work, *tenant):
        found = read(database, work, *tenant)
        if found is None and getattr(work, "func", None) is outbox.wait_for:
            gate.wait()
        return found

    monkeypatch.setattr(Database, "read", slow_to_see_nothing)
    fsm = shop.open(GATED, notify=[inbox], clock=clock)
    (action,) = fsm.start("desk", "A").pending
    assert gate.reached.wait(PATIENCE)
    inbox.down = True
    fsm.approve(action.id, by="dana")
    fsm.work(until_idle=True)
    inbox.down = False
    clock.advance(1)
    gate.opened.set()
    assert inbox.statuses(2) == ["pending", "approved"]


def test_a_receiver_may_decide(shop):
    def rubber_stamp(action):
        if action.status == "pending":
            fsm.approve(action.id, by="robot")

    fsm = shop.open(GATED, notify=[rubber_stamp])
    fsm.start("desk", "A", run_id="r")
    reaches(fsm, "r", "done")


def test_an_async_receiver_runs_on_the_callers_loop():
    async def main():
        heard = asyncio.Queue()

        async def receiver(action):
            await heard.put((action, asyncio.get_running_loop()))

        async with AsyncOrchestrator("sqlite://", agents=[GATED], notify=[receiver]) as fsm:
            (action,) = (await fsm.start("desk", "A")).pending
            assert await asyncio.wait_for(heard.get(), PATIENCE) == (action, asyncio.get_running_loop())

    asyncio.run(main())


def test_a_decision_in_a_process_without_receivers_is_delivered_by_a_worker(connect):
    inbox = Inbox()
    fsm = connect(GATED, notify=[inbox])
    (action,) = fsm.start("desk", "A").pending
    fsm.work(until_idle=True)
    with working(fsm, poll=0.01):
        connect().cancel(action.run_id)
        assert inbox.statuses(2) == ["pending", "withdrawn"]


def test_two_processes_share_the_delivery(connect):
    inbox = Inbox()
    both = [connect(GATED, notify=[inbox]) for _ in range(2)]
    opened = [both[number % 2].start("desk", "A").pending[0].id for number in range(10)]
    for fsm in both:
        fsm.close()
    assert sorted(action.id for action in inbox.heard) == sorted(opened)


def test_only_a_transaction_that_commits_tells_anybody(url, connect):
    inbox, (engine, _) = Inbox(), open_engine(url)
    fsm = connect(GATED, notify=[inbox])
    (action,) = fsm.start("desk", "A").pending
    fsm.work(until_idle=True)
    with Session(engine) as session:
        fsm.approve(action.id, by="dana", db=session)
        session.rollback()
        fsm.work(until_idle=True)
        assert inbox.heard == [action]
        fsm.reject(action.id, by="dana", db=session)
        session.commit()
    engine.dispose()
    assert inbox.statuses(2) == ["pending", "rejected"]


def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)


def die_as_the_pause_commits(url):
    Process.publish = lambda self, host, commit: commit.run.state == "awaiting_input" and die()
    Orchestrator(url, agents=[GATED], notify=[print]).start("desk", "A")
    return "survived"


def die_in_the_receiver(url):
    with Orchestrator(url, agents=[GATED], notify=[die], lease=0.2) as fsm:
        fsm.start("desk", "A")
    return "survived"


@pytest.mark.slow
@pytest.mark.parametrize("dying", [die_as_the_pause_commits, die_in_the_receiver])
def test_the_approver_is_notified_although_the_process_was_killed(url, connect, dying):
    assert in_child(dying, url) is None
    inbox = Inbox()
    fsm = connect(GATED, notify=[inbox])
    with working(fsm, poll=0.01):
        assert inbox.statuses(1) == ["pending"]
        assert inbox.heard == fsm.pending()


@pytest.mark.parametrize("bad", [["mail"], "mail", 5], ids=str)
def test_a_receiver_must_be_a_function(bad):
    with pytest.raises(InvalidInput, match="notify"):
        Orchestrator("sqlite://", notify=bad)
