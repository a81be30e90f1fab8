"""Choosing the next move: one at random, or the one that helps every run to its end.

A move is the name of a method of `World`, and its arguments.
"""

from typing import NamedTuple

from fsm_agent.core.call import Running
from fsm_agent.values import policy
from fsm_agent.values.runs import ENDED
from tests.simulator.store import PEOPLE

COMMANDS = "cancel", "retry", "hold", "unhold", "unhold", "signal", "signal", "clear_queues", "move"
VERDICTS = {
    "approval": ["approve"] * 5 + ["reject"],
    "question": ["answer", "reject"],
    "in_doubt": ["happened", "not_happened", "retry", "retry"],
}
DECIDERS = *PEOPLE, "dana", "erin"


class Focus(NamedTuple):
    """Each schedule has only some replies, and some moves ten times as often. That reaches rare states."""

    replies: list
    frequent: tuple = ()
    has_grants: bool = False
    in_session: bool = False
    is_fatal: bool = False  # Nearly every attempt of a call kills its driver.
    is_short: bool = False  # It has few moves, so they go to its calls, and to a fault for each run.


def random_move(world, chance, focus):
    """Return one move. `chance` makes every choice."""
    runs = list(world.runs.values())
    live = [each for each in runs if each.state not in ENDED]
    run = chance.choice(live if live and chance.random() < 0.7 else runs)
    if focus.is_fatal and any(type(x.phase) is Running for x in run.head.calls) and chance.random() < 0.9:
        return "lose_driver", run.run_id, True
    pending = [each for each in world.actions.values() if each.status == "pending" and each.kind in VERDICTS]
    weights = _weights(world, focus, run, pending)
    match chance.choices(list(weights), list(weights.values()))[0]:
        case "effect":
            return _end_of_an_effect(world, chance, focus)
        case "claim":
            return "claim", chance.choice([each.run_id for each in live if each.wants_driver])
        case "decide":
            return _decision(world, chance, focus, pending)
        case "decide again":
            return _decision(world, chance, focus, [chance.choice(list(world.actions.values()))])
        case "grant" if world.grants and chance.random() < 0.2:
            return "revoke", chance.choice(list(world.grants))
        case "grant":
            return "grant", chance.choice(DECIDERS), chance.choice([120, 600]), chance.choice([1, 9])
        case "driver":
            return chance.choice(
                [("lose_driver", run.run_id, True), ("lose_driver", run.run_id, False)] * 2
                + [("release", run.run_id), ("check", run.run_id), ("check", run.run_id, True)]
            )
        case "forge":
            return "forge", run.pending[0].id
        case "command":
            return "command", run.run_id, chance.choice(COMMANDS)
        case "send":
            return "send", run.run_id, chance.choice(["steer", "follow_up", "join"])
        case "withdraw":
            return "command", chance.choice(_ended_callers(world)), "cancel"
        case "session":
            return chance.choice([("speak", "sam"), ("speak", "bo"), ("lock_session",)])
        case "wait":
            return "wait", chance.choice([2, 2, 250, 400, 1200, -500])
        case "rewind" | "fork" as kind:
            return kind, chance.choice(world.lines["r"]).version
        case kind:
            return (kind,)


def _weights(world, focus, run, pending):
    """Return how likely each kind of move is. `run` is the one that a command or a fault would be for."""
    first, is_running = world.runs["r"], run.state == "running"
    is_alone = not (focus.in_session or first.state == "running")
    may_fork = is_alone and len(world.runs) < 4 and not first.head.submission and first.settled
    weights = {
        "effect": 30 * bool(world.effects),
        "claim": 30 * any(each.wants_driver for each in world.runs.values()),
        "decide": 20 * bool(pending),
        "decide again": 0.5 * bool(world.actions),
        "driver": 6 * is_running,
        "repeat_report": 0.7 * bool(world.last_report),
        "repeat_decision": 0.7 * bool(world.last_decision),
        "forge": 4 * (world.signs and not run.head.parent and _awaits_own_approval(run)),
        "command": 5,
        "send": 1.5 * (run.state not in ENDED),
        "wait": 2,
        "deploy": 1,
        "rewind": 1 if first.state != "running" else 0.1,
        "fork": 0.7 * (may_fork and not any(call.undoes for call in first.head.calls)),
        "move_to_another_database": is_alone and len(world.runs) == 1,
        "grant": 8 * focus.has_grants,
    }
    if focus.in_session:
        weights |= {"session": 6, "withdraw": 30 * bool(_ended_callers(world))}
        if _waiting_in_the_background(world):  # Nobody is in a hurry, so the conversation goes on meanwhile.
            weights["decide"] /= 5
    for kind in focus.frequent:
        weights[kind] *= 10
    if focus.is_short:
        weights["effect"] *= 3
        weights["claim"] *= 3
        weights["decide"] *= 3
        if is_running and run.head.calls:
            weights["driver"] = 20 if world.was_hit(run.run_id) else 500
    return weights


def _awaits_own_approval(run):
    pending = run.pending
    return bool(pending) and (pending[0].kind, pending[0].run_id) == ("approval", run.run_id)


def _waiting_in_the_background(world):
    calls = (each.head.background_call for each in world.runs.values() if each.state == "awaiting_input")
    return list(filter(None, calls))


def _ended_callers(world):
    callers = (each.caller_id for each in _waiting_in_the_background(world))
    return [each for each in callers if world.runs[each].state in ("done", "failed")]


def _decision(world, chance, focus, actions):
    action, by = chance.choice(actions), chance.choice(DECIDERS)
    if focus.is_short and chance.random() < 0.7:
        by = _next_voter(action)
    verdict, root_id = chance.choice(VERDICTS.get(action.kind, ["approve"])), world.root_of(action.run_id)
    family = [x.id for x in actions if x.kind == "approval" and world.root_of(x.run_id) == root_id]
    if action.kind == "approval" and len(family) > 1 and chance.random() < 0.4:
        # A rejection may close the approvals beside it, and the whole command is then refused.
        return "decide_together", by, verdict, *family
    edits = verdict == "approve" and action.tool in ("pay", "refund") and chance.random() < 0.15
    args = {"amount": chance.choice([20, 900])} if edits else None
    stop = verdict == "reject" and chance.random() < 0.2
    remembers = focus.in_session and (verdict, action.tool) == ("approve", "refund") and chance.random() < 0.7
    return "decide", action.id, by, verdict, args, stop, "session" if remembers else None


def _next_voter(action):
    if action.kind != "approval":
        return "ops"
    return "erin" if "dana" in [each.by for each in action.decisions] else "dana"


def _end_of_an_effect(world, chance, focus):
    # An attempt that has timed out tends to go on for a while.
    weights = [
        0.05 if late or epoch != world.runs[key[0]].epoch else 1
        for key, (epoch, _, late) in world.effects.items()
    ]
    if not focus.is_short and chance.random() > sum(weights):
        return "wait", 2
    (key,) = chance.choices(list(world.effects), weights)
    _, call, late = world.effects[key]
    if not call:
        return _end_of_a_model_call(world, chance, focus, key)
    if call.is_lookup:
        ways = ["returns", "is not found", "is not found", "is not found", "is in doubt"]
    elif _is_rolled_back(world, key):
        ways = ["is rolled back"]
    elif call.is_review:
        ways = ["passes"] * 4 + ["returns", "returns", "raises"]
    elif call.tool == "ask":
        ways = ["asks", "waits", "raises"] if late else ["asks", "waits", "waits", "times out"]
    elif late or call.safety.transactional:
        ways = ["returns", "returns", "raises"]
    else:
        ways = ["returns"] * (1 if call.attempts.number > 1 else 4) + ["raises", "is in doubt", "times out"]
        ways += ["cannot be called"] * (chance.random() < 0.3)
    return "end", *key, chance.choice(ways)


def _end_of_a_model_call(world, chance, focus, key):
    head, luck = world.runs[key[0]].head, chance.random()
    if key[1] == head.before_run_effect:
        return "reply", *key
    if luck < 0.1:
        return "model_fails", *key, chance.choice(["for now", "until retried", "for good"])
    if luck < 0.12:
        return "summarize", *key
    must_call = focus.is_short and not head.turn
    return "reply", *key, *chance.choice([x for x in focus.replies if x or not must_call] or [()])


def _is_rolled_back(world, key):
    """A transactional call commits only if its driver still has the run."""
    epoch, call, _ = world.effects[key]
    return call.safety.transactional and epoch != world.runs[key[0]].epoch


def with_a_first_fault(world, chance, move):
    """Return this move, or a fault in its place if it would end an effect of a run that has had none."""
    if move[0] not in ("reply", "end") or world.was_hit(move[1]) or world.runs[move[1]].state != "running":
        return move
    _, run_id, effect, *_ = move
    faults = [("lose_driver", run_id, True), ("lose_driver", run_id, False), ("release", run_id)]
    if (call := world.effects[run_id, effect][1]) and not (call.is_lookup or call.safety.transactional):
        faults += [("end", run_id, effect, "times out"), ("end", run_id, effect, "is in doubt")]
    return chance.choice(faults)


def helpful_move(world):
    """What cooperative people, tools and workers do next to bring every run to its end, if anything."""
    for key, (_, call, _) in world.effects.items():
        if not call:
            return "reply", *key
        return (
            "end",
            *key,
            "is rolled back" if _is_rolled_back(world, key) else "passes" if call.is_review else "returns",
        )
    for run_id, run in world.runs.items():
        if run.head.held:
            return "command", run_id, "unhold"
        if run.state == "running":
            return "check", run_id
    pending = [each for each in world.actions.values() if each.status == "pending"]
    for action in pending:
        if action.expires_at and action.expires_at.timestamp() <= world.now:
            return "claim", action.run_id  # Its deadline may close the actions beside it too.
    for action in pending:
        if action.kind in VERDICTS:
            rules = policy.unmet(action) if action.kind == "approval" else ()
            by = "uma" if [each.exclude_requesters for each in rules] == [True] else _next_voter(action)
            return "decide", action.id, by, VERDICTS[action.kind][0]
    for run in sorted(world.runs.values(), key=lambda each: each.wake_at or 0):
        if run.wake_at:
            return ("wait", run.wake_at - world.now) if run.wake_at > world.now else ("claim", run.run_id)
    for run_id, run in world.runs.items():
        if run.head.is_held and (call := run.head.background_call) and _ended_held(world, call.caller_id):
            return "command", run_id, "unhold"
    return None


def _ended_held(world, run_id):
    """The hold of such a run still binds its background calls, until a person releases each."""
    holds = [each.trigger for each in world.lines[run_id] if each.trigger in ("hold", "unhold")]
    return world.runs[run_id].state in ENDED and holds[-1:] == ["hold"]
