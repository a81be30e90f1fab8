"""Draw the figures that compare us with the peers.

python -m benchmarks.chart RESULTS.json CHART.svg
"""

import argparse
from pathlib import Path

from benchmarks import report
from benchmarks.contenders import CONTENDERS

# The title, the job, and what stands before a contender's name in its figure's.
PANELS = [
    ("approval round trip, ms", "round-trip", ""),
    ("last turn of a long run, ms", "long-run", "last turn: "),
    ("database after that run, MB", "long-run", "size: "),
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
    return all((job, database) in results for _, job, _ in PANELS for database in DATABASES)


def draw(results, path):
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(STYLE):
        chart = Figure(figsize=(10, 5.2), layout="constrained")
        grid = chart.subplots(len(DATABASES), len(PANELS), sharey=True)
        for row, (database, label) in zip(grid, DATABASES.items(), strict=True):
            row[0].set_ylabel(label, weight="bold")
            for axes, (title, job, prefix) in zip(row, PANELS, strict=True):
                axes.set_title(title, loc="left", size="medium", weight="bold")
                _bars(axes, results.get((job, database), {}), prefix)
        grid[0][0].invert_yaxis()
        chart.supxlabel("Medians, with lines for the range. Less is better.", size="small")
        chart.savefig(path, transparent=True, metadata={"Date": None})


def _bars(axes, figures, prefix):
    for contender in CONTENDERS.values():
        if figure := figures.get(prefix + contender.name):
            low, high = min(figure.samples), max(figure.samples)
            axes.barh(contender.name, figure.median, height=0.65, color=OURS if contender.ours else OTHERS)
            axes.hlines(contender.name, low, high, color=INK)
            axes.text(high, contender.name, f" {report.number(figure.median)}", va="center")
    axes.set_xticks([])
    axes.set_xlim(0, axes.get_xlim()[1] * 1.2)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("chart", type=Path)
    options = parser.parse_args()
    draw(report.load(options.results), options.chart)
