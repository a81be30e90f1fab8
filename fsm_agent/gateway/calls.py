"""The handlers of `tools/call` and of the tasks extension. Each call is submitted, and is an ordinary run."""

import json
import time
import uuid
from collections.abc import Hashable
from contextlib import suppress
from typing import Any

from anyio.lowlevel import checkpoint_if_cancelled
from mcp import MCPError, types
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from fsm_agent.errors import FsmAgentError, InvalidInput, InvalidTransition
from fsm_agent.gateway import replies, tasks
from fsm_agent.gateway.callers import Caller, Context, Transport
from fsm_agent.gateway.catalog import Catalog, Offer, on_progress
from fsm_agent.gateway.repeats import KEY_PREFIX, Current, Position, Repeats, is_call_of
from fsm_agent.gateway.upstream import Upstream
from fsm_agent.integrations import embedded
from fsm_agent.orchestrator.submitting import Found, Request, Submitter, read, wait_for_end
from fsm_agent.values import data
from fsm_agent.values.records import SUBMITTED
from fsm_agent.values.runs import Outcome
from fsm_agent.values.schemas import validation
from fsm_agent.values.stored_texts import WAS_CANCELLED

_OLD = 600  # An outcome that has waited this many seconds for its client says when it is from.
_RUNNING_WAIT = 10  # After `wait`, a request waits this many seconds more for a call that is running.


class Calls:
    """Finds or submits the call that a request belongs to, and answers with where that call stands."""

    def __init__(
        self,
        catalog: Catalog,
        upstreams: list[Upstream],
        transport: Transport,
        wait: float,
        inbox: str | None,
    ) -> None:
        self.repeats = Repeats()
        self._catalog, self._upstreams, self._transport = catalog, upstreams, transport
        self._wait, self._inbox = wait, inbox
        # This is when each caller last began a call that writes.
        self._last_new_call: dict[Hashable, float] = {}

    async def call_tool(self, context: Context, params: types.CallToolRequestParams) -> Any:
        caller, asked_at, as_task = self._transport.caller(context), time.time(), tasks.wanted(context)
        on_progress.set(context.session.report_progress)
        try:
            current = await self._current(caller, params.name, args := params.arguments or {})
            found = await self._submit(caller, params.name, args, current, as_task)
        except InvalidInput as error:
            return replies.text(f"The call was not run: {error}", is_error=True)
        except FsmAgentError as error:
            advice = "Call this tool again with exactly the same arguments; it will not run twice."
            return replies.text(f"The gateway cannot go on ({type(error).__name__}). {advice}", is_error=True)
        if (outcome := found.outcome).status in replies.ENDED:
            # An outcome is old if the client has since begun another call, which may have changed its effect.
            since = max(asked_at - _OLD, self._last_new_call.get(caller.person, 0))
            is_old = bool(current.found) and (current.was_sent or found.run.head.updated_at < since)
            return await self._deliver(context, caller, found, outcome, current.key, say_when=is_old)
        if as_task:
            return tasks.created(found, replies.status(found.run, outcome, self._inbox))
        return replies.not_ended(
            found.run, outcome, self._inbox, promises_structure=self._promises_structure(found)
        )

    async def on_cancel(self, context: Context, params: types.CancelledNotificationParams) -> None:
        self.repeats.cancelled((self._transport.connection(context), params.request_id))

    async def get_task(self, context: Context, params: tasks.Params) -> Any:
        caller = self._transport.caller(context)
        found = await self._task(context, caller, params.task_id)
        if (outcome := found.outcome).status not in replies.ENDED:
            return tasks.state(found, "working", replies.status(found.run, outcome, self._inbox))
        result = await self._deliver(context, caller, found, outcome, outcome.key)
        if outcome.status == "rejected" and outcome.error == WAS_CANCELLED:
            return tasks.state(found, "cancelled", WAS_CANCELLED)
        return tasks.state(found, "completed", result=result)

    async def update_task(self, context: Context, params: tasks.Params) -> types.Result:
        """Acknowledge a client's input, which no task asks for: a client cannot decide its own call."""
        await self._task(context, self._transport.caller(context), params.task_id)
        return types.Result()

    async def cancel_task(self, context: Context, params: tasks.Params) -> types.Result:
        """Withdraw a call that has not started. One that has goes on, and its task gets its result."""
        caller = self._transport.caller(context)
        found = await self._task(context, caller, params.task_id)
        if found.outcome.status in ("waiting", "ready"):
            with suppress(InvalidTransition):  # The call has just ended.
                await caller.fsm.cancel(params.task_id, by=caller.actor, drive=False)
            found = await self._task(context, caller, params.task_id)
            if found.outcome.status == "rejected":
                await self._deliver(context, caller, found, found.outcome, found.outcome.key)
        return types.Result()

    async def _current(self, caller: Caller, name: str, args: dict[str, Any]) -> Current:
        offer = self._catalog.offers.get(name)
        if offer and offer.agent.tool.safety.read_only and not offer.agent.tool.approval:
            # Reading again does no harm, whereas an earlier request's result may be out of date.
            return Current(KEY_PREFIX + uuid.uuid4().hex)
        # The file's rules and names are no part of this, or a change to them would make a retry a new call.
        upstream = self._server_of(name)
        own_name = offer.original.name if offer else upstream.config.own_name(name)
        identity = [caller.client, upstream.source, own_name, _in_one_spelling(offer, args)]
        return await self.repeats.current(caller.fsm, caller.actor.name, identity)

    def _server_of(self, name: str) -> Upstream:
        """Return a tool's server. For one that has not come up yet, only its prefix can tell."""
        if offer := self._catalog.offers.get(name):
            return offer.upstream
        for upstream in self._upstreams:
            if not upstream.is_up and name.startswith(upstream.config.settings.get("prefix", "")):
                return upstream
        raise _unknown("tool", name)

    async def _submit(
        self, caller: Caller, name: str, args: dict[str, Any], current: Current, as_task: bool
    ) -> Found:
        """Find or store the request's call, and return it once it has ended or has waited long enough."""
        until = time.monotonic() + (0 if as_task else self._wait)
        offer, upstream = self._catalog.offers.get(name), self._server_of(name)
        agent = offer.agent if offer and offer.agent.available else None
        if (found := current.found) and found.removed:
            return found
        if found:
            stored = (
                agent if agent and agent.name == found.run.agent else found.run.agent.removeprefix(SUBMITTED)
            )
            request = Request.of(stored, args, current.key, caller.actor, None, None, "")
            found = await Submitter(caller.fsm, request).drive_if_due(found)
        elif agent:
            labels = {"mcp.server": upstream.config.name, "mcp.client": caller.client}
            earlier = replies.about_last_run(current.last_ran)
            request = Request.of(agent, args, current.key, caller.actor, None, labels, earlier)
            found = await Submitter(caller.fsm, request).create()
            if not agent.tool.safety.read_only:
                self._last_new_call[caller.person] = found.run.head.created_at
        elif upstream.is_up:
            raise _unknown("tool", name)
        else:
            raise InvalidInput(f"{upstream} is down, so try again later ({upstream.why_down})")
        # The worker makes a call that is approved from here on, so the call does not depend on this request.
        return await wait_for_end(caller.fsm, found, until, while_running=0 if as_task else _RUNNING_WAIT)

    def _promises_structure(self, found: Found) -> bool:
        offers = self._catalog.offers.values()
        return any(offer.listed.output_schema for offer in offers if offer.agent.name == found.run.agent)

    async def _deliver(
        self,
        context: Context,
        caller: Caller,
        found: Found,
        outcome: Outcome,
        key: str,
        *,
        say_when: bool = False,
    ) -> types.CallToolResult:
        """Return the result of a call that has ended. Once that is sent, the same request is a new call."""
        output = await embedded.put_back(found.run.output, found.run, caller.fsm)
        await checkpoint_if_cancelled()  # The SDK sends no answer to a request that has been cancelled.
        result = replies.ended(
            found.run, outcome, output, promises_structure=self._promises_structure(found), say_when=say_when
        )
        is_modern = context.protocol_version in MODERN_PROTOCOL_VERSIONS
        if not (is_modern or isinstance(result.structured_content, dict)):
            result.structured_content = None  # Older versions of the protocol allow only an object here.
        if position := Position.of_key(key):
            request = self._transport.connection(context), context.request_id
            self.repeats.count_when_sent(caller.fsm, position, found, request, self._transport.sent(context))
        return result

    async def _task(self, context: Context, caller: Caller, task_id: str) -> Found:
        """Return a task's call. A task's id is its run's, and only the run's starter may use it."""
        tasks.require_wanted(context)
        found = await read(caller.fsm, task_id) if data.is_name(task_id) else None
        if found and is_call_of(found, caller.actor.name):
            return found
        raise _unknown("task", task_id)


def _in_one_spelling(offer: Offer | None, args: dict[str, Any]) -> Any:
    """Return arguments in which 900, 900.0 and "900" for a number are alike. A retry may differ in that."""

    def whole(text: str) -> float:
        return int(number) if (number := float(text)).is_integer() else number

    args = data.plain(args, "the arguments")
    if offer:
        args = validation.repaired(offer.agent.tool.arguments.validator, args, drop_nulls=True)
    return json.loads(data.dumps(args), parse_float=whole)


def _unknown(kind: str, name: str) -> MCPError:
    return MCPError(types.INVALID_PARAMS, f"Unknown {kind}: {data.clip(name, data.MAX_NAME)}")
