"""A real language model proposes a call, and another process approves it."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from decimal import Decimal

import pytest

from fsm_agent import Agent, File, Orchestrator
from tests.support import real_model

APP = '''
import json
from decimal import Decimal

from fsm_agent import Agent, Orchestrator, tool


@tool(approval=True)
def refund(order: str, amount: Decimal) -> str:
    """Send money back for an order."""
    with open("ledger.jsonl", "a") as ledger:
        print(json.dumps({"order": order, "amount": str(amount)}), file=ledger)
    return f"Refunded {amount} dollars for order {order}."


support = Agent("support", model="openai-chat:smollm2", instructions="Help the customer.", tools=[refund])
fsm = Orchestrator("sqlite:///agents.db", agents=[support])

if __name__ == "__main__":
    print(fsm.start("support", "Order 1042 arrived broken. Please refund 30 dollars.").id)
'''


@pytest.fixture(scope="module")
def real_model_url():
    pytest.importorskip("pydantic_ai", reason="needs the 'models' extra")
    if reason := real_model.missing():
        pytest.skip(reason)
    with real_model.serve() as base_url:
        yield base_url


@pytest.mark.timeout(600)
def test_a_real_models_call_is_approved_from_the_command_line_and_runs_once(real_model_url, tmp_path):
    (tmp_path / "app.py").write_text(APP)
    ledger = tmp_path / "ledger.jsonl"
    env = os.environ | {"OPENAI_BASE_URL": real_model_url, "OPENAI_API_KEY": "none"}

    def process(*command):
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    run_id = process(sys.executable, "app.py")

    with Orchestrator(f"sqlite:///{tmp_path}/agents.db") as reader:
        run = reader.get(run_id)
        assert run.state == "awaiting_input", (run.error, run.messages)
        (action,) = run.pending
        assert (action.tool, action.args["order"], Decimal(action.args["amount"])) == ("refund", "1042", 30)
        assert not ledger.exists()

        fsm_agent = shutil.which("fsm-agent", path=sysconfig.get_path("scripts"))
        process(fsm_agent, "--app", "app.py:fsm", "approve", action.id, "--by", "dana")

        run = reader.get(run_id)
        assert run.state == "done", (run.error, run.messages)
        assert run.output.strip() and run.usage.output_tokens > 0
        assert [json.loads(line) for line in ledger.read_text().splitlines()] == [action.args]
        assert [decision.by for decision in reader.action(action.id).decisions] == ["dana"]


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_a_model_that_reads_only_text_refuses_an_image_and_its_session_goes_on(real_model_url):
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    provider = OpenAIProvider(base_url=real_model_url, api_key="none")
    model = OpenAIChatModel("smollm2", provider=provider, settings={"temperature": 0, "max_tokens": 200})
    with Orchestrator("sqlite://", agents=[Agent("support", model=model)]) as fsm:
        run = fsm.start("support", File(b"a photo", "image/png", "vase.png"), session_id="chat")
        assert run.state == "failed" and "vase.png" in run.error and "unavailable" not in run.error
        asked = ["What is the colour in the file? One word.", File(b"The colour is blue.", "text/plain")]
        assert "blue" in fsm.start("support", asked, session_id="chat").output.lower()
