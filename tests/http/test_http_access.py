"""Who may see and do what through the HTTP app."""

import re

import pytest
from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient

from fsm_agent import Actor, Agent, Approval, File, InDoubt, Orchestrator, tool
from fsm_agent.http import create_app
from fsm_agent.http.inbox import csrf
from fsm_agent.testing import ScriptedModel, call
from tests.support import web
from tests.support.web import client, ok, refused, signed

fsm = web.fsm

_EMPTY = {"id": "m", "role": "user", "parts": []}  # A message would be streamed until a worker answers it.

# Each route, with a request that its owner could make, and the status that another tenant gets.
WALK = {
    "GET /api/openapi.json": (200, {}),
    "GET /api/runs": (200, {}),
    "GET /api/actions": (200, {}),
    "GET /api/actions/count": (200, {}),
    "GET /api/usage": (200, {}),
    "GET /api/tenants": (200, {}),
    "GET /api/diagram": (200, {}),
    "POST /api/runs": (201, {"json": {"agent": "shop", "input": "x", "run_id": "r", "session_id": "s"}}),
    "POST /api/calls": (200, {"json": {"tool": "pay", "args": {}, "key": "k"}}),
    "GET /api/calls/{key}": (404, {}),
    "GET /api/runs/{run_id}": (404, {}),
    "GET /api/runs/{run_id}/history": (404, {}),
    "GET /api/runs/{run_id}/tracebacks": (404, {}),
    "GET /api/runs/{run_id}/diagram": (404, {}),
    "GET /api/runs/{run_id}/events": (404, {}),
    "POST /api/runs/{run_id}/steer": (404, {"json": {"text": "x"}}),
    "POST /api/runs/{run_id}/follow-up": (404, {"json": {"text": "x"}}),
    "POST /api/runs/{run_id}/clear-queues": (404, {}),
    "POST /api/runs/{run_id}/cancel": (404, {}),
    "POST /api/runs/{run_id}/retry": (404, {}),
    "POST /api/runs/{run_id}/hold": (404, {}),
    "POST /api/runs/{run_id}/unhold": (404, {}),
    "POST /api/runs/{run_id}/signal": (404, {"json": {"name": "x"}}),
    "POST /api/runs/{run_id}/move": (404, {"json": {"stage": "x"}}),
    "POST /api/runs/{run_id}/rewind": (404, {"json": {"version": 1}}),
    "POST /api/runs/{run_id}/fork": (404, {}),
    "GET /api/actions/{action_id}": (404, {}),
    "POST /api/actions/{action_id}/approve": (404, {}),
    "POST /api/actions/{action_id}/reject": (404, {}),
    "POST /api/actions/{action_id}/answer": (404, {"json": {"value": 1}}),
    "POST /api/actions/{action_id}/resolve": (404, {"json": {"outcome": "retry"}}),
    "POST /api/actions/decide": (404, {"json": {"decisions": [{"action_id": "", "verdict": "approve"}]}}),
    "POST /api/actions/decide-many": (200, {"json": {"decisions": []}}),
    "GET /api/sessions/{session_id}": (404, {}),
    "DELETE /api/sessions/{session_id}": (404, {}),
    "POST /api/files": (201, {"content": b"a file"}),
    "GET /api/files/{digest}": (404, {}),
    "GET /files/{handle}": (404, {"params": {"run": "acmes-run"}}),
    "POST /api/chat": (422, {"json": {"id": "acmes-chat", "agent": "shop", "messages": [_EMPTY]}}),
    "GET /api/chat/{session_id}": (200, {}),
    "GET /api/chat/{session_id}/stream": (204, {}),
    "GET /api/grants": (200, {}),
    "POST /api/grants": (201, {"json": {"tool": "other", "expires": 60}}),
    "GET /api/grants/{grant_id}": (404, {}),
    "POST /api/grants/{grant_id}/revoke": (404, {}),
    "POST /api/seal": (404, {}),
    "GET /": (200, {}),
    "GET /overview": (200, {}),
    "GET /static/{name}": (200, {}),
    "GET /diagram.svg": (404, {"params": {"run": "acmes-run"}}),
    "GET /runs/{run_id}": (404, {}),
    "POST /runs/{run_id}": (404, {"data": {"do": "cancel"}}),
    "GET /actions/{action_id}": (404, {}),
    "POST /actions/{action_id}": (404, {"data": {"do": "reject"}}),
    "GET /actions/{action_id}/next": (404, {}),
    "GET /actions/{action_id}/grant": (404, {}),
    "POST /actions/{action_id}/grant": (404, {"data": {}}),
    "GET /together": (200, {}),
    "POST /together": (200, {"data": {"do": "reject"}}),
    "GET /decided": (200, {}),
    "GET /doubts": (200, {}),
    "GET /grants": (200, {}),
    "GET /grants/{grant_id}": (404, {}),
    "POST /grants/{grant_id}": (404, {"data": {}}),
}
_ONE_BY_ONE = "POST /api/actions/decide-many", "POST /together"  # These report each refusal in their answer.


class Walk:
    """A paused run of the tenant acme, and a way to send each route's request about it."""

    def __init__(self, fsm, authorize=None):
        self.acme, self.api, self.owner = fsm.tenant("acme"), client(fsm, authorize), client(fsm)
        said = ["refund", file := File(b"acmes-file", "text/plain")]
        self.run = self.acme.start("shop", said, run_id="acmes-run", session_id="acmes-chat", user="dana")
        self.ids = {"run_id": self.run.id, "action_id": self.run.pending[0].id, "session_id": "acmes-chat"}
        self.ids |= {"digest": file.digest, "handle": file.ref.handle}
        self.ids["key"] = self.acme.submit("pay", {}, key="acmes-call", user="dana").key
        self.ids["grant_id"] = self.acme.grant("pay", by="dana", expires=3600).id
        self.runs = self.acme.runs()

    def __call__(self, route, headers):
        (method, path), (_, options) = route.split(), WALK[route]
        if path.startswith("/api/actions/decide"):
            options = {"json": {"decisions": [{"action_id": self.ids["action_id"], "verdict": "approve"}]}}
        if "data" in options:
            options = {"data": self._hidden_fields(headers) | options["data"]}
        if route == "POST /together":
            options["data"][f"seen.{self.ids['action_id']}"] = options["data"]["seen"]
        path = path.format(**self.ids, name="inbox.css")
        response = self.api.request(method, path, headers=headers, follow_redirects=False, **options)
        policy = response.headers["content-security-policy"]
        assert "default-src 'none'" in policy and ("unsafe" not in policy or "sandbox;" in policy), route
        assert response.headers["x-content-type-options"] == "nosniff", route
        return response

    def _hidden_fields(self, headers):
        """As the caller would have them if they could open the form, so that nothing else refuses it."""
        page = self.owner.get(f"/actions/{self.ids['action_id']}", headers=signed("dana", "", "acme")).text
        self.api.cookies = {"fsm_agent_form": "key"}
        token = csrf.token("key", Actor("dana", tenant=headers["x-tenant"] or None))
        return {"seen": re.search(r'name="seen" value="(.*?)"', page)[1], "token": token}

    def changed_nothing(self):
        return self.acme.runs() == self.runs


def test_the_walk_covers_every_route(fsm):
    routes = iter_route_contexts(client(fsm).app.routes)
    found = {f"{method} {re.sub(':path', '', route.path)}" for route in routes for method in route.methods}
    probes = {f"{method} {path}" for method in ("GET", "HEAD") for path in ("/healthz", "/readyz")}
    assert found == WALK.keys() | probes  # Only the probes need no sign-in, and test_health.py covers them.


def test_every_route_is_closed_without_credentials(fsm):
    walk = Walk(fsm)
    assert {route: walk(route, signed("")).status_code for route in WALK} == dict.fromkeys(WALK, 401)
    assert walk.changed_nothing()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tenant", "authorize"),
    [("globex", None), ("", None), ("acme", lambda actor, verb, run: not run or run.user != "dana")],
    ids=["another tenant", "the default tenant", "hidden by authorize"],
)
def test_no_route_shows_or_changes_a_run_that_is_not_the_callers(fsm, tenant, authorize):
    walk = Walk(fsm, authorize)
    for route, (status, _) in WALK.items():
        if authorize and "/grants" in route:  # A grant belongs to no run.
            continue
        response = walk(route, signed("dana", "operator impersonate", tenant))
        if authorize and "/chat" in route:  # In another tenant the id is free, and here it is taken.
            assert "is not yours" in refused(response, 403)
            continue
        assert response.status_code == status, route
        # The answer to many decisions repeats the ids that were sent.
        hidden = ["acmes-", "Refund"] if route in _ONE_BY_ONE else walk.ids.values()
        assert status == 404 or not any(each in response.text for each in hidden), route
    assert walk.acme.get(walk.run.id) == walk.run


@pytest.mark.slow
def test_someone_who_may_only_read_changes_nothing(fsm):
    walk = Walk(fsm, lambda actor, verb, run: verb == "read")
    for route in WALK:
        if not route.endswith("/events"):  # they go on until the run ends
            status = walk(route, signed("dana", "operator", "acme")).status_code
            assert status in ((200, 303) if route.startswith("GET") or route in _ONE_BY_ONE else (403,)), (
                route
            )
    assert walk.changed_nothing()
    assert ok(walk.api.get("/api/actions?mine=true", headers=signed("dana", "", "acme")))["items"] == []


def test_no_get_changes_anything(fsm):
    walk = Walk(fsm)
    for route in WALK:
        if route.startswith("GET") and not route.endswith("/events"):
            assert walk(route, signed("dana", "operator", "acme")).status_code in (200, 303), route
    assert walk.changed_nothing()


@pytest.mark.slow
@pytest.mark.parametrize(
    "browser",
    [
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
        {"origin": "http://testserver:81"},
        {"origin": "null"},
        {"origin": "https://other.example", "authorization": "Basic eDp5"},
    ],
    ids=str,
)
def test_another_sites_page_can_change_nothing(fsm, browser):
    walk = Walk(fsm)
    for route in WALK:
        if not route.startswith("GET"):
            response = walk(route, signed("dana", "", "acme") | browser)
            assert (response.status_code, "another site" in response.text) == (403, True), route
    assert walk.changed_nothing()


@pytest.mark.parametrize(
    "browser",
    [
        {"sec-fetch-site": "same-origin", "origin": "https://proxy.example"},
        {"origin": "http://testserver"},
        {"sec-fetch-site": "cross-site", "authorization": "Bearer x"},
    ],
    ids=str,
)
def test_our_own_pages_and_bearers_of_a_token_are_let_through(fsm, browser):
    ok(Walk(fsm)("POST /api/actions/{action_id}/approve", signed("dana", "", "acme") | browser))


def test_a_stranger_is_refused_before_the_body_is_read(fsm):
    refused(client(fsm).post("/api/runs", content="{", headers=signed("")), 401)


def test_who_decides_and_their_roles_come_from_auth_alone(fsm):
    api, path = client(fsm), f"/api/actions/{fsm.start('shop', 'pay').pending[0].id}/approve"
    assert "`by`" in refused(api.post(path, json={"by": "cfo"}), 422)
    refused(api.post(path, json={"roles": ["finance"]}), 422)
    assert "finance" in refused(api.post(path), 403)
    ok(api.post(path, headers=signed("fay", "finance")))


def test_a_run_is_for_its_starter_unless_they_may_impersonate(fsm):
    api, start = client(fsm), {"agent": "shop", "input": "x"}
    assert ok(api.post("/api/runs", json=start), 201)["user"] == "dana"
    assert "impersonate" in refused(api.post("/api/runs", json=start | {"user": "eve"}), 403)
    service = signed("shop", "impersonate")
    assert ok(api.post("/api/runs", json=start | {"user": "eve"}, headers=service), 201)["user"] == "eve"


@pytest.mark.parametrize("user", ["eve", None])
def test_a_start_cannot_enter_someone_elses_session(fsm, user):
    fsm.start("shop", "my salary", session_id="s", user=user)
    response = client(fsm).post("/api/runs", json={"agent": "shop", "input": "x", "session_id": "s"})
    assert "not yours" in refused(response, 403)


def test_a_start_does_not_get_round_authorize(fsm):
    fsm.start("shop", "refund", session_id="s", user="dana")
    fsm.start("shop", "hello", run_id="hidden", user="dana")
    api = client(fsm, lambda actor, verb, run: verb != "steer" and (not run or run.id != "hidden"))
    start = {"agent": "shop", "input": "hello"}
    assert "steer" in refused(
        api.post("/api/runs", json=start | {"session_id": "s", "if_busy": "steer"}), 403
    )
    refused(api.post("/api/runs", json=start | {"run_id": "hidden"}), 409)


def test_someone_who_may_start_but_not_read_gets_no_run_back(fsm):
    api = client(fsm, lambda actor, verb, run: verb == "start")
    for _ in range(2):
        response = api.post("/api/runs", json={"agent": "shop", "input": "x", "run_id": "r"})
        assert (response.status_code, response.text, response.headers["location"]) == (204, "", "/api/runs/r")


def test_a_rejection_that_stops_the_run_needs_leave_to_cancel(fsm):
    api = client(fsm, lambda actor, verb, run: verb != "cancel")
    path = f"/api/actions/{fsm.start('shop', 'refund').pending[0].id}/reject"
    assert "cancel" in refused(api.post(path, json={"stop": True}), 403)
    ok(api.post(path))


def test_only_an_operator_moves_a_run_past_a_gate(fsm):
    fsm.start("expense", "taxi", run_id="r")
    api, move = client(fsm), {"stage": "accepted"}
    assert "operator" in refused(api.post("/api/runs/r/move", json=move), 403)
    assert (
        ok(api.post("/api/runs/r/move", json=move, headers=signed("ops", "operator")))["stage"] == "accepted"
    )


def test_a_decision_on_a_child_returns_the_root_which_must_be_readable(fsm):
    path = f"/api/actions/{fsm.start('boss', 'refund', run_id='root').pending[0].id}/approve"
    refused(client(fsm, lambda actor, verb, run: run.agent == "shop").post(path), 403)
    only_root = client(fsm, lambda actor, verb, run: run.agent == "boss")
    assert ok(only_root.get("/api/runs/root"))["pending"] == []
    assert len(fsm.pending()) == 1
    assert ok(client(fsm).post(path))["id"] == "root"


@pytest.mark.parametrize(("agent", "session"), [("shop", "s"), ("boss", "s"), ("boss", None)])
def test_no_response_has_a_secret_argument(fsm, agent, session):
    api, run = client(fsm), fsm.start(agent, "log_in", run_id="r", session_id=session)
    action = f"/api/actions/{run.pending[0].id}"
    own = f"/api/runs/{run.pending[0].run_id}"
    paths = [own, f"{own}/history", f"{own}/diagram?format=dot", action, "/api/actions?status=any"]
    paths += ["/api/runs", *["/api/sessions/s"] * bool(session)]
    shown = [api.get(path) for path in paths]
    shown.append(api.post(f"{action}/approve", json={"reason": "hunter2-hunter2 is right"}))
    fsm.work(until_idle=True)
    assert fsm.get("r").state == "done"
    if session:
        fsm.start(agent, "was it hunter2-hunter2?", session_id=session)
    shown += [api.get(path) for path in (*paths, f"{own}/events")]
    assert [each.url.path for each in shown if each.status_code != 200 or "hunter2" in each.text] == []


def test_a_secret_that_an_approver_types_is_not_shown_either(fsm):
    api, action = client(fsm), f"/api/actions/{fsm.start('shop', 'log_in').pending[0].id}"
    approved = api.post(f"{action}/approve", json={"args": {"password": "swordfish"}})
    assert "swordfish" not in str([ok(approved), ok(api.get(action))])


def test_a_rule_about_a_run_refuses_where_there_is_no_run(fsm):
    api = client(fsm, lambda actor, verb, run: run.agent == "shop")
    assert "run=None" in refused(api.post("/api/runs", json={"agent": "shop", "input": "hello"}), 403)
    refused(api.get("/api/diagram"), 403)
    assert api.get("/overview").status_code == 200
    assert fsm.runs() == []


def test_another_mistake_in_authorize_is_not_taken_for_a_refusal(fsm):
    with pytest.raises(AttributeError):
        client(fsm, lambda actor, verb, run: actor.agent).get("/api/diagram")


def test_a_doubt_is_resolved_only_by_someone_who_could_have_approved_its_call():
    @tool(approval=Approval(roles=["finance"], exclude_starter=True))
    def wire() -> str:
        raise InDoubt("the bank hung up")

    agent = Agent("shop", model=ScriptedModel([call("wire")]), tools=[wire])
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        run = fsm.approve(fsm.start("shop", "go", by="sam").pending[0].id, by=Actor("kim", "finance"))
        api, path, body = client(fsm), f"/api/actions/{run.pending[0].id}/resolve", {"outcome": "retry"}
        for person in signed("eve"), signed("sam", "finance"):
            assert "could approve" in refused(api.post(path, json=body, headers=person), 403)
            assert run.pending[0].id not in api.get("/", headers=person).text
        ok(api.post(path, json=body, headers=signed("kim", "finance")))


@pytest.mark.parametrize("verb", ["fork", "rewind"])
def test_only_its_starter_or_an_operator_replays_a_run(fsm, verb):
    fsm.start("shop", "refund", run_id="r", by="sam")
    api, path = client(fsm), f"/api/runs/r/{verb}"
    assert "operator" in refused(api.post(path, json={"version": 1}), 403)
    for person in signed("sam"), signed("ops", "operator"):
        assert api.post(path, json={"version": 1}, headers=person).is_success


@pytest.mark.parametrize(
    ("auth", "status"), [(lambda _: "dana", 200), (lambda _: Actor(None), 401)], ids=["name", "bad"]
)
def test_auth_may_return_a_bare_name_and_an_invalid_one_is_nobody(fsm, auth, status):
    assert TestClient(create_app(fsm, auth)).get("/api/runs").status_code == status
