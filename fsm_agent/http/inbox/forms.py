"""The form on an action's page, and the decision that it produces."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, get_args

from fsm_agent.errors import InvalidInput
from fsm_agent.http.inbox import field_errors, fields
from fsm_agent.http.inbox.fields import Field
from fsm_agent.http.inbox.shapes import Shape
from fsm_agent.values import data
from fsm_agent.values.actions import UNDO_ID, Action, Decision, Resolution
from fsm_agent.values.files import FileRef

# These controls are not made from a schema.
_FIXED_CONTROLS = "reason", "result", "outcome", "stop"


class DecisionForm:
    """The form for a masked action. Arguments get fields only if `editable`, and may be set to `files`."""

    def __init__(
        self, action: Action, typed: Mapping[str, str], *, editable: bool, files: Sequence[FileRef]
    ) -> None:
        self.action, self.typed = action, typed
        # A form that is sent twice finds the action settled, and is still about the arguments as proposed.
        self.args = action.as_proposed().args
        self.shape = Shape(action.json_schema if action.kind == "approval" else {})
        self.fields: dict[str, Field] = {}
        self.may_send_empty = False
        if action.kind == "question":
            schema = Shape(action.json_schema or {"type": "string"})
            self.fields = {"": fields.build("answer", "Your answer", schema, fields.ABSENT, typed)}
        elif action.kind == "approval" and editable:
            allowed = [] if action.call_id.startswith(UNDO_ID) else action.editable
            self.fields = fields.for_arguments(self.shape, self.args, allowed, typed, files)
        self.edit = fields.edit_of(self.fields) if action.kind == "approval" else {}

    def _parts(self) -> Iterator[Field]:
        return (part for each in self.fields.values() for part in each.walk())

    @property
    def invalid(self) -> list[Field]:
        return [part for part in self._parts() if part.error]

    @property
    def entries(self) -> dict[str, str]:
        """The controls that differ from those of a fresh form."""
        own = {name: text for each in self.fields.values() for name, text in each.entries()}
        return own | self._fixed_entries()

    def _fixed_entries(self) -> dict[str, str]:
        return {name: self.typed[name] for name in _FIXED_CONTROLS if self.typed.get(name)}

    @property
    def has_typed_secret(self) -> bool:
        return any(each.has_typed_secret for each in self.fields.values())

    def carried_to(self, successor: "DecisionForm") -> tuple[dict[str, str], list[Field]]:
        """Return the entries for the replacing action's form, and the changed fields that it lacks."""
        entries, left = self._fixed_entries(), []
        for key, each in self.fields.items():
            for old, new in each.counterparts(successor.fields.get(key)):
                if new is None:
                    left.append(old)
                else:
                    entries |= {f"{new.name}-remove": "on"} if old.removed else {new.name: old.text}
        return entries, left

    def decision(self, do: str) -> Decision | None:
        """Return the decision that this button makes, or None if a field is invalid."""
        typed = self.typed
        given: dict[str, Any] = {"verdict": do, "reason": typed.get("reason", "").strip() or None}
        match self.action.kind, do:
            case "approval" | "question", "reject":
                return Decision(action_id=self.action.id, stop="stop" in typed, **given)
            case "approval", "approve":
                given["args"] = self.edit or None
            case "question", "answer":
                given["value"] = self._answer()
            case "in_doubt", "resolve":
                if (outcome := typed.get("outcome")) not in get_args(Resolution):
                    raise InvalidInput("choose what you found")
                result = typed.get("result", "").strip() or None
                if result and outcome != "happened":
                    raise InvalidInput("a result goes only with “It went through”; clear it, or choose that")
                given |= {"verdict": outcome, "value": result}
            case _:
                raise InvalidInput("that cannot be done here")
        return None if self.invalid else Decision(action_id=self.action.id, **given)

    def _answer(self) -> Any:
        """Return the answer. An empty one needs confirming, even if the schema allows it."""
        answer = self.fields[""]
        value = answer.read(needed=True)
        if not self.invalid and not any(part.text.strip() for part in answer.walk()):
            self.may_send_empty = True
            if "empty" not in self.typed:
                answer.error = "You have filled in nothing. Answer, or tick below that this is what you mean."
        return value

    def explain(self, refusal: str) -> str | None:
        """Put each part of a command's error beside the field that caused it, and return the rest."""
        for part in self._parts():
            if part.kind == "secret" and part.text:
                refusal = refusal.replace(part.text, data.MASK)
        rest = []
        for path, said in field_errors.problems(refusal):
            found, parts = self.fields.get(""), self.fields[""].parts if "" in self.fields else self.fields
            for step in path:
                # Pydantic also puts the members of a union into a path, and those have no field.
                if inner := next((part for key, part in parts.items() if str(key) == step), None):
                    found, parts = inner, inner.parts
            if found and path:
                found.error = found.error or said
            else:
                rest.append(f"{self.shape.title(path[0])}: {said}" if path else said)
        return " ".join(rest) or None
