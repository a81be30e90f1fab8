"""Sessions, tenants and clean-up on the command line."""

import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from fsm_agent import Orchestrator
from fsm_agent.testing import FakeClock
from tests.support import shell
from tests.support.shell import DB

cli, either_kind = shell.cli, shell.either_kind


def test_a_conversation_is_started_joined_and_listed(cli):
    run, action = cli.paused("1042", "--session", "chat", "--user", "ann")
    cli.paused("7")
    again = "start", "support", "more", "--session", "chat"

    assert "live run" in cli.refused(*again)
    assert cli(*again, "--if-busy", "wait").status == 2
    for spelling in "follow-up", "follow_up":
        assert cli.json(*again, "--if-busy", spelling)["follow_ups"][-1] == "more"
    for only in ("--session", "chat"), ("--user", "ann"):
        assert [each["id"] for each in cli.json("runs", *only) + cli.json("pending", *only)] == [run, action]
    assert re.search(r"awaiting_input +chat +ann", cli.text("runs"))
    assert re.search(r"session +chat\s+for user +ann", cli.text("show", run))
    assert cli.json(*again, "--if-busy", "steer")["id"] == run


@pytest.mark.slow
def test_a_tenant_is_named_before_or_after_any_command(cli, either_kind):
    run, action = cli.paused("1042", "--tenant", "acme")

    for words in ("show", run), ("export", run), ("diagram", run), ("audit", "--run", run):
        assert cli.text("--tenant", "acme", *words) == cli.text(*words, "--tenant", "acme") != ""
        assert cli.refused(*words) == cli.refused(*words, "--tenant", "zeta")
    assert "tenant's name" in cli.refused("runs", "--tenant", "")
    assert "one --tenant" in cli.refused("--tenant", "acme", "runs", "--tenant", "zeta")

    cli.text("approve", action[:8], "--by", "dana", "--db", DB, "--tenant", "acme")
    for tenant, state in ("zeta", "resuming"), ("acme", "done"):
        cli.text("worker", "--until-idle", "--tenant", tenant)
        assert cli.json("show", run, "--tenant", "acme")["state"] == state


@pytest.fixture
def old(cli):
    """Two tenants, each with a run and a session that ended long ago."""
    with Orchestrator(DB, clock=FakeClock(datetime(2020, 1, 1, tzinfo=UTC))) as fsm:
        for view in fsm, fsm.tenant("acme"):
            view.cancel(view.start("support", "hello").id)
            view.cancel(view.start("support", "hello", session_id="chat", user="ann").id)


def test_gc_takes_its_lifetimes_from_the_options_with_a_database_alone(cli, old):
    gc = "gc", "--db", DB
    assert "without --retention" in cli(*gc).err
    assert cli.json(*gc, "--retention", "36000d")["runs"] == 0
    assert (
        cli.text(*gc, "--retention", "30d", "--dry-run") == "Would remove: runs 4, sessions 0, memories 0\n"
    )
    assert cli.json(*gc, "--session-ttl", "1.5h", "--tenant", "acme") == {
        "runs": 1,
        "sessions": 1,
        "memories": 0,
    }
    assert cli(*gc, "--retention", "30d") == (0, "Removed: runs 3, sessions 0, memories 0\n", "")


def test_gc_takes_an_apps_lifetimes_and_shows_a_bar_on_a_terminal(cli, either_kind, old, monkeypatch):
    app = Path("shop.py")
    app.write_text(
        app.read_text().replace("agents=[support]", "agents=[support], retention=9, session_ttl=9")
    )
    monkeypatch.setenv("FORCE_COLOR", "1")
    result = cli("gc", "--json")
    assert "6/6" in result.err
    assert result.out.split() == '{ "runs": 4, "sessions": 2, "memories": 0 }'.split()  # noqa: SIM905


def test_gc_refuses_lifetimes_that_could_be_misread(cli, old):
    assert "go with --db" in cli.refused("gc", "--retention", "1d")
    for typed in "30", "", "1 month", "0d", "-1d":
        assert "retention" in cli.refused("gc", "--db", DB, f"--retention={typed}")
    assert len(cli.json("runs")) == 2


def test_a_session_or_a_user_is_deleted_by_its_whole_name(cli, either_kind, old):
    assert "no session" in cli.refused("delete-session", "ch")
    assert cli.text("delete-session", "chat") == "Removed: runs 1, sessions 1, memories 0\n"
    assert cli.json("delete-user", "ann")["runs"] == 0
    assert cli.json("delete-user", "ann", "--tenant", "acme")["runs"] == 1

    cli.paused("1042", "--user", "bob")
    assert "live run" in cli.refused("delete-user", "bob")
