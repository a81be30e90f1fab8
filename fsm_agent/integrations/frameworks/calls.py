"""One tool call of another framework, made as a submitted call.

A framework calls its adapter again each time that its agent is resumed, so nothing is kept between two
calls of the adapter. The call's key leads to all that is known of it.
"""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar, Literal

from fsm_agent import swallowed
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.definitions.arguments import Json, SchemaArguments, given_data
from fsm_agent.definitions.contexts import ToolContext
from fsm_agent.definitions.foreign.parts import ToolError
from fsm_agent.definitions.tool_agent import ToolAgent
from fsm_agent.errors import InDoubt, InvalidInput
from fsm_agent.integrations import embedded
from fsm_agent.integrations.frameworks import stored
from fsm_agent.integrations.frameworks.settings import Settings
from fsm_agent.integrations.frameworks.stored import Answer, Failure, Result
from fsm_agent.integrations.frameworks.watch import Refused, Watch, got_no_answer
from fsm_agent.orchestrator import AsyncOrchestrator, Orchestrator, submitting
from fsm_agent.orchestrator.submitting import Found
from fsm_agent.runtime import hosts
from fsm_agent.store.keys import ERASED
from fsm_agent.values import data, labels, results
from fsm_agent.values.stored_texts import NOT_RUN

logger = logging.getLogger("fsm_agent")

# What an exception means in its framework:
#   "failed"  The call failed, and had no effect.
#   "retry"   It failed likewise, and the model should try again.
#   "asks"    The call needs approval.
#   "paused"  The agent must pause for another reason.
#   None      The framework gives it no meaning, so the effect may have happened.
Meaning = Literal["failed", "retry", "asks", "paused"] | None

_IGNORED = "[The call ran as it was first submitted. A later change to its arguments was ignored.]"
_STARTED_EARLIER = "The tool started and then paused, and may have had its effect. When it was to start over:"


class CannotPause(InvalidInput):
    """A call may need a person, but its agent could not be resumed after a pause."""


class _Request(submitting.Request):
    def require_same(self, run: Checkpoint) -> None:
        """Accept other arguments than the stored ones, which stay in force.

        A key names one call of one tool. So its arguments differ only if someone changed the framework's
        saved state, and that must not get around a decision.
        """


class FrameworkCall(ABC):
    """A subclass says how its framework runs the tool, and what its results and exceptions mean.

    Attributes:
        watch: The subclass tells this when the tool itself is entered and left.
        woken_by: A digest of the resume's value, which is stored if the tool then asks its own question.
        is_new: The store did not know the call when the framework passed it to us.
        allowed: A person has allowed this attempt, or the tool's options waive the approval that it asks for.
    """

    framework: ClassVar[str]

    def __init__(
        self,
        settings: Settings,
        context: object,
        *,
        name: str,
        arguments: SchemaArguments | None,
        given: str | Mapping[str, Any],
        conversation: str | None,
        place: object,
        rationale: str = "",
        asks: bool = False,
        cannot_pause: str = "",
    ) -> None:
        """Describe the call.

        Args:
            context: The framework's object for the user's `context` function.
            arguments: The tool's parameters, or None if the agent lacks the tool.
            given: The model's arguments, as data or as JSON text.
            place: JSON data that tells this call from every other of the conversation, and that is the
                same whenever the saved conversation is resumed.
            asks: The tool's own flag says that it needs approval.
            cannot_pause: Why the agent could not be resumed after a pause, if that is so.
        """
        self._settings, self._name, self._arguments, self._asks = settings, name, arguments, asks
        self._source, self._rationale, self._cannot_pause = given, data.encodable(rationale), cannot_pause
        self._requester = requester = settings._requester(context)
        self.fsm, self.wait = settings._fsm_for(requester), settings._wait
        self._first_key = self.key = stored.key_of(self.framework, conversation, place)
        ours = {"framework": self.framework} | ({"conversation": conversation} if conversation else {})
        self._labels = labels.checked(requester.get("labels")) | ours
        self.given: Json = {}
        self.woken_by = ""
        self._earlier: list[Found] = []
        self.is_new = self.allowed = False
        self._returned: list[Any] = []
        self._raised: Exception | None = None  # This is an exception that the framework should get as it is.
        self._checked = False  # The attempt has got past `check`.

    @property
    def tool_has_asked(self) -> bool:
        """Whether the last start ended with a question of the tool's own, which a resume may answer."""
        return bool(self._earlier) and stored.ended_with(self._earlier[-1], stored.ToolPaused)

    async def check(self, args: Json) -> None:  # noqa: B027
        """Raise if the framework's own checks refuse these arguments, which may be an approver's."""

    @abstractmethod
    async def run(self, args: Json) -> Any:
        """Have the framework run the tool with these arguments."""

    def run_blocking(self, args: Json) -> Any:
        """Do as `run` does, for a framework that also has sync agents."""
        raise NotImplementedError

    @abstractmethod
    def meaning(self, error: Exception) -> Meaning:
        """Return what an exception from `check` or `run` says of the call."""

    @abstractmethod
    def dump(self, value: Any) -> Any:
        """Return a result as the JSON data that is stored."""

    @abstractmethod
    def load(self, stored: Any) -> Any:
        """Return a stored result as the framework expects it. A person may have written it, after a doubt."""

    def missing(self) -> str:
        """Return what the model is told if the agent lacks the tool, and the call has not run."""
        return f"{NOT_RUN}there is no tool {self._name} any more."

    async def answer(self) -> Answer:
        """Submit the call, and return what the framework must be told."""

        async def function(fsm_agent_context: ToolContext, **args: Any) -> Any:
            with self._attempt(fsm_agent_context), _doubting_a_stray_cancellation():
                await self.check(args)
                self._checked = True
                value = await self.run(args)
            return self._keep(value)

        return await self._answer(stored.on_this_loop(self.fsm), function)

    def answer_blocking(self) -> Answer:
        def function(fsm_agent_context: ToolContext, **args: Any) -> Any:
            with self._attempt(fsm_agent_context):
                self._checked = True
                value = self.run_blocking(args)
            return self._keep(value)

        return hosts.block_on(self._answer(self.fsm._view(Orchestrator)._inner, function))

    async def _answer(self, fsm: AsyncOrchestrator, function: Callable[..., Any]) -> Answer:
        starts = await stored.starts_of(fsm, self._first_key)
        self._earlier, self.is_new = starts[:-1], not starts
        self.key = stored.key_after(self._first_key, len(self._earlier))
        refusal = None if self._arguments else Failure(self.missing())
        try:
            self.given = _as_data(self._source)
        except InvalidInput as error:
            refusal = refusal or Failure(f"{NOT_RUN}{error}", "invalid")
        if refusal:  # The call cannot be made now, but it may have been made before.
            if self.is_new or stored.is_yet_to_run(starts[-1]):
                return self._after_earlier_starts(refusal, *starts[-1:])
            return await self._answer_for(fsm, starts[-1])
        return await self._submit_each_start(fsm, function)

    async def _submit_each_start(self, fsm: AsyncOrchestrator, function: Callable[..., Any]) -> Answer:
        assert self._arguments
        while True:
            self._asks |= any(stored.ended_with(each, stored.ApprovalAsked) for each in self._earlier)
            self.tool = self._settings._tool(self._name, function, self._arguments, self._asks)
            if self._cannot_pause and self.is_new and self._settings._may_pause(self._name):
                raise CannotPause(f"{self._name} may need approval, but {self._cannot_pause}")
            who, agent = self._requester, ToolAgent(self.tool, self.framework)
            request = _Request.of(
                agent, self.given, self.key, who.get("by"), who.get("user"), self._labels, self._rationale
            )
            try:
                found = await self._submit(fsm, request)
            except InvalidInput as error:
                if not str(error).startswith(refused := f"cannot submit {self.tool.name}: "):
                    raise
                invalid = Failure(NOT_RUN + str(error).removeprefix(refused), "invalid")
                return self._after_earlier_starts(invalid)
            if self._raised or not stored.starts_over(found):
                changed = found.run.head.fingerprint not in (request.fingerprint, ERASED)
                return await self._answer_for(fsm, found, changed=changed)
            self._earlier.append(found)
            self.key = stored.key_after(self._first_key, len(self._earlier))

    async def _submit(self, fsm: AsyncOrchestrator, request: submitting.Request) -> Found:
        submitter = submitting.Submitter(fsm, request)
        found = await submitter.submitted_run(self.wait, outlast_other_drivers=True)
        if self._cannot_pause and self.is_new and found.outcome.status == "waiting":
            await fsm.cancel(found.run.run_id, reason="Nobody decided in time, and its agent cannot pause.")
            return await submitter.submitted_run()
        return found

    async def _answer_for(self, fsm: AsyncOrchestrator, found: Found, *, changed: bool = False) -> Answer:
        """Return the stored answer, except that what the tool has just returned or raised is passed on."""
        answer, edited = stored.answer_for(found, self.key, self._name), stored.edit_note(found)
        if isinstance(answer, Result):
            as_returned = self._returned and not (edited and found.run.secrets)
            value = (
                self._returned[0]
                if as_returned
                else self.load(await embedded.put_back(answer.value, found.run, fsm))
            )
            return Result(value, f"{answer.note} {_IGNORED * changed}".strip())
        acted_earlier = any(map(stored.paused_after_entry, self._earlier))
        if self._raised and found.outcome.status == "failed":
            # An exception cannot tell the model of an edit or of an earlier start. So only one that pauses
            # or stops the agent is passed on then.
            stops = not (self._checked or self.meaning(self._raised))
            if stops or stored.ended_with(found, stored.ToolPaused) or not (edited or acted_earlier):
                raise self._raised
        return self._after_earlier_starts(answer) if isinstance(answer, Failure) else answer

    def _after_earlier_starts(self, failure: Failure, *later: Found) -> Failure:
        """Return the failure, with a warning if an earlier start has entered the tool."""
        if not any(map(stored.paused_after_entry, [*self._earlier, *later])):
            return failure
        return Failure(f"{_STARTED_EARLIER} {failure.text}")

    @contextmanager
    def _attempt(self, context: ToolContext) -> Iterator[None]:
        """Watch one attempt, and end it with a failure only if its effect is known not to have happened."""
        safety, is_repeat = self.tool.safety, context.attempt > 1
        self._raised, self._checked = None, False
        self.watch = watch = Watch(self.tool, self._had_no_effect)
        repeats_unasked = safety.idempotent or safety.reconciles or safety.retries
        person_chose_retry = is_repeat and not repeats_unasked
        self.allowed = self._asks or bool(context.approved_by) or person_chose_retry
        try:
            try:
                yield
            finally:
                watch.close()
            if hidden := watch.unknown or (None if watch.returned else watch.refusal):
                raise hidden
        except Exception as error:
            # A tool that its framework's timeout has cut short is best described by the framework's error.
            timed_out = isinstance(watch.unknown, InDoubt) and got_no_answer(error)
            cause = error if timed_out else watch.unknown or watch.refusal or error
            if self._checked and not self.meaning(cause):
                swallowed.report(f"tool {self._name}", cause)
            raise self._judged(cause, is_repeat) from cause

    def _had_no_effect(self, error: Exception) -> bool:
        return self.meaning(error) in ("failed", "retry") and not got_no_answer(error)

    def _judged(self, error: Exception, is_repeat: bool) -> Exception:
        """Return the exception that records how an attempt ended. Set `_raised` if the framework gets it."""
        watch, meaning, said = self.watch, self.meaning(error), data.describe(error)
        read_only = self.tool.safety.read_only
        if watch.returned and not read_only:
            return InDoubt(f"the tool returned, and then a hook raised {said}")
        if meaning in ("asks", "paused"):
            return self._judged_pause(error, is_repeat)
        refused = isinstance(error, Refused) or not self._checked
        if not read_only:
            is_harmless = refused or isinstance(error, CannotPause) or self._had_no_effect(error)
            if not is_harmless or (watch.unknown and not isinstance(error, CannotPause)):
                return InDoubt(str(error) if isinstance(error, InDoubt) else said)
            if is_repeat and not watch.entered:
                return InDoubt(
                    f"an earlier attempt may have had its effect, and this one was refused: {said}"
                )
        # From here on the call is known to have had no effect.
        if not isinstance(error, Refused | ToolError):  # Those two are ours, and become text for the model.
            self._raised = error
        if read_only and not (refused or meaning):
            return stored.ReadFailed(said)
        text = NOT_RUN * refused + (str(error) if meaning or isinstance(error, Refused) else said)
        return stored.ToolRetry(text) if meaning == "retry" else ToolError(text)

    def _judged_pause(self, error: Exception, is_repeat: bool) -> Exception:
        """Do as `_judged` does, for an exception after which the framework makes the call again."""
        safety, entered, name = self.tool.safety, self.watch.entered, type(error).__name__
        may_have_acted = (entered or is_repeat) and not safety.read_only
        if may_have_acted and not safety.idempotent:
            return InDoubt(f"the tool paused its framework with {name}, and would start over")
        if self.meaning(error) == "asks" and not (entered or may_have_acted or self.allowed):
            return stored.ApprovalAsked("its framework asked for approval, so it is submitted again")
        self._raised = error
        when = stored.AFTER_ENTRY * may_have_acted
        return stored.ToolPaused(f"it paused its framework with {name}{when}{self.woken_by}")

    def _keep(self, value: Any) -> Any:
        """Return a result's stored form. The effect has happened, so this must not fail."""
        self._returned = [value]
        try:
            return embedded.taken_out(self.dump(value))
        except Exception:
            logger.warning("the result of %s is stored only as text", self._name, exc_info=True)
            return results.readable(value)


@contextmanager
def _doubting_a_stray_cancellation() -> Iterator[None]:
    """Turn a `CancelledError` that the tool raised by itself into a doubt.

    The framework would tell the model that the call has failed.
    """
    try:
        yield
    except asyncio.CancelledError as error:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        raise InDoubt("the tool was cut short by a CancelledError") from error


def _as_data(given: str | Mapping[str, Any]) -> Json:
    if isinstance(given, str):
        result = data.parse(given.strip() or "{}", "the text of its arguments")
    else:
        result = given_data(dict(given), "the arguments", reveal=True)
    if not isinstance(result, dict):
        raise InvalidInput("the arguments must be a JSON object")
    return result
