"""`strict()` tells a bug in another framework's tool from that framework's own messages to the model."""

import pytest

frameworks = pytest.importorskip(
    "tests.support.frameworks", reason="needs the extras of the three frameworks"
)

import pydantic_ai  # noqa: E402
from langchain_core.tools import ToolException  # noqa: E402

from fsm_agent import tool  # noqa: E402
from fsm_agent.testing import strict  # noqa: E402


def raising(error):
    def pay(amount: int) -> str:
        """Pay."""
        raise error

    return pay


@pytest.mark.parametrize("framework", frameworks.FRAMEWORKS)
def test_a_bug_fails_the_block_though_it_becomes_a_doubt(make, framework):
    with pytest.raises(AssertionError, match=r"^tool pay raised KeyError: 'oops'$"), strict():
        assert make(framework, raising(KeyError("oops")), approval=False).start() == frameworks.PAUSED


def test_a_message_to_the_model_passes(make, fsm):
    with strict():
        assert "less" in make("pydantic-ai", raising(pydantic_ai.ModelRetry("less")), approval=False).start()
        for error in pydantic_ai.ModelRetry("less"), ToolException("less"):
            assert "less" in fsm.submit(tool(raising(error)), {"amount": 1}, key=repr(error)).error
