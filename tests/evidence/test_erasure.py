"""After `gc` or `delete_user`, nothing that stays confirms a guess at the content, and nothing runs again."""

import pytest

from fsm_agent import Agent, Evidence, InvalidInput, Orchestrator, RunExists, tool
from fsm_agent.evidence import generate_key
from fsm_agent.testing import ScriptedModel, say
from tests.support import marked
from tests.support.crashes import sql

GREETER = Agent("greeter", model=ScriptedModel([say("Hello.")]))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("url", "how"),
    [("sqlite", "gc"), ("sqlite", "delete_user"), ("postgres", "gc, then delete_user")],
    indirect=["url"],
)
@pytest.mark.plain
def test_no_mark_and_no_digest_of_one_outlives_its_run(url, clock, monkeypatch, how):
    mark, digests = marked.Marks(), marked.Digests(monkeypatch)
    options = {"evidence": Evidence(generate_key()[0], calls="all"), "clock": clock}
    marked.play(url, mark, **options)
    assert digests.found_in(marked.rows_of(url))

    lifetimes = {"retention": 60, "session_ttl": 60 if how == "gc" else None}
    options |= marked.definitions(mark) | lifetimes | {"notify": [lambda action: None]}
    with Orchestrator(url, **options) as fsm:
        for tenant in fsm, fsm.tenant("acme"):
            for run in tenant.runs():
                if tenant.get(run.id).state not in ("done", "failed", "cancelled"):
                    tenant.cancel(run.id)
        clock.advance(2 * 86400)
        fsm.work(until_idle=True)
        if "gc" in how:
            fsm.gc()
        if "delete_user" in how:
            fsm.delete_user(marked.USER)
            fsm.tenant("acme").delete_user(marked.USER)

    left = marked.rows_of(url)
    kept_by_gc = {"memory", "shared_value", "set_shared", "label_name", "label"}
    assert marked.marks_in(left, mark) == (kept_by_gc if how == "gc" else set())
    assert [each for each in digests.found_in(left) if mark.memory not in each or how != "gc"] == []


@pytest.mark.parametrize("why", ["user", "evidence"])
@pytest.mark.plain
def test_a_removed_call_whose_arguments_are_erased_is_not_made_again(connect, url, clock, why):
    paid = []
    pay, other = (tool(lambda amount: paid.append(amount), name=name) for name in ("pay", "other"))
    evidence = Evidence(generate_key()[0]) if why == "evidence" else None
    fsm = connect(clock=clock, retention=60, evidence=evidence)
    fsm.submit(pay, {"amount": 5}, key="k", user="ann" if why == "user" else None)
    clock.advance(61)
    assert fsm.gc().runs == 1

    assert '"fingerprint":""' in sql(url, "SELECT head FROM fsm_agent_runs")[0][0]
    for amount in 5, 6:
        again = fsm.submit(pay, {"amount": amount}, key="k")
        assert (again.status, paid) == ("done", [5]) and "removed" in again.error
    with pytest.raises(InvalidInput, match="another tool"):
        fsm.submit(other, {"amount": 5}, key="k")


def test_the_key_of_a_removed_start_loses_its_fingerprint_and_stays_taken(connect, url):
    fsm = connect(GREETER)
    for tenant in fsm, fsm.tenant("acme"):
        tenant.start("greeter", "Hi", run_id="r", user="ann", idempotency_key="k")
    fsm.delete_user("ann")

    assert sql(url, "SELECT tenant FROM fsm_agent_keys WHERE fingerprint != ''") == [("acme",)]
    for text in "Hi", "Bye":
        with pytest.raises(RunExists, match="removed"):
            fsm.start("greeter", text, user="ann", idempotency_key="k")
    waiting = fsm.start("greeter", "Hi", drive=False)
    with pytest.raises(InvalidInput, match="another command"):
        fsm.steer(waiting.id, "Hi", idempotency_key="k")
    assert fsm.runs() == [waiting]
