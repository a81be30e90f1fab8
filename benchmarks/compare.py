"""Measure this library beside its peers, and judge the figures against our targets.

    python3 dev.py bench
    python3 dev.py bench compare --jobs round-trip --databases sqlite --contenders ours langgraph

A full-size run that compares all contenders on both databases redraws docs/performance.svg. Any other puts
its chart beside its JSON. A missed target is only reported; the command fails if a job did not do its work.
"""

import argparse
import shutil
import sys
import tempfile
import time
import traceback
from contextlib import ExitStack
from dataclasses import asdict, replace
from pathlib import Path

from benchmarks import chart, report
from benchmarks.contenders import CONTENDERS, TEMPORAL_PROGRAM
from benchmarks.databases import KINDS
from benchmarks.jobs import JOBS, NO_DATABASE, Bench, module_of
from benchmarks.sizes import FULL, QUICK

ROOT = Path(__file__).resolve().parents[1]
GIGABYTES_NEEDED = 12


def parse(arguments):
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name, choices in {"jobs": JOBS, "databases": KINDS, "contenders": CONTENDERS}.items():
        parser.add_argument(
            f"--{name}",
            nargs="+",
            choices=choices,
            default=[*choices],
            metavar="NAME",
            help=" ".join(choices),
        )
    parser.add_argument("--quick", action="store_true", help="tiny sizes, only to see that it works")
    parser.add_argument("--rounds", type=int, help=f"of the jobs whose round is short; {FULL.rounds}")
    parser.add_argument("--json", type=Path, help="where the results go; by default, in .cache/benchmarks")
    # Not /tmp, which may be in memory, where a commit costs nothing.
    parser.add_argument("--scratch", default="/var/tmp", help="a folder on the disk to measure; %(default)s")
    options = parser.parse_args(arguments)
    options.json = options.json or ROOT / ".cache/benchmarks" / f"{'quick' if options.quick else 'full'}.json"
    options.plan = [
        (job, database)
        for job, databases in JOBS.items()
        for database in databases
        if job in options.jobs and database in (NO_DATABASE, *options.databases)
    ]
    if not options.plan:
        parser.error("none of those jobs runs on those databases")
    if options.rounds is not None and options.rounds < 1:
        parser.error("--rounds must be at least 1")
    wants_temporal = "temporal" in options.contenders and ("round-trip", "sqlite") in options.plan
    if wants_temporal and not TEMPORAL_PROGRAM.exists():
        print("Temporal is left out. To fetch its server, run: python3 dev.py temporal", file=sys.stderr)
        options.contenders = [each for each in options.contenders if each != "temporal"]
    if not Path(options.scratch).is_dir():
        parser.error(f"{options.scratch} is not a folder")
    large = not options.quick and {"backlog", "long-run"} & {*options.jobs}
    if large and shutil.disk_usage(options.scratch).free < GIGABYTES_NEEDED * 1e9:
        parser.error(f"backlog and long-run need {GIGABYTES_NEEDED} GB free in {options.scratch}")
    return options


def run(options):
    """The results, and the jobs that failed. The JSON is saved after each job, in case of a crash."""
    sizes = QUICK if options.quick else FULL
    sizes = replace(sizes, rounds=options.rounds or sizes.rounds)
    contenders = [each for key, each in CONTENDERS.items() if key in options.contenders]
    about = {"quick": options.quick, "sizes": asdict(sizes), "machine": report.machine()}
    results, failed = {}, []
    with ExitStack() as stack:
        needed = {database for _, database in options.plan}
        servers = {kind: stack.enter_context(start()) for kind, start in KINDS.items() if kind in needed}
        if postgres := servers.get("postgres"):
            about["machine"]["PostgreSQL"] = postgres.execute("SHOW server_version")[0][0]
        print(*(f"{name}: {value}" for name, value in about["machine"].items()), sep="; ", end="\n\n")
        for job, database in options.plan:
            name, began = job if database == NO_DATABASE else f"{job} on {database}", time.monotonic()
            try:
                figures = list(module_of(job).measure(Bench(servers.get(database), sizes, contenders)))
            except Exception:
                traceback.print_exc()
                failed.append(name)
                continue
            results[job, database] = {figure.name: figure for figure in figures}
            report.print_figures(f"{name}, which took {time.monotonic() - began:.0f} s", figures)
            report.save(options.json, about, results)
    return results, failed


def main(arguments=None):
    options = parse(arguments)
    tempfile.tempdir = options.scratch
    results, failed = run(options)
    if results:
        report.print_targets("Targets" + ", which mean nothing at this size" * options.quick, results)
        print(f"Wrote {options.json}")
    if any(job == drawn for job, _ in results for _, drawn, *_ in chart.PANELS):
        full_size = not options.quick and not options.rounds
        whole = full_size and chart.has_all_panels(results) and {*options.contenders} == {*CONTENDERS}
        path = ROOT / "docs/performance.svg" if whole else options.json.with_suffix(".svg")
        chart.draw(report.load(options.json), path)
        print(f"Wrote {path}")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
