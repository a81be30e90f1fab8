"""Background calls: the conversation goes on while one waits, and its outcome arrives exactly once."""

import asyncio
from functools import partial

import pytest
from pydantic import BaseModel, SecretStr

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    AsyncOrchestrator,
    Edge,
    File,
    InDoubt,
    InvalidInput,
    InvalidTransition,
    Message,
    ModelUnavailable,
    NotAllowed,
    Orchestrator,
    SessionBusy,
    Snapshot,
    ToolContext,
    UnknownRun,
    Workflow,
    audit,
    tool,
)
from fsm_agent.authorization import need_to_know
from fsm_agent.core import background
from fsm_agent.memory.turns import pieces
from fsm_agent.runtime import due
from fsm_agent.store import sessions
from fsm_agent.testing import FunctionModel, call, say, together
from fsm_agent.values import data
from tests.support.agents import Gate, assert_well_formed, refused, results


class Chat:
    """An agent that does what the last message says: `refund 90`, `both`, `mail`, `fail` or anything else."""

    def __init__(self, function=None, agent_options=None, **options):
        self.paid, self.fails = [], True

        def refund(amount: int) -> str:
            self.paid.append(amount)
            return f"refunded {amount}"

        options = {"name": "refund", "approval": True, "background": True} | options
        self.refund, self.model = tool(function or refund, **options), FunctionModel(self.reply)
        mail = tool(lambda: "sent", name="mail", approval=Approval(exclude_starter=True))
        self.agent = Agent("chat", model=self.model, tools=[self.refund, mail], **agent_options or {})

    def reply(self, request):
        assert_well_formed(request.messages)
        last = request.messages[-1]
        if last.outcome:
            return say(f"heard {last.outcome.status}")
        match last.content.split() if last.role == "user" else []:
            case ["refund", *amounts]:
                return together(*(call("refund", amount=int(each)) for each in amounts))
            case ["both"]:
                return together(call("refund", amount=90), call("mail"))
            case ["mail"]:
                return call("mail")
            case ["fail"] if self.fails:
                raise ModelUnavailable("down")
        return say("ok")


@pytest.fixture
def chat():
    return Chat()


@pytest.fixture
def fsm(chat):
    """An orchestrator in memory, for behaviour that does not depend on the database."""
    with Orchestrator("sqlite://", agents=[chat.agent]) as fsm:
        yield fsm


def tell(fsm, text, by="sam", **options):
    return fsm.start("chat", text, session_id="s", by=by, **options)


def heard(fsm):
    return [each.outcome.status for each in fsm.session("s").messages if each.outcome]


def latest(fsm):
    return fsm.get(fsm.session("s").run_id)


def test_the_talk_goes_on_and_the_outcome_starts_a_new_run(connect, chat):
    fsm = connect(chat.agent)
    first = tell(fsm, "refund 90", user="sam", labels={"ticket": "7"}, vars={"tier": "gold"})

    (action,) = first.background
    assert (first.state, first.pending, fsm.pending(session_id="s")) == ("done", [], [action])
    assert "waits in the background" in results(first)[0].content and not results(first)[0].is_error
    assert (action.agent, action.started_by, action.labels) == ("chat", "sam", {"ticket": "7"})
    assert tell(fsm, "thanks").output == "ok" and not chat.paid

    connect(chat.agent).approve(action.id, by="dana", args={"amount": 80})

    last, outcome = latest(fsm), latest(fsm).messages[0]
    assert (chat.paid, heard(fsm), last.output, fsm.get(first.id).background) == (
        [80],
        ["done"],
        "heard done",
        [],
    )
    assert (outcome.outcome.run_id, outcome.outcome.call_id) == (action.run_id, results(first)[0].call_id)
    assert "refunded 80" in outcome.content and "dana" in outcome.content
    assert (last.started_by, last.co_starters, last.user) == ("sam", (), "sam")
    assert (last.labels, last.vars) == ({"ticket": "7"}, {"tier": "gold"})
    assert [each.role for each in fsm.session("s").messages].count("tool") == 1


def test_a_live_run_gets_the_outcome_as_a_follow_up_that_no_one_can_clear(connect, chat):
    fsm = connect(chat.agent)
    run = tell(fsm, "both")
    fsm.follow_up(run.id, "hello")
    fsm.approve(run.background[0].id, by="dana")

    (queued,) = fsm.clear_queues(run.id).follow_ups
    assert "refunded 90" in queued and fsm.get(run.id).pending[0].requesters == ()
    assert fsm.approve(run.pending[0].id, by="dana").output == "heard done"
    assert (heard(fsm), latest(fsm).id) == (["done"], run.id)


@pytest.mark.parametrize("status", ["rejected", "expired", "failed"])
def test_the_model_hears_of_a_call_that_did_not_succeed(clock, status):
    chat = Chat(lambda amount: 1 / 0, approval=Approval(expires=60))
    with Orchestrator("sqlite://", agents=[chat.agent], clock=clock) as fsm:
        (action,) = tell(fsm, "refund 90").background
        if status == "expired":
            clock.advance(61)
            fsm.work(until_idle=True)
        else:
            (fsm.reject if status == "rejected" else fsm.approve)(action.id, by="dana")

        assert (heard(fsm), latest(fsm).output) == ([status], f"heard {status}")
        with refused(fsm, InvalidTransition):
            fsm.retry(action.run_id)


@pytest.mark.slow
def test_a_worker_goes_on_after_a_decision_in_a_process_without_the_agent(connect, chat):
    fsm, inbox = connect(chat.agent), connect()
    yes, no = tell(fsm, "refund 1 2").background
    inbox.approve(yes.id, by="dana")
    inbox.reject(no.id, by="dana", reason="too late")
    assert not chat.paid

    fsm.work(until_idle=True)

    assert (chat.paid, heard(fsm), latest(fsm).state) == ([1], ["rejected", "done"], "done")


@pytest.mark.slow
@pytest.mark.parametrize("tenant", [None, "acme"])
def test_a_worker_is_not_idle_while_a_locked_session_delays_an_outcome(connect, chat, monkeypatch, tenant):
    fsm = connect(chat.agent)
    fsm = fsm.tenant(tenant) if tenant else fsm
    fsm.approve(tell(fsm, "refund 1").background[0].id, by="dana", drive=False)
    is_locked, lock_if_free = [True, True], sessions.lock_if_free
    monkeypatch.setattr(
        sessions, "lock_if_free", lambda *a: not is_locked.pop() if is_locked else lock_if_free(*a)
    )

    fsm.work(until_idle=True, poll=60)

    assert (chat.paid, is_locked, latest(fsm).output) == ([1], [], "heard done")


@pytest.mark.slow
def test_a_worker_stops_waiting_for_a_session_that_stays_locked(fsm, chat, monkeypatch):
    monkeypatch.setattr(due, "LONGEST_WAIT_FOR_SESSION", 0.1)
    fsm.approve(tell(fsm, "refund 1").background[0].id, by="dana", drive=False)
    monkeypatch.setattr(sessions, "lock_if_free", lambda *_: False)

    fsm.work(until_idle=True)

    assert (chat.paid, heard(fsm)) == ([1], [])


def test_a_call_that_needs_nobody_runs_after_the_reply():
    chat = Chat(approval=Approval(when={"amount": {"gt": 100}}))
    with Orchestrator("sqlite://", agents=[chat.agent]) as fsm:
        run = tell(fsm, "refund 5")
        assert (run.output, run.background, chat.paid, latest(fsm).output) == ("ok", [], [5], "heard done")


def looping(approval):
    """An orchestrator whose model answers each outcome with another background call."""
    model = FunctionModel(
        lambda request: say("ok") if "waits" in request.messages[-1].content else call("go")
    )
    go = tool(lambda: "again", name="go", background=True, approval=approval)
    return Orchestrator("sqlite://", agents=[Agent("chat", model=model, tools=[go], max_turns=3)])


@pytest.mark.parametrize("approval", [False, Approval(standing=True)], ids=["no approval", "a grant"])
def test_a_model_that_answers_each_outcome_with_a_call_meets_its_limit_of_turns(approval):
    with looping(approval) as fsm:
        fsm.grant("go", by="dana", expires=60, uses=20)
        tell(fsm, "go")
        assert len(heard(fsm)) == background.MAX_UNATTENDED and "max_turns" in latest(fsm).error


def test_calls_that_a_person_decides_stay_in_the_background(monkeypatch):
    monkeypatch.setattr(background, "MAX_UNATTENDED", 2)
    with looping(True) as fsm:
        tell(fsm, "go")
        for _ in range(3):
            fsm.approve(latest(fsm).background[0].id, by="dana")
        assert heard(fsm) == ["done"] * 3


@pytest.mark.parametrize("cancelled", [False, True])
def test_an_outcome_that_a_workflow_holds_goes_on_to_the_calls_own_agent(chat, cancelled):
    edges = [Edge("check", "new", "checked", approval=True)]
    checker = Agent("checker", workflow=Workflow("check", initial="new", final=["checked"], edges=edges))
    with Orchestrator("sqlite://", agents=[chat.agent, checker]) as fsm:
        (action,) = tell(fsm, "refund 90", vars={"tier": "gold"}).background
        check = fsm.start("checker", "Go", session_id="s")
        fsm.approve(action.id, by="dana")
        if cancelled:
            fsm.cancel(check.id)
        else:
            fsm.approve(check.pending[0].id, by="dana")
        assert (heard(fsm), latest(fsm).output, latest(fsm).vars) == (
            ["done"],
            "heard done",
            {"tier": "gold"},
        )


@pytest.mark.slow
def test_the_largest_result_arrives_in_a_run_whose_snapshot_loads():
    result = "x" * (data.MAX_BYTES - 20)
    with Orchestrator("sqlite://", agents=[Chat(lambda amount: result).agent]) as fsm:
        fsm.approve(tell(fsm, "refund 90").background[0].id, by="dana")
        outcome, _ = Snapshot.loads(fsm.snapshot(latest(fsm).id).dumps()).messages
        assert outcome.content.count("x") > data.MAX_BYTES - 1000 and "cut here" in outcome.content


@pytest.mark.slow
def test_asking_again_opens_no_second_action_until_the_model_has_heard(connect, chat):
    fsm = connect(chat.agent)
    first = tell(fsm, "refund 90 90")
    second = tell(connect(Chat(background=False).agent), "refund 90")  # A deploy has removed the option.

    assert ["still waits" in each.content for each in (*results(first), *results(second))] == [
        False,
        True,
        True,
    ]
    assert fsm.pending() == first.background and second.background == []

    paused = tell(fsm, "mail")
    fsm.approve(first.background[0].id, by="dana")
    assert "still waits" in results(fsm.steer(paused.id, "refund 90"))[-1].content
    assert (chat.paid, heard(fsm), len(tell(fsm, "refund 90").background)) == ([90], ["done"], 1)


def test_a_call_still_waits_while_the_model_reads_the_outcome_before_its_own(fsm, chat):
    chat.model.function = lambda request: (
        call("refund", amount=2) if "refunded 1" in request.messages[-1].content else chat.reply(request)
    )
    actions, paused = tell(fsm, "refund 1 2").background, tell(fsm, "mail")
    for each in actions:
        fsm.approve(each.id, by="dana")
    fsm.cancel(paused.id)

    assert (heard(fsm), fsm.pending()) == (["done", "done"], [])


def test_a_start_collects_an_outcome_that_a_locked_session_has_delayed(connect, chat, clock, monkeypatch):
    fsm = connect(chat.agent, clock=clock)
    run = tell(fsm, "both")
    fsm.approve(run.background[0].id, by="dana")
    with monkeypatch.context() as locked:
        locked.setattr(sessions, "lock_if_free", lambda *_: False)
        assert len(fsm.cancel(run.id).follow_ups) == 1

    assert "still waits" in results(tell(fsm, "refund 90"))[0].content
    assert (heard(fsm), fsm.pending(), fsm.get(run.id).follow_ups) == (["done"], [], [])


def test_a_snapshot_from_before_run_keeps_the_note_of_a_withdrawn_call():
    with Orchestrator("sqlite://", agents=[Chat().agent]) as other:
        earlier = other.snapshot(other.start("chat", "hello").id)
    chat = Chat(agent_options={"before_run": lambda ctx: earlier if ctx.input == "well?" else None})
    with Orchestrator("sqlite://", agents=[chat.agent]) as fsm:
        fsm.cancel(tell(fsm, "refund 90").id)
        *_, note, said, _ = tell(fsm, "well?").messages
        assert (heard(fsm), note.outcome.status, said.content) == (["withdrawn"], "withdrawn", "well?")


def test_a_session_has_a_limit_of_waiting_calls(fsm, monkeypatch):
    monkeypatch.setattr(background, "MAX_WAITING", 2)
    run = tell(fsm, "refund 1 2 3")
    assert len(run.background) == 2 and "the limit" in results(run)[2].content


def test_a_call_is_handed_off_only_in_its_turn():
    chat = Chat(approval=False)
    chat.model.function = lambda r: (
        say("ok") if r.turn or r.messages[2:] else together(call("mail"), call("refund", amount=1))
    )
    with Orchestrator("sqlite://", agents=[chat.agent]) as fsm:
        run = tell(fsm, "go")
        assert not chat.paid
        fsm.approve(run.pending[0].id, by="dana")
        assert chat.paid == [1]


@pytest.mark.parametrize("text", ["both", "refund 90"], ids=["live", "done"])
@pytest.mark.slow
def test_a_cancel_withdraws_the_call_and_the_next_run_is_told(connect, chat, text):
    fsm = connect(chat.agent)
    run = tell(fsm, text)
    after = fsm.cancel(run.id, by="sam")

    assert (after.state, after.background) == ("cancelled" if text == "both" else "done", [])
    assert (fsm.action(run.background[0].id).status, fsm.pending(), latest(fsm).id) == (
        "withdrawn",
        [],
        run.id,
    )
    with refused(fsm, InvalidTransition):
        fsm.cancel(run.id)
    assert len(tell(fsm, "refund 90").background) == 1
    tell(fsm, "hello")
    assert heard(fsm) == ["withdrawn"] and not chat.paid


def test_neither_steering_nor_the_cancel_of_a_later_run_withdraws_it(fsm):
    run = tell(fsm, "both")
    assert len(fsm.steer(run.id, "never mind the mail").background) == 1
    fsm.cancel(tell(fsm, "mail").id)

    (action,) = fsm.pending()
    assert fsm.cancel(action.run_id).state == "cancelled" and not fsm.pending()


@pytest.mark.slow
def test_a_cancel_that_comes_while_the_tool_runs_leaves_its_outcome(connect):
    gate = Gate()
    fsm = connect(Chat(lambda amount: gate.wait()).agent)
    run = tell(fsm, "refund 90")
    with gate.holding(fsm.approve, run.background[0].id, by="dana"):
        fsm.cancel(run.id)
        with pytest.raises(SessionBusy):
            fsm.delete_session("s")
    assert heard(fsm) == ["done"]


@pytest.mark.parametrize("ending", ["cancelled", "failed"])
@pytest.mark.slow
def test_an_outcome_that_its_run_never_reads_goes_on_to_a_new_run(connect, ending):
    fsm = connect(Chat(agent_options={"model_retries": 0}).agent)
    run = tell(fsm, "both")
    fsm.approve(run.background[0].id, by="dana")

    ended = fsm.cancel(run.id) if ending == "cancelled" else fsm.steer(run.id, "fail")

    assert (ended.state, ended.follow_ups, heard(fsm), latest(fsm).output) == (
        ending,
        [],
        ["done"],
        "heard done",
    )
    for again in (lambda: fsm.retry(run.id)), (lambda: fsm.rewind(run.id, ended.version - 2)):
        with refused(fsm, InvalidTransition):
            again()


def test_a_full_queue_takes_an_outcome(fsm, monkeypatch):
    monkeypatch.setattr(data, "MAX_QUEUED", 1)
    run = tell(fsm, "both")
    fsm.follow_up(run.id, "hello")
    fsm.approve(run.background[0].id, by="dana")
    fsm.approve(run.pending[0].id, by="dana")
    assert heard(fsm) == ["done"]


def test_no_rewind_loses_or_doubles_an_outcome_or_repeats_the_call_unasked(fsm, chat):
    run = tell(fsm, "both")
    fsm.approve(run.background[0].id, by="dana")
    end = fsm.approve(run.pending[0].id, by="dana")

    for version in *range(1, end.version + 1), 1, end.version:
        now = fsm.rewind(run.id, version)
        assert (
            sum("refunded 90" in each for each in [*now.follow_ups, *(x.content for x in now.messages)]) == 1
        )
    fsm.rewind(run.id, 1)
    again = fsm.drive(run.id)
    assert "still waits" in results(again)[0].content  # Its outcome is queued, and has yet to be read.
    assert chat.paid == [90] and not again.background


def test_a_rewind_opens_no_second_action_and_a_fork_asks_first():
    chat = Chat(approval=Approval(when={"amount": {"gt": 5}}))
    with Orchestrator("sqlite://", agents=[chat.agent]) as fsm:
        run = tell(fsm, "refund 90")
        fsm.rewind(run.id, 1)
        assert fsm.drive(run.id).background == run.background == fsm.pending()
        with refused(fsm, InvalidTransition, "background call"):
            fsm.rewind(run.background[0].run_id, 1)

        small = tell(fsm, "refund 5")
        (asked,) = fsm.drive(fsm.fork(small.id, 1).id).pending
        assert "may have happened" in asked.prompt and chat.paid == [5]


@pytest.mark.slow
def test_whoever_speaks_while_the_call_waits_has_no_vote(connect):
    fsm = connect(Chat(approval=Approval(exclude_requesters=True)).agent)
    (action,) = tell(fsm, "refund 90").background
    later = tell(fsm, "mail", by="tom")
    tell(fsm, "mail", by="uma", if_busy="steer")
    fsm.steer(later.id, "hurry", by="val")

    for name in "sam", "tom", "uma", "val":
        with refused(fsm, NotAllowed):
            fsm.approve(action.id, by=name)
    fsm.approve(action.id, by="dana")
    assert (latest(fsm).started_by, latest(fsm).co_starters) == ("sam", ("tom", "uma"))
    assert [need_to_know(Actor(name), "read", latest(fsm)) for name in ("sam", "dana")] == [True, False]


@pytest.mark.parametrize("scope", [{"agent": "chat"}, {"user": "sam"}, {"session_id": "s"}, {"user": "tom"}])
def test_a_grant_covers_the_call_as_in_the_foreground(scope):
    chat = Chat(approval=Approval(standing=True))
    with Orchestrator("sqlite://", agents=[chat.agent]) as fsm:
        fsm.grant("refund", by="dana", expires=60, uses=1, **scope)
        tell(fsm, "refund 1 2", user="sam")
        assert chat.paid == ([] if scope == {"user": "tom"} else [1])
        assert len(fsm.pending()) == 2 - len(chat.paid)


class Vars(BaseModel):
    limit: int
    manager: str


@pytest.mark.slow
def test_the_rules_and_the_tool_see_the_callers_context(connect):
    def refund(amount: int, ctx: ToolContext):
        ctx.session["refunded"] = amount
        return [ctx.vars.limit, ctx.deps, ctx.user, ctx.tenant, ctx.session_id, ctx.approved_by]

    rule = Approval(when=lambda amount, vars: amount > vars.limit, people=lambda vars: [vars.manager])
    prepared = []
    options = {"vars": Vars, "before_run": lambda before: prepared.append(before.input)}
    whole = connect(Chat(refund, options, approval=rule).agent, deps_for=lambda run: f"for {run.user}")
    fsm = whole.tenant("acme")
    (action,) = tell(fsm, "refund 90", user="sam", vars={"limit": 50, "manager": "max"}).background

    assert whole.pending() == []
    with refused(fsm, NotAllowed):
        fsm.approve(action.id, by="dana")
    assert fsm.approve(action.id, by="max").output == [50, "for sam", "sam", "acme", "s", ["max"]]
    assert fsm.session("s").vars == {"refunded": 90} and prepared == ["refund 90", latest(fsm).input]


def test_secrets_stay_masked_and_calls_that_differ_in_one_are_two():
    def pay(pin: SecretStr):
        return f"used {pin.get_secret_value()}"

    calls = together(call("pay", pin="hunter22"), call("pay", pin="hunter33"))
    model = FunctionModel(lambda request: calls if len(request.messages) == 1 else say("ok"))
    agent = Agent("chat", model=model, tools=[tool(pay, approval=True, background=True)])
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        first, _ = tell(fsm, "pay").background
        fsm.approve(first.id, by="dana")
        assert "used hunter22" in latest(fsm).input
        assert not [run.id for run in fsm.runs() if "hunter" in run.masked().model_dump_json()]


def test_a_doubt_is_listed_and_the_outcome_waits_for_it():
    def refund(amount: int):
        raise InDoubt("no answer")

    with Orchestrator("sqlite://", agents=[Chat(refund).agent]) as fsm:
        run = tell(fsm, "refund 90")
        fsm.approve(run.background[0].id, by="dana")
        (doubt,) = fsm.get(run.id).background
        assert (doubt.kind, heard(fsm)) == ("in_doubt", [])
        fsm.resolve(doubt.id, "happened", by="dana")
        assert heard(fsm) == ["done"]


def test_a_late_result_that_overturns_a_verdict_brings_a_correction(clock):
    gate = Gate()
    chat = Chat(lambda amount: gate.wait())
    with Orchestrator("sqlite://", agents=[chat.agent], clock=clock, lease=3600) as fsm:
        (action,) = tell(fsm, "refund 90").background
        with gate.holding(fsm.approve, action.id, by="dana"):
            clock.advance(7200)
            fsm.resolve(fsm.drive(action.run_id).pending[0].id, "not_happened", by="dana")
        fsm.resolve(fsm.pending()[0].id, "happened", by="dana")
        assert heard(fsm) == ["failed", "done"] and "corrects" in latest(fsm).input


def test_a_hold_keeps_the_runs_own_calls_from_starting(connect):
    chat = Chat(approval=False)
    fsm = connect(chat.agent)
    run = tell(fsm, "both", drive=False)
    stop = fsm.subscribe(lambda each: each.trigger == "pause" and (stop(), fsm.hold(run.id)))
    assert fsm.drive(run.id).held and not chat.paid
    fsm.work(until_idle=True)
    assert not chat.paid
    fsm.unhold(run.id)
    assert chat.paid == [90]


def test_a_hold_of_a_later_run_leaves_the_call_alone(fsm, chat):
    (action,) = tell(fsm, "refund 90").background
    fsm.hold(tell(fsm, "mail").id)
    fsm.approve(action.id, by="dana")
    assert chat.paid == [90]


def test_a_held_call_waits_and_a_held_run_keeps_its_outcome(fsm, chat):
    run = tell(fsm, "both")
    (action,) = run.background
    for held in run.id, action.run_id:
        fsm.hold(held)
    fsm.approve(action.id, by="dana")
    assert not chat.paid
    fsm.unhold(action.run_id)
    fsm.approve(run.pending[0].id, by="dana")
    assert (chat.paid, heard(fsm)) == ([90], [])
    assert fsm.unhold(run.id).output == "heard done"


@pytest.mark.slow
def test_files_go_to_the_call_and_come_back_with_its_outcome(connect, clock):
    photo, receipt = File(b"a photo", "image/png", "dent.png"), File(b"%PDF", "application/pdf")

    def claim(evidence: File):
        return [f"saw {evidence.data.decode()}", receipt]

    def reply(request):
        return (
            call("claim", evidence=photo.ref.handle) if request.messages[-1].content == "claim" else say("ok")
        )

    tools = [tool(claim, approval=True, background=True)]
    fsm = connect(Agent("chat", model=FunctionModel(reply), tools=tools), clock=clock, retention=10)
    tell(fsm, ["look", photo])
    (action,) = tell(fsm, "claim").background
    fsm.approve(action.id, by="dana")
    outcome = latest(fsm).messages[0]
    clock.advance(11)

    assert (action.files, outcome.files, fsm.gc().runs) == ([photo.ref], [receipt.ref], 4)
    assert "saw a photo" in outcome.content and fsm.file(receipt.digest).data == b"%PDF"


@pytest.mark.slow
def test_receivers_hear_of_a_call_that_a_process_without_them_hands_off(connect, chat):
    told = []
    front = connect(notify=[told.append])
    run = connect(chat.agent).drive(tell(front, "refund 90").id)
    front.work(until_idle=True)
    assert told == run.background


def test_the_audit_has_the_decision_with_the_tools_own_result(fsm):
    fsm.approve(tell(fsm, "refund 90").background[0].id, by="dana")
    (record,) = audit.records(fsm)
    assert (record.by, record.agent, record.started_by, record.result) == (
        "dana",
        "chat",
        "sam",
        "refunded 90",
    )


@pytest.mark.slow
def test_concurrent_sessions_on_one_event_loop_each_hear_their_outcome_once(url, chat):
    async def talk(fsm, session_id):
        start = partial(fsm.start, "chat", session_id=session_id, if_busy="follow_up")
        approvals = [fsm.approve(each.id, by="dana") for each in (await start("refund 1 2")).background]
        await asyncio.gather(*approvals, start("hello"))

    async def main():
        async with AsyncOrchestrator(url, agents=[chat.agent]) as fsm:
            await asyncio.gather(*(talk(fsm, name) for name in "abcdef"))
            await fsm.work(until_idle=True)
            return [await fsm.session(name) for name in "abcdef"]

    for session in asyncio.run(main()):
        assert [each.outcome.status for each in session.messages if each.outcome] == ["done"] * 2


@pytest.mark.slow
def test_over_http_the_customer_reads_the_outcome_and_the_approver_only_the_call(fsm):
    from tests.support.web import client, ok, signed

    http, sam = client(fsm, need_to_know), signed("sam")
    run = ok(http.get(f"/api/runs/{tell(fsm, 'refund 90').id}", headers=sam))
    (action,) = run["background"]
    ok(http.post(f"/api/actions/{action['id']}/approve", json={}))
    fsm.work(until_idle=True)

    assert (
        ok(http.get(f"/api/runs/{latest(fsm).id}", headers=sam))["messages"][0]["outcome"]["status"] == "done"
    )
    seen = [http.get(f"/api/runs/{each.id}").status_code for each in fsm.runs()]
    assert seen == [404, 200, 404]
    assert {http.get(f"/runs/{each.id}", headers=sam).status_code for each in fsm.runs()} == {200}


def test_the_model_reads_an_outcome_as_a_result_which_no_users_text_becomes(fsm, chat):
    fsm.approve(tell(fsm, "refund 90").background[0].id, by="dana")
    real = latest(fsm).messages[0]
    tell(fsm, real.content)
    tell(fsm, real.model_dump(mode="json"))

    shown = [each for each in chat.model.requests[-1].messages if "refunded 90" in each.content]
    assert [(each.role, bool(each.outcome)) for each in shown] == [("tool", True), *[("user", False)] * 2]
    assert [each.split(":")[0] for each in pieces([real, Message(role="user", content="x")])] == [
        "tool",
        "user",
    ]


@pytest.mark.parametrize("delete", ["delete_session", "delete_user"])
@pytest.mark.slow
def test_deleting_the_session_or_its_user_withdraws_the_call(connect, chat, delete):
    fsm = connect(chat.agent)
    run = tell(fsm, "both", user="s")
    with refused(fsm, Exception, "live run"):
        getattr(fsm, delete)("s")
    fsm.approve(run.pending[0].id, by="dana")

    assert getattr(fsm, delete)("s").runs == 2
    assert (fsm.runs(), fsm.actions(), chat.paid) == ([], [], [])


@pytest.mark.slow
def test_the_call_outlives_the_clean_up_of_its_run_and_keeps_its_session(connect, chat, clock):
    fsm = connect(chat.agent, clock=clock, retention=10, session_ttl=100)
    run = tell(fsm, "refund 90")
    clock.advance(1000)
    assert (fsm.gc().runs, fsm.gc().sessions) == (1, 0)
    with pytest.raises(UnknownRun):
        fsm.get(run.id)

    assert "still waits" in results(tell(fsm, "refund 90"))[0].content
    fsm.approve(run.background[0].id, by="dana")
    before = fsm.session("s").messages
    clock.advance(11)
    assert fsm.gc().runs == 3 and fsm.session("s").messages == before and heard(fsm) == ["done"]


def test_with_no_conversation_to_go_on_the_call_waits_in_the_foreground(chat):
    boss = Agent(
        "boss", model=FunctionModel(lambda _: call("chat", input="refund 2")), tools=[chat.agent.as_tool()]
    )
    with Orchestrator("sqlite://", agents=[boss], tools=[chat.refund]) as fsm:
        for run in fsm.start("chat", "refund 1"), fsm.start("boss", "go", session_id="s"):
            assert (run.state, run.pending[0].tool, run.background) == ("awaiting_input", "refund", [])
        fsm.approve(fsm.submit("refund", {"amount": 3}, key="k").pending[0].id, by="dana")
        assert fsm.outcome("k").result == "refunded 3"


@pytest.mark.slow
def test_a_deploy_moves_no_call_that_waits_already(connect):
    plain, detached = Chat(background=False), Chat()
    run = tell(connect(plain.agent), "refund 1")
    assert results(connect(detached.agent).approve(run.pending[0].id, by="dana"))[0].content == "refunded 1"

    run = tell(connect(detached.agent), "refund 2")
    (fsm := connect(plain.agent)).approve(run.background[0].id, by="dana")
    assert (detached.paid, plain.paid, heard(fsm)) == ([1], [2], ["done"])


def test_what_cannot_wait_in_the_background_is_refused_where_it_is_defined(chat):
    def workflow(**options):
        return Workflow("w", initial="a", final=["b"], edges=[Edge("go", "a", "b", **options)])

    with pytest.raises(InvalidInput, match="cannot have an undo"):
        Chat(undo=lambda result: None)
    with pytest.raises(InvalidInput, match="cannot be a background tool"):
        tool(lambda: None, name="pay", undo=tool(lambda result: None, name="back", background=True))
    with pytest.raises(InvalidInput, match="has a workflow"):
        Agent("a", workflow=workflow(tool=chat.refund))
    with pytest.raises(InvalidInput, match="has a workflow"):
        Agent("a", model=chat.model, tools=[chat.refund], workflow=workflow())
