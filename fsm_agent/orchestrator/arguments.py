"""Checks on the arguments of the orchestrator's methods, and the events and writes that they become."""

import uuid
from collections.abc import Iterable, Mapping
from typing import Any, TypedDict, get_args

from fsm_agent.commit import Write, start_key
from fsm_agent.core import events as ev
from fsm_agent.definitions.agent import Agent, untyped_vars
from fsm_agent.definitions.arguments import given_data
from fsm_agent.definitions.memory import Memory
from fsm_agent.definitions.tool_agent import ToolAgent
from fsm_agent.errors import InvalidInput, UnknownAgent
from fsm_agent.store import owners, queries
from fsm_agent.store.lists import Order
from fsm_agent.values import data, files
from fsm_agent.values.actions import Actor, Decision, Kind, actor_of
from fsm_agent.values.files import Attachment, Content, File, FileRef
from fsm_agent.values.labels import Labels, checked
from fsm_agent.values.messages import Message, QueueItem, as_queued

_IF_BUSY = get_args(ev.IfBusy)


class Options(TypedDict, total=False):
    """The options that every command takes.

    idempotency_key: A repeat under the same key stores nothing.
    drive: With False, the command is only stored, and a worker drives the run.
    db: The caller's session. The command commits or rolls back with it, and drives nothing.
    """

    idempotency_key: str | None
    drive: bool
    db: Any


def check_command(run_id: str | None, event: ev.Event | None, options: Options) -> None:
    """Refuse an unknown option, or a run id that cannot exist where the event does not name the run."""
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"got an unexpected keyword argument {unknown.pop()!r}")
    if not isinstance(event, ev.Start | ev.Decide | ev.Restore) and not data.is_name(run_id):
        raise queries.unknown_run(run_id)


def write_for(
    tenant: str,
    run_id: str | None,
    event: ev.Event | None,
    identity: Any,
    by: str | Actor | None,
    options: Options,
    attached: Mapping[FileRef, Attachment] | None = None,
) -> Write:
    """Return what a command stores: its event, who gave it, and its idempotency key."""
    actor = actor_of(by, "`by`")
    key, fingerprint = options.get("idempotency_key"), ""
    if key is not None:
        key = data.name(key, "idempotency_key")
        fingerprint = data.digest([ev.STORED_NAMES[type(event)], run_id, identity, actor and actor.name])
    elif isinstance(event, ev.Start) and event.session_id and event.if_busy != "raise" and identity[1]:
        # The caller chose a run id (`identity[1]`). If the start becomes a message, no run gets that id,
        # so a key has to recognise a repeat.
        key, fingerprint = start_key(event), event.fingerprint
    return Write(
        run_id,
        (event,) if event else (),
        tenant,
        claim=data.flag(options.get("drive", True), "drive") and options.get("db") is None,
        actor=actor,
        key=key,
        fingerprint=fingerprint,
        files=attached or {},
    )


def start_event(
    agents: Mapping[str, Agent],
    agent: str | Agent,
    input: Any,
    run_id: str | None,
    vars: Any,
    session_id: str | None,
    user: str | None,
    if_busy: ev.IfBusy,
    labels: Labels | None,
) -> ev.Start:
    """Check the arguments of `start`, and return its event."""
    name = data.name(agent.name if isinstance(agent, Agent) else agent, "agent")
    if name not in agents and (known := [x.name for x in agents.values() if not isinstance(x, ToolAgent)]):
        raise UnknownAgent(f"there is no agent {name!r} here; this orchestrator has: {', '.join(known)}")
    if isinstance(agents.get(name), ToolAgent):
        raise InvalidInput(f"{name} is a tool; submit a call of it instead")
    input = given_data(input, "input")
    # Only a vars type can turn a Decimal or a datetime, once stored as text, back into what it was.
    typed = name in agents and agents[name].has_vars_type
    given = untyped_vars({} if vars is None else vars, convert=typed)
    stored = agents[name].dump_vars(agents[name].load_vars(given)) if typed else given
    session_id = None if session_id is None else data.name(session_id, "session_id")
    user = None if user is None else data.name(user, "user")
    data.one_of(if_busy or "", _IF_BUSY, "if_busy")
    labels = checked(labels)
    fingerprint = data.digest([name, input, given, session_id, user, *[labels] * bool(labels)])
    chosen = uuid.uuid4().hex if run_id is None else data.name(run_id, "run_id")
    return ev.Start(
        chosen,
        name,
        input,
        stored,
        fingerprint,
        session_id=session_id,
        user=user,
        if_busy=if_busy,
        labels=labels,
    )


def decision_fields(decisions: Iterable[Decision], method: str, *, at_least: int) -> list[dict[str, Any]]:
    """Return the fields of each decision that was passed to a method."""
    several: list[Any] = list(decisions) if isinstance(decisions, Iterable) else [None]
    if len(several) < at_least or not all(isinstance(each, Decision) for each in several):
        raise InvalidInput(f"{method} takes a list of {'one or more ' * at_least}Decision objects")
    return [dict(each) for each in several]


def decision(
    action_id: str,
    verdict: Any,
    args: Any = None,
    value: Any = None,
    reason: Any = None,
    stop: Any = False,
    remember: Any = None,
    **_: Any,
) -> Decision:
    """Check that a decision's fields go with its verdict, and return the `Decision`."""
    if not data.is_name(action_id):
        raise queries.unknown_action(action_id)
    if args is not None and not isinstance(args, dict):
        raise InvalidInput(f"args must be a dict of the arguments to replace, not {type(args).__name__}")
    for what, given, fits in (
        ("args", bool(args), verdict == "approve"),
        ("stop", data.flag(stop, "stop"), verdict == "reject"),
        ("remember", data.one_of(remember, ("session",), "remember"), verdict == "approve"),
        ("a value", value is not None, verdict in ("answer", "happened", "not_happened")),
    ):
        if given and not fits:
            raise InvalidInput(f"{what} cannot go with the verdict {verdict!r}")
    return Decision(
        action_id=action_id,
        verdict=verdict,
        args=given_data(args, "args", reveal=True) if args else None,
        value=None if value is None else given_data(value, "the value"),
        reason=checked_reason(reason),
        stop=stop,
        remember=remember,
    )


def checked_message(given: Content) -> QueueItem:
    """Return a steering or follow-up message, which must not be empty."""
    parts = given if isinstance(given, list | tuple) else [given]
    if not all(isinstance(each, str | File | FileRef) for each in parts):
        raise InvalidInput(f"the message must be text, a File or a list of those, not {data.brief(given)}")
    refs = [FileRef(**files.json_form(each)) for each in parts if not isinstance(each, str)]
    if not ((text := data.text(files.joined(parts), "the message")).strip() or refs):
        raise InvalidInput("the message is empty")
    return as_queued(Message(role="user", content=text, files=list(dict.fromkeys(refs))))


def waiting_time(wait: data.Duration | None) -> float:
    """Return a `wait` in seconds. None and zero mean not to wait."""
    return data.seconds(wait, "wait") if wait else 0


def checked_reason(reason: object) -> str | None:
    return None if reason is None else data.text(reason, "reason")


def order(newest_first: bool) -> Order:
    return "newest" if data.flag(newest_first, "newest_first") else "oldest"


def pending_filters(
    kind: Kind | None, agent: str | None, tool: str | None, session_id: str | None, user: str | None
) -> dict[str, object]:
    """Return the filters of `pending` that each compare one column, by the column's name."""
    of_action = {"kind": data.one_of(kind, get_args(Kind), "kind"), "agent": agent, "tool": tool}
    return {**of_action, "session_id": session_id, "user_id": user}


def owner(user: str | None, key: str | None) -> str:
    """Return the owner of a shared value: a user, a scope's key, or by default the whole tenant."""
    if user is not None and key is not None:
        raise InvalidInput("pass user or key, not both")
    if user is not None:
        return owners.user(data.name(user, "user"))
    return owners.EVERYONE if key is None else owners.key(data.name(key, "key"))


def memory(agents: Mapping[str, Agent], agent: str | None) -> Memory:
    """Return the named agent's `Memory`, or the only one that the agents have."""
    if agent is not None and data.name(agent, "agent") not in agents:
        raise UnknownAgent(f"this orchestrator has no agent {data.brief(agent)}; pass it in agents=")
    found = {name: each.memory for name, each in agents.items() if each.memory and agent in (None, name)}
    if not found:
        raise InvalidInput("this needs an embedder, and so an agent with memory= among agents=")
    if len(set(found.values())) > 1:
        raise InvalidInput(f"{', '.join(found)} have different Memory objects; choose one with agent=")
    return next(iter(found.values()))
