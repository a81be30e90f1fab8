"""Durable AI agents inside approval workflows, on an explicit state machine."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fsm_agent._public import *  # noqa: F403
else:
    # Names load on first use, so that `fsm-agent --help` does not wait for SQLAlchemy and pydantic.
    def __getattr__(name: str) -> object:
        if name in ("diagram", "testing"):
            return import_module(f"{__name__}.{name}")
        if name == "__all__" or not (name.startswith("_") or find_spec(f"{__name__}.{name}")):
            public = import_module(f"{__name__}._public")
            if name == "__all__" or name in public.__all__:
                globals()[name] = getattr(public, name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __getattr__("__all__")
