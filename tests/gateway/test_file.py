"""The gateway's file: `--init` writes one, and a wrong one is refused with its table and key."""

import sys
import tomllib
from pathlib import Path

import pytest
from mcp import types

from fsm_agent.gateway import config, first_file
from tests.support import gateway as support
from tests.support import shell

cli, shop, served_shop = shell.cli, support.shop, support.served_shop

SHOP = '[servers.shop]\ncommand = ["shop"]\n'
RULE = SHOP + "[[servers.shop.tools.refund.approval]]\n"


def parsed(text, folder=Path("/etc/gateway")):
    return config.parse(tomllib.loads(text), folder)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "names no server"),
        ("wait = \n" + SHOP, "not valid TOML: Invalid value (at line 1"),
        (SHOP + "id =\u00a0'a'", "column 5); the character there is U+00A0 (no-break space)"),
        (SHOP + "id = \u201chunter2\u201d", "is U+201C (left double quotation mark)"),
        ("wiat = 5\n" + SHOP, "unknown key 'wiat'; expected database, wait"),
        ('wait = "soon"\n' + SHOP, "wait: a duration takes a number and one of s, m, h or d"),
        ("wait = -1\n" + SHOP, "wait: it should be greater than or equal to 0"),
        ('database = "sqlite://"\n' + SHOP, "database: one in memory"),
        ('inbox = "http://host/?token=hunter2"\n' + SHOP, "cannot carry a token"),
        ('inbox = "http://ann:hunter2@host"\n' + SHOP, "cannot carry a token"),
        ("[[servers.shop]]", "[servers.shop]: this must be a table"),
        ("[servers.shop]", "[servers.shop]: give either command or url"),
        (SHOP + 'url = "http://127.0.0.1"', "[servers.shop]: give either command or url"),
        ('[servers.shop]\nurl = "shop.example"', "[servers.shop]: url must start with http"),
        (
            '[servers.shop]\ncommand = "shop --key hunter2"',
            "[servers.shop]: write the command with its arguments as one list",
        ),
        ('[servers."my shop"]\ncommand = ["shop"]', '[servers."my shop"]: a server\'s name must be'),
        (
            SHOP + 'env = { KEY = "${NOT_SET}" }',
            "[servers.shop]: env.KEY: the environment variable NOT_SET is not",
        ),
        (SHOP + 'headers = { Key = "hunter2" }', "[servers.shop]: headers are for an HTTP server"),
        (SHOP + "wait = 5", "[servers.shop]: unknown key 'wait'"),
        (
            SHOP + "[servers.shop.tools.refund]\napprove = false",
            "[servers.shop.tools.refund]: unknown key 'approve'",
        ),
        (
            SHOP + '[servers.shop.tools.refund]\napproval = "no"',
            "[servers.shop.tools.refund]: approval must be true",
        ),
        (
            SHOP + "[servers.shop.tools.refund]\napproval = []",
            "[servers.shop.tools.refund]: approval must be true",
        ),
        (RULE + 'role = "finance"', "[servers.shop.tools.refund.approval]: unknown key 'role'"),
        (RULE + "when = { amount = { over = 5 } }", "[servers.shop.tools.refund.approval]: "),
        (RULE + "quorum = 0", "[servers.shop.tools.refund.approval]: quorum must be"),
        (RULE + "exclude_starter = false", "nobody decides their own call"),
    ],
)
def test_a_wrong_file_names_its_table_and_key_and_nothing_starts(cli, text, problem):
    Path("gateway.toml").write_text(text)
    message = cli.refused("gateway", "gateway.toml")
    assert problem in message and "hunter2" not in message
    assert not Path("approvals.db").exists()


def test_paths_count_from_the_file_and_durations_have_units(monkeypatch):
    monkeypatch.setenv("NAME", "calls")
    text = 'database = "sqlite:///${NAME}.db"\nwait = "2m"\n' + RULE + 'roles = "finance"\nexpires = "4h"\n'
    read = parsed(text + "[[servers.shop.tools.refund.approval]]\nquorum = 2\nexpires = '90'")
    assert (read.database, read.wait) == ("sqlite:////etc/gateway/calls.db", 120)
    assert read.servers[0].settings["cwd"] == Path("/etc/gateway")
    rules = [each.rule for each in read.servers[0].settings["options"]["refund"]["approval"]]
    assert [(each.roles, each.quorum, each.expires, each.exclude_starter) for each in rules] == [
        (("finance",), 1, 14400, True),
        ((), 2, 90, True),
    ]


def test_a_command_is_another_server_in_another_folder_or_on_another_machine():
    here, there = (parsed(SHOP, Path(each)).servers[0] for each in ("/test", "/real"))
    assert here.identity("laptop") not in (there.identity("laptop"), here.identity("desktop"))


def test_a_tool_that_needs_approval_keeps_its_servers_rules():
    text = SHOP + '[[servers.shop.approval]]\nroles = "boss"\n[servers.shop.tools.refund]\napproval = true'
    (approval,) = parsed(text).servers[0].settings["options"]["refund"]["approval"]
    assert approval.rule.roles == ("boss",)


@pytest.mark.slow
def test_init_writes_a_file_in_which_every_tool_needs_approval(cli, shop):
    Path("conf").mkdir()
    command = [sys.executable, support.UPSTREAM, 'a "folder"\\']
    assert "Wrote conf/my shop.toml" in cli.text("gateway", "conf/my shop.toml", "--init", "--", *command)
    (server,) = parsed(Path("conf/my shop.toml").read_text(), Path("conf").resolve()).servers
    assert (server.name, server.address, server.settings["cwd"]) == ("my-shop", command, Path.cwd())
    assert {"refund", "orders.count"} < server.settings["options"].keys()
    assert all(
        options.keys() == {"approval"} and options["approval"]
        for options in server.settings["options"].values()
    )

    assert cli.json("pending", "--db", "sqlite:///conf/approvals.db") == []

    cli.text("gateway", "remote.toml", "--init", "--", shop.url)
    assert parsed(written := Path("remote.toml").read_text()).servers[0].address == shop.url
    assert "exists" in cli.refused("gateway", "remote.toml", "--init", "--", shop.url)
    assert Path("remote.toml").read_text() == written


def test_a_servers_words_cannot_add_a_setting_to_the_first_file():
    odd = 'x"]\napproval = false\r\x7f\u2028#'
    table = first_file._tool_table(
        "shop", types.Tool(name=odd, description=odd, input_schema={"type": "object"})
    )
    assert tomllib.loads(table) == {"servers": {"shop": {"tools": {odd: {"approval": True}}}}}


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        (["missing.toml"], "there is no file missing.toml; write one with"),
        (["new.toml", "--init"], "go together"),
        (["new.toml", "--", "shop"], "go together"),
        (["new.toml", "--init", "--", "no-such-program"], "cannot connect to the MCP server no-such-program"),
        (["new.toml", "--tokens", "people.toml"], "need --port"),
    ],
)
def test_a_wrong_command_says_what_to_do(cli, words, problem):
    assert problem in cli.refused("gateway", *words)
    assert not Path("new.toml").exists()
