"""A real HTTP server on loopback, in a thread of the test's process."""

import socket
from contextlib import contextmanager
from threading import Thread

import uvicorn

from fsm_agent import Actor
from tests.support.servers import HOST, wait_until


@contextmanager
def served(app):
    """The app's URL, with no slash at its end."""
    config = uvicorn.Config(app, log_config=None, ws="none", timeout_graceful_shutdown=1)
    server = uvicorn.Server(config)
    with socket.create_server((HOST, 0)) as listener:
        thread = Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            wait_until(lambda: server.started or not thread.is_alive(), "the server to start")
            yield f"http://{HOST}:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def by_header(request):
    """An `auth` that believes the headers of `signed`."""
    name, roles, tenant = (request.headers.get(f"x-{each}") for each in ("name", "roles", "tenant"))
    return name and Actor(name, (roles or "").split(), tenant or None)


def signed(name, roles="", tenant=""):
    return {"x-name": name, "x-roles": roles, "x-tenant": tenant}
