"""An action's page, and the decisions that are made on it."""

import hmac
from collections.abc import Mapping
from datetime import datetime
from typing import Any, get_args

from fastapi import APIRouter, Request, Response

from fsm_agent.core import data, policy
from fsm_agent.core.actions import Action, Actor, Decision, Resolution
from fsm_agent.core.masking import Mask
from fsm_agent.core.runs import Run
from fsm_agent.errors import ActionClosed, InvalidInput, NotAllowed, UnknownAgent
from fsm_agent.http.inbox import fields, pages, words
from fsm_agent.http.inbox.forgery import Posted
from fsm_agent.http.inbox.shapes import Shape
from fsm_agent.http.sight import Seeing, Sight
from fsm_agent.store.queries import unknown_action

router = APIRouter()


class _Desk:
    """One action before one person, with what they have typed."""

    def __init__(
        self, sight: Sight, action: Action, run: Run, mask: Mask, now: datetime, typed: Mapping[str, str]
    ) -> None:
        self.sight, self.run, self.now, self.typed = sight, run, now, typed
        self.mask = mask
        self.action = action = mask(action)
        self.lapsed = action.status == "pending" and bool(action.expires_at and action.expires_at <= now)
        self.open = action.status == "pending" and not self.lapsed
        # A form that is sent twice finds the action settled, and is still about the arguments as proposed.
        self.args = action.as_pending(0, now).args
        self.seen = data.digest([action.id, action.prompt, self.args])
        self.shape = Shape(action.json_schema if action.kind == "approval" else {})
        self.fields: dict[str, fields.Field] = {}
        self.edit: dict[str, Any] = {}
        if action.kind == "question":
            schema = Shape(action.json_schema or {"type": "string"})
            self.fields = {"": fields.build("answer", "Your answer", schema, fields.ABSENT, typed)}
        elif action.kind == "approval" and action.agent in sight.agents:  # only its code can check an edit
            editable = [] if action.call_id.startswith("undo_") else action.editable
            self.fields = fields.for_arguments(self.shape, self.args, editable, typed)

    @classmethod
    async def load(cls, sight: Sight, action_id: str, typed: Mapping[str, str]) -> "_Desk":
        action = await sight.fsm.action(action_id)
        if not (run := await sight.run(action.run_id)):
            raise unknown_action(action_id)
        return cls(sight, action, run, await sight.mask(run), await sight.now(), typed)

    @property
    def faulty(self) -> list[fields.Field]:
        return [part for each in self.fields.values() for part in each.walk() if part.error]

    def proof(self, edit: dict[str, Any]) -> str:
        """Stands for the edit that a page has shown. It is keyed, since an edit may hold a secret."""
        return hmac.new(
            self.typed.get("token", "").encode(), data.digest(edit).encode(), "sha256"
        ).hexdigest()

    def changes(self, old: dict[str, Any], edit: dict[str, Any]) -> list[tuple[str, Any, Any]]:
        return list(fields.differences("", self.shape, old, old | edit))

    def decision(self) -> tuple[str, Decision] | None:
        """The verb and the decision. None if the person must first look at the page again."""
        do, typed = self.typed.get("do"), self.typed
        given: dict[str, Any] = {"verdict": do, "reason": typed.get("reason", "").strip() or None}
        match self.action.kind, do:
            case "approval" | "question", "reject":
                given["stop"] = "stop" in typed
            case "approval", "approve" | "review":
                self.edit = fields.edit_of(self.fields)
                shown = self.proof(self.edit) if self.edit else ""
                if self.faulty or do == "review" or typed.get("shown", "") != shown:
                    return None
                given["args"] = self.edit or None
            case "question", "answer":
                given["value"] = self.fields[""].read(needed=True)
                if self.faulty:
                    return None
            case "question", "review":
                return None
            case "in_doubt", "resolve":
                if (outcome := typed.get("outcome")) not in get_args(Resolution):
                    raise InvalidInput("choose what you found")
                result = typed.get("result", "").strip() or None
                if result and outcome != "happened":
                    raise InvalidInput("a result goes only with “It went through”; clear it, or choose that")
                given |= {"verdict": outcome, "value": result}
            case _:
                raise InvalidInput("that cannot be done here")
        return str(do), Decision(action_id=self.action.id, **given)

    async def _predecessor(self) -> Action | None:
        """The action whose edit opened this one. Whoever signs next must know of that edit."""
        if self.action.kind != "approval" or not self.action.decisions:
            return None
        withdrawn = await self.sight.fsm.actions(self.run.id, status="withdrawn", tool=self.action.tool)
        return next((self.mask(each) for each in withdrawn if each.replaced_by == self.action.id), None)

    async def page(self, request: Request, status: int = 200, problem: str | None = None) -> Response:
        action, caller = self.action, self.sight.caller
        stamp = pages.stamp_of(self.now, self.run.version, self.open)
        if same := pages.unchanged(request, stamp):
            return same
        verbs = await self.sight.verbs(action) if self.open else []
        barred = _barred(action, caller.actor, self.now, verbs) if self.open else None
        earlier = await self._predecessor()
        edited = action.decisions[-1].args if action.replaced_by else action.args
        return pages.page(
            request,
            caller,
            "action",
            status,
            desk=self,
            action=action,
            run=self.mask(self.run),
            now=self.now,
            stamp=stamp,
            problem=problem and words.sentence(problem),
            verbs=[] if barred else verbs,
            barred=barred,
            may_stop="reject" in verbs and await caller.may("cancel", self.run),
            purpose=_purpose(self.sight, action),
            details=[(fields.title(self.shape.member(key), key), each) for key, each in action.args.items()],
            changes=[] if self.faulty else self.changes(self.args, self.edit),
            changed=self.changes(self.args, edited or {}),
            earlier=earlier,
            inherited=self.changes(earlier.args, self.args) if earlier else [],
            escalations=policy.escalations(action),
        )


def _barred(action: Action, actor: Actor, now: datetime, verbs: list[str]) -> str | None:
    """Why this person gets no form."""
    if action.kind in ("wait", "child"):
        return "Nobody needs to do anything here. The run goes on by itself."
    if any(policy.same_person(each.by, actor.name) for each in action.decisions):
        return "You have signed. It now waits for someone else."
    if not policy.refusal(action, actor, now):
        return None if verbs else "You can look at this, but it is not yours to decide."
    if action.to:
        return f"This is for {' or '.join(action.to)}, so you cannot settle it."
    if not policy.refusal(action.model_copy(update={"started_by": None}), actor, now):
        return "You started this, so someone else must decide."
    return "You do not have a role that may decide this."


def _purpose(sight: Sight, action: Action) -> str:
    """The first paragraph of what the tool's author says of it, where this process has the code."""
    if not (agent := sight.agents.get(action.agent)):
        return ""
    if action.move and agent.workflow:
        edges = (each for each in agent.workflow.edges if each.source == action.move.source)
        said = (each.description for each in edges if each.trigger == action.tool)
    else:
        said = (each.description for each in agent.tools.values() if each.name == action.tool)
    return next(said, "").partition("\n\n")[0]


@router.get("/actions/{action_id}")
async def show(request: Request, sight: Seeing, action_id: str) -> Response:
    return await (await _Desk.load(sight, action_id, {})).page(request)


@router.post("/actions/{action_id}")
async def decide(request: Request, sight: Seeing, action_id: str, typed: Posted) -> Response:
    desk = await _Desk.load(sight, action_id, typed)
    if typed.get("seen") != desk.seen:
        fresh = await _Desk.load(sight, action_id, {"reason": typed.get("reason", "")})
        return await fresh.page(request, 409, "this has changed since you opened it. Please read it again.")
    try:
        if not (made := desk.decision()):
            return await desk.page(request, 409 if not desk.open else 422 if desk.faulty else 200)
        verb, decision = made
        await sight.caller.action(action_id, verb)
        if decision.stop:
            await sight.caller.require("cancel", desk.run)
        await sight.fsm.decide([decision], by=sight.caller.actor, drive=False)
    except ActionClosed:
        return await (await _Desk.load(sight, action_id, typed)).page(request, 409)
    except (InvalidInput, NotAllowed, UnknownAgent) as error:
        said = str(error).removeprefix("invalid arguments: ").replace(f"action {action_id}", "this action")
        for part in (part for each in desk.fields.values() for part in each.walk()):
            said = said.replace(part.text, data.MASK) if part.kind == "secret" and part.text else said
        return await desk.page(request, 403 if isinstance(error, NotAllowed) else 422, said)
    return pages.see(request, "actions", (await sight.fsm.action(action_id)).replaced_by or action_id)
