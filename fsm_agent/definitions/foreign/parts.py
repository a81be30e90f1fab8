"""What the tools of all frameworks have in common: a schema, a validator, and a flag for approval."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import BaseModel, TypeAdapter

from fsm_agent import swallowed
from fsm_agent.definitions import received
from fsm_agent.definitions.arguments import Json, SchemaArguments, to_data
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, masking
from fsm_agent.values.conditions import paths
from fsm_agent.values.schemas.references import References, of_item, of_property

_ANYTHING: TypeAdapter[Any] = TypeAdapter(Any)


class _Input(dict[str, Any]):
    """What a framework is given to parse, with the values that this reading of it led to."""

    def __init__(self, given: Json, understood: Json) -> None:
        super().__init__(given)
        self.understood = understood


class ForeignArguments(SchemaArguments):
    """The parameters of another framework's tool, without those that the framework injects.

    The framework validates whatever it is given, so it gets the arguments as they were written, and each
    validator is applied once. A policy and an approver get what the framework will make of them.

    Args:
        parse: The framework's own validation. It returns the function's values by their names in the schema.
            It is None if the framework passes the arguments on as they are.
        renamed: The name under which the framework takes an argument, where the schema has another.
    """

    def __init__(
        self,
        schema: object,
        tool: str,
        parse: Callable[[Json], Mapping[str, Any]] | None = None,
        renamed: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(schema, {}, tool, remote=True)
        self._parse, self._renamed = parse, renamed or {}

    def read(self, given: Json) -> tuple[Json, Json]:
        _, given = super().read(given)
        try:
            filled, parsed = self.validator.with_defaults(given), self._parsed(given)
            given = self._pinned(given, _as_json(parsed, reveal=True))
        except Exception as error:
            reason = error if isinstance(error, InvalidInput) else data.problems(error)
            raise InvalidInput(f"invalid arguments: {reason}") from None
        # An argument that cannot be found among the parsed values is unknown, so a rule on it applies.
        known = {name: filled[name] for name in filled if not (self._parse and name in given)}
        args, understood = filled | _as_json(parsed), known | parsed
        return masking.hidden(self.schema, args), _Input(self._for_the_framework(given), understood)

    def as_understood(self, values: Json) -> Json:
        assert isinstance(values, _Input)
        return values.understood

    def _for_the_framework(self, given: Json) -> Json:
        return {self._renamed.get(name, name): each for name, each in given.items()}

    def _parsed(self, given: Json) -> Json:
        parsed = self._parse(self._for_the_framework(data.deep_copy(given))) if self._parse else {}
        return {
            name: received.with_lists(each)
            for name, each in parsed.items()
            if self.names is None or name in self.names or name in given
        }

    def _pinned(self, given: Json, values: Json) -> Json:
        """Return the arguments with the values that default factories made, or those would be made afresh."""
        pinned: Json = _with_made(self.validator.references, [self.validator.references.root], given, values)
        if data.same(pinned, given):
            return given
        for attempt in pinned, given:  # A validator may change or refuse a default that is given to it.
            with suppress(Exception):
                if data.same(_as_json(self._parsed(attempt), reveal=True), values):
                    return attempt
        raise InvalidInput("a default comes out differently each time, so give every argument")


def _as_json(parsed: Json, *, reveal: bool = False) -> Json:
    """Return the values as JSON data, without any that has no such form, such as a database's record."""
    found = {}
    for name, value in parsed.items():
        with suppress(Exception):
            dump = partial(_ANYTHING.dump_python, value, by_alias=True, round_trip=True, warnings=False)
            found[name] = received.corrected_json(value, to_data(dump, "the arguments", reveal=reveal))
    return found


def _with_made(references: References, schemas: list[Any], given: Any, values: Any) -> Any:
    """Return `given`, with each member of `values` that it lacks and whose schema states no default.

    An empty value is left out, so that a tool can still tell which members were given.
    """
    if isinstance(given, list) and isinstance(values, list) and len(given) == len(values):
        options = references.alternatives(schemas)
        pairs = enumerate(zip(given, values, strict=True))
        return [_with_made(references, of_item(options, index), *pair) for index, pair in pairs]
    if not (isinstance(given, dict) and isinstance(values, dict)):
        return given
    options, result = references.alternatives(schemas), dict(given)
    for key, value in values.items():
        rules = of_property(options, key)
        if key in given:
            result[key] = _with_made(references, rules, given[key], value)
        elif rules and not any("default" in each for each in rules) and value not in (None, [], {}):
            result[key] = value
    return result


def names_in_schema(model: type[BaseModel]) -> dict[str, str]:
    """Return the name that each of a model's fields has in its JSON schema."""
    return {name: paths.name_in_schema(name, field) for name, field in model.model_fields.items()}


@dataclass(frozen=True)
class ForeignTool:
    """Another framework's tool, with a `function` that calls it outside that framework."""

    name: str
    description: str | None
    arguments: ForeignArguments
    function: Callable[..., Any]
    needs_approval: bool = False
    timeout: float | None = None


class ToolError(swallowed.Deliberate):
    """A framework's tool has reported that it failed. The message is for the model."""


def needs_runtime(tool: str, framework: str, because: str) -> InvalidInput:
    return InvalidInput(
        f"tool {tool} cannot run outside {framework}, because {because}; write it with fsm_agent.tool and "
        "a ToolContext parameter, or keep your agent and give it Approvals from fsm_agent.integrations"
    )
