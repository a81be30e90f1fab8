"""Under `need_to_know`, an action that closes while someone has it open also closes its run to them."""

import re
from datetime import timedelta

import pytest

from fsm_agent.http import need_to_know
from tests.http.test_inbox import visit
from tests.http.test_inbox_volume import ask, follow, heading, polled, ticked, together
from tests.http.test_inbox_volume import fsm as fsm
from tests.support.web import client, signed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("meanwhile", "said"),
    [
        ("reject", "Someone else has rejected this."),
        ("cancel", "This was withdrawn"),
        ("expire", "Time ran out"),
    ],
)
def test_the_page_says_how_it_closed_keeps_what_was_typed_and_offers_the_next(fsm, clock, meanwhile, said):
    (action,), _ = ask(fsm, "Ann", tool="hire"), ask(fsm, "Bob")
    page = follow(visit(web := client(fsm, need_to_know), "/"), "/actions/")
    if meanwhile == "reject":
        fsm.reject(action.id, by="lee", reason="Private")
    elif meanwhile == "cancel":
        fsm.cancel(action.run_id, reason="Private")
    else:
        clock.advance(timedelta(hours=2))
        fsm.work(until_idle=True)

    sent = page.press("approve", {"Amount": "7"}, reason="Mine")

    assert sent.status == 409 and re.search("not recorded.*Amount 7 Mine", sent.text)
    for each in sent, polled(page), visit(web, page.url), visit(web, f"/actions/{action.id}/grant"):
        assert said in each.text and not re.search(f"Ann|Private|lee|{action.run_id}", each.html)
        assert heading(follow(each, "/next")) == "Pay Bob €10?"
    assert visit(web, f"/runs/{action.run_id}").status == 404
    assert "Amount" not in page.press("approve", {"Amount": "7"}, seen="guess").text


def test_someone_who_could_never_decide_it_learns_nothing(fsm):
    (action,) = fsm.start("shop", "pay").pending
    web = client(fsm, need_to_know)
    web.headers.update(signed("dana", "finance"))
    page = visit(web, path := f"/actions/{action.id}")
    fsm.cancel(action.run_id)
    web.headers.update(signed("dana"))

    assert [visit(web, path + rest).status for rest in ("", "/next", "/grant")] == [404] * 3
    hidden = page.press("approve", reason="Mine")
    page.url = "/actions/unknown"
    assert hidden.status == 404 and "Mine" in hidden.text
    assert hidden.html == page.press("approve", reason="Mine").html


def test_a_refusal_among_several_names_its_item(fsm):
    _, bob = actions = ask(fsm, "Ann", "Bob")
    page = together(client(fsm, need_to_know), actions)
    fsm.approve(bob.id, by="lee")
    done = page.press("approve", reason="Mine", **ticked(page))
    assert re.search("Pay Bob €10\\? Someone else has approved this.*Recorded Pay Ann", done.text)
    assert "Mine" in done.text
