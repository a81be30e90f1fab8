"""`parallel`, which makes one tool of several that work side by side."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any

from fsm_agent.definitions.agent import Agent
from fsm_agent.definitions.approval import Approval, approvals, numbered, with_aliases
from fsm_agent.definitions.arguments import Arguments, Json, bind
from fsm_agent.definitions.toolbox import AnyTool
from fsm_agent.definitions.tools import Tool, callable_name
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data
from fsm_agent.values.schemas import validation

_WORDING = "title", "description"  # Branches may describe an argument that they share in different words.


def parallel(
    name: str | None = None, /, **branches: Callable[..., Any] | Agent | Approval | Sequence[Approval]
) -> AnyTool:
    """Return a tool whose branches work at once, each as a call with its own approval, recovery and undo.

    The tool takes the arguments of all its branches. Each result goes to the var of its branch's name. If a
    branch is rejected or fails, the others are withdrawn or awaited, and those that happened are undone.

    Args:
        name: The tool's name, which an edge does not need. The default is made of the branches' names.
        branches: Each is a tool, a function, an agent to run as a child, or an `Approval` that runs nothing.
    """
    if not 0 < len(branches) <= data.MAX_SIDE_BY_SIDE:
        raise InvalidInput(f"parallel takes 1 to {data.MAX_SIDE_BY_SIDE} branches, each by keyword")
    for key in branches:
        if not data.name(key, "a branch's name").isidentifier():
            raise InvalidInput(f"a branch's name is that of a var, so it must be an identifier, not {key!r}")
    working = {key: _as_branch(key, each) for key, each in branches.items() if not _is_policy(each)}
    arguments = _MergedArguments(working)
    tools = {
        key: _approval_alone(key, each, arguments) if _is_policy(each) else working[key]
        for key, each in branches.items()
    }

    def run_branches() -> None:
        raise InvalidInput("a parallel tool runs only under an orchestrator")

    described = (f"- {key}: {each.description}".removesuffix(": ") for key, each in tools.items())
    made: AnyTool = Tool(
        run_branches,
        name=callable_name("_and_".join(tools)) if name is None else name,
        description="\n".join(["Do all of these at once. If one does not succeed, none counts.", *described]),
    )
    made.branches, made.arguments = _numbered(tools), arguments
    made.safety = replace(made.safety, has_branches=True)
    return made


def _numbered(branches: Mapping[str, AnyTool]) -> dict[str, AnyTool]:
    """Return the branches with their equal rules told apart, since a fork asks for them all in one action."""
    result, earlier = dict(branches), list[Approval]()
    for name, tool in branches.items():
        own = numbered(tool.approval, earlier)
        if own != tool.approval:
            result[name] = copy(tool)
            result[name].approval = own
        earlier += own
    return result


def _as_branch(name: str, given: Any) -> AnyTool:
    if isinstance(given, Agent):
        return given.as_tool()
    if not isinstance(given, Tool):
        is_named = getattr(given, "__name__", "<").isidentifier() or not callable(given)
        given = Tool(given) if is_named else Tool(given, name=callable_name(name))
    made: AnyTool = given
    if made.branches:
        raise InvalidInput(
            f"branch {name} is a parallel tool itself; give all the branches to one `parallel`"
        )
    if made.background:
        raise InvalidInput(
            f"branch {name} must end before its parallel call does, so it cannot be a background tool"
        )
    if made.arguments.names is None:
        raise InvalidInput(f"the schema of branch {name} must name its arguments under `properties`")
    return made


def _is_policy(given: object) -> bool:
    return isinstance(given, Approval | list | tuple)


def _approval_alone(name: str, given: object, arguments: Arguments) -> AnyTool:
    """Return a branch that runs nothing. Its approver sees every argument, and may edit none."""
    made: AnyTool = Tool(lambda **_: "Approved.", {}, name=callable_name(name), read_only=True)
    made.arguments, made.approval = arguments, tuple(map(copy, approvals(given, arguments, f"branch {name}")))
    if not made.approval:
        raise InvalidInput(f"branch {name} is an empty list; give it a tool or an Approval")
    for each in made.approval:
        each.rule = each.rule.model_copy(update={"editable": ()})
    return made


class _MergedArguments(Arguments):
    """The parameters of all the branches. Those that have one name are one argument."""

    def __init__(self, branches: Mapping[str, AnyTool]) -> None:
        self._branches, self.bound = branches, {}
        schemas = {name: each.json_schema for name, each in branches.items()}
        required = dict.fromkeys(key for each in schemas.values() for key in each.get("required", ()))
        self.schema = {"type": "object", "additionalProperties": False, "required": list(required)}
        self.schema["properties"] = _merged(schemas, "properties", "an argument")
        for section in "$defs", "definitions":
            if types := _merged(schemas, section, "a type"):
                self.schema[section] = types
        self.validator = validation.Schema(self.schema)
        self.names = list(self.schema["properties"])

    def read(self, given: Json) -> tuple[Json, Json]:
        if unknown := given.keys() - self.schema["properties"].keys():
            raise InvalidInput(f"invalid arguments: no branch takes {data.brief(min(unknown))}")
        args: Json = {}
        values: Json = {}
        for name, tool in self._branches.items():
            arguments = tool.arguments
            # A default that an earlier branch has made, such as a new id, is this branch's too.
            own, read = bind(arguments, arguments.pick(given), arguments.pick(args) or None)
            if differing := [key for key in own if key in args and not data.same(own[key], args[key])]:
                raise InvalidInput(
                    f"branch {name} converts {differing[0]} differently from an earlier branch"
                )
            args |= own
            values |= arguments.pick(with_aliases(arguments.as_understood(read), arguments.aliases))
        return args, values


def _merged(schemas: Mapping[str, Json], section: str, what: str) -> Json:
    """Return one section of the branches' schemas as one. A name must mean the same in each."""
    found: dict[str, tuple[str, Any]] = {}
    for branch, schema in schemas.items():
        for key, part in schema.get(section, {}).items():
            first, earlier = found.setdefault(key, (branch, part))
            if not data.same(_without_wording(earlier), _without_wording(part)):
                raise InvalidInput(
                    f"branches {first} and {branch} both have {what} named {key}, with different types or "
                    "defaults; make them the same, or rename one"
                )
    return {key: part for key, (_, part) in found.items()}


def _without_wording(part: Any) -> Any:
    return {key: part[key] for key in part if key not in _WORDING} if isinstance(part, dict) else part
