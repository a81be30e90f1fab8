"""A workflow with a parallel edge and a file in its vars, on the command line."""

import os
from pathlib import Path

import pytest

from tests.support import shell
from tests.support.shell import DB

cli = shell.cli

APP = f"""
from pydantic import BaseModel
from fsm_agent import Agent, Approval, Edge, File, Orchestrator, Workflow, parallel

class Vars(BaseModel):
    invoice: File

def archive(invoice: File) -> str:
    return invoice.data.decode()

both = parallel(finance=Approval(roles="finance", standing=True), copy=archive)
edges = [Edge("book", "new", "booked", tool=both)]
workflow = Workflow("invoice", initial="new", final="booked", edges=edges)
fsm = Orchestrator({DB!r}, agents=[Agent("invoice", workflow=workflow, vars=Vars)])
"""


@pytest.fixture(autouse=True)
def app(cli):
    Path("shop.py").write_text(APP)


def test_a_file_goes_into_a_var_whatever_the_encoding_of_its_name(cli):
    Path(name := os.fsdecode(b"M\xfcller.txt")).write_text("240.00")
    run = cli.json("start", "invoice", "Go.", "--file-var", f"invoice={name}")
    assert run["vars"]["copy"] == "240.00"
    assert run["pending"][0]["args"]["invoice"]["name"] == "M?ller.txt"


def test_a_proof_names_the_branches_that_do_not_wait_and_those_that_grants_can_open(cli):
    said = cli.text("check", "--role", "finance")
    assert "grants can open finance" in said and "branch copy of book starts without waiting" in said
