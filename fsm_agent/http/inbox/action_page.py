"""An action's page, as one person sees it."""

import hmac
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from fastapi import Request, Response

from fsm_agent import wording
from fsm_agent.core.events import Decide
from fsm_agent.errors import FsmAgentError, NotAllowed, UnknownAction, UnknownGrant
from fsm_agent.http import grants
from fsm_agent.http.inbox import csrf, doubts, edits, pages, words
from fsm_agent.http.inbox.branches import Fork
from fsm_agent.http.inbox.edits import Change, Edit
from fsm_agent.http.inbox.files import PageFiles, conversation_of
from fsm_agent.http.inbox.forms import DecisionForm
from fsm_agent.http.inbox.listing import Listing
from fsm_agent.http.inbox.outcomes import CallHistory, Outcome
from fsm_agent.http.inbox.shapes import Shape
from fsm_agent.http.previews import needs_another_person, preview
from fsm_agent.http.visibility import Visibility
from fsm_agent.store.queries import unknown_action
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action, Decision
from fsm_agent.values.files import FileRef
from fsm_agent.values.masking import Mask
from fsm_agent.values.records import submitted_tool
from fsm_agent.values.runs import Run


class Twin(NamedTuple):
    """The approval of another recent call with the same arguments, and a sentence on how that call stands."""

    action: Action
    outcome: str


@dataclass(frozen=True)
class Details:
    """What a page says about an action's call, besides the action itself. All of it is masked."""

    purpose: str
    shape: Shape
    call_actions: list[Action]
    latest: Action  # This is the action itself, or the last of those that replaced it.
    edits: list[Edit]
    all_changes: list[Change]
    twin: Twin | None
    fork: Fork | None  # The action's call is a branch of this parallel call.
    other_files: list[FileRef]  # These are the conversation's files that are not arguments, oldest first.


@dataclass
class ActionPage:
    """A masked action's page. `edited` is the action as the edit under review would leave it."""

    request: Request
    visibility: Visibility
    action: Action
    run: Run
    mask: Mask
    now: datetime
    listing: Listing
    own_files: list[FileRef]  # An edit may choose among these.
    files: PageFiles
    edited: Action | None = None
    form: DecisionForm = field(init=False)

    @classmethod
    async def load(
        cls,
        request: Request,
        visibility: Visibility,
        action_id: str,
        typed: Mapping[str, str],
        listing: Listing | None = None,
    ) -> "ActionPage":
        action = await visibility.fsm.action(action_id)
        if not (run := await visibility.run(action.run_id)):
            raise unknown_action(action_id)
        return await cls.of(request, visibility, action, run, typed, listing)

    @classmethod
    async def of(
        cls,
        request: Request,
        visibility: Visibility,
        action: Action,
        run: Run,
        typed: Mapping[str, str],
        listing: Listing | None = None,
    ) -> "ActionPage":
        """Return the page of an unmasked action. Unlike `load`, this does not ask whether it may be read."""
        mask = await visibility.mask(run)
        now, refs, files = await visibility.now(), await visibility.files_of(run.id), PageFiles(request)
        files.add(run.id, refs, mask)
        own = [ref for ref in refs if mask(ref) == ref]
        page = cls(request, visibility, mask(action), run, mask, now, listing or Listing(), own, files)
        page.fill(typed)
        return page

    @classmethod
    async def find(cls, request: Request, visibility: Visibility, action_id: str) -> "ActionPage | None":
        """Return the page with an empty form, or None if the action is gone or hidden."""
        try:
            return await cls.load(request, visibility, action_id, {})
        except UnknownAction:
            return None

    def fill(self, typed: Mapping[str, str]) -> None:
        # An edit needs the agent's code, but that of a submitted call can be checked by its stored schema.
        editable = self.submitted or self.action.agent in self.visibility.agents
        self.form = DecisionForm(self.action, typed, editable=editable, files=self.own_files)

    @property
    def submitted(self) -> bool:
        """Whether the action belongs to a submitted call, which has no agent and no conversation."""
        return submitted_tool(self.action.agent) is not None

    @property
    def in_background(self) -> bool:
        return bool(wording.background_tool(self.run))

    @property
    def overdue(self) -> bool:
        return self.action.status == "pending" and policy.is_overdue(self.action, self.now)

    @property
    def open(self) -> bool:
        return self.action.status == "pending" and not self.overdue

    @property
    def seen(self) -> str:
        """The version that a form is bound to: digests of the arguments and the prompt, joined by a dot."""
        ending = self.run.ending if self.action.kind == "in_doubt" else None
        return f"{data.digest([self.action.id, self.form.args])}.{data.digest([self.action.prompt, ending])}"

    def differs_from(self, seen: str) -> bool:
        """Return whether a form that is bound to this version would decide something that it did not show."""
        # An approved edit changes the prompt, and a double click must still count as the same decision.
        return seen != self.seen if self.open else not self.has_arguments_of(seen)

    def has_arguments_of(self, seen: str) -> bool:
        return seen.partition(".")[0] == self.seen.partition(".")[0]

    def link(self, action_id: str, *parts: str, **query: object) -> str:
        """Return the address of an action's page, within the list that the person came from."""
        return pages.Links(self.request)("actions", action_id, *parts, **query, **self.listing.query)

    @property
    def edit_signature(self) -> str:
        """A signature of the edit that the page shows. It is keyed, since an edit may hold a secret."""
        edit = self.form.edit
        return csrf.signature(self.request, self.visibility.caller.actor, edit) if edit else ""

    @property
    def reviewed(self) -> bool:
        """Whether the form's edit is the one that the person was last shown. No edit needs no review."""
        return hmac.compare_digest(self.form.typed.get("shown", "").encode(), self.edit_signature.encode())

    async def try_edit(self) -> None:
        """Preview the approval of the form's edit into `edited`. Raise whatever the approval would raise."""
        if not (self.open and self.form.edit) or self.form.invalid:
            return
        await self.visibility.caller.action(self.action.id, "approve")
        decision = Decision(action_id=self.action.id, verdict="approve", args=self.form.edit)
        (result,) = await preview(self.visibility, self.run.id, Decide((decision,)))
        if isinstance(result, FsmAgentError):
            raise result
        if after := result.actions.get(self.action.id):
            self.edited = self.mask(result.actions[after.replaced_by or after.id])

    async def actions_of_call(self) -> list[Action]:
        """Return all actions of the same call, masked and oldest first."""
        found = await self.visibility.fsm.actions(self.run.id, tool=self.action.tool)
        return [self.mask(each) for each in found if each.call_id == self.action.call_id]

    async def call_outcome(self) -> Outcome | None:
        history = await CallHistory.read(self.visibility, self.run.id, self.mask)
        return history.outcome(self.action, await self.actions_of_call())

    async def _twin(self) -> Twin | None:
        if not self.open or self.action.kind != "approval" or self.edited:
            return None
        found = await self.visibility.recent_twin(self.action)
        if not (page := found and await self.find(self.request, self.visibility, found.id)):
            return None
        outcome = await page.call_outcome()
        return Twin(page.action, outcome.summary if outcome else "")

    async def details(self) -> Details:
        action, shape, call_actions = self.action, self.form.shape, await self.actions_of_call()
        chain = edits.versions(action, call_actions)
        approvals = (each.json_schema for each in call_actions if each.kind == "approval")
        return Details(
            purpose=_purpose(self.visibility, action),
            shape=Shape(next(approvals, {})) if action.kind == "in_doubt" else shape,
            call_actions=call_actions,
            latest=chain[-1],
            edits=edits.history(shape, chain),
            all_changes=edits.changes_between(shape, chain[0].as_proposed().args, chain[-1].args),
            twin=await self._twin(),
            fork=await self._fork(),
            other_files=await self._other_files(),
        )

    async def _fork(self) -> Fork | None:
        if not (branch := self.action.branch):
            return None
        return (await CallHistory.read(self.visibility, self.run.id, self.mask)).forks.get(branch.call_id)

    async def _other_files(self) -> list[FileRef]:
        found: list[FileRef] = []
        for run in await conversation_of(self.visibility, self.run):
            if refs := await self.visibility.files_of(run.id):
                self.files.add(run.id, refs, await self.visibility.mask(run))
                found += refs
        shown = (self.edited or self.action).files if self.action.kind in ("approval", "in_doubt") else []
        return [ref for ref in dict.fromkeys(found) if self.mask(ref) not in shown]

    async def buttons(self) -> tuple[list[str], str | None]:
        """Return the verbs that this person gets buttons for, and the reason if they cannot sign."""
        if not self.open:
            return [], None
        if refusal := policy.refusal(self.action, self.visibility.caller.actor, self.now):
            return [], wording.why_not(self.action, refusal)
        verbs = await self.visibility.authorized_verbs(self.action)
        if verbs and self.run.parent_id:
            try:  # A decision on a child also needs the right to read its root.
                await self.visibility.caller.action(self.action.id, verbs[0])
            except NotAllowed:
                verbs = []
        if "approve" in verbs and await needs_another_person(self.visibility, self.action):
            return [verb for verb in verbs if verb != "approve"], words.ANOTHER_PERSON
        return verbs, None if verbs else "You can look at this, but it is not yours to decide."

    async def offers_grant(self) -> bool:
        """Return whether this person may approve the action, and give the same vote ahead for later calls."""
        caller = self.visibility.caller
        counts = policy.may_grant(self.action, caller.actor)
        return counts and "approve" in (await self.buttons())[0] and await caller.may("grant", None)

    async def _readable_grants(self) -> list[str]:
        """Return the ids of the action's grants that still exist, and that this person may open."""
        ids = []
        for each in self.action.standing:
            with suppress(UnknownGrant):
                ids.append((await grants.one(self.visibility.caller, each.grant_id)).id)
        return ids

    async def render(self, status: int = 200, **notices: Any) -> Response:
        """Render the page. `notices` are `problem`, `reviewing`, `restored`, `lost` and `left_behind`,
        and those of `actions._arrival`.
        """
        action, caller, shape = self.action, self.visibility.caller, self.form.shape
        twin = await self._twin()
        stamp = pages.stamp_of(self.now, self.run.version, self.open, twin and [twin.action.id, twin.outcome])
        if same := pages.unchanged(self.request, stamp):
            return same
        verbs, why_not = await self.buttons()
        details = await self.details()
        call_actions = details.call_actions
        # A session's runs have the same secrets, so one mask serves both.
        asker = await self.visibility.caller_run(self.run) if self.in_background else self.run
        outcome, doubt, choices = None, None, []
        if action.status == "approved" or action.kind == "in_doubt":
            record = await CallHistory.read(self.visibility, self.run.id, self.mask)
            outcome = record.outcome(action, call_actions)
            if action.kind == "in_doubt":
                doubt = doubts.details(action, record.run, call_actions)
                choices = doubts.choices(action, doubt, record.run)
        # Rejecting a submitted call ends its run anyway.
        may_stop = "reject" in verbs and not (self.run.ending or self.submitted or self.in_background)
        own = (
            edits.changes_between(shape, self.form.args, self.form.args | self.form.edit)
            if self.edited
            else []
        )
        return pages.page(
            self.request,
            caller,
            "action",
            status,
            page=self,
            form=self.form,
            action=action,
            shown=self.edited or action,
            details=details,
            listing=self.listing,
            run=self.mask(self.run),
            asker=asker and self.mask(asker),
            now=self.now,
            stamp=stamp,
            address=self.link(action.id),
            notices=notices,
            verbs=verbs,
            why_not=why_not,
            offers_grant=await self.offers_grant(),
            readable_grants=await self._readable_grants(),
            may_stop=may_stop and await caller.may("cancel", self.run),
            outcome=outcome,
            doubt=doubt,
            choices=choices,
            own_changes=own,
            escalations=policy.escalations(action),
        )


def _purpose(visibility: Visibility, action: Action) -> str:
    """Return the first paragraph of the tool's description. Only a submitted call has it stored."""
    if not (agent := visibility.agents.get(action.agent)):
        stored = (action.json_schema or {}).get("description") if submitted_tool(action.agent) else None
        return stored.partition("\n\n")[0] if isinstance(stored, str) else ""
    if branch := action.branch:
        edges = (
            each for each in (agent.workflow.edges if agent.workflow else ()) if each.source == branch.stage
        )
        forks = [each.tool for each in edges if each.trigger == branch.tool] or [agent.tools.get(branch.tool)]
        tools = (each.branches.get(branch.name) for each in forks if each)
        said = (each.description for each in tools if each and each.name == action.tool)
    elif action.move and agent.workflow:
        edges = (each for each in agent.workflow.edges if each.source == action.move.source)
        said = (each.description for each in edges if each.trigger == action.tool)
    else:
        said = (each.description for each in agent.tools.values() if each.name == action.tool)
    return next(said, "").partition("\n\n")[0]
