"""The shared state that one call sees, and what it has changed of that."""

import logging
from collections.abc import Sequence
from functools import partial
from typing import Any

from fsm_agent.contexts import RunContext
from fsm_agent.core import data
from fsm_agent.core.events import Change
from fsm_agent.core.runs import SharedValue
from fsm_agent.errors import InvalidInput
from fsm_agent.shared import Shared
from fsm_agent.store import owners, sessions, shared
from fsm_agent.store.sql import Transaction

logger = logging.getLogger("fsm_agent")

_SESSION = Shared(sessions.VARS, {})


class Sharing:
    """It fills the context's `session` and `shared`, and remembers what they held."""

    def __init__(self, context: RunContext, declared: Sequence[Shared]) -> None:
        self.context = context
        self._owners = {each: each.owner(context) for each in declared}
        self._owners[_SESSION] = context.session_id and owners.session(context.session_id)
        self._before: dict[Shared, Any] = {_SESSION: {}}

    def fill(self, tx: Transaction) -> None:
        for each, owner in self._owners.items():
            self._before[each] = before = each.read(
                SharedValue() if owner is None else shared.get(tx, owner, each.name)
            )
            if each is _SESSION:
                self.context.session.update(each.load(before))
            else:
                self.context.shared[each.name] = each.load(before)

    def changes(self) -> tuple[Change, ...]:
        values = self.context.shared
        if unknown := values.keys() - {each.name for each in self._owners if each is not _SESSION}:
            raise InvalidInput(f"ctx.shared has no {data.brief(unknown.pop())}; declare it in Agent(shared=)")
        changes = []
        for each, before in self._before.items():
            now = (
                self.context.session
                if each is _SESSION
                else values.get(each.name, each.load(each.read(SharedValue())))
            )
            if data.same(after := each.dump(now), before):
                continue
            if (owner := self._owners[each]) is None:
                raise InvalidInput(
                    f"this run has no {'session' if each is _SESSION else 'user'} to keep them for"
                )
            each.merged(before, before, after)  # here a fault can still be told to the model
            changes.append(Change(owner, each.name, partial(_merge, each, before, after)))
        return tuple(changes)


def _merge(each: Shared, before: Any, after: Any, stored: SharedValue) -> Any:
    try:
        return each.merged(each.read(stored), before, after)
    except InvalidInput as error:
        logger.error("%s; the stored value stays, since the call's result must be stored", error)
        return each.read(stored)
