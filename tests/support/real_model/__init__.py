"""A small real language model, served on loopback by llama.cpp.

`python -m tests.support.real_model` prepares the weights. `with serve() as base_url:` runs the server.
"""

import shutil
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from tests.support.servers import HOST, free_port

REPOSITORY = "HuggingFaceTB/SmolLM2-360M-Instruct"
CACHE = Path(__file__).resolve().parents[3] / ".cache"
WEIGHTS = CACHE / "smollm2-360m-instruct-q8_0.gguf"
TEMPLATE = Path(__file__).with_name("tools.jinja")
START_SECONDS = 90


def find_server():
    return shutil.which("llama-server") or shutil.which("llama-server", path=CACHE / "llama" / "bin")


def missing():
    """What must be installed before `serve` can work, or "" if nothing."""
    needs = []
    if not find_server():
        needs.append(
            "llama-server is missing: put llama.cpp on PATH, or run "
            "`micromamba create -y -p .cache/llama -c conda-forge llama.cpp`"
        )
    if not WEIGHTS.exists():
        needs.append(
            "the model's weights are missing: run `pip install --group real-model`, "
            "then `python -m tests.support.real_model`"
        )
    return "; ".join(needs)


@contextmanager
def serve():
    """Run the server, and give the base URL of its OpenAI-compatible API."""
    if reason := missing():
        raise RuntimeError(reason)
    port = free_port()
    command = [
        find_server(),
        *("--model", WEIGHTS, "--jinja", "--chat-template-file", TEMPLATE),
        *("--host", HOST, "--port", str(port)),
        # One thread: several wait for each other by spinning, which crawls while other tests use the cores.
        *("--ctx-size", "4096", "--parallel", "1", "--threads", "1"),
        # As the server's defaults, these make replies repeatable for a bare provider string too.
        *("--temp", "0", "--n-predict", "120"),
    ]
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log) as server,
    ):
        try:
            deadline = time.monotonic() + START_SECONDS
            while not _healthy(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    said = log.read()[-4000:].decode(errors="replace")
                    raise RuntimeError(f"llama-server did not start:\n{said}")
                time.sleep(0.1)
            yield f"http://{HOST}:{port}/v1"
        finally:
            server.kill()


def _healthy(port):
    with suppress(OSError, HTTPException), closing(HTTPConnection(HOST, port, timeout=5)) as connection:
        connection.request("GET", "/health")
        return connection.getresponse().status == 200
    return False
