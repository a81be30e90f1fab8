"""The examples and the code in the docs run, and links lead somewhere."""

import ast
import re
import subprocess
import sys

import pytest

import fsm_agent
from tests.support.pages import PAGES, ROOT, blocks


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


def run_script(script, folder):
    done = subprocess.run([sys.executable, script], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@each(sorted((ROOT / "examples").glob("*.py")))
def test_an_example_runs(path, tmp_path):
    run_script(path, tmp_path)


@each([page for page in PAGES if blocks(page, "(?:python|py)")])
def test_the_code_of_a_page_runs_from_top_to_bottom(path, tmp_path):
    for fragment in blocks(path, "py"):  # these need a server or a key
        compile(fragment, path.name, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    (tmp_path / "page.py").write_text("\n".join(blocks(path, "python")), encoding="utf-8")
    run_script("page.py", tmp_path)


@each(PAGES)
def test_links_lead_to_a_file_and_a_heading(path):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "code", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        file = path.parent / target if target else path
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_reference_has_every_public_name_and_method():
    reference = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    methods = [name for name in dir(fsm_agent.Orchestrator) if not name.startswith("_")]
    assert [name for name in [*fsm_agent.__all__, *methods] if not re.search(rf"`{name}\b", reference)] == []
