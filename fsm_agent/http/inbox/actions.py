"""The routes that show an action's page, review what was typed, and decide."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from fsm_agent.errors import (
    ActionClosed,
    FsmAgentError,
    InvalidInput,
    InvalidTransition,
    NotAllowed,
    UnknownAgent,
    UnknownGrant,
)
from fsm_agent.http import grants
from fsm_agent.http.inbox import drafts, edits, late, pages, words
from fsm_agent.http.inbox.action_page import ActionPage
from fsm_agent.http.inbox.csrf import Posted
from fsm_agent.http.inbox.listing import WithListing
from fsm_agent.http.visibility import WithVisibility
from fsm_agent.values import policy

router = APIRouter()

REFUSALS = InvalidInput, InvalidTransition, NotAllowed, UnknownAgent


@router.get("/actions/{action_id}")
@late.explained
async def show(
    request: Request, visibility: WithVisibility, listing: WithListing, action_id: str
) -> Response:
    draft = drafts.load(request, visibility.caller.actor, action_id)
    page = await ActionPage.load(request, visibility, action_id, draft or {}, listing)
    if draft is None or "review" not in request.query_params:
        return await page.render(restored=bool(draft), lost=draft is None, **await _arrival(page))
    try:
        await page.try_edit()
    except (ActionClosed, *REFUSALS) as error:
        return await page.render(problem=_explained(page, error))
    return await page.render(reviewing=True)


async def _arrival(page: ActionPage) -> dict[str, Any]:
    """Return the notices about how much is `left` in the list, and what was just `decided` and `granted`.

    The address only names that action and that grant. What the page says of them comes from the store.
    """
    visibility, query, notices = page.visibility, page.request.query_params, dict[str, Any]()
    name = visibility.caller.actor.name
    if pages.is_polled(page.request):
        return notices
    if page.listing.from_list:
        notices["left"] = await page.listing.count(visibility)
    decided = (
        await ActionPage.find(page.request, visibility, query["decided"]) if "decided" in query else None
    )
    if decided and words.own_decision(decided.action, name):
        notices["decided"] = decided.action
    with suppress(UnknownGrant):
        granted = await grants.one(visibility.caller, query["granted"]) if "granted" in query else None
        if granted and policy.same_person(granted.by, name):
            notices["granted"] = granted
    return notices


@router.get("/actions/{action_id}/next")
async def skip(
    request: Request, visibility: WithVisibility, listing: WithListing, action_id: str
) -> Response:
    if not await visibility.caller.closed_status(action_id):
        await visibility.caller.action(action_id)
    listing = listing.in_order()
    following = await listing.next_after(visibility, action_id)
    return pages.redirect(request, *(("actions", following.id) if following else ()), **listing.query)


@router.post("/actions/{action_id}")
@late.explained
async def decide(
    request: Request, visibility: WithVisibility, listing: WithListing, action_id: str, typed: Posted
) -> Response:
    page = await ActionPage.load(request, visibility, action_id, typed, listing)
    do, seen = typed.get("do", ""), typed.get("seen", "")
    if page.differs_from(seen):
        return await show_changed(page, seen)
    if do == "discard":
        return _leave(page, action_id)
    if do == "carry":
        return await _carry(page)
    try:
        if do == "review" or (do == "approve" and page.action.kind == "approval" and not page.reviewed):
            return await _review(page)
        if not (decision := page.form.decision(do)):
            return await show_again(page, 422 if page.open else 409)
        await visibility.caller.action(action_id, do)
        if decision.stop:
            await visibility.caller.require("cancel", page.run)
        await visibility.fsm.store_decisions([decision], by=visibility.caller.actor)
    except ActionClosed:
        return await show_again(await ActionPage.load(request, visibility, action_id, typed, listing), 409)
    except REFUSALS as error:
        return await show_again(
            page, 403 if isinstance(error, NotAllowed) else 422, problem=_explained(page, error)
        )
    return await move_on(page)


async def move_on(page: ActionPage, **query: object) -> Response:
    """After a decision, go to the list's next item. With no list or no such item, show what was decided."""
    fsm, listing = page.visibility.fsm, page.listing
    decided = await fsm.action(page.action.id)
    if decided.replaced_by:
        decided = await fsm.action(decided.replaced_by)
    # An edit that the tool has converted opens an action that its editor has yet to read and sign.
    if listing.from_list and words.own_decision(decided, page.visibility.caller.actor.name):
        following = await listing.next_after(page.visibility, page.action.id)
        return _leave(page, (following or decided).id, decided=decided.id, **query)
    return _leave(page, decided.id, **query)


async def _review(page: ActionPage) -> Response:
    """Show what was typed without deciding. A redirect stops Back and Forward from resending the form."""
    await page.try_edit()
    if page.form.invalid or not page.open:
        return await show_again(page, 422 if page.open else 409)
    if not drafts.fits(page.form):
        return await show_again(page, 200, reviewing=True)
    return with_draft(page, RedirectResponse(page.link(page.action.id, review=1), 303))


async def _carry(old: ActionPage) -> Response:
    """Move what was typed for a replaced action into the form of its replacement."""
    latest = edits.versions(old.action, await old.actions_of_call())[-1]
    page = await ActionPage.load(old.request, old.visibility, latest.id, {}, old.listing)
    entries, left_behind = old.form.carried_to(page.form)
    page.fill(entries)
    if left_behind or not drafts.fits(page.form):
        response = await page.render(restored=True, left_behind=left_behind)
    else:
        response = RedirectResponse(page.link(latest.id), 303)
    drafts.discard(old.request, response, old.action.id)
    return with_draft(page, response)


async def show_changed(page: ActionPage, seen: str) -> Response:
    """Refuse a form that is bound to another version. An edit of other arguments is not kept."""
    if not page.has_arguments_of(seen):
        page.fill({"reason": page.form.typed.get("reason", "")})
    return await show_again(page, 409, problem=words.CHANGED)


async def show_again(page: ActionPage, status: int, **notices: object) -> Response:
    return with_draft(page, await page.render(status, **notices))


def with_draft(page: ActionPage, response: Response) -> Response:
    drafts.save(page.request, response, page.visibility.caller.actor, page.form)
    return response


def _leave(page: ActionPage, action_id: str, **query: object) -> Response:
    response = RedirectResponse(page.link(action_id, **query), 303)
    drafts.discard(page.request, response, page.action.id)
    return response


def _explained(page: ActionPage, error: FsmAgentError) -> str | None:
    if isinstance(error, InvalidInput):
        return page.form.explain(str(error))
    if isinstance(error, NotAllowed) and page.form.edit:
        return "You may not approve this with these changes. You can leave it for someone who may."
    return words.refusal(error)
