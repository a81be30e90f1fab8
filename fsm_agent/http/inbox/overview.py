"""The operator's pages: all runs, what has gone wrong, and whether a worker is alive."""

from collections import Counter
from datetime import timedelta
from functools import partial

from fastapi import APIRouter, Request, Response

from fsm_agent.http.access import READ
from fsm_agent.http.inbox import outcomes, pages, words
from fsm_agent.http.paging import After, Page
from fsm_agent.http.visibility import Visibility, WithVisibility
from fsm_agent.store import counts, usage
from fsm_agent.store.sql import Transaction
from fsm_agent.values.actions import Action
from fsm_agent.values.runs import FAILED
from fsm_agent.values.usage import Total, as_list

router = APIRouter()

_SILENCE = timedelta(minutes=1)  # A worker that has missed its heartbeats for this long counts as gone.
# Each load sums the calls of one of these periods: the longest that has few enough, or else the last.
_COST_PERIODS = {"30 days": timedelta(days=30), "7 days": timedelta(days=7), "24 hours": timedelta(days=1)}
MOST_CALLS_SUMMED = 50_000
_FEW = 3  # The overview opens with this many doubts, and this many failed runs.


@router.get("/overview")
async def overview(
    request: Request,
    visibility: WithVisibility,
    state: str | None = None,
    agent: str | None = None,
    search: str | None = None,
    after: After = 0,
) -> Response:
    agent, search = agent or None, (search or "").strip() or None
    runs = partial(visibility.fsm.runs, agent=agent, search=search, newest_first=True)
    found = await visibility.page_of_runs(partial(runs, state), after, pages.ROWS)
    doubts, failed = [], []
    cost_period, costs = ("", []) if state or search or after else await _costs(visibility, agent)
    if not (state or agent or search or after):
        doubts = (await _doubts(visibility, 0, _FEW)).items
        failed = (await visibility.page_of_runs(partial(runs, FAILED), 0, _FEW)).items
    run_counts, now = await _run_counts(visibility, agent), await visibility.now()
    names = sorted({*([] if run_counts is None else visibility.agents), *([agent] if agent else [])})
    last_worker = await visibility.last_worker()
    return pages.page(
        request,
        visibility.caller,
        "overview",
        runs=await visibility.masked_runs(found.items),
        troubled=await outcomes.with_failures(visibility, found.items),
        after=after,
        more=found.next,
        doubts=await visibility.masked_actions(doubts),
        doubt_count=str(await visibility.count_of_actions(kind="in_doubt")),
        failed=await visibility.masked_runs(failed),
        last_worker=last_worker,
        worker_is_alive=last_worker is not None and now - last_worker < _SILENCE,
        run_counts=run_counts,
        costs=costs,
        cost_period=cost_period,
        state=state,
        agent=agent,
        search=search,
        agents={name: words.tool_of(name) or name for name in names},
        drawn=pages.can_draw(),
        now=now,
    )


@router.get("/doubts")
async def unsettled_doubts(request: Request, visibility: WithVisibility, after: After = 0) -> Response:
    found = await _doubts(visibility, after, pages.ROWS)
    return pages.page(
        request,
        visibility.caller,
        "doubts",
        doubts=await visibility.masked_actions(found.items),
        after=after,
        more=found.next,
        now=await visibility.now(),
    )


async def _doubts(visibility: Visibility, after: int, limit: int) -> Page[Action]:
    fetch = partial(visibility.fsm.pending, kind="in_doubt")
    return await visibility.page_of_actions(fetch, after, limit, mine=False)


async def _costs(visibility: Visibility, agent: str | None) -> tuple[str, list[Total]]:
    """Return a recent period and each agent's usage in it, the most costly first, if the caller may read."""
    if not await visibility.caller.may(READ, None):
        return "", []
    now = await visibility.now()

    def read(tx: Transaction) -> tuple[str, list[Total]]:
        for period in _COST_PERIODS:
            since = (now - _COST_PERIODS[period]).timestamp()
            if not usage.has_more_calls(tx, since, MOST_CALLS_SUMMED):
                break
        found = as_list(usage.totals(tx, [tx.tenant], "agent", since, None, agent))
        return period, sorted(found, key=lambda x: (x.usage.known_cost, x.usage.total_tokens), reverse=True)

    return await visibility.fsm._transact(None, read)


async def _run_counts(visibility: Visibility, agent: str | None) -> Counter[str] | None:
    """Count the runs in each state, if the caller may read the counts. They include hidden runs."""
    if not await visibility.caller.may(READ, None):
        return None
    by_place = await visibility.fsm._transact(None, lambda tx: counts.by_place(tx, agent))
    by_state = Counter[str]()
    for (state, _), count in by_place.items():
        by_state[state] += count
    return by_state
