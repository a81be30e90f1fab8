"""What the inbox shows of files, and to whom."""

import html
import re

import pytest

from fsm_agent import File
from fsm_agent.http import need_to_know
from tests.support import claims
from tests.support.claims import INVOICE, PHOTO
from tests.support.web import client, signed, words_of

fsm = claims.fsm

FAY = signed("fay", "finance")


def read(fsm, path, authorize=None):
    """The page's words, and the bytes of each image in it."""
    api = client(fsm, authorize)
    page = api.get(path, headers=FAY).text
    images = [
        api.get(html.unescape(x), headers=FAY).content for x in re.findall('<img src="(/files.*?)"', page)
    ]
    return words_of(page), images


def send(fsm, path, *forms):
    """Open a page, and send each form from the page that the one before it led to."""
    page = (api := client(fsm)).get(path, headers=FAY)
    for typed in forms:
        hidden = re.findall(r'name="(token|shown|seen[^"]*)" value="(.*?)"', page.text)
        page = api.post(path, data=dict(hidden) | typed, headers=FAY)


def test_every_page_names_a_file_and_none_shows_a_handle_or_a_digest(fsm):
    run = fsm.start("claims", ["It broke.", INVOICE, PHOTO])
    action = run.pending[0].id
    for path in (
        f"/actions/{action}",
        f"/actions/{action}/grant",
        f"/together?id={action}",
        f"/runs/{run.id}",
        "/",
    ):
        words, images = read(fsm, path)
        assert "photo.png" in words and not re.search("file_|[0-9a-f]{64}|Digest", words), path
        assert set(images) == ({PHOTO.data} if path != "/" else set()), path
    assert "It broke." in read(fsm, "/overview")[0]


@pytest.mark.slow
def test_the_conversations_files_are_those_of_the_runs_that_the_approver_may_read(fsm):
    fsm.start("desk", ["Hello", INVOICE], session_id="s", by="sam")
    fsm.cancel(fsm.runs()[0].id)
    run = fsm.start("desk", ["Pay", File(b"1", "text/csv", "items.csv"), PHOTO], session_id="s", by="sam")
    path, names = f"/actions/{run.pending[0].id}", ["invoice.pdf", "items.csv", "photo.png"]
    for authorize, shown in (None, 0), (need_to_know, 1), (lambda actor, verb, run: run and run.parent_id, 2):
        words, images = read(fsm, path, authorize)
        assert ([each for each in names if each in words], images) == (names[shown:], [PHOTO.data])


@pytest.mark.slow
def test_data_that_looks_like_a_file_is_shown_as_data_and_a_name_stays_text(fsm):
    named = File(b"x", "text/plain", '"><img id=evil src=x>')
    args = {"papers": [named], "note": PHOTO.ref.model_dump()}
    path = f"/actions/{fsm.submit('archive', args, key='k').pending[0].id}"
    words, images = read(fsm, path)
    assert PHOTO.digest in words and named.name in words and images == []
    assert "<img id=evil" not in client(fsm).get(path).text


@pytest.mark.slow
def test_calls_with_files_are_decided_together_and_their_results_files_are_shown(fsm):
    ids = [fsm.start("claims", each).pending[0].id for each in (INVOICE, PHOTO)]
    send(fsm, f"/together?id={ids[0]}&id={ids[1]}", {"do": "approve"})
    fsm.work(until_idle=True)
    for action, name in zip(ids, ["invoice.pdf", "photo.png"], strict=True):
        assert re.search(
            f"went through. Paid 240.00 against {name} .*? receipt.pdf", read(fsm, f"/actions/{action}")[0]
        )


@pytest.mark.slow
def test_a_list_of_files_can_lose_one_in_an_edit(fsm):
    path = f"/actions/{fsm.submit('archive', {'papers': [PHOTO, INVOICE]}, key='k').pending[0].id}"
    edit = {"arg0.0-remove": "on"}
    send(fsm, path, edit | {"do": "review"}, edit | {"do": "approve"})
    fsm.work(until_idle=True)
    assert fsm.outcome("k").result == f"invoice.pdf=application/pdf={INVOICE.size}"


@pytest.mark.slow
def test_a_grant_for_the_same_file_covers_no_other(fsm):
    path = f"/actions/{fsm.start('claims', INVOICE).pending[0].id}/grant"
    send(fsm, path, {"arg0": "any", "arg1": "same", "uses": "5", "hours": "24", "repeats": "on"})
    assert [fsm.start("claims", each).state for each in (INVOICE, claims.pdf("Another"))] == [
        "done",
        "awaiting_input",
    ]
    assert "Proof is one particular file" in read(fsm, "/grants")[0]
