"""Tool calls: calling the function, and turning whatever it does into an event.

Once a tool has returned, its outcome is never an error, because its side effect has happened. The exception
is a transactional tool whose commit fails, since its writes are then rolled back.
"""

import asyncio
import inspect
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from sqlmodel import Session

from fsm_agent import swallowed
from fsm_agent.commit import Commit, Write
from fsm_agent.core import signatures
from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.events import (
    Aborted,
    Asked,
    CallEnded,
    Change,
    NotFound,
    NotStarted,
    Outcome,
    Raised,
    Release,
    Returned,
    Unknown,
)
from fsm_agent.core.scheduler import outstanding
from fsm_agent.definitions.arguments import bind, given_data
from fsm_agent.definitions.contexts import RunContext, ToolContext
from fsm_agent.definitions.returns import Ask, DetailedError, Happened, NotHappened, NotSent, Wait
from fsm_agent.definitions.tools import Undo
from fsm_agent.errors import InDoubt, InvalidInput, StoreUnavailable
from fsm_agent.functions import unbound
from fsm_agent.runtime import files, logs, receipts
from fsm_agent.runtime.hosts import Host
from fsm_agent.runtime.process import DriverContext
from fsm_agent.runtime.shared_state import SharedState
from fsm_agent.store import runs
from fsm_agent.store.faults import StoreRefused
from fsm_agent.values import data, results
from fsm_agent.values.files import Collector, FileTooLarge, collect_into, read_from
from fsm_agent.values.masking import Mask, behind_masks

logger = logging.getLogger("fsm_agent")


def function_of(driver: DriverContext, call: Call) -> Callable[..., Any]:
    """Return the function to call: the tool itself, or its `reconcile` function for a lookup."""
    tool = driver.agent.toolbox.of(call)
    return tool.reconcile if call.is_lookup and tool.reconcile else tool.function


def ended(driver: DriverContext, call: Call, outcome: Outcome) -> CallEnded:
    """Return the event for an outcome, with the call's secrets masked in an error.

    They are masked in a result too if an approver edited the call, since the model has not seen those.
    """
    if isinstance(outcome, Aborted):
        outcome = driver.exits.pop(call.effect, outcome)
    elif isinstance(outcome, Raised | NotStarted):
        outcome = replace(outcome, error=call.mask.data(outcome.error))
    elif isinstance(outcome, Returned) and call.approval.edit:
        outcome = replace(outcome, content=call.mask.data(outcome.content))
    return CallEnded(driver.epoch, call, outcome)


async def perform(
    driver: DriverContext, host: Host, run: Checkpoint, call: Call
) -> CallEnded | Release | Commit:
    """Make the call and return its outcome as an event.

    For a transactional tool that succeeded, return the commit that already holds the outcome.
    """
    tool, function = driver.agent.toolbox.of(call), function_of(driver, call)
    contexts = tool.reconcile_contexts if call.is_lookup else tool.contexts
    try:
        with read_from(source := driver.files.source(run, call.args)):
            args, values = bind(tool.arguments, call.given, call.args)
        if not data.same(args, call.args):
            raise InvalidInput("its arguments come out differently each time they are validated")
        receipt = None
        if signer := driver.process.setup.signer:
            votes = signatures.approvers_if_signed(signer, run, call)
            if votes is None and not (call.is_lookup and tool.reconcile):
                raise InvalidInput("its start has no valid signature, so the database was changed by hand")
            if votes is not None and contexts:
                receipt = receipts.signed_on_demand(signer, run, call, votes, tool.arguments, values)
        if call.is_lookup or call.undoes:
            values = tool.arguments.as_understood(values)
        bound: Callable[..., Any] = partial(function, **unbound(function, values))
        if call.undoes and isinstance(tool, Undo):
            with read_from(source):
                bound = tool.bound(function, values, call.undoes.result)
        await files.load(host, source.used)
        state = await driver.shared_state(host, run, source) if contexts else None
        if call.safety.transactional:  # The context's files are read on first use, but not in a transaction.
            await files.load(host, source.used)
    except Exception as error:
        swallowed.report(f"preparing the call of {call.tool}", error)
        mask = _mask(run, call)
        traceback = _traceback(run, call, error, mask, "could not be called")
        said = f"{call.tool} could not be called: {data.describe(error, mask.data)}"
        return ended(driver, call, NotStarted(said, traceback=traceback))

    collector = Collector(in_tool=True)

    async def invoke(session: Session | None = None) -> Outcome:
        with driver.process.observer.calling(run, call) as record, collect_into(collector):
            outcome = _without_secret_defaults(await attempt(session), values, call)
            record(outcome)
            return outcome

    async def attempt(session: Session | None) -> Outcome:
        try:
            context = state and _context(driver, state.context, run, call, session, receipt)
            given = dict.fromkeys(contexts, context)
            value = await _final_value(host, await host.call(partial(bound, **given)))
        except data.Escaped as error:
            swallowed.report(f"tool {call.tool}", error.__cause__ or error)
            mask = _mask(run, call, values)
            traceback = _traceback(run, call, error.__cause__ or error, mask)
            return Unknown(f"it was cut short by {mask.error(error)}", traceback=traceback)
        except Exception as error:
            mask = _mask(run, call, values)
            traceback, hide = _traceback(run, call, error, mask), mask.data
            if doubt := _wrapped_doubt(error):
                return Unknown(data.describe(doubt, hide), traceback=traceback)
            swallowed.report(f"tool {call.tool}", error)
            if isinstance(error, FileTooLarge) and not (call.safety.read_only or call.safety.transactional):
                return Unknown(f"it stopped, perhaps after its effect, because {error}", traceback=traceback)
            not_sent = isinstance(error, NotSent)
            return Raised(data.describe(error, hide), _details(error, call), not_sent, traceback=traceback)
        except (asyncio.CancelledError, GeneratorExit, KeyboardInterrupt):
            raise
        except BaseException as error:
            # In the caller's own thread, SystemExit must reach the caller. Elsewhere the driver reports it.
            mask = _mask(run, call, values)
            why = f"it was cut short by {mask.error(error)}"
            driver.exits[call.effect] = Aborted(why, traceback=_traceback(run, call, error, mask))
            raise
        if call.is_lookup and not isinstance(value, Happened):
            not_happened = isinstance(value, NotHappened) or value is NotHappened
            return NotFound() if not_happened else Unknown("it could not tell")
        outcome = _succeeded(driver, run, call, value.result if call.is_lookup else value, state, collector)
        if collector.files and isinstance(outcome, Returned | Asked):
            return replace(outcome, files=tuple(files.to_store(run, collector)))
        return outcome

    if call.safety.transactional and not call.is_lookup:
        return await _in_transaction(driver, run, call, values, invoke)
    outcome = await invoke()
    if (
        isinstance(outcome, Raised)
        and outcome.not_sent
        and call.approval.votes
        and not driver.agent.available
    ):
        # The intent is taken back, so the call keeps its approval until its agent is available again.
        return Release(driver.epoch, call.effect - 1, frozenset())
    return ended(driver, call, outcome)


def _mask(run: Checkpoint, call: Call, values: dict[str, Any] | None = None) -> Mask:
    """Return the mask for the secrets of the run and of the call, whose tool was given `values`."""
    own = [*behind_masks(call.given, call.args), *_secret_defaults(values or {}, call)]
    return Mask((), run.secrets.plus(own))


def _traceback(run: Checkpoint, call: Call, error: BaseException, mask: Mask, what: str = "raised") -> str:
    """Log the call's exception, and return the traceback to store, masked."""
    # These errors only relay a server's or a framework's answer, so their frames would show no bug.
    is_relayed = isinstance(error, DetailedError | swallowed.Deliberate)
    is_bare_doubt = isinstance(error, InDoubt) and not error.__cause__  # The doubt has a warning of its own.
    level = logging.INFO if is_relayed or is_bare_doubt else logging.WARNING
    text = logs.traceback_of_tool(run, f"{call.tool} {what}", error, mask, level)
    return "" if is_relayed and not error.__cause__ else text


def _details(error: Exception, call: Call) -> Any:
    """Return an error's JSON data with the call's secrets masked, unless it is too large to store."""
    if isinstance(error, DetailedError):
        with suppress(InvalidInput):
            return call.mask.data(data.plain(error.details, "the error"))
    return None


def _wrapped_doubt(error: BaseException) -> InDoubt | None:
    """Return the `InDoubt` in an error, which a `TaskGroup` or a retry decorator may have wrapped."""
    for each in (chain := [error]):
        if isinstance(each, InDoubt):
            return each
        behind = each.__cause__ or (None if each.__suppress_context__ else each.__context__)
        grouped = each.exceptions if isinstance(each, BaseExceptionGroup) else ()
        chain += (inner for inner in (behind, *grouped) if inner and inner not in chain)
    return None


def _without_secret_defaults(outcome: Outcome, values: dict[str, Any], call: Call) -> Outcome:
    """Mask secrets that are parameters' defaults. They are stored nowhere, so it cannot be done later."""
    if not (isinstance(outcome, Returned | Raised | Unknown) and data.masked(call.args)):
        return outcome
    mask = Mask((), _secret_defaults(values, call))
    if isinstance(outcome, Raised):
        return replace(outcome, error=mask.data(outcome.error), details=mask.data(outcome.details))
    if isinstance(outcome, Unknown):
        return replace(outcome, why=mask.data(outcome.why))
    return replace(outcome, content=mask.data(outcome.content))


def _secret_defaults(values: dict[str, Any], call: Call) -> list[str]:
    defaults = {name: values[name] for name in call.args.keys() & values.keys() - call.given.keys()}
    with suppress(InvalidInput):
        return list(behind_masks(given_data(defaults, "the defaults", reveal=True), call.args))
    return []


def _context(
    driver: DriverContext,
    of_run: RunContext,
    run: Checkpoint,
    call: Call,
    session: Session | None,
    receipt: Callable[[], str | None] | None,
) -> ToolContext:
    votes = signatures.votes_behind(driver.agent, run, call)
    context = ToolContext(
        **vars(of_run),
        idempotency_key=call.attempts.key,
        attempt=call.attempts.number,
        approved_by=tuple(dict.fromkeys(vote.name for vote in votes)),
        transaction=session,
        _receipt=receipt,
    )
    if session and context.memory:
        return replace(context, memory=replace(context.memory, in_transaction=True))
    return context


def _succeeded(
    driver: DriverContext,
    run: Checkpoint,
    call: Call,
    value: object,
    state: SharedState | None,
    collector: Collector,
) -> Outcome:
    """Return the outcome of a tool that returned `value`, with its changes to vars and shared values."""
    changed, before, note = None, None, ""
    changes: tuple[Change, ...] = ()
    try:
        if state:
            changed, changes = driver.agent.dump_vars(state.context.vars), state.changes()
        if changed is not None and (call.safety.read_only or call.branch):
            before = driver.agent.dump_vars(driver.agent.load_vars(run.vars))
        if changed is not None and call.safety.read_only:
            if changes or changed != before:
                raise InvalidInput("a read_only tool cannot change vars")
            changed = None
    except InvalidInput as error:
        logger.error("the changes of %s to the vars of run %r were refused: %s", call.tool, run.run_id, error)
        swallowed.report(f"storing the vars of tool {call.tool}", error)
        changed, changes = None, ()
        note = f"\n\n[The call succeeded, but its changes to vars were not stored: {error}]"
    if isinstance(value, Ask):
        return Asked(
            value.prompt, changed, value.into, value.schema, value.to, changes=changes, vars_before=before
        )
    if isinstance(value, Wait):
        return Asked(
            value.prompt,
            changed,
            value.into,
            driver.agent.var_schema(value.into),
            signal=value.signal,
            timeout=value.timeout,
            changes=changes,
            vars_before=before,
        )
    try:
        content = results.readable(value)
    except data.LazyWorkFailed as error:
        swallowed.report(f"the result of tool {call.tool}", error.__cause__ or error)
        return Unknown(f"it returned, but {error}")
    # A late result of a submitted call may overturn a verdict, and is then the call's result.
    kept = _for_undo(value, content) if call.safety.undoable or run.head.submission else None
    is_json = not isinstance(value, str | bytes)
    attached = files.of_result(run, collector, value, content)
    return Returned(content + note, changed, kept, changes, is_json, attached, vars_before=before)


def _for_undo(value: object, content: str) -> Any:
    """Return the result as JSON data. It is parsed from its text, since the value may hold an iterator."""
    if not isinstance(value, str | bytes):
        with suppress(InvalidInput):
            return data.parse(content, "the result")
    return content


class _RollBack(Exception):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


async def _in_transaction(
    driver: DriverContext, run: Checkpoint, call: Call, values: dict[str, Any], invoke: Callable[..., Any]
) -> CallEnded | Commit:
    """Call a tool so that its writes and its result commit together. This blocks, so it needs a thread."""
    process, database = driver.process, driver.process.database

    def failed(outcome: Outcome) -> CallEnded:
        # The database's error may quote a value that the tool wrote.
        return ended(driver, call, _without_secret_defaults(outcome, values, call))

    try:
        with process.transactional_tools, database.connection(write=True) as (connection, tx):
            # The session is on a savepoint, so the tool's own `commit` or `rollback` cannot end the
            # transaction.
            with Session(connection, join_transaction_mode="create_savepoint") as session:
                outcome = await invoke(session)
                if not isinstance(outcome, Returned | Asked):
                    raise _RollBack(outcome)
                try:
                    session.commit()
                except Exception as error:
                    swallowed.report(f"the commit of tool {call.tool}", error)
                    mask = _mask(run, call, values)
                    traceback = _traceback(run, call, error, mask, "could not commit")
                    said = data.describe(error, mask.data)
                    raise _RollBack(Raised(said, traceback=traceback)) from error
            tx.tenant = run.tenant
            if database.postgres:
                tx.cursor.execute(database.limits)
            row = runs.lock_by_pk(tx, run.pk, database.now())
            if (
                not row
                or row.state == runs.REMOVED
                or call.effect not in outstanding(runs.load(tx, row, run))
            ):
                raise _RollBack(Aborted("its driver lost the run"))
            report = (ended(driver, call, outcome),)
            return process.writer.apply(tx, Write(run, report, draining=driver.draining, agent=driver.agent))
    except _RollBack as back:
        if connection.invalidated and isinstance(back.outcome, Raised):
            # The fault is not the tool's, so the call is made again like any other that was cut short.
            return ended(driver, call, Aborted("its connection to the database broke"))
        return failed(back.outcome)
    except StoreRefused as error:
        return failed(Raised(f"its transaction was rolled back, because {error}"))
    except StoreUnavailable as error:
        # If the commit went through after all, the call has its result and this report changes nothing.
        return ended(driver, call, Aborted(str(error)))


async def _final_value(host: Host, value: Any) -> Any:
    """Return the value itself, or the result of awaiting it or of reading it to its end.

    The code of a coroutine, a future or a generator runs only when it is awaited or read. That happens here,
    as part of the call, so that an exception in it is the call's failure and not a flaw in a successful
    result.
    """
    while inspect.isawaitable(value):
        value = await host.call(partial(_awaited, value))
    if isinstance(value, Future):
        value = await host.call(value.result)
    if data.is_lazy(value):
        return await host.call(partial(_read, value))
    if inspect.isasyncgen(value):
        return await host.call(partial(_read_async, value))
    if type(value).__module__ == "contextlib":
        raise InvalidInput("the tool returned a context manager, whose code did not run")
    return value


class _Items:
    """An iterator's items as JSON data, up to the limit of a result."""

    def __init__(self) -> None:
        self._items: list[Any] = []
        self._room = data.MAX_BYTES

    def add(self, item: object) -> bool:
        """Add an item, and return whether there is room for another."""
        try:
            self._items.append(results.as_data(item))
        except data.LimitExceeded as error:
            self._items.append(results.outlined(item, str(error)))
        self._room -= max(len(data.dumps(self._items[-1])), 8)
        return self._room > 0

    def result(self) -> Any:
        if self._room > 0:
            return self._items
        why = f"it has more than the limit of {data.MAX_BYTES // 2**20} MB, and the rest was not produced"
        return results.outlined(self._items, why)


async def _awaited(value: Any) -> Any:
    return await value


def _read(iterator: Iterator[Any]) -> Any:
    items = _Items()
    all(map(items.add, iterator))
    return items.result()


async def _read_async(iterator: AsyncIterator[Any]) -> Any:
    items = _Items()
    async for each in iterator:
        if not items.add(each):
            break
    return items.result()
