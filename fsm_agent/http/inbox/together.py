"""The pages on which a person reads several approvals, and decides them together."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter, Query, Request, Response

from fsm_agent.errors import (
    ActionClosed,
    FsmAgentError,
    InvalidInput,
    NotAllowed,
    StoreUnavailable,
    UnknownAction,
    UnknownRun,
)
from fsm_agent.http.inbox import pages, words
from fsm_agent.http.inbox.action_page import ActionPage
from fsm_agent.http.inbox.csrf import Posted
from fsm_agent.http.inbox.listing import WithListing
from fsm_agent.http.visibility import Visibility, WithVisibility
from fsm_agent.store import twins
from fsm_agent.values import data
from fsm_agent.values.actions import Action, Decision

router = APIRouter()

_MOST = 100
_SEEN = "seen."  # A ticked box has this name and its action's id. Its value is the version that was shown.
_TITLE = "title."  # A hidden field with this name and an id names an action that may be hidden by then.


class Result(NamedTuple):
    """What became of one decision. `action` is masked, and is None if the person may not read it."""

    action: Action | None
    refusal: str | None
    title: str  # This is the heading that the form showed.


@router.get("/together")
async def show(
    request: Request,
    visibility: WithVisibility,
    listing: WithListing,
    ids: Annotated[list[str] | None, Query(alias="id")] = None,
) -> Response:
    loaded = [await ActionPage.find(request, visibility, each) for each in _within_limit(ids or [])]
    items = [(page, await page.details(), *await page.buttons()) for page in loaded if page]
    usable = [page.action for page, _, verbs, _ in items if verbs and page.action.kind == "approval"]
    return pages.page(
        request,
        visibility.caller,
        "together",
        listing=listing,
        items=items,
        usable_ids=[each.id for each in usable],
        alike=twins.among(list(filter(twins.can_repeat, usable))),
        missing=loaded.count(None),
        now=await visibility.now(),
    )


@router.post("/together")
async def decide(
    request: Request, visibility: WithVisibility, listing: WithListing, typed: Posted
) -> Response:
    verdict = str(data.one_of(typed.get("do", ""), ("approve", "reject"), "the decision"))
    ids = _within_limit([name.removeprefix(_SEEN) for name in typed if name.startswith(_SEEN)])
    given = {"verdict": verdict, "reason": typed.get("reason", "").strip() or None}
    refusals = {each: await _check(request, visibility, each, verdict, typed[_SEEN + each]) for each in ids}
    decisions = [Decision.model_validate(given | {"action_id": each}) for each in ids if not refusals[each]]
    if decisions:
        answers = await visibility.fsm.decide_many(decisions, by=visibility.caller.actor, drive=False)
        for decision, answer in zip(decisions, answers, strict=True):
            if isinstance(answer, NotAllowed):
                refusals[decision.action_id] = await _why_not(request, visibility, decision.action_id, answer)
            elif isinstance(answer, FsmAgentError):
                refusals[decision.action_id] = _explained(answer)
    after = {each: await ActionPage.find(request, visibility, each) for each in ids}
    return pages.page(
        request,
        visibility.caller,
        "together_done",
        listing=listing,
        verdict=verdict,
        results=[
            Result(page.action if page else None, refusals[each], typed.get(_TITLE + each, ""))
            for each, page in after.items()
        ],
        reason=given["reason"],
        address=pages.Links(request)("together", id=ids, **listing.query),
    )


def _within_limit(ids: list[str]) -> list[str]:
    if len(ids) > _MOST:
        raise InvalidInput(f"at most {_MOST} can be decided together, and {len(ids)} were chosen")
    return list(dict.fromkeys(ids))


async def _check(
    request: Request, visibility: Visibility, action_id: str, verb: str, seen: str
) -> str | None:
    """Return why the inbox refuses this decision, or None. The action's own rules are checked later."""
    if not (page := await ActionPage.find(request, visibility, action_id)):
        return words.too_late(await visibility.caller.closed_status(action_id))
    if page.action.kind != "approval":
        return "Only approvals can be decided together."
    if page.differs_from(seen):
        return words.CHANGED
    try:
        await visibility.caller.action(action_id, verb)
    except FsmAgentError as error:
        return _explained(error)
    return None


async def _why_not(request: Request, visibility: Visibility, action_id: str, error: NotAllowed) -> str:
    """Return the reason that the action's own page gives for refusing this person."""
    page = await ActionPage.find(request, visibility, action_id)
    _, why_not = await page.buttons() if page else ([], None)
    return why_not or words.refusal(error)


def _explained(error: FsmAgentError) -> str:
    if isinstance(error, StoreUnavailable):
        return "The database could not be reached. Open this one to see where it stands."
    if isinstance(error, ActionClosed):
        return "It was settled or changed before you sent this."
    return words.too_late(None) if isinstance(error, UnknownAction | UnknownRun) else words.refusal(error)
