"""A row that was edited by hand into an impossible state is refused, and holds up no driver."""

import pytest

from fsm_agent import DamagedData
from fsm_agent.testing import together
from tests.support.agents import NOTE, REFUND
from tests.support.agents import shop as shop
from tests.support.evidence import edit_head

BRANCH = {"name": "a", "tool": "refund", "call_id": "other"}


@pytest.mark.plain
@pytest.mark.parametrize("place", [0, 1])
@pytest.mark.parametrize("fields", [{"flight": -1}, {"branching": True}, {"cause": "a"}, {"branch": BRANCH}])
def test_an_impossible_call_is_refused_and_a_worker_goes_on_to_other_runs(shop, place, fields):
    fsm, run = shop.start(together(REFUND, NOTE))
    fsm.approve(run.pending[0].id, by="dana", drive=False)
    edit_head(fsm, "r", lambda head: head["calls"][place].update(fields))
    fsm.start("shop", "help", run_id="other", drive=False)

    with pytest.raises(DamagedData, match="changed by hand"):
        fsm.drive("r")
    fsm.work(until_idle=True)

    assert (shop.ran, fsm.get("other").state) == ([], "awaiting_input")
