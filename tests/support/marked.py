"""A scenario that gives a marked text to every feature, and a search for the marks in a database's bytes."""

import hashlib
import sqlite3
import subprocess
import sys
from base64 import b64encode, urlsafe_b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from pydantic import SecretStr
from sqlalchemy import insert, select

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    Ask,
    ContextWindow,
    Edge,
    File,
    InDoubt,
    Memory,
    Orchestrator,
    Reply,
    Shared,
    ToolContext,
    Usage,
    Wait,
    Workflow,
    parallel,
    tool,
)
from fsm_agent.integrations.messaging.delivery import Delivery
from fsm_agent.store import tables
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say, together
from tests.support import servers
from tests.support.frozen import letters
from tests.support.speaker import Speaker

DANA = Actor("dana", roles=["finance"])
USER = "ann"
_PREFIX = "zqjxvkw"  # A shorter one would now and then occur in a signature by chance.
_DIGEST_BYTES = 6  # A note's id is the shortest digest that the library stores.


class Marks:
    """Each attribute is a text of one word that occurs nowhere else. `used` has those that were asked for."""

    def __init__(self):
        self.used = {}

    def __getattr__(self, name):
        return self.used.setdefault(name, f"{_PREFIX}{name.replace('_', '')}{_PREFIX}")


class Digests:
    """Records each digest that the library takes, with no key or salt, of a mark or of such a digest."""

    def __init__(self, monkeypatch):
        self.taken = {}
        for name, module in list(sys.modules.items()):
            for function in hashlib.sha256, hashlib.blake2b:
                short = function.__name__.removeprefix("openssl_")
                if name.startswith("fsm_agent") and vars(module).get(short) is function:
                    monkeypatch.setattr(module, short, self._recording(function))

    def _recording(self, function):
        def record(given=b"", **options):
            made, text = function(given, **options), bytes(given).decode(errors="replace")
            marked = _PREFIX in text or any(each.hex()[:32] in text for each in list(self.taken))
            if marked and "key" not in options and '"salt"' not in text:
                self.taken[made.digest()] = text[:120]
            return made

        return record

    def found_in(self, image):
        """Return the text behind each digest that is in the image as hex, as bytes or as a number."""

        def forms(digest):
            number = str(int.from_bytes(digest[:8], "big", signed=True)).encode()
            return digest[:_DIGEST_BYTES].hex().encode(), digest[:8], number

        return [text for digest, text in self.taken.items() if any(each in image for each in forms(digest))]


def marks_in(image, marks):
    """Return the names of the marks that are in the image as they are, in hex or in base64."""

    def forms(text):
        yield from (text, text.hex().encode(), text.hex().upper().encode())
        for encode in b64encode, urlsafe_b64encode:
            for start in range(3):  # Base64 takes three bytes at a time, and the text may begin at any.
                yield encode(text[start:][: (len(text) - start) // 3 * 3])

    return {name for name, text in marks.used.items() if any(each in image for each in forms(text.encode()))}


def image_of(url):
    """Return what a thief gets: SQLite's file with its log, or a dump of PostgreSQL."""
    if url.startswith("sqlite"):
        # Closing a file would drop this process's locks on it, so another process reads it.
        path = Path(url.removeprefix("sqlite:///"))
        copy = "import sys; [sys.stdout.buffer.write(open(each, 'rb').read()) for each in sys.argv[1:]]"
        command = [sys.executable, "-S", "-c", copy, *path.parent.glob(f"{path.name}*")]
    else:
        command = [servers.postgres_programs() / "pg_dump", url]
    return subprocess.run(command, check=True, capture_output=True).stdout


def rows_of(url):
    """Return the rows that the database has now, without SQLite's free pages and log."""
    if not url.startswith("sqlite"):
        return image_of(url)
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
        return "\n".join(connection.iterdump()).encode()


def definitions(mark, speaker=None):
    """Return the scenario's agents and tools, as options of `Orchestrator`."""

    @tool(approval=Approval(roles="finance", prompt=f"{mark.prompt} {{to}}?", standing=True))
    def pay(to: str, pin: SecretStr, ctx: ToolContext) -> str:
        ctx.vars["paid"] = mark.tool_var
        return mark.result

    def note(ctx: ToolContext) -> None:
        ctx.session["note"], ctx.shared["note"] = mark.session_var, mark.shared_value

    def fail() -> None:
        raise ValueError(mark.tool_error)

    def wire() -> None:
        raise InDoubt(mark.doubt)

    def ask() -> Ask:
        return Ask(mark.question)

    def wait() -> Wait:
        return Wait("arrived")

    @tool(approval=True)
    def scan(page: File) -> File:
        return File(mark.made_file.encode(), "text/plain", f"{mark.made_file_name}.txt")

    def release(result):
        raise ValueError(mark.undo_error)

    book = tool(lambda: mark.undone_result, name="book", undo=release)
    later = tool(lambda what: mark.background_result, name="later", approval=True, background=True)
    branch = tool(lambda what: mark.branch_result, name="branch")
    both = Edge("both", "new", "made", tool=parallel(branch=branch, legal=Approval()))

    def agent(name, *calls, tools=(), **options):
        def reply(request):
            return calls[request.turn] if request.turn < len(calls) else say(mark.reply)

        return Agent(name, model=FunctionModel(reply), tools=tools, **options)

    def broken(request):
        raise RuntimeError(mark.model_error)

    payer = agent(
        "payer", together(say(mark.rationale), call("pay", to=mark.argument, pin=mark.secret)), tools=[pay]
    )
    summarizer = FunctionModel(lambda request: say(mark.summary))
    agents = [
        payer,
        agent("failer", call("fail"), tools=[fail]),
        agent("wirer", call("wire"), tools=[wire]),
        agent("asker", call("ask"), call("wait"), call("ask"), tools=[ask, wait]),
        agent("traveller", call("book"), call("ask"), tools=[book, ask]),
        agent("boss", call("payer", input=mark.child_input), tools=[payer.as_tool()]),
        agent("chatter", call("later", what=mark.background_argument), tools=[later]),
        agent("noter", call("note"), tools=[note], shared=[Shared("note", "", scope="user")]),
        agent("talker", memory=Memory(letters), context=ContextWindow(900, summarize=summarizer, recall=1)),
        Agent("writer", model=ScriptedModel([say(mark.draft)] * 2), review=Approval()),
        Agent("broken", model=FunctionModel(broken), model_retries=0),
        Agent("billed", model=ScriptedModel([Reply(text="Hi", usage=Usage(input_tokens=1))])),
        Agent("speaker", model=speaker or Speaker()),
        Agent("change", workflow=Workflow("change", initial="new", final=["made"], edges=[both])),
    ]
    return {"agents": agents, "tools": [pay, scan]}


def play(url, mark, **options):
    """Use every feature for the user `USER`, and leave runs that have ended and runs that wait."""
    speaker = Speaker()
    options |= definitions(mark, speaker)
    with Orchestrator(url, **options) as fsm:
        for part in _decisions, _conversations, _calls, _files, _snapshots:
            part(fsm, mark)
        _live_text(fsm, mark, speaker)

    def away(action):
        Delivery(action, "Mail").record(mark.address, {"sent": True})
        raise ConnectionError

    with Orchestrator(url, notify=[away], **options) as fsm:
        fsm.submit("pay", {"to": mark.outbox, "pin": "0000"}, key="untold", user=USER)
        shared = select(tables.shared).where(tables.shared.c.name.startswith("receipts"))
        servers.wait_until(lambda: fsm._process.database.read(lambda tx: tx.rows(shared)))


def _pending(fsm, agent, input="Go", **options):
    return fsm.start(agent, input, user=USER, by="sam", **options).pending[0]


def _decisions(fsm, mark):
    action = _pending(fsm, "payer", mark.input, vars={"given": mark.start_var}, idempotency_key="start")
    edit = {"args": {"to": mark.edit}, "reason": mark.approval_reason, "idempotency_key": "approve"}
    assert fsm.approve(action.id, by=DANA, **edit).state == "done"
    fsm.reject(_pending(fsm, "payer").id, by=DANA, reason=mark.rejection_reason)
    _pending(fsm.tenant("acme"), "payer", mark.tenant_input)
    assert fsm.approve(_pending(fsm, "boss").id, by=DANA).state == "done"
    fsm.resolve(_pending(fsm, "wirer").id, "happened", result=mark.verdict, by=DANA)
    fsm.reject(_pending(fsm, "writer").id, by=DANA, reason=mark.critique)
    trip = fsm.cancel(_pending(fsm, "traveller").run_id, reason=mark.cancel_reason, idempotency_key="cancel")
    assert fsm.resolve(trip.pending[0].id, "happened", by=DANA).state == "cancelled"
    branches = _pending(fsm, "change", vars={"what": mark.branch_argument})
    assert fsm.approve(branches.id, by=DANA).state == "done"
    fsm.move(_pending(fsm, "change", vars={"what": "x"}).run_id, "made", by="ops", reason=mark.move_reason)
    fsm.start("failer", "Go", user=USER)
    fsm.start("billed", "Go", user=USER, labels={mark.label_name: mark.label})
    assert fsm.start("broken", "Go", user=USER).state == "failed"


def _conversations(fsm, mark):
    run = fsm.answer(_pending(fsm, "asker").id, mark.answer, by="sam")
    fsm.signal(run.id, "arrived", {"what": mark.signal}, idempotency_key="signal")
    fsm.signal(run.id, "unawaited", mark.queued_signal)
    fsm.steer(run.id, mark.steering, idempotency_key="steer", drive=False)
    fsm.follow_up(run.id, mark.follow_up, drive=False)

    _pending(fsm, "asker", session_id="busy")
    fsm.start("asker", mark.joined, session_id="busy", run_id="joined", if_busy="follow_up")
    fsm.start("noter", "Go", session_id="notes", user=USER)
    fsm.set_shared("plan", mark.set_shared, user=USER)
    for text in mark.old_turn, *["Where is my parcel? " * 25] * 5:
        fsm.start("talker", text, session_id="long", user=USER)
    fsm.remember(USER, mark.memory)
    (waiting,) = fsm.start("chatter", "Go", session_id="chat", user=USER).background
    fsm.approve(waiting.id, by=DANA)


def _calls(fsm, mark):
    given = {"to": mark.submitted_argument, "pin": mark.submitted_secret}
    outcome = fsm.submit("pay", given, key="paid", user=USER, rationale=mark.submitted_rationale)
    fsm.approve(outcome.pending[0].id, by=DANA)
    terms = {"where": {"to": {"eq": mark.grant_terms}}, "reason": mark.grant_reason, "user": USER}
    grant = fsm.grant("pay", by=DANA, expires=3600, idempotency_key="grant", **terms)
    assert (
        fsm.submit("pay", {"to": mark.grant_terms, "pin": "0000"}, key="granted", user=USER).status == "done"
    )
    fsm.revoke(grant.id, by=DANA, reason=mark.revocation_reason)


def _files(fsm, mark):
    page = File(mark.file.encode(), "text/plain", f"{mark.file_name}.txt")
    fsm.start("failer", ["Go", page], user=USER, session_id="files")
    fsm.upload(File(mark.upload.encode(), "text/plain", f"{mark.upload_name}.txt"), by=USER)
    fsm.approve(fsm.submit("scan", {"page": page}, key="scan", user=USER).pending[0].id, by=DANA)


def _snapshots(fsm, mark):
    run_id = _pending(fsm, "asker", mark.forked_input).run_id
    fsm.fork(run_id)
    snapshot = fsm.snapshot(run_id)
    snapshot.vars["restored"] = mark.restored_var
    fsm.restore(snapshot, idempotency_key="restore")
    fsm.rewind(run_id, snapshot.version)


def _live_text(fsm, mark, speaker):
    """Leave the row that a watcher leaves when it is killed. The reply then ends with other words."""
    database = fsm._process.database
    fsm.start("speaker", "Go", run_id="spoken", user=USER, drive=False)
    with ThreadPoolExecutor() as pool, closing(fsm.watch("spoken", text=True, timeout=60)) as watched:
        pool.submit(fsm.drive, "spoken")
        speaker.tell(mark.live_text)
        next(each for each in watched if each == mark.live_text)
        (row,) = database.read(lambda tx: tx.rows(select(tables.live_text)))
        speaker.tell(say("Done."))
    servers.wait_until(lambda: not database.read(lambda tx: tx.rows(select(tables.live_text))))
    database.write(lambda tx: tx.run(insert(tables.live_text).values(tuple(row))))
