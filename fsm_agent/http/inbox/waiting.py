"""The first page: what waits for this person."""

from functools import partial

from fastapi import APIRouter, Request, Response

from fsm_agent.http.inbox import pages
from fsm_agent.http.inbox.sight import Seeing, paged

router = APIRouter()


@router.get("/")
async def waiting(request: Request, sight: Seeing, after: str | None = None) -> Response:
    found, more = await paged(partial(sight.fsm.pending, actor=sight.caller.actor), sight.verbs, after)
    now = await sight.now()
    stamp = pages.stamp_of(now, more, [[each.id, len(each.decisions)] for each in found])
    return pages.unchanged(request, stamp) or pages.page(
        request,
        sight.caller,
        "waiting",
        actions=await sight.shown(found),
        after=after,
        more=more,
        now=now,
        stamp=stamp,
    )
