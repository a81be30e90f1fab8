"""The options, set-up and output that commands share.

A command is a function that takes `fsm` and its own arguments, and returns a value. A command that stores
something also takes `common`, which it passes on to the orchestrator.
"""

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING, Annotated, Any, TypedDict, TypeVar, cast

import typer

from fsm_agent.cli import terminal
from fsm_agent.cli.target import App, Db, Target, Tenant
from fsm_agent.cli.views import Restored, Shown
from fsm_agent.errors import InvalidInput

if TYPE_CHECKING:
    from fsm_agent import Actor, Orchestrator

Result = TypeVar("Result")

RunId = Annotated[str, typer.Argument(metavar="RUN", help="The run's id, or a unique prefix of it.")]
ActionId = Annotated[str, typer.Argument(metavar="ACTION", help="The action's id, or a unique prefix of it.")]
Reason = Annotated[str | None, typer.Option(help="Why. It goes into the history.")]
Version = Annotated[int | None, typer.Option(metavar="N", min=1, help="The run as it was at this version.")]
NewLabels = Annotated[
    list[str] | None, typer.Option("--label", metavar="NAME=VALUE", help="A label to find it by. Repeatable.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]

By = Annotated[str | None, typer.Option("--by", metavar="NAME", help="Who does this.")]
Roles = Annotated[list[str] | None, typer.Option("--role", help="A role of that person. Repeatable.")]
NoDrive = Annotated[bool, typer.Option("--no-drive", help="Only store this, and leave the rest to a worker.")]
Key = Annotated[str | None, typer.Option("--idempotency-key", help="A repeat under this key stores nothing.")]


class Common(TypedDict):
    """The keyword arguments of every command that stores something. `by` is None only if it is optional."""

    by: Any
    idempotency_key: str | None
    drive: bool


def command(
    view: Callable[[Result], None],
    *,
    needs_by: bool = False,
    needs_code: bool = False,
    failed: Callable[[Result], bool] | None = None,
) -> Callable[[Callable[..., Result]], Callable[..., None]]:
    """Return a decorator that makes a Typer command, whose result is printed by `view` or as JSON.

    The exit status is 1 if `failed` says so of the result.
    """

    def decorate(function: Callable[..., Result]) -> Callable[..., None]:
        own = inspect.signature(function).parameters
        stores = "common" in own

        def run(context: typer.Context, as_json: bool, **given: Any) -> None:
            target = Target.of(context, given.pop("app"), given.pop("db"), given.pop("tenant"))
            if stores:
                by = actor(given.pop("by"), given.pop("roles"))
                given["common"] = Common(
                    by=by, idempotency_key=given.pop("key"), drive=not given.pop("no_drive")
                )
            with opened(target, as_json=as_json, needs_code=needs_code) as fsm:
                result = masked(fsm, function(fsm, **given))
            if as_json:
                terminal.as_json(_json_data(result))
            else:
                view(result)
            if failed and failed(result):
                raise typer.Exit(1)

        storing = [
            option("by", By, inspect.Parameter.empty if needs_by else None),
            option("roles", Roles, None),
            option("no_drive", NoDrive, False),
            option("key", Key, None),
        ]
        parameters = [
            *(parameter for name, parameter in own.items() if name not in ("fsm", "common")),
            *(storing if stores else ()),
            option("as_json", Json, False),
            option("app", App, None),
            option("db", Db, None),
            option("tenant", Tenant, None),
            option("context", typer.Context, None),
        ]
        run.__name__, run.__doc__ = function.__name__, function.__doc__
        return with_parameters(run, parameters)

    return decorate


def with_parameters(run: Callable[..., None], parameters: list[inspect.Parameter]) -> Callable[..., None]:
    """Give a function the signature from which Typer will build its command."""
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    vars(run)["__signature__"] = inspect.Signature(parameters)
    return run


@contextmanager
def opened(target: Target, *, as_json: bool, **options: Any) -> "Iterator[Orchestrator]":
    """Open the orchestrator. With `as_json`, the app's own prints go to stderr, to keep the JSON valid."""
    with redirect_stdout(sys.stderr if as_json else sys.stdout), target.open(**options) as fsm:
        yield fsm


def option(name: str, annotation: object, default: object) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, annotation=annotation, default=default)


def actor(name: str | None, roles: list[str] | None) -> "Actor | str | None":
    from fsm_agent import Actor

    if name is None and roles:
        raise InvalidInput("--role needs --by")
    return Actor(name, roles) if name is not None and roles else name


def masked(fsm: "Orchestrator", result: Result) -> Result:
    """Return the result with secrets masked, even those that only a later version of the run reveals."""
    from fsm_agent import Action, Outcome, Run, Transition
    from fsm_agent.orchestrator.base import reader
    from fsm_agent.store.secrets import Secrets
    from fsm_agent.values.masking import Mask
    from fsm_agent.values.snapshots import Snapshot

    read, secrets = reader(fsm), Secrets()
    around = cache(lambda run_id: read(partial(secrets.around, run_id=run_id)))
    mask = cache(lambda run_id: Mask((), around(run_id)))

    def hide(value: Any) -> Any:
        match value:
            case Restored(run, passed):
                # The calls that were passed over belong to the version before the restore.
                versions = [line.version for line in fsm.history(run.id) if line.version < run.version]
                earlier = fsm.snapshot(run.id, versions[-1]).messages if versions else []
                both = Mask([*earlier, *run.messages], around(run.id))
                return Restored(both(run), [replace(each, result=both.data(each.result)) for each in passed])
            case Shown(run, tracebacks):
                return Shown(hide(run), tracebacks)
            case list():
                return list(map(hide, value))
            case Run():
                return read(partial(secrets.mask, run=value))(value)
            case Snapshot():
                return Mask(value.messages, around(value.run_id))(value)
            case Action(kind="approval", decisions=[]):  # This action was masked when it was stored.
                return value
            case Action() | Transition() | Outcome():
                return mask(value.run_id)(value)
        return value

    return cast(Result, hide(result))


def _json_data(result: Any) -> Any:
    if isinstance(result, list):
        return [_json_data(each) for each in result]
    if isinstance(result, Shown):
        tracebacks = {"tracebacks": _json_data(result.tracebacks)} if result.tracebacks else {}
        return _json_data(result.run) | tracebacks
    if isinstance(result, Restored):
        passed = [{"tool": e.tool, "call_id": e.call_id, "result": e.result} for e in result.passed_over]
        return {**_json_data(result.run), "passed_over": passed}
    return result if isinstance(result, dict | int | str) else result.model_dump(mode="json")
