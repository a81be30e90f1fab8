"""Imported once by the server that children are forked from, so that none of them pays for start-up."""

import gc
import threading
from contextlib import suppress
from importlib import import_module

from sqlalchemy import create_engine

from fsm_agent import Agent, Edge, Orchestrator, Workflow
from fsm_agent.store.sql import Compiler

for name in ("pytest", "tests.support.payments", "psycopg", "sqlalchemy.dialects.postgresql.psycopg"):
    with suppress(ImportError):
        import_module(name)


# One round trip builds the validators and compiles the statements that nearly every child needs. It has no
# model, since that would start an event loop in a thread.
_flow = Workflow("warm", initial="cold", final=["warm"], edges=[Edge("heat", "cold", "warm", approval=True)])
with Orchestrator("sqlite://", agents=[Agent("warm", workflow=_flow)]) as fsm:
    run = fsm.approve(fsm.start("warm", "up").pending[0].id, by="dana")
    fsm.get(run.id), fsm.history(run.id), fsm.runs(id_prefix=run.id), fsm.runs(parent_id=run.id)
    fsm.actions(run.id), fsm.actions(run.id, status="approved"), fsm.pending(kind="in_doubt")
    with suppress(ImportError):
        for_postgres = Compiler(create_engine("postgresql+psycopg://"))
        for statement in fsm._process.database._compiler._compiled:
            for_postgres(statement)
for thread in threading.enumerate():  # A fork must not copy a lock that is held.
    if thread.name == "fsm-agent-leases":
        thread.join()
gc.freeze()
