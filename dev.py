"""Set up .venv in this checkout, and run something in it. It needs only Python.

python3 dev.py demo [OPTIONS]      the demo, on SQLite; --web opens the inbox
python3 dev.py test [OPTIONS]      the tests; --all adds the slow ones, and other OPTIONS go to pytest
python3 dev.py newest [OPTIONS]    a quick part of them, on the newest supported Python
python3 dev.py lowest [OPTIONS]    that part on the oldest, with the lowest declared dependencies
python3 dev.py wheel               build the wheel, install it alone elsewhere, and run the demo there
python3 dev.py surface             record new public names, flags and routes
python3 dev.py freeze [--force]    store the databases and the snapshot of a new format
python3 dev.py lint                ruff, mypy and the import layers
python3 dev.py bench [NAME] [...]  benchmarks/NAME.py; by default the whole comparison
python3 dev.py real-model          fetch the language model and the sentence model that some tests use
python3 dev.py pgvector            fetch PostgreSQL with pgvector from conda-forge; needs micromamba
python3 dev.py temporal            fetch Temporal's development server, a benchmark's peer; needs micromamba
python3 dev.py mcp-peers           fetch the MCP Inspector, conformance suite and servers; needs micromamba
python3 dev.py axe                 fetch axe-core, which checks the inbox's accessibility; needs Node.js
python3 dev.py mermaid             fetch Mermaid's parser, which some tests use; needs Node.js
python3 dev.py jose                fetch npm's jose, with which a test checks receipts; needs Node.js
python3 dev.py ai-sdk              fetch the Vercel AI SDK, whose client tests the chat; needs micromamba
python3 dev.py oidc-provider       fetch an OpenID Connect provider, which some tests use; needs micromamba
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
MEMORY = Path("/dev/shm")
PROJECT = "--editable", ".", "--requirements", "pyproject.toml"
EVERYTHING = "--all-extras", "--group=test"

# Every dependency and every extra has its tests among these.
QUICK = (
    "agents apprise approvals celery checkpointers cli cli_keys diagrams foreign_tools framework_features "
    "framework_hooks framework_tools frameworks frozen gateway grants http inbox mcp memory migrations oidc "
    "otel providers receipts schedules serve slack snapshots surface tools transactions webhooks workflows"
)


def run(program, *arguments, cwd=ROOT, venv=VENV, **variables):
    path = f"{venv / BIN.name}{os.pathsep}{os.environ.get('PATH', '')}"
    env = {**os.environ, "PATH": path, "VIRTUAL_ENV": str(venv), **variables}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of the tests' processes compiles all anew
    if status := subprocess.call([str(venv / BIN.name / program), *arguments], cwd=cwd, env=env):
        sys.exit(status)


def uv(*arguments):
    if not any(BIN.glob("uv*")):
        if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
            sys.exit("Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
        run("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv")
    run("uv", "--quiet", *arguments)


def install(*what):
    print("Setting up .venv ...", file=sys.stderr)
    uv("pip", "install", *PROJECT, *what)


def demo(*options):
    extras = {"--model": "--extra=models", "--web": "--extra=server"}
    install("--extra=render", *(extras[name] for each in options if (name := each.split("=")[0]) in extras))
    run("fsm-agent", "demo", *options, cwd=None)


def pytest(*options, venv=VENV):
    """Run pytest. If there is room, its files go in memory, so that no commit waits for the disk."""
    room = MEMORY.is_dir() and os.access(MEMORY, os.W_OK) and shutil.disk_usage(MEMORY).free > 4 * 2**30
    if "TMPDIR" in os.environ or not room or os.statvfs(MEMORY).f_flag & os.ST_NOEXEC:
        run("pytest", *options, venv=venv)
    else:
        run("pytest", "-o", "tmp_path_retention_policy=failed", *options, venv=venv, TMPDIR=str(MEMORY))


def test(*options):
    install(*EVERYTHING)
    # More processes than cores, since many tests wait for the disk or for another process.
    processes = f"--numprocesses={min((os.cpu_count() or 1) + 1, 8)}", "--dist=worksteal"
    chosen = () if "--all" in options else ("-m", "not slow")
    pytest(*processes, *chosen, *(each for each in options if each != "--all"))


def declared():
    import tomllib  # here, so that an older Python gets as far as being told so

    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def pythons():
    """The supported versions, oldest first."""
    return re.findall(r"Python :: (3\.\d+)", "\n".join(declared()["classifiers"]))


def new_environment(name, version):
    """uv finds or fetches that Python, but cannot see one that pyenv has not made active."""
    python = version
    if pyenv := shutil.which("pyenv"):
        found = subprocess.run([pyenv, "prefix", version], capture_output=True, text=True)
        python = version if found.returncode else found.stdout.strip()
    print(f"Setting up .cache/{name} with Python {version} ...", file=sys.stderr)
    uv("venv", "--clear", "--python", python, str(venv := ROOT / ".cache" / name))
    return venv


def quick_tests(venv, options):
    files = [str(next(ROOT.glob(f"tests/*/test_{name}.py"))) for name in QUICK.split()]
    # The frozen runs are all that uses PostgreSQL here, for the sake of its driver.
    pytest(
        "--numprocesses=3",
        "--dist=worksteal",
        "-k",
        "not postgres or test_frozen",
        *files,
        *options,
        venv=venv,
    )


def newest(*options):
    venv = new_environment("newest", pythons()[-1])
    uv("pip", "install", "--python", str(venv), *PROJECT, *EVERYTHING)
    # The main test run has the newest packages too, so only the Python differs here.
    quick_tests(venv, ("-m", "not slow", *options))


def lowest(*options):
    venv, project = new_environment("lowest", pythons()[0]), declared()
    # Left alone, the resolver passes over a floor that another package dislikes, and says nothing.
    groups = project["dependencies"], *project["optional-dependencies"].values()
    pins = [re.sub(r"(\[.*\])?>=", "==", each) for group in groups for each in group]
    (floors := venv / "floors.txt").write_text("\n".join(pins))
    at_the_floors = "--resolution=lowest-direct", "--constraints", str(floors)
    uv("pip", "install", "--python", str(venv), *at_the_floors, *PROJECT, *EVERYTHING)
    quick_tests(venv, options)


def wheel():
    test("--all", "tests/system/test_install.py")


def surface():
    install(*EVERYTHING)
    run("python", "-m", "tests.support.surface")


def freeze(*options):
    install(*EVERYTHING)
    run("python", "-m", "tests.support.frozen", *options)


def lint():
    install("--all-extras", "--group=lint")
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports")


def bench(*options):
    name, *options = options if options and not options[0].startswith("-") else ("compare", *options)
    install(*EVERYTHING, "--group=peers")
    run("python", "-m", f"benchmarks.{name}", *options)


def real_model():
    install("--extra=memory", "--group=real-model")
    run("python", "-m", "tests.support.real_model")
    run("python", "-c", "import fsm_agent; fsm_agent.SentenceEmbedder().embed(['fetch'])")


def from_conda_forge(name, program, *packages):
    """Install the packages in .cache/NAME, unless the program is there. Return the programs' folder."""
    if not ((folder := ROOT / ".cache" / name) / "bin" / program).exists():
        if not shutil.which("micromamba"):
            sys.exit("This needs micromamba on PATH.")
        if subprocess.call(
            ["micromamba", "create", "-y", "-q", "-p", folder, "-c", "conda-forge", *packages]
        ):
            sys.exit(1)
    return folder / "bin"


def from_npm(name, *packages, path=None):
    """Install the packages in .cache/NAME, with the Node.js that is first on `path`."""
    path = path or os.environ.get("PATH", "")
    if not (npm := shutil.which("npm", path=path)):
        sys.exit("This needs Node.js 20 or newer, with npm.")
    where = ["--prefix", str(ROOT / ".cache" / name), "--no-save", "--no-package-lock"]
    quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    sys.exit(subprocess.call([npm, "install", *where, *quietly, *packages], env={**os.environ, "PATH": path}))


def pgvector():
    from_conda_forge("pgvector", "initdb", "postgresql", "pgvector")


def temporal():
    from_conda_forge("temporal", "temporal", "temporalio-cli")


def path_with_node_24():
    """The MCP conformance suite, the OpenID Connect provider and the AI SDK need a newer Node.js."""
    return f"{from_conda_forge('node', 'node', 'nodejs=24')}{os.pathsep}{os.environ.get('PATH', '')}"


def mcp_peers():
    peers = "conformance@0.2.0-alpha.12", "inspector@2.12.0", "server-filesystem@2026.8.31"
    from_npm("mcp", *(f"@modelcontextprotocol/{each}" for each in peers), path=path_with_node_24())


def oidc_provider():
    from_npm("oidc", "oidc-provider@9.16", path=path_with_node_24())


def ai_sdk():
    from_npm("ai-sdk", "ai@7.1", "zod@4", path=path_with_node_24())


def axe():
    from_npm("axe", "axe-core@4")


def mermaid():
    from_npm("mermaid", "mermaid@11", "jsdom@26")


def jose():
    from_npm("jose", "jose@6", "canonicalize@2")


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("fsm-agent needs Python 3.11 or newer.")
    every = demo, test, newest, lowest, wheel, surface, freeze, lint, bench
    every += real_model, axe, mermaid, jose, pgvector, temporal, mcp_peers, oidc_provider, ai_sdk
    tasks = {task.__name__.replace("_", "-"): task for task in every}
    if len(sys.argv) < 2 or sys.argv[1] not in tasks:
        sys.exit(__doc__)
    try:
        tasks[sys.argv[1]](*sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
