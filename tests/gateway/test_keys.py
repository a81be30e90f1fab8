"""The gateway takes its keys from the files that its file names, and sends receipts if it is asked to."""

import json

import pytest

from fsm_agent import Orchestrator
from fsm_agent.evidence import Evidence, check_receipt, generate_encryption_key, generate_key
from fsm_agent.integrations.mcp import mcp_tools
from tests.support import gateway as support
from tests.support.gateway import DANA, over_stdio, said

shop, served_shop = support.shop, support.served_shop
pytestmark = pytest.mark.slow

PRIVATE, PUBLIC = generate_key()


def test_a_gateway_with_keys_sends_its_server_a_receipt(shop, tmp_path):
    (tmp_path / "signing.pem").write_text(PRIVATE)
    (tmp_path / "encryption.txt").write_text(key := generate_encryption_key())
    (file := tmp_path / "shop.toml").write_text(
        'wait = 0\n[keys]\nsigning_key_file = "signing.pem"\nencryption_keys_file = "encryption.txt"\n'
        f"[servers.shop]\n{shop.address}\nreceipts = true\n"
    )
    request = {"name": "pay", "arguments": {"to": "Marked Ltd"}}
    url = f"sqlite:///{tmp_path}/approvals.db"
    with over_stdio(file) as gateway:
        gateway.ask("tools/call", **request)
        with Orchestrator(url, evidence=Evidence(PRIVATE), encryption_keys=[key]) as fsm:
            (action,) = fsm.pending()
            fsm.approve(action.id, by=DANA)
            assert list(fsm.watch(action.run_id, timeout=60))[-1].dest == "done"
        assert said(gateway.ask("tools/call", **request)) == "paid"

    (receipt,) = map(json.loads, shop.lines())
    assert check_receipt(receipt, PUBLIC, tool="pay", args={"to": "Marked Ltd"}).approved_by == ("dana",)
    assert not any(b"Marked Ltd" in each.read_bytes() for each in tmp_path.glob("approvals.db*"))


def test_an_mcp_tool_sends_a_receipt_only_if_it_is_asked_to(shop):
    with Orchestrator("sqlite://", evidence=Evidence(PRIVATE)) as fsm:
        for key, settings in ("unasked", {}), ("asked", {"receipts": True}):
            (pay,) = mcp_tools(shop.url, only="pay", approval=False, **settings)
            assert fsm.submit(pay, {"to": "Acme"}, key=key).status == "done"
    unasked, asked = map(json.loads, shop.lines())
    assert unasked is None
    assert check_receipt(asked, PUBLIC, tool="pay", args={"to": "Acme"}).approvers == ()
