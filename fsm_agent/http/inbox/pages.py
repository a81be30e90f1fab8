"""Page rendering, and the static files and diagrams that pages load."""

import shutil
from base64 import b64encode
from datetime import datetime
from functools import cache, lru_cache, partial
from hashlib import sha256
from importlib.resources import files
from importlib.util import find_spec
from typing import Any
from urllib.parse import quote, urlencode

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from fsm_agent import wording
from fsm_agent.diagram.render import render
from fsm_agent.http.access import READ, Caller, CurrentCaller
from fsm_agent.http.inbox import csrf, words
from fsm_agent.runtime.hosts import call_off_loop
from fsm_agent.values import data

router = APIRouter()

ROWS = 25  # A list shows this many rows on a page.

_STAMP = "inbox-stamp"  # Only live.js sends this header.
_STATIC = {"inbox.css": "text/css", "icon.svg": "image/svg+xml"}
_STATIC |= dict.fromkeys(["live.js", "keys.js"], "text/javascript")
# Each error page's heading and advice are looked up by the error's name, and then by its status.
_ERRORS: dict[int | str, tuple[str, str | None]] = {
    401: ("Please sign in", "Open the link that you were given, or sign in to your application first."),
    403: ("That is not allowed", None),
    404: ("There is nothing here", "The link may be wrong or old, or it may be for someone else."),
    413: ("That is too much text", "Nothing was done. Go back, and shorten what you typed."),
    503: ("Please try again in a moment", "The database cannot be reached just now."),
    "MissingKey": ("A key is missing", words.MISSING_KEY),
}


def _finalize(value: Any) -> Any:
    """Reveal hidden characters in every string that a template prints, even without a filter."""
    return wording.reveal_hidden(value) if isinstance(value, str) and not isinstance(value, Markup) else value


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_finalize,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals.update(words=words, wording=wording)
_TEMPLATES.filters.update(
    tool_of=words.tool_of, text=words.mark_hidden, label=wording.label, moment=words.moment, clip=data.clip
)


class Links:
    """A builder of URLs under the prefix that the app is mounted at."""

    def __init__(self, request: Request) -> None:
        self._prefix = quote(request.scope.get("root_path", "").rstrip("/"))

    def __call__(self, *parts: str, **query: object) -> str:
        given = urlencode({name: value for name, value in query.items() if value is not None}, doseq=True)
        path = "/".join(quote(part, safe="") for part in parts)
        return f"{self._prefix}/{path}" + (f"?{given}" if given else "")

    def static(self, name: str) -> str:
        return self("static", name, v=_file(name)[1])


def page(request: Request, caller: Caller, template: str, status: int = 200, **values: Any) -> Response:
    key = csrf.key_of(request)
    values |= {
        "me": caller.actor,
        "token": csrf.token(key, caller.actor),
        "encrypted": caller.fsm._is_encrypted,
        "polled": is_polled(request),
        "can_sign_out": hasattr(request.app.state.access.auth, "sign_out"),
    }
    response = _render(request, template, status, values)
    csrf.remember(request, response, key)
    return response


def error_page(request: Request, status: int, code: str, message: str) -> Response:
    heading, advice = _ERRORS.get(code) or _ERRORS.get(status, ("That did not work", None))
    values = {"heading": heading, "advice": advice or wording.sentence(message)}
    return standalone_page(request, "error", status, values)


def standalone_page(request: Request, template: str, status: int, values: dict[str, Any]) -> Response:
    """Render a page with its stylesheet inlined, since its reader may be refused that file."""
    return _render(request, template, status, values | {"style": Markup(_file("inbox.css")[0].decode())})


@cache
def error_style() -> str:
    """Return the hash with which a content security policy allows an error page's inline style."""
    return f"'sha256-{b64encode(sha256(_file('inbox.css')[0]).digest()).decode()}'"


def _render(request: Request, template: str, status: int, values: dict[str, Any]) -> Response:
    given = {"link": Links(request), "me": None, "stamp": None, "address": None, "status": status, **values}
    if request.method != "POST":  # Only the response to a form needs to be told its page's address.
        given["address"] = None
    return HTMLResponse(_TEMPLATES.get_template(f"{template}.html").render(given), status)


def stamp_of(now: datetime, *facts: Any) -> str:
    """Return a digest that changes when the page would. It includes the minute, since pages show ages."""
    return data.digest([now.timestamp() // 60, *facts])


def is_polled(request: Request) -> bool:
    return _STAMP in request.headers


def unchanged(request: Request, stamp: str) -> Response | None:
    """Return a 204 response if the polling script already has this version of the page."""
    return Response(status_code=204) if request.headers.get(_STAMP) == stamp else None


def redirect(request: Request, *parts: str, **query: object) -> Response:
    return RedirectResponse(Links(request)(*parts, **query), 303)


@cache
def _file(name: str) -> tuple[bytes, str]:
    content = (files(__package__) / "static" / name).read_bytes()
    return content, sha256(content).hexdigest()[:12]


@router.get("/static/{name}")
async def static(name: str, v: str = "") -> Response:
    if name not in _STATIC:
        raise HTTPException(404)
    content, version = _file(name)
    # During a deploy, a replica may be asked for another release's file.
    keep = {"cache-control": "private, max-age=31536000, immutable"} if v == version else None
    return Response(content, media_type=_STATIC[name], headers=keep)


def can_draw() -> bool:
    return bool(shutil.which("dot") or find_spec("pygraphviz"))


@lru_cache(maxsize=64)
def _svg(dot: str) -> bytes:
    return render(dot, "svg")


@router.get("/diagram.svg")
async def picture(caller: CurrentCaller, run: str | None = None, agent: str | None = None) -> Response:
    """Serve a diagram as an image. Inside an `img` element, an SVG cannot affect the page."""
    await (caller.require(READ, None) if run is None else caller.run(run))
    diagram = await caller.fsm.diagram(run, agent=agent)
    return Response(await call_off_loop(partial(_svg, diagram.dot())), media_type="image/svg+xml")
