"""`strict`, which fails a test for what a run would otherwise outlive."""

import traceback
from collections.abc import Iterable, Sized
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import NoReturn

from fsm_agent import swallowed
from fsm_agent.errors import InDoubt, InvalidInput
from fsm_agent.values import data

# With these, other frameworks' tools speak to the model. They are named, so that no framework is imported.
_MESSAGES_TO_THE_MODEL = {("pydantic_ai", "ModelRetry"), ("langchain_core", "ToolException")}
_MOST_SHOWN = 10
_open_blocks: "list[_Block]" = []

Kinds = tuple[type[BaseException], ...]


def strict(
    *, allow: type[BaseException] | Iterable[type[BaseException]] = ()
) -> AbstractContextManager[None]:
    """Return a context that fails with `AssertionError` at its end if something in it went wrong unseen.

    That is an exception of a tool, a condition or a hook anywhere in this process, or a `ScriptedModel` with
    replies left over. Runs behave as they do outside the context.

    Args:
        allow: The exception classes that are raised on purpose.
    """
    kinds = tuple(allow) if isinstance(allow, Iterable) else (allow,)
    if not all(isinstance(kind, type) and issubclass(kind, BaseException) for kind in kinds):
        raise InvalidInput(f"allow takes exception classes, not {data.brief(allow)}")
    return _Block(kinds)


@dataclass
class _Script:
    replies: Sized
    used: int = 0


class _Block:
    def __init__(self, allowed: Kinds) -> None:
        self._allowed: Kinds = (*allowed, InDoubt, swallowed.Deliberate)
        self._errors: dict[str, BaseException] = {}  # The keys are descriptions, so a repeat counts once.
        self.scripts: dict[int, _Script] = {}  # The keys are the ids of the lists of replies.

    def __enter__(self) -> None:
        self._errors, self.scripts = {}, {}
        swallowed.collectors.append(self.collect)
        _open_blocks.append(self)

    def __call__(self, _: object) -> NoReturn:
        raise InvalidInput("strict() is not a decorator; write `with strict():` in the test or in a fixture")

    def collect(self, source: str, error: BaseException) -> None:
        if not self._is_on_purpose(error):
            self._errors.setdefault(f"{source} raised {data.describe(error)}", error)

    def _is_on_purpose(self, error: BaseException) -> bool:
        names = {(kind.__module__.partition(".")[0], kind.__name__) for kind in type(error).__mro__}
        if isinstance(error, self._allowed) or names & _MESSAGES_TO_THE_MODEL:
            return True
        # The library rewords what some functions raise, such as a `Shared`'s merge, with `raise ... from`.
        if isinstance(error, InvalidInput) and error.__suppress_context__ and error.__context__:
            return self._is_on_purpose(error.__context__)
        return isinstance(error, BaseExceptionGroup) and all(map(self._is_on_purpose, error.exceptions))

    def __exit__(self, _: object, raised: BaseException | None, __: object) -> None:
        __tracebackhide__ = True  # This keeps the frame out of pytest's report.
        swallowed.collectors.remove(self.collect)
        _open_blocks.remove(self)
        found = list(self._errors.items())
        if raised:
            # The test's own failure stands, and these errors are its likely cause.
            for said, error in found[:_MOST_SHOWN]:
                raised.add_note(f"\nBefore that, {said}\n{''.join(traceback.format_exception(error))}")
            return
        problems = [said for said, _ in found] + [
            f"a script has {len(each.replies)} replies, and only {each.used} of them were asked for"
            for each in list(self.scripts.values())
            if each.used < len(each.replies)
        ]
        if problems:
            errors = [error for _, error in found[:_MOST_SHOWN]]
            cause = BaseExceptionGroup("the errors", errors) if errors[1:] else next(iter(errors), None)
            raise AssertionError("\n".join(problems)) from cause


def note_use(replies: Sized, used: int) -> None:
    """Note how much of a script has been asked for. The block in which it is first noted checks it."""
    if blocks := list(_open_blocks):
        owner = next((each for each in blocks if id(replies) in each.scripts), blocks[-1])
        script = owner.scripts.setdefault(id(replies), _Script(replies))
        script.used = max(script.used, used)
