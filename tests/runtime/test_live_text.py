"""`watch(text=True)`, from an orchestrator that shares only the database with the driver."""

import asyncio
import json
import os
import pickle
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, SecretStr
from sqlalchemy import func, make_url, select

from fsm_agent import (
    Agent,
    AsyncOrchestrator,
    InvalidInput,
    ModelUnavailable,
    Orchestrator,
    TextPiece,
    Transition,
    UnknownRun,
    tool,
)
from fsm_agent.http import create_app
from fsm_agent.store import live_text, tables
from fsm_agent.store.live_text import Draft
from fsm_agent.testing import ScriptedModel, call, say, together
from fsm_agent.values.masking import SecretSet
from tests.support.children import Child, context
from tests.support.servers import wait_until
from tests.support.speaker import Speaker
from tests.support.web import by_header, served, signed

slow = pytest.mark.slow
one_database = pytest.mark.parametrize("url", ["sqlite"], indirect=True)


class Screen:
    """What a reader shows, by the rule in the manual."""

    def __init__(self, items):
        self.items, self.draft, self.replies, self.drafts, self.transitions = items, "", [], [], []

    def take(self, item):
        if isinstance(item, Transition):
            return self.transitions.append(item)
        self.draft = item if item.first else self.draft + item
        self.drafts.append(self.draft)
        if item.last:
            self.replies.append(self.draft)
            self.draft = ""

    def until(self, draft):
        while self.draft != draft:
            self.take(next(self.items))
        return self

    def to_the_end(self):
        for item in self.items:
            self.take(item)
        return self.replies


def screen(fsm, run_id="r", after=0):
    return Screen(fsm.watch(run_id, after, text=True, timeout=30))


def rows(fsm):
    return fsm._process.database.read(lambda tx: tx.rows(select(tables.live_text.c.text)))


@pytest.fixture
def behind():
    with ThreadPoolExecutor() as pool:
        yield pool.submit


@pytest.fixture
def talk(connect, behind):
    """Starts the run `r` of an agent whose model is the `Speaker` that is returned."""

    def start(tools=(), **options):
        fsm = connect(Agent("talk", model=(speaker := Speaker()), tools=tools, **options))
        fsm.start("talk", "hi", run_id="r", user="sam", drive=False)
        behind(fsm.drive, "r")
        return speaker

    return start


def test_text_reaches_another_orchestrator_and_a_late_reader_gets_the_reply_so_far(connect, talk):
    speaker, fsm = talk(), connect()
    speaker.tell("Hello", ", ")
    early = screen(fsm).until("Hello, ")
    speaker.tell("wor\0")
    early.until("Hello, wor\0")
    late = screen(connect()).until("Hello, wor\0")
    speaker.tell("ld", None)
    assert early.to_the_end() == late.to_the_end() == screen(fsm).to_the_end() == ["Hello, wor\0ld"]
    assert early.transitions == fsm.history("r") == list(fsm.watch("r"))
    wait_until(lambda: not rows(fsm))


@slow
def test_text_passes_through_a_transaction_pooler(postgres_url, pooler_port, behind):
    url = make_url(postgres_url).set(port=pooler_port)
    with (
        Orchestrator(url, agents=[Agent("talk", model=(speaker := Speaker()))]) as fsm,
        Orchestrator(url) as reader,
    ):
        fsm.start("talk", "hi", run_id="r", drive=False)
        behind(fsm.drive, "r")
        shown = screen(reader)
        for count in range(1, 9):  # psycopg would prepare a statement at its sixth use.
            speaker.tell("a")
            shown.until("a" * count)
        speaker.tell(None)
        assert shown.to_the_end() == ["a" * 8]


@slow
def test_an_async_watcher_of_a_database_in_memory_gets_text():
    async def main():
        speaker = Speaker()
        async with AsyncOrchestrator("sqlite://", agents=[Agent("talk", model=speaker)]) as fsm:
            await fsm.start("talk", "hi", run_id="r", drive=False)
            driving, pieces = asyncio.create_task(fsm.drive("r")), []
            speaker.tell("one")
            async for each in fsm.watch("r", text=True, timeout=30):
                if isinstance(each, str):
                    pieces.append((each, each.first, each.last))
                    speaker.tell(say("one two"))
            await driving
            return pieces

    assert asyncio.run(main()) == [("one", True, False), (" two", False, True)]


@slow
def test_a_retried_reply_replaces_its_first_try(connect, talk):
    speaker = talk()
    speaker.tell("The answer is 4")
    shown = screen(connect()).until("The answer is 4")
    speaker.tell(ModelUnavailable("cut"))
    shown.until("")
    speaker.tell("The answer")
    shown.until("The answer")
    speaker.tell(" is 5", None)
    assert shown.to_the_end() == ["The answer is 5"]


@slow
@one_database
def test_a_cancel_takes_the_unfinished_reply_back(connect, talk):
    speaker, fsm = talk(), connect()
    speaker.tell("Well")
    shown = screen(fsm).until("Well")
    fsm.cancel("r")
    speaker.tell(", then", None)
    assert (shown.to_the_end(), shown.draft) == ([], "")


def drive_in_child(url, script):
    with Orchestrator(url, agents=[Agent("talk", model=Speaker(script))], lease=1) as fsm:
        fsm.drive("r")


@slow
@pytest.mark.parametrize(
    ("url", "fate"),
    [("sqlite", signal.SIGKILL), ("sqlite", signal.SIGSTOP), ("postgres", signal.SIGSTOP)],
    indirect=["url"],
)
def test_the_text_of_a_dead_or_frozen_driver_is_replaced_for_good(connect, url, behind, fate):
    stale, speaker = Speaker(context.Queue()), Speaker()
    fsm = connect(Agent("talk", model=speaker))
    fsm.start("talk", "hi", run_id="r", drive=False)
    with Child(drive_in_child, url, stale.script) as child:
        stale.tell("old")
        shown = screen(connect()).until("old")
        with fsm._process.database.connection(write=True):  # It must not freeze with SQLite's file locked.
            os.kill(child.process.pid, fate)
        stale.tell(" and stale")
        speaker.tell("new")
        behind(wait_until, lambda: fsm.drive("r").state == "done")
        shown.until("new")
        if fate == signal.SIGSTOP:
            os.kill(child.process.pid, signal.SIGCONT)
            stale.tell(None)
            child.result()
        speaker.tell(" words")
        shown.until("new words")
        speaker.tell(None)
        assert shown.to_the_end() == ["new words"]
    assert not any("stale" in each for each in shown.drafts)


def test_one_write_serves_many_runs_and_an_earlier_model_call_cannot_overwrite_a_later_one(connect):
    database = connect()._process.database
    for pk in 1, 2, 3:
        live_text.renew(database, pk, 7)
    live_text.write(database, {1: (new := Draft(2, 1, "new")), 4: Draft(1, 1, "unread")})
    live_text.write(database, {1: Draft(1, 9, "stale"), 2: (odd := Draft(1, 3, '["\0\\u0000é😀"]'))})
    assert database.read(lambda tx: live_text.read(tx, [1, 2, 3, 4])) == {1: new, 2: odd}


@slow
@one_database
def test_text_past_the_limit_comes_with_the_stored_reply(connect, talk, monkeypatch):
    monkeypatch.setattr("fsm_agent.runtime.live_text.MAX_CHARACTERS", 5)
    speaker = talk()
    speaker.tell("abc", "def", "ghi")
    shown = screen(connect()).until("abcde")
    speaker.tell(None)
    assert shown.to_the_end() == ["abcdefghi"]


@pytest.mark.parametrize("url", ["postgres"], indirect=True)
def test_a_write_of_text_leaves_postgres_connections_durable(connect):
    database = connect()._process.database
    setting = select(func.current_setting("synchronous_commit"))
    before = database.read(lambda tx: tx.rows(setting))
    live_text.renew(database, 1, 7)
    live_text.write(database, {1: Draft(1, 1, "a")})
    live_text.leave(database, 1, 7)
    for _ in range(database.engine.pool.checkedin()):  # The pool lends its connections in turn.
        assert database.read(lambda tx: tx.rows(setting)) == before


@slow
@one_database
def test_with_no_reader_nothing_is_written(connect, talk, monkeypatch):
    writes, ticks, statuses = [], [], live_text.statuses
    monkeypatch.setattr(live_text, "write", lambda *args: writes.append(args))
    monkeypatch.setattr(live_text, "statuses", lambda *args: ticks.append(1) or statuses(*args))
    speaker, fsm = talk(), connect()
    plain = fsm.watch("r")
    next(plain)
    speaker.tell("unheard")
    wait_until(lambda: len(ticks) > 5)
    speaker.tell(None)
    assert all(isinstance(each, Transition) for each in plain)
    assert writes == rows(fsm) == []


def watch_in_child(url):
    screen(Orchestrator(url)).to_the_end()


@slow
@pytest.mark.parametrize(
    ("url", "cleaner"),
    [("postgres", "delete_user"), ("sqlite", "gc"), ("postgres", "work")],
    indirect=["url"],
)
def test_what_a_killed_reader_left_is_removed(connect, url, talk, cleaner):
    speaker, fsm = talk(), connect(Agent("idle", model=Speaker()))
    speaker.tell("private")
    with Child(watch_in_child, url):
        wait_until(lambda: [*map(tuple, rows(fsm))] == [('"private"',)])
    speaker.tell(None)
    list(fsm.watch("r"))
    if cleaner == "delete_user":
        fsm.delete_user("sam")
    else:
        fsm._process.database.write(lambda tx: tx.run(tables.live_text.update().values(expires_at=1)))
        fsm.gc() if cleaner == "gc" else fsm.work(until_idle=True)
    assert rows(fsm) == []


def test_a_busy_sqlite_file_delays_text_and_leaves_the_connection_durable(sqlite_url):
    with Orchestrator(sqlite_url) as fsm, closing(sqlite3.connect(make_url(sqlite_url).database)) as other:
        database = fsm._process.database
        other.execute("BEGIN IMMEDIATE")
        assert not live_text.renew(database, 1, 7)
        other.rollback()
        assert live_text.renew(database, 1, 7)
        for pooled in [database.engine.raw_connection() for _ in range(database.engine.pool.checkedin())]:
            settings = [pooled.execute(f"PRAGMA {x}").fetchone()[0] for x in ("synchronous", "busy_timeout")]
            assert (settings, pooled.isolation_level) == ([2, 15000], "")
            pooled.close()


@slow
@one_database
def test_text_that_cannot_be_written_does_not_harm_the_run(connect, talk, monkeypatch):
    tries = []
    monkeypatch.setattr(live_text, "write", lambda *args: tries.append(1) / 0)
    speaker = talk()
    speaker.tell("whole")
    shown = screen(connect())
    shown.take(next(shown.items))
    wait_until(lambda: len(tries) > 1)
    speaker.tell(None)
    assert shown.to_the_end() == ["whole"]


@tool
def log_in(password: SecretStr) -> str:
    return "in"


@slow
@one_database
def test_a_secret_that_is_split_over_pieces_is_never_shown_or_stored(connect, talk):
    script = [call("log_in", password="hunter2-pass"), say("in")]
    child = Agent("door", model=ScriptedModel(script), tools=[log_in])
    speaker, fsm = talk([child.as_tool()]), connect()
    speaker.tell(call("door", input="go"), "I used hunt")
    shown = screen(fsm).until("I used ")
    assert "hunt" not in str(rows(fsm))
    speaker.tell("er2-pass, a hunt")
    shown.until("I used **********, a ")
    speaker.tell(None)
    assert shown.to_the_end() == ["I used **********, a hunt"]


@given(st.lists(st.text("ab", min_size=4, max_size=7), max_size=3), st.text("ab-", max_size=20))
def test_a_text_so_far_shows_no_more_than_the_whole_text_will(secrets, text):
    known = SecretSet(secrets)
    whole = known.hide(text)
    for length in range(len(text) + 1):
        assert whole.startswith(known.hide_unfinished(text[:length]))
    assert known.hide_unfinished(f"{text}.") == f"{whole}."


class Account(BaseModel):
    password: SecretStr


@slow
@pytest.mark.parametrize(
    "options",
    [{"review": lambda output: None}, {"output": Account}, {"tools": [log_in]}],
    ids=["review", "secret output", "secret argument"],
)
def test_an_answer_that_needs_a_review_or_holds_a_secret_comes_only_once_stored(
    sqlite_url, behind, monkeypatch, options
):
    ticks, statuses = [], live_text.statuses
    monkeypatch.setattr(live_text, "statuses", lambda *args: ticks.append(1) or statuses(*args))
    with Orchestrator(sqlite_url, agents=[Agent("talk", model=(speaker := Speaker()), **options)]) as fsm:
        fsm.start("talk", "hi", run_id="r", drive=False)
        speaker.tell('{"password": "hunter2"}')
        behind(fsm.drive, "r")
        replies = behind((shown := screen(fsm)).to_the_end)
        wait_until(lambda: len(ticks) > 15)
        assert shown.drafts == []
        if "tools" in options:
            speaker.tell(together(say("With hunter2."), call("log_in", password="hunter2")))
        speaker.tell(None)
        assert ("hunter2" in replies.result()[0]) == ("review" in options)


@slow
def test_children_that_write_at_once_each_have_their_own_text_in_their_own_tenant(connect, behind):
    speakers = {"left": Speaker(), "right": Speaker()}
    tools = [Agent(name, model=each).as_tool(parallel=True) for name, each in speakers.items()]
    script = [together(*(call(name, input="go") for name in speakers)), say("over")]
    fsm, reader = connect(Agent("boss", model=ScriptedModel(script), tools=tools)).tenant("a"), connect()
    fsm.start("boss", "hi", run_id="r", drive=False)
    behind(fsm.drive, "r")
    for name, speaker in speakers.items():
        speaker.tell(name)
    children = wait_until(lambda: fsm.runs(parent_id="r"))
    shown = {run.agent: screen(reader.tenant("a"), run.id).until(run.agent) for run in children}
    with pytest.raises(UnknownRun):
        screen(reader.tenant("b"), children[0].id).to_the_end()
    for name, speaker in speakers.items():
        speaker.tell(None)
        assert shown[name].to_the_end() == [name]
    assert screen(reader.tenant("a")).to_the_end() == ["over"]


def test_a_rewind_repeats_no_text_and_a_piece_is_a_string(sqlite_url):
    with Orchestrator(sqlite_url, agents=[Agent("talk", model=ScriptedModel([say("one")]))]) as fsm:
        done = fsm.start("talk", "hi", run_id="r")
        fsm.fork("r", new_id="fork")
        fsm.rewind("r", done.version)
        assert screen(fsm, after=done.version).to_the_end() == screen(fsm, "fork").to_the_end() == []
        with pytest.raises(InvalidInput, match="text"):
            fsm.watch("r", text="yes")
    piece = pickle.loads(pickle.dumps(TextPiece("a", last=True)))
    assert (piece, piece.first, piece.last) == ("a", False, True)


@slow
@one_database
def test_the_event_stream_sends_text_only_when_asked_and_again_to_a_returning_client(connect, talk):
    speaker = talk()

    def events(url, **headers):
        with httpx2.stream("GET", url, headers=signed("dana") | headers, timeout=30) as stream:
            for line in (lines := stream.iter_lines()):
                if line == "event: text":
                    yield json.loads(next(lines).removeprefix("data: "))

    with served(create_app(connect(), by_header, keep_alive=0.05)) as base:
        url = f"{base}/api/runs/r/events"
        speaker.tell("Hello\n\n")
        with closing(events(f"{url}?text=true")) as first:
            assert next(first) == {"text": "Hello\n\n", "first": True, "last": False}
        again = events(f"{url}?text=true", **{"Last-Event-ID": "2"})
        assert next(again) == {"text": "Hello\n\n", "first": True, "last": False}
        speaker.tell(say("Hello\n\nyou"))
        assert list(again) == [{"text": "you", "first": False, "last": True}]
        assert list(events(url)) == []
