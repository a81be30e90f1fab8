"""The manual's check of a receipt in JavaScript, with npm's `jose` and `canonicalize`, under Node.js."""

import json
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.support.pages import ROOT, blocks

HOME = ROOT / ".cache" / "jose"


def check(*requests):
    """For each dict of `receipt`, `key`, `tool` and `args`: the claims, or the message of the refusal."""
    if not (shutil.which("node") and (HOME / "node_modules" / "jose").is_dir()):
        pytest.skip("npm's jose is missing: install Node.js, and run `python3 dev.py jose`")
    with TemporaryDirectory(dir=HOME) as folder:  # Node.js looks for packages above the importing file.
        (module := Path(folder, "page.mjs")).write_text(blocks(ROOT / "docs" / "receipts.md", "js")[0])
        done = subprocess.run(
            ["node", Path(__file__).with_suffix(".mjs"), module],
            input=json.dumps(requests),
            capture_output=True,
            encoding="utf-8",
        )
    assert done.returncode == 0, done.stderr[-2000:]
    return json.loads(done.stdout)
