"""The `Shared` class, for state that several runs change, and the functions that merge their changes."""

from collections.abc import Callable
from typing import Any, Literal

from pydantic import TypeAdapter

from fsm_agent import functions
from fsm_agent.definitions.arguments import given_data
from fsm_agent.definitions.contexts import RunContext
from fsm_agent.errors import InvalidInput
from fsm_agent.store import owners
from fsm_agent.values import data, files
from fsm_agent.values.runs import SharedValue

Merge = Callable[[Any, Any, Any], Any]


def shared_data(value: object, what: str) -> Any:
    """Return a shared value as JSON data. No run would hold a file in it, so one is refused."""
    with files.collect_into(collector := files.Collector()):
        result = given_data(value, what, reveal=True)
    if any(isinstance(each, files.File) for each in collector.files.values()):
        raise InvalidInput(
            f"{what} cannot keep a file, as it is shared; put the file in a run's input or vars"
        )
    return result


def _last(stored: Any, before: Any, after: Any) -> Any:
    """Merge by letting the last write win. In a dict, that is decided for each key separately."""
    if not all(isinstance(each, dict) for each in (stored, before, after)):
        return after
    kept = {key: value for key, value in stored.items() if key in after or key not in before}
    return kept | {
        key: value for key, value in after.items() if key not in before or repr(value) != repr(before[key])
    }


def _add(stored: Any, before: Any, after: Any) -> Any:
    """Merge by adding this run's difference to the stored value. In a dict, each key adds up separately."""
    if isinstance(after, dict):
        stored, before = stored or {}, before or {}  # A new key starts as 0, even if its value is a dict.
        return stored | {
            key: _add(stored.get(key, 0), before.get(key, 0), value) for key, value in after.items()
        }
    return stored + (after - before)


def _union(stored: Any, before: Any, after: Any) -> Any:
    """Merge by applying this run's additions and removals to the stored items."""
    if isinstance(stored, set | frozenset):
        return (stored - (before - after)) | (after - before)
    if not isinstance(after, list):
        raise TypeError(f"union needs a list or a set, not {type(after).__name__}")
    had, has = ({data.canonical(each): each for each in items} for items in (before, after))
    kept = {key: each for each in stored if (key := data.canonical(each)) in has or key not in had}
    return list((kept | {key: each for key, each in has.items() if key not in had}).values())


_MERGES: dict[str, Merge] = {"last": _last, "add": _add, "union": _union}


class Shared:
    """Declares a value in `ctx.shared`. A tool's change is merged in when its result is committed.

    Args:
        name: The value's key in `ctx.shared`.
        default: The value until the first change. A set, a Decimal or a pydantic model also sets its type.
        merge: `"last"`, `"add"`, `"union"`, or a function `merge(stored, before, after)`, which gets the
            value as it is now, as the tool found it and as the tool left it.
        scope: There is one value for the `"tenant"`, for each `"user"`, or for each key that this function
            of the context returns.
    """

    def __init__(
        self,
        name: str,
        default: Any = None,
        *,
        merge: Literal["last", "add", "union"] | Merge = "last",
        scope: Literal["tenant", "user"] | Callable[[RunContext], str] = "tenant",
    ) -> None:
        self.name = data.name(name, "a shared value's name")
        if isinstance(merge, str):
            data.one_of(merge, tuple(_MERGES), "merge")
        if isinstance(scope, str):
            data.one_of(scope, ("tenant", "user"), "scope")
        self._merge = _MERGES[merge] if isinstance(merge, str) else functions.pure(merge, "merge")
        self._scope = scope if isinstance(scope, str) else functions.pure(scope, "scope")
        if default is None and isinstance(merge, str):
            default = {"add": 0, "union": []}.get(merge)
        self._default = shared_data(default, f"the default of {name}")
        plain = type(default) is type(self._default)
        self._type: TypeAdapter[Any] | None = None if plain else TypeAdapter(type(default))

    def owner(self, context: RunContext) -> str | None:
        """Return the value's storage key, or None if its scope is the user and the run has no user."""
        if callable(self._scope):
            try:
                key = self._scope(context)
            except Exception as error:
                raise InvalidInput(f"the scope of {self.name} raised {data.describe(error)}") from error
            return owners.key(data.name(key, f"the scope of {self.name}"))
        return owners.EVERYONE if self._scope == "tenant" else context.user and owners.user(context.user)

    def read(self, stored: SharedValue) -> Any:
        """Return the stored JSON data, or the default if the value has never been written."""
        return stored.value if stored.version else self._default

    def load(self, value: Any) -> Any:
        """Return a copy of the stored value that user code may change."""
        return self._type.validate_json(data.dumps(value)) if self._type else data.plain(value, self.name)

    def dump(self, value: Any) -> Any:
        return shared_data(value, self.name) if self._type else data.plain(value, self.name)

    def unchanged(self, value: Any, before: Any) -> bool:
        """Return whether a tool has left the value as it found it.

        Comparing JSON is not enough for a typed value: a set may be dumped in another order, and a pydantic
        model may be dumped with fields that the stored data lacks.
        """
        return bool(self._type and value == self.load(before)) or data.same(self.dump(value), before)

    def merged(self, stored: Any, before: Any, after: Any) -> Any:
        try:
            result = self.dump(self._merge(*map(self.load, (stored, before, after))))
            self.load(result)
        except Exception as error:
            raise InvalidInput(
                f"the change to {self.name} cannot be merged: {data.describe(error)}"
            ) from None
        return result
