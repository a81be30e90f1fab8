"""The Vercel AI SDK's own chat client, under Node.js."""

import json
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

from tests.support.pages import ROOT
from tests.support.servers import wait_until

HOME, NODE = ROOT / ".cache" / "ai-sdk", ROOT / ".cache" / "node" / "bin" / "node"


@contextmanager
def node():
    """A function that opens a `Chat` as a page would: with its stored history."""
    if not (NODE.exists() and (HOME / "node_modules" / "ai").is_dir()):
        pytest.skip("the AI SDK is missing: run `python3 dev.py ai-sdk`")
    command, numbers = [NODE, Path(__file__).with_suffix(".mjs"), HOME], count()
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        yield lambda **options: Chat(process, next(numbers), options)


class Chat:
    def __init__(self, process, number, options):
        self._process, self._number = process, number
        self.begin("open", options)

    def begin(self, method, *args):
        """Call a method of the SDK's chat, and do not wait for it."""
        print(json.dumps([self._number, method, *args]), file=self._process.stdin, flush=True)
        vars(self).update(json.loads(self._process.stdout.readline()))
        return self

    def until(self, condition):
        try:
            wait_until(lambda: condition(self.begin("look")), timeout=30)
        except AssertionError:
            pytest.fail(f"the chat stays {self.status} ({self.error}), and shows {self.shown}")
        return self

    def settled(self):
        return self.until(lambda _: not self.busy and self.status in ("ready", "error"))

    def __call__(self, method, *args):
        return self.begin(method, *args).settled()

    def send(self, text, **body):
        return self("sendMessage", {"text": text}, {"body": body})

    def parts(self, kind):
        return [part for each in self.messages for part in each["parts"] if part["type"].startswith(kind)]

    def approve(self, approved=True, **more):
        asked = next(each for each in self.parts("tool-") if each["state"] == "approval-requested")
        self("addToolApprovalResponse", {"id": asked["approval"]["id"], "approved": approved, **more})
        return self("sendMessage")

    @property
    def shown(self):
        """For each message, a few words for each of its parts."""
        return [[_words(x) for x in each["parts"] if x["type"] != "step-start"] for each in self.messages]


def _words(part):
    if part["type"] == "text":
        return part["text"]
    if part["type"] == "file":
        return f"<{part['mediaType']}>"
    if part["type"] == "data-outcome":
        return "<{tool} {status}: {output}>".format(**part["data"]).replace(": >", ">")
    if part["type"] == "data-action":
        return (
            "<your {kind}>".format(**part["data"]) if part["data"]["yours"] else f"<{part['data']['text']}>"
        )
    return f"<{part['type'].removeprefix('tool-')} {part['state']}>"
