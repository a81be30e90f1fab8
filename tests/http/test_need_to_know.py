"""What each kind of person may see and do under `need_to_know`, on every route."""

import re
from functools import partial

import pytest
from sqlalchemy import select

from fsm_agent import Actor, Agent, Approval, Ask, File, Orchestrator, tool
from fsm_agent.http import need_to_know, paging
from fsm_agent.http.inbox import csrf
from fsm_agent.orchestrator.base import reader
from fsm_agent.store import tables
from fsm_agent.testing import FunctionModel, call, together
from tests.http.test_http_access import WALK
from tests.support import web
from tests.support.web import client, ok, refused, signed

fsm = web.fsm

FAY = Actor("fay", "finance")
MARKER = "quince"  # Only the hidden runs have this word, as a label.
FILE = File(MARKER.encode(), "text/plain")
_OF_ONE = re.compile(r"\{(run_id|action_id|session_id|key|digest|handle)\}")
_RUN_COMMANDS = [each for each in WALK if re.fullmatch(r"POST (/api)?/runs/\{run_id\}.*", each)]


class Office:
    """Sam has started a run for Ada and has submitted a call. Both wait for `finance`."""

    def __init__(self, fsm, agent, authorize=need_to_know):
        self.fsm, self.web, given = fsm, client(fsm, authorize), {"by": "sam", "labels": {"fruit": MARKER}}
        (self.action,) = fsm.start(
            agent, ["pay", FILE], run_id="sams-run", session_id="adas-chat", user="ada", **given
        ).pending
        self.call = fsm.submit("pay", {}, key="sams-call", **given)
        self.ids = {
            "run_id": "sams-run",
            "action_id": self.action.id,
            "session_id": "adas-chat",
            "key": "sams-call",
            "digest": FILE.digest,
            "handle": FILE.ref.handle,
        }
        page = client(fsm).get(f"/actions/{self.action.id}", headers=signed("fay", "finance")).text
        self._seen = re.search(r'name="seen" value="(.*?)"', page)[1]
        self.web.cookies = {"fsm_agent_form": "key"}

    def ask(self, route, person):
        (method, path), (_, options) = route.split(), WALK[route]
        if "decisions" in options.get("json", ()):
            options = {"json": {"decisions": [{"action_id": self.action.id, "verdict": "approve"}]}}
        if "data" in options:
            hidden = {"seen": self._seen, "token": csrf.token("key", Actor(person["x-name"]))}
            options = {"data": hidden | options["data"]}
        if path in ("/diagram.svg", "/files/{handle}"):
            options = {"params": {"run": "sams-run"}}
        path = path.format(**self.ids, name="inbox.css", grant_id="none")
        return self.web.request(method, path, headers=person, follow_redirects=False, **options)

    def reads(self, person):
        """Whether the person reads the run and its action. Every route that shows either must agree."""
        routes = [
            each
            for each in WALK
            if re.match(r"GET .*\{(run_id|action_id|digest|handle)\}(/history|/diagram)?$", each)
        ]
        seen = {route: self.ask(route, person).status_code for route in routes}
        # Someone who could have settled a closed action gets a page that has only its status.
        page = self.ask(inbox := "GET /actions/{action_id}", person).text
        seen[inbox] = 200 if MARKER in page or "sams-run" in page or self.action.run_id in page else 404
        for path, wanted in {
            "/api/runs": "sams-run",
            "/overview": "sams-run",
            "/api/actions?status=any": self.action.id,
        }.items():
            seen[path] = 200 if wanted in self.web.get(path, headers=person).text else 404
        seen["search"] = (
            200 if "sams-run" in self.web.get(f"/api/runs?search={MARKER}", headers=person).text else 404
        )
        assert set(seen.values()) in ({200}, {404}), seen
        return seen["search"] == 200

    def count(self, person, query=""):
        return ok(self.web.get(f"/api/actions/count{query}", headers=person))["number"]

    def state(self):
        return [self.fsm.get(each) for each in ("sams-run", self.action.run_id, self.call.run_id)]


@pytest.fixture(params=[pytest.param("shop", marks=pytest.mark.slow), "boss"], ids=["a run", "a child"])
def office(request, fsm):
    return Office(fsm, request.param)


@pytest.mark.slow
def test_a_stranger_learns_nothing_and_changes_nothing_on_any_route(office):
    eve, before = signed("eve", "sales"), office.state()
    for route in WALK:
        response = office.ask(route, eve)
        if route.startswith("GET /api/chat/"):  # As for a start, the answer is that the id is taken.
            assert response.status_code == 403, route
        elif _OF_ONE.search(route):
            assert response.status_code == 404, route
        elif response.status_code != 404 and route.startswith("GET"):
            assert not any(each in response.text for each in (MARKER, *office.ids.values())), route
        assert MARKER not in response.text and response.status_code < 500, route
    assert office.state() == before
    assert not office.reads(eve)
    assert office.count(eve, f"?search={MARKER}") == office.count(eve, "?user=ada") == 0
    refused(office.web.get("/api/diagram", headers=eve), 403)


@pytest.mark.parametrize(
    "person",
    [signed("ada"), signed("fay", "finance"), signed("al", "auditor")],
    ids=["user", "approver", "auditor"],
)
@pytest.mark.slow
def test_those_who_only_read_a_run_give_it_no_command(office, person):
    before = office.state()
    assert office.reads(person)
    assert {route: office.ask(route, person).status_code for route in _RUN_COMMANDS} == dict.fromkeys(
        _RUN_COMMANDS, 403
    )
    assert office.ask("DELETE /api/sessions/{session_id}", person).status_code in (403, 404)
    stop = office.web.post(f"/api/actions/{office.action.id}/reject", json={"stop": True}, headers=person)
    refused(stop, 403)
    assert office.state() == before


@pytest.mark.parametrize("person", [signed("Sam"), signed("olga", "operator")], ids=["starter", "operator"])
@pytest.mark.slow
def test_a_starter_and_an_operator_command_a_run_but_its_policy_says_who_decides(office, person):
    assert office.reads(person)
    assert (office.count(person), office.count(person, "?mine=true")) == (2, 0)
    assert "finance" in refused(office.ask("POST /api/actions/{action_id}/approve", person), 403)
    for route in _RUN_COMMANDS:
        if "operator" in person["x-roles"] or not route.endswith(("move", "rewind", "fork")):
            assert office.ask(route, person).status_code not in (403, 404), route
    assert office.fsm.get("sams-run").state != "awaiting_input"


@pytest.mark.slow
def test_an_auditor_reads_every_page_and_decides_nothing(office):
    al, before = signed("al", "auditor"), office.state()
    for route in WALK:
        if re.match(r"GET (?!.*(events|grant|/chat/|/tenants|/tracebacks))", route):
            assert office.ask(route, al).status_code < 400, route
        elif re.match(r"POST .*/actions/", route):
            office.ask(route, al)
    assert (office.state(), office.count(al)) == (before, 2)


def test_an_approver_goes_on_reading_what_they_decided_and_a_colleague_does_not(office):
    fay, lee = signed("fay", "finance"), signed("lee", "finance")
    assert office.reads(lee) and office.count(lee) == office.count(lee, "?mine=true") == 2

    decided = office.ask("POST /actions/{action_id}", fay)
    assert office.web.get(decided.headers["location"], headers=fay).status_code == 200
    office.fsm.work(until_idle=True)

    assert office.reads(signed("fay")) and not office.reads(lee)
    events = "GET /api/runs/{run_id}/events"
    assert "finish" in office.ask(events, fay).text and office.ask(events, lee).status_code == 404
    for person, wanted in (fay, [office.action.id]), (lee, []):
        listed = ok(office.web.get("/api/actions?decided_by=fay&order=newest", headers=person))
        assert [each["id"] for each in listed["items"]] == wanted


def test_a_stream_ends_when_its_reader_may_no_longer_decide(fsm):
    office, asked = Office(fsm, "shop"), []

    def deciding_meanwhile(actor, verb, run):
        if asked.append(verb) or len(asked) == 3:
            fsm.approve(office.action.id, by=FAY)
        return need_to_know(actor, verb, run)

    api = client(fsm, deciding_meanwhile, keep_alive=0.05)
    asked.append("")
    events = api.get("/api/runs/sams-run/events", headers=signed("lee", "finance")).text
    assert "pause" in events and "approve" not in events


@pytest.mark.slow
def test_a_session_is_only_for_its_user_and_its_starter(office):
    path, start = "/api/sessions/adas-chat", {"agent": "shop", "input": "x", "session_id": "adas-chat"}
    for person in signed("ada"), signed("sam"), signed("al", "auditor"):
        ok(office.web.get(path, headers=person))
    for person in (
        signed("fay", "finance"),
        signed("fay", "finance impersonate"),
        signed("eve", "impersonate"),
    ):
        refused(office.web.get(path, headers=person), 404)
        for if_busy in "raise", "steer":
            refused(office.web.post("/api/runs", json=start | {"if_busy": if_busy}, headers=person), 403)


def test_a_user_goes_on_with_a_session_whose_runs_have_been_removed(clock):
    with Orchestrator("sqlite://", agents=web.shop_agents(), clock=clock, retention=60) as fsm:
        fsm.start("shop", "hello", session_id="s", user="dana", by="dana")
        clock.advance(61)
        fsm.gc()
        api, start = client(fsm, need_to_know), {"agent": "shop", "input": "again", "session_id": "s"}
        refused(api.get("/api/sessions/s", headers=signed("eve")), 404)
        ok(api.post("/api/runs", json=start | {"if_busy": "steer"}), 201)


def test_repeating_anothers_key_makes_nobody_a_starter(fsm):
    office = Office(fsm, "shop")
    repeat = {"tool": "pay", "args": {}, "key": "sams-call"}
    refused(office.web.post("/api/calls", json=repeat, headers=signed("eve", "impersonate")), 409)
    refused(office.web.get("/api/calls/sams-call", headers=signed("eve")), 404)


@pytest.mark.slow
def test_a_role_reads_a_run_from_the_moment_that_it_escalates(clock):
    rule = Approval(roles="finance", escalate_after=60, escalate_to="cfo")
    with Orchestrator("sqlite://", clock=clock) as fsm:
        run_id = fsm.submit(tool(lambda: 0, name="pay", approval=rule), {}, key="k").run_id
        for status in 404, 200:
            for authorize in need_to_know, lambda *asked: need_to_know(*asked):
                api, kim = client(fsm, authorize), signed("kim", "cfo")
                assert api.get(f"/api/runs/{run_id}", headers=kim).status_code == status
                assert len(ok(api.get("/api/runs", headers=kim))["items"]) == (status == 200)
                assert ok(api.get("/api/actions/count", headers=kim))["number"] == (status == 200)
            clock.advance(60)


@pytest.mark.slow
def test_a_list_passes_by_hidden_runs_without_examining_them(fsm, monkeypatch):
    def narrower(actor, verb, run):
        return need_to_know(actor, verb, run) and verb != "cancel"

    def wider(actor, verb, run):
        return need_to_know(actor, verb, run) or "support" in actor.roles

    narrower.within_need_to_know = True
    monkeypatch.setattr(paging, "_MAX_EXAMINED", 3)
    for n in range(6):
        fsm.start("shop", "pay", run_id=str(n), by="dana" if n == 5 else "sam")
    for authorize in need_to_know, narrower:
        for path in "/api/runs", "/api/runs?search=pay", "/api/actions", "/api/actions?status=any":
            page = ok(client(fsm, authorize).get(path))
            assert (len(page["items"]), page["next"]) == (1, None), path
    assert len(ok(client(fsm, wider).get("/api/runs", headers=signed("x", "support")))["items"]) == 3


def settles(api, person):
    """The ids on the person's own list. Each order, the count and the inbox must agree."""
    lists = [
        sorted(each["id"] for each in ok(api.get(f"/api/actions?mine=true&{query}", headers=person))["items"])
        for query in ("", "order=newest", "order=deadline")
    ]
    shown = re.findall(r'href="/actions/([^"?]+)', api.get("/", headers=person).text)
    assert lists[0] == lists[1] == lists[2] == sorted(set(shown))
    assert ok(api.get("/api/actions/count?mine=true", headers=person))["number"] == len(lists[0])
    return lists[0]


def index_rows(fsm):
    return reader(fsm)(lambda tx: tx.rows(select(tables.audience)))


@pytest.mark.parametrize(
    ("agent", "said"),
    [
        ("shop", "ask"),
        *(pytest.param(*each, marks=pytest.mark.slow) for each in [("boss", "ask"), ("boss", "wire")]),
    ],
)
def test_a_question_or_a_doubt_that_names_nobody_is_for_the_runs_owners(url, agent, said):
    with Orchestrator(url, agents=web.shop_agents()) as fsm:
        run, api = fsm.start(agent, said, by="sam", user="ada"), client(fsm, need_to_know)
        (action,), kim, al = run.pending, signed("kim", "sam ada"), signed("al", "auditor")
        verb, body = ("answer", {"value": 1}) if said == "ask" else ("resolve", {"outcome": "happened"})
        path = f"/api/actions/{action.id}/{verb}"

        for person in signed("Sam"), signed("ada"), signed("olga", "operator"):
            assert settles(api, person) == [action.id]
        assert settles(api, kim) == settles(api, al) == settles(api, signed("operator")) == []
        assert settles(client(fsm), kim) == [action.id]
        assert fsm.runs(involving=Actor("kim")) == fsm.pending(involving=Actor("kim")) == []
        refused(api.get(f"/api/runs/{run.id}", headers=kim), 404)
        refused(api.post(path, json=body, headers=kim), 404)
        ok(api.get(f"/api/runs/{run.id}", headers=al))
        refused(api.post(path, json=body, headers=al), 403)

        ok(api.post(path, json=body, headers=signed("ada")))
        refused(api.post(path, json=body, headers=kim), 404)
        assert index_rows(fsm) == []


def test_a_question_is_for_anyone_until_its_run_has_an_owner_and_a_doubt_never_is(fsm):
    api, kim = client(fsm, need_to_know), signed("kim")
    (question,), (doubt,) = (fsm.start("shop", each, session_id=each).pending for each in ("ask", "wire"))
    assert settles(api, kim) == [question.id]
    assert [each.id for each in fsm.runs(involving=Actor("kim"))] == [question.run_id]
    assert settles(api, signed("olga", "operator")) == sorted([question.id, doubt.id])

    for name in "sam", "lee":
        fsm.start("shop", "also", session_id="ask", if_busy="follow_up", by=name)
        assert settles(api, signed(name)) == settles(api, signed("sam")) == [question.id]
    assert settles(api, kim) == fsm.runs(involving=Actor("kim")) == []

    for each in question, doubt:
        fsm.cancel(each.run_id)
    fsm.resolve(doubt.id, "happened", by="olga")
    assert index_rows(fsm) == []


def test_an_approver_does_not_answer_in_the_users_place():
    @tool
    def ask_finance() -> Ask:
        return Ask("Which ledger?", to="finance")

    model = FunctionModel(lambda _: together(call("pay"), call("ask"), call("ask_finance")))
    with Orchestrator(
        "sqlite://", agents=[Agent("a", model=model, tools=[web.pay, web.ask, ask_finance])]
    ) as fsm:
        fsm.approve(fsm.start("a", "go", by="sam").pending[0].id, by=FAY)
        (question,), fay = fsm.pending(tool="ask"), signed("fay", "finance")
        for authorize in need_to_know, lambda *asked: need_to_know(*asked):
            api = client(fsm, authorize)
            ok(api.get(f"/api/runs/{question.run_id}", headers=fay))
            assert question.id not in settles(api, fay)
            refused(api.post(f"/api/actions/{question.id}/answer", json={"value": 1}, headers=fay), 403)
            refused(api.post(f"/api/actions/{question.id}/reject", headers=fay), 403)
        fsm.answer(question.id, 1, by="sam")
        (hers,) = settles(api, fay)
        ok(api.post(f"/api/actions/{hers}/answer", json={"value": "main"}, headers=fay))


def test_whoever_submitted_a_call_gets_its_status_after_clean_up(clock):
    with Orchestrator("sqlite://", tools=[web.pay], clock=clock, retention=60) as fsm:
        api, body, sam = client(fsm, need_to_know), {"tool": "pay", "args": {}, "key": "k"}, signed("Sam")
        fsm.approve(ok(api.post("/api/calls", json=body, headers=signed("sam")))["pending"][0]["id"], by=FAY)
        fsm.work(until_idle=True)
        clock.advance(61)
        fsm.gc()

        for response in api.post("/api/calls", json=body, headers=sam), api.get("/api/calls/k", headers=sam):
            assert (ok(response)["status"], ok(response)["key"], ok(response)["result"]) == (
                "done",
                "k",
                None,
            )
        refused(api.post("/api/calls", json=body, headers=signed("fay", "finance")), 409)
        refused(api.get("/api/calls/k", headers=signed("fay", "finance")), 404)
        assert "sam" not in str(reader(fsm)(lambda tx: tx.rows(select(tables.runs))))


def test_an_approver_learns_of_an_expiry_before_a_worker_has_recorded_it(clock):
    pay = tool(lambda: None, name="pay", approval=Approval(roles="finance", expires=60))
    fsm = Orchestrator("sqlite://", clock=clock)
    (action,) = fsm.submit(pay, {}, key="k", by="sam").pending
    clock.advance(60)
    approve = partial(client(fsm, need_to_know).post, f"/api/actions/{action.id}/approve")
    assert "already expired" in refused(approve(headers=signed("lee", "finance")), 409)
    refused(approve(headers=signed("eve", "sales")), 404)


def test_an_approver_who_comes_too_late_learns_only_that_the_action_is_closed(office):
    office.fsm.reject(office.action.id, by=FAY, reason=MARKER)
    lee, approve = signed("lee", "finance"), "POST /api/actions/{action_id}/approve"

    for person in lee, signed("al", "finance auditor"):
        for route in approve, "POST /api/actions/decide":
            assert (
                refused(office.ask(route, person), 409)
                == f"ActionClosed: action {office.action.id} was already rejected"
            )
    (result,) = ok(office.ask("POST /api/actions/decide-many", lee))["results"]
    assert (result["run"], result["problem"]["code"]) == (None, "ActionClosed")
    assert not office.reads(lee)
    refused(office.ask(approve, signed("eve", "sales")), 404)
    refused(
        client(office.fsm, lambda *asked: False).post(
            f"/api/actions/{office.action.id}/approve", headers=lee
        ),
        404,
    )
