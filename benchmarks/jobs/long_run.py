"""One run of many turns, each a reply and a 1 KB tool result: the cost of a turn, and the database's size."""

import base64
import random
import time
from functools import cache, partial
from itertools import pairwise
from statistics import mean, median

from benchmarks.contenders import OURS
from benchmarks.databases import stored_bytes
from benchmarks.figures import Figure, interleaved, ratio
from tests.support.children import in_child

RESULT_BYTES, EARLY_TURN = 1024, 30


def tool_results(turns):
    """Random texts, since PostgreSQL would compress others."""
    chance = random.Random(0)
    return [base64.b64encode(chance.randbytes(RESULT_BYTES * 3 // 4)).decode() for _ in range(turns)]


def turn_times(contender, url, turns):
    """Milliseconds from each call of the tool to the next."""
    results, marks = tool_results(turns), []

    def look():
        marks.append(time.perf_counter())
        return results[len(marks) - 1]

    stored = contender.do("long_run", url, turns, look)
    assert len(marks) == turns and sorted(stored) == sorted(results), contender.name
    return [(after - before) * 1000 for before, after in pairwise(marks)]


def sample(bench, contender):
    turns, window = bench.sizes.turns, bench.sizes.window
    with bench.server.database() as url:
        times = in_child(turn_times, contender, url, turns)
        size = stored_bytes(url)
    early, late = median(times[EARLY_TURN - window // 2 :][:window]), median(times[-window:])
    return {
        (f"turn {EARLY_TURN}", "ms"): early,
        ("last turn", "ms"): late,
        ("mean turn", "ms"): mean(times),
        (f"last turn / turn {EARLY_TURN}", "x"): late / early,
        ("size", "MB"): size / 1e6,
        ("size / payloads", "x"): size / (turns * RESULT_BYTES),
    }


def measure(bench):
    samplers, contenders = {}, [each for each in bench.contenders if not each.on_loop]
    if not contenders:
        return
    for each in contenders:
        sampler = partial(sample, bench, each)
        # The others run once, since some take minutes and store gigabytes.
        samplers[each.name] = sampler if each.ours else cache(sampler)
    rounds = interleaved(samplers, bench.sizes.long_rounds, warm_up=False)
    rounds |= {each.name: rounds[each.name][:1] for each in contenders if not each.ours}
    for key in next(iter(rounds.values()))[0]:
        for name, samples in rounds.items():
            yield Figure(f"{key[0]}: {name}", key[1], [each[key] for each in samples])
    for key in ("last turn", "ms"), ("size", "MB"):
        values = {name: [each[key] for each in samples] for name, samples in rounds.items()}
        for name in values if OURS.name in values else []:
            if name != OURS.name:
                yield ratio(f"{key[0]}: {name} / {OURS.name}", values[name], values[OURS.name])
