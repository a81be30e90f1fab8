"""Take many runs through workers that keep being killed, then check a ledger of what was paid.

    python -m benchmarks.soak postgres    # starts a server of its own, and restarts it now and then
    python -m benchmarks.soak sqlite

Each run asks to pay once, with a tool of one of five kinds. One in four is a submitted call, and the others
are an agent's. A client starts them, approves or rejects each payment, and resolves doubts by looking at the
ledger. Just before it decides, it sends an agent's run a follow-up, and submits a call's key again. One run
in four is for a user who has a grant for each tool, with a total for half of that user's amounts. Some runs
are forked from the version that waits for approval, at once or after they have paid.

The database is encrypted, and keeps evidence. The seed fixes the client's choices and the points of progress
at which faults strike; what a fault hits is up to the scheduler.
"""

import argparse
import asyncio
import logging
import random
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import NullPool, inspect, text
from sqlalchemy.exc import OperationalError

from fsm_agent import (
    ActionClosed,
    Agent,
    Approval,
    Happened,
    NotHappened,
    Orchestrator,
    StoreUnavailable,
    ToolContext,
    tool,
)
from fsm_agent.evidence import Evidence, generate_encryption_key, generate_key, verify
from fsm_agent.testing import FunctionModel, call, say
from tests.support.children import Child, Ledger
from tests.support.crashes import engine_for, sql
from tests.support.servers import postgres_server

LEASE = 2
WINDOW = 200  # live runs
PATIENCE = 60  # seconds without progress, after which the live runs count as stuck
MEMO = "confidential memo"  # Every call and message has this text, which no table may show.
_LIVE = "SELECT count(*) FROM fsm_agent_runs WHERE state NOT IN ('done', 'failed', 'cancelled')"
VIOLATIONS = ("repeated", "unapproved", "overdrawn", "lost", "stuck", "readable", "unverified")


def pay(amount: int, memo: str, ctx: ToolContext):
    time.sleep(0.02)
    ctx.deps.add(ctx.run_id, "pay", [ctx.attempt, ctx.idempotency_key, amount])
    time.sleep(0.02)


async def pay_async(amount: int, memo: str, ctx: ToolContext):
    await asyncio.to_thread(pay, amount, memo, ctx)


def pay_in_transaction(amount: int, memo: str, ctx: ToolContext):
    ctx.deps.add(ctx.run_id, "enter")
    row = {"run": ctx.run_id, "key": ctx.idempotency_key, "amount": amount}
    ctx.db.execute(text("INSERT INTO payments VALUES (:run, :key, :amount)"), row)


def payments(entries):
    """The key and amount of each payment that the bank accepted. It refuses an attempt that it called off."""
    accepted, called_off = [], 0
    for _, what, value in entries:
        if what == "call off":
            called_off = max(called_off, value)
        elif what == "pay" and value[0] > called_off:
            accepted.append(tuple(value[1:]))
    return accepted


def was_paid(ledger, run_id, attempts):
    """A worker that lost its lease may be alive, so only an attempt that is called off can never happen."""
    ledger.add(run_id, "call off", attempts)
    return bool(payments(ledger.entries(run_id)))


def find_payment(ctx: ToolContext):
    return Happened() if was_paid(ctx.deps, ctx.run_id, ctx.attempt) else NotHappened()


STANDING = Approval(standing=True)
TOOLS = [
    tool(pay, name="plain", approval=STANDING),
    tool(pay_async, name="async", approval=STANDING),
    tool(pay, name="idempotent", approval=STANDING, idempotent=True),
    tool(pay, name="reconcile", approval=STANDING, reconcile=find_payment),
    tool(pay_in_transaction, name="transactional", approval=STANDING, transactional=True),
]


async def reply(request):
    name, amount = request.messages[0].content.split()
    return say("Done") if request.turn else call(name, amount=int(amount), memo=MEMO)


def connect(url, keys, **options):
    encryption_key, private_key, _ = keys
    secured = {"encryption_keys": [encryption_key], "evidence": Evidence(private_key)}
    return insist(Orchestrator, url, tools=TOOLS, lease=LEASE, **secured, **options)


def work(url, keys, ledger):
    logging.disable(logging.WARNING)
    agent = Agent("payer", model=FunctionModel(reply), tools=TOOLS)
    connect(url, keys, agents=[agent], deps=ledger).work(concurrency=8)


def insist(command, *args, **options):
    """Repeat a command until the database answers. Each one here is safe to repeat."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return command(*args, **options)
        except (StoreUnavailable, OperationalError):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


@dataclass
class Job:
    """What the client means to do with one run, and what it has done."""

    name: str  # This is the run's id, or the key of a submitted call.
    tool: str
    amount: int
    approves: bool
    user: str | None = None  # The grants are for the user "regular".
    is_submitted: bool = False
    forks: str | None = None  # The run is forked "before" its decision, or "after" it has ended.
    fork_approves: bool = False
    is_fork: bool = False
    was_asked: bool = False

    @classmethod
    def chosen(cls, name, chance):
        job = cls(name, chance.choice(TOOLS).name, chance.randint(1, 99), chance.random() < 0.8)
        job.user, job.is_submitted = "regular" if chance.random() < 0.25 else None, chance.random() < 0.25
        if not job.is_submitted and chance.random() < 0.15:
            job.forks, job.fork_approves = chance.choice(["before", "after"]), chance.random() < 0.5
        return job


class Client:
    def __init__(self, fsm, url, keys, ledger, runs, chance):
        self.fsm, self.url, self.public_key, self.ledger = fsm, url, keys[-1], ledger
        self.waiting = [Job.chosen(f"run-{n}", chance) for n in reversed(range(runs))]
        self.jobs, self.to_fork = {}, {}  # by run id: the job, and the version from which to fork it later
        self.totals = {}
        for each in TOOLS:
            amounts = [job.amount for job in self.waiting if job.user and job.tool == each.name]
            total = self.totals[each.name] = max(1, sum(amounts) // 2)
            fsm.grant(each, by="erin", user="regular", total={"amount": total}, expires=86400)
        self.progress, self.stopped = 0, False  # runs started, and payments decided
        self.struck = Counter()

    def play(self):
        last_progress, seen = time.monotonic(), None
        while time.monotonic() - last_progress < PATIENCE:
            ((live,),) = insist(sql, self.url, _LIVE)
            if not (live or self.waiting or self.to_fork):
                break
            for _ in range(min(WINDOW - live, len(self.waiting))):
                job = self.waiting.pop()
                self.jobs[self._start(job)] = job
                self.progress += 1
            for action in insist(self.fsm.pending):
                (self._decide if action.kind == "approval" else self._resolve)(action)
            for run_id in [each for each in self.to_fork if insist(self.fsm.get, each).state == "done"]:
                self._fork(run_id, self.to_fork.pop(run_id))
            if seen != (seen := (live, self.progress)):
                last_progress = time.monotonic()
            time.sleep(0.05)

    def _start(self, job):
        if not job.is_submitted:
            return insist(
                self.fsm.start, "payer", f"{job.tool} {job.amount}", run_id=job.name, user=job.user
            ).id
        args = {"amount": job.amount, "memo": MEMO}
        return insist(self.fsm.submit, job.tool, args, key=job.name, user=job.user, drive=False).run_id

    def _fork(self, run_id, version):
        """The fork has the source's user, yet no grant may cover its call, and no vote on the source."""
        source, new_id = self.jobs[run_id], f"fork of {run_id}"
        self.jobs[new_id] = Job(new_id, source.tool, source.amount, source.fork_approves, is_fork=True)
        insist(self.fsm.fork, run_id, version, new_id=new_id, by="ops", idempotency_key=new_id)

    def _decide(self, action):
        run_id, job = action.run_id, self.jobs[action.run_id]
        if job.forks and not job.was_asked:
            self.to_fork[run_id] = insist(self.fsm.get, run_id).version
            if job.forks == "before":
                self._fork(run_id, self.to_fork.pop(run_id))
        if job.is_submitted:
            self._start(job)
        else:
            insist(self.fsm.follow_up, run_id, MEMO, idempotency_key=f"follow up {run_id}")
        job.was_asked = True
        if job.approves:
            self.ledger.add(run_id, "approve")
        insist(self.fsm.approve if job.approves else self.fsm.reject, action.id, by="dana", drive=False)
        self.progress += 1

    def _resolve(self, action):
        attempts = len(insist(self.fsm.actions, action.run_id, kind="in_doubt"))
        if action.tool == "idempotent":
            outcome = "retry"
        else:
            outcome = "happened" if was_paid(self.ledger, action.run_id, attempts) else "retry"
        try:
            insist(self.fsm.resolve, action.id, outcome, by="ops", drive=False)
        except ActionClosed:
            self.ledger.add(action.run_id, "settled by a late result")


def strike(client, faults, workers, new_worker, server, chance):
    """Carry out each fault at its point of progress. Returns how many of each there were."""
    done = Counter()
    for progress, fault in faults:
        while client.progress < progress and not client.stopped:
            time.sleep(0.005)
        if fault == "restarts":
            server.stop(chance.choice(["immediate", "fast"]))
            server.start()
        else:
            victim = chance.randrange(len(workers))
            workers[victim].kill()
            assert workers[victim].process.exitcode == -9, "a worker had died by itself"
            workers[victim] = new_worker()
        done[fault] += 1
        time.sleep(0.05)
    return done


def audit(client):
    """Count what was done, and each of the `VIOLATIONS`."""
    fsm, entries, counts = client.fsm, defaultdict(list), Counter(dict.fromkeys(VIOLATIONS, 0))
    for entry in client.ledger.entries():
        entries[entry[0]].append(entry)
    paid = defaultdict(list, {run_id: payments(its) for run_id, its in entries.items()})
    for run_id, *payment in sql(client.url, "SELECT * FROM payments"):
        paid[run_id].append(tuple(payment))
    runs, under_grant = {run.id: run for run in fsm.runs()}, defaultdict(list)
    counts["stuck"] += len(client.waiting)
    for run_id, job in client.jobs.items():
        run, is_rejected_call = runs.get(run_id), job.is_submitted and job.was_asked and not job.approves
        if not run or run.state != ("cancelled" if is_rejected_call else "done"):
            counts["stuck" if run else "lost"] += 1
            continue
        amounts = [amount for _, amount in (set if job.tool == "idempotent" else list)(paid[run_id])]
        if job.user and not job.was_asked:
            under_grant[job.tool] += amounts
        counts.update(_audit_run(fsm, run, job, entries[run_id], amounts))
    # A bank that honours idempotency keys would drop a payment whose key another run has used.
    keys = [key for its in paid.values() for key in {key for key, _ in its}]
    counts["lost"] += len(keys) - len(set(keys))
    for grant in fsm.grants():
        amounts = under_grant[grant.tool]
        is_right = (grant.spent["amount"], grant.used) == (sum(amounts), len(amounts))
        counts["overdrawn"] += sum(amounts) > client.totals[grant.tool] or not is_right
        counts["granted"] += len(amounts)
    counts["readable"] += _rows_with_memo(client.url)
    report = verify(fsm, client.public_key, [fsm.seal()])
    counts.update(records=report.records, unverified=len(report.problems) + report.more_problems)
    return dict(counts) | client.struck


def _audit_run(fsm, run, job, entries, amounts):
    """The counts of one run that has ended. The bank has paid these amounts for it."""
    follow_ups = [message.content for message in run.messages].count(MEMO)
    triggers = Counter(line.trigger for line in fsm.history(run.id))
    doubts = len(fsm.actions(run.id, kind="in_doubt"))
    # A call that the bank refused counts too, unless a person asked for another.
    calls = sum(what == "pay" for _, what, _ in entries) if job.tool in ("plain", "async") else 0
    decisions = triggers["approve"] + triggers["reject"]
    is_granted = job.user and not job.was_asked
    began_unapproved = bool(entries) and entries[0][1] != "approve" and not is_granted
    lacks_command = not is_granted and not (decisions and (follow_ups or job.is_submitted))
    return {
        "repeated": int(max(len(amounts), follow_ups, decisions, calls - doubts) > 1),
        "unapproved": int(began_unapproved or any(each != job.amount for each in amounts)),
        "lost": int(lacks_command or (not amounts and bool(is_granted or job.approves))),
        "ended": 1,
        "submitted": int(job.is_submitted),
        "forks": int(job.is_fork),
        "paid": len(amounts),
        "recoveries": triggers["recover"],
        "doubts": doubts,
    }


def _rows_with_memo(url):
    tables = inspect(engine_for(url, poolclass=NullPool)).get_table_names()
    return sum(MEMO in repr(row) for table in tables for row in sql(url, f"SELECT * FROM {table}"))


@contextmanager
def soaked(url, folder, server=None, *, runs=10_000, workers=4, kills=200, restarts=10, seed=0):
    """The client, once it is through. `server` is the PostgreSQL behind `url`, if it may be restarted."""
    chance, ledger, keys = (
        random.Random(seed),
        Ledger(folder / "ledger"),
        (generate_encryption_key(), *generate_key()),
    )
    faults = ["kills"] * kills + ["restarts"] * (restarts if server else 0)
    faults = sorted((chance.randrange(1, 7 * runs // 4), fault) for fault in faults)
    sql(url, "CREATE TABLE payments (run text, key text, amount integer)")
    with connect(url, keys) as fsm:
        client = Client(fsm, url, keys, ledger, runs, chance)
        with ExitStack() as stack, ThreadPoolExecutor(1) as thread:

            def new_worker():
                return stack.enter_context(Child(work, url, keys, ledger))

            crew = [new_worker() for _ in range(workers)]
            struck = thread.submit(strike, client, faults, crew, new_worker, server, chance)
            try:
                client.play()
            finally:
                client.stopped = True
        client.struck = struck.result()
        yield client


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("database", choices=["postgres", "sqlite"])
    for name, default in soaked.__wrapped__.__kwdefaults__.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = vars(parser.parse_args())
    began = time.monotonic()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(postgres_server()) if options.pop("database") == "postgres" else None
        url = server.url() if server else f"sqlite:///{folder}/soak.db"
        counts = audit(stack.enter_context(soaked(url, folder, server, **options)))
    for name, number in (counts | {"seconds": round(time.monotonic() - began)}).items():
        print(f"{name:<12}{number:>7}")
    return any(counts[name] for name in VIOLATIONS)


if __name__ == "__main__":
    raise SystemExit(main())
