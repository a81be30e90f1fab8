"""A short form of benchmarks/soak.py, and proof that each of its checks can fail."""

from dataclasses import replace

import pytest

from tests.support.crashes import sql
from tests.support.servers import postgres_server

pytest.importorskip("joserfc", reason="install the crypto extra")

from benchmarks.soak import MEMO, VIOLATIONS, audit, soaked

SHORT = {"runs": 200, "kills": 10, "restarts": 2, "seed": 1}


def violations(counts):
    return {name for name in VIOLATIONS if counts[name]}


def check(counts):
    assert not violations(counts), counts
    assert min(counts["granted"], counts["submitted"], counts["forks"]) > 10, counts
    assert (counts["ended"], counts["kills"]) == (SHORT["runs"] + counts["forks"], SHORT["kills"])


@pytest.mark.slow
def test_killing_workers_on_sqlite_repeats_and_loses_nothing(sqlite_url, tmp_path):
    with soaked(sqlite_url, tmp_path, **SHORT) as client:
        check(audit(client))


@pytest.mark.slow
def test_killing_workers_and_restarting_postgres_repeats_and_loses_nothing(needs_postgres, tmp_path):
    with postgres_server() as server, soaked(server.url(), tmp_path, server, **SHORT) as client:
        check(counts := audit(client))

    assert counts["restarts"] == SHORT["restarts"]


@pytest.mark.slow
def test_each_check_can_fail(sqlite_url, tmp_path):
    def found_after(change, *arguments):
        """The violations that are found after this change, which is then taken back."""
        ledger, jobs, totals = client.ledger.path.read_text(), dict(client.jobs), dict(client.totals)
        change(*arguments)
        found = violations(audit(client))
        client.ledger.path.write_text(ledger)
        client.jobs.update(jobs)
        client.totals.update(totals)
        return found

    def pay(run_id):
        client.ledger.add(run_id, "pay", [9, "another key", client.jobs[run_id].amount])

    def forget_payment(run_id):
        lines = client.ledger.path.read_text().splitlines(keepends=True)
        client.ledger.path.write_text("".join(x for x in lines if not x.startswith(f'["{run_id}", "pay"')))

    with soaked(sqlite_url, tmp_path, runs=40, workers=1, kills=0, seed=1) as client:
        asked = {
            key: job for key, job in client.jobs.items() if job.was_asked and job.tool != "transactional"
        }
        approved = next(key for key, job in asked.items() if job.approves and job.is_submitted)
        rejected = next(key for key, job in asked.items() if not job.approves)
        assert not violations(audit(client))

        assert found_after(pay, approved) == {"repeated"}
        assert found_after(pay, rejected) == {"unapproved"}
        assert found_after(forget_payment, approved) == {"lost"}
        assert found_after(client.totals.update, dict.fromkeys(client.totals, 1)) == {"overdrawn"}
        assert found_after(client.jobs.update, {approved: replace(asked[approved], amount=0)}) == {
            "unapproved"
        }

        sql(sqlite_url, "UPDATE fsm_agent_runs SET stage = :memo WHERE id = :id", memo=MEMO, id=approved)
        assert violations(audit(client)) == {"readable"}
        sql(sqlite_url, "DELETE FROM fsm_agent_records WHERE pk = 7")
        assert violations(audit(client)) == {"readable", "unverified"}
        client.jobs[client.fsm.start("payer", "plain 1").id] = asked[approved]
        assert violations(audit(client)) == {"readable", "unverified", "stuck"}
