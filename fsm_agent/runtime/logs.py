"""What the `fsm_agent` logger adds to records about runs, and what it keeps out of them.

At INFO and above, a record holds no arguments and no message text.
"""

import logging
from typing import Any

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.errors import StoreUnavailable
from fsm_agent.values import tracebacks
from fsm_agent.values.masking import Mask

logger = logging.getLogger("fsm_agent")

_MASK = "fsm_agent_mask"
_MAX_CAUSES = 8


class Withheld(Exception):
    """Stands in for an exception in a log record. It has the type's name and the traceback, but no text."""


def about(run: Checkpoint) -> dict[str, Any]:
    """Return the `extra` for a log record whose exception may quote one of the run's secrets."""
    return {**fields(run), _MASK: run.mask}


def fields(run: Checkpoint) -> dict[str, Any]:
    """Return the `extra` that names the run in a log record."""
    return {"run_id": run.run_id, "agent": run.agent, "tenant": run.tenant or None}


def traceback_of_tool(run: Checkpoint, what: str, error: BaseException, mask: Mask, level: int) -> str:
    """Log a tool's exception, and return its masked traceback.

    The records have no `exc_info`, from whose frames a handler could read the tool's arguments.
    """
    text = tracebacks.masked(error, mask)
    if logger.isEnabledFor(level):
        frames = tracebacks.without_texts(error, mask)
        said = "%s in run %r; `fsm-agent show` has its text\n%s"
        logger.log(level, said, what, run.run_id, frames, extra=fields(run))
    logger.debug("%s in run %r\n%s", what, run.run_id, text, extra=fields(run))
    return text


def _withhold(record: logging.LogRecord) -> bool:
    """Move an exception's text to a record of its own at DEBUG, since it may quote arguments or messages."""
    mask = vars(record).pop(_MASK, None) or Mask()
    error = record.exc_info[1] if record.exc_info else None
    if error and record.levelno > logging.DEBUG and not isinstance(error, StoreUnavailable):
        if logger.isEnabledFor(logging.DEBUG):
            logger.debug("%s: %s", record.getMessage(), tracebacks.masked(error, mask))
        record.exc_info = Withheld, _stand_in(error, _MAX_CAUSES), error.__traceback__
    return True


def _stand_in(error: BaseException, causes: int) -> Withheld:
    result = Withheld(f"{type(error).__name__} (its text is logged at DEBUG)")
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    result.__cause__ = _stand_in(cause, causes - 1) if cause and causes else None
    return result.with_traceback(error.__traceback__)


logger.addFilter(_withhold)
