"""Making a grant from a call in the inbox, seeing what it has spent, and revoking it."""

import re
from datetime import timedelta
from decimal import Decimal

import pytest
from pydantic import SecretStr

from fsm_agent import Actor, Agent, Approval, Edge, Orchestrator, Workflow, tool
from fsm_agent.http import need_to_know
from fsm_agent.store import grants as rows
from fsm_agent.testing import FunctionModel, call, say
from tests.http.test_inbox import as_person, visit
from tests.http.test_inbox import asking as asking
from tests.http.test_inbox_volume import heading

DANA, DAY = Actor("dana", "finance"), timedelta(days=1)


@tool(approval=Approval(prompt="Refund {amount} on {order}?", roles=["finance"], standing=True))
def refund(order: int, amount: Decimal) -> str:
    return f"refunded {amount}"


def reply(request):
    order, amount = request.messages[0].content.split()
    return say("Done.") if request.turn else call("refund", order=int(order), amount=amount)


@pytest.fixture
def fsm(clock):
    agents = [Agent(name, model=FunctionModel(reply), tools=[refund]) for name in ("shop", "other")]
    with Orchestrator("sqlite://", agents=agents, clock=clock) as fsm:
        yield fsm


def form_for(fsm, text="7 50", authorize=None, **options):
    (action,) = fsm.start("shop", text, **options).pending
    page = visit(as_person(fsm, "dana", "finance", authorize=authorize), f"/actions/{action.id}?order=oldest")
    form = press_offer(page)
    form.fields["repeats"] = "on"
    return form


def press_offer(page, typed=(), **more):
    """Press "Approve, and allow calls like this…", which sends the action's form to another address."""
    page.url = next(link for link in page.links if re.search(r"/grant(\?|$)", link))
    return page.press("offer", typed, **more)


def is_asked(fsm, text, agent="shop", **options):
    return bool(fsm.start(agent, text, **options).pending)


@pytest.mark.slow
def test_the_untouched_form_approves_and_allows_little_more_than_the_same_call(url, clock):
    agents = [Agent(name, model=FunctionModel(reply), tools=[refund]) for name in ("shop", "other")]
    with Orchestrator(url, agents=agents, clock=clock) as fsm:
        form = form_for(fsm, user="ada", authorize=need_to_know)
        assert 'name="user" checked' in form.html
        (following,) = fsm.start("shop", "8 10").pending

        *_, done = (form.press("grant", user="on") for _ in range(2))  # a double click

        (grant,) = fsm.grants()
        assert heading(done) == following.prompt and "You approved: Refund 50 on 7?" in done.text
        assert "Order is 7. Amount is from 0 to 50. Only by the agent “shop”. Only for ada." in done.text
        assert (grant.uses, grant.total, grant.expires_at - grant.created_at) == (5, {"amount": 250}, DAY)
        assert [each.status for each in fsm.actions()] == ["approved", "pending"]
        assert not is_asked(fsm, "7 49.5", user="ada")
        assert all(is_asked(fsm, text, user="ada") for text in ("7 50.01", "7 -1", "8 5"))
        assert is_asked(fsm, "7 5", user="bo") and is_asked(fsm, "7 5", "other", user="ada")


@pytest.mark.parametrize("reason", ["Checked", "too long for a cookie " * 100], ids=["short", "long"])
def test_the_way_to_a_grant_refuses_an_edit_and_carries_the_reason(fsm, reason):
    (action,) = fsm.start("shop", "7 50").pending
    web, path = as_person(fsm, "dana", "finance"), f"/actions/{action.id}"

    refused = press_offer(visit(web, path), {"Amount": "5"}, reason="Less")
    assert (refused.status, refused["Amount"], refused.fields["reason"]) == (422, "5", "Less")
    assert "You have changed the details" in refused.text
    assert visit(web, f"{path}/grant")["Amount"] == "5" and fsm.pending() == [action]

    refused.url = path
    press_offer(refused.press("discard"), reason=reason).press("grant", arg0="any")
    assert fsm.action(action.id).decisions[0].reason == fsm.grants()[0].reason == reason.strip()


def test_limits_that_allow_only_the_same_call_again_need_a_tick(fsm, asking):
    form = form_for(fsm)
    del form.fields["repeats"]
    assert "allow the very same call again" in form.text
    assert form.press("grant").status == 422 and fsm.pending() and not fsm.grants()
    assert form.press("grant", arg0="any").status == 200 and fsm.grants()

    @tool(approval=Approval(standing=True))
    def top_up(amount: Decimal) -> None: ...

    other, page = asking(top_up, amount="5")
    assert press_offer(page).press("grant").status == 200 and other.grants()


def test_every_page_that_approves_gives_the_reason_and_says_that_the_run_is_on_hold(fsm):
    outcome = fsm.submit(refund, {"order": 7, "amount": "5"}, key="k", rationale="It came broken.")
    fsm.hold(outcome.run_id)
    web, action_id = as_person(fsm, "dana", "finance"), outcome.pending[0].id
    for path in f"/actions/{action_id}", f"/actions/{action_id}/grant", f"/together?id={action_id}":
        assert all(said in visit(web, path).text for said in ("It came broken.", "This run is on hold")), path


def test_a_spent_grant_is_not_said_to_end_later(fsm):
    grant = fsm.grant("refund", by=DANA, expires=DAY, uses=1)
    fsm.start("shop", "7 5")
    page = visit(as_person(fsm, "dana", "finance"), f"/grants/{grant.id}")
    assert "It is used up" in page.text and "It ends" not in page.text


def test_the_person_sets_the_limits(fsm):
    typed = {"Limit for one call": "200", "Total of all calls (optional)": "300.50", "Number of calls": "9"}
    form = form_for(fsm, session_id="chat")
    form.press("grant", typed | {"Ends after": "7 days"}, arg0="any", session="on", reason="Sale week")
    (grant,) = fsm.grants()
    assert (grant.where, grant.total) == ({"amount": {"ge": 0, "le": 200}}, {"amount": Decimal("300.50")})
    assert (grant.uses, grant.session_id, grant.reason) == (9, "chat", "Sale week")
    assert grant.expires_at - grant.created_at == 7 * DAY


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"arg1-most": "1,000"}, "no commas"),
        ({"arg1-total": "0"}, "above zero"),
        ({"uses": "0"}, "whole number"),
        ({"hours": "99999"}, "Choose one"),
        ({"arg0": ""}, "Choose one"),
    ],
)
def test_a_mistake_in_the_limits_approves_nothing_and_keeps_what_was_typed(fsm, typed, said):
    again = form_for(fsm).press("grant", reason="mine", **typed)
    assert (again.status, again.fields["reason"]) == (422, "mine") and said in again.text
    assert fsm.pending() and not fsm.grants()


def test_a_grant_past_the_limit_of_live_ones_approves_nothing(fsm, monkeypatch):
    monkeypatch.setattr(rows, "MAX_LIVE", 0)
    assert "which is the limit" in form_for(fsm).press("grant").text and fsm.pending()


@pytest.mark.slow
@pytest.mark.parametrize("meanwhile", ["reject", "approve", "cancel", "other call", "lost role"])
def test_a_refused_approval_makes_no_grant(fsm, meanwhile):
    form, (action,), more = form_for(fsm), fsm.pending(), {}
    if meanwhile == "cancel":
        fsm.cancel(action.run_id)
    elif meanwhile == "other call":
        more["seen"] = form_for(fsm, "7 5").fields["seen"]
    elif meanwhile == "lost role":
        form.web.headers["x-roles"] = ""
    else:
        getattr(fsm, meanwhile)(action.id, by=Actor("lee", "finance"))

    assert form.press("grant", **more).status == (403 if meanwhile == "lost role" else 409)
    assert not fsm.grants() and not any(each.by == "dana" for each in fsm.action(action.id).decisions)


def test_a_grant_is_offered_only_where_the_rule_and_authorize_allow_it(fsm, asking):
    _, plain = asking(tool(lambda: None, name="act", approval=True))
    allowed = {"read", "approve", "grant"}
    form = form_for(fsm, authorize=lambda actor, verb, run: verb in allowed)
    allowed.remove("grant")

    for page in plain, visit(form.web, form.url):
        assert "Your decision" in page.text and "calls like this" not in page.text
    assert form.press("grant").status == 403 and fsm.pending()


def test_what_a_grant_cannot_limit_must_be_acknowledged(asking):
    @tool(approval=Approval(standing=True))
    def send(to: list[str], key: SecretStr, server: dict[str, str]) -> None: ...

    fsm, page = asking(send, to=["ann"], key="hunter2", server={"host": "mail"})
    form = press_offer(page)
    assert "A grant cannot limit these: To, Key." in form.text and "hunter2" not in form.html
    assert form.press("grant").status == 422

    form.press("grant", unlimited="on")

    assert [each.where for each in fsm.grants()] == [{"server.host": {"eq": "mail"}}]


def granted_by_the_untouched_form(fsm, action, **typed):
    page = visit(as_person(fsm, "dana", "finance"), f"/actions/{action.id}/grant")
    page.press("grant", repeats="on", **typed)
    assert fsm.grants()
    return page


def test_the_untouched_form_covers_no_further_key_and_no_other_account():
    @tool(approval=Approval(standing=True))
    def update(account: str | float, changes: dict[str, str]) -> None: ...

    def submit(account, **changes):
        return fsm.submit(update, {"account": account, "changes": changes}, key=str(len(fsm.runs())))

    fsm = Orchestrator("sqlite://")
    granted_by_the_untouched_form(fsm, submit("0042", phone="555").pending[0])
    later = submit("0042", phone="555"), submit("0042", phone="555", iban="XX99"), submit("0017", phone="555")
    assert [each.status for each in later] == ["done", "waiting", "waiting"]


@pytest.mark.parametrize("way", ["form", "remember"])
def test_a_grant_from_one_edge_does_not_open_another_with_its_trigger(way):
    standing = Approval(standing=True)
    edges = [
        Edge("confirm", "draft", "review", approval=standing),
        Edge("confirm", "review", "paid", approval=standing),
    ]
    fsm = Orchestrator(
        "sqlite://", agents=[Agent("a", workflow=Workflow("w", initial="draft", final="paid", edges=edges))]
    )
    (action,) = fsm.start("a", "Go.", session_id="s").pending
    if way == "form":
        granted_by_the_untouched_form(fsm, action)
    else:
        fsm.approve(action.id, by=DANA, remember="session")
    assert fsm.drive(action.run_id).stage == "review"
    fsm.cancel(action.run_id)
    assert fsm.start("a", "Go.", session_id="s").stage == "review"


def test_a_secret_that_an_argument_or_the_reason_repeats_stays_out_of_the_grant():
    @tool(approval=Approval(standing=True))
    def log_in(password: SecretStr, note: str) -> None: ...

    fsm = Orchestrator("sqlite://")
    (action,) = fsm.submit(log_in, {"password": "open sesame", "note": "try open sesame"}, key="k").pending
    granted_by_the_untouched_form(fsm, action, unlimited="on", reason="Checked open sesame.")
    assert "sesame" not in fsm.grants()[0].model_dump_json()


def test_a_grant_shows_what_it_has_spent_and_let_through_and_is_revoked(fsm):
    grant = fsm.grant("refund", by=DANA, expires=DAY, total={"amount": 2000}, uses=4)
    (action,) = fsm.actions(fsm.start("shop", "7 1250.50").id)
    web = as_person(fsm, "dana", "finance")

    page = visit(web, f"/actions/{action.id}")
    assert re.search("went through.*Approved ahead by dana.*It let this call through", page.text)
    assert f"/grants/{grant.id}" in page.links
    assert re.search("Calls 1 of 4.*Amount spent 1,250.50 of 2,000", visit(web, "/grants").text)

    revoked = visit(web, f"/grants/{grant.id}").press("revoke", reason="Audit")

    assert re.search("Revoked by dana on .*: Audit", revoked.text) and is_asked(fsm, "7 1")
    assert "There are none" in visit(web, "/grants").text and "Audit" in visit(web, "/grants?ended=1").text


def test_other_peoples_grants_are_hidden_or_cannot_be_revoked(fsm):
    grant = fsm.grant("refund", by=DANA, expires=DAY, reason="Sale week")
    people = ("lee", "finance"), ("al", "auditor"), ("olga", "operator"), ("dana", "operator", "acme")
    seen = []
    for who in people:
        web = as_person(fsm, *who, authorize=need_to_know)
        listed, own = visit(web, "/grants"), visit(web, f"/grants/{grant.id}")
        seen.append(("Sale week" in listed.text, own.status, "Revoke this" in listed.text))
    assert seen == [(False, 404, False), (True, 200, False), (True, 200, True), (False, 404, False)]
