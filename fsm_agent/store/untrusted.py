"""Reading columns that someone may have filled with anything.

SQLite lets any column hold a value of any type, and its driver fails a whole query on text that is not UTF-8.
"""

from typing import Any

from sqlalchemy import LargeBinary, case, cast, func, literal_column

UNREADABLE = "\ufffd"  # This stands for a value that is no text, or that does not decrypt.
NOT_A_NUMBER = -1  # No row that the library writes has this pk, seal or time.


def any_text(dialect: str, column: Any) -> Any:
    """Return a text column in a form that `as_text` can read, whatever it holds."""
    if dialect != "sqlite":
        return column
    return case((func.typeof(column) == "blob", literal_column("x'ff'")), else_=cast(column, LargeBinary))


def as_text(value: Any) -> Any:
    """Return the text that `any_text` has read, or None for null. What is no text is `UNREADABLE`."""
    try:
        return value.decode() if isinstance(value, bytes) else value
    except UnicodeError:
        return UNREADABLE


def any_number(dialect: str, column: Any, kind: str = "integer") -> Any:
    """Return a column of this SQLite type, with `NOT_A_NUMBER` in place of a value of another."""
    if dialect != "sqlite":
        return column
    return case((func.typeof(column) == kind, column), (column.is_not(None), NOT_A_NUMBER))
