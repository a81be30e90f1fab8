"""Draw the figures that compare us with the peers.

python -m benchmarks.chart RESULTS.json CHART.svg
"""

import argparse
from pathlib import Path

from benchmarks import report
from benchmarks.contenders import CONTENDERS

# The title, the job, what stands before a contender's name in its figure's, and whether callers are async.
PANELS = [
    ("round trip, async caller, ms", "round-trip", "", True),
    ("round trip, sync caller, ms", "round-trip", "", False),
    ("last turn of a long run, ms", "long-run", "last turn: ", False),
    ("database after it, MB", "long-run", "size: ", False),
]
DATABASES = {"sqlite": "SQLite", "postgres": "PostgreSQL"}
# With no background, these mid tones read on a white page and on a black one.
INK, OURS, OTHERS = "#737c87", "#2f81f7", "#9aa3ad"
STYLE = {
    "font.size": 10,
    "svg.hashsalt": "fsm-agent",  # the same figures give the same file
    **dict.fromkeys(["text.color", "axes.edgecolor", "axes.labelcolor", "ytick.color"], INK),
    **dict.fromkeys(["axes.spines.top", "axes.spines.right", "axes.spines.bottom", "ytick.left"], False),
}


def has_all_panels(results):
    return all((job, database) in results for _, job, *_ in PANELS for database in DATABASES)


def draw(results, path):
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(STYLE):
        chart = Figure(figsize=(13, 5.2), layout="constrained")
        grid = chart.subplots(len(DATABASES), len(PANELS))
        for row, (database, label) in zip(grid, DATABASES.items(), strict=True):
            row[0].set_ylabel(label, weight="bold")
            for axes, (title, job, prefix, on_loop) in zip(row, PANELS, strict=True):
                axes.set_title(title, loc="left", size="medium", weight="bold")
                contenders = [each for each in CONTENDERS.values() if each.on_loop == on_loop]
                _bars(axes, contenders, results.get((job, database), {}), prefix)
                axes.tick_params(labelleft=job == "round-trip")  # The long run has the same contenders.
        chart.supxlabel("Medians, with lines for the range. Less is better.", size="small")
        chart.savefig(path, transparent=True, metadata={"Date": None})


def _bars(axes, contenders, figures, prefix):
    for place, contender in enumerate(contenders):
        if figure := figures.get(prefix + contender.name):
            low, high = min(figure.samples), max(figure.samples)
            axes.barh(place, figure.median, height=0.65, color=OURS if contender.ours else OTHERS)
            axes.hlines(place, low, high, color=INK)
            axes.text(high, place, f" {report.number(figure.median)}", va="center")
        elif figures:
            axes.text(0, place, " not run", va="center")
    axes.set_yticks(range(len(contenders)), [each.name for each in contenders])
    axes.set_ylim(len(contenders) - 0.5, -0.5)
    axes.set_xticks([])
    axes.set_xlim(0, axes.get_xlim()[1] * 1.2)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("chart", type=Path)
    options = parser.parse_args()
    draw(report.load(options.results), options.chart)
