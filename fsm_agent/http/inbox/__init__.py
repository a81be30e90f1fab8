"""The inbox: web pages for the people who decide. They are rendered on the server and need no JavaScript."""

from fastapi import APIRouter

from fsm_agent.http.inbox import actions, decided, files, grants, overview, pages, runs, together, waiting
from fsm_agent.http.inbox.pages import error_page, error_style

router = APIRouter()
for _part in waiting, actions, together, decided, grants, overview, runs, files, pages:
    router.include_router(_part.router)

__all__ = ["error_page", "error_style", "router"]
