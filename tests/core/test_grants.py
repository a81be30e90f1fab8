"""Standing approvals: what a grant covers, what it draws, and what comes back."""

from datetime import date, timedelta
from decimal import Decimal
from threading import Event
from typing import Annotated

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, Field, SecretStr

from fsm_agent import (
    ActionClosed,
    Actor,
    Agent,
    Approval,
    Edge,
    InDoubt,
    InvalidInput,
    NotAllowed,
    NotHappened,
    Orchestrator,
    Tool,
    ToolContext,
    UnknownGrant,
    Workflow,
    audit,
    tool,
)
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say, together
from tests.support.servers import wait_until

DANA, ERIN = Actor("dana", "finance"), Actor("erin", "finance")
SAM, OZ = Actor("sam"), Actor("oz", "operator")
WEEK = timedelta(days=7)
STANDING = Approval(roles="finance", standing=True)
TWO = Approval(roles="finance", quorum=2, standing=True)


class Shop:
    """An orchestrator with one tool, `refund`, which notes its amounts and raises `self.error`."""

    def __init__(self, connect, approval=STANDING, agents=(), options=(), **more):
        self.paid, self.error, self.count = [], None, 0

        def refund(amount: Decimal, ctx: ToolContext, order: str = "1") -> list:
            if self.error:
                raise self.error
            self.paid.append(amount)
            return ctx.approved_by

        def reply(request):
            amounts = [] if request.turn else request.messages[-1].content.split()
            return together(*(call("refund", amount=each) for each in amounts)) if amounts else say("Done.")

        self.tool = tool(refund, approval=approval, **dict(options))
        self.agent = Agent("shop", model=FunctionModel(reply), tools=[self.tool])
        others = [make(self.agent) for make in agents]
        self.fsm = connect(self.agent, *others, tools=[self.tool], **more)

    def grant(self, by=DANA, **terms):
        return self.fsm.grant("refund", by=by, **{"expires": WEEK, **terms})

    def submit(self, amount=50, **options):
        self.count += 1
        return self.fsm.submit("refund", {"amount": amount}, key=str(self.count), **options)

    def spent(self):
        return [(each.used, *each.spent.values()) for each in self.fsm.grants()]


def in_memory(*agents, **options):
    return Orchestrator("sqlite://", agents=agents, **options)


def test_a_grant_lets_calls_through_until_its_total_is_spent(connect):
    shop = Shop(connect)
    grant = shop.grant(where={"amount": {"le": 200}}, total={"amount": 300}, reason="Small ones.")
    assert grant.terms() == "calls of refund where amount is at most 200, up to a total amount of 300"
    statuses = [shop.submit(each).status for each in ("200.01", "199.90", 101, "-5", "100.10", 0)]
    assert statuses == ["waiting", "done", "waiting", "waiting", "done", "waiting"]
    (now,) = connect().grants()
    assert (now.id, now.status, now.used, now.spent) == (grant.id, "spent", 2, {"amount": 300})
    assert shop.fsm.outcome("2").result == ["dana"] == list(shop.fsm.outcome("2").approved_by)


def test_the_audit_names_the_grant_of_each_call_and_nobody_is_notified(connect):
    heard = []
    shop = Shop(connect, notify=[heard.append])
    grant = shop.grant(uses=2)
    run = shop.fsm.start("shop", "10 20 30", by="sam")
    (asked,) = run.pending
    assert (shop.paid, asked.args["amount"], run.decided_by) == ([10, 20], "30", ("dana",))
    granted = [each for each in audit.records(shop.fsm) if each.grant_id]
    assert [(x.event, x.by, x.grant_id, x.args["amount"], x.result) for x in granted] == [
        ("approve", "dana", grant.id, amount, '["dana"]') for amount in ("10", "20")
    ]
    shop.fsm.work(until_idle=True)
    assert {each.id for each in heard} == {asked.id}
    assert shop.fsm.snapshot(run.id).pending == [asked]


def test_neighbours_that_only_read_cannot_overdraw():
    shop = Shop(in_memory, options={"read_only": True})
    shop.grant(total={"amount": 25})
    assert len(shop.fsm.start("shop", "10 10 10").pending) == 1
    assert shop.spent() == [(2, 20)]


@pytest.mark.slow
@settings(max_examples=25)
@given(st.lists(st.decimals(-5, 60, places=2), max_size=6))
def test_a_call_runs_exactly_if_it_fits_what_is_left(amounts):
    shop, left = Shop(in_memory), Decimal(100)
    shop.grant(total={"amount": 100})
    for amount in amounts:
        fits = 0 <= amount <= left and left > 0
        assert (shop.submit(amount).status == "done") is fits
        left -= amount * fits
    assert shop.spent() == [(len(shop.paid), 100 - left)]


@pytest.mark.parametrize(
    ("approval", "by"),
    [
        (Approval(roles="finance"), DANA),
        (STANDING, SAM),
        (Approval(standing=True, exclude_starter=True), SAM),
        (Approval(standing=True, exclude_requesters=True), SAM),
        (Approval(standing=True, people=lambda order: "erin"), DANA),
        (Approval(standing=True, roles="boss", escalate_after=1, escalate_to="finance"), DANA),
        ([STANDING, Approval(roles="finance")], DANA),
        ([Approval(standing=True, separate=True)] * 2, DANA),
        (TWO, DANA),
    ],
)
def test_a_grant_counts_only_as_its_makers_vote_would(approval, by):
    shop = Shop(in_memory, approval)
    shop.grant(by), shop.grant(Actor(by.name.upper(), by.roles))
    assert (shop.submit(by="sam").status, shop.spent()) == ("waiting", [(0,), (0,)])


def test_a_quorum_takes_two_peoples_grants_and_draws_from_no_spare_one():
    shop = Shop(in_memory, TWO)
    for person in DANA, DANA, ERIN, Actor("fay", "finance"):
        shop.grant(person)
    assert shop.submit().approved_by == ("dana", "erin")
    assert shop.spent() == [(1,), (0,), (1,), (0,)]


def test_a_grant_and_a_vote_make_a_quorum(connect):
    shop = Shop(connect, TWO)
    grant = shop.grant(total={"amount": 100})
    (action,) = shop.submit().pending
    assert [(each.grant_id, each.used_at) for each in action.standing] == [(grant.id, None)]
    assert shop.fsm.approve(action.id, by=DANA).state == "awaiting_input"  # She has one vote, not two.
    (action,) = shop.submit().pending
    connect().approve(action.id, by=ERIN)
    assert shop.spent() == [(0, 0)]
    assert shop.fsm.drive(action.run_id).state == "done" and shop.spent() == [(1, 50)]
    records = audit.records(shop.fsm, action.run_id)
    assert [(each.by, each.grant_id) for each in records] == [("erin", None), ("dana", grant.id)]


def test_the_maker_of_a_grant_may_still_reject_and_an_edit_voids_the_grants_vote():
    shop = Shop(in_memory, TWO)
    shop.grant()
    assert shop.fsm.reject(shop.submit().pending[0].id, by=DANA).state == "cancelled"
    (edited,) = shop.fsm.approve(shop.submit().pending[0].id, by=ERIN, args={"amount": 5}).pending
    assert (edited.standing, shop.paid) == ((), [])


@pytest.mark.parametrize("revoked", ["before the vote", "after the vote"])
def test_a_vote_and_the_deadline_are_kept_when_the_grant_beside_them_is_revoked(connect, clock, revoked):
    shop = Shop(connect, Approval(roles="finance", quorum=2, standing=True, expires=100), clock=clock)
    grant, (action,) = shop.grant(), shop.submit().pending
    clock.advance(90)
    steps = [
        lambda: shop.fsm.revoke(grant.id, by=DANA),
        lambda: connect(clock=clock).approve(action.id, by=ERIN),
    ]
    for step in steps if revoked == "before the vote" else steps[::-1]:
        step()
    (again,) = shop.fsm.drive(action.run_id).pending
    assert ([each.by for each in again.decisions], again.standing) == (["erin"], ())
    assert (again.id == action.id, again.expires_at) == (revoked == "before the vote", action.expires_at)
    assert shop.fsm.snapshot(action.run_id).pending == [again]
    assert shop.fsm.approve(again.id, by=DANA).state == "done" and shop.spent() == [(0,)]


@pytest.mark.parametrize("error", [InDoubt("?"), ValueError("busy")], ids=["not found", "raised"])
def test_a_call_that_did_not_succeed_is_not_tried_again_under_a_revoked_grant(clock, error):
    def revoke(**_):
        shop.fsm.revoke(grant.id, by=DANA)
        shop.error = None
        return NotHappened()

    options = {"reconcile": revoke} if isinstance(error, InDoubt) else {"idempotent": True, "retries": 1}
    shop = Shop(in_memory, options=options, clock=clock)
    grant, shop.error = shop.grant(), error
    run_id = shop.submit().run_id
    revoke(), clock.advance(60)
    (action,) = shop.fsm.drive(run_id).pending
    assert (action.kind, shop.paid) == ("approval", [])
    assert shop.fsm.approve(action.id, by=ERIN).output == ["erin"]


@pytest.mark.parametrize(("approval", "again"), [(STANDING, "12"), (False, 49.9)], ids=["granted", "free"])
def test_a_call_in_other_words_is_asked_for_after_a_rewind(approval, again):
    amounts = iter(["49.90", again])
    model = FunctionModel(
        lambda request: say("Done.") if request.turn else call("refund", amount=next(amounts))
    )
    shop = Shop(in_memory, approval, [lambda agent: Agent("a", model=model, tools=agent.tools.values())])
    shop.grant()
    run = shop.fsm.start("a", "Go.")
    assert shop.fsm.drive(shop.fsm.rewind(run.id, 1).id).pending and len(shop.paid) == 1


def test_a_grant_reads_nested_fields_by_the_names_in_the_schema():
    class Payment(BaseModel):
        net: int = Field(validation_alias="amount")
        amount: int = Field(validation_alias="fee")

    def pay(payment: Annotated[Payment, Field(alias="p")]) -> None: ...

    fsm = in_memory(tools=[tool(pay, approval=STANDING)])
    fsm.grant("pay", by=DANA, expires=WEEK, where={"p.fee": {"le": 5}}, total={"p.amount": 200})
    statuses = [fsm.submit("pay", {"p": {"amount": x, "fee": 1}}, key=str(x)).status for x in (5000, 150)]
    assert (statuses, fsm.grants()[0].spent) == (["waiting", "done"], {"p.amount": 150})


def test_a_grant_that_no_rule_takes_is_stored_with_a_warning(caplog):
    shop = Shop(in_memory)
    shop.grant(), shop.grant(SAM)
    assert [each.partition(": ")[2] for each in caplog.messages] == [
        "no rule of refund with standing=True admits sam, who has no role"
    ]


def test_a_grant_does_not_cover_a_call_that_was_proposed_before_it(clock):
    shop = Shop(in_memory, TWO, clock=clock)
    (action,) = shop.submit().pending
    shop.grant()
    assert shop.fsm.approve(action.id, by=ERIN).state == "awaiting_input"


@pytest.mark.parametrize("how", ["revoked", "expired", "spent"])
def test_a_call_that_its_grant_has_ceased_to_cover_is_asked_for_when_it_would_start(connect, clock, how):
    shop = Shop(connect, clock=clock)
    grant, ready = shop.grant(uses=1), shop.submit(drive=False)
    assert (ready.status, shop.spent()) == ("ready", [(0,)])
    ends = {"revoked": lambda: shop.fsm.revoke(grant.id, by=OZ), "expired": lambda: clock.advance(WEEK)}
    ends.get(how, shop.submit)()
    assert [each.status for each in shop.fsm.grants(active=False)] == [how]
    shop.grant()  # This one is too late.
    (action,) = shop.fsm.drive(ready.run_id).pending
    assert shop.fsm.approve(action.id, by=ERIN).output == ["erin"]


def test_a_held_or_cancelled_call_draws_nothing():
    shop = Shop(in_memory)
    shop.grant()
    run_id = shop.submit(drive=False).run_id
    shop.fsm.hold(run_id)
    assert shop.fsm.cancel(run_id).state == "cancelled" and shop.spent() == [(0,)]


def test_a_grant_covers_only_its_agent_user_session_and_tenant(connect):
    def runs(fsm=None, **options):
        return (fsm or shop.fsm).start("shop", "5", **options).state == "done"

    shop = Shop(connect)
    shop.grant(agent="another"), shop.grant(user="ada"), shop.grant(session_id="s")
    theirs = shop.fsm.tenant("acme").grant(shop.tool, by=DANA, expires=WEEK, agent=shop.agent)
    assert [runs(), runs(user="bob"), runs(session_id="t"), runs(shop.fsm.tenant("b"), user="ada")] == [
        False
    ] * 4
    assert [runs(user="ada"), runs(session_id="s"), runs(shop.fsm.tenant("acme"))] == [True] * 3
    assert shop.submit(user="ada").status == "done"
    with pytest.raises(UnknownGrant):
        shop.fsm.revoke(theirs.id, by=DANA)


def boss(child):
    return Agent(
        "boss", model=ScriptedModel([call("shop", input="5"), say("Done.")]), tools=[child.as_tool()]
    )


def test_remember_grants_the_tool_for_the_session_also_from_a_child(connect):
    shop = Shop(connect, agents=[boss])
    (action,) = shop.fsm.start("boss", "Go.", session_id="s").pending
    for _ in range(2):
        connect().approve(action.id, by=DANA, remember="session")
    (grant,) = shop.fsm.grants()
    assert (grant.terms(), grant.expires_at) == ("calls of refund of agent shop in session s", None)
    assert shop.fsm.drive(action.run_id).state == "done" and shop.spent() == [(0,)]
    assert shop.fsm.start("boss", "Again.", session_id="s").decided_by == ("dana",)
    assert shop.fsm.start("shop", "5", session_id="other").pending
    shop.fsm.delete_session("s")
    assert shop.fsm.grants() == [] and shop.fsm.start("shop", "5", session_id="s").pending


def test_remember_covers_the_call_that_the_same_commit_proposes():
    pay = tool(lambda: None, name="pay", approval=STANDING)
    fsm = in_memory(Agent("a", model=ScriptedModel([call("pay"), call("pay"), say("Done.")]), tools=[pay]))
    (action,) = fsm.start("a", "Go.", session_id="s").pending
    assert fsm.approve(action.id, by=DANA, remember="session").state == "done"


@pytest.mark.parametrize(
    ("approval", "session_id", "remember", "error"),
    [
        (STANDING, None, "session", "in no session"),
        (True, "s", "session", "standing=True"),
        (STANDING, "s", True, "remember"),
    ],
)
def test_a_remember_that_would_do_nothing_is_refused_with_its_approval(approval, session_id, remember, error):
    shop = Shop(in_memory, approval)
    (action,) = shop.fsm.start("shop", "5", session_id=session_id).pending
    with pytest.raises(InvalidInput, match=error):
        shop.fsm.approve(action.id, by=DANA, remember=remember)
    assert (shop.fsm.pending(), shop.fsm.grants()) == ([action], [])


@pytest.mark.parametrize(
    ("options", "error", "verdict", "spent"),
    [
        ({}, ValueError("no"), None, (1, 50)),
        ({"transactional": True}, ValueError("no"), None, (0, 0)),
        ({}, InDoubt("?"), "happened", (1, 50)),
        ({}, InDoubt("?"), "not_happened", (0, 0)),
        ({}, InDoubt("?"), "retry", (1, 50)),
        ({"reconcile": lambda **_: NotHappened()}, InDoubt("?"), None, (0, 0)),
    ],
)
def test_a_draw_comes_back_only_if_the_call_is_known_not_to_have_happened(
    connect, options, error, verdict, spent
):
    shop = Shop(connect, options=options)
    shop.grant(total={"amount": 50})
    shop.error = error
    outcome = shop.submit()
    if verdict:
        assert shop.spent() == [(1, 50)] and shop.fsm.pending(actor=SAM) == []
        shop.error = None
        connect().resolve(outcome.pending[0].id, verdict, by=ERIN)
        shop.fsm.drive(outcome.run_id)
    assert shop.spent() == [spent] and not shop.fsm.pending()


@pytest.mark.parametrize(("second_verdict", "spent"), [("happened", (1, 50)), ("not_happened", (0, 0))])
def test_a_draw_that_came_back_counts_again_when_a_late_result_says_that_it_happened(
    connect, second_verdict, spent
):
    def slow(amount: int) -> None:
        assert release.wait(60)

    def used():
        return [(each.used, each.spent["amount"]) for each in fsm.grants()]

    release, fsm = Event(), connect(tools=[tool(slow, approval=STANDING, timeout=0.01)])
    fsm.grant("slow", by=DANA, total={"amount": 50}, expires=WEEK)
    fsm.resolve(fsm.submit("slow", {"amount": 50}, key="k").pending[0].id, "not_happened", by=DANA)
    assert used() == [(0, 0)]
    release.set()
    (dispute,) = wait_until(fsm.pending, "the late result")
    assert used() == [(1, 50)]
    fsm.resolve(dispute.id, second_verdict, by=DANA)
    assert used() == [spent]


@pytest.mark.parametrize("verdicts", [["not_happened"], ["retry", "not_happened"]])
def test_the_late_results_of_an_idempotent_call_open_one_dispute_and_draw_once(verdicts):
    def slow(amount: int) -> None:
        assert release.wait(60)

    release = Event()
    fsm = in_memory(tools=[tool(slow, approval=STANDING, timeout=0.01, idempotent=True)])
    fsm.grant("slow", by=DANA, total={"amount": 50}, expires=WEEK)
    run_id = fsm.submit("slow", {"amount": 50}, key="k").run_id
    for verdict in verdicts:
        fsm.resolve(fsm.pending()[0].id, verdict, by=DANA)
    release.set()
    attempts = 3 + len(verdicts)
    wait_until(
        lambda: [x.trigger for x in fsm.history(run_id)].count("late_result") == attempts, "late results"
    )
    assert ([each.doubt.about for each in fsm.pending()], fsm.grants()[0].used) == (["late_result"], 1)


def test_an_attempt_that_was_rolled_back_leaves_the_next_to_need_the_grant_again(connect, clock):
    shop = Shop(connect, options={"transactional": True, "idempotent": True, "retries": 1}, clock=clock)
    grant, shop.error = shop.grant(), ValueError("busy")
    run_id = shop.submit().run_id
    assert shop.spent() == [(0,)]
    shop.fsm.revoke(grant.id, by=DANA)
    clock.advance(60)
    assert shop.fsm.drive(run_id).pending


def test_a_draw_does_not_come_back_to_a_later_grant_of_the_same_key(clock):
    shop = Shop(in_memory, clock=clock, retention=10)
    shop.grant(total={"amount": 50}, expires=10, idempotency_key="k")
    shop.error = InDoubt("?")
    (doubt,) = shop.submit().pending
    clock.advance(30)
    shop.fsm.gc()
    shop.grant(total={"amount": 50}, idempotency_key="k")
    shop.fsm.resolve(doubt.id, "not_happened", by=DANA)
    assert shop.spent() == [(0, 0)]


def test_of_one_persons_grants_the_one_with_the_roles_for_most_rules_counts():
    shop = Shop(in_memory, [STANDING, Approval(roles="legal", standing=True)])
    shop.grant(), shop.grant(Actor("dana", ["finance", "legal"]))
    assert (shop.submit().status, shop.spent()) == ("done", [(0,), (1,)])


def test_a_tool_that_could_not_be_called_needs_its_grant_again():
    shop = Shop(in_memory, deps_for=lambda run: 1 / len(shop.fsm.grants(active=False)))
    grant = shop.grant(uses=2)
    run_id = shop.submit().run_id
    assert (shop.fsm.get(run_id).state, shop.spent()) == ("failed", [(0,)])
    shop.fsm.revoke(grant.id, by=DANA)
    assert shop.fsm.retry(run_id).pending and not any(each.grant_id for each in audit.records(shop.fsm))


def test_no_grant_repeats_a_call_after_a_rewind_or_covers_a_fork_of_a_waiting_one():
    shop = Shop(in_memory)
    waiting = shop.fsm.start("shop", "7")
    shop.grant()
    assert shop.fsm.drive(shop.fsm.fork(waiting.id).id).pending
    run = shop.fsm.start("shop", "5")
    for version in range(1, run.version - 1):
        restored = shop.fsm.drive(shop.fsm.rewind(run.id, version).id)
        assert restored.state == "done" or "before the run was restored" in restored.pending[0].prompt
    assert shop.paid == [5]


def test_a_deploy_that_ends_standing_asks_for_a_call_that_has_not_started(connect):
    shop = Shop(connect)
    shop.grant()
    assert Shop(connect, Approval(roles="finance")).fsm.drive(shop.submit(drive=False).run_id).pending


def test_a_grant_opens_an_edge_but_not_the_gates_that_a_restore_has_skipped():
    edges = [Edge("sign", "new", "due", approval=STANDING), Edge("pay", "due", "paid", approval=STANDING)]
    fsm = in_memory(Agent("a", workflow=Workflow("w", initial="new", final=["paid"], edges=edges)))
    fsm.grant("pay", by=DANA, expires=WEEK)
    run = fsm.start("a", "Go.")
    forged = fsm.snapshot(run.id).model_copy(update={"run_id": "x", "stage": "due", "pending": []})
    forged = forged.model_copy(update={"messages": forged.messages[:1]})
    assert fsm.drive(fsm.restore(forged).id).pending
    assert fsm.approve(run.pending[0].id, by=ERIN).stage == "paid"


@pytest.mark.parametrize(
    ("where", "args", "covered"),
    [
        ({"amount": {"eq": Decimal("5.10")}}, {"amount": 5.1}, True),
        ({"to": {"in": {"a", "b"}}}, {"to": "b"}, True),
        ({"day": {"lt": date(2030, 1, 2)}}, {"day": "2030-01-01"}, True),
        ([{"to": {"eq": "a"}}, {"amount": {"lt": 3}}], {"to": "b", "amount": 2}, True),
        ({"amount": {"le": 200}}, {}, False),
        ({"to": {"ne": "a"}}, {"to": ["a"]}, False),
        ({"host": {"ne": "db.example"}}, {"host": "DB.example."}, False),
        ({"pin": {"ne": "0"}}, {"pin": "hunter2-hunter2"}, False),
    ],
)
def test_a_condition_covers_only_what_it_is_known_to_hold_for(where, args, covered):
    known = {
        "host": {"type": "string", "format": "hostname"},
        "pin": {"type": "string", "format": "password", "writeOnly": True},
    }
    schema = {"type": "object", "properties": known, "additionalProperties": True}
    anything = Tool.from_schema(schema, lambda **_: None, name="do", approval=STANDING)
    fsm = in_memory()
    fsm.grant("do", by=DANA, expires=WEEK, where=where)
    assert (fsm.submit(anything, args, key="k").status == "done") is covered


@pytest.mark.parametrize("amount", ["1e-41", "1e999999", "-0.01"])
def test_an_amount_that_cannot_be_added_exactly_is_not_covered(amount):
    shop = Shop(in_memory)
    shop.grant(total={"amount": 100})
    assert shop.submit(amount).status == "waiting"


@pytest.mark.parametrize(
    ("terms", "error"),
    [
        ({"expires": None}, "expires"),
        ({"by": None}, "needs `by`"),
        ({"where": {}}, "`where` must be a dict"),
        ({"where": {"order": {"matches": "1.*"}}}, "no patterns"),
        ({"where": {"amout": {"le": 1}}}, "names amout"),
        ({"where": {"pin": {"eq": "1"}}}, "is a secret"),
        ({"total": {"amout": 1}}, "names amout"),
        ({"total": {"amount": -1}}, "above zero"),
        ({"total": {"amount": "1,000"}}, "above zero"),
        ({"total": 2000}, "must be a dict"),
        ({"uses": 0}, "uses"),
        ({"user": ""}, "user"),
    ],
)
def test_bad_terms_are_refused(terms, error):
    def refund(order: str, amount: Decimal, pin: SecretStr) -> None: ...

    fsm = in_memory(tools=[tool(refund, approval=STANDING)])
    with pytest.raises(InvalidInput, match=error):
        fsm.grant("refund", **{"by": DANA, "expires": WEEK, **terms})
    assert fsm.grants() == []


def test_a_repeat_under_one_key_makes_one_grant(connect):
    shop = Shop(connect)
    assert shop.grant(total={"amount": 5}, idempotency_key="k") == shop.grant(
        total={"amount": 5}, idempotency_key="k"
    )
    with pytest.raises(InvalidInput, match="another grant"):
        shop.grant(total={"amount": 6}, idempotency_key="k")


def test_one_person_has_a_limited_number_of_live_grants(monkeypatch):
    monkeypatch.setattr("fsm_agent.store.grants.MAX_LIVE", 2)
    shop = Shop(in_memory)
    first, *_ = shop.grant(), shop.grant(), shop.grant(ERIN)
    with pytest.raises(InvalidInput, match="which is the limit"):
        shop.grant()
    shop.fsm.revoke(first.id, by=DANA)
    assert shop.grant().status == "active"


def test_only_the_maker_or_an_operator_revokes_and_lists_filter_and_page(connect):
    shop = Shop(connect)
    first, second, third = shop.grant(), shop.grant(ERIN), shop.fsm.grant("mail", by="Dana", expires=60)
    with pytest.raises(NotAllowed, match="only dana or an operator"):
        shop.fsm.revoke(first.id, by=ERIN)
    revoked = shop.fsm.revoke(first.id, by="DANA", reason="Too wide.")
    assert (revoked.status, revoked.revoked_by, revoked.revoked_because) == ("revoked", "DANA", "Too wide.")
    assert shop.fsm.revoke(first.id, by=OZ) == revoked
    assert shop.fsm.grants(by=DANA) == [revoked, third]
    assert shop.fsm.grants(tool="refund", active=True) == [second] == shop.fsm.grants(after=first.id, limit=1)
    assert shop.fsm.grants(newest_first=True, after=third.id) == [second, revoked]


def test_clean_up_removes_grants_that_ended_long_ago_and_those_for_a_deleted_user(connect, clock):
    shop = Shop(connect, clock=clock, retention=100)
    kept, _, _ = shop.grant(), shop.grant(user="ada"), shop.grant(expires=10, total={"amount": 99})
    shop.fsm.revoke(shop.grant().id, by=DANA)
    clock.advance(111)
    shop.fsm.gc()
    shop.fsm.delete_user("ada")
    assert shop.fsm.grants() == [kept]


def test_a_call_that_a_grant_let_through_cannot_be_decided():
    shop = Shop(in_memory)
    shop.grant()
    (action,) = shop.fsm.actions(shop.submit().run_id)
    with pytest.raises(ActionClosed, match="already approved"):
        shop.fsm.reject(action.id, by=DANA)
