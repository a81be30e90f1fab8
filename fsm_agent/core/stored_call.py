"""The JSON form in which an open call is stored. Its keys are part of the stored format, and never change.

The form is flat, and does not name the phase. `_phase_of` works that out from the keys that are present.
"""

from typing import Annotated, Any

from pydantic import ConfigDict, GetCoreSchemaHandler, GetPydanticSchema, with_config
from pydantic_core import CoreSchema, core_schema
from typing_extensions import TypedDict

from fsm_agent.core import call as phases
from fsm_agent.core.call import ApprovalState, Attempts, Call, Phase
from fsm_agent.values.actions import Action, Branch, Move, Policy
from fsm_agent.values.grants import Draw
from fsm_agent.values.messages import Message
from fsm_agent.values.policy import Vote
from fsm_agent.values.records import NO_SAFETY, Execution, Safety, UndoRecord
from fsm_agent.values.usage import Spending


@with_config(ConfigDict(serialize_by_alias=True))
class StoredForm(TypedDict, total=False):
    """A key is left out if its value is empty, false or zero."""

    id: str
    tool: str
    given: dict[str, Any]
    args: dict[str, Any]
    bound: dict[str, str]
    vetted: bool
    repeats: Execution | None
    gated: bool
    action: Action | None
    votes: tuple[Vote, ...]
    vars_shown: str
    edit: str
    unchecked: tuple[str, ...]
    routes: Policy
    grants: tuple[str, ...]
    draws: tuple[Draw, ...]
    inherited: Policy
    reserved_key: str
    signatures: tuple[tuple[str, str], ...]
    move: Move | None
    branch: Branch | None
    branching: bool
    cause: str
    declined: bool
    undoes: UndoRecord | None
    reviews: bool
    child: str | None
    below: tuple[Action, ...]
    child_tokens: tuple[int, ...]
    safety: Safety
    key: str
    attempt: int
    started_at: float
    flight: int
    failures: int
    last_error: str
    not_before: float
    unknown: bool
    lost: tuple[int, ...]
    lingering: bool
    recoveries: int
    deed_id: str
    signature: str
    lookup: bool
    permit: bool
    result: Message | None
    journalled: bool


# These are the keys of the fields of `ApprovalState` and `Attempts`, in their order.
_APPROVAL_KEYS = (
    "gated",
    "repeats",
    "votes",
    "vars_shown",
    "edit",
    "unchecked",
    "routes",
    "grants",
    "draws",
    "inherited",
    "reserved_key",
    "signatures",
)
_ATTEMPTS_KEYS = (
    "key",
    "attempt",
    "started_at",
    "failures",
    "recoveries",
    "last_error",
    "lost",
    "unknown",
    "lingering",
    "deed_id",
    "signature",
)
# These are the keys of the phases' fields.
_PHASE_KEYS = {
    "action": "action",
    "until": "not_before",
    "effect": "flight",
    "pending": "below",
    "spending": "child_tokens",
    "result": "result",
    "declined": "declined",
    "journalled": "journalled",
    "is_lookup": "lookup",
    "cause": "cause",
}
_PURPOSE_KEYS = {Move: "move", Branch: "branch", UndoRecord: "undoes"}
_BY_KIND_OF_ACTION = {"approval": phases.AwaitingApproval, "in_doubt": phases.InDoubt}


def _dump(call: Call) -> dict[str, Any]:
    phase = call.phase
    stored: dict[str, Any] = {
        "given": call.given,
        "args": call.args,
        "bound": call.bound,
        "vetted": type(phase) is not phases.New,
        "child": call.child,
        "safety": call.safety != NO_SAFETY and call.safety,
        "action": call.closed_action,
        "lookup": call.is_lookup,
        "permit": type(phase) is phases.RetryAllowed,
        "branching": type(phase) is phases.WaitingForBranches,
    }
    if call.purpose:
        stored[_PURPOSE_KEYS.get(type(call.purpose), "reviews")] = call.is_review or call.purpose
    stored.update(zip(_APPROVAL_KEYS + _ATTEMPTS_KEYS, (*call.approval, *call.attempts), strict=True))
    for name, value in vars(phase).items():
        stored[_PHASE_KEYS[name]] = any(value) and value.stored() if type(value) is Spending else value
    return {"id": call.id, "tool": call.tool, **{key: value for key, value in stored.items() if value}}


def _load(stored: StoredForm) -> Call:
    def record(kind: Any, keys: tuple[str, ...]) -> Any:
        return kind._make(map(stored.get, keys, kind._field_defaults.values()))

    phase = _phase_of(stored)
    return Call(
        stored["id"],
        stored["tool"],
        stored.get("given", {}),
        stored.get("args", {}),
        "review"
        if stored.get("reviews")
        else stored.get("undoes") or stored.get("move") or stored.get("branch"),
        stored.get("bound", {}),
        stored.get("child"),
        stored.get("safety", NO_SAFETY),
        record(ApprovalState, _APPROVAL_KEYS),
        record(Attempts, _ATTEMPTS_KEYS),
        None if hasattr(phase, "action") else stored.get("action"),
        phase,
    )


def _phase_of(stored: StoredForm) -> Phase:
    effect, lookup, journalled = stored.get("flight"), "lookup" in stored, "journalled" in stored
    if result := stored.get("result"):
        if effect:
            return phases.HoldingLateResult(result, effect, lookup, journalled)
        return phases.Finished(result, "declined" in stored, journalled)
    if (action := stored.get("action")) and action.status == "pending":
        if action.kind == "child":
            return phases.WaitingForChild(
                action, stored.get("below", ()), Spending(*stored.get("child_tokens", ()))
            )
        return _BY_KIND_OF_ACTION.get(action.kind, phases.Waiting)(action)
    if effect:
        return phases.LookingUp(effect) if lookup else phases.Running(effect)
    if lookup:
        return phases.NeedsLookup()
    if "branching" in stored:
        return phases.WaitingForBranches()
    if "cause" in stored:
        return phases.RollingBack(stored["cause"])
    if "permit" in stored:
        return phases.RetryAllowed()
    if "not_before" in stored:
        return phases.BackingOff(stored["not_before"])
    return phases.Ready() if "vetted" in stored else phases.New()


def _schema(_: object, handler: GetCoreSchemaHandler) -> CoreSchema:
    form = handler.generate_schema(StoredForm)
    dump = core_schema.plain_serializer_function_ser_schema(_dump, return_schema=form)
    return core_schema.no_info_after_validator_function(_load, form, serialization=dump)


StoredCall = Annotated[Call, GetPydanticSchema(_schema)]
