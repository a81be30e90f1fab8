"""A function, an agent or a person passes an answer or sends it back. None becomes the output unpassed."""

import signal
from datetime import timedelta
from decimal import Decimal

import pytest
from pydantic import BaseModel, SecretStr

from fsm_agent import ActionClosed, Agent, Approval, InvalidInput, Orchestrator, Snapshot, ToolContext, tool
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say
from tests.support.agents import Gate, said
from tests.support.agents import shop as shop
from tests.support.children import in_child


def writer(review, *answers, **options):
    """After its answers it says "draft 1", "draft 2" and so on, by its turn."""

    def reply(request):
        return say(answers[request.turn] if request.turn < len(answers) else f"draft {request.turn + 1}")

    return Agent("writer", model=FunctionModel(reply), review=review, **options)


def critic(*verdicts, **options):
    verdicts = iter(verdicts)
    return Agent("critic", model=FunctionModel(lambda request: say(next(verdicts))), **options)


@pytest.fixture
def start(clock):
    opened = []

    def start(*arguments, **options):
        opened.append(fsm := Orchestrator("sqlite://", agents=[writer(*arguments, **options)], clock=clock))
        return fsm, fsm.start("writer", "Write", run_id="r")

    yield start
    for fsm in opened:
        fsm.close()


def second_draft(output):
    return None if output == "draft 2" else "Too short."


async def second_draft_awaited(output):
    return second_draft(output)


class Quote(BaseModel):
    price: Decimal


@pytest.mark.parametrize("review", [second_draft, second_draft_awaited])
def test_a_function_sends_an_answer_back_and_each_verdict_is_recorded(start, review):
    fsm, run = start(review)

    assert run.output == "draft 2"
    assert said(run) == ["Write", "A review sent that answer back: Too short.\nAnswer again."]
    history = " ".join(line.detail for line in fsm.history("r"))
    assert history.count("sent its answer back: Too short.") == history.count("passed the review") == 1


@pytest.mark.parametrize(
    ("verdict", "passes"),
    [(None, True), (True, True), ("", True), (False, False), (0, False), ("no", False), (["typo"], False)],
    ids=repr,
)
def test_what_a_function_returns_decides(start, verdict, passes):
    _, run = start(lambda output: verdict, max_reviews=0)
    assert (run.state, run.output) == (("done", "draft 1") if passes else ("failed", None))


def test_a_function_gets_the_typed_output_and_the_context(start):
    seen = []

    def review(quote, ctx: ToolContext):
        seen.append((quote, ctx.input))
        return quote.price < 10

    _, run = start(review, "not JSON", '{"price": "12"}', '{"price": "9.50"}', output=Quote)

    assert seen == [(Quote(price=12), "Write"), (Quote(price="9.50"), "Write")]
    assert run.output == {"price": "9.50"}


def test_a_function_that_raises_fails_the_run_and_retry_reviews_the_same_answer(start):
    verdicts = iter([lambda: 1 / 0, lambda: True])
    fsm, run = start(lambda output: next(verdicts)())
    assert run.output is None and "the review failed: ZeroDivisionError" in run.error
    assert fsm.retry("r").output == "draft 1"


def test_past_the_bound_the_run_fails_and_retry_gives_a_fresh_bound(start):
    fsm, run = start(lambda output: output == "draft 6", max_reviews=2)
    assert (run.output, len(said(run))) == (None, 4) and "max_reviews=2" in run.error
    assert fsm.retry("r").output == "draft 6"


def test_a_tool_named_review_is_not_the_review(connect):
    def review() -> None: ...

    model = ScriptedModel([call("review"), say("draft")])
    run = connect(Agent("writer", model=model, tools=[tool(review)], review=True)).start("writer", "Write")
    assert (run.output, run.pending[0].args) == (None, {"output": "draft"})


@pytest.mark.parametrize(
    "review",
    ["strict", 3, ["x"], lambda: None, lambda a, b, c: None, lambda output, *, ctx: None],
    ids=["text", "number", "list", "no parameter", "three parameters", "keyword only"],
)
def test_a_review_that_cannot_work_is_refused(review):
    with pytest.raises(InvalidInput):
        writer(review)


def test_an_agent_reviews_in_a_child_run_and_sees_all_that_the_user_asked(connect):
    reviewer = critic("Name the price.", "APPROVED")
    fsm = connect(writer(reviewer))
    run = fsm.steer(fsm.start("writer", "Write an offer", drive=False).id, "In French")

    assert run.output == "draft 2" and "Name the price." in said(run)[-1]
    assert [child.state for child in fsm.runs(parent_id=run.id)] == ["done", "done"]
    asked = reviewer.model.requests[-1].messages[0].content
    assert asked.endswith("The task:\nWrite an offer\n\nIn French\n\nThe answer:\ndraft 2")


@pytest.mark.parametrize(
    "verdict",
    [
        "APPROVED",
        "**Approved**.",
        "APPROVED\nWell put.",
        "Approved! No changes.",
        "*APPROVED.*",
        '{"approved": true}',
    ],
)
def test_an_agent_passes_an_answer(start, verdict):
    assert start(critic(verdict))[1].output == "draft 1"


@pytest.mark.parametrize(
    "verdict",
    [
        "",
        "true",
        "NOT APPROVED",
        "APPROVED: no",
        "Approved... once the date is right.",
        "Approved. . . hardly.",
        "Approved… not.",
        "Approved. Not.",
        "APPROVED\nBut the sum is wrong.",
        "approved.example is the wrong address.",
        "Approved? Hardly.",
        "Approved if you fix the sum.",
        '{"approved":false,"parts":[{"approved":true}]}',
    ],
)
def test_anything_else_from_an_agent_sends_the_answer_back(start, verdict):
    assert start(critic(verdict, "APPROVED"))[1].output == "draft 2"


def test_a_reviewing_agent_that_fails_passes_nothing(start):
    _, run = start(Agent("critic", model=ScriptedModel([])))
    assert (run.state, run.output) == ("failed", None) and "the review failed" in run.error


def test_a_person_rejects_and_then_approves_across_restarts(connect):
    run = connect(writer(True)).start("writer", "Write")
    (action,) = run.pending
    assert (run.output, action.tool, action.args) == (None, "review", {"output": "draft 1"})

    run = connect(writer(True)).reject(action.id, by="dana", reason="Too curt.")
    assert run.output is None and "Too curt." in said(run)[-1]

    connect().approve(run.pending[0].id, by="dana")
    assert connect(writer(True)).drive(run.id).output == "draft 2"


def test_a_persons_edit_is_the_output_and_must_fit_its_type(start):
    fsm, run = start(True, '{"price": "12"}', output=Quote)
    with pytest.raises(InvalidInput):
        fsm.approve(run.pending[0].id, by="dana", args={"output": {"price": "cheap"}})

    run = fsm.approve(run.pending[0].id, by="dana", args={"output": {"price": "10"}})

    assert run.output == fsm.get("r").output == {"price": "10"}


def test_a_secret_in_an_edit_is_not_replaced_by_its_mask(start):
    class Login(BaseModel):
        password: SecretStr

    fsm, run = start(True, '{"password": "old"}', output=Login)
    run = fsm.approve(run.pending[0].id, by="dana", args={"output": {"password": "new"}})
    assert run.output == {"password": "new"}


def test_an_edit_to_none_is_an_edit(start):
    fsm, run = start(True, '{"price": "12"}', output=Quote | None)
    run = fsm.approve(run.pending[0].id, by="dana", args={"output": None})
    assert (run.state, run.output) == ("done", None)


def test_an_edit_does_not_get_past_a_function_that_a_deploy_brought_in(connect):
    run = connect(writer(True)).start("writer", "Write")
    run = connect(writer(second_draft)).approve(run.pending[0].id, by="dana", args={"output": "mine"})
    assert run.output == "draft 2"


def test_an_answer_that_nobody_approves_in_time_goes_back(start, clock):
    fsm, _ = start(Approval(expires=timedelta(hours=1)))
    clock.advance(timedelta(hours=2))
    fsm.work(until_idle=True)

    run = fsm.get("r")
    assert "not approved in time" in said(run)[-1]
    assert (run.output, run.pending[0].args) == (None, {"output": "draft 2"})


def test_a_quorum_signs_the_same_text(start):
    fsm, run = start(Approval(quorum=2))
    run = fsm.approve(run.pending[0].id, by="dana")
    run = fsm.approve(run.pending[0].id, by="erin", args={"output": "better"})
    assert run.output is None
    assert fsm.approve(run.pending[0].id, by="dana").output == "better"


def test_a_person_is_asked_only_when_the_rule_applies(start):
    rule = Approval(when=lambda output: "refund" in output)
    assert start(rule, "Hello")[1].output == "Hello"
    assert start(rule, "A refund")[1].state == "awaiting_input"


def test_steering_withdraws_a_pending_review_and_the_next_answer_is_reviewed(start):
    fsm, paused = start(True)
    run = fsm.steer("r", "Shorter")
    with pytest.raises(ActionClosed):
        fsm.approve(paused.pending[0].id, by="dana")
    assert (run.output, run.pending[0].args) == (None, {"output": "draft 2"})


def test_a_follow_ups_answer_has_a_review_of_its_own_and_no_earlier_edit(start):
    fsm, run = start(True)
    fsm.follow_up("r", "And in French")
    run = fsm.approve(run.pending[0].id, by="dana", args={"output": "edited"})
    assert (run.output, run.pending[0].args) == (None, {"output": "draft 2"})
    assert fsm.approve(run.pending[0].id, by="dana").output == "draft 2"


def test_cancel_withdraws_a_pending_review(start):
    fsm, paused = start(True)
    run = fsm.cancel("r")
    assert (run.state, run.output, fsm.action(paused.pending[0].id).status) == (
        "cancelled",
        None,
        "withdrawn",
    )


@pytest.mark.parametrize("by_agent", [False, True], ids=["function", "agent"])
@pytest.mark.parametrize("command", ["steer", "follow_up", "cancel"])
def test_a_command_during_a_review_overtakes_its_pass(sqlite_url, by_agent, command):
    gate, seen = Gate(), []

    def review(output):
        seen.append(output)
        gate.wait()

    agent = Agent("critic", model=FunctionModel(lambda request: review(request) or say("APPROVED")))
    with Orchestrator(sqlite_url, agents=[writer(agent if by_agent else review)]) as fsm:
        with gate.holding(fsm.start, "writer", "Write", run_id="r"):
            getattr(fsm, command)("r", *([] if command == "cancel" else ["More"]), drive=False)
        run = fsm.get("r")

    expected = ("cancelled", None, 1) if command == "cancel" else ("done", "draft 2", 2)
    assert (run.state, run.output, len(seen)) == expected


@pytest.mark.slow
@pytest.mark.parametrize("way", ["rewind", "fork", "import"])
def test_no_version_before_the_end_carries_a_persons_pass(start, way):
    for version in range(1, 50):
        fsm, run = start(True)
        done = fsm.approve(run.pending[0].id, by="dana")
        if version == done.version:
            break
        if way == "import":
            text = fsm.snapshot("r", version).dumps().replace('"r"', '"copy"')
            run = fsm.restore(Snapshot.loads(text))
        else:
            run = getattr(fsm, way)("r", version)
        run = fsm.drive(run.id)
        assert (run.output, [action.args for action in run.pending]) == (None, [{"output": "draft 1"}])
        assert fsm.approve(run.pending[0].id, by="erin").output == "draft 1"
    assert version > 3


def with_answer(snapshot, text):
    messages = [*snapshot.messages[:-1], snapshot.messages[-1].model_copy(update={"content": text})]
    return snapshot.model_copy(update={"messages": messages})


def test_an_answer_changed_by_a_restore_is_reviewed_anew(start):
    fsm, paused = start(True)
    fsm.restore(with_answer(fsm.snapshot("r"), "changed"))
    assert fsm.drive("r").pending[0].args == {"output": "changed"}
    assert fsm.action(paused.pending[0].id).status == "withdrawn"


def test_an_answer_changed_by_before_run_is_reviewed_anew(start):
    def hook(before):
        return None if before.kind == "start" else with_answer(before.snapshot, "changed")

    fsm, run = start(True, before_run=hook)
    run = fsm.approve(run.pending[0].id, by="dana")
    assert (run.output, run.pending[0].args) == (None, {"output": "changed"})
    assert fsm.approve(run.pending[0].id, by="dana").output == "changed"


def write_and_review(world, days_later):
    def review(output):
        world.ledger.add("r", "reviewed", output)
        return second_draft(output) if days_later else signal.raise_signal(signal.SIGKILL)

    with world.open([writer(review)], days_later=days_later) as fsm:
        return fsm.start("writer", "Write", run_id="r").output


@pytest.mark.slow
def test_a_review_that_a_kill_cut_short_is_made_again(world):
    assert in_child(write_and_review, world, 0) is None
    assert in_child(write_and_review, world, 1) == "draft 2"
    assert world.ledger.values("r", "reviewed") == ["draft 1", "draft 1", "draft 2"]


def test_an_agents_verdict_does_not_stand_in_for_a_review_that_a_deploy_has_brought(shop, connect):
    critic = shop.agent(call("refund", order="A", amount=1), say("APPROVED"), name="critic")
    run = connect(shop.agent(say("BAD"), review=critic)).start("shop", "go")
    deployed = connect(shop.agent(say("BAD"), review=Approval(roles=["boss"])), critic)
    run = deployed.approve(run.pending[0].id, by="dana")
    assert (run.state, run.pending[0].args) == ("awaiting_input", {"output": "BAD"})
