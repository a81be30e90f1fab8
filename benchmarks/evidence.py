"""What evidence and encryption add to the approval round trip: a start that pauses, and its approval.

The settings take turns in one process, and each has a database of its own. The CPU time is that process's, so
it includes SQLite's work and leaves out that of PostgreSQL's server.
"""

from contextlib import ExitStack
from functools import partial

from benchmarks import databases
from benchmarks.contenders.ours import refunder
from benchmarks.figures import Figure, interleaved, ratio
from benchmarks.submitting import by_agent, parsed, sample
from fsm_agent import Evidence, Orchestrator
from fsm_agent.evidence import generate_encryption_key, generate_key

NOTHING, BOTH = "nothing", "both"
TARGET = 1.3


def settings():
    evidence = {"evidence": Evidence(generate_key()[0])}
    encryption = {"encryption_keys": [generate_encryption_key()]}
    return {NOTHING: {}, "evidence": evidence, "encryption": encryption, BOTH: evidence | encryption}


def measure(server, rounds, trips):
    """Return each setting's samples of CPU time, and those by the clock."""
    paid, samplers = [], {}
    agent = refunder(lambda **args: paid.append(args) or "sent")
    with ExitStack() as stack:
        for name, options in settings().items():
            url = stack.enter_context(server.database())
            fsm = stack.enter_context(Orchestrator(url, agents=[agent], **options))
            samplers[name] = partial(sample, partial(by_agent, fsm, None), trips)
        samples = interleaved(samplers, rounds)
    assert len(paid) == len(samplers) * (rounds + 1) * trips
    return [{name: [each[at] for each in samples[name]] for name in samples} for at in range(2)]


def main(arguments=None):
    options = parsed(arguments, __doc__)
    print("| database | on | CPU, ms | against nothing | clock, ms | against nothing |\n" + "|---" * 6 + "|")
    verdicts = []
    for kind in options.databases:
        with databases.KINDS[kind]() as server:
            cpu, clock = measure(server, options.rounds, options.trips)
        for name in clock:
            pairs = [(Figure(name, "ms", x[name]), ratio(name, x[name], x[NOTHING])) for x in (cpu, clock)]
            cells = " | ".join(f"{each.median:.2f}" for pair in pairs for each in pair)
            print(f"| {kind} | {name} | {cells} |", flush=True)
        is_met = ratio(BOTH, clock[BOTH], clock[NOTHING]).median <= TARGET
        verdicts.append(f"{'met' if is_met else 'MISSED'} on {kind}")
    print(f"\nThe target is {TARGET} times as long with both on: {', '.join(verdicts)}.")


if __name__ == "__main__":
    main()
