"""Model calls: building the request, calling the model, and turning whatever happens into an event."""

import logging
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from fsm_agent import swallowed
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.events import Compacted, ModelFailed, Replied
from fsm_agent.definitions.agent import Agent
from fsm_agent.errors import ContextTooLong, FsmAgentError, InvalidInput, ModelUnavailable, StoreUnavailable
from fsm_agent.models.faults import translate
from fsm_agent.models.files import needed
from fsm_agent.models.protocol import Model, ProviderReply, Reply, Request, ToolSpec, usage_of
from fsm_agent.runtime import logs, session_history
from fsm_agent.runtime.hosts import Host
from fsm_agent.runtime.process import DriverContext
from fsm_agent.runtime.session_history import History, Place
from fsm_agent.values import data
from fsm_agent.values.files import MAX_FILES, read_from, stored
from fsm_agent.values.messages import (
    Message,
    ToolCall,
    with_distinct_ids,
    with_handles,
    with_outcomes_as_results,
)
from fsm_agent.values.records import Summary, WindowStart
from fsm_agent.values.usage import fits_one_call
from fsm_agent.window import ContextWindow, Conversation
from fsm_agent.window import notes as window_notes
from fsm_agent.window.fitting import LEAST_ROOM
from fsm_agent.window.notes import Notes

logger = logging.getLogger("fsm_agent")

_MAX_RETRY_AFTER = 86400
_RECALL = 5  # This many memories are recalled for an agent that has no window to set the number.
_MAX_TOOLS = 128  # OpenAI refuses a request with more.
_HOW_TO_PASS_A_FILE = (
    "[Another agent gets a file only if you write its handle in its input, or in your answer.]"
)


async def ask(driver: DriverContext, host: Host, run: Checkpoint) -> Replied | Compacted | ModelFailed:
    """Call the model, or compact the conversation if it no longer fits. Return the outcome as an event."""
    effect, agent = run.head.model_effect, driver.agent
    window = agent.context and agent.context.with_secrets(run.secrets)
    assert agent.model
    try:
        instructions = await _instructions(driver, host, run)
    except Exception as error:
        return _not_asked(run, "the instructions could not be made", error)

    shorter, notes = 0, None
    try:
        tools, stable = _tools(agent, run), _wants_stable_prefix(agent)
        if not (window or agent.memory or run.head.session_id or (stable and agent.workflow)):
            messages = list(run.messages)
        else:
            conversation, places = await _conversation(driver, host, run)
            room = window.room(instructions, tools) if window else 0
            room = min(room, run.head.shorter_budget or room)
            if window and any(each.files for each in (*conversation.task, *conversation.recent)):
                room -= window.sizes.count(_HOW_TO_PASS_A_FILE) * _works_with_agents(agent, run)
            shorten = partial(window.keep_recalled, room=room) if window else dict[str, str]
            if stable:
                shown, notes = await _with_notes(driver, host, run, conversation, shorten)
            else:
                shown = replace(conversation, recalled=shorten(conversation.recalled))
            if window and (run.files or run.head.session_id):
                window.require_room_for(needed(shown.recent, tools, run.head.turn), room)
                shown = window.without_oversized_files(shown, room)
            if not window:
                messages = shown.messages()
            elif leaving := window.overflow(shown, room):
                # The summary is made without the notes, or it would keep what is later forgotten.
                return await _compact(driver, host, run, window, conversation, places, leaving, room)
            else:
                messages = window.fit(shown, room)
                shorter = max(window.sizes.of(messages) // 2, LEAST_ROOM)
        files = {}
        if run.files or run.head.session_id:
            files = await driver.files.for_request(host, agent.model, messages)
        if files:
            messages = _with_labels(agent, run, messages)
    except Exception as error:
        return _not_asked(run, "the request could not be made", error)

    reply, turn = None, run.head.turn
    try:
        with driver.process.text_sender.sending(run, live=agent.shows_drafts) as emit:
            request = Request(
                instructions=instructions, messages=[], tools=tools, turn=turn, emit=emit, files=files
            )
            # This skips validation, which would walk the whole conversation on every turn.
            request.messages.extend(with_outcomes_as_results(messages))
            reply = await _complete(driver, host, run, agent.model, request)
        return _replied(effect, reply, notes)
    except Exception as raised:
        return replace(_failed(raised, run, shorter), usage=reply.usage if reply else usage_of(raised))


def _works_with_agents(agent: Agent, run: Checkpoint) -> bool:
    return bool(run.head.parent) or any(each.child for each in agent.toolbox.all())


def _with_labels(agent: Agent, run: Checkpoint, messages: list[Message]) -> list[Message]:
    """Return the messages with their files' labels. The first with a file also says how to pass one on."""
    result = with_handles(messages)
    first = next((at for at, each in enumerate(result) if each.files and each.role != "assistant"), None)
    if first is not None and _works_with_agents(agent, run):
        told = f"{result[first].content}\n{_HOW_TO_PASS_A_FILE}"
        result[first] = result[first].model_copy(update={"content": told})
    return result


async def _complete(
    driver: DriverContext, host: Host, run: Checkpoint, model: Model, request: Request
) -> Reply:
    with driver.process.observer.asking(run, model, request) as record:
        reply = _checked(await host.call(partial(model.complete, request)))
        record(reply)
        return reply


async def _compact(
    driver: DriverContext,
    host: Host,
    run: Checkpoint,
    window: ContextWindow,
    conversation: Conversation,
    places: list[Place],
    count: int,
    room: int,
) -> Compacted | ModelFailed:
    """Summarise the oldest messages, and hand them to the memory. A crash may make both happen twice."""
    effect = run.head.model_effect
    summary, reply = conversation.summary or Summary(), None
    if window.summarize and (model := window.summarizer or driver.agent.model):
        limit = run.head.shorter_budget or window.max_tokens
        request, count = window.summary_request(summary.text, conversation.recent[:count], room, limit)
        request = request.model_copy(update={"turn": run.head.turn})
        try:
            reply = await _complete(driver, host, run, model, request)
        except Exception as raised:
            shorter = max(window.sizes.of(request.messages) // 2, LEAST_ROOM)
            failure = _failed(raised, run, shorter)
            reason = f"no summary could be made: {failure.error}"
            return replace(failure, error=reason, fatal=False, usage=usage_of(raised))
    gone = conversation.recent[:count]
    text, usage = (reply.text, reply.usage) if reply else ("", None)
    try:
        if window.recall and (memory := driver.memory(host, run)):
            await host.call(partial(memory.keep_turns, gone, run.secrets))
            driver.recalled = {}
        summary = window.extended(summary, data.encodable(text), gone, room)
    except Exception as error:
        return replace(_not_asked(run, "the request could not be made", error), usage=usage)
    return Compacted(effect, *places[count], count, summary, usage, isinstance(reply, ProviderReply))


def _not_asked(run: Checkpoint, what: str, error: Exception) -> ModelFailed:
    """Return the event for a failure that came before the model was called."""
    logger.warning("%s for run %r", what, run.run_id, exc_info=error, extra=logs.about(run))
    reason = str(error) if isinstance(error, FsmAgentError) else data.describe(error)
    transient = isinstance(error, StoreUnavailable | ModelUnavailable)
    if not transient:
        swallowed.report("making the model's request", error)
    return ModelFailed(run.head.model_effect, f"{what}: {reason}", transient=transient)


def _failed(raised: Exception, run: Checkpoint, shorter: int) -> ModelFailed:
    """Return the event for an exception of the model. `shorter` is the budget to try if it was too long."""
    effect, error = run.head.model_effect, translate(raised)
    reason = data.describe(error)
    if isinstance(error, FsmAgentError):
        reason = reason.removeprefix(f"{type(error).__name__}: ")
    else:
        logger.info("the model of run %r raised", run.run_id, exc_info=error, extra=logs.about(run))
        reason = f"the model failed: {reason}"
    if isinstance(error, ContextTooLong):
        return ModelFailed(effect, reason, too_long=shorter)
    if not isinstance(error, ModelUnavailable):
        # A provider's faults arrive as `FsmAgentError`, and `retry` can get past those. Any other exception
        # means that the model object is broken.
        fatal = isinstance(error, InvalidInput) or not isinstance(error, FsmAgentError)
        if fatal:
            swallowed.report("the model", raised)
        return ModelFailed(effect, reason, fatal=fatal, transient=isinstance(error, StoreUnavailable))
    wait = error.retry_after if isinstance(error.retry_after, int | float) and error.retry_after > 0 else 0
    return ModelFailed(effect, reason, transient=True, retry_after=min(wait, _MAX_RETRY_AFTER))


def _checked(reply: object) -> Reply:
    if not isinstance(reply, Reply):
        raise InvalidInput(f"the model must return a Reply, not {data.brief(reply)}")
    if not fits_one_call(reply.usage):
        raise InvalidInput(f"the model reported a usage that no call can have: {reply.usage}")
    return reply


def _replied(effect: int, reply: Reply, notes: Notes | None) -> Replied:
    if len(reply.calls) > data.MAX_CALLS:
        raise InvalidInput(f"the model made {len(reply.calls)} calls at once; the limit is {data.MAX_CALLS}")
    if len(reply.files) > MAX_FILES:
        raise FsmAgentError(f"the model made {len(reply.files)} files at once; the limit is {MAX_FILES}")
    calls, unreadable = [], dict(reply.unusable) if isinstance(reply, ProviderReply) else {}
    for index, call in enumerate(reply.calls):
        try:
            args = data.plain(call.args, "the arguments", convert=data.json_form)
        except InvalidInput as error:
            args, unreadable[index] = {}, str(error)
        name = data.encodable(data.clip(call.name, data.MAX_NAME))
        calls.append(ToolCall(id=call.id, name=name, args=args, provider_data=_storable(call.provider_data)))
    content = data.text(reply.text, "the model's reply")
    provider_data = _storable(reply.provider_data)
    if notes:
        provider_data = notes.recorded_in(provider_data)
    refs = [each.ref for each in reply.files]
    message = Message(role="assistant", content=content, calls=calls, provider_data=provider_data, files=refs)
    files = tuple(stored(each.ref, each.data) for each in reply.files)
    return Replied(effect, message, reply.usage, unreadable, files, isinstance(reply, ProviderReply))


def _storable(provider_data: dict[str, Any] | None) -> Any:
    """Return provider data as JSON data, or None if it is past the limits.

    Without it, the message is rebuilt from its text and calls.
    """
    try:
        return provider_data and data.plain(provider_data, "provider_data", convert=data.json_form)
    except InvalidInput:
        return None


# The functions below make the parts of a request. Most models get the current stage in the instructions, and
# only that stage's edges as tools. A model with `stable_prefix` gets the same instructions and tools in every
# stage, and whatever changes comes as notes.


async def _conversation(
    driver: DriverContext, host: Host, run: Checkpoint
) -> tuple[Conversation, list[Place]]:
    """Return the conversation from the start of the window, and the place of each of its recent messages."""
    window_start = run.head.window_start if driver.agent.context else None
    begin = window_start or WindowStart(0, 0, 0)
    earlier = await _history(driver, host, run, begin.run_pk)
    first = bisect_left(earlier.places, (begin.run_pk, begin.index))
    first_own = begin.index if begin.run_pk == run.pk else 0
    own = run.messages[first_own:]
    places = [*earlier.places[first:], *((run.pk, index) for index in range(first_own, len(run.messages)))]
    conversation = Conversation(
        [*earlier.messages[first:], *(with_distinct_ids(own, earlier.call_ids) if earlier.call_ids else own)]
    )
    # The task is the run's input, and the user's last message among those that have left the window.
    later = next(([each] for each in reversed(run.messages[1:first_own]) if each.author == "user"), [])
    task = [each for each in run.messages[:1] if each.role == "user"] + later
    # A summary may tell of a call that was undone afterwards, so those notes stay in the request too.
    conversation.task = [*earlier.earlier_notes, *task]
    if window_start:
        made_in = window_start.summary_pk
        conversation.summary = run.summary if made_in == run.pk else earlier.summaries.get(made_in, Summary())
    conversation.recalled = await _recall(driver, host, run)
    return conversation, places


async def _history(driver: DriverContext, host: Host, run: Checkpoint, first_pk: int) -> History:
    """Return the messages of the session's earlier runs, from the run `first_pk` on."""
    session_id, histories = run.head.session_id, driver.process.histories
    if not session_id or run.head.parent:
        return History()
    key = run.tenant, session_id
    known = driver.history or histories.get(key)
    driver.history = await driver.read(
        host, run, lambda tx: session_history.read(tx, session_id, first_pk, run.pk - 1, known)
    )
    histories.put(key, driver.history, driver.history.size)
    return driver.history


async def _recall(driver: DriverContext, host: Host, run: Checkpoint) -> dict[str, str]:
    """Return the memories that match the user's last message, as notes by id."""
    limit = driver.agent.context.recall if driver.agent.context else _RECALL
    if not (limit and (memory := driver.memory(host, run))):
        return {}
    query = next((each.content for each in reversed(run.messages) if each.author == "user"), "")
    if query not in driver.recalled:
        items = await host.call(partial(memory.recall, query, limit)) if query.strip() else []
        driver.recalled = {query: {item.id: item.as_note() for item in items}}
    return driver.recalled[query]


def _wants_stable_prefix(agent: Agent) -> bool:
    return getattr(agent.model, "stable_prefix", False) is True


async def _instructions(driver: DriverContext, host: Host, run: Checkpoint) -> str:
    agent, own = driver.agent, driver.agent.instructions
    if callable(own):
        made = await host.call(partial(own, (await driver.shared_state(host, run)).context))
        own = data.text(made, "what the function returned")
    where = ""
    if agent.workflow and _wants_stable_prefix(agent):
        where = f"The workflow {agent.workflow.name} has stages. The messages say which stage it is in now."
    elif agent.workflow:
        where = f"The workflow {agent.workflow.name} is in stage {run.head.stage!r}."
    return "\n\n".join(filter(None, [own, where, agent.output_instructions]))


def _tools(agent: Agent, run: Checkpoint) -> list[ToolSpec]:
    """Return the tools to declare. A workflow that is too large as a whole is declared a stage at a time."""
    if agent.workflow and _wants_stable_prefix(agent):
        every, window = agent.toolbox.specs_for_every_stage, agent.context
        if len(every) <= _MAX_TOOLS and (not window or window.size_of_tools(every) <= window.max_tokens // 2):
            return every
    return agent.toolbox.specs(run.head.stage)


async def _with_notes(
    driver: DriverContext,
    host: Host,
    run: Checkpoint,
    conversation: Conversation,
    shorten: Callable[[dict[str, str]], dict[str, str]],
) -> tuple[Conversation, Notes]:
    """Return the conversation with all its notes, and the new notes, which the reply records."""
    agent = driver.agent
    earlier = window_notes.recorded(conversation.recent)
    ids = {*conversation.recalled, *(item for each in earlier.values() for item in each.recalled)}
    items = {}
    if ids and (memory := driver.memory(host, run)):
        items = {item.id: item.as_note() for item in await host.call(partial(memory.still_stored, ids))}
    with read_from(driver.files.source(run)):
        stage = agent.toolbox.stage_note(run.head.stage, partial(agent.load_vars, run.vars))
    new = window_notes.news(earlier, stage, [item for item in conversation.recalled if item in items])
    every = earlier | {len(conversation.recent) - 1: new} if new else earlier
    return window_notes.added(conversation, every, items, shorten), new
