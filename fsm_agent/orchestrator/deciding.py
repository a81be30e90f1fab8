"""Storing decisions, on the actions of one run together, or of many runs one by one."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from fsm_agent.commit import Write
from fsm_agent.core import events as ev
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.errors import FsmAgentError, InvalidInput, StoreUnavailable
from fsm_agent.orchestrator import arguments, files
from fsm_agent.orchestrator.arguments import Options
from fsm_agent.orchestrator.base import Base
from fsm_agent.store import queries
from fsm_agent.values import data
from fsm_agent.values.actions import Actor, Decision, actor_of
from fsm_agent.values.runs import Run

MAX_DECISIONS = 1000

Fields = dict[str, Any]


async def decide(fsm: Base, fields: list[Fields], by: str | Actor, options: Options) -> Run:
    """Store decisions on one run's actions, all or none."""
    actor = _check(by, options)
    return await _root_of(fsm, await _store(fsm, fields, actor, options), options)


async def store_decisions(fsm: Base, fields: list[Fields], by: str | Actor, options: Options) -> None:
    """Do as `decide` without driving or returning the run, whose journal is then seldom needed."""
    _check(by, options)
    await _store(fsm, fields, by, options | {"drive": False}, partial=True)


async def decide_many(
    fsm: Base, decisions: Iterable[Decision], by: str | Actor, options: Options
) -> list[Run | FsmAgentError]:
    """Store each decision by itself. No run is driven before all are stored, since a tool may take long."""
    _check(by, options)
    several = arguments.decision_fields(decisions, "decide_many", at_least=0)
    if len(several) > MAX_DECISIONS:
        raise InvalidInput(f"decide_many takes {MAX_DECISIONS} decisions at most, not {len(several)}")
    if (key := options.get("idempotency_key")) is not None:
        data.name(key, "idempotency_key")
    drives = data.flag(options.get("drive", True), "drive") and options.get("db") is None
    stored: list[Checkpoint | FsmAgentError] = []
    for fields in several:
        own_key = key and data.digest([key, fields["action_id"]])
        try:
            stored.append(
                await _store(fsm, [fields], by, options | {"drive": False, "idempotency_key": own_key})
            )
        except StoreUnavailable as error:  # Each of the others would wait for the database in turn.
            stored += [error] * (len(several) - len(stored))
            break
        except FsmAgentError as error:
            stored.append(error)

    latest = {each.run_id: each for each in stored if isinstance(each, Checkpoint)}
    # The decisions stand whatever fails from here on, and a worker goes on with their runs.
    for run_id, run in latest.items():
        # A child's driver goes on with its family, and a background call's with its session.
        if drives and (run.wants_driver or run.head.parent or run.head.background_call):
            with suppress(FsmAgentError):
                latest[run_id] = await fsm._store(Write(run_id, (), run.tenant, claim=True), None)
    shown = {run_id: run.to_run() for run_id, run in latest.items()}
    for run_id, run in latest.items():
        if run.head.parent:
            with suppress(FsmAgentError):
                shown[run_id] = shown[run.head.parent.root_id] = await _root_of(fsm, run, options)
    return [shown[each.run_id] if isinstance(each, Checkpoint) else each for each in stored]


def _check(by: str | Actor, options: Options) -> Actor:
    """Check a command's options, and return who gives it."""
    if not (actor := actor_of(by, "`by`")):
        raise InvalidInput("a decision needs `by`: who made it")
    arguments.check_command(None, ev.Decide(()), options)
    return actor


async def _store(
    fsm: Base, fields: list[Fields], by: str | Actor, options: Options, *, partial: bool = False
) -> Checkpoint:
    with files.collecting() as attached:
        decisions = tuple(arguments.decision(**each) for each in fields)
    identity = [
        [
            each.action_id,
            each.verdict,
            each.args,
            each.value,
            each.reason,
            each.stop,
            *filter(None, [each.remember]),
        ]
        for each in decisions
    ]
    write = arguments.write_for(
        fsm._tenant or "", None, ev.Decide(decisions), identity, by, options, attached
    )
    write.partial = partial
    return await fsm._store(write, options.get("db"))


async def _root_of(fsm: Base, run: Checkpoint, options: Options) -> Run:
    """Return the run, or for a child the root of its family."""
    if parent := run.head.parent:
        run = await fsm._transact(options.get("db"), lambda tx: queries.run(tx, parent.root_id))
    return run.to_run()
