"""Asking the model. Whatever happens, the outcome is an event."""

import logging
from contextlib import suppress
from functools import partial
from typing import Any

from fsm_agent.contexts import RunContext
from fsm_agent.core import data
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.events import ModelFailed, Replied
from fsm_agent.core.messages import Message, ToolCall
from fsm_agent.errors import FsmAgentError, InvalidInput, ModelUnavailable
from fsm_agent.models.faults import translate
from fsm_agent.models.protocol import Reply, Request
from fsm_agent.runtime.hosts import Host
from fsm_agent.runtime.job import Job

logger = logging.getLogger("fsm_agent")

_MAX_RETRY_AFTER = 86400


async def ask(job: Job, host: Host, run: Checkpoint) -> Replied | ModelFailed:
    effect, agent = run.head.asking, job.agent
    assert agent.model
    try:
        instructions = agent.instructions
        if callable(instructions):
            made = await host.call(partial(instructions, RunContext(**await job.context(host, run))))
            instructions = data.text(made, "what the function returned")
    except Exception as error:
        logger.warning("no instructions for run %r", run.run_id, exc_info=True)
        return ModelFailed(effect, f"the instructions could not be made: {data.describe(error)}")

    stage = run.head.stage
    where = f"The workflow {agent.workflow.name} is in stage {stage!r}." if agent.workflow else ""
    # Not validated: that would walk the whole conversation on every turn.
    request = Request.model_construct(
        instructions="\n\n".join(filter(None, [instructions, where, agent.output_instructions])),
        messages=list(run.messages),
        tools=agent.toolbox.specs(stage),
        turn=run.head.turn,
        emit=lambda text: job.process.monitor.tell(run.run_id, str(text)),
    )
    try:
        reply = await host.call(partial(agent.model.complete, request))
        return _replied(effect, reply)
    except Exception as raised:
        return _failed(effect, translate(raised), run.run_id)


def _failed(effect: int, error: Exception, run_id: str) -> ModelFailed:
    said = data.describe(error)
    if isinstance(error, FsmAgentError):
        said = said.removeprefix(f"{type(error).__name__}: ")
    else:
        logger.info("the model of run %r raised", run_id, exc_info=error)
        said = f"the model failed: {said}"
    if not isinstance(error, ModelUnavailable):
        # A provider's faults come as ours. `retry` can mend those, but not a model that is broken.
        return ModelFailed(
            effect, said, fatal=isinstance(error, InvalidInput) or not isinstance(error, FsmAgentError)
        )
    wait = error.retry_after if isinstance(error.retry_after, int | float) and error.retry_after > 0 else 0
    return ModelFailed(effect, said, transient=True, retry_after=min(wait, _MAX_RETRY_AFTER))


def _replied(effect: int, reply: object) -> Replied:
    if not isinstance(reply, Reply):
        raise InvalidInput(f"the model must return a Reply, not {data.brief(reply)}")
    if len(reply.calls) > data.MAX_CALLS:
        raise InvalidInput(f"the model made {len(reply.calls)} calls at once; the limit is {data.MAX_CALLS}")
    calls, unreadable = [], {}
    for index, call in enumerate(reply.calls):
        try:
            args = data.plain(call.args, "the arguments", convert=True)
        except InvalidInput as error:
            args, unreadable[index] = {}, str(error)
        name = data.encodable(data.clip(call.name, data.MAX_NAME))
        calls.append(ToolCall(id=call.id, name=name, args=args, provider_data=_opaque(call.provider_data)))
    content = data.text(reply.text, "the model's reply")
    message = Message(
        role="assistant", content=content, calls=calls, provider_data=_opaque(reply.provider_data)
    )
    return Replied(effect, message, reply.usage, unreadable)


def _opaque(provider_data: dict[str, Any] | None) -> Any:
    """Past the limits it is dropped, and the message is rebuilt from its text and calls."""
    with suppress(InvalidInput):
        return provider_data and data.plain(provider_data, "provider_data", convert=True)
