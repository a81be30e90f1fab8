"""Mermaid's own parser, under Node.js."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.pages import ROOT

HOME = ROOT / ".cache" / "mermaid"


def parse(*diagrams):
    """For each diagram: `nodes`, the lines of each by id, and `edges`, each a source, a dest and lines."""
    if not (shutil.which("node") and (HOME / "node_modules" / "mermaid").is_dir()):
        pytest.skip("Mermaid's parser is missing: install Node.js, and run `python3 dev.py mermaid`")
    done = subprocess.run(
        ["node", Path(__file__).with_suffix(".mjs"), HOME],
        input=json.dumps([diagram.mermaid() for diagram in diagrams]),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr[-2000:]
    return json.loads(done.stdout)
