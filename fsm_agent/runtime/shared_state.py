"""The session vars and shared values that one call sees, and its changes to them."""

import logging
from collections.abc import Sequence
from functools import partial
from typing import Any

from fsm_agent import swallowed
from fsm_agent.core.events import Change
from fsm_agent.definitions.contexts import RunContext
from fsm_agent.definitions.shared import Shared
from fsm_agent.errors import InvalidInput
from fsm_agent.store import owners, sessions, shared
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data
from fsm_agent.values.runs import SharedValue

logger = logging.getLogger("fsm_agent")

_SESSION = Shared(sessions.VARS, {})


class SharedState:
    """Fills a context's `session` and `shared`, and remembers what they held so as to find changes."""

    def __init__(self, context: RunContext, declared: Sequence[Shared]) -> None:
        self.context, self._declared = context, declared
        # Each entry is the owner and the value that the call was given.
        self._before: dict[Shared, tuple[str | None, Any]] = {_SESSION: (None, {})}

    def fill(self, tx: Transaction) -> None:
        context = self.context
        # The session comes first, since a scope's function may read it.
        if context.session_id:
            context.session.update(self._read(tx, _SESSION, owners.session(context.session_id)))
        for each in self._declared:
            context.shared[each.name] = self._read(tx, each, each.owner(context))

    def _read(self, tx: Transaction, each: Shared, owner: str | None) -> Any:
        value = each.read(SharedValue() if owner is None else shared.get(tx, owner, each.name))
        self._before[each] = owner, value
        return each.load(value)

    def changes(self) -> tuple[Change, ...]:
        """Return what the call has changed. Raise `InvalidInput` for a change that cannot be stored."""
        values = self.context.shared
        if unknown := values.keys() - {each.name for each in self._declared}:
            raise InvalidInput(f"ctx.shared has no {data.brief(unknown.pop())}; declare it in Agent(shared=)")
        changes = []
        for each, (owner, before) in self._before.items():
            if each is _SESSION:
                now, lacking = self.context.session, "session"
            else:
                now, lacking = values.get(each.name, each.load(each.read(SharedValue()))), "user"
            if each.unchanged(now, before):
                continue
            if owner is None:
                raise InvalidInput(f"this run has no {lacking} to keep them for")
            after = each.dump(now)
            # This trial merge raises while the model can still be told of the error.
            each.merged(before, before, after)
            changes.append(Change(owner, each.name, partial(_merge, each, before, after)))
        return tuple(changes)


def _merge(each: Shared, before: Any, after: Any, stored: SharedValue) -> Any:
    try:
        return each.merged(each.read(stored), before, after)
    except InvalidInput as error:
        swallowed.report(f"the merge of {each.name}", error)
        logger.error("%s; the stored value stays, since the call's result must be stored", error)
        return each.read(stored)
