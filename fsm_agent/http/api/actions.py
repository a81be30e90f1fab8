"""The routes that settle actions. Each returns the run, or for a child's action the root run."""

from typing import Any, Literal

from fastapi import Response
from pydantic import BaseModel, Field

from fsm_agent.errors import (
    ActionClosed,
    FsmAgentError,
    InvalidInput,
    NotAllowed,
    UnknownAction,
    UnknownFile,
    UnknownRun,
)
from fsm_agent.http.access import Caller, CurrentCaller
from fsm_agent.http.api.routing import COMMAND_RESPONSES, Body, Options, api_router, as_json, command_response
from fsm_agent.http.file_access import attached
from fsm_agent.http.problems import Problem, problem_of
from fsm_agent.http.visibility import Visibility
from fsm_agent.values import policy
from fsm_agent.values.actions import Decision, Resolution
from fsm_agent.values.runs import Run

router = api_router("decisions")


class Approve(Body):
    """An approval. `args` replaces the arguments that it names."""

    args: dict[str, Any] | None = None
    reason: str | None = None
    remember: Literal["session"] | None = Field(None, description="Also grant the tool for the session.")


class Reject(Body):
    """A rejection. With `stop`, the run is cancelled too."""

    reason: str | None = None
    stop: bool = False


class Answer(Body):
    """An answer. The value must fit the action's `json_schema`."""

    value: Any


class Resolve(Body):
    """The resolution of a doubt. `result` is what the model is told."""

    outcome: Resolution
    result: Any = None


class Verdict(Body):
    """One of several decisions."""

    action_id: str
    verdict: Literal["approve", "reject", "answer", Resolution]
    args: dict[str, Any] | None = None
    value: Any = None
    reason: str | None = None
    stop: bool = False
    remember: Literal["session"] | None = None


class Decide(Body):
    """Several decisions. Their actions must belong to one run."""

    decisions: list[Verdict] = Field(min_length=1, max_length=1000)


class DecideMany(Decide):
    """Several decisions, on actions of any runs."""


class Result(BaseModel):
    """What became of one decision. It was stored unless it has a `problem`."""

    action_id: str
    run: Run | None = Field(
        default=None, description="The run, if the decision was stored and you may read it."
    )
    problem: Problem | None = None


class Results(BaseModel):
    """What became of each decision, in their order."""

    results: list[Result]


@router.post("/actions/{action_id}/approve", **COMMAND_RESPONSES)
async def approve(
    caller: CurrentCaller, options: Options, action_id: str, body: Approve | None = None
) -> Response:
    """Let a call run."""
    await _require(caller, action_id, "approve", remember=bool(body and body.remember))
    given = await attached(caller, dict(body or ()))
    return await command_response(caller, await caller.fsm.approve(action_id, **given, **options))


@router.post("/actions/{action_id}/reject", **COMMAND_RESPONSES)
async def reject(
    caller: CurrentCaller, options: Options, action_id: str, body: Reject | None = None
) -> Response:
    """Decline a call or a question."""
    await _require(caller, action_id, "reject", bool(body and body.stop))
    return await command_response(caller, await caller.fsm.reject(action_id, **dict(body or ()), **options))


@router.post("/actions/{action_id}/answer", **COMMAND_RESPONSES)
async def answer(caller: CurrentCaller, options: Options, action_id: str, body: Answer) -> Response:
    """Settle a question."""
    await _require(caller, action_id, "answer")
    value = await attached(caller, body.value)
    return await command_response(caller, await caller.fsm.answer(action_id, value, **options))


@router.post("/actions/{action_id}/resolve", **COMMAND_RESPONSES)
async def resolve(caller: CurrentCaller, options: Options, action_id: str, body: Resolve) -> Response:
    """Settle a call whose outcome is in doubt."""
    await _require(caller, action_id, body.outcome)
    given = await attached(caller, dict(body))
    return await command_response(caller, await caller.fsm.resolve(action_id, **given, **options))


@router.post("/actions/decide", **COMMAND_RESPONSES)
async def decide(caller: CurrentCaller, options: Options, body: Decide) -> Response:
    """Settle several actions, all or none."""
    for each in body.decisions:
        await _require(caller, each.action_id, each.verdict, each.stop, remember=bool(each.remember))
    decisions = [Decision(**await attached(caller, dict(each))) for each in body.decisions]
    return await command_response(caller, await caller.fsm.decide(decisions, **options))


@router.post("/actions/decide-many", response_model=Results)
async def decide_many(caller: CurrentCaller, options: Options, body: DecideMany) -> Response:
    """Settle actions of any runs, each by itself."""
    outcomes: dict[int, Run | FsmAgentError] = {}
    allowed: dict[int, Decision] = {}
    for index, each in enumerate(body.decisions):
        try:
            await _require(caller, each.action_id, each.verdict, each.stop, remember=bool(each.remember))
            allowed[index] = Decision(**await attached(caller, dict(each)))
        except (ActionClosed, InvalidInput, NotAllowed, UnknownAction, UnknownFile, UnknownRun) as error:
            outcomes[index] = error
    outcomes |= zip(allowed, await caller.fsm.decide_many(allowed.values(), **options), strict=True)
    runs = await Visibility(caller).masked_runs([x for x in outcomes.values() if isinstance(x, Run)])
    shown = {run.id: run for run in runs}
    results = [
        Result(action_id=each.action_id, run=shown.get(outcome.id))
        if isinstance(outcome := outcomes[index], Run)
        else Result(action_id=each.action_id, problem=problem_of(outcome))
        for index, each in enumerate(body.decisions)
    ]
    return as_json(Results(results=results))


async def _require(
    caller: Caller, action_id: str, verdict: str, stop: bool = False, *, remember: bool = False
) -> None:
    await caller.require_to_decide(action_id, policy.verb_of(verdict))
    if stop:
        await caller.action(action_id, "cancel")
    if remember:
        await caller.require("grant", None)
