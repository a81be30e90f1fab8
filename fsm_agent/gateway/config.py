"""The gateway's file: what it may say, and what that means."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, cast
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError

from fsm_agent.definitions.approval import Approval
from fsm_agent.definitions.tools import Options
from fsm_agent.errors import InvalidInput
from fsm_agent.integrations.mcp.server import Server
from fsm_agent.integrations.mcp.settings import DEFAULT_TIMEOUT, Settings
from fsm_agent.values import data, durations

DEFAULT_DATABASE = "sqlite:///approvals.db"
SERVER_NAME = re.compile(r"[A-Za-z0-9_-]{1,32}")
_VARIABLE = re.compile(r"\$(\$?)\{([A-Za-z_][A-Za-z0-9_]*)\}")
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_SQLITE_FILE = re.compile(r"(sqlite[\w+]*:///)([^?]*)(.*)", re.DOTALL)

Keys = tuple[str, ...]


def _from_environment(text: str) -> str:
    """Replace each `${NAME}` with that variable, and each `$${NAME}` with the text `${NAME}`."""

    def value(found: re.Match[str]) -> str:
        if not found[1] and found[2] not in os.environ:
            raise ValueError(f"the environment variable {found[2]} is not set")
        return found[0][1:] if found[1] else os.environ[found[2]]

    return _VARIABLE.sub(value, text)


def _seconds(given: object) -> object:
    """Read a duration that is written as text. With no unit it is in seconds, as a number is."""
    if not isinstance(given, str):
        return given
    try:
        return durations.parse(given + "s" * given.isdecimal(), "a duration")
    except InvalidInput as error:
        raise ValueError(str(error)) from None


def _as_list(given: object) -> object:
    return [given] if isinstance(given, str) else given


def _as_text(given: object) -> object:
    """Accept `PORT = 8080` and `DEBUG = true`, since a variable or a header is always text."""
    return data.dumps(given) if isinstance(given, int) else given


Expanded = Annotated[str, AfterValidator(_from_environment)]
Seconds = Annotated[float, Field(gt=0, le=data.MAX_SECONDS), BeforeValidator(_seconds)]
Names = Annotated[list[str], BeforeValidator(_as_list)]
Texts = dict[str, Annotated[Expanded, BeforeValidator(_as_text)]]


class _Table(BaseModel, extra="forbid", strict=True):
    def given(self, *, without: Keys = ()) -> dict[str, Any]:
        """Return the keys that the file has, with their values."""
        return {name: getattr(self, name) for name in sorted(self.model_fields_set) if name not in without}


class _ApprovalTable(_Table):
    when: Any = None
    roles: Names = []
    people: Names = []
    quorum: int = 1
    separate: bool = False
    exclude_requesters: bool = False
    standing: bool = False
    exclude_starter: bool = True
    prompt: str = ""
    editable: Any = True
    expires: Seconds | None = None
    escalate_after: Seconds | None = None
    escalate_to: Names = []


class _ToolTable(_Table):
    approval: Any = True
    name: str | None = None
    description: str | None = None
    read_only: bool = False
    idempotent: bool = False
    retries: int = 0
    timeout: Seconds | None = None


class _ServerTable(_Table):
    command: Annotated[list[Expanded], Field(min_length=1)] | None = None
    url: Expanded | None = None
    id: Expanded | None = None
    approval: Any = True
    trust_hints: bool = False
    receipts: bool = False
    only: Names = []
    prefix: str = ""
    timeout: Seconds = DEFAULT_TIMEOUT
    headers: Texts | None = None
    env: Texts | None = None
    cwd: Expanded | None = None
    tools: dict[str, Any] = {}


class _KeysTable(_Table):
    signing_key_file: Expanded | None = None
    older_keys_file: Expanded | None = None
    encryption_keys_file: Expanded | None = None
    calls: Literal["decided", "all"] | None = None


class _File(_Table):
    database: Expanded = DEFAULT_DATABASE
    wait: Annotated[float, Field(ge=0, le=data.MAX_SECONDS), BeforeValidator(_seconds)] = 45
    inbox: Expanded | None = None
    lease: Seconds = 30
    retention: Seconds | None = None
    keys: Any = {}
    servers: dict[str, Any] = {}


T = TypeVar("T", bound=_Table)


@dataclass(frozen=True)
class ServerConfig:
    name: str
    address: str | list[str]
    settings: Settings
    id: str | None = None

    def listed_name(self, own_name: str) -> str:
        """Return the name by which clients call one of the server's tools."""
        chosen = self.settings.get("options", {}).get(own_name, {}).get("name")
        return chosen or self.settings.get("prefix", "") + own_name

    def own_name(self, listed_name: str) -> str:
        """Undo `listed_name`."""
        named = (each for each in self.settings.get("options", {}) if self.listed_name(each) == listed_name)
        return next(named, listed_name.removeprefix(self.settings.get("prefix", "")))

    def identity(self, place: str) -> list[Any]:
        """Return what makes this the server that a call was approved for. `place` is where a command runs."""
        if self.id:
            return [self.id]
        where = [] if isinstance(self.address, str) else [place, str(self.settings.get("cwd"))]
        return [self.address, self.settings.get("env"), self.settings.get("headers"), *where]


@dataclass(frozen=True)
class KeyFiles:
    """Where the keys are. The gateway's file never holds one, so that it can be shared."""

    signing_key: Path | None
    older_keys: Path | None
    encryption_keys: Path | None
    calls: str | None


@dataclass(frozen=True)
class Config:
    database: str
    wait: float
    inbox: str | None
    lease: float
    retention: float | None
    servers: list[ServerConfig]
    keys: KeyFiles


def parse(document: Mapping[str, Any], folder: Path) -> Config:
    """Check the file's TOML. Its paths count from `folder`, since clients start a server in any directory."""
    file = _checked(_File, document, ())
    if not file.servers:
        raise InvalidInput('the file names no server; add [servers.NAME] and under it command = ["…"]')
    several = len(file.servers) > 1
    servers = [_server(name, table, folder, several) for name, table in file.servers.items()]
    database = database_url(file.database.strip(), folder)
    keys = _key_files(file.keys, folder)
    return Config(database, file.wait, _inbox(file.inbox), file.lease, file.retention, servers, keys)


def table_name(*keys: str) -> str:
    """Return a table's heading as it stands in the file."""
    return f"[{'.'.join(key if _BARE_KEY.fullmatch(key) else toml_text(key) for key in keys)}]"


def toml_text(text: str) -> str:
    """Return a TOML string. It is a JSON string, in which DEL is escaped too."""
    return data.dumps(data.encodable(text)).replace("\x7f", "\\u007f")


@contextmanager
def in_table(*keys: str) -> Iterator[None]:
    """Put the table's name before the message of an `InvalidInput`."""
    try:
        yield
    except InvalidInput as error:
        raise InvalidInput(f"{table_name(*keys)}: {error}" if keys else str(error)) from None


def _checked(kind: type[T], table: object, keys: Keys) -> T:
    """Return the table as its model. No message quotes a text's value, which may be a key."""
    with in_table(*keys):
        if not isinstance(table, dict):
            raise InvalidInput("this must be a table, with single brackets around its name")
        if unknown := [key for key in table if key not in kind.model_fields]:
            raise InvalidInput(
                f"unknown key {data.brief(unknown[0])}; expected {', '.join(kind.model_fields)}"
            )
        try:
            return kind.model_validate(table)
        except ValidationError as error:
            first = error.errors(include_input=False)[0]
            problem = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
            raise InvalidInput(f"{'.'.join(map(str, first['loc']))}: {problem}") from None


def _key_files(given: object, folder: Path) -> KeyFiles:
    table = _checked(_KeysTable, given, ("keys",))

    def path(name: str | None) -> Path | None:
        return None if name is None else folder / os.path.expanduser(name)

    files = table.signing_key_file, table.older_keys_file, table.encryption_keys_file
    signing_key, older_keys, encryption_keys = map(path, files)
    return KeyFiles(signing_key, older_keys, encryption_keys, table.calls)


def _server(name: str, given: object, folder: Path, several: bool) -> ServerConfig:
    keys = "servers", name
    if isinstance(given, dict) and ("args" in given or isinstance(given.get("command"), str)):
        raise InvalidInput(
            f"{table_name(*keys)}: write the command with its arguments as one list, "
            'such as command = ["python", "shop.py"]'
        )
    table = _checked(_ServerTable, given, keys)
    with in_table(*keys):
        if not SERVER_NAME.fullmatch(name):
            raise InvalidInput("a server's name must be 1 to 32 ASCII letters, digits, _ or -")
        if not (address := table.command or table.url) or (table.command and table.url):
            raise InvalidInput("give either command or url")
        if table.url and not table.url.startswith(("http://", "https://")):
            raise InvalidInput("url must start with http:// or https://")
        # Making the client checks that these settings go together. It does not connect.
        Server(address, table.timeout, table.headers, table.env, table.cwd)
    settings: dict[str, Any] = {"prefix": f"{name}_" * several} | table.given(
        without=("command", "url", "id", "tools")
    )
    settings["approval"] = rules = _approvals(table.approval, keys)
    settings["options"] = {
        tool: _tool(each, (*keys, "tools", tool), rules) for tool, each in table.tools.items()
    }
    if table.command:
        settings["cwd"] = folder / os.path.expanduser(table.cwd or ".")
    return ServerConfig(name, address, cast(Settings, settings), table.id)


def _tool(given: object, keys: Keys, servers_rules: list[Approval]) -> Options:
    options = _checked(_ToolTable, given, keys).given()
    if options.get("approval") is True and servers_rules:
        options["approval"] = servers_rules  # Saying that a tool needs approval must not weaken them.
    elif "approval" in options:
        options["approval"] = _approvals(options["approval"], keys)
    return cast(Options, options)


def _approvals(given: object, owner: Keys) -> list[Approval]:
    """Return the rules in `true`, `false`, a table or a list of tables. None of them admits the caller."""
    tables = [{}] * given if isinstance(given, bool) else [given] if isinstance(given, dict) else given
    if given == [] or not isinstance(tables, list) or not all(isinstance(each, dict) for each in tables):
        raise InvalidInput(f"{table_name(*owner)}: approval must be true, false or tables of rules")
    return list(map(partial(_approval, keys=(*owner, "approval")), tables))


def _approval(given: object, keys: Keys) -> Approval:
    table = _checked(_ApprovalTable, given, keys)
    with in_table(*keys):
        if not table.exclude_starter:
            raise InvalidInput(
                "exclude_starter cannot be false: nobody decides their own call of the gateway"
            )
        return Approval(**table.given(without=("exclude_starter",)), exclude_starter=True)


def database_url(url: str, folder: Path) -> str:
    if url in ("sqlite://", "sqlite:///:memory:"):
        raise InvalidInput("database: one in memory would forget every call; use sqlite:///approvals.db")
    if (found := _SQLITE_FILE.fullmatch(url)) and not found[2].startswith("file:"):
        return f"{found[1]}{folder / os.path.expanduser(found[2])}{found[3]}"
    return url


def _inbox(url: str | None) -> str | None:
    if url is None:
        return None
    if not re.fullmatch(r"https?://[^\s/@?#]+[^\s?#]*", url := url.strip()) or "@" in urlsplit(url).netloc:
        raise InvalidInput(
            "inbox must be a plain address that starts with http:// or https://; "
            "clients see it, so it cannot carry a token or a password"
        )
    return url.rstrip("/")
