"""What the `fsm_agent` logger adds to records about runs, and what it keeps out of them.

At INFO and above, a record holds no arguments and no message text.
"""

import logging
from typing import Any

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.errors import StoreUnavailable
from fsm_agent.values import tracebacks
from fsm_agent.values.masking import IN_LOG_RECORD, Mask

logger = logging.getLogger("fsm_agent")


def about(run: Checkpoint) -> dict[str, Any]:
    """Return the `extra` for a log record whose exception may quote one of the run's secrets."""
    return fields(run) | run.mask.for_log()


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
    """Replace a record's exception with its traceback as text, since its frames may hold secrets.

    The exception's own text goes to a record at DEBUG, since it may quote arguments or messages.
    """
    mask = vars(record).pop(IN_LOG_RECORD, None) or Mask()
    if not (record.exc_info and (error := record.exc_info[1])):
        return True
    said, record.exc_info = record.getMessage(), None
    if record.levelno <= logging.DEBUG or isinstance(error, StoreUnavailable):
        shown = tracebacks.masked(error, mask)
    else:
        shown = tracebacks.without_texts(error, mask)
        if logger.isEnabledFor(logging.DEBUG):
            logger.debug("%s: %s", said, tracebacks.masked(error, mask))
    # The format stays apart from its values, since handlers group records by it.
    values = record.args if isinstance(record.args, tuple) else ()
    record.msg = f"{record.msg if values else said.replace('%', '%%')}\n%s"
    record.args = (*values, shown)
    return True


def _name_tenant(record: logging.LogRecord) -> bool:
    """Begin a record's text with its tenant, if it has one, since two tenants' runs may share an id."""
    if (tenant := vars(record).get("tenant")) and isinstance(record.args, tuple):
        record.msg, record.args = f"tenant %r: {record.msg}", (tenant, *record.args)
    return True


logger.addFilter(_name_tenant)
logger.addFilter(_withhold)
