"""A seed's schedule: some random moves, and then helpful ones until every run has ended.

A run that the random moves have spared gets one fault among the helpful ones.
"""

import random
import re

from fsm_agent.core.scheduler import outstanding
from fsm_agent.values.runs import ENDED
from tests.simulator import conversation
from tests.simulator.moves import Focus, helpful_move, random_move, with_a_first_fault
from tests.simulator.store import LEASE
from tests.simulator.world import World

LONG = 80  # A schedule with this many random moves is long.
# Schedules have these numbers of random moves, with these weights.
LENGTHS = {8: 50, 14: 37, 30: 10, LONG: 2.8, 300: 0.2}
SIGNED, RELOADED = 0.1, 0.15  # These shares of the schedules keep evidence, and reload every head.

REPLIES = [
    *[()] * 3,
    *((name,) for name in ("pay 50", "pay 500", "mail", "charge", "wire", "post", "book", "ask", "fax", "x")),
    ("look", "look", "mail"),
    ("mail", "pay 500"),
    ("pay 50", "pay 50"),
    ("ask", "pay 50"),
    ("charge", "pay 500"),
    ("sign",),
    ("sign", "pay 500"),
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
FILES = [("archive own",), ("archive own",), ("archive foreign", "archive own"), ("clerk",), ("mail",), ()]
# It takes many moves in a row to undo a child that is done.
CHILDREN = [("clerk",), ("clerk", "pay 50"), ("mail",), (), ()]
ENDLESS = [("look",), ("book",), ("clerk",), ("mail",)]
_FREQUENT = "driver", "driver", "deploy", "command", "send", "wait", "fork", *[None] * 4
THEMES = {
    "tools": 22,
    "submitted call": 20,
    "workflow": 10,
    "parallel edge": 6,
    "branches": 12,
    "grants": 10,
    "session": 10,
    "children": 3,
    "files": 2,
    "crash loop": 2,
    "budget": 3,
    "loaded machine": 2,
}


def _opening(theme, chance):
    """Return the world, the focus and the first moves of a schedule with this theme."""
    frequent = tuple(dict.fromkeys(filter(None, chance.sample(_FREQUENT, 2))))
    focus = Focus(chance.sample(REPLIES, chance.choice([2, len(REPLIES)])), frequent)
    start = "start", "r", chance.choice(["boss", "boss", "clerk"])
    grants = [("grant", "dana", 600, 2), ("grant", "erin", 600, 9)]
    match theme:
        case "submitted call":
            tool = chance.choice(["pay", "refund", "mail", "charge", "wire", "post"])
            has_grants = tool == "refund"
            return (
                World(),
                focus._replace(has_grants=has_grants),
                [*grants * has_grants, ("submit", "r", tool)],
            )
        case "workflow" | "parallel edge":
            return World(), focus, [("start", "r", "invoice" if theme == "workflow" else "change")]
        case "branches":
            return World(), focus._replace(replies=FORKS), [("grant", "dana", 120, 9), ("start", "r", "boss")]
        case "grants":
            return World(), focus._replace(replies=REFUNDS, has_grants=True), [*grants, start]
        case "session":
            focus = focus._replace(replies=conversation.REPLIES, in_session=True)
            return conversation.Conversation(), focus, [("start", "r", "boss")]
        case "children":
            return World(), Focus(CHILDREN), [("start", "r", "boss")]
        case "crash loop":
            replies = [(chance.choice(["book", "wire", "look", "charge"]),), ()]
            focus = Focus(replies, chance.choice([(), ("deploy",)]), is_fatal=True)
            return World(), focus, [("start", "r", "clerk")]
        case "files":
            return World(), focus._replace(replies=FILES), [("start_with_a_file", "r", "boss")]
        case "budget":
            return World(), Focus(ENDLESS), [("start", "r", chance.choice(["terse", "thrifty"]))]
    return World(), focus, [start]


def play(choices, length, made):
    """Make up to one move for each number in `choices`, and then let everyone finish. Return the world.

    `made` gets each move with its refusal, if any.
    """

    def make(move):
        made.append([move, None])
        made[-1][1] = getattr(world, move[0])(*move[1:])

    chance = random.Random(choices[0])
    (theme,) = chance.choices(list(THEMES), list(THEMES.values()))
    world, focus, opening = _opening(theme, chance)
    world.signs, world.reloads = chance.random() < SIGNED, chance.random() < RELOADED
    focus = focus._replace(is_short=length < LONG)
    for move in opening:
        make(move)
    if theme == "loaded machine":
        _play_with_pauses(world, chance, make)
    for number in () if theme == "loaded machine" else choices[1:]:
        if focus.is_short and world.faults and all(each.state in ENDED for each in world.runs.values()):
            break
        make(random_move(world, random.Random(number), focus))
    chosen = len(made)
    for _ in range(100 + 50 * len(world.runs)):
        if not (move := helpful_move(world)):
            break
        make(with_a_first_fault(world, chance, move))
    else:
        made[chosen + 10 :] = [[("and so on, without end",), None]]
    world.oracle.at_rest({"id": each.run_id, "state": each.state} for each in world.runs.values())
    return world


def _play_with_pauses(world, chance, make):
    """Every driver stands still before it reports, for longer than a lease. Nothing else goes wrong.

    There are two workers, so one may take the run, and stand still too, while the other has yet to wake.
    """
    seconds = chance.randrange(LEASE, 100 * LEASE)
    replies = [(each,) for each in chance.sample(["mail", "charge", "wire", "post", "book", "look"], 2)]
    for _ in range(200):
        if not (move := helpful_move(world)):
            break
        if move[0] in ("reply", "end") and move[2] in outstanding(world.runs["r"]):
            make(("pause", "r", seconds))
            move = helpful_move(world)
        if move[0] == "reply" and move[2] in outstanding(world.runs["r"]) and replies:
            move += replies.pop()
        make(move)
    run, losses = world.runs["r"], [line.trigger for line in world.lines["r"]].count("recover")
    errors = [each.content for each in run.messages if each.is_error]
    world.oracle.outlasted_pauses(world.view(run), errors, losses, seconds / LEASE)
    world.used |= {"pauses that outlast the lease"}


def simulate(seed, length=None, made=None):
    """Play the seed's schedule. If it fails, the error has the seed and a shrunk transcript.

    The seed also chooses the number of random moves, unless `length` gives it.
    """
    chance = random.Random(seed)
    (own_length,) = chance.choices(list(LENGTHS), list(LENGTHS.values()))
    length = length or own_length
    choices = [chance.getrandbits(32) for _ in range(1 + length)]
    try:
        return play(choices, length, [] if made is None else made)
    except Exception as error:
        made, failure = _shrunk(choices, length, error)
        lines = "\n".join(f"  {_in_words(*each)}" for each in made)
        raise AssertionError(f"seed {seed}: {failure}\n{lines}") from failure


def _in_words(move, refusal):
    words = " ".join(re.sub(r"\b(\w{4})\w{28}\b", r"\1", str(each)) for each in move if each)
    return words + (f"  (refused: {type(refusal).__name__})" if refusal else "")


def _shrunk(choices, length, error):
    """Drop choices, in ever smaller pieces, for as long as the schedule fails in the same way."""

    def failure_of(candidate):
        try:
            play(candidate, length, made := [])
        except Exception as other:
            if _kind(other) == _kind(error):
                return made, other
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
