"""What every framework's adapter promises. Each test runs against the three real packages."""

import asyncio
import importlib
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from functools import partial

import pytest
from pydantic import BaseModel, Field, SecretStr, field_validator

from benchmarks.frameworks import cell
from benchmarks.processes import apart
from fsm_agent import (
    Actor,
    Approval,
    AsyncOrchestrator,
    Happened,
    InvalidInput,
    MissingExtra,
    Orchestrator,
    audit,
)
from tests.support import framework_faults
from tests.support.servers import wait_until

frameworks = pytest.importorskip(
    "tests.support.frameworks", reason="needs the extras of the three frameworks"
)
PAUSED, call = frameworks.PAUSED, frameworks.call

DANA, ERIN = Actor("dana", ["finance"]), Actor("erin", ["finance"])
LARGE = call("refund", order="1042", amount=900)
MODES = pytest.mark.parametrize("mode", ["sync", "async", "streamed"])


@pytest.fixture(params=frameworks.FRAMEWORKS)
def framework(request):
    return request.param


@pytest.fixture
def fsm(clock):
    with Orchestrator("sqlite://", clock=clock, retention=86400) as fsm:
        yield fsm


@pytest.fixture
def make(framework, tmp_path, fsm, paid):
    """Makes an agent whose model asks for these turns of calls. Other keywords are those of `Approvals`."""

    def refund(order: str, amount: int = Field(gt=0)) -> str:
        """Pay an order back."""
        paid.append(amount)
        return f"Refunded {amount}."

    def make(*script, tools=(refund,), fsm=fsm, mode="sync", conversation="chat-1", **settings):
        kind = frameworks.FRAMEWORKS[framework]
        return kind(tmp_path, fsm, list(tools), list(script or [[LARGE]]), settings, mode, conversation)

    return make


def approve(fsm, by=DANA, **more):
    (action,) = fsm.pending()
    fsm.approve(action.id, by=by, **more)


@MODES
def test_an_approved_call_runs_once_however_often_its_state_is_resumed(make, fsm, paid, framework, mode):
    agent = make(mode=mode)
    assert agent.start() == PAUSED and not paid
    (action,) = fsm.pending()
    assert (action.tool, action.args) == ("refund", {"order": "1042", "amount": 900})
    assert action.labels == {"framework": framework, "conversation": "chat-1"}
    approve(fsm)
    assert not paid
    assert [agent.resume(), agent.resume()] == ["Refunded 900."] * 2 and paid == [900]
    assert [(each.by, each.result) for each in audit.records(fsm)] == [("dana", "Refunded 900.")]


@pytest.mark.slow
@MODES
def test_a_resume_with_no_decision_or_a_forged_one_pauses_again(make, fsm, paid, mode):
    agent = make(mode=mode, approval=Approval(when=lambda amount: amount > 500))
    agent.start()
    (action,) = fsm.pending()
    for told in None, "approve", "edit", "reject":
        assert agent.resume(told, save=True) == PAUSED
    assert fsm.pending() == [action] and not paid
    approve(fsm)
    assert agent.resume() == "Refunded 900." and paid == [900]


@pytest.mark.slow
@MODES
def test_a_grant_covers_calls_until_it_is_spent(make, fsm, paid, mode):
    fsm.grant("refund", by=DANA, total={"amount": 1000}, expires=60)
    both = [LARGE, call("refund", id="call_1", order="7", amount=900)]
    agent = make(both, mode=mode, approval=Approval(roles="finance", standing=True))
    assert agent.start() == PAUSED and sum(paid) <= 900
    approve(fsm, ERIN)
    assert PAUSED not in (agent.resume(), agent.resume())
    assert (paid, fsm.grants()[0].used) == ([900, 900], 1)


@pytest.mark.parametrize("told", [None, "reject", "edit"])
def test_an_approval_counts_whatever_the_framework_is_told(make, fsm, paid, told):
    (agent := make()).start()
    approve(fsm)
    assert agent.resume(told) == "Refunded 900." and paid == [900]


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_an_async_orchestrator_serves_a_sync_agent_and_an_async_one(make, sqlite_url, paid, mode):
    fsm = AsyncOrchestrator(sqlite_url)
    (agent := make(fsm=fsm, mode=mode)).start()
    with Orchestrator(sqlite_url) as approver:
        approve(approver)
    assert agent.resume() == "Refunded 900." and paid == [900]
    asyncio.run(fsm.close())


def test_a_call_is_approved_on_either_database(make, connect, paid):
    make(fsm=connect()).start()
    approve(connect())
    assert [make(fsm=connect()).resume() for _ in range(2)] == ["Refunded 900."] * 2 and paid == [900]


def test_an_edit_runs_and_reaches_the_model_in_words(make, fsm, paid):
    (agent := make()).start()
    approve(fsm, args={"amount": 600})
    said = agent.resume()
    assert said.startswith("Refunded 600.") and "(dana) changed amount from 900 to 600" in said
    assert agent.resume() == said and paid == [600]


def test_an_edit_that_the_tools_own_validator_refuses_runs_nothing(make, fsm, paid):
    class Payee(BaseModel):
        iban: str

        @field_validator("iban")
        @classmethod
        def german(cls, value):
            assert value.startswith("DE"), "only German accounts"
            return value

    def wire(payee: Payee, amount: int) -> None:
        """Send money."""
        paid.append(amount)

    (agent := make([call("wire", payee={"iban": "DE1"}, amount=5)], tools=[wire])).start()
    approve(fsm, args={"payee": {"iban": "FR1"}})
    assert "only German accounts" in agent.resume() and not paid and not fsm.pending()


def test_a_rejection_reaches_the_model_in_words(make, fsm, paid):
    (agent := make()).start()
    fsm.reject(fsm.pending()[0].id, by=DANA, reason="Too much.")
    assert agent.resume() == "The call was not run. dana rejected it: Too much." and not paid


def test_an_expired_call_does_not_run(make, fsm, paid, clock):
    (agent := make(approval=Approval(expires=60))).start()
    clock.advance(61)
    assert agent.resume() == "The call was not run. It was not approved before its deadline." and not paid


def test_a_cancelled_call_does_not_run_even_if_it_was_approved(make, fsm, paid):
    (agent := make()).start()
    approve(fsm)
    fsm.cancel(fsm.runs()[0].id)
    assert agent.resume() == "The call was not run. It was cancelled." and not paid


def test_a_quorum_needs_each_vote(make, fsm, paid):
    (agent := make(approval=Approval(roles=["finance"], quorum=2))).start()
    approve(fsm)
    assert agent.resume(save=True) == PAUSED and not paid
    approve(fsm, by=ERIN)
    assert agent.resume() == "Refunded 900." and paid == [900]


@pytest.mark.slow
@MODES
def test_the_calls_of_one_reply_are_asked_for_at_once_and_decided_one_by_one(make, fsm, paid, mode):
    reply = [call("refund", f"call_{amount}", order="7", amount=amount) for amount in (5, 600, 700)]
    agent = make(reply, mode=mode, approval=Approval(when=lambda amount: amount > 500))
    assert agent.start() == PAUSED and paid == [5]
    actions = {each.args["amount"]: each.id for each in fsm.pending()}
    fsm.approve(actions[700], by=DANA)
    assert agent.resume(save=True) == PAUSED and paid == [5, 700]
    fsm.reject(actions[600], by=DANA)
    assert sorted(agent.resume().split(" | ")) == [
        "Refunded 5.",
        "Refunded 700.",
        "The call was not run. dana rejected it.",
    ]
    assert paid == [5, 700]


def test_conversations_that_are_alike_in_all_but_time_share_no_call(make, fsm, paid):
    for conversation in "a", "b", "b":
        assert make(conversation=conversation, approval=False).start() == "Refunded 900."
    assert paid == [900] * 3 and len(fsm.runs(labels={"conversation": "b"})) == 2


def test_a_call_id_that_comes_again_in_a_later_turn_gets_no_earlier_approval(make, fsm, paid, framework):
    (agent := make([LARGE], [LARGE])).start()
    approve(fsm)
    if framework == "openai-agents":  # The SDK itself takes it for the first call, and drops it.
        agent.script[1] = [call("refund", order="1042", amount=901)]
        with pytest.raises(frameworks.agents.ModelBehaviorError, match="Use a unique call ID"):
            agent.resume()
        assert paid == [900]
        return
    assert agent.resume(save=True) == PAUSED and paid == [900]
    approve(fsm)
    assert agent.resume() == "Refunded 900. | Refunded 900." and paid == [900, 900]


def test_two_resumes_that_go_on_to_new_calls_do_not_share_them(make, fsm, paid):
    (agent := make([LARGE], [call("refund", "call_1", order="7", amount=800)])).start()
    approve(fsm)
    assert [agent.resume(), agent.resume()] == [PAUSED] * 2
    assert [each.args["amount"] for each in fsm.pending()] == [800, 800] and paid == [900]


def test_a_tool_that_gains_an_argument_during_the_pause_is_asked_for_again(make, fsm, paid):
    def refund(order: str, amount: int, currency: str = "EUR") -> str:
        """Pay an order back."""
        paid.append(currency)
        return "Refunded."

    make().start()
    approve(fsm)
    newer = make(tools=[refund])
    assert newer.resume(save=True) == PAUSED and not paid
    assert fsm.pending()[0].args == {"order": "1042", "amount": 900, "currency": "EUR"}
    approve(fsm)
    assert newer.resume() == "Refunded." and paid == ["EUR"]


def test_a_tool_that_gains_a_required_argument_does_not_run(make, fsm, paid):
    def refund(order: str, amount: int, currency: str) -> None:
        """Pay an order back."""
        paid.append(currency)

    make().start()
    approve(fsm)
    assert "currency" in make(tools=[refund]).resume() and not paid


def test_arguments_that_do_not_fit_go_back_to_the_model_and_ask_nobody(make, fsm):
    assert "amount" in make([call("refund", order="7", amount=-1)]).start() and fsm.runs() == []


def test_a_policy_gets_the_values_that_the_tool_gets(make, fsm, paid):
    def pay(amount: Decimal, fee: Decimal = Decimal(1)) -> str:
        """Pay."""
        paid.append(amount)
        return "Paid."

    large = Approval(when=lambda amount, fee: amount + fee > 500, prompt="Pay {amount:.2f}?")
    turns = [[call("pay", f"call_{amount}", amount=amount)] for amount in ("90.5", "900")]
    assert make(*turns, tools=[pay], approval=large).start() == PAUSED
    assert paid == [Decimal("90.5")] and fsm.pending()[0].prompt == "Pay 900.00?"


def test_options_are_by_tool_and_a_misspelt_one_is_refused(make, fsm, paid):
    with pytest.raises(InvalidInput, match="options names refnud"):
        make(approval=False, options={"refnud": {"approval": True}}).start()
    assert not paid
    assert make(options={"refund": {"approval": False}}).start() == "Refunded 900." and not fsm.pending()


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"fsm": "sqlite://"}, "takes an orchestrator first"),
        ({"approval": "yes"}, "must be True or False"),
        ({"options": {"approval": False}}, "options must be by tool"),
        ({"options": {"refund": {"aproval": False}}}, "has no option aproval"),
        ({"options": {"refund": {"transactional": True}}}, "cannot be transactional"),
        ({"wait": -1}, "wait must be a positive"),
        ({"context": {"by": "sam"}}, "context must be a plain function"),
    ],
)
def test_bad_settings_are_refused_at_once(make, settings, said):
    with pytest.raises(InvalidInput, match=said):
        make(**settings).approvals()


def test_context_names_the_requester_the_tenant_and_more_labels(make, fsm, paid):
    who = {"by": "sam", "user": "ada", "tenant": "acme", "labels": {"ticket": "7"}}
    (agent := make(context=lambda context: who)).start()
    acme = fsm.tenant("acme")
    (action,) = acme.pending(labels={"ticket": "7", "conversation": "chat-1"})
    assert (action.started_by, acme.get(action.run_id).user, fsm.pending()) == ("sam", "ada", [])
    approve(acme)
    assert make().resume() == PAUSED and not paid  # The approval does not count in another tenant.
    assert agent.resume() == "Refunded 900." and paid == [900]
    with pytest.raises(Exception, match="context must return a dict of by, user, tenant and labels"):
        make(context=lambda context: {"tennant": "acme"}).start()


def test_with_wait_an_approval_that_comes_in_time_needs_no_pause(make, fsm, paid):
    with ThreadPoolExecutor() as pool:
        started = pool.submit(make(wait=60).start)
        wait_until(fsm.pending)
        approve(fsm)
        assert started.result() == "Refunded 900." and paid == [900]


def test_a_notify_function_resumes_the_conversation_that_the_labels_name(make, paid):
    said, ended = [], threading.Event()

    def resume(action):
        if action.status != "pending":
            said.append(make(fsm=fsm, conversation=action.labels["conversation"]).resume())
            ended.set()

    with Orchestrator("sqlite://", notify=[resume]) as fsm:
        make(fsm=fsm, conversation="ticket-7").start()
        approve(fsm)
        assert ended.wait(60) and said == ["Refunded 900."] and paid == [900]


def test_no_worker_runs_another_tool_of_the_same_name_in_its_place(make, paid):
    def refund(order: str, amount: int) -> None:
        paid.append("the wrong tool")

    with Orchestrator("sqlite://", tools=[refund]) as fsm:
        (agent := make(fsm=fsm)).start()
        approve(fsm)
        fsm.work(until_idle=True)
        assert agent.resume() == "Refunded 900." and paid == [900]


@pytest.fixture
def flaky(paid):
    def refund(order: str, amount: int) -> str:
        """Pay an order back, and the first time lose the answer."""
        paid.append(amount)
        if len(paid) == 1:
            raise ConnectionError("the bank hung up")
        return "Refunded."

    return refund


@pytest.mark.parametrize(
    ("mode", "verdict", "said", "payments"),
    [
        ("sync", "happened", "By hand.", 1),
        ("async", "not_happened", "did not happen", 1),
        ("streamed", "retry", "Refunded.", 2),
    ],
)
def test_an_unknown_exception_is_a_doubt_for_a_person(make, fsm, paid, flaky, mode, verdict, said, payments):
    agent = make(tools=[flaky], approval=False, mode=mode)
    assert [agent.start(), agent.resume(save=True)] == [PAUSED] * 2 and paid == [900]
    (doubt,) = fsm.pending()
    assert doubt.kind == "in_doubt" and "ConnectionError: the bank hung up" in doubt.doubt.reason
    fsm.resolve(doubt.id, verdict, by=DANA, result=said if verdict == "happened" else None)
    assert said in agent.resume() and len(paid) == payments


def test_a_tool_that_is_safe_to_repeat_or_to_look_up_needs_nobody_after_an_exception(make, paid, flaky):
    run = partial(make, tools=[flaky], approval=False)
    looked_up = {"reconcile": lambda order, amount: Happened(f"Found {order}.")}
    assert run(options={"refund": looked_up}).start() == "Found 1042." and paid == [900]
    paid.clear()
    assert run(options={"refund": {"idempotent": True}}).start() == "Refunded." and paid == [900, 900]


def test_a_read_only_tools_exception_goes_to_its_framework(make, fsm, flaky, framework):
    agent = make(tools=[flaky], options={"refund": {"approval": False, "read_only": True}})
    if framework == "openai-agents":
        assert "An error occurred while running the tool" in agent.start()
    else:
        with pytest.raises(ConnectionError):
            agent.start()
    assert [each.state for each in fsm.runs()] == ["failed"]


def test_an_error_that_is_meant_for_the_model_is_a_plain_failure(make, fsm, paid, framework):
    from langchain_core.tools import StructuredTool, ToolException

    def refund(order: str, amount: int) -> str:
        """Pay an order back."""
        paid.append(amount)
        raise error("There is no such order.")

    error, tool = {
        "pydantic-ai": (frameworks.pydantic_ai.ModelRetry, refund),
        "langchain": (ToolException, StructuredTool.from_function(refund, handle_tool_error=True)),
        "openai-agents": (
            frameworks.agents.ModelBehaviorError,
            frameworks.agents.function_tool(refund, failure_error_function=lambda _, error: str(error)),
        ),
    }[framework]
    (agent := make(tools=[tool])).start()
    approve(fsm)
    assert [agent.resume(), agent.resume()] == ["There is no such order."] * 2
    assert paid == [900] and [each.state for each in fsm.runs()] == ["failed"]


class Receipt(BaseModel):
    amount: Decimal


@pytest.mark.parametrize(
    "result",
    [None, 1.5, {"ids": [1, 2]}, Receipt(amount=5), {"fsm_agent_result": "output", "value": 1}],
    ids=str,
)
def test_the_model_reads_the_same_result_the_first_time_and_on_a_repeat(make, fsm, result):
    def refund(order: str, amount: int):
        """Pay an order back."""
        return result

    (agent := make(tools=[refund])).start()
    approve(fsm)
    first, again = agent.resume(), agent.resume()
    assert first == again and first != PAUSED


def test_secrets_reach_the_tool_and_neither_people_nor_the_model(make, fsm, paid):
    def log_in(password: SecretStr, pin: SecretStr = SecretStr("0000")) -> str:  # noqa: B008
        """Log in."""
        paid.append((password.get_secret_value(), pin.get_secret_value()))
        if len(paid) == 1:
            raise ConnectionError(f"{paid[0][0]} got no answer")
        return f"Logged in with {paid[0][0]}."

    (agent := make([call("log_in", password="hunter2")], tools=[log_in])).start()
    approve(fsm, args={"password": "swordfish"})
    assert agent.resume(save=True) == PAUSED
    fsm.resolve(fsm.pending()[0].id, "retry", by=DANA)
    said = agent.resume(), agent.resume()
    shown = str([said, fsm.actions(), list(audit.records(fsm)), [each.masked() for each in fsm.runs()]])
    assert paid == [("swordfish", "0000")] * 2 and "Logged in" in said[0]
    assert "hunter2" not in shown and "swordfish" not in shown


def test_a_state_that_is_resumed_after_clean_up_repeats_nothing(make, fsm, paid, clock):
    (agent := make()).start()
    approve(fsm)
    agent.resume()
    clock.advance(86401)
    assert fsm.gc().runs == 1
    assert "ran earlier and succeeded" in agent.resume() and paid == [900]


def test_a_framework_that_is_not_installed_names_its_extra(framework, monkeypatch):
    module = f"fsm_agent.integrations.{frameworks.FRAMEWORKS[framework].module}"
    monkeypatch.delitem(sys.modules, module, raising=False)
    for hidden in "pydantic_ai", "langchain.agents.middleware", "agents":
        monkeypatch.setitem(sys.modules, hidden, None)
    with pytest.raises(MissingExtra, match=rf"install fsm-agent\[{framework}\]"):
        importlib.import_module(module)


@pytest.fixture(scope="module")
def fault():
    with apart(framework_faults.cases) as run:
        yield run


@pytest.mark.slow
@pytest.mark.parametrize(
    ("case", "payments", "ending"),
    [
        ("two_processes", 1, "finished"),
        ("killed_before_the_effect", 0, "in doubt"),
        ("killed_after_the_effect", 1, "in doubt"),
        ("killed_after_the_result", 1, "finished"),
    ],
)
def test_real_processes_that_race_or_die_pay_at_most_once(fault, framework, tmp_path, case, payments, ending):
    assert fault(case, framework, tmp_path, True) == (payments, ending)


@pytest.mark.slow
def test_the_benchmark_sees_a_second_payment_where_there_is_one(fault):
    assert [cell(fault, "resumed_twice", "langchain", ours, 1) for ours in (False, True)] == ["2", "1"]
