"""Set up .venv in this checkout, and run something in it. It needs only Python.

python3 dev.py demo [OPTIONS]      the demo, on SQLite; --web opens the inbox
python3 dev.py test [OPTIONS]      the tests; OPTIONS go to pytest
python3 dev.py lint                ruff, mypy and the import layers
python3 dev.py bench [NAME] [...]  benchmarks/NAME.py; by default the whole comparison
python3 dev.py real-model          fetch the language model and the sentence model that some tests use
python3 dev.py pgvector            fetch PostgreSQL with pgvector from conda-forge; needs micromamba
python3 dev.py mermaid             fetch Mermaid's parser, which some tests use; needs Node.js
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def run(program, *arguments, cwd=ROOT):
    path = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    env = {**os.environ, "PATH": path, "VIRTUAL_ENV": str(VENV)}
    if status := subprocess.call([str(BIN / program), *arguments], cwd=cwd, env=env):
        sys.exit(status)


def install(*what):
    if not any(BIN.glob("uv*")):
        if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
            sys.exit("Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
        run("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv")
    print("Setting up .venv ...", file=sys.stderr)
    run("uv", "pip", "install", "--quiet", "--editable", ".", "--requirements", "pyproject.toml", *what)


def demo(*options):
    extras = {"--model": "--extra=models", "--web": "--extra=server"}
    install("--extra=render", *(extras[name] for each in options if (name := each.split("=")[0]) in extras))
    run("fsm-agent", "demo", *options, cwd=None)


def test(*options):
    install("--all-extras", "--group=test")
    run("pytest", "--numprocesses=auto", "--maxprocesses=8", *options)


def lint():
    install("--all-extras", "--group=lint")
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports")


def bench(*options):
    name, *options = options if options and not options[0].startswith("-") else ("compare", *options)
    install("--all-extras", "--group=test", "--group=peers")
    run("python", "-m", f"benchmarks.{name}", *options)


def real_model():
    install("--extra=memory", "--group=real-model")
    run("python", "-m", "tests.support.real_model")
    run("python", "-c", "import fsm_agent; fsm_agent.SentenceEmbedder().embed(['fetch'])")


def pgvector():
    if (folder := ROOT / ".cache" / "pgvector").joinpath("bin", "initdb").exists():
        return
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba on PATH.")
    packages = ["-c", "conda-forge", "postgresql", "pgvector"]
    sys.exit(subprocess.call(["micromamba", "create", "-y", "-q", "-p", str(folder), *packages]))


def mermaid():
    if not (npm := shutil.which("npm")):
        sys.exit("Mermaid's parser needs Node.js 20 or newer, with npm.")
    where = ["--prefix", str(ROOT / ".cache" / "mermaid"), "--no-save", "--no-package-lock"]
    quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    sys.exit(subprocess.call([npm, "install", *where, *quietly, "mermaid@11", "jsdom@26"]))


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("fsm-agent needs Python 3.11 or newer.")
    every = demo, test, lint, bench, real_model, mermaid, pgvector
    tasks = {task.__name__.replace("_", "-"): task for task in every}
    if len(sys.argv) < 2 or sys.argv[1] not in tasks:
        sys.exit(__doc__)
    try:
        tasks[sys.argv[1]](*sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
