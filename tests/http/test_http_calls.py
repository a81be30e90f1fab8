"""Submitted calls and labels over HTTP."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import httpx
import pytest

from fsm_agent import Approval, Orchestrator, tool
from fsm_agent.http import create_app
from tests.support import web
from tests.support.servers import wait_until
from tests.support.web import by_header, client, ok, refused, served, signed

fsm = web.fsm

REFUND = {"tool": "refund", "args": {"amount": "90.10"}, "key": "k"}


def only_their_own(actor, verb, run):
    return verb == "submit" or run.user == actor.name


def test_a_call_waits_is_approved_and_is_made_once_by_a_worker(connect):
    fsm = connect(tools=[web.refund])
    api, body = client(fsm), REFUND | {"rationale": "It broke.", "labels": {"ticket": "7"}}
    waiting = ok(api.post("/api/calls", json=body, headers=signed("sam")))
    (action,) = waiting["pending"]
    assert (waiting["status"], waiting["key"], waiting["tool"]) == ("waiting", "k", "refund")
    assert (action["started_by"], action["rationale"], action["labels"]) == (
        "sam",
        "It broke.",
        {"ticket": "7"},
    )
    assert ok(api.post("/api/calls", json=body)) == waiting == ok(api.get("/api/calls/k"))

    ok(api.post(f"/api/actions/{action['id']}/approve", json={"args": {"amount": "80"}}))
    assert ok(api.post("/api/calls", json=body))["status"] == "ready"
    fsm.work(until_idle=True)
    done = ok(api.post("/api/calls", json=body))
    assert (done["status"], done["result"], done["approved_by"]) == ("done", "refunded 80", ["dana"])
    assert done["args"] == {"amount": "80"} and len(fsm.runs()) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "key",
    ["ticket-7/refund", "/a//b/", "a/../b", "a/history", "注文 №7 🦀", "50%2F?#+ ", "a\u2028b", "x" * 255],
)
def test_any_key_can_be_read_back(fsm, key):
    with served(create_app(fsm, by_header)) as url, httpx.Client(headers=signed("dana")) as api:
        made = ok(api.post(f"{url}/api/calls", json=REFUND | {"key": key}))
        assert made["key"] == key and ok(api.get(f"{url}/api/calls/{quote(key, safe='')}")) == made


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"args": {"amount": "91"}, "key": "used"}, "the key 'used' was used with other arguments"),
        ({"tool": "pay", "args": {}, "key": "used"}, "the key 'used' was used with another tool"),
        ({"tool": "shop"}, "there is no tool 'shop'"),
        ({"args": {}}, "amount: Field required"),
        ({"args": [1]}, "body.args"),
        ({"key": ""}, "key must be text"),
        ({"key": ".."}, "no URL can name this"),
        ({"wait": 61}, "body.wait"),
        ({"labels": {"a=b": "c"}}, "cannot contain ="),
        ({"by": "erin"}, "leave `by` out"),
    ],
)
def test_a_bad_call_is_refused_with_its_cause(fsm, changes, said):
    api = client(fsm)
    ok(api.post("/api/calls", json=REFUND | {"key": "used"}))
    assert said in refused(api.post("/api/calls", json=REFUND | changes), 422)
    assert "no call with the key 'k'" in refused(api.get("/api/calls/k"), 404) and len(fsm.runs()) == 1


@pytest.mark.parametrize("method", ["POST", "GET"])
def test_wait_returns_when_the_call_ends_or_the_time_is_over(fsm, method):
    def ask(wait):
        if method == "GET":
            return ok(client(fsm).get("/api/calls/k", params={"wait": wait}))
        return ok(client(fsm).post("/api/calls", json=REFUND | {"wait": wait}))

    (action,) = fsm.submit(**REFUND).pending
    assert ask(0.01)["status"] == "waiting"
    with ThreadPoolExecutor() as pool:
        asked = pool.submit(ask, 60)
        wait_until(lambda: fsm._process.monitor._entries)
        fsm.approve(action.id, by="dana")
        assert asked.result()["result"] == "refunded 90.10"


def test_the_caller_is_the_starter_and_the_user_unless_they_may_impersonate(sqlite_url):
    guarded = tool(web.refund.function, approval=Approval(exclude_starter=True))
    with Orchestrator(sqlite_url, tools=[guarded]) as fsm:
        api, for_ada = client(fsm), REFUND | {"key": "ada's", "user": "ada"}
        (action,) = ok(api.post("/api/calls", json=REFUND))["pending"]
        refused(api.post(f"/api/actions/{action['id']}/approve"), 403)
        assert "impersonate" in refused(api.post("/api/calls", json=for_ada), 403)
        ok(api.post("/api/calls", json=for_ada, headers=signed("shop", "impersonate")))
        assert [(run.started_by, run.user) for run in fsm.runs()] == [("dana", "dana"), ("shop", "ada")]


def test_authorize_is_asked_with_the_verb_submit(fsm):
    api = client(fsm, lambda actor, verb, run: verb != "submit")
    assert "may not submit" in refused(api.post("/api/calls", json=REFUND), 403) and fsm.runs() == []


def test_a_hidden_call_gives_nothing_away_through_its_key(fsm):
    api, eve = client(fsm, only_their_own), signed("eve")
    unknown = refused(api.get("/api/calls/k", headers=eve), 404)
    mine = ok(api.post("/api/calls", json=REFUND))
    guesses = {}, {"args": {"amount": "1"}}, {"tool": "pay"}, {"wait": 60}
    (said,) = {refused(api.post("/api/calls", json=REFUND | each, headers=eve), 409) for each in guesses}
    assert "belongs to a call that you may not read" in said
    assert refused(api.get("/api/calls/k?wait=60", headers=eve), 404) == unknown
    assert ok(api.get("/api/calls/k")) == mine


def test_whoever_may_submit_and_not_read_is_only_told_that_it_is_stored(fsm):
    api = client(fsm, lambda actor, verb, run: verb == "submit")
    assert [api.post("/api/calls", json=REFUND | {"wait": 60}).status_code for _ in range(2)] == [204, 204]
    assert fsm.outcome("k").status == "waiting"


def test_a_removed_call_is_not_made_again_and_its_status_needs_the_right_to_read_with_no_run(fsm):
    fsm.approve(fsm.submit(**REFUND, user="dana").pending[0].id, by="erin")
    fsm.delete_user("dana")
    again = ok(client(fsm).post("/api/calls", json=REFUND))
    assert (again["status"], again["result"]) == ("done", None) and "removed" in again["error"]
    refused(client(fsm, only_their_own).post("/api/calls", json=REFUND), 409)
    refused(client(fsm).get("/api/calls/k"), 404)
    assert fsm.runs() == []


def test_secrets_are_masked_in_the_arguments_the_reason_and_the_result(fsm):
    api = client(fsm)
    body = {"tool": "log_in", "args": {"password": "hunter2"}, "key": "k", "rationale": "With hunter2."}
    waiting = api.post("/api/calls", json=body)
    fsm.approve(ok(waiting)["pending"][0]["id"], by="erin")
    shown = waiting, api.post("/api/calls", json=body), api.get("/api/calls/k")
    assert fsm.outcome("k").result == "tried hunter2" and ok(shown[2])["result"].startswith("tried ")
    assert not any("hunter2" in each.text for each in shown)


def test_each_tenant_has_its_own_keys(fsm):
    api, acme = client(fsm), signed("dana", tenant="acme")
    ok(api.post("/api/calls", json=REFUND))
    refused(api.get("/api/calls/k", headers=acme), 404)
    ok(api.post("/api/calls", json=REFUND | {"args": {"amount": "1"}}, headers=acme))
    assert [each.outcome("k").args["amount"] for each in (fsm, fsm.tenant("acme"))] == ["90.10", "1"]


def test_lists_filter_by_labels(fsm):
    api, labels = client(fsm), {"team": "a=b", "size": "größer"}
    started = ok(api.post("/api/runs", json={"agent": "shop", "input": "refund", "labels": labels}), 201)
    fsm.work(until_idle=True)
    ok(api.post("/api/calls", json=REFUND | {"labels": {"team": "a=b"}}))
    ok(api.post("/api/calls", json=REFUND | {"key": "unlabelled"}))
    assert started["labels"] == labels

    for path, more in ("runs", {}), ("actions", {}), ("actions", {"status": "any"}):
        for label, count in (["team=a=b"], 2), (["team=a=b", "size=größer"], 1), (["team=a"], 0):
            assert len(ok(api.get(f"/api/{path}", params=more | {"label": label}))["items"]) == count
        assert "name=value" in refused(api.get(f"/api/{path}?label=team"), 422)
