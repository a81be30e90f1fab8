"""The JSON API."""

from fastapi import FastAPI

from fsm_agent.http.api import actions, document, events, queries, runs


def include(app: FastAPI) -> None:
    # The queries come last: the path of a run matches every path below it.
    for module in (document, runs, actions, events, queries):
        app.include_router(module.router, responses=document.ERRORS)
