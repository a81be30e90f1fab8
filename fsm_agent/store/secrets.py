"""Finding the secrets to mask in what is shown of a run."""

from collections.abc import Iterable, Iterator

from sqlalchemy import bindparam, select

from fsm_agent.core.actions import Action
from fsm_agent.core.masking import Mask, secret_answers, secrets_in
from fsm_agent.core.runs import Run
from fsm_agent.store import queries, runs, sessions, tables
from fsm_agent.store.sql import Statement, Transaction

_ACTIONS = tables.actions
_LAST_PK = 2**63 - 1
_MOST_KEPT = 500


_ANSWERED = Statement(
    lambda _: select(_ACTIONS.c.data).where(
        _ACTIONS.c.run_pk == bindparam("target"), _ACTIONS.c.status == "answered"
    )
)


class Secrets:
    """The secrets that a run may repeat: the arguments and answers of its session, or else of its family.

    Each session and family is read once, so keep this for one request or command only.
    """

    def __init__(self) -> None:
        self._known: dict[tuple[str, str], set[str]] = {}

    def mask(self, tx: Transaction, run: Run) -> Mask:
        # An answer, or a child's secret, comes into a run as a call's result.
        alone = not (run.session_id or run.parent_id or any(each.role == "tool" for each in run.messages))
        return Mask(run.messages, () if alone else self.around(tx, run.id))

    def around(self, tx: Transaction, run_id: str) -> set[str]:
        if not (row := queries.find(tx, run_id)):
            return set()
        head = runs.bare(row).head
        if head.session_id:
            return self.of_session(tx, head.session_id)
        root_id = head.parent.root_id if head.parent else run_id

        def read() -> Iterator[str]:
            if root := queries.find(tx, root_id):
                yield from _secrets_of(tx, queries.family(tx, root))

        return self._once(("family", root_id), read())

    def of_session(self, tx: Transaction, session_id: str) -> set[str]:
        def read() -> Iterator[str]:
            yield from _secrets_of(tx, queries.heads_with(tx, "session_id", session_id))
            for each in sessions.history(tx, session_id, 0, _LAST_PK):  # which has removed runs too
                yield from secrets_in(each.messages)

        return self._once(("session", session_id), read())

    def _once(self, key: tuple[str, str], secrets: Iterator[str]) -> set[str]:
        if key not in self._known:
            if len(self._known) == _MOST_KEPT:  # an audit passes through every run
                self._known.clear()
            self._known[key] = set(secrets)
        return self._known[key]


def _secrets_of(tx: Transaction, rows: Iterable[runs.HeadRow]) -> Iterator[str]:
    for row in rows:
        yield from runs.load(tx, row).secrets
        answered = tx.rows(_ANSWERED, {"target": row.pk})
        yield from secret_answers(Action.model_validate_json(text) for (text,) in answered)
