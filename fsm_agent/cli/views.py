"""How runs, actions and history look to a person."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

from rich.text import Text

from fsm_agent.cli import terminal
from fsm_agent.diagram.text import visible

if TYPE_CHECKING:
    from fsm_agent import Action, Run, Transition

_COLOURS = {"running": "blue", "awaiting_input": "yellow", "done": "green", "failed": "red"}


def outcome(run: "Run") -> None:
    """Where a run stands, and what it waits for."""
    terminal.fields(_standing(run))
    _waiting(run)


def run(run: "Run") -> None:
    terminal.fields(
        [
            *_standing(run),
            ("started", _time(run.created_at) + (f" by {run.started_by}" if run.started_by else "")),
            ("updated", f"{_time(run.updated_at)}, version {run.version}"),
            ("tokens", f"{run.usage.input_tokens} in, {run.usage.output_tokens} out"),
            ("vars", _named(run.vars)),
        ]
    )
    terminal.say()
    terminal.fields(_conversation(run))
    _waiting(run)


def runs(runs: "Sequence[Run]") -> None:
    if not runs:
        return terminal.say("No runs.")
    rows = ((run.id, run.agent, _state(run.state), _time(run.updated_at)) for run in runs)
    terminal.table(["run", "agent", "state", "updated"], rows)


def actions(actions: "Sequence[Action]") -> None:
    """A block for each, because a table's row has no room for whole arguments."""
    if not actions:
        terminal.say("Nothing is pending.")
    for index, action in enumerate(actions):
        if index:
            terminal.say()
        schema = action.json_schema if action.kind == "question" else None
        terminal.fields(
            [
                (action.kind, terminal.text(action.id, "bold yellow")),
                ("run", f"{action.run_id} ({action.agent})"),
                ("prompt", action.prompt),
                ("tool", terminal.text(action.tool, "bold")),
                ("arguments", terminal.text(_named(action.args), "bold")),
                ("model said", action.rationale),
                ("answer as", None if schema in (None, {"type": "string"}) else _json(schema)),
                ("for", ", ".join(action.to)),
                ("since", _time(action.created_at)),
                ("expires", _time(action.expires_at) if action.expires_at else None),
            ]
        )


def history(lines: "Sequence[Transition]") -> None:
    rows = (
        (str(line.version), _time(line.at), line.trigger, _state(line.dest), line.by or "", line.detail)
        for line in lines
    )
    terminal.table(["", "at", "trigger", "state", "by", "detail"], rows)


def _standing(run: "Run") -> list[tuple[str, terminal.Cell | None]]:
    return [
        ("run", f"{run.id} ({run.agent})"),
        ("state", _state(run.state)),
        ("ending", run.ending if run.ending != run.state else None),
        ("output", run.output if isinstance(run.output, str | None) else _json(run.output)),
        ("error", run.error),
        *(("steering", text) for text in run.steering),
        *(("follow-up", text) for text in run.follow_ups),
    ]


def _waiting(run: "Run") -> None:
    if run.pending:
        terminal.say()
        actions(run.pending)


def _conversation(run: "Run") -> Iterator[tuple[str, str]]:
    for message in run.messages:
        yield "tool error" if message.is_error else message.role, message.content
        for call in message.calls:
            yield "call", f"{call.name} {_json(call.args)}"


def _named(values: dict[str, Any]) -> str:
    """One line each, the value as JSON: no value can pass for two, nor "5" for 5."""
    return "\n".join(
        f"{name if name.isidentifier() else _json(name)} = {_json(value)}" for name, value in values.items()
    )


def _json(value: Any) -> str:
    return visible(json.dumps(value, ensure_ascii=False))


def _state(state: str) -> Text:
    return terminal.text(state, _COLOURS.get(state, ""))


def _time(at: datetime) -> str:
    return f"{at.astimezone():%Y-%m-%d %H:%M:%S}"
