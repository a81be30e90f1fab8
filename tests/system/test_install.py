"""The package as a new user gets it: alone in a new environment, outside the checkout."""

import ast
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile

import pytest

from tests.support.pages import PAGES, ROOT, blocks


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def lazy_certificates():
    """These tests download packages, so they keep the user's settings for TLS."""


@pytest.fixture
def uv():
    return shutil.which("uv", path=sysconfig.get_path("scripts")) or pytest.skip(
        "uv is missing: pip install uv"
    )


def wheel(uv, folder):
    run(uv, "build", "--quiet", "--out-dir", folder, cwd=ROOT)  # by way of the source distribution
    return next(folder.glob("*.whl"))


def git_url(uv, folder):
    shutil.copytree(ROOT / "fsm_agent", folder / "fsm_agent", ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "README.md":
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for words in ["init"], ["add", "."], ["commit", "-m", "Copy"]:
        run(*git, *words, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_readmes_first_example_and_the_demo_work_with_no_extras(source, uv, tmp_path):
    run(uv, "venv", "--quiet", "--python", sys.executable, "env", cwd=tmp_path)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(uv, "pip", "install", "--python", "env", source(uv, tmp_path / "source"), cwd=tmp_path)

    (tmp_path / "first.py").write_text(blocks(PAGES[0], "python")[0])
    assert run(scripts / "python", "first.py", cwd=tmp_path) == blocks(PAGES[0], "text")[0]

    run(scripts / "fsm-agent", "demo", "--approve", cwd=tmp_path)
    assert (tmp_path / "fsm-agent-demo" / "refunds.txt").read_text().count("order 1042") == 1
    keygen = subprocess.run([scripts / "fsm-agent", "keygen"], cwd=tmp_path, capture_output=True, text=True)
    assert keygen.returncode == 1 and "install fsm-agent[crypto]" in keygen.stderr
    assert len(list(tmp_path.glob("env/**/fsm_agent/py.typed"))) >= 1


def test_the_wheel_holds_every_file_of_the_package_and_nothing_else(uv, tmp_path):
    with zipfile.ZipFile(wheel(uv, tmp_path)) as built:
        packed = {name for name in built.namelist() if not name.endswith("/") and ".dist-info/" not in name}
    files = [path for path in (ROOT / "fsm_agent").rglob("*") if "__pycache__" not in path.parts]
    assert packed == {path.relative_to(ROOT).as_posix() for path in files if path.is_file()}


# The code that may import an extra's packages.
EXTRAS = {
    "crypto/": "crypto",
    "definitions/cron.py": "schedules",
    "definitions/foreign/langchain.py": "langchain",
    "definitions/foreign/openai_agents.py": "openai-agents",
    "definitions/foreign/pydantic_ai.py": "pydantic-ai",
    "diagram/render.py": "render",
    "gateway/": "mcp",
    "gateway/over_http.py": "server",
    "http/": "server",
    "http/signin/cookies.py": "oidc",
    "http/signin/provider.py": "oidc",
    "integrations/apprise.py": "apprise",
    "integrations/celery.py": "celery",
    "integrations/frameworks/langchain_": "langchain",
    "integrations/frameworks/openai_": "openai-agents",
    "integrations/frameworks/pydantic_ai_": "pydantic-ai",
    "integrations/langchain.py": "langchain",
    "integrations/mcp/": "mcp",
    "integrations/openai_agents.py": "openai-agents",
    "integrations/otel/": "otel",
    "integrations/pydantic_ai.py": "pydantic-ai",
    "integrations/slack/": "slack",
    "integrations/webhooks.py": "webhooks",
    "memory/": "memory",
    "models/": "models",
}
# Where a module is not named like the package that brings it. Pydantic pins its core to one version.
PACKAGES = {
    "agents": "openai-agents",
    "opentelemetry": "opentelemetry-api",
    "pydantic_ai": "pydantic-ai-slim",
    "pydantic_core": "pydantic",
}


def imported_packages(path):
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    names = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    modules = {name.partition(".")[0] for name in names} - {"fsm_agent", *sys.stdlib_module_names}
    return {PACKAGES.get(module, module.replace("_", "-")) for module in modules}


def test_each_imported_package_is_a_dependency_or_in_the_extra_of_the_code_that_imports_it():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    undeclared = {}
    for path in (ROOT / "fsm_agent").rglob("*.py"):
        name = path.relative_to(ROOT / "fsm_agent").as_posix()
        extras = [project["optional-dependencies"][x] for at, x in EXTRAS.items() if name.startswith(at)]
        declared = [each for group in (project["dependencies"], *extras) for each in group]
        if missing := imported_packages(path) - {re.split(r"[\[>]", each)[0] for each in declared}:
            undeclared[name] = missing
    assert undeclared == {}
