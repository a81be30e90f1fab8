"""The `--app`, `--db` and `--tenant` options, and the orchestrator that they select."""

import importlib
import importlib.util
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from fsm_agent.cli import keys
from fsm_agent.errors import InvalidInput, StoreUnavailable

if TYPE_CHECKING:
    from fsm_agent import AsyncOrchestrator, Orchestrator, Workflow
    from fsm_agent.orchestrator.base import Base

App = Annotated[
    str | None,
    typer.Option(
        "--app",
        metavar="MODULE:NAME",
        help="Your orchestrator; FILE.py:NAME works too. Or set FSM_AGENT_APP.",
    ),
]
Db = Annotated[
    str | None, typer.Option("--db", metavar="URL", help="The database alone, without the agents' code.")
]
Tenant = Annotated[
    str | None, typer.Option("--tenant", metavar="NAME", help="See and touch this tenant alone.")
]


@dataclass(frozen=True)
class Target:
    """The values of `--app`, `--db` and `--tenant`."""

    app: str | None
    db: str | None
    tenant: str | None

    @classmethod
    def of(
        cls, context: typer.Context, app: str | None, db: str | None, tenant: str | None = None
    ) -> "Target":
        """Combine the options given before and after the command's name. They override the environment."""
        app, db = app or context.obj.app, db or context.obj.db
        if app and db:
            raise InvalidInput("give --app or --db, not both: the app has its own database")
        # An empty name, as from an unset shell variable, is refused later: it is not the default tenant.
        tenants = {tenant, context.obj.tenant} - {None}
        if len(tenants) > 1:
            raise InvalidInput("give one --tenant, not two")
        return cls(None if db else app or os.environ.get("FSM_AGENT_APP"), db, next(iter(tenants), None))

    @classmethod
    def tenant_of_export(
        cls, context: typer.Context, app: str | None, db: str | None, tenant: str | None
    ) -> str | None:
        """Return the tenant of a command that reads `--export`. An app in the environment is ignored."""
        target = cls.of(context, app, db, tenant)
        if app or context.obj.app or target.db:
            raise InvalidInput("give --export or a database, not both")
        return target.tenant

    @contextmanager
    def open(self, *, needs_code: bool = False, **options: Any) -> "Iterator[Orchestrator]":
        """Yield the orchestrator, and close it afterwards. `options` apply only to one made from `--db`."""
        if self.app:
            fsm = _from_app(self.app)
        elif needs_code:
            raise InvalidInput("this command runs your code, so it needs --app module:fsm or FSM_AGENT_APP")
        elif self.db:
            fsm = _from_database(self.db, options)
        else:
            raise InvalidInput("say where the runs are, with --app module:fsm, FSM_AGENT_APP or --db URL")
        with closing(fsm):
            yield fsm if self.tenant is None else fsm.tenant(self.tenant)

    def definitions(self) -> "Base":
        """Return the app's orchestrator for its code and keys, without opening its database."""
        from fsm_agent.store.read_only import databases_open

        if not self.app:
            raise InvalidInput("this command reads your code, so it needs --app or FSM_AGENT_APP")
        try:
            with databases_open("never"):
                fsm = _orchestrator(self.app)
        except InvalidInput as error:
            if isinstance(error.__cause__, StoreUnavailable):
                raise InvalidInput(
                    f"{self.app} uses its database while it is imported{_failing_line(error.__cause__)}, "
                    "and this command must change nothing; move that into a function"
                ) from error
            raise
        return fsm if self.tenant is None else fsm.tenant(self.tenant)

    def workflows(self, agent: str | None) -> "dict[str, Workflow]":
        """Return workflows by agent name. `--app` may also name an agent or a workflow.

        The app's database stays unopened, unless the app itself uses it while it is imported.
        """
        from fsm_agent import Agent, Workflow
        from fsm_agent.orchestrator.base import Base, agents_of
        from fsm_agent.store.read_only import databases_open

        if not self.app:
            raise InvalidInput("this command reads your workflows, so it needs --app or FSM_AGENT_APP")
        with databases_open("on first use"):
            found = _load(self.app)
        if isinstance(found, Workflow):
            named = {found.name: found}
        elif isinstance(found, Agent | Base):
            named = {name: each.workflow for name, each in agents_of(found).items() if each.workflow}
        else:
            raise InvalidInput(f"{self.app} is no Orchestrator, Agent or Workflow")
        if not named:
            raise InvalidInput(f"no agent of {self.app} has a workflow")
        if agent is not None and agent not in named:
            raise InvalidInput(f"no agent {agent!r} has a workflow; these do: {', '.join(named)}")
        return named if agent is None else {agent: named[agent]}


def _from_app(spec: str) -> "Orchestrator":
    from fsm_agent import AsyncOrchestrator, Orchestrator
    from fsm_agent.cli.blocking import Blocking

    found = _orchestrator(spec)
    return cast(Orchestrator, Blocking(found)) if isinstance(found, AsyncOrchestrator) else found


def _orchestrator(spec: str) -> "Orchestrator | AsyncOrchestrator":
    from fsm_agent import AsyncOrchestrator, Orchestrator

    found = _load(spec)
    if not isinstance(found, Orchestrator | AsyncOrchestrator):
        raise InvalidInput(f"{spec} is of type {type(found).__name__}; --app must name an Orchestrator")
    return found


def _from_database(url: str, options: dict[str, Any]) -> "Orchestrator":
    from fsm_agent import Orchestrator

    require_database(url)
    return Orchestrator(url, migrate=False, **keys.orchestrator_options(), **options)


def require_database(url: str) -> None:
    """Raise if there is no such SQLite file. A mistyped URL must not create one with nothing pending."""
    from sqlalchemy import make_url
    from sqlalchemy.exc import ArgumentError

    try:
        parsed = make_url(url.strip())
    except (ArgumentError, ValueError):
        pass  # The orchestrator reports a malformed URL, with an example.
    else:
        path = parsed.database or ":memory:"
        if parsed.get_backend_name() == "sqlite" and not Path(path.removeprefix("file:")).is_file():
            raise InvalidInput(f"there is no database at {path}; check it, or make one with `db upgrade`")


def _load(spec: str) -> object:
    """Import and return the object that `module:name` or `path/to/file.py:name` refers to."""
    from fsm_agent.values.data import describe

    source, _, name = spec.rpartition(":")
    if not source or not name.isidentifier():
        raise InvalidInput(f"--app takes module:name or path/to/file.py:name, not {spec!r}")
    if source.endswith(".py") and not Path(source).is_file():
        raise InvalidInput(f"--app names {source}, and there is no such file")
    try:
        module = _import_file(Path(source).resolve()) if source.endswith(".py") else _import_module(source)
    except (Exception, SystemExit) as error:
        raise InvalidInput(f"cannot load {source}: {describe(error)}{_failing_line(error)}") from error
    if not hasattr(module, name):
        raise InvalidInput(f"{source} has nothing named {name}; --app must name its Orchestrator")
    return getattr(module, name)


def _import_module(name: str) -> ModuleType:
    sys.path.insert(0, os.getcwd())
    return importlib.import_module(name)


def _import_file(path: Path) -> ModuleType:
    sys.path[:0] = [str(path.parent), os.getcwd()]
    # The module keeps its own name, so that a file that imports it does not create a second orchestrator.
    name = "_fsm_agent_app" if path.stem in sys.modules else path.stem
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _failing_line(error: BaseException) -> str:
    """Describe the top-level line that failed, which is the user's even if a library raised the error."""
    lines = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.name == "<module>"]
    return f" (line {lines[-1].lineno} of {lines[-1].filename})" if lines else ""
