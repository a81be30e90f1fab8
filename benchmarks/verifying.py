"""How long `verify` takes for many records, and how much memory.

The database is filled with copies of one approved call: its run, its action and its three records, each with
its own ids, digests and signature. Each check runs in a new process, whose peak memory is its own.
"""

import argparse
import resource
import sys
import tempfile
from pathlib import Path

from sqlalchemy import insert, select

from benchmarks import databases
from benchmarks.figures import timed
from fsm_agent import Evidence, Orchestrator, evidence, tool
from fsm_agent.store import tables
from fsm_agent.values.actions import Action
from fsm_agent.values.evidence import Body, action_digest, content_digest
from tests.support.children import in_child
from tests.support.crashes import engine_for

PAY = tool(lambda amount, to: f"paid {amount} to {to}", name="pay", approval=True)
TIMED_SEALING = 0.02  # This share of the records, at the end, is sealed as a worker would seal it.


class Copier:
    """Makes the rows of copies of the database's one call."""

    def __init__(self, connection, signer):
        self.signer = signer
        (self.run,), (self.action,), self.records = (
            [dict(zip(table.c.keys(), row, strict=True)) for row in connection.execute(select(table))]
            for table in (tables.runs, tables.actions, tables.records)
        )
        self.digest = action_digest(Action.model_validate_json(self.action["data"]))
        self.contents = [Body.model_validate_json(each["body"]).content for each in self.records]

    def rows(self, pk):
        run_id, action_id = f"run-{pk:028}", f"{pk:032x}"

        def renamed(text):
            return text.replace(self.run["id"], run_id).replace(self.action["id"], action_id)

        yield tables.runs, self.run | {"pk": pk, "id": run_id}
        digest = action_digest(Action.model_validate_json(data := renamed(self.action["data"])))
        yield tables.actions, self.action | {"pk": pk, "run_pk": pk, "id": action_id, "data": data}
        for number, (record, old) in enumerate(zip(self.records, self.contents, strict=True), 3 * pk):
            content = record["content"].replace(self.digest, digest)
            body = renamed(record["body"]).replace(record["id"], record_id := f"{number:032x}")
            body = body.replace(old, content_digest(content))
            signed = {"body": body, "signature": self.signer.sign(body), "content": content}
            yield tables.records, record | signed | {"pk": number, "id": record_id, "run_pk": pk}


def fill(url, private_key, count, per_seal):
    """Store about `count` sealed records. Return the latest seal, and the microseconds to seal a record."""
    calls, step, engine = count // 3, max(per_seal // 3, 1), engine_for(url)
    timed_from = calls - max(int(calls * TIMED_SEALING), 1) + 1
    with Orchestrator(url, tools=[PAY], evidence=(setting := Evidence(private_key))) as fsm:
        (action,) = fsm.submit(PAY, {"amount": 90, "to": "ACME Ltd"}, key="first", by="erin").pending
        fsm.approve(action.id, by="dana", reason="It is on the order.")
        with engine.connect() as connection:
            copier = Copier(connection, setting.signer)

        def add(first, last):
            rows = [row for pk in range(first, last) for row in copier.rows(pk)]
            with engine.begin() as connection:
                for table in tables.runs, tables.actions, tables.records:
                    connection.execute(insert(table), [values for its, values in rows if its is table])

        # A signer does not check the signatures that it has just made, so these seals are quick.
        for first in range(2, timed_from, step):
            add(first, min(first + step, timed_from))
            fsm.seal()
        add(timed_from, calls + 1)
    engine.dispose()
    with Orchestrator(url, evidence=Evidence(private_key)) as fsm:
        milliseconds, seal = timed(fsm.seal)
    return seal, 1000 * milliseconds / (3 * (calls + 1 - timed_from))


def measure(job, url, path, public_key, seal):
    """Do one job. Return its seconds, its count of records, and this process's peak memory in MB."""
    with Orchestrator(url) as fsm:
        if job == "export":
            with path.open("w") as stream:
                milliseconds, count = timed(evidence.export, fsm, stream)
        else:
            milliseconds, report = timed(
                getattr(evidence, job), fsm if job == "verify" else path, public_key, seal
            )
            assert report.ok and report.kept_seals and not report.unsealed, report.problems[:3]
            count = report.records
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return milliseconds / 1000, count, peak / 2 ** (20 if sys.platform == "darwin" else 10)


def rows(url, count, per_seal):
    """Yield each job with its seconds, records and memory. Sealing has its microseconds for a record."""
    private_key, public_key = evidence.generate_key()
    seal, microseconds = fill(url, private_key, count, per_seal)
    yield "seal", "", "", f"{microseconds:.0f}", ""
    with tempfile.TemporaryDirectory() as folder:
        for job in "verify", "export", "verify_export":
            seconds, done, peak = in_child(measure, job, url, Path(folder, "export"), public_key, seal)
            yield job, f"{done:,}", f"{seconds:.1f}", f"{1e6 * seconds / done:.0f}", f"{peak:.0f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=1_000_002, help="at least 6")
    parser.add_argument("--per-seal", type=int, default=100, help="records in each seal")
    parser.add_argument("--database", choices=databases.KINDS, action="append")
    options = parser.parse_args()
    print("| database | job | records | s | µs a record | peak MB |\n" + "|---" * 6 + "|")
    for kind in options.database or databases.KINDS:
        with databases.KINDS[kind]() as server, server.database() as url:
            for row in rows(url, options.records, options.per_seal):
                print(f"| {kind} | {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
