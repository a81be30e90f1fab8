import html
import re
import runpy
import shutil
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fsm_agent import Actor, Agent, Approval, Edge, InvalidInput, Orchestrator, Workflow, tool
from fsm_agent.core import lifecycle as machine
from fsm_agent.core.machine import Row
from fsm_agent.diagram import Diagram, lifecycle, of_run
from fsm_agent.diagram.graph import Graph, Node
from fsm_agent.errors import FsmAgentError, MissingExtra
from fsm_agent.testing import ScriptedModel, call, say
from fsm_agent.values import runs
from tests.support import mermaid

ROOT = Path(__file__).parents[2]
SVG = "{http://www.w3.org/2000/svg}"
NAMES = [
    *("a b", "a_b", "end", "node", "default", "entry", "n0", "a:b", "審査", "承認", "مرحبا"),
    *('say "hi" [x]', "back\\", r"\N \G \n", "<b>x</b>", "<x>", "&amp; #35;", "]]>", "a|b"),
    *("`code`", "**bold** _it_", "%%{init: {}}%%", "$$x$$", "fa:fa-car", "a --> b"),
    *("direction TB", "style a:#f00;", "classDef x:#1;", "subgraph", "click", "graph", "1. one", "x@{ a }"),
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
    found = re.findall(r'^ +((?:p\d)?n\d+)\("([^"]*)"\)$', diagram.mermaid(), re.MULTILINE)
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


def table(submitted=False):
    """The table's edges: either those that only a submitted call has, or the others."""
    edges = {edge[:3] for edge in machine.MACHINE.edges() if ("submitted" in edge[3].guards) == submitted}
    return edges if submitted else edges | {("start", None, "idle")}


def test_the_generated_files_are_fresh(generate):
    assert generate["stale"]() == [], "run: python diagrams/generate.py"


def test_a_new_row_makes_every_lifecycle_file_stale_until_it_is_rewritten(renderer, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "diagrams", tmp_path / "diagrams")
    (tmp_path / "docs").mkdir()
    shutil.copy(ROOT / "docs/lifecycle.md", tmp_path / "docs")
    row = Row("reopen", (runs.DONE,), runs.IDLE, "a test says so")
    monkeypatch.setattr(machine.MACHINE, "rows", (*machine.TABLE, row))
    generate = runpy.run_path(str(ROOT / "diagrams/generate.py"))

    stale = generate["stale"](tmp_path)
    assert len(stale) == 1 + 4 * 2
    assert all("lifecycle" in path for path in stale)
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
        for source in runs.State
        for dest in runs.State
        if source in sources and dest in dests
    }
    assert arrows(diagram) | loops | restores == table()
    triggers, sources = re.search(r"A submitted call can also (.*?)from (.*?)\.", diagram.dot()).groups()
    named = {edge for edge in table(submitted=True) if edge[0] in triggers and edge[1] in sources}
    assert named == table(submitted=True)


def test_the_main_diagram_folds_self_transitions_and_rare_triggers_away():
    folded = "cancel", "move", "restore", "expire", "late_result", "child"
    assert arrows(lifecycle()) == {edge for edge in table() if edge[1] != edge[2] and edge[0] not in folded}


def test_the_picture_has_every_state_and_arrow(renderer):
    assert all(any(text.startswith(state) for text in drawn(lifecycle(), "node")) for state in runs.State)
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
    edges = [
        Edge(dest, source, dest) for source, dest in zip(["first", *NAMES], [*NAMES, "last"], strict=True)
    ]
    return Workflow("end", initial="first", final="last", edges=edges).diagram()


def test_any_name_is_one_node_with_that_text_in_a_picture(awkward, renderer):
    assert sorted(drawn(awkward, "node")) == sorted(["", "first", *NAMES, "lastfinal"])
    assert sorted(drawn(awkward, "edge")) == sorted(["start", *NAMES, "last"])


def test_any_name_is_one_node_with_that_text_in_mermaid(awkward):
    assert list(mermaid_nodes(awkward).values()) == [
        ["first"],
        *([name] for name in NAMES),
        ["last", "final"],
    ]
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


def example(name):
    return runpy.run_path(str(ROOT / f"examples/{name}.py"))


def stages(diagram):
    return {name: notes for name, *notes in mermaid_nodes(diagram).values()}


def test_mermaids_own_parser_reads_every_kind_of_diagram_and_any_name(awkward, generate):
    with Orchestrator("sqlite://", agents=[example("trip")["trips"]]) as fsm:
        run = fsm.start("trips", "", vars={"city": "Lisbon", "card": "1"}, run_id='"direction LR"')
        others = [fsm.diagram(run.id), fsm.diagram(run.id, lifecycle=True), fsm.diagram(agent="trips")]
    diagrams = [awkward, *others, *generate["DIAGRAMS"].values()]

    parsed = mermaid.parse(*diagrams)

    assert [lines for *_, lines in parsed[0]["edges"]] == [[name] for name in ("start", *NAMES, "last")]
    for diagram, found in zip(diagrams, parsed, strict=True):
        assert mermaid_nodes(diagram).items() <= found["nodes"].items()
        assert len(found["edges"]) == diagram.dot().count(" -> ")


def test_a_workflow_tells_gates_from_conditional_approvals():
    diagram = example("expense")["workflow"].diagram()

    assert ("accept gate: manager expires in 2 d", "review", "accepted") in arrows(diagram, "==>")
    assert ("pay when amount is over 500: 2 of finance but the starter", "accepted", "paid") in arrows(
        diagram
    )
    assert ("start", None, "draft") in arrows(diagram)
    assert arrows(diagram, "-.->") == {
        ("accept if rejected", "review", "declined"),
        ("pay if rejected", "accepted", "declined"),
    }
    assert [name for name, notes in stages(diagram).items() if "final" in notes] == ["declined", "paid"]


def test_a_workflow_shows_nameless_guards_and_conditions_and_escalation():
    rule = Approval(lambda: True, roles="lead", escalate_after=5400, escalate_to="cto")
    edge = Edge("go", "a", "b", guard=lambda vars: True, approval=rule)
    diagram = Workflow("w", initial="a", final="b", edges=[edge]).diagram()
    assert ("go if its guard holds sometimes: lead after 90 min also cto", "a", "b") in arrows(diagram)


def test_a_runs_diagram_marks_its_edges_and_the_undos_that_ran():
    trip = example("trip")
    assert ("undo cancel_hotel", "hotel booked", "flight booked") in arrows(
        trip["workflow"].diagram(), "-.->"
    )
    with Orchestrator("sqlite://", agents=[trip["trips"]]) as fsm:
        run = fsm.start("trips", "", vars={"city": "Lisbon", "card": "1"})
        forward = {"start", "book_flight", "book_hotel"}
        assert {label for label, *_ in arrows(fsm.diagram(run.id), "==>")} == forward
        assert stages(fsm.diagram(run.id))["hotel booked"] == ["the run is here: awaiting_input"]

        fsm.cancel(run.id)

        undos = {"undo cancel_hotel", "undo cancel_flight"}
        assert {label for label, *_ in arrows(fsm.diagram(run.id), "==>")} == forward | undos
        assert ("pause", "running", "awaiting_input") in arrows(fsm.diagram(run.id, lifecycle=True), "==>")


def test_a_runs_diagram_shows_moves_rejections_and_rewinds():
    with Orchestrator("sqlite://", agents=[example("release")["releases"]]) as fsm:
        waiting = fsm.start("releases", "", vars={"version": "1", "ci": {"passed": True}})
        run = fsm.move(waiting.id, "built", by="olga")
        fsm.reject(run.pending[0].id, by=Actor("rita", "release manager"))
        fsm.rewind(run.id, run.version)

        assert arrows(fsm.diagram(run.id), "==>") == {
            ("start", None, "tagged"),
            ("moved by olga", "tagged", "built"),
            ("deploy if rejected", "built", "dropped"),
            ("restore", "dropped", "built"),
        }


def test_the_fleet_counts_runs_by_state_and_one_agents_by_stage(connect):
    def agent(name, stage):
        edges = [Edge("go", stage, "done", approval=True)]
        return Agent(name, workflow=Workflow("w", initial=stage, final="done", edges=edges))

    def counts(diagram):
        return [lines for lines in mermaid_nodes(diagram).values() if "0 runs" not in lines]

    fsm = connect(agent("a", "old"), agent("b", "old"))
    first = fsm.start("a", "")
    for name in "aab":
        fsm.start(name, "")
    fsm.approve(first.pending[0].id, by="dana")

    assert counts(fsm.diagram()) == [["awaiting_input", "3 runs"], ["done", "1 run"]]
    assert counts(fsm.diagram(agent="a")) == [
        ["awaiting_input", "2 runs"],
        ["done", "1 run"],
        ["old", "2 runs", "2 awaiting_input"],
        ["done", "final", "1 run", "1 done"],
    ]
    without_code, deployed = connect(), connect(agent("a", "new"))
    assert ["old", "2 runs", "2 awaiting_input"] in counts(without_code.diagram(agent="a"))
    assert "the run is here" in stages(without_code.diagram(first.id))["done"]
    assert "not in the workflow" in stages(deployed.diagram(agent="a"))["old"]
    assert ("go", "old", "done") in arrows(deployed.diagram(first.id), "==>")


def test_a_run_and_an_agent_cannot_be_drawn_together(fsm):
    with pytest.raises(InvalidInput, match="not both"):
        fsm.diagram(fsm.start("support", "Broken").id, agent="support")
