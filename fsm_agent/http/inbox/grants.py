"""The pages that make a grant from a call, list grants with what they have spent, and revoke them."""

from contextlib import suppress
from datetime import datetime
from typing import Any, NoReturn

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from fsm_agent.errors import ActionClosed, InvalidInput, NotAllowed
from fsm_agent.http import grants as their_grants
from fsm_agent.http.access import Caller, CurrentCaller
from fsm_agent.http.inbox import actions, drafts, late, pages, words
from fsm_agent.http.inbox.action_page import ActionPage
from fsm_agent.http.inbox.csrf import Posted
from fsm_agent.http.inbox.grant_form import HOURS, GrantForm
from fsm_agent.http.inbox.listing import WithListing
from fsm_agent.http.visibility import Visibility, WithVisibility
from fsm_agent.orchestrator import granting
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data, grants, policy
from fsm_agent.values.grants import Grant

router = APIRouter()

_EDITED = (
    "You have changed the details, and a grant can be made only from the call as it stands. "
    "Press “Approve” to go on with your changes, or “Start again” to drop them."
)


@router.get("/actions/{action_id}/grant")
@late.explained
async def offer(
    request: Request, visibility: WithVisibility, listing: WithListing, action_id: str
) -> Response:
    draft = drafts.load(request, visibility.caller.actor, action_id)
    page = await ActionPage.load(request, visibility, action_id, draft or {}, listing)
    if page.form.edit or page.form.invalid or not await page.offers_grant():
        return RedirectResponse(page.link(action_id), 303)
    return await _fresh_form(page)


async def _fresh_form(page: ActionPage) -> Response:
    form = GrantForm(page.action, page.run, page.mask, None)
    form.typed = {**form.typed, "reason": page.form.typed.get("reason", "")}
    return await _form_page(page, form)


async def _open_form(page: ActionPage) -> Response:
    """Go from an action's form to the grant's, with the reason that was typed. An edit cannot come along."""
    if page.differs_from(seen := page.form.typed.get("seen", "")):
        return await actions.show_changed(page, seen)
    if not await page.offers_grant():
        problem = "You cannot make a grant from this call." if page.open else None
        return await actions.show_again(page, 403 if page.open else 409, problem=problem)
    if page.form.edit or page.form.invalid:
        return await actions.show_again(page, 422, problem=_EDITED)
    if not drafts.fits(page.form):
        return actions.with_draft(page, await _fresh_form(page))
    return actions.with_draft(page, RedirectResponse(page.link(page.action.id, "grant"), 303))


@router.post("/actions/{action_id}/grant")
@late.explained
async def approve_and_grant(
    request: Request, visibility: WithVisibility, listing: WithListing, action_id: str, typed: Posted
) -> Response:
    """Check the grant, store the approval, and only then store the grant. A repeat of either counts once."""
    if typed.get("do") == "offer":
        return await _open_form(await ActionPage.load(request, visibility, action_id, typed, listing))
    kept = {"reason": typed.get("reason", "")}
    page, caller = await ActionPage.load(request, visibility, action_id, kept, listing), visibility.caller
    await caller.action(action_id, "approve")
    await caller.require("grant", None)
    if not policy.may_grant(page.action, caller.actor):
        raise NotAllowed("a grant of yours would not count for this kind of call, so nothing was done")
    if page.differs_from(typed.get("seen", "")):
        return await page.render(409, problem=words.CHANGED)
    form = GrantForm(page.action, page.run, page.mask, typed)
    if not (terms := form.terms()):
        return await _form_page(page, form, 422)
    key = "inbox-" + data.digest([action_id, policy.person(caller.actor.name)])
    try:
        await _try_grant(caller, page.action.tool, key, **terms)
    except InvalidInput as error:
        return await (_form_page(page, form, 422, words.refusal(error)) if page.open else page.render(409))
    try:
        await caller.fsm.approve(action_id, by=caller.actor, reason=terms["reason"], drive=False)
    except (ActionClosed, *actions.REFUSALS) as error:
        page = await ActionPage.load(request, visibility, action_id, kept, listing)
        problem = None if isinstance(error, ActionClosed) else words.refusal(error)
        return await page.render(403 if isinstance(error, NotAllowed) else 409, problem=problem)
    made = await caller.fsm.grant(page.action.tool, by=caller.actor, idempotency_key=key, **terms)
    return await actions.move_on(page, granted=made.id)


class _RollBack(Exception):
    """This ends the transaction of a grant that was only tried."""


async def _try_grant(caller: Caller, tool: str, key: str, **terms: Any) -> None:
    """Raise whatever making this grant would raise, and store nothing."""
    scope = {name: terms.pop(name) for name in ("agent", "user", "session_id", "stage")}
    store = granting.grant(caller.fsm._setup, tool, caller.actor, scope=scope, key=key, **terms)

    def work(tx: Transaction, now: datetime) -> NoReturn:
        store(tx, now)
        raise _RollBack

    with suppress(_RollBack):
        await caller.fsm._with_time(None, work, write=True)


async def _form_page(
    page: ActionPage, form: GrantForm, status: int = 200, problem: str | None = None
) -> Response:
    return pages.page(
        page.request,
        page.visibility.caller,
        "grant",
        status,
        page=page,
        action=page.action,
        run=page.mask(page.run),
        details=await page.details(),
        form=form,
        hours=HOURS,
        problem=problem,
        address=page.link(page.action.id, "grant"),
    )


@router.get("/grants")
async def listed(
    request: Request, visibility: WithVisibility, ended: bool = False, after: str | None = None
) -> Response:
    found = await their_grants.visible(
        visibility.caller, active=not ended, newest_first=True, after=after, limit=pages.ROWS + 1
    )
    more = found[pages.ROWS - 1].id if found[pages.ROWS :] else None
    return await _list_page(request, visibility, found[: pages.ROWS], ended=ended, after=after, more=more)


@router.get("/grants/{grant_id}")
async def show(request: Request, visibility: WithVisibility, grant_id: str) -> Response:
    return await _list_page(
        request, visibility, [await their_grants.one(visibility.caller, grant_id)], single=True
    )


@router.post("/grants/{grant_id}")
async def revoke(request: Request, caller: CurrentCaller, grant_id: str, typed: Posted) -> Response:
    await their_grants.revoke(caller, grant_id, typed.get("reason", "").strip() or None)
    return pages.redirect(request, "grants", grant_id)


async def _list_page(
    request: Request, visibility: Visibility, found: list[Grant], single: bool = False, **paging: Any
) -> Response:
    caller = visibility.caller
    allowed = await caller.may("revoke", None)
    return pages.page(
        request,
        caller,
        "grants",
        grants=found,
        # A spent grant can get a draw back, and would then be active again.
        revocable=[
            x.id
            for x in found
            if allowed and x.status in ("active", "spent") and grants.may_revoke(x, caller.actor)
        ],
        single=single,
        now=await visibility.now(),
        **paging,
    )
