"""Attaching, listing and saving files on the command line."""

import subprocess
import sys
from pathlib import Path

import pytest

from fsm_agent import MAX_FILE_BYTES, File, Orchestrator
from tests.support import shell, web
from tests.support.claims import INVOICE, PHOTO
from tests.support.pages import ROOT

cli = shell.cli

APP = f"""
import sys
sys.path.append({str(ROOT)!r})
from fsm_agent import Orchestrator
from tests.support import claims
fsm = Orchestrator({shell.DB!r}, agents=claims.agents(), tools=[claims.pay, claims.archive])
"""


@pytest.fixture(autouse=True)
def claims_app(cli):
    Path("shop.py").write_text(APP)
    for file in INVOICE, PHOTO:
        Path(file.name).write_bytes(file.data)


def test_files_go_with_a_start_and_with_messages_and_views_name_them(cli):
    run = cli.json("start", "claims", "--file", "invoice.pdf")["id"]
    named = f"invoice.pdf (PDF document, {INVOICE.size} bytes), {INVOICE.ref.handle}"
    assert f"proof = <{named}>" in cli.text("pending")
    cli.text("follow-up", run, "Hello", "-f", "photo.png;type=image/webp")
    cli.text("steer", run, "Hello", "-f", "photo.png", "-f", "invoice.pdf")
    shown = cli.text("show", run)
    assert shown.count(named) == 2 and "photo.png (WebP image" in shown and INVOICE.digest not in shown
    assert [each["media_type"] for each in cli.json("files", run)] == [
        "application/pdf",
        "image/webp",
        "image/png",
    ]
    assert INVOICE.digest in cli.text("files", run)


@pytest.mark.slow
def test_an_approver_gives_a_call_another_file_by_its_handle(cli):
    action = cli.json("start", "claims", "-f", "invoice.pdf", "-f", "photo.png")["pending"][0]["id"]
    run = cli.json(
        "approve", action, "--by", "fay", "--role", "finance", "--set", f"proof={INVOICE.ref.handle}"
    )
    assert "against invoice.pdf" in run["messages"][2]["content"]


@pytest.mark.slow
def test_a_file_is_an_argument_or_a_member_of_the_input_under_its_name(cli):
    paid = cli.json("submit", "pay", '{"amount": 5}', "--key", "a", "--file", "proof=photo.png")
    assert paid["args"]["proof"] == PHOTO.ref.model_dump()
    kept = cli.json("submit", "archive", "--key", "b", "--file", "papers=photo.png")
    assert kept["args"]["papers"] == [PHOTO.ref.model_dump()]
    run = cli.json("start", "claims", '{"n": 1}', "--json-input", "--file", "scan=invoice.pdf")
    assert run["input"] == {"n": 1, "scan": INVOICE.ref.model_dump()}


@pytest.mark.slow
def test_a_file_that_cannot_be_attached_is_refused_with_the_cause_and_starts_nothing(cli):
    with open("large.pdf", "wb") as large:
        large.truncate(MAX_FILE_BYTES + 1)
    for path, cause in {
        "large.pdf": "32 MB",
        "none": "No such file",
        ".": "directory",
        "photo.png;type=png": "media type",
    }.items():
        assert cause in cli.refused("start", "claims", "--file", path)
    assert "a text, or --file" in cli.refused("start", "claims")
    assert "NAME=PATH" in cli.refused("submit", "pay", "--key", "a", "--file", "photo.png;type=image/png")
    assert "twice" in cli.refused("submit", "pay", '{"proof": 1}', "--key", "a", "--file", "proof=photo.png")
    assert cli.json("runs") == []


@pytest.mark.slow
def test_saving_replaces_nothing_unasked_and_needs_a_path(cli, monkeypatch):
    run = cli.json("start", "claims", "-f", "invoice.pdf")["id"]
    for index, which in enumerate([INVOICE.digest, INVOICE.ref.handle, "invoice.pdf"]):
        cli.text("file", which, "--run", run[:6], "-o", f"{index}.pdf")
        assert Path(f"{index}.pdf").read_bytes() == INVOICE.data
    Path("link").symlink_to("elsewhere")
    for taken in "photo.png", "link":
        assert "--force" in cli.refused("file", INVOICE.digest, "-o", taken)
    assert "directory" in cli.refused("file", INVOICE.digest, "-o", ".")
    assert "no file" in cli.refused("file", INVOICE.digest, "--tenant", "acme", "-o", "elsewhere")
    assert Path("photo.png").read_bytes() == PHOTO.data and not Path("elsewhere").exists()
    cli.text("file", INVOICE.digest, "-o", "photo.png", "--force")
    assert Path("photo.png").read_bytes() == INVOICE.data
    assert "--run" in cli.refused("file", "invoice.pdf")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "terminal" in cli.refused("file", INVOICE.digest)


@pytest.mark.slow
def test_the_bytes_come_from_a_pipe_and_go_to_one_unchanged():
    def piped(*words, **options):
        command = [sys.executable, "-m", "fsm_agent", *words]
        return subprocess.run(command, capture_output=True, check=True, **options).stdout

    piped("start", "claims", "--file", "/dev/stdin;type=image/png", input=PHOTO.data)
    assert piped("file", PHOTO.digest) == PHOTO.data


def test_a_secret_in_a_files_name_is_masked_in_the_list(cli):
    with Orchestrator(shell.DB, agents=web.shop_agents()) as fsm:
        run = fsm.start("shop", ["log_in", File(b"a", "text/plain", "hunter2-hunter2.txt")])
    assert [each["name"] for each in cli.json("files", run.id)] == ["**********.txt"]
