"""The files in `transcripts/` are the specification of `step`, as examples.

A line that begins with `>` is something that happens. The indented lines under it are what follows: each
transition of a run, each call's new phase, and each effect that a driver must now carry out.
After a deliberate change, `pytest tests/core/test_transcripts.py --rewrite-transcripts` updates the files.
"""

import re
from pathlib import Path

import pytest

from fsm_agent.core.scheduler import outstanding
from tests.simulator.world import OUTCOMES, World

TRANSCRIPTS = sorted((Path(__file__).parent / "transcripts").glob("*.txt"))


def happen(world, line):
    """Make the move that one line describes. It is about the youngest live run, unless it names a call."""
    run_id = next(
        (x for x, run in reversed(world.runs.items()) if run.state not in ("done", "cancelled")), "r"
    )
    match line.split():
        case "sam", "starts", agent:
            return world.start("r", agent)
        case "a", "driver", "claims", "the", "run":
            return world.claim(run_id)
        case "the", "model", "answers":
            return world.reply(run_id, world.runs[run_id].head.model_effect)
        case "the", "model", "calls", *tools:
            return world.reply(run_id, world.runs[run_id].head.model_effect, *" ".join(tools).split(" and "))
        case "the", "driver", "dies" | "freezes" as how:
            return world.lose_driver(run_id, how == "dies")
        case "the", "driver", "repeats", "its", "report":
            return world.repeat_report()
        case "the", "code", "is", "deployed":
            return world.deploy()
        case seconds, "seconds", "pass":
            world.wait(int(seconds))
            return world.commit(run_id)
        case "someone", "steers":
            return world.send("r", "steer")
        case "someone", "rewinds", "to", "version", version:
            return world.rewind(int(version))
        case "someone", "sends", command:
            return world.command("r", command)
        case by, "says", verdict, "to", call, *edit:
            action = [each for each in world.actions.values() if name_of(each) == call][-1]
            return world.decide(action.id, by, verdict, {"amount": int(edit[-1])} if edit else None)
        case call, *how if " ".join(how) in OUTCOMES:
            effects = [key for key, (_, each, _) in world.effects.items() if each and name_of(each) == call]
            return world.end(*effects[0], " ".join(how))
    raise ValueError(f"no such move: {line}")


def name_of(call):
    """A call is named by its tool and its number in the transcript, as in pay#1."""
    return call.tool + call.args.get("ref", "").replace("ref", "#")


def what_follows(before, after):
    for run_id, run in after.runs.items():
        who, earlier = "child" if run.head.parent else "run", before.runs.get(run_id)
        for line in after.lines[run_id][len(before.lines.get(run_id, ())) :]:
            states = line.dest if line.source in (None, line.dest) else f"{line.source} -> {line.dest}"
            yield f"{who} v{line.version} {line.trigger}: {states}" + f" ({line.detail})" * bool(line.detail)
        known = {each.id: each.phase.name() for each in (earlier.head.calls if earlier else ())}
        for call in run.head.calls:
            if known.get(call.id) != call.phase.name():
                yield f"{name_of(call)} is {call.phase.name()}"
        for effect, call in outstanding(run).items():
            if not earlier or effect not in outstanding(earlier):
                yield (
                    f"effect: {'look up' if call.is_lookup else 'call'} {name_of(call)}"
                    if call
                    else "effect: ask the model"
                )


def played(text):
    world, lines = World(), []
    for line in text.splitlines():
        if not line.startswith(" "):
            lines.append(line)
        if line.startswith(">"):
            before = world.copy()
            refusal = happen(world, line[1:])
            followed = [f"refused: {refusal}"] if refusal else what_follows(before, world)
            lines += (re.sub(r"\b[0-9a-f]{32}\b", "ID", f"    {each}") for each in followed)
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_step_does_what_the_transcript_says(path, request):
    actual = played(path.read_text(encoding="utf-8"))
    if request.config.getoption("--rewrite-transcripts"):
        path.write_text(actual, encoding="utf-8")
    assert actual == path.read_text(encoding="utf-8")
