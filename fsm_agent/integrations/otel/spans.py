"""Spans under the GenAI conventions. A run gets a span each time it is driven, linked to the previous one."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from opentelemetry import context, trace
from opentelemetry.trace import Link, Span, SpanKind, StatusCode, Tracer
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from fsm_agent.commit import Commit
from fsm_agent.core import events as ev
from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.definitions.agent import Agent
from fsm_agent.errors import InvalidInput
from fsm_agent.integrations.otel.meters import AGENT, STATE, Meters
from fsm_agent.models.protocol import Model, Reply, Request, usage_of
from fsm_agent.models.providers import ProviderModel
from fsm_agent.runtime.process import Observer
from fsm_agent.values import data, masking, results
from fsm_agent.values.masking import Mask
from fsm_agent.values.messages import Message
from fsm_agent.values.records import Trace
from fsm_agent.values.runs import FAILED
from fsm_agent.values.usage import Usage

_W3C = TraceContextTextMapPropagator()
# This maps pydantic-ai's provider names to the conventions' names, where they differ.
_PROVIDERS = {
    "azure": "azure.ai.openai",
    "bedrock": "aws.bedrock",
    "google": "gcp.gemini",
    "google-cloud": "gcp.vertex_ai",
    "mistral": "mistral_ai",
    "openai-chat": "openai",
    "openai-responses": "openai",
    "xai": "x_ai",
}


class Tracing(Observer):
    def __init__(self, tracer: Tracer, meters: Meters, agents: Mapping[str, Agent], content: bool) -> None:
        self._tracer, self._meters, self._agents, self._content = tracer, meters, agents, content
        self._driven = context.create_key("fsm_agent.run")

    def trace(self, run: Checkpoint, events: tuple[ev.Event, ...]) -> Trace | None:
        driven: Any = context.get_value(self._driven)
        if driven and driven[0] == run.pk:
            return driven[1] or run.head.trace[0], ""
        if events and not isinstance(events[0], ev.ChildChanged) and (command := _traceparent()):
            return run.head.trace[0], command
        return None

    def committed(self, commit: Commit) -> None:
        self._meters.committed(commit)

    @contextmanager
    def driving(self, latest: Callable[[], Checkpoint]) -> Iterator[None]:
        run = latest()
        last, command = run.head.trace
        links = [Link(trace.get_current_span(_context(last)).get_span_context())] if last else []
        parent = _context(command, context.get_current()) if command else None
        more = {"fsm_agent.tenant": run.tenant, "fsm_agent.run.parent_id": _parent_id(run)}
        with self._span("invoke_agent", run.agent, run, more, context=parent, links=links) as span:
            token = context.attach(context.set_value(self._driven, (run.pk, _traceparent())))
            try:
                yield
            finally:
                context.detach(token)
                self._stopped(span, run, latest())

    def _stopped(self, span: Span, before: Checkpoint, run: Checkpoint) -> None:
        standing = {
            STATE: run.state.value,
            "fsm_agent.run.stage": run.head.stage,
            "fsm_agent.action.ids": [action.id for action in run.pending],
            "gen_ai.usage.input_tokens": run.head.input_tokens - before.head.input_tokens,
            "gen_ai.usage.output_tokens": run.head.output_tokens - before.head.output_tokens,
        }
        span.set_attributes(_present(standing))
        if run.state is FAILED:
            self._fail(span, run, "run_failed", run.head.error or "")

    @contextmanager
    def asking(self, run: Checkpoint, model: Model, request: Request) -> Iterator[Callable[[Reply], None]]:
        provider, name = _names(model)
        more = {"gen_ai.provider.name": provider, "gen_ai.request.model": name}
        replies: list[Reply] = []
        with self._span("chat", name, run, more, kind=SpanKind.CLIENT) as span:
            try:
                yield replies.append
            except Exception as error:
                if usage := usage_of(error):
                    span.set_attributes(_tokens(usage))
                raise
            finally:
                for reply in replies:
                    span.set_attributes(_tokens(reply.usage))
                    span.set_attribute("gen_ai.response.finish_reasons", [_finish_reason(reply)])
                if self._content and span.is_recording():
                    with suppress(InvalidInput):  # A reply that cannot be stored fails elsewhere.
                        span.set_attributes(self._conversation(run, request, replies))

    def _conversation(self, run: Checkpoint, request: Request, replies: list[Reply]) -> dict[str, str]:
        """Return the masked conversation. Only the replies show which words of the request are secret."""
        schemas = [tool.json_schema for tool in self._agents[run.agent].toolbox.all()]
        answers = []
        for reply in replies:
            calls = []
            for call in reply.calls:
                meant = [tool.json_schema for tool in request.tools if tool.name == call.name]
                args = data.plain(call.args, "the arguments", convert=data.json_form)
                calls.append(masking.marked(call.model_copy(update={"args": args}), meant or schemas))
            answers.append(Message(role="assistant", content=reply.text, calls=calls))
        mask = Mask([*request.messages, *answers], run.secrets)
        parts = {
            "gen_ai.system_instructions": _text(mask.data(request.instructions)),
            "gen_ai.input.messages": [_message(mask(each)) for each in request.messages],
            "gen_ai.output.messages": [
                _message(mask(each)) | {"finish_reason": _finish_reason(each)} for each in answers
            ],
        }
        return {name: results.readable(part) for name, part in parts.items() if part}

    @contextmanager
    def calling(self, run: Checkpoint, call: Call) -> Iterator[Callable[[ev.Outcome], None]]:
        more = {
            "gen_ai.tool.name": call.tool,
            "gen_ai.tool.call.id": call.id,
            "gen_ai.tool.type": "function",
            "fsm_agent.tool.attempt": call.attempts.number,
            "fsm_agent.tool.purpose": "reconcile" if call.is_lookup else "undo" if call.undoes else None,
            "fsm_agent.action.id": call.action.id if call.action else None,
        }
        with self._span("execute_tool", call.tool, run, more) as span:
            if self._content:
                span.set_attribute("gen_ai.tool.call.arguments", data.dumps(run.mask.data(call.args)))

            def tell(outcome: ev.Outcome) -> None:
                match outcome:
                    case ev.Raised(error):
                        kind = error.partition(":")[0]
                        # A validation error's description starts with a field's name, and not its type's.
                        self._fail(span, run, kind if _is_type(kind) else "_OTHER", error)
                    case ev.Unknown(why):
                        self._fail(span, run, "InDoubt", why)
                    case ev.Returned(content) if self._content:
                        span.set_attribute("gen_ai.tool.call.result", run.mask.data(content))

            yield tell

    @contextmanager
    def _span(
        self, operation: str, name: str | None, run: Checkpoint, more: dict[str, Any], **options: Any
    ) -> Iterator[Span]:
        about = {
            "gen_ai.operation.name": operation,
            AGENT: run.agent,
            "gen_ai.conversation.id": run.head.session_id or run.run_id,
            "fsm_agent.run.id": run.run_id,
        }
        # The SDK must not record exceptions, since their text may hold content or secrets.
        with self._tracer.start_as_current_span(
            f"{operation} {name}" if name else operation,
            attributes=_present(about | more),
            record_exception=False,
            set_status_on_exception=False,
            **options,
        ) as span:
            try:
                yield span
            except Exception as error:
                self._fail(span, run, type(error).__name__, data.describe(error))
                raise

    def _fail(self, span: Span, run: Checkpoint, kind: str, text: str) -> None:
        span.set_attribute("error.type", kind)
        span.set_status(StatusCode.ERROR, run.mask.data(text) if self._content else None)


def _traceparent() -> str:
    carrier: dict[str, str] = {}
    _W3C.inject(carrier)
    return carrier.get("traceparent", "")


def _context(traceparent: str, base: context.Context | None = None) -> context.Context:
    return _W3C.extract({"traceparent": traceparent}, base)


def _parent_id(run: Checkpoint) -> str | None:
    return run.head.parent.run_id if run.head.parent else None


def _present(attributes: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in attributes.items() if value not in (None, "", [])}


def _is_type(name: str) -> bool:
    return name.isidentifier() and name.lstrip("_")[:1].isupper()


def _names(model: Model) -> tuple[str, str | None]:
    """Return the provider's and the model's names. A custom model may have `system` and `model_name`."""
    source = model._source if isinstance(model, ProviderModel) else model
    if isinstance(source, str):
        provider, _, name = source.partition(":")
        return _PROVIDERS.get(provider, provider), name or None
    provider, name = str(getattr(source, "system", type(source).__name__)), getattr(source, "model_name", "")
    return _PROVIDERS.get(provider, provider), str(name) if name else None


def _tokens(usage: Usage) -> dict[str, float]:
    cached = {"gen_ai.usage.cache_read.input_tokens": usage.cached_tokens} if usage.cached_tokens else {}
    cost = {} if usage.cost is None else {"fsm_agent.usage.cost": float(usage.cost)}
    return {
        **cost,
        "gen_ai.usage.input_tokens": usage.input_tokens,
        "gen_ai.usage.output_tokens": usage.output_tokens,
        **cached,
    }


def _finish_reason(reply: Reply | Message) -> str:
    return "tool_call" if reply.calls else "stop"


def _text(content: str) -> list[dict[str, Any]]:
    return [{"type": "text", "content": content}] if content else []


def _message(message: Message) -> dict[str, Any]:
    if message.role == "tool":
        parts = [{"type": "tool_call_response", "id": message.call_id, "response": message.content}]
        return {"role": "tool", "parts": parts}
    calls = [
        {"type": "tool_call", "id": each.id, "name": each.name, "arguments": each.args}
        for each in message.calls
    ]
    return {"role": message.role, "parts": _text(message.content) + calls}
