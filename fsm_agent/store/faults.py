"""The difference between a value that the database will never take and an outage, which may pass."""

from fsm_agent.errors import InvalidInput
from fsm_agent.values import data

# These SQLSTATE classes are data exception, integrity violation and program limit exceeded.
_REFUSING_CLASSES = "22", "23", "54"
# These parts of the server use the same classes when it has run out of transaction ids, row numbers or room
# for notifications. That is no fault of the value, and an operator can put it right.
_EXHAUSTED = "varsup.c", "multixact.c", "sequence.c", "async.c"

NOT_PERMITTED = "42501"  # This SQLSTATE says that the role lacks a right.
NOT_ENCRYPTED = "fsm-agent: this column takes only encrypted values"  # The triggers in guards.py raise this.


class StoreRefused(InvalidInput):
    """The database does not take a value, and would refuse it again. `reason` is the database's message."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return f"the database refused a value: {self.reason}"


def sqlstate(error: BaseException) -> str | None:
    original = getattr(error, "orig", error)
    return getattr(original, "sqlstate", None) or getattr(original, "pgcode", None)


def is_from_guard(error: BaseException) -> bool:
    """Return whether the database refused a value because it is not encrypted with the newest data key."""
    return str(getattr(error, "orig", error)).partition("\n")[0].endswith(NOT_ENCRYPTED)


def refusal(error: BaseException) -> StoreRefused | None:
    """Return the refusal that an error of a driver or of SQLAlchemy stands for, or None if it is not one."""
    original = getattr(error, "orig", error)
    if is_from_guard(error):
        return None
    if state := sqlstate(error):
        source = getattr(getattr(original, "diag", None), "source_file", None)
        refused = state.startswith(_REFUSING_CLASSES) and source not in _EXHAUSTED
    else:  # The error is SQLite's, or the driver could not send the value. PEP 249 names these classes.
        names = {kind.__name__ for kind in type(original).__mro__}
        refused = isinstance(original, UnicodeEncodeError) or not names.isdisjoint(
            ("DataError", "IntegrityError")
        )
    # The lines after the first may quote the whole row, with its secrets.
    return StoreRefused(data.clip(str(original).partition("\n")[0], 500)) if refused else None
