"""The execution of SQLAlchemy Core statements, on the store's own connection or on the caller's."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from operator import itemgetter
from typing import Any, Protocol

from sqlalchemy import (
    JSON,
    Connection,
    Dialect,
    Double,
    Engine,
    Table,
    Text,
    any_,
    bindparam,
    cast,
    exists,
    func,
    insert,
    literal_column,
    null,
    select,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql import visitors
from sqlalchemy.sql.functions import FunctionElement

from fsm_agent.crypto.encryption import Key, Keyring

Params = Mapping[str, Any]
Rows = Sequence[Sequence[Any]]

NO_PARAMS: Params = {}
_PLACEHOLDER = re.compile(r"%\((\w+)\)s")
MOST_MERGED = 9  # The limit is low, since each combination is a prepared statement of its own.


class Statement:
    """A statement that is built and compiled once for each database. `build` gets the dialect's name."""

    def __init__(self, build: Callable[[str], Any]) -> None:
        self.build = cache(build)


class Insert(Statement):
    """An INSERT of one row. It keeps its values, so that `fast_commit.py` can make it conditional."""

    def __init__(self, table: Table, **values: Any) -> None:
        super().__init__(lambda _: insert(table).inline().values(values))
        self.table, self.values = table, values


class InsertNew(Statement):
    """An INSERT of those rows of a query that the table lacks. `rows` gets the dialect's name.

    The query gives every column of the table, or else those in `columns`.
    """

    def __init__(
        self, table: Table, rows: Callable[[str], Any], condition: Any = None, columns: Sequence[str] = ()
    ) -> None:
        def build(dialect: str) -> Any:
            # Without a WHERE, SQLite would read ON CONFLICT as part of a join.
            query = rows(dialect).where(literal_column("1 = 1") if condition is None else condition)
            names = columns or table.c.keys()
            return upsert(dialect, table).inline().from_select(names, query).on_conflict_do_nothing()

        super().__init__(build)
        self.table, self.rows, self.columns = table, rows, columns


class Locked(Exception):
    """A transaction that does not wait has met a row that another has locked."""


class Transaction(Protocol):
    """What the store's functions run their statements on.

    `statement` is a `Statement`, or a Core statement that was put together for this one use.
    """

    postgres: bool
    tenant: str  # The transaction reads and writes this tenant's rows. The default tenant is "".
    waits: bool  # If false, locking a row that another transaction has locked raises `Locked`.
    keyring: Keyring | None  # This is None unless encryption is on.
    user_keys: tuple[Key, ...]  # These open a keyring that is made after the transaction began.

    def rows(self, statement: Any, params: Params = ...) -> Rows: ...

    def run(self, statement: Any, params: Params = ...) -> None: ...

    def run_all(self, writes: "Writes") -> None:
        """Run writes in any order. None of them may touch a row that another reads or writes."""


Writes = list[tuple[Statement, Params]]


def part_name(index: int) -> str:
    """Return the name by which the later parts of a merged statement can read the rows of this part."""
    return f"part_{index}"


_COMPILED: dict[object, dict[Statement, tuple[str, Callable[[Params], Any]]]] = {}


def kind_of(dialect: Dialect, schemas: Any) -> tuple[object, ...]:
    """Return all that the text of a statement depends on."""
    return type(dialect), dialect.paramstyle, frozenset((schemas or {}).items())


class Compiler:
    """Turns statements into text and parameters for an engine's driver."""

    def __init__(self, engine: Engine) -> None:
        self._dialect = engine.dialect
        schemas = engine.get_execution_options().get("schema_translate_map")
        self._options = {"schema_translate_map": schemas, "render_schema_translate": True} if schemas else {}
        self._merged: dict[tuple[Statement, ...], tuple[str, list[tuple[str, int, str, Any]]]] = {}
        # Engines of one kind share their statements, so a further orchestrator need not compile them again.
        self._compiled = _COMPILED.setdefault(kind_of(self._dialect, schemas), {})

    def __call__(self, statement: Any) -> tuple[str, Callable[[Params], Any]]:
        if not isinstance(statement, Statement):
            return self._compile(statement, compile_kwargs={"render_postcompile": True})
        if not (known := self._compiled.get(statement)):
            known = self._compiled[statement] = self._compile(statement.build(self._dialect.name))
        return known

    def merged(self, writes: Writes) -> tuple[str, dict[str, Any]]:
        """Return one PostgreSQL statement, with its parameters, that makes all these writes in one round
        trip.
        """
        statements = tuple(statement for statement, _ in writes)
        if statements not in self._merged:
            parts, names = [], []
            for index, statement in enumerate(statements):
                text, bind = self(statement)
                parts.append(_PLACEHOLDER.sub(rf"%(\1_{index})s", text))
                names += [(f"{name}_{index}", index, name, fixed) for name, fixed in bind(NO_PARAMS).items()]
            first = ", ".join(f"{part_name(index)} AS ({part})" for index, part in enumerate(parts[:-1]))
            self._merged[statements] = f"WITH {first} {parts[-1]}", names
        text, names = self._merged[statements]
        return text, {key: writes[index][1].get(name, fixed) for key, index, name, fixed in names}

    def _compile(self, statement: Any, **more: Any) -> tuple[str, Callable[[Params], Any]]:
        compiled = statement.compile(dialect=self._dialect, **self._options, **more)
        fixed, order = compiled.params, compiled.positiontup
        if order is None:
            return compiled.string, lambda params: fixed | params
        if len(order) < 2:  # With one key, `itemgetter` would not give a tuple.
            return compiled.string, lambda params: [params.get(name, fixed[name]) for name in order]
        in_order = itemgetter(*order)
        return compiled.string, lambda params: in_order(fixed | params)


class Cursors(dict[str, Any]):
    """A connection's cursors, by statement. psycopg works out a statement's types once for each cursor."""

    def __init__(self, connection: Any) -> None:
        self._connection = connection

    def __missing__(self, text: str) -> Any:
        cursor = self[text] = self._connection.cursor()
        return cursor


class OnCursor:
    """A `Transaction` on the driver's own cursor. SQLAlchemy's results would double a commit's cost."""

    tenant, waits = "", True
    keyring: Keyring | None = None
    user_keys: tuple[Key, ...] = ()

    def __init__(self, cursors: Cursors, compiler: Compiler, postgres: bool) -> None:
        self.cursor, self._cursors, self._compiler, self.postgres = cursors[""], cursors, compiler, postgres

    def rows(self, statement: Any, params: Params = NO_PARAMS) -> Rows:
        text, bind = self._compiler(statement)
        cursor = self._cursors[text] if self.postgres and type(statement) is Statement else self.cursor
        cursor.execute(text, bind(params))
        rows: Rows = cursor.fetchall()
        if self.postgres and len(rows) > 1:
            # The cursor is dropped, since it holds on to its rows.
            self._cursors.pop(text if cursor is not self.cursor else "", None)
        return rows

    def run(self, statement: Any, params: Params = NO_PARAMS) -> None:
        text, bind = self._compiler(statement)
        self.cursor.execute(text, bind(params))

    def run_all(self, writes: Writes) -> None:
        if self.postgres and 1 < len(writes) <= MOST_MERGED:
            self.run_merged(writes)
        else:
            for write in writes:
                self.run(*write)

    def run_merged(self, parts: Writes) -> int:
        """Run the parts as one PostgreSQL statement, and return the last part's count of rows."""
        text, params = self._compiler.merged(parts)
        cursor = self._cursors[text]
        cursor.execute(text, params)
        return int(cursor.rowcount)


class OnConnection:
    """A `Transaction` that goes through SQLAlchemy, and so works with any driver of the caller's session."""

    tenant, waits = "", True
    keyring: Keyring | None = None
    user_keys: tuple[Key, ...] = ()

    def __init__(self, connection: Connection, options: Mapping[str, Any]) -> None:
        self._connection, self._options = connection, options
        self.postgres = connection.dialect.name == "postgresql"

    def rows(self, statement: Any, params: Params = NO_PARAMS) -> Rows:
        if isinstance(statement, Statement):
            statement = statement.build(self._connection.dialect.name)
        # SQLAlchemy takes a parameter that a write does not use for one of its columns.
        used = {name: value for name, value in params.items() if name != TENANT.key or _has_tenant(statement)}
        result = self._connection.execute(statement, used, execution_options=self._options)
        return result.all() if result.returns_rows else []

    def run(self, statement: Any, params: Params = NO_PARAMS) -> None:
        self.rows(statement, params)

    def run_all(self, writes: Writes) -> None:
        for write in writes:
            self.run(*write)


@cache
def _has_tenant(statement: Any) -> bool:
    return any(each is TENANT for each in visitors.iterate(statement))


def upsert(dialect: str, table: Table) -> Any:
    """Return the dialect's INSERT, which supports ON CONFLICT."""
    return import_module(f"sqlalchemy.dialects.{dialect}").insert(table)


class LockOrCreate:
    """Locks the row with this key and returns its columns. A row that is missing is made from `new`."""

    def __init__(
        self, table: Table, key: dict[str, Any], new: dict[str, Any], columns: Sequence[Any]
    ) -> None:
        values, touched = key | new, next(iter(new))
        this = select(table.c[touched]).where(*(table.c[name] == value for name, value in key.items()))
        missing_or_free = ~exists(this) | exists(this.with_for_update(skip_locked=True))

        def locking(insert: Any) -> Any:
            unchanged = {touched: table.c[touched]}
            return insert.on_conflict_do_update(index_elements=list(key), set_=unchanged).returning(*columns)

        row = select(*(cast(value, table.c[name].type) for name, value in values.items()))
        self._waiting = Statement(lambda dialect: locking(upsert(dialect, table).values(values)))
        self._if_free = Statement(
            lambda dialect: locking(
                upsert(dialect, table).from_select(list(values), row.where(missing_or_free))
            )
        )

    def __call__(self, tx: Transaction, params: Params) -> Sequence[Any]:
        for row in tx.rows(self._waiting if tx.waits else self._if_free, params):
            return row
        raise Locked


def listed(dialect: str, name: str, kind: Any) -> Any:
    """Return a query for the items of a JSON list parameter, so that one compiled statement serves any
    number.
    """
    text = bindparam(name, type_=Text)
    items = func.json_each(text) if dialect == "sqlite" else func.json_array_elements_text(cast(text, JSON))
    return select(cast(items.table_valued("value").c.value, kind))


def is_listed(dialect: str, column: Any, name: str) -> Any:
    """Return the condition that a column is in a JSON list parameter."""
    return is_among(dialect, column, listed(dialect, name, column.type))


def is_among(dialect: str, column: Any, items: Any) -> Any:
    """Return the condition that a column is among a query's few rows, in a form that uses its index."""
    return column.in_(items) if dialect == "sqlite" else column == any_(func.array(items.scalar_subquery()))


def placeholders(*columns: str) -> dict[str, Any]:
    return {column: bindparam(column) for column in columns}


class _ServerTime(FunctionElement[float]):
    type = Double()
    inherit_cache = True


@compiles(_ServerTime)
def _no_server_time(element: object, compiler: Any, **_: object) -> str:
    return str(compiler.process(null()))


@compiles(_ServerTime, "postgresql")
def _postgres_time(element: object, compiler: object, **_: object) -> str:
    return "CAST(extract(epoch FROM clock_timestamp()) AS double precision)"


# The parameter is None on PostgreSQL: workers' clocks differ, so the server's decides.
NOW = func.coalesce(bindparam("now", type_=Double), _ServerTime())
TENANT = bindparam("whose", type_=Text)
_NOW = Statement(lambda _: select(NOW))


def current_time(tx: Transaction, given: float | None) -> float:
    """Return the time that was given, or else the server's."""
    return float(tx.rows(_NOW, {"now": None})[0][0]) if given is None else given
