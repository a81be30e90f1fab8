"""A start in a session: either the session's next run, or a message to the one that is live."""

from dataclasses import replace

from fsm_agent.core import data
from fsm_agent.core.events import Join, Start
from fsm_agent.errors import SessionBusy
from fsm_agent.store import locks, queries, removal, runs, sessions
from fsm_agent.store.sql import Transaction


def in_session(tx: Transaction, start: Start, now: float | None) -> tuple[runs.HeadRow, Start | Join]:
    """Locks the session and then its latest run, so that run cannot end, or be retried, in between."""
    assert start.session_id
    session, name = sessions.lock(tx, start.session_id), data.brief(start.session_id)
    if session.used_at == sessions.BEING_REMOVED:
        raise SessionBusy(f"session {name} is being removed; try again, or finish that with delete_session")
    session.require_user(start.session_id, start.user)
    last = locks.by_pk(tx, session.last_run_pk, now) if session.last_run_pk else None
    if last and last.state not in removal.GONE_OR_ENDED and not queries.is_taken(tx, start.run_id):
        if start.user and not session.user_id:  # or `delete_user` would not find what they said
            sessions.save(tx, start.session_id, session._replace(user_id=start.user))
        return last, Join(start)
    row = locks.new_or_by_id(tx, start.run_id, now, start.agent)
    if row.version:
        return row, start
    user = start.user or session.user_id
    sessions.save(tx, start.session_id, sessions.SessionRow(user, row.pk, row.now))
    return row, replace(start, user=user, cut=runs.head_of(last).cut if last else None)
