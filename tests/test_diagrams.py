import html
import re
import runpy
import shutil
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fsm_agent import Agent, InvalidInput, Orchestrator, tool
from fsm_agent.core import lifecycle as machine
from fsm_agent.diagram import Diagram, lifecycle, of_run
from fsm_agent.diagram.graph import Edge, Graph, Node
from fsm_agent.errors import FsmAgentError, MissingExtra
from fsm_agent.testing import ScriptedModel, call, say

ROOT = Path(__file__).parent.parent
SVG = "{http://www.w3.org/2000/svg}"
NAMES = [
    *("a b", "a_b", "end", "node", "default", "entry", "n0", "a:b", "審査", "承認", "مرحبا"),
    *('say "hi" [x]', "back\\", r"\N \G \n", "<b>x</b>", "<x>", "&amp; #35;", "]]>", "a|b"),
    *("`code`", "**bold** _it_", "%%{init: {}}%%", "$$x$$", "fa:fa-car", "a --> b"),
]


@pytest.fixture(params=["dot", "pygraphviz"])
def renderer(request, monkeypatch):
    if request.param == "pygraphviz":
        pytest.importorskip("pygraphviz")
        monkeypatch.setenv("PATH", "")
    elif not shutil.which("dot"):
        pytest.skip("the dot program is not installed")


@pytest.fixture
def no_renderer(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setitem(sys.modules, "pygraphviz", None)


@pytest.fixture
def generate():
    return runpy.run_path(str(ROOT / "diagrams/generate.py"))


@pytest.fixture
def fsm():
    @tool(approval=True)
    def refund() -> str:
        """Send money back."""
        return "sent"

    model = ScriptedModel([call("refund"), call("refund"), say("Refunded.")])
    with Orchestrator("sqlite://", agents=[Agent("support", model=model, tools=[refund])]) as fsm:
        yield fsm


def mermaid_nodes(diagram):
    """Each node's lines of text, by id."""
    found = re.findall(r'^ +(n\d+)\("([^"]*)"\)$', diagram.mermaid(), re.MULTILINE)
    return {
        id: [html.unescape(line.replace("#", "&#")) for line in label.split("<br/>")] for id, label in found
    }


def arrows(diagram, shape="-->"):
    """(trigger, source, dest) for each arrow of one shape."""
    names = {id: lines[0] for id, lines in mermaid_nodes(diagram).items()}
    found = re.findall(rf'(\w+) {re.escape(shape)}\|"(.*)"\| (\w+)', diagram.mermaid())
    return {
        (trigger, names.get(source), names[dest])
        for source, label, dest in found
        for trigger in html.unescape(label.replace("#", "&#")).replace("<br/>", " ").split(", ")
    }


def drawn(diagram, kind):
    """The text of each node or edge in the picture."""
    groups = ElementTree.fromstring(diagram.svg()).iter(f"{SVG}g")
    return ["".join(t.text for t in g.iter(f"{SVG}text")) for g in groups if g.get("class") == kind]


def table():
    return {(trigger, source, dest) for trigger, source, dest, _ in machine.edges()} | {
        ("start", None, "idle")
    }


def test_the_generated_files_are_fresh(generate):
    assert generate["stale"]() == [], "run: python diagrams/generate.py"


def test_a_new_row_makes_every_generated_file_stale_until_it_is_rewritten(renderer, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "diagrams", tmp_path / "diagrams")
    (tmp_path / "docs").mkdir()
    shutil.copy(ROOT / "docs/lifecycle.md", tmp_path / "docs")
    row = machine.Row(("reopen",), (machine.DONE,), machine.IDLE, "a test says so")
    monkeypatch.setattr(machine, "TABLE", (*machine.TABLE, row))
    generate = runpy.run_path(str(ROOT / "diagrams/generate.py"))

    assert len(generate["stale"](tmp_path)) == 1 + 4 * len(generate["DIAGRAMS"])
    generate["write"](tmp_path)
    assert generate["stale"](tmp_path) == []
    assert "reopen" in (tmp_path / "diagrams/lifecycle.svg").read_text()


def test_the_full_diagram_shows_exactly_the_table():
    diagram = lifecycle(full=True)
    loops = {
        (trigger, state, state)
        for state, *lines in mermaid_nodes(diagram).values()
        for trigger in re.findall(r"\w+", " ".join(lines))
    }
    sources, dests = re.search(r"restore leads from each of (.*?)to each of (.*?)\.", diagram.dot()).groups()
    restores = {
        ("restore", source, dest)
        for source in machine.State
        for dest in machine.State
        if source in sources and dest in dests
    }
    assert arrows(diagram) | loops | restores == table()


def test_the_main_diagram_folds_self_transitions_cancel_and_restore_away():
    folded = "cancel", "restore"
    assert arrows(lifecycle()) == {edge for edge in table() if edge[1] != edge[2] and edge[0] not in folded}


def test_the_picture_has_every_state_and_arrow(renderer):
    assert all(any(text.startswith(state) for text in drawn(lifecycle(), "node")) for state in machine.State)
    assert len(drawn(lifecycle(), "edge")) == len({edge[1:] for edge in arrows(lifecycle())})


def test_a_runs_diagram_marks_its_path_and_its_state(fsm):
    run = fsm.start("support", "Broken")
    fsm.approve(run.pending[0].id, by="dana")

    diagram = fsm.diagram(run.id)

    assert arrows(diagram, "==>") == {
        ("start", None, "idle"),
        ("claim", "idle", "running"),
        ("pause (2)", "running", "awaiting_input"),
        ("approve", "awaiting_input", "resuming"),
        ("claim", "resuming", "running"),
    }
    assert ("finish", "running", "done") in arrows(diagram, "-.->")
    assert ["awaiting_input", "the run is here"] in mermaid_nodes(diagram).values()
    assert diagram.dot().count("peripheries=2") == 1


def test_a_folded_arrow_shows_once_a_run_has_taken_it(fsm):
    paused = fsm.start("support", "Broken")
    fsm.cancel(paused.id)
    cancel = ("cancel", "awaiting_input", "cancelled")

    assert cancel in arrows(fsm.diagram(paused.id), "==>")
    assert cancel not in arrows(of_run(paused, fsm.history(paused.id)), "==>")


def test_a_run_id_stays_text(fsm, renderer):
    run = fsm.start("support", "Broken", run_id='<b>"x"\\N</b>')
    assert f"run {run.id} of support" in drawn(fsm.diagram(run.id), "graph")[0]


@pytest.fixture
def awkward():
    edges = (Edge(source, dest, (dest,)) for source, dest in zip([None, *NAMES], NAMES, strict=False))
    return Diagram(Graph(tuple(map(Node, NAMES)), tuple(edges)))


def test_any_name_is_one_node_with_that_text_in_a_picture(awkward, renderer):
    assert sorted(drawn(awkward, "node")) == sorted(["", *NAMES])
    assert sorted(drawn(awkward, "edge")) == sorted(NAMES)


def test_any_name_is_one_node_with_that_text_in_mermaid(awkward):
    assert list(mermaid_nodes(awkward).values()) == [[name] for name in NAMES]
    assert not re.search(r"<b>|`|\*|%%|\$\$|fa:|&", awkward.mermaid())


def test_characters_that_cannot_be_seen_are_spelled_out(renderer):
    diagram = Diagram(Graph((Node("a\x00\x1b\u202e\ud800\nb", ("", " ")),), ()))
    assert drawn(diagram, "node")[0].strip() == r"a\u0000\u001b\u202e\ud800\nb"


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.svg", b"<?xml"), ("a.PNG", b"\x89PNG"), ("a.dot", b"digraph"), ("new/a.mmd", b"flowchart")],
)
def test_save_goes_by_the_suffix(renderer, tmp_path, name, start):
    assert lifecycle().save(tmp_path / name).read_bytes().startswith(start)


def test_an_unknown_suffix_is_refused(tmp_path):
    with pytest.raises(InvalidInput, match=r"\.svg"):
        lifecycle().save(tmp_path / "a.pdf")


def test_without_a_renderer_a_picture_names_the_extra_and_leaves_no_file(no_renderer, tmp_path):
    with pytest.raises(MissingExtra, match=r"fsm-agent\[render\]"):
        lifecycle().save(tmp_path / "a.svg")
    assert list(tmp_path.iterdir()) == []


def test_a_dot_program_that_fails_is_quoted(tmp_path, monkeypatch):
    (tmp_path / "dot").write_text("#!/bin/sh\necho no such plugin >&2\nexit 1\n")
    (tmp_path / "dot").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(FsmAgentError, match="no such plugin"):
        lifecycle().png()


def test_a_notebook_gets_a_picture(renderer):
    assert "<svg" in lifecycle()._repr_mimebundle_()["image/svg+xml"]


def test_a_notebook_without_a_renderer_gets_mermaid(no_renderer):
    assert lifecycle()._repr_mimebundle_()["text/markdown"].startswith("```mermaid\nflowchart")
