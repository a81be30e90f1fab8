"""A PostgreSQL transaction that sends the writes of many runs together, for the group commit."""

from itertools import groupby
from operator import itemgetter
from typing import Any

from fsm_agent.store.sql import MOST_MERGED, NO_PARAMS, OnCursor, Params, Rows, Writes


class Pipeline(OnCursor):
    """Holds back each step's writes until another statement follows, or until `flush`. Their order is kept.

    psycopg then sends neighbours that have the same text without waiting for each answer. So an error may be
    raised during a later step than the one that caused it. `flush` must be called before the commit.
    """

    def __init__(self, tx: OnCursor) -> None:
        vars(self).update(vars(tx))
        self._held: list[tuple[str, dict[str, Any]]] = []

    def run_all(self, writes: Writes) -> None:
        if 1 < len(writes) <= MOST_MERGED:
            self._held.append(self._compiler.merged(writes))
        else:
            super().run_all(writes)

    def rows(self, statement: Any, params: Params = NO_PARAMS) -> Rows:
        self.flush()
        return super().rows(statement, params)

    def run(self, statement: Any, params: Params = NO_PARAMS) -> None:
        self.flush()
        super().run(statement, params)

    def flush(self) -> None:
        held, self._held = self._held, []
        for text, alike in groupby(held, itemgetter(0)):
            first, *others = [params for _, params in alike]
            if others:
                self._cursors[text].executemany(text, [first, *others])
            else:
                self._cursors[text].execute(text, first)
