"""The library's errors. Each says what went wrong and what to do next. A refused command changes nothing."""

from collections.abc import Iterator
from contextlib import contextmanager


class FsmAgentError(Exception):
    """The base of every error that this library raises."""


class UnknownAgent(FsmAgentError, LookupError):
    """This process does not have the agent's code."""


class UnknownRun(FsmAgentError, LookupError):
    """No run has this id."""


class UnknownAction(FsmAgentError, LookupError):
    """No action has this id."""


class UnknownSession(FsmAgentError, LookupError):
    """No session has this id."""


class UnknownGrant(FsmAgentError, LookupError):
    """No grant has this id."""


class UnknownFile(FsmAgentError, LookupError):
    """No stored file has this digest."""


class RunExists(FsmAgentError):
    """The run id is taken by a run that was started with other arguments."""


class ActionClosed(FsmAgentError):
    """The action is no longer pending. The message says what became of it, by whom and when."""


class InvalidTransition(FsmAgentError):
    """The lifecycle does not allow this in the run's state."""


class InvalidInput(FsmAgentError, ValueError):
    """An argument or a definition is not acceptable."""


class NotAllowed(FsmAgentError):
    """This person may not settle this action, or revoke this grant."""


class RunBusy(FsmAgentError):
    """The run has work in progress that the command would disrupt."""


class SessionBusy(FsmAgentError):
    """Another run of the session is live."""


class SchemaVersionError(FsmAgentError):
    """The database's tables are not of the version that this release works with."""


class StoreUnavailable(FsmAgentError):
    """The database could not be read or written. What was stored before stays."""


class MissingExtra(FsmAgentError, ImportError):
    """A feature needs a package that is not installed."""


class MissingKey(FsmAgentError):
    """This process lacks the encryption key or the signing key that the stored data needs."""

    def __init__(self, message: str = "a key is missing", argument: str | None = None) -> None:
        super().__init__(message)
        self.argument = argument  # This argument of the orchestrator takes the key, if passing one can help.


class DamagedData(FsmAgentError, ValueError):
    """A run, a file or an encrypted value was changed in the database, or a plain value was put there."""


class ModelUnavailable(FsmAgentError):
    """A model raises this for a temporary fault. The call is retried after a stored delay."""

    def __init__(self, message: str = "the model is unavailable", retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class ContextTooLong(FsmAgentError):
    """A model raises this for a request that is too long. A `ContextWindow` then tries a shorter one."""


class EmbedderChanged(FsmAgentError):
    """The memories were stored by another embedder. `reembed` converts them."""


class InDoubt(FsmAgentError):
    """A tool raises this when it cannot tell whether its side effect happened."""


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Turn a failed import into an error that names the extra."""
    try:
        yield
    except MissingExtra:
        raise
    except ImportError as error:
        raise MissingExtra(
            f"{purpose} needs the '{extra}' extra: install fsm-agent[{extra}] ({error})"
        ) from error
