"""What users may rely on, as lines of text. `python3 dev.py surface` records the lines that are new."""

import dataclasses
import enum
import inspect
import re
import typing
from importlib import import_module
from pathlib import Path

import typer
from fastapi import FastAPI
from pydantic import BaseModel

from fsm_agent import Orchestrator
from fsm_agent.cli import cli
from fsm_agent.http import api, create_app, inbox

RECORD = Path(__file__).resolve().parents[1] / "compatibility" / "surface.txt"

MODULES = [
    "fsm_agent",
    "fsm_agent.audit",
    "fsm_agent.diagram",
    "fsm_agent.evidence",
    "fsm_agent.http",
    "fsm_agent.integrations.apprise",
    "fsm_agent.integrations.celery",
    "fsm_agent.integrations.langchain",
    "fsm_agent.integrations.mcp",
    "fsm_agent.integrations.openai_agents",
    "fsm_agent.integrations.otel",
    "fsm_agent.integrations.pydantic_ai",
    "fsm_agent.integrations.slack",
    "fsm_agent.integrations.webhooks",
    "fsm_agent.testing",
]

# These classes also have members for the library's own use, so only those named here are for users.
# Of any other class, every member without a leading underscore is.
ONLY = {
    "Action": "editable",
    "Agent": "as_tool name",
    "Approval": "",
    "Approvals": "conversation wrap",
    "CheckpointerConformance": "",
    "Evidence": "",
    "ContextWindow": "",
    "Edge": "dest rejected source trigger",
    "Memory": "",
    "Schedule": "",
    "Shared": "",
    "Signal": "",
    "Snapshot": "dumps loads sequence steps",
    "Tool": "__call__ description from_schema function json_schema name",
    "ToolCall": "",
    "UserMemory": "forget recall remember",
    "Workflow": "diagram name unapproved_path",
}
# Public attributes that only an instance has.
ALSO = {"FunctionModel": "requests", "ModelUnavailable": "retry_after", "ScriptedModel": "requests"}
# Fields that only the library fills in.
INTERNAL = re.compile(r"\.(ToolContext[.(](transaction|_receipt)|ToolCall[.(](secrets|secret_parts))\b")
# Users get these and never make them, so their constructors may gain required parameters.
GIVEN = {
    "Action",
    "BeforeRun",
    "Diagram",
    "Doubt",
    "MemoryItem",
    "Move",
    "Problem",
    "Record",
    "Report",
    "Rule",
    "Run",
    "Session",
    "SharedValue",
    "Signal",
    "Snapshot",
    "Step",
    "Transition",
    "UserMemory",
}


def current():
    return {*python_facts(), *command_facts(typer.main.get_command(cli), "cli fsm-agent"), *http_facts()}


def recorded():
    return set(RECORD.read_text().splitlines())


def broken(before, now):
    """How a program that was written against `before` can fail with `now`."""
    gone = [f"gone: {fact}" for fact in before - now if not _is_required(fact)]
    # What a recorded callable demands may shrink, but not grow.
    demanded = [fact for fact in now - before if _is_required(fact) and _owner(fact) in before]
    return sorted(gone + [f"newly required: {fact}" for fact in demanded])


def _is_required(fact):
    return fact.endswith(") required")


def _owner(fact):
    return fact.partition("(")[0]


def parameter_facts(owner, name, *ways, required):
    """Each way to pass it is a fact of its own, so that a parameter may gain a way or become optional."""
    yield from (f"{owner}({name}) {way}" for way in (*ways, "required" if required else "optional"))


def python_facts():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            value, path = getattr(module, name), f"py {module.__name__}.{name}"
            yield path
            if inspect.isclass(value):
                yield from (fact for fact in class_facts(value, path) if not INTERNAL.search(fact))
            elif inspect.isfunction(value):
                yield from signature_facts(value, path)


def is_ours(value):
    return (getattr(value, "__module__", None) or "").partition(".")[0] == "fsm_agent"


def class_facts(kind, path):
    if issubclass(kind, enum.Enum):
        yield from (f"{path}.{each.name} = {each.value}" for each in kind)
        return
    if issubclass(kind, Exception):
        yield from (f"{path} is a {base.__name__}" for base in kind.__mro__[1:-3])

    made = kind.__name__ not in GIVEN and typing.Protocol not in kind.__bases__
    if made and is_ours(kind.__init__):
        yield from signature_facts(kind.__init__, path, skip=1)
    if issubclass(kind, BaseModel):
        for name, field in kind.model_fields.items():
            yield f"{path}.{name}"
            if typing.get_origin(field.annotation) is typing.Literal:
                yield from (f"{path}.{name} may be {each}" for each in typing.get_args(field.annotation))
            if made and not is_ours(kind.__init__):
                yield from parameter_facts(path, name, "keyword", required=field.is_required())

    for name in members(kind):
        yield f"{path}.{name}"
        member = inspect.getattr_static(kind, name, None)
        if inspect.isfunction(function := getattr(member, "__func__", member)):
            yield from signature_facts(function, f"{path}.{name}", skip=not isinstance(member, staticmethod))


def members(kind):
    ours = [base for base in kind.__mro__ if is_ours(base)]
    fields = [each.name for each in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    declared = {*fields, *(name for base in ours for name in vars(base))}
    named = (ONLY | ALSO).get(kind.__name__, "").split()
    # An attribute of an instance shows only in the source.
    stored = {
        name
        for base in (ours if named else ())
        for targets in re.findall(r"^ +(self\..*?) = ", inspect.getsource(base), re.MULTILINE)
        for name in re.findall(r"self\.(\w+)", targets)
    }
    found = {name for name in named if name in declared | stored}
    if kind.__name__ in ONLY:
        return found
    public = {name for name in declared if not name.startswith("_") and not hasattr(BaseModel, name)}
    return found | public | (declared & {"__aenter__", "__call__", "__enter__"})


def signature_facts(function, path, skip=0):
    if inspect.iscoroutinefunction(function):
        yield f"{path} is awaited"
    elif not inspect.isasyncgenfunction(function) and not function.__name__.startswith("__"):
        yield f"{path} is not awaited"
    for position, each in enumerate(list(inspect.signature(function).parameters.values())[skip:], 1):
        if each.kind is each.VAR_POSITIONAL:
            yield f"{path}(*) from position {position}"
        elif each.kind is not each.VAR_KEYWORD:
            by_position = [f"position {position}"] * (each.kind is not each.KEYWORD_ONLY)
            by_keyword = ["keyword"] * (each.kind is not each.POSITIONAL_ONLY)
            required = each.default is each.empty
            yield from parameter_facts(path, each.name, *by_position, *by_keyword, required=required)
        elif typing.get_origin(each.annotation) is typing.Unpack:
            (options,) = typing.get_args(each.annotation)
            for name in options.__annotations__:
                yield from parameter_facts(path, name, "keyword", required=name in options.__required_keys__)
        else:
            yield f"{path}(**) any keyword"


def command_facts(command, path):
    yield path
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for position, each in enumerate(arguments, 1):
        yield from parameter_facts(path, each.name, f"position {position}", required=each.required)
    for each in command.params:
        if each not in arguments and not each.hidden:
            ways = ["flag" if each.is_flag else "takes a value", *["repeats"] * each.multiple]
            ways += [f"from ${each.envvar}"] * bool(each.envvar)
            for flag in *each.opts, *each.secondary_opts:
                yield from parameter_facts(path, flag, *ways, required=each.required)
    for name, below in getattr(command, "commands", {}).items():
        if not below.hidden:
            yield from command_facts(below, f"{path} {name}")


def http_facts():
    with Orchestrator("sqlite://") as fsm:
        document = create_app(fsm, auth=lambda request: None).openapi()
    for route, operations in document["paths"].items():
        for method, operation in operations.items():
            yield (path := f"http {method.upper()} {route}")
            for each in operation.get("parameters", ()):
                yield from parameter_facts(path, each["name"], f"in {each['in']}", required=each["required"])
            for content in operation.get("requestBody", {}).get("content", {}).values():
                for name, required in properties(content["schema"], document):
                    yield from parameter_facts(path, name, "in body", required=required)
            for status, response in operation["responses"].items():
                for content in response.get("content", {}).values() if status.startswith("2") else ():
                    answered = properties(content.get("schema", {}), document)
                    yield from (f"{path} answers {status} with {name}" for name, _ in answered)
    yield from (f"http {method} {route}" for method, route in undocumented_routes())


def properties(schema, document):
    """The fields of an object, each with whether it is required."""
    if "$ref" in schema:
        schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    for each in schema.get("anyOf", ()):
        yield from properties(each, document)
    yield from ((name, name in schema.get("required", ())) for name in schema.get("properties", ()))


def undocumented_routes():
    """The inbox's pages, which people link to, and the OpenAPI document's own route."""
    pages = FastAPI()
    pages.include_router(inbox.router)
    for route, operations in pages.openapi()["paths"].items():
        yield from ((method.upper(), route) for method in operations)
    for route in api.router.routes:
        yield from ((method, route.path) for method in route.methods)


def record():
    before, now = recorded() if RECORD.exists() else set(), current()
    # A breaking demand is not recorded, or this command would make its test pass.
    problems = broken(before, now)
    new = {fact for fact in now - before if f"newly required: {fact}" not in problems}
    RECORD.write_text("".join(f"{fact}\n" for fact in sorted(before | new)))
    print(f"Added {len(new)} facts to {RECORD.name}.")
    return "\n".join(problems) or None


if __name__ == "__main__":
    raise SystemExit(record())
