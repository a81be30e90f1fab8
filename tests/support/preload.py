"""Imported once by the server that children are forked from, so that none of them pays for start-up."""

import gc
from contextlib import suppress
from importlib import import_module

from fsm_agent import Orchestrator

for name in ("pytest", "tests.support.payments", "psycopg", "sqlalchemy.dialects.postgresql.psycopg"):
    with suppress(ImportError):
        import_module(name)

with Orchestrator("sqlite://") as fsm:
    fsm.get(fsm.start("warm", "up").id)
gc.freeze()
