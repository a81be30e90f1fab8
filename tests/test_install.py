"""The package as a new user gets it: alone in a new environment, outside the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.support.pages import PAGES, ROOT, blocks


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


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


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_readmes_first_example_and_the_demo_work_with_no_extras(source, uv, tmp_path):
    run(uv, "venv", "--quiet", "--python", sys.executable, "env", cwd=tmp_path)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(uv, "pip", "install", "--python", "env", source(uv, tmp_path / "source"), cwd=tmp_path)

    (tmp_path / "first.py").write_text(blocks(PAGES[0], "python")[0])
    assert run(scripts / "python", "first.py", cwd=tmp_path) == blocks(PAGES[0], "text")[0]

    run(scripts / "fsm-agent", "demo", "--approve", cwd=tmp_path)
    assert (tmp_path / "fsm-agent-demo" / "refunds.txt").read_text().count("order 1042") == 1
    assert len(list(tmp_path.glob("env/**/fsm_agent/py.typed"))) >= 1
