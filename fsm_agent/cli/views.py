"""Terminal views of runs, actions, history, and the differences between two versions of a run."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple

from rich.text import Text

from fsm_agent.cli import terminal
from fsm_agent.cli.differences import Change

if TYPE_CHECKING:
    from fsm_agent import Action, FileRef, Grant, Outcome, Removed, Run, Transition, Usage
    from fsm_agent.values.messages import Message
    from fsm_agent.values.records import Execution
    from fsm_agent.values.snapshots import Snapshot
    from fsm_agent.values.tracebacks import Traceback

_COLOURS = {"running": "blue", "awaiting_input": "yellow", "done": "green", "failed": "red"}
_COLOURS |= {"waiting": "yellow", "in_doubt": "yellow", "rejected": "red"}


class Restored(NamedTuple):
    """A run after `import`, `fork` or `rewind`, and the calls that ran but that it no longer shows."""

    run: "Run"
    passed_over: "list[Execution]"


class Shown(NamedTuple):
    """A run, now or at an earlier version, and its tools' tracebacks, which are masked already."""

    run: "Run | Snapshot"
    tracebacks: "list[Traceback]"


def standing(run: "Run") -> None:
    """Print a run's state and the actions that it waits for."""
    terminal.fields(_summary(run))
    _waiting(run)


def submitted_call(outcome: "Outcome") -> None:
    """Print where a submitted call stands, and the actions that it waits for."""
    terminal.fields(
        [
            ("key", outcome.key),
            ("status", _state(outcome.status)),
            ("tool", outcome.tool),
            # A pending action shows the arguments itself.
            ("arguments", None if outcome.pending else _named(outcome.args)),
            ("approved by", ", ".join(outcome.approved_by)),
            ("result", _output(outcome.result)),
            ("error", outcome.error),
            ("run", outcome.run_id),
        ]
    )
    _waiting(outcome)
    if outcome.status == "ready":
        terminal.say(
            "\nIt has not started. A worker that has the tool, or a repeat of `submit`, makes the call."
        )


def restored(result: Restored) -> None:
    run, passed = result
    terminal.fields([*_summary(run), ("version", str(run.version))])
    if passed:
        terminal.say("\nThese calls were passed over, and not undone:", "bold")
        rows = (
            (each.tool, "outcome unknown" if each.result is None else _json(each.result)) for each in passed
        )
        terminal.table(["tool", "result"], rows)
    _waiting(run)
    if run.state in ("idle", "resuming") and not run.held:
        terminal.say("\nNothing was driven. A worker or `drive` goes on with the run.")


def changes(changes: "Sequence[Change]") -> None:
    if not changes:
        return terminal.say("No differences.")
    terminal.fields(
        (f"{sign} {label}", terminal.text(words, colour))
        for change in changes
        for sign, colour, values in (("-", "red", change["removed"]), ("+", "green", change["added"]))
        for value in values
        for label, words in _changed(change["field"], value)
    )


def shown(result: Shown) -> None:
    run = result.run
    submitted = _tool_of(run.agent)
    terminal.fields(
        [
            *_summary(run),
            ("session", run.session_id),
            ("for user", run.user),
            ("started", _time(run.created_at) + (f" by {run.started_by}" if run.started_by else "")),
            ("updated", f"{_time(run.updated_at)}, version {run.version}"),
            *(() if submitted and not run.usage.total_tokens else _usage(run.usage)),
            ("vars", _named(run.vars)),
        ]
    )
    terminal.say()
    if submitted:
        reason = run.messages[0].content if run.messages else None
        terminal.fields([("submitted", f"{submitted} {_shown(run.input)}"), ("reason", reason)])
    else:
        terminal.fields(_conversation(run.messages))
    for each in result.tracebacks:
        terminal.say(f"\n{each.tool} raised at {_time(each.at)}, in version {each.version}:", "bold")
        terminal.say(textwrap.indent(each.text, "  "))
    _waiting(run)


def runs(runs: "Sequence[Run]") -> None:
    from fsm_agent.wording import background_tool

    if not runs:
        return terminal.say("No runs.")
    columns: dict[str, list[terminal.Cell]] = {
        "run": [run.id for run in runs],
        "agent": ["" if _tool_of(run.agent) else run.agent for run in runs],
        "tool": [_tool_of(run.agent) or background_tool(run) for run in runs],
        "state": [_run_state(run) for run in runs],
        "stage": [run.stage or "" for run in runs],
        "session": [run.session_id or "" for run in runs],
        "user": [run.user or "" for run in runs],
        "labels": [_labels(run.labels) for run in runs],
        "updated": [_time(run.updated_at) for run in runs],
    }
    filled = {heading: cells for heading, cells in columns.items() if any(cells)}
    terminal.table(list(filled), zip(*filled.values(), strict=True))


def actions(actions: "Sequence[Action]") -> None:
    """Print each action as a block, because a table row has no room for full arguments."""
    if not actions:
        terminal.say("Nothing is pending.")
    for index, action in enumerate(actions):
        if index:
            terminal.say()
        schema = action.json_schema if action.kind == "question" else None
        terminal.fields(
            [
                (action.kind, terminal.text(action.id, "bold yellow")),
                ("run", _run_name(action.run_id, action.agent)),
                ("labels", _labels(action.labels)),
                ("prompt", action.prompt),
                ("tool", terminal.text(action.tool, "bold")),
                ("arguments", terminal.text(_named(action.args, action.files), "bold")),
                ("reason" if _tool_of(action.agent) else "model said", action.rationale),
                ("answer as", None if schema in (None, {"type": "string"}) else _json(schema)),
                ("for", ", ".join(action.to)),
                ("branch", f"{action.branch.name}, of {action.branch.tool}" if action.branch else None),
                ("stage", _move(action)),
                ("signal", action.signal),
                ("child", action.child_id),
                *_signatures(action),
                ("since", _time(action.created_at)),
                ("expires", _time(action.expires_at) if action.expires_at else None),
            ]
        )


def actions_or_count(found: "Sequence[Action] | int") -> None:
    if isinstance(found, int):
        terminal.say(str(found))
    else:
        actions(found)


def any_actions(actions: "Sequence[Action]") -> None:
    """Print actions of any status, each as a block with its decisions."""
    if not actions:
        terminal.say("No actions.")
    for index, action in enumerate(actions):
        if index:
            terminal.say()
        terminal.fields(
            [
                (action.kind, terminal.text(action.id, "bold")),
                ("run", _run_name(action.run_id, action.agent)),
                ("tool", action.tool),
                ("arguments", _named(action.args, action.files)),
                ("status", action.status),
                *((each.verdict, f"{each.by}, {_time(each.at)}") for each in action.decisions if each.at),
                ("because", action.closed_because),
            ]
        )


def _move(action: "Action") -> str | None:
    if not (move := action.move):
        return None
    return f"{move.source} -> {move.dest}" + (f", or else {move.on_reject}" if move.on_reject else "")


def _signatures(action: "Action") -> Iterator[tuple[str, str]]:
    from fsm_agent.values import policy

    for each in action.decisions:
        roles = f" ({', '.join(each.roles)})" if each.roles else ""
        yield "signed", f"{each.by}{roles}" + (f", {_time(each.at)}" if each.at else "")
    for vote in action.standing:
        yield "signed", f"{vote.by}, ahead, by grant {vote.grant_id}"
    if (needed := policy.outstanding(action)) != "anyone" or action.decisions:
        starter = action.started_by and "starter" in needed
        yield "needs", needed + (f" (the starter is {action.started_by})" if starter else "")
    if any(rule.exclude_requesters for rule in action.policy):
        yield "requesters", ", ".join([*action.starters, *action.requesters])
    for rule in action.policy:
        if rule.when:
            yield "rule", policy.describe_with_condition(rule)
    if action.editable is not None:
        yield "editable", ", ".join(action.editable) or "nothing"
    for at, rule in policy.escalations(action):
        past = action.escalated_at and at <= action.escalated_at
        yield "escalated" if past else "escalates", f"{_time(at)}, to {' or '.join(rule.escalate_to)}"


def grants(grants: "Sequence[Grant]") -> None:
    if not grants:
        terminal.say("There are no grants.")
    for index, each in enumerate(grants):
        if index:
            terminal.say()
        grant(each)


def grant(grant: "Grant") -> None:
    revoked = f"{_time(grant.revoked_at)}, by {grant.revoked_by}" if grant.revoked_at else None
    terminal.fields(
        [
            ("grant", terminal.text(grant.id, "bold")),
            ("status", grant.status),
            ("covers", grant.terms()),
            ("by", grant.by + f" ({', '.join(grant.roles)})" * bool(grant.roles)),
            ("reason", grant.reason),
            ("used", str(grant.used)),
            ("spent", ", ".join(f"{key} {amount:f}" for key, amount in grant.spent.items())),
            ("expires", _time(grant.expires_at) if grant.expires_at else "with its session"),
            ("revoked", revoked),
        ]
    )


def files(refs: "Sequence[FileRef]") -> None:
    from fsm_agent import wording

    if not refs:
        return terminal.say("No files.")
    rows = ((x.handle, x.name or "", x.media_type, wording.file_size(x), x.digest) for x in refs)
    terminal.table(["handle", "name", "type", "size", "digest"], rows)


def removed(counts: "Removed", verb: str = "Removed") -> None:
    terminal.say(f"{verb}: " + ", ".join(f"{name} {count}" for name, count in counts))


def history(lines: "Sequence[Transition]") -> None:
    rows = (
        (str(line.version), _time(line.at), line.trigger, _state(line.dest), line.by or "", line.detail)
        for line in lines
    )
    terminal.table(["", "at", "trigger", "state", "by", "detail"], rows)


def _summary(run: "Run | Snapshot") -> list[tuple[str, terminal.Cell | None]]:
    from fsm_agent import Run

    if isinstance(run, Run):
        run_id, state, ending, parent = run.id, _run_state(run), run.ending, run.parent_id
    else:
        run_id, state, ending, parent = run.run_id, _state(run.state), None, None
    return [
        ("run", _run_name(run_id, run.agent)),
        ("labels", _labels(run.labels)),
        ("parent", parent),
        ("state", state),
        ("stage", run.stage),
        ("ending", ending if ending != run.state else None),
        ("output", _output(run.output)),
        ("error", run.error),
        *(("steering", text) for text in run.steering),
        *(("follow-up", text) for text in run.follow_ups),
        *(("queued", f"signal {each.name} {_json(each.payload)}") for each in run.signals),
    ]


def _tool_of(agent: str) -> str:
    """Return the tool of a submitted call with any source, as in `shop/refund`. For an agent it is empty."""
    from fsm_agent.values.records import SUBMITTED, submitted_tool

    return agent.removeprefix(SUBMITTED) if submitted_tool(agent) else ""


def _run_name(run_id: str, agent: str) -> str:
    return f"{run_id} (tool {tool})" if (tool := _tool_of(agent)) else f"{run_id} ({agent})"


def _labels(labels: dict[str, str]) -> str:
    """Return the labels on one line. One with a space is quoted, so that it does not look like two."""
    pairs = (f"{name}={value}" for name, value in labels.items())
    return " ".join(pair if len(pair.split()) == 1 else _json(pair) for pair in pairs)


def _output(value: Any) -> str | None:
    return value if isinstance(value, str | None) else _shown(value)


def _waiting(run: "Run | Snapshot | Outcome") -> None:
    if waiting := [*run.pending, *getattr(run, "background", ())]:
        terminal.say()
        actions(waiting)


def _usage(usage: "Usage") -> Iterator[tuple[str, str]]:
    from fsm_agent.wording import cost

    cached = f" ({usage.cached_tokens} cached)" if usage.cached_tokens else ""
    yield "tokens", f"{usage.input_tokens} in{cached}, {usage.output_tokens} out"
    if usage.total_tokens or usage.known_cost:
        yield "cost", cost(usage)


def _changed(field: str, value: Any) -> Iterator[tuple[str, str]]:
    from fsm_agent.values.messages import Message
    from fsm_agent.values.usage import Usage

    if field == "messages":
        yield from _conversation([Message.model_validate(value)])
    elif field == "pending":
        yield value["kind"], f"{value['id']} {value['tool']} {_json(value['args'])}"
    elif field == "usage":
        yield from _usage(Usage.model_validate(value))
    elif field == "vars":
        yield field, _named(value)
    else:
        yield "follow-up" if field == "follow_ups" else field, value if field == "state" else _json(value)


def _conversation(messages: "Sequence[Message]") -> Iterator[tuple[str, str]]:
    for message in messages:
        yield "tool error" if message.is_error else message.author, message.content
        yield from (("file", _file(ref)) for ref in message.files)
        for call in message.calls:
            yield "call", f"{call.name} {_shown(call.args)}"


def _named(values: dict[str, Any], refs: "Sequence[FileRef] | None" = None) -> str:
    """Return a `name = JSON` line for each value, so that no value looks like two, nor "5" like 5."""
    return "\n".join(
        f"{name if name.isidentifier() else _json(name)} = {_shown(value, refs)}"
        for name, value in values.items()
    )


def _shown(value: Any, refs: "Sequence[FileRef] | None" = None) -> str:
    """Return JSON with each file in words, unquoted so that no text can pass for one.

    `refs` are the value's files, if they are known. Otherwise all that looks like a file is taken for one.
    """
    from fsm_agent.values.files import FileRef, refs_in, replaced

    text = _json(replaced(value, FileRef.model_dump))  # This puts each reference's members in one order.
    for ref in refs_in(value) if refs is None else refs:
        text = text.replace(_json(ref.model_dump()), f"<{terminal.visible(_file(ref))}>")
    return text


def _file(ref: "FileRef") -> str:
    from fsm_agent import wording

    return f"{wording.file(ref)}, {ref.handle}"


def _json(value: Any) -> str:
    return terminal.visible(json.dumps(value, ensure_ascii=False))


def _run_state(run: "Run") -> Text:
    return Text.assemble(_state(run.state), (" (held)" if run.held else "", "magenta"))


def _state(state: str) -> Text:
    return terminal.text(state, _COLOURS.get(state, ""))


def _time(at: datetime) -> str:
    return f"{at.astimezone():%Y-%m-%d %H:%M:%S}"
