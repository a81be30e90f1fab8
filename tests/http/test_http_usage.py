"""Totals of usage in the API and the inbox, and who may see them."""

from datetime import timedelta

import pytest

from fsm_agent import Agent, Orchestrator, Reply, Usage
from fsm_agent.testing import ScriptedModel

pytest.importorskip("fastapi", reason="needs the 'server' extra")
pytestmark = pytest.mark.slow

from fsm_agent.http import need_to_know  # noqa: E402
from fsm_agent.http.inbox import overview  # noqa: E402
from tests.support.web import client, signed  # noqa: E402


@pytest.fixture
def fsm(clock):
    def agent(name, cost):
        return Agent(name, model=ScriptedModel([Reply(text="Hi", usage=Usage(input_tokens=9, cost=cost))]))

    with Orchestrator("sqlite://", agents=[agent("hosted", "1.5"), agent("local", None)], clock=clock) as fsm:
        fsm.start("hosted", "Go", run_id="old", user="ann")
        clock.advance(timedelta(days=31))
        fsm.start("hosted", "Go", run_id="new", user="ann", by="ann")
        fsm.start("local", "Go", run_id="free", user="bob")
        fsm.tenant("acme").start("hosted", "Go")
        fsm.tenant("zeta").start("local", "Go")
        yield fsm


def costs(api, who, **params):
    """Each group's cost, or the status of a refusal."""
    response = api.get("/api/usage", params=params, headers=who)
    if response.is_error:
        return response.status_code
    return {each["group"]: each["usage"]["cost"] for each in response.json()["items"]}


def test_totals_are_grouped_and_bounded(fsm, clock):
    api, sam = client(fsm), signed("sam")
    assert costs(api, sam) == {"hosted": "3", "local": None}
    assert costs(api, sam, group_by="user", since=clock.now().date()) == {"ann": "1.5", "bob": None}
    assert costs(api, sam, until=clock.now().isoformat()) == {"hosted": "1.5"}
    assert [costs(api, sam, since="May"), costs(api, sam, group_by="a=b")] == [422, 422]
    assert costs(api, sam, until=f"{clock.now():%Y%m%d}") == {"hosted": "1.5"}
    assert costs(api, sam, until="2030") == costs(api, sam, group_by="model") == 422
    assert "%2B" in api.get("/api/usage?since=2030-01-31T09:00:00+02:00", headers=sam).json()["detail"]


def test_only_an_operator_with_no_tenant_learns_of_other_tenants(fsm):
    def seen(who, authorize=None):
        api = client(fsm, authorize)
        return api.get("/api/tenants", headers=who).json().get("items"), costs(api, who, group_by="tenant")

    operator = signed("olga", "operator")
    assert seen(operator) == (["acme", "zeta"], {"acme": "1.5", "zeta": None, None: None})
    assert seen(signed("olga", "operator", "acme")) == (["acme"], {"acme": "1.5"})
    assert seen(signed("sam")) == seen(operator, lambda actor, verb, run: verb == "read") == (None, 403)


def test_totals_name_nobody_whose_runs_are_hidden(fsm):
    api = client(fsm, need_to_know)
    assert costs(api, signed("ann")) == 403
    assert "$" not in api.get("/overview", headers=signed("ann")).text
    assert list(costs(api, signed("aud", "auditor"), group_by="user")) == ["ann", "bob"]

    api = client(fsm, lambda actor, verb, run: not run or run.user == actor.name)
    assert list(costs(api, signed("ann"))) == ["hosted", "local"]
    assert costs(api, signed("ann"), group_by="user") == costs(api, signed("ann"), group_by="team") == 403


def test_the_inbox_shows_the_cost_of_thirty_days_and_of_a_run(fsm):
    def page(path):
        return client(fsm).get(path, headers=signed("sam")).text

    assert "at least $1.50" in page("/overview")
    assert "$1.50" in (filtered := page("/overview?agent=hosted")) and "unknown" not in filtered
    assert "Cost: $1.50" in page("/runs/new") and "Cost: unknown" in page("/runs/free")


@pytest.mark.parametrize(
    ("most", "period", "cost"), [(4, "30 days", "4.50"), (3, "7 days", "3.00"), (0, "24 hours", "1.50")]
)
def test_the_overview_of_a_busy_tenant_sums_a_shorter_period(fsm, clock, monkeypatch, most, period, cost):
    monkeypatch.setattr(overview, "MOST_CALLS_SUMMED", most)
    for days in 10, 3:
        clock.advance(timedelta(days=days))
        fsm.start("hosted", "Go")
    page = client(fsm).get("/overview", headers=signed("sam")).text
    assert f"Cost of the last {period}" in page and f"${cost}" in page
