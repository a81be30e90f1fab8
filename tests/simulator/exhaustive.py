"""Every possible order of the moves in one small scenario."""

import re

from fsm_agent.store.runs import dump_head
from tests.simulator.world import World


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
