"""The routes for liveness and readiness probes. They need no sign-in, so they say nothing but yes or no."""

import asyncio
import logging
import threading
import time
from concurrent.futures import Future
from functools import partial

from fastapi import FastAPI, Request, Response
from fastapi.responses import PlainTextResponse

from fsm_agent.orchestrator import AsyncOrchestrator
from fsm_agent.runtime import hosts, worker
from fsm_agent.store import keyring, schema
from fsm_agent.store.database import Database
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data

logger = logging.getLogger("fsm_agent")

PATHS = LIVE, READY = "/healthz", "/readyz"
TIMEOUT = 2.0  # A database that takes longer than this many seconds to answer is not ready.
MAX_AGE = 1.0  # An answer serves the probes of this many seconds, so they cannot burden the database.


def include(app: FastAPI, fsm: AsyncOrchestrator) -> None:
    # Unlike FastAPI's routes, a Starlette route skips the app's authentication.
    app.add_route(LIVE, _live, methods=["GET"], include_in_schema=False)
    app.add_route(READY, _Readiness(fsm).respond, methods=["GET"], include_in_schema=False)


async def _live(_: Request) -> Response:
    return PlainTextResponse("ok")


class _Readiness:
    """One thread at a time asks the database, so probes of one that hangs do not pile up."""

    def __init__(self, fsm: AsyncOrchestrator) -> None:
        self._fsm, self._lock = fsm, threading.Lock()
        self._check: Future[str | None] | None = None
        self._began = 0.0
        self._logged: str | None = None

    async def respond(self, _: Request) -> Response:
        problem = self._problem_of_process() or await self._problem_of_database()
        if problem != self._logged:
            self._logged = problem
            logger.warning("%s", f"not ready: {problem}" if problem else "ready again")
        return PlainTextResponse("not ready", 503) if problem else PlainTextResponse("ok")

    def _problem_of_process(self) -> str | None:
        process = self._fsm._local
        if process.stopping or process.closed:
            return "it is shutting down"
        return "its worker has ended, or is stuck" if worker.is_lost(process) else None

    async def _problem_of_database(self) -> str | None:
        with self._lock:
            if not self._check or (self._check.done() and time.monotonic() >= self._began + MAX_AGE):
                self._began = time.monotonic()
                self._check = hosts.in_thread(partial(_problem, self._fsm._setup.database))
            check, left = self._check, self._began + TIMEOUT - time.monotonic()
        if not check.done() and left > 0:
            await asyncio.wait([asyncio.wrap_future(check)], timeout=left)
        return check.result() if check.done() else f"the database has not answered within {TIMEOUT:g} s"


def _problem(database: Database) -> str | None:
    """Return why this process cannot use the database, or None if it can."""

    def check(tx: Transaction) -> None:
        schema.require_current(tx)
        if tx.keyring:
            keyring.refreshed(tx, tx.keyring)
        else:
            keyring.load(tx, tx.user_keys)

    try:
        database.read(check)
    except Exception as error:
        return data.describe(error)
    return None
