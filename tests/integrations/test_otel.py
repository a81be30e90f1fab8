"""Spans and metrics, as the real SDK collects them."""

import asyncio
import json
import subprocess
import sys

import pytest
from pydantic import SecretStr

from fsm_agent import Agent, AsyncOrchestrator, InDoubt, InvalidInput, Orchestrator, ToolContext, Usage, tool
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say, together
from tests.support.children import in_child

pytest.importorskip("opentelemetry.sdk", reason="needs the 'test' dependency group")

from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from fsm_agent.integrations.otel import instrument


class Collector:
    def __init__(self):
        self.exporter, self.reader = InMemorySpanExporter(), InMemoryMetricReader()
        self.tracing, self.metering = TracerProvider(), MeterProvider([self.reader], shutdown_on_exit=False)
        self.tracing.add_span_processor(SimpleSpanProcessor(self.exporter))
        self.span = self.tracing.get_tracer("app").start_as_current_span

    def watch(self, fsm, **options):
        self.stop = instrument(fsm, tracer_provider=self.tracing, meter_provider=self.metering, **options)
        return fsm

    def spans(self, name=""):
        found = [json.loads(each.to_json()) for each in self.exporter.get_finished_spans()]
        return [each for each in found if each["name"].startswith(name)]

    def tree(self):
        names = {each["context"]["span_id"]: each["name"] for each in self.spans()}
        return [(each["name"], names.get(each["parent_id"])) for each in self.spans()]

    def points(self, name):
        data = self.reader.get_metrics_data()
        found = (
            [each for scope in data.resource_metrics[0].scope_metrics for each in scope.metrics]
            if data
            else []
        )
        return {
            tuple(point.attributes.values()): point
            for metric in found
            if metric.name == name
            for point in metric.data.data_points
        }

    def nonzero(self, name):
        return {key: round(point.value) for key, point in self.points(name).items() if point.value}


@pytest.fixture
def otel():
    return Collector()


def refund(order: str, pin: SecretStr) -> str:
    return f"sent {order} with {pin.get_secret_value()}"


def support(function=refund, **options):
    first = together(say("private hunter2"), call("refund", order="private", pin="hunter2"))
    model = ScriptedModel(
        [first.model_copy(update={"usage": Usage(input_tokens=7, output_tokens=2, cost=0.5)}), say("Ok")]
    )
    model.system, model.model_name = "acme", "m1"
    tools = [tool(function, name="refund", **{"approval": True} | options)]
    return Agent("support", model=model, instructions="Be private.", tools=tools)


@pytest.mark.parametrize("kind", ["sync", "async", "thread", "transactional"])
@pytest.mark.parametrize("face", [Orchestrator, AsyncOrchestrator])
def test_model_calls_tools_and_the_users_own_spans_nest_under_the_run(otel, sqlite_url, kind, face):
    def pay(order: str, pin: str, ctx: ToolContext) -> None:
        with otel.span("bank"):
            pass

    async def pay_async(order: str, pin: str) -> None:
        pay(order, pin, None)

    options = {"thread": {"timeout": 60}, "transactional": {"transactional": True}}.get(kind, {})
    agent = support(pay_async if kind == "async" else pay, approval=False, **options)

    async def main():
        async with otel.watch(face(sqlite_url, agents=[agent])) as fsm:
            await fsm.start("support", "Go")

    with otel.span("request"):
        if face is AsyncOrchestrator:
            asyncio.run(main())
        else:
            with otel.watch(face(sqlite_url, agents=[agent])) as fsm:
                fsm.start("support", "Go")

    run = "invoke_agent support"
    assert otel.tree() == [
        ("chat m1", run),
        ("bank", "execute_tool refund"),
        ("execute_tool refund", run),
        ("chat m1", run),
        (run, "request"),
        ("request", None),
    ]


def approved(otel, agent, **options):
    with otel.watch(Orchestrator("sqlite://", agents=[agent]), **options) as fsm:
        (action,) = fsm.start("support", "private hunter2", run_id="r", session_id="s").pending
        fsm.approve(action.id, by="dana")
    return action


def test_spans_follow_the_conventions_and_have_no_content(otel):
    action = approved(otel, support())
    common = {"gen_ai.agent.name": "support", "gen_ai.conversation.id": "s", "fsm_agent.run.id": "r"}
    usage = {"gen_ai.usage.input_tokens": 7, "gen_ai.usage.output_tokens": 2}
    chat, paused, paid, _, done = (each["attributes"] for each in otel.spans())
    assert chat == common | usage | {
        "fsm_agent.usage.cost": 0.5,
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "acme",
        "gen_ai.request.model": "m1",
        "gen_ai.response.finish_reasons": ["tool_call"],
    }
    assert paused == common | usage | {
        "gen_ai.operation.name": "invoke_agent",
        "fsm_agent.run.state": "awaiting_input",
        "fsm_agent.action.ids": [action.id],
    }
    assert paid == common | {
        "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": "refund",
        "gen_ai.tool.type": "function",
        "gen_ai.tool.call.id": action.call_id,
        "fsm_agent.tool.attempt": 1,
        "fsm_agent.action.id": action.id,
    }
    assert (done["fsm_agent.run.state"], done["gen_ai.usage.input_tokens"]) == ("done", 0)


def test_content_is_there_if_asked_for_with_secrets_masked(otel):
    approved(otel, support(), content=True)
    chat, _, paid, _, _ = (each["attributes"] for each in otel.spans())
    assert json.loads(chat["gen_ai.input.messages"]) == [
        {"role": "user", "parts": [{"type": "text", "content": "private **********"}]}
    ]
    made = json.loads(chat["gen_ai.output.messages"])[0]["parts"][1]["arguments"]
    assert made == json.loads(paid["gen_ai.tool.call.arguments"]) == {"order": "private", "pin": "**********"}
    assert paid["gen_ai.tool.call.result"] == "sent private with **********"
    assert "hunter2" not in repr(otel.spans())


@pytest.mark.parametrize("content", [False, True])
@pytest.mark.parametrize("error", [LookupError, InDoubt])
def test_a_failed_tool_has_its_errors_type_and_its_text_only_as_content(otel, error, content):
    def fails(order: str, pin: SecretStr) -> None:
        raise error(refund(order, pin))

    approved(otel, support(fails), content=content)
    (span,) = otel.spans("execute_tool")
    assert (span["status"]["status_code"], span["attributes"]["error.type"]) == ("ERROR", error.__name__)
    assert ("sent private" in repr(span)) == content
    assert "hunter2" not in repr(otel.spans())


def test_a_failed_model_call_and_its_run_are_errors(otel):
    agent = Agent("a", model=FunctionModel(lambda request: {}["private"]))
    with otel.watch(Orchestrator("sqlite://", agents=[agent])) as fsm:
        fsm.start("a", "Go")
    assert [each["attributes"]["error.type"] for each in otel.spans()] == ["KeyError", "run_failed"]
    assert "private" not in repr(otel.spans())


def work_elsewhere(url):
    otel = Collector()
    with otel.watch(Orchestrator(url, agents=[support()])) as fsm:
        fsm.work(until_idle=True)
    return otel.spans("invoke_agent")


@pytest.mark.slow
def test_a_workers_span_is_a_child_of_the_command_and_links_to_the_span_before_the_pause(otel, url, connect):
    web = otel.watch(connect())
    with otel.span("start"):
        web.start("support", "Go", drive=False)
    (first,) = in_child(work_elsewhere, url)
    with otel.span("approve"):
        web.approve(web.pending()[0].id, by="dana")
    (second,) = in_child(work_elsewhere, url)

    for span, command in zip((first, second), otel.spans(), strict=True):
        assert span["parent_id"] == command["context"]["span_id"]
        assert span["context"]["trace_id"] == command["context"]["trace_id"]
    assert first["links"] == []
    assert [link["context"] for link in second["links"]] == [first["context"]]


def test_with_no_span_of_the_callers_a_resumed_run_begins_a_trace_with_a_link(otel, connect):
    traced, plain = otel.watch(connect(support())), connect()
    with otel.span("start"):
        (action,) = traced.start("support", "Go").pending
    plain.approve(action.id, by="dana")
    traced.work(until_idle=True)
    first, second = otel.spans("invoke_agent")
    assert (second["parent_id"], second["links"][0]["context"]) == (None, first["context"])


def test_a_child_run_is_under_its_parent(otel):
    child = Agent("child", model=ScriptedModel([say("Ok")]))
    boss = Agent("boss", model=ScriptedModel([call("child", input="Go"), say("Ok")]), tools=[child.as_tool()])
    with otel.watch(Orchestrator("sqlite://", agents=[boss])) as fsm, otel.span("request"):
        fsm.start("boss", "Go")
    assert [each for each in otel.tree() if each[0].startswith("invoke")] == [
        ("invoke_agent boss", "request"),
        ("invoke_agent child", "invoke_agent boss"),
        ("invoke_agent boss", "request"),
    ]


def test_metrics_count_runs_and_time_the_queue_and_decisions(otel, connect, clock):
    fsm = otel.watch(connect(support(), clock=clock))
    (action,) = fsm.start("support", "Go").pending
    clock.advance(100)
    fsm.tenant("acme").start("support", "Go")
    connect(clock=clock).start("support", "Go", run_id="queued")
    clock.advance(20)

    assert otel.nonzero("fsm_agent.runs") == {("support", "awaiting_input"): 2, ("support", "idle"): 1}
    assert otel.nonzero("fsm_agent.queue.age") == {("support",): 20}
    assert otel.nonzero("fsm_agent.actions.pending") == {("support", "approval"): 2}
    assert otel.nonzero("fsm_agent.actions.age") == {("support", "approval"): 120}

    for _ in range(2):
        fsm.approve(action.id, by="dana")
    fsm.cancel("queued")
    decided = otel.points("fsm_agent.decision.duration")["support", "approval", "refund", "approved"]
    assert (decided.count, round(decided.sum)) == (1, 120)
    assert otel.points("fsm_agent.queue.age")["support",].value == 0
    assert otel.nonzero("fsm_agent.actions.age") == {("support", "approval"): 20}


def test_the_gauges_go_on_with_the_next_orchestrator_and_stop_when_told(otel):
    approved(otel, support())
    with otel.watch(Orchestrator("sqlite://", agents=[support()])) as fsm:
        fsm.start("support", "Go")
        assert otel.nonzero("fsm_agent.runs") == {("support", "awaiting_input"): 1}
        with pytest.raises(InvalidInput, match="already"):
            instrument(fsm)
        otel.stop()
        otel.exporter.clear()
        fsm.start("support", "Go")
        assert (otel.spans(), otel.points("fsm_agent.runs")) == ([], {})


@pytest.mark.slow
def test_a_run_imports_no_extra_and_a_missing_one_is_named():
    script = """
import importlib, sys
from fsm_agent import Agent, MissingExtra, Orchestrator
from fsm_agent.testing import ScriptedModel, say

Orchestrator("sqlite://", agents=[Agent("a", model=ScriptedModel([say("Ok")]))]).start("a", "Go")
assert not sys.modules.keys() & {"opentelemetry", "mcp", "httpx2", "cryptography", "joserfc", "rfc8785"}
for extra, package in ("otel", "opentelemetry"), ("mcp", "mcp"), ("webhooks", "httpx2"):
    sys.modules[package] = None
    try:
        importlib.import_module(f"fsm_agent.integrations.{extra}")
    except MissingExtra as error:
        print(error)
"""
    said = subprocess.run(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, text=True, check=True
    ).stdout
    assert all(f"fsm-agent[{extra}]" in said for extra in ("otel", "mcp", "webhooks"))


@pytest.mark.parametrize("registered", [True, False])
def test_a_submitted_call_has_a_tools_span_with_its_secret_masked(otel, registered):
    pay, args = tool(refund, approval=True), {"order": "7", "pin": "hunter2"}
    with otel.watch(Orchestrator("sqlite://", tools=[pay] * registered), content=True) as fsm:
        fsm.approve(fsm.submit(pay, args, key="k").pending[0].id, by="dana")
        assert fsm.submit(pay, args, key="k").status == "done"
        assert not otel.nonzero("fsm_agent.actions.pending")
    assert ("execute_tool refund", "invoke_agent tool:refund") in otel.tree()
    assert "sent 7 with" in str(otel.spans()) and "hunter2" not in str(otel.spans())
