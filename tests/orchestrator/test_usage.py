"""What runs cost: `Usage`, the cost budget, and the totals of `fsm.usage`."""

import random
from datetime import UTC, datetime, timedelta, timezone
from decimal import Decimal, localcontext

import pytest
from sqlalchemy import create_engine, event
from sqlalchemy.orm import Session

from fsm_agent import (
    Agent,
    ContextWindow,
    File,
    InvalidInput,
    ModelUnavailable,
    Orchestrator,
    Snapshot,
    Usage,
    tool,
)
from fsm_agent.commit import Writer
from fsm_agent.store import usage as stored_usage
from fsm_agent.testing import FakeClock, FunctionModel, ScriptedModel, call, say
from tests.support.crashes import engine_for, sql
from tests.support.encryption import NEW_KEY

DIME, UNPRICED = Usage(input_tokens=10, output_tokens=1, cached_tokens=4, cost="0.1"), Usage(input_tokens=5)
EVENING = datetime(2030, 1, 31, 23, tzinfo=UTC)
TOOLS = [tool(lambda: "noted", name="note"), tool(lambda: "paid", name="pay", approval=True)]
NOTE, PAY, DONE = call("note"), call("pay"), say("Done.")


def using(reply, usage=DIME):
    return reply.model_copy(update={"usage": usage})


def dimes(count):
    return sum([DIME] * count, Usage())


def agent(*replies, name="clerk", child=None, **options):
    tools = [*TOOLS, *([child.as_tool()] if child else [])]
    return Agent(name, model=ScriptedModel(replies), tools=tools, **options)


def in_memory(*agents, **options):
    return Orchestrator("sqlite://", agents=agents, **options)


# Usage


def test_a_sum_with_an_unknown_part_has_no_cost_and_still_says_what_is_known():
    assert (dimes(3).cost, dimes(3).known_cost) == (Decimal("0.3"), Decimal("0.3"))
    partly = DIME + UNPRICED + DIME
    assert (partly.cost, partly.known_cost, partly.input_tokens) == (None, Decimal("0.2"), 25)
    assert (Usage(cost=0) + Usage()).cost == 0 and (Usage() + Usage()).cost is None


def test_sums_are_exact_in_any_order_and_under_the_applications_decimal_context():
    rng = random.Random(1)
    for _ in range(50):
        costs = [Decimal(rng.randrange(10**14)) / 10**12 for _ in range(5)]
        parts = [Usage(input_tokens=rng.randrange(3), cost=cost) for cost in costs]
        parts += [UNPRICED] * (has_unknown := rng.randrange(2))
        rng.shuffle(parts)
        with localcontext(prec=3):
            total = sum(parts, Usage())
        assert (total.known_cost, total.cost) == (sum(costs), None if has_unknown else sum(costs))


def test_a_small_cost_is_plain_digits_in_json():
    assert Usage(cost=1e-7).model_dump(mode="json")["cost"] == "0.0000001"


@pytest.mark.parametrize("cost", [-1, "nan", float("inf"), "1e999", "free"])
def test_a_cost_must_be_an_amount(cost):
    with pytest.raises(ValueError, match="cost"):
        Usage(cost=cost)


@pytest.mark.parametrize("usage", [Usage(cost=10**7), Usage(input_tokens=2**64)])
def test_a_usage_that_no_call_can_have_fails_the_run(usage):
    with in_memory(agent(using(DONE, usage))) as fsm:
        assert "no call can have" in fsm.start("clerk", "Go").error


# The budget


@pytest.mark.parametrize("budget", [0, -1, True, "5", float("nan"), Decimal("Infinity")])
def test_a_cost_budget_must_be_a_positive_amount(budget):
    with pytest.raises(InvalidInput, match="cost_budget"):
        agent(cost_budget=budget)


def test_a_run_fails_at_its_budget_and_a_retry_gives_it_as_much_again():
    with in_memory(agent(*[using(NOTE)] * 9, cost_budget=0.3)) as fsm:
        run = fsm.start("clerk", "Go", run_id="r")
        assert (run.state, run.usage) == ("failed", dimes(3))
        assert run.error.startswith("the run used $0.3 of its cost_budget=0.3")
        assert fsm.retry("r").usage == dimes(6)


@pytest.mark.parametrize("usage", [UNPRICED, Usage()], ids=["no price", "no usage"])
def test_an_unknown_price_stops_a_run_that_has_a_budget(usage):
    with in_memory(agent(using(NOTE), using(NOTE, usage), using(NOTE), using(DONE), cost_budget=5)) as fsm:
        run = fsm.start("clerk", "Go", run_id="r")
        assert "price of a model call is unknown" in run.error and "first give it one" in run.error
        run = fsm.retry("r")
        assert (run.state, run.usage.cost, run.usage.known_cost) == ("done", None, Decimal("0.3"))
        assert fsm.usage() == {"clerk": run.usage}


@pytest.mark.slow
@pytest.mark.parametrize(("summarize", "state"), [(ScriptedModel([DONE] * 9), "failed"), (False, "done")])
def test_a_summary_that_reports_no_usage_stops_a_run_that_has_a_budget(summarize, state):
    model, read = (
        ScriptedModel([*[using(call("read"))] * 4, using(DONE)]),
        tool(lambda: "a " * 750, name="read"),
    )
    window = ContextWindow(900, summarize=summarize)
    with in_memory(Agent("clerk", model=model, tools=[read], context=window, cost_budget=5)) as fsm:
        run = fsm.start("clerk", "Go")
        assert (run.state, run.usage.cost) == (state, None if summarize else Decimal("0.5"))


def test_a_free_model_keeps_to_any_budget():
    with in_memory(agent(using(NOTE, Usage(cost=0)), using(DONE, Usage(cost=0)), cost_budget=1)) as fsm:
        run = fsm.start("clerk", "Go")
        assert (run.state, run.usage.cost) == ("done", 0)


@pytest.mark.parametrize(
    ("usage", "words"), [(DIME, "used $0.2"), (UNPRICED, "unknown"), (Usage(), "unknown")]
)
def test_a_budget_counts_descendants(usage, words):
    middle = agent(
        using(call("clerk", input="Go"), Usage(cost=0)),
        using(DONE, Usage(cost=0)),
        name="middle",
        child=agent(using(DONE, usage)),
    )
    boss = agent(using(call("middle", input="Go")), DONE, name="boss", child=middle, cost_budget=0.2)
    with in_memory(boss) as fsm:
        assert words in fsm.start("boss", "Go").error


@pytest.mark.parametrize("first", [DIME, UNPRICED])
def test_a_snapshot_carries_what_is_left_of_the_budget(first):
    clerk = agent(using(NOTE, first), using(NOTE), using(PAY), *[using(NOTE)] * 9, cost_budget=0.2)
    with in_memory(clerk) as fsm, in_memory(clerk) as other:
        run = fsm.start("clerk", "Go", run_id="r")
        assert run.state == "failed" and fsm.retry("r").pending
        other.restore(Snapshot.loads(fsm.snapshot("r").dumps()))
        other.fork("r", new_id="fork")
        ended = [
            each.approve(each.drive(run_id).pending[0].id, by="dana")
            for each, run_id in [(fsm, "r"), (other, "r"), (other, "fork")]
        ]
        assert {(each.error, each.usage) for each in ended} == {(ended[0].error, ended[0].usage)}
        assert "used $0.2" in ended[0].error


def test_a_fork_does_not_forget_an_unknown_price():
    with in_memory(agent(using(PAY, UNPRICED), using(DONE), cost_budget=5)) as fsm:
        fork = fsm.fork(fsm.start("clerk", "Go").id)
        assert "unknown" in fsm.approve(fsm.drive(fork.id).pending[0].id, by="dana").error


# Totals


def test_each_call_counts_once_under_its_own_agent_user_label_and_day(connect):
    clock, clerk = FakeClock(EVENING), agent(using(PAY), using(DONE))
    fsm = connect(agent(using(call("clerk", input="Go")), using(DONE), name="boss", child=clerk), clock=clock)
    labels = {"team": "a", "user": "b", 'odd."名\\': "c"}
    run = fsm.start("boss", "Go", user="ann", labels=labels)
    clock.advance(timedelta(hours=1))
    assert fsm.approve(run.pending[0].id, by="dana").usage == dimes(4)
    fsm.start("clerk", "Go")

    assert fsm.usage() == {"boss": dimes(2), "clerk": dimes(3)}
    assert list(fsm.usage(group_by="user").items()) == [("ann", dimes(4)), (None, DIME)]
    assert fsm.usage(group_by="day") == {"2030-01-31": dimes(2), "2030-02-01": dimes(3)}
    for name, value in ("team", "a"), ("label:user", "b"), ('odd."名\\', "c"):
        assert fsm.usage(group_by=name) == {value: dimes(4), None: DIME}
    midnight = clock.now().astimezone(timezone(timedelta(hours=9)))
    assert fsm.usage(until=midnight) == {"boss": DIME, "clerk": DIME}
    assert fsm.usage(since=midnight) == {"boss": DIME, "clerk": dimes(2)}


def test_restores_and_forks_add_only_their_new_calls():
    with in_memory(agent(using(PAY), using(DONE))) as fsm, in_memory() as other:
        paused = fsm.start("clerk", "Go", run_id="r")
        other.restore(fsm.snapshot("r"))
        fsm.approve(paused.pending[0].id, by="dana")
        assert fsm.fork("r").usage == dimes(2)
        assert fsm.rewind("r", 1).usage == Usage()
        assert fsm.drive("r").usage == DIME
        assert (fsm.usage(), other.usage()) == ({"clerk": dimes(3)}, {})


@pytest.mark.slow
def test_summaries_reviews_and_failed_replies_count():
    def reply(request):
        if len(model.requests) == 1:
            error = ModelUnavailable()
            error.usage = DIME
            raise error
        return using(call("read") if request.turn < 4 else DONE)

    model, summarizer = FunctionModel(reply), FunctionModel(lambda request: using(say("So far.")))
    critic = agent(using(say('{"passed": true}')), name="critic")
    read, window = tool(lambda: "word " * 300, name="read"), ContextWindow(900, summarize=summarizer)
    clerk = Agent("clerk", model=model, tools=[read], context=window, review=critic, max_reviews=0)
    with in_memory(clerk, clock=(clock := FakeClock())) as fsm:
        fsm.start("clerk", "Go", run_id="r")
        clock.advance(60)
        run = fsm.drive("r")
        own = len(model.requests + summarizer.requests)
        assert summarizer.requests and run.usage == dimes(own + 1)
        assert fsm.usage() == {"clerk": dimes(own), "critic": DIME}


def test_totals_are_exact_from_the_smallest_amount_to_past_sixty_four_bits(connect):
    large, small = Usage(cost="999999.999999999999"), Usage(cost="0.000000000001")
    fsm = connect(agent(*[using(NOTE, large)] * 10, using(DONE, small)))
    run = fsm.start("clerk", "Go")
    assert fsm.usage()["clerk"].cost == run.usage.cost == Decimal("9999999.999999999991")


@pytest.mark.slow
def test_totals_stay_after_clean_up_and_a_deleted_user_leaves_no_name(connect, url, clock):
    fsm = connect(agent(using(DONE)), clock=clock, retention=60)
    for view, user in (fsm, "ann-smith"), (fsm, "bob"), (fsm.tenant("acme"), "ann-smith"):
        view.start("clerk", "Go", user=user, labels={"customer": user})
    clock.advance(61)
    assert fsm.gc().runs == 3
    assert fsm.usage(group_by="user") == fsm.usage(group_by="customer") == {"ann-smith": DIME, "bob": DIME}

    fsm.delete_user("ann-smith")
    assert fsm.usage(group_by="user") == fsm.usage(group_by="customer") == {"bob": DIME, None: DIME}
    assert "ann-smith" not in str(sql(url, "SELECT * FROM fsm_agent_usage WHERE tenant = ''"))
    assert fsm.tenant("acme").usage(group_by="user") == {"ann-smith": DIME}


@pytest.mark.slow
def test_encrypted_labels_are_summed_in_batches_and_a_damaged_one_hides_no_cost(
    connect, url, clock, monkeypatch, caplog
):
    pytest.importorskip("cryptography", reason="needs the 'crypto' extra")
    monkeypatch.setattr(stored_usage, "BATCH", 2)
    fsm = connect(agent(using(NOTE), using(DONE)), clock=clock, encryption_keys=NEW_KEY)
    for number, team in enumerate(["sales", "legal", "sales", "legal", "sales"]):
        fsm.start("clerk", "Go", user=team[0], labels={"team": team})
        clock.advance(number % 2)  # A batch may end among calls that have the same time.
    assert fsm.usage(group_by="team") == {"legal": dimes(4), "sales": dimes(6)}
    assert fsm.usage(group_by="team", until=clock.now()) == {"legal": dimes(4), "sales": dimes(4)}
    assert "sales" not in str(sql(url, "SELECT * FROM fsm_agent_usage"))

    fsm.delete_user("l")
    sql(url, "UPDATE fsm_agent_usage SET run_pk = 99 WHERE run_pk = 1")
    assert fsm.usage(group_by="team") == {"sales": dimes(4), None: dimes(6)}
    assert "moved there from another place" in caplog.text


def test_only_the_plain_orchestrator_sees_every_tenant(connect):
    fsm = connect(agent(using(DONE)))
    for view in fsm, fsm.tenant("zeta"), fsm.tenant("acme"), fsm.tenant("acme"):
        view.start("clerk", "Go")
    fsm.tenant("granted").grant("pay", by="dana", expires=60)
    fsm.tenant("Files").upload(File(b"x", "text/plain"))

    assert fsm.tenants() == ["Files", "acme", "granted", "zeta"]
    assert fsm.usage(group_by="tenant") == {"acme": dimes(2), "zeta": DIME, None: DIME}
    assert fsm.usage() == {"clerk": DIME}
    acme = fsm.tenant("acme")
    assert (acme.tenants(), acme.usage(group_by="tenant")) == (["acme"], {"acme": dimes(2)})


@pytest.mark.slow
def test_totals_can_be_read_in_the_callers_session(connect, url):
    fsm, engine = connect(agent(using(DONE)), clock=FakeClock(EVENING)), engine_for(url)
    (acme := fsm.tenant("acme")).start("clerk", "Go", labels={"team": "a"})
    with Session(engine) as db:
        assert fsm.tenants(db=db) == acme.tenants(db=db) == ["acme"]
        found = [acme.usage(group_by=each, db=db) for each in ("team", "day")]
        assert [*found, fsm.usage(group_by="tenant", db=db)] == [
            {"a": DIME},
            {"2030-01-31": DIME},
            {"acme": DIME},
        ]
    engine.dispose()


def test_usage_adds_one_statement_to_the_commit_of_a_reply(sqlite_url):
    engine, statements, counts = create_engine(sqlite_url), [], []
    event.listen(engine, "connect", lambda connection, _: connection.set_trace_callback(statements.append))
    with Orchestrator(engine, agents=[agent(DONE, name="silent"), agent(using(DONE))]) as fsm:
        for name in "silent", "silent", "clerk":
            statements.clear()
            fsm.start(name, "Go")
            counts.append(sum(each.startswith(("INSERT", "UPDATE")) for each in statements))
    engine.dispose()
    assert counts[2] == counts[1] + 1


@pytest.mark.slow
def test_on_postgres_a_reply_with_usage_is_still_stored_in_one_statement(postgres_url, monkeypatch):
    commits, commit = [], Writer.commit
    monkeypatch.setattr(Writer, "commit", lambda *given: commits.append(commit(*given)) or commits[-1])
    with Orchestrator(postgres_url, agents=[agent(using(DONE))]) as fsm:
        fsm.start("clerk", "Go", user="ann", labels={"team": "a"})
        assert commits[-1].fast and fsm.usage(group_by="team") == {"a": DIME}


def test_a_reply_with_no_usage_stores_none():
    with in_memory(agent(NOTE, DONE)) as fsm:
        assert (fsm.start("clerk", "Go").usage, fsm.usage()) == (Usage(), {})


@pytest.mark.parametrize(
    "given", [{"group_by": ""}, {"group_by": None}, {"group_by": "team=a"}, {"since": datetime(2030, 1, 1)}]
)
def test_bad_arguments_are_named(given):
    with in_memory() as fsm, pytest.raises(InvalidInput, match=next(iter(given))):
        fsm.usage(**given)


@pytest.mark.parametrize("word", ["model", "month", "Agent", "users"])
def test_a_word_that_sounds_like_a_grouping_is_a_label_only_with_the_prefix(word):
    with in_memory(agent(using(DONE))) as fsm:
        fsm.start("clerk", "Go", labels={word: "a"})
        with pytest.raises(InvalidInput, match=f"no totals by '{word}'.* 'label:{word}'"):
            fsm.usage(group_by=word)
        assert fsm.usage(group_by=f"label:{word}") == {"a": DIME}
