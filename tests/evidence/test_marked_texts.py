"""Whoever copies an encrypted database finds none of its content, and no digest that confirms a guess."""

import pytest

from fsm_agent import Evidence, Orchestrator
from fsm_agent.evidence import generate_encryption_key, generate_key, verify
from tests.support import marked

pytestmark = pytest.mark.slow
KEYS = [generate_encryption_key()]
SIGNING_KEY, PUBLIC_KEY = generate_key()


def play(url, monkeypatch, **options):
    mark, digests = marked.Marks(), marked.Digests(monkeypatch)
    marked.play(url, mark, evidence=Evidence(SIGNING_KEY, calls="all"), **options)
    return mark, digests


def readable(image, mark, digests):
    """Return the marks and the digests in the image, but for the digests by which labels are indexed."""
    return marked.marks_in(image, mark), [each for each in digests.found_in(image) if mark.label not in each]


def test_an_encrypted_database_has_no_mark_and_no_digest_of_one(url, monkeypatch):
    # While the database is open, SQLite's log still has every version of each row.
    with Orchestrator(url, encryption_keys=KEYS):
        mark, digests = play(url, monkeypatch, encryption_keys=KEYS)
        image = marked.image_of(url)

    assert b"dana" in image and len(mark.used) > 50 and len(digests.taken) > 20
    assert readable(image, mark, digests) == (set(), [])


@pytest.mark.plain
def test_a_plain_database_has_every_mark_until_it_is_rekeyed(url, monkeypatch):
    mark, digests = play(url, monkeypatch)
    image = marked.image_of(url)
    assert marked.marks_in(image, mark) == set(mark.used)
    assert len(digests.found_in(image)) > 40

    with Orchestrator(url) as fsm:
        before = fsm.runs(), fsm.actions(), fsm.memories(marked.USER), fsm.runs(involving=marked.DANA)
    with Orchestrator(url, encryption_keys=KEYS) as fsm:
        fsm.rekey()
        image = marked.image_of(url)
        assert readable(image, mark, digests) == (set(), [])
        assert (
            fsm.runs(),
            fsm.actions(),
            fsm.memories(marked.USER),
            fsm.runs(involving=marked.DANA),
        ) == before
        assert fsm.usage(group_by=mark.label_name)[mark.label].input_tokens == 1
        assert verify(fsm, PUBLIC_KEY).ok
