"""Choosing what happens next: at random by a seed, or in every possible order.

`python -m tests.simulator.search SEEDS` runs that many seeds. It prints the steps per second, and any row of
the two tables that no seed has taken.
"""

import random
import re
import sys
import time
from contextlib import contextmanager
from typing import NamedTuple
from unittest import mock

from fsm_agent.core import call as call_table
from fsm_agent.core import lifecycle
from fsm_agent.core.machine import StateMachine
from fsm_agent.store.runs import dump_head
from fsm_agent.values import policy
from tests.simulator import conversation
from tests.simulator.world import PEOPLE, World

MACHINES = lifecycle.MACHINE, call_table.MACHINE

REPLIES = [
    *[()] * 3,
    *((name,) for name in ("pay 50", "pay 500", "mail", "charge", "wire", "post", "book", "ask", "fax", "x")),
    ("look", "look", "mail"),
    ("mail", "pay 500"),
    ("pay 50", "pay 50"),
    ("ask", "pay 50"),
    ("charge", "pay 500"),
    ("mail", "clerk"),
    ("clerk", "pay 50"),
]
REFUNDS = [
    ("refund 50",),
    ("refund 50", "refund 50"),
    ("refund 500",),
    ("refund 550",),
    ("ask", "refund 50"),
    ("clerk",),
    (),
]
FORKS = [
    *((name,) for name in ("fork 50", "fork 500", "fork_ask", "fork_team", "fork_refund 50", "mail", "ask")),
    ("mail", "fork 50", "charge"),
    ("aide", "aide"),
    ("aide", "aide", "pay 50"),
    *[()] * 4,
]
COMMANDS = "cancel", "retry", "hold", "unhold", "unhold", "signal", "signal", "clear_queues", "move"
VERDICTS = {
    "approval": ["approve"] * 5 + ["reject"],
    "question": ["answer", "reject"],
    "in_doubt": ["happened", "not_happened", "retry", "retry"],
}


class Focus(NamedTuple):
    """Each schedule has only some replies, and some moves ten times as often. That reaches rare states."""

    replies: list
    frequent: set


def random_move(world, chance, focus):
    """Return one move: the name of a method of `World`, and its arguments. `chance` makes every choice."""
    run_id = chance.choice(list(world.runs))
    run = world.runs[run_id]
    pending = [each for each in world.actions.values() if each.status == "pending" and each.kind in VERDICTS]
    due = [each.run_id for each in world.runs.values() if each.wants_driver]
    weights = {
        "effect": 30 * bool(world.effects),
        "claim": 30 * bool(due),
        "decide": 20 * bool(pending),
        "driver": 6 * (run.state == "running"),
        "command": 5,
        "send": 1.5,
        "wait": 2,
        "deploy": 1,
        "rewind": 1,
        "grant": 8 * (focus.replies is REFUNDS),
        "decide again": 0.5 * bool(world.actions),
    }
    in_session = focus.replies is conversation.REPLIES
    weights["another database"] = len(world.runs) == 1 and run.state != "running" and not in_session
    waiting = [each.head.background_call for each in world.runs.values() if each.state == "awaiting_input"]
    ended_callers = [
        x.caller_id for x in waiting if x and world.runs[x.caller_id].state in ("done", "failed")
    ]
    weights |= {"session": 6 * in_session, "withdraw": 30 * bool(ended_callers)}
    if any(waiting):  # Nobody is in a hurry to decide, so the conversation goes on meanwhile.
        weights["decide"] /= 5
    weights |= {kind: weights[kind] * 10 for kind in focus.frequent}
    match chance.choices(list(weights), list(weights.values()))[0]:
        case "effect":
            return _end_of_an_effect(world, chance, focus.replies)
        case "claim":
            return "claim", chance.choice(due)
        case "decide" | "decide again" as kind:
            action = chance.choice(pending if kind == "decide" else list(world.actions.values()))
            verdict = chance.choice(VERDICTS.get(action.kind, ["approve"]))
            edits = verdict == "approve" and action.tool in ("pay", "refund") and chance.random() < 0.15
            args = {"amount": chance.choice([20, 900])} if edits else None
            stop = verdict == "reject" and chance.random() < 0.2
            return "decide", action.id, chance.choice([*PEOPLE, "dana", "erin"]), verdict, args, stop
        case "grant" if world.grants and chance.random() < 0.2:
            return "revoke", chance.choice(list(world.grants))
        case "grant":
            return (
                "grant",
                chance.choice([*PEOPLE, "dana", "erin"]),
                chance.choice([120, 600]),
                chance.choice([1, 9]),
            )
        case "driver":
            return chance.choice(
                [("lose_driver", run_id, True), ("lose_driver", run_id, False)] * 2
                + [("release", run_id), ("check", run_id), ("check", run_id, True)]
            )
        case "command":
            return "command", run_id, chance.choice(COMMANDS)
        case "send":
            return "send", run_id, chance.choice(["steer", "follow_up", "join"])
        case "withdraw":
            return "command", chance.choice(ended_callers), "cancel"
        case "session":
            return chance.choice([("speak", "sam"), ("speak", "bo"), ("lock_session",)])
        case "wait":
            return "wait", chance.choice([2, 2, 250, 400, 1200, -500])
        case "rewind":
            return "rewind", "r", chance.choice(world.lines["r"]).version
        case "another database":
            return ("move_to_another_database",)
    return ("deploy",)


def _end_of_an_effect(world, chance, replies):
    # An attempt that has timed out tends to go on for a while.
    weights = [
        0.05 if late or epoch != world.runs[key[0]].epoch else 1
        for key, (epoch, _, late) in world.effects.items()
    ]
    if chance.random() > sum(weights):
        return "wait", 2
    (key,) = chance.choices(list(world.effects), weights)
    _, call, late = world.effects[key]
    if not call:
        if chance.random() < 0.1:
            return "model_fails", *key, chance.choice(["for now", "until retried", "for good"])
        return "reply", *key, *chance.choice(replies)
    if call.is_lookup:
        ways = ["returns", "is not found", "is not found", "is not found", "is in doubt"]
    elif late or call.safety.transactional:
        ways = ["returns", "returns", "raises"]
    elif call.tool == "ask":
        ways = ["asks", "waits", "waits", "times out"]
    else:
        ways = ["returns"] * (1 if call.attempts.number > 1 else 4) + ["raises", "is in doubt", "times out"]
        ways += ["cannot be called"] * (chance.random() < 0.3)
    if call.tool == "ask" and late:
        ways = ["asks", "waits", "raises"]
    return "end", *key, chance.choice(ways)


def helpful_move(world):
    """What cooperative people, tools and workers do next to bring every run to its end, if anything."""
    for (run_id, effect), (_, call, _) in world.effects.items():
        return ("end", run_id, effect, "returns") if call else ("reply", run_id, effect)
    for run_id, run in world.runs.items():
        if run.head.held:
            return "command", run_id, "unhold"
        if run.state == "running":
            return "check", run_id
    for action in world.actions.values():
        if action.status == "pending" and not (
            action.expires_at and action.expires_at.timestamp() <= world.now
        ):
            if action.kind == "approval" and [x.exclude_requesters for x in policy.unmet(action)] == [True]:
                return "decide", action.id, "uma", "approve"
            if action.kind == "approval":
                return (
                    "decide",
                    action.id,
                    "erin" if "dana" in [x.by for x in action.decisions] else "dana",
                    "approve",
                )
            if action.kind in VERDICTS:
                return "decide", action.id, "ops", VERDICTS[action.kind][0]
    for run in sorted(world.runs.values(), key=lambda each: each.wake_at or 0):
        if run.wake_at:
            return ("wait", run.wake_at - world.now) if run.wake_at > world.now else ("claim", run.run_id)
    return None


def play(choices, transcript):
    """Make one move for each number in `choices`, and then let everyone finish. Return the world."""
    world, chance = World(), random.Random(choices[0])
    frequent = chance.sample(["driver", "driver", "deploy", "command", "send", "wait", None, None, None], 2)
    focus = Focus(chance.sample(REPLIES, chance.choice([2, len(REPLIES)])), set(filter(None, frequent)))

    def make(move):
        transcript.append(" ".join(re.sub(r"\b(\w{4})\w{28}\b", r"\1", str(each)) for each in move if each))
        if refusal := getattr(world, move[0])(*move[1:]):
            transcript[-1] += f"  (refused: {type(refusal).__name__})"

    if choices[0] % 31 == 0:  # It takes many moves in a row to undo a child that is done.
        focus = Focus([("clerk",), ("clerk", "pay 50"), ("mail",), (), ()], set())
    elif choices[0] % 8 == 2 and choices[0] % 7:
        world, focus = conversation.Conversation(), focus._replace(replies=conversation.REPLIES)
    elif choices[0] % 8 in (3, 4) and choices[0] % 7:
        focus = focus._replace(replies=FORKS)
        make(("grant", "dana", 120, 9))
    elif choices[0] % 7 == 0:
        focus = focus._replace(replies=REFUNDS)
        make(("grant", "dana", 600, 2))
        make(("grant", "erin", 600, 9))
    if choices[0] % 8 == 1:
        tools = ["refund"] if focus.replies is REFUNDS else ["pay", "pay", "mail", "charge", "wire", "post"]
        make(("submit", "r", chance.choice(tools)))
    else:
        make(("start", "r", {0: "invoice", 8: "invoice", 3: "change"}.get(choices[0] % 16, "boss")))
    for number in choices[1:]:
        make(random_move(world, random.Random(number), focus))
    chosen = len(transcript)
    for _ in range(300):
        if not (move := helpful_move(world)):
            break
        make(move)
    else:
        transcript[chosen + 10 :] = ["and so on, without end"]
    world.oracle.at_rest(map(world.view, world.runs.values()))
    return world


def simulate(seed, moves=80):
    """Play the seed's schedule. If it fails, the error has the seed and a shrunk transcript."""
    chance = random.Random(seed)
    choices = [chance.getrandbits(32) for _ in range(moves)]
    try:
        return play(choices, [])
    except Exception as error:
        transcript, failure = _shrunk(choices, error)
        lines = "\n".join(f"  {each}" for each in transcript)
        raise AssertionError(f"seed {seed}: {failure}\n{lines}") from failure


def _shrunk(choices, error):
    """Drop choices, in ever smaller pieces, for as long as the schedule fails in the same way."""

    def failure_of(candidate):
        try:
            play(candidate, transcript := [])
        except Exception as other:
            if _kind(other) == _kind(error):
                return transcript, other
        return None

    best, size = failure_of(choices), len(choices) // 2
    while size:
        before = len(choices)
        for at in reversed(range(1, len(choices), size)):
            if found := failure_of(shorter := choices[:at] + choices[at + size :]):
                choices, best = shorter, found
        size //= 1 if size == 1 and len(choices) < before else 2
    return best


def _kind(error):
    return type(error), re.sub(r"\S*\d\S*", "", str(error))


def explore():
    """Try every order of moves for two calls, two approvers, two drivers and one lost lease.

    The first driver may die, or freeze and report after the second has taken the run. Return the number of
    states that were reached.
    """
    world = World()
    world.start("r", "clerk")
    world.claim("r")
    world.reply("r", 1, "pay 500", "pay 500")
    seen, todo = set(), [(world, (), 1, 1)]
    while todo:
        world, path, losses, retries = todo.pop()
        moves = list(_small_moves(world, losses, retries))
        try:
            if not moves:
                world.oracle.at_rest([world.view(world.runs["r"])])
            for move in moves:
                after = world.copy()
                getattr(after, move[0])(*move[1:])
                left = losses - (move[0] == "lose_driver"), retries - ("retry" in move)
                if (key := (_state_of(after), left)) not in seen:
                    seen.add(key)
                    todo.append((after, (*path, move), *left))
        except AssertionError as error:
            raise AssertionError(f"{error}, after {path}") from error
    return len(seen)


def _small_moves(world, losses, retries):
    run = world.runs["r"]
    for key, (_, call, _) in world.effects.items():
        yield from [("end", *key, "returns"), ("end", *key, "raises")] if call else [("reply", *key)]
    if run.wants_driver:
        yield "claim", "r"
    if run.state == "running" and losses:
        yield from (("lose_driver", "r", dies) for dies in (True, False))
    for action in run.pending:
        if action.kind == "approval":
            for name in sorted({"dana", "erin"} - {each.by for each in action.decisions}):
                yield from (("decide", action.id, name, verdict) for verdict in ("approve", "reject"))
        else:
            verdicts = ["happened", "not_happened", *["retry"] * (retries and action.doubt.can_retry)]
            yield from (("decide", action.id, "dana", verdict) for verdict in verdicts)


def _state_of(world):
    """All that can affect what happens next. Ids, times and versions cannot."""
    run = world.runs["r"]
    state = run.state, dump_head(run.head), run.undo_records, run.findings, world.oracle.to_undo
    effects = [(key, epoch == run.epoch) for key, (epoch, *_) in world.effects.items()]
    calls = sorted(
        f"{ref} {sorted(x.votes)} {x.started_with} {x.may_repeat} {x.rejected}"
        for ref, x in world.oracle.calls.items()
    )
    return re.sub(r"[0-9a-f]{16,32}|1970-[^\"]*|1000\d{3}\.0", "", str((state, effects, calls)))


@contextmanager
def rows_taken():
    """Collect the rows that either table chooses inside the block."""
    taken, choose = set(), StateMachine.choose

    def noting(*arguments):
        taken.add(row := choose(*arguments))
        return row

    with mock.patch.object(StateMachine, "choose", noting):
        yield taken


def main(seeds):
    began, steps, last_new_row = time.perf_counter(), 0, 0
    with rows_taken() as taken:
        for seed in range(seeds):
            before = len(taken)
            steps += simulate(seed).steps
            last_new_row = seed if len(taken) > before else last_new_row
    rate = steps / (time.perf_counter() - began)
    print(f"{steps} steps, {rate:.0f} a second; the last new row was taken at seed {last_new_row}")
    for row in (row for machine in MACHINES for row in machine.rows if row not in taken):
        print(f"not taken: {row.triggers}: {row.meaning}")


if __name__ == "__main__":
    main(int(sys.argv[1]))
