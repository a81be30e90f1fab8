"""The inbox without a browser: forms are read from a page and sent back, as one would."""

import html
import re
import shutil
from base64 import b64encode
from datetime import date, timedelta
from decimal import Decimal
from hashlib import sha256
from html.parser import HTMLParser
from typing import Annotated, Literal

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from pydantic import BaseModel, Field, SecretStr

from fsm_agent import Actor, Agent, Approval, Ask, Orchestrator, Tool, tool
from fsm_agent.http import create_app, paging
from fsm_agent.testing import ScriptedModel, call, say
from tests.support.web import by_header, client, shop_agents, signed


class Page(HTMLParser):
    """`fields` are what a browser would send, and `names` has each field's name by its label."""

    def __init__(self, web, response):
        super().__init__()
        self.web, self.url, self.status, self.html = web, response.url, response.status_code, response.text
        self.text = " ".join(html.unescape(re.sub("</?(td|th|dt|dd)>", " ", self.html)).split())
        self.text = re.sub(" +", " ", re.sub("<[^>]*>", "", self.text))
        self.fields, self.names, self.options, self.links, self._open = {}, {}, {}, [], (None, {})
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        self.links += [given[key] for key in ("href", "src", "action", "formaction") if key in given]
        if tag == "input" and given["type"] not in ("checkbox", "radio"):
            self.fields[given["name"]] = given["value"]
        elif tag in ("select", "datalist"):
            self._select = given["id"]
        elif tag == "option" and ("selected" in given or self._select not in self.fields):
            self.fields[self._select] = given["value"]
        if tag != "bdi":
            self._open = tag, given

    def handle_data(self, text):
        (tag, given), self._open = self._open, (None, {})
        if tag == "textarea":
            self.fields[given["name"]] = text.removeprefix("\n")
        elif tag == "label" and "for" in given:
            self.names[text] = given["for"]
        elif tag == "option" and text.strip():
            self.options[self._select, text] = given["value"]

    def __getitem__(self, label):
        return self.fields[self.names[label]]

    def press(self, do, typed=(), **more):
        named = {self.names[label]: text for label, text in dict(typed).items()}
        chosen = {name: self.options.get((name, text), text) for name, text in named.items()}
        sent = self.fields | chosen | more | {"do": do}
        crlf = {name: re.sub("\r?\n", "\r\n", text) for name, text in sent.items()}
        return Page(self.web, self.web.post(self.url, data=crlf))


def visit(web, path):
    return Page(web, web.get(path))


def as_person(fsm, *who, authorize=None):
    web = client(fsm, authorize, allow_grants=True)
    web.headers.update(signed(*who))
    return web


@pytest.fixture
def fsm(clock):
    with Orchestrator("sqlite://", agents=shop_agents(), clock=clock) as fsm:
        yield fsm


@pytest.fixture
def asking(clock):
    """Gives an orchestrator whose run `r` has called this tool, and the page of its action."""
    made = []

    def asking(function, /, **args):
        model = ScriptedModel([call(function.name, **args), say("ok")])
        made.append(
            fsm := Orchestrator("sqlite://", agents=[Agent("a", model=model, tools=[function])], clock=clock)
        )
        (action,) = fsm.start("a", "go", run_id="r", by="sam").pending
        return fsm, visit(client(fsm), f"/actions/{action.id}")

    yield asking
    for each in made:
        each.close()


def page_of(web, run):
    return visit(web, f"/actions/{run.pending[0].id}")


class Address(BaseModel):
    street: str
    floor: int | None = None


class Login(BaseModel):
    user: str
    password: SecretStr


class Tree(BaseModel):
    name: str
    children: list["Tree"] = []


@tool(approval=True)
def ship(
    amount: Annotated[Decimal, Field(gt=0)],
    count: int = 1,
    weight: float = 1.5,
    express: bool = False,
    carrier: Literal["post", "courier"] = "post",
    note: str | None = None,
    day: date | None = None,
    to: Address | None = None,
    tags: tuple[str, ...] = (),
    extra: dict | None = None,
    tree: Tree | None = None,
) -> str:
    return "shipped"


SHIPMENT = {
    "amount": "10.10",
    "note": "\none\r\ntwo\n\x00\u202e ",
    "to": {"street": "High St"},
    "tags": ["a", "b"],
}


def test_the_list_has_only_what_this_person_may_settle_oldest_first_a_page_at_a_time(fsm):
    fsm.start("shop", "pay")
    fsm.start("shop", "wait")
    mine = [f"/actions/{fsm.start('shop', 'refund').pending[0].id}?order=oldest" for _ in range(27)]
    web = client(fsm)

    first = visit(web, "/")
    second = visit(web, next(link for link in first.links if "after=" in link))

    listed = [[link for link in page.links if "/actions/" in link] for page in (first, second)]
    assert listed == [mine[:25], mine[25:]]
    assert "Next page" not in second.text


def test_a_page_that_has_not_changed_is_not_sent_again(fsm):
    web = client(fsm)
    has = {"inbox-stamp": re.search('data-stamp="(.*?)"', web.get("/").text)[1]}
    assert web.get("/", headers=has).status_code == 204
    fsm.start("shop", "refund")
    assert web.get("/", headers=has).status_code == 200


def test_a_form_that_comes_back_untouched_is_no_edit(asking):
    fsm, page = asking(ship, **SHIPMENT)
    assert "Approved by dana" in page.press("approve").text
    assert [each.args for each in fsm.actions("r")[0].decisions] == [None]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "more", "edit"),
    [
        ({"Amount": " 12345678901234567890.10 "}, {}, {"amount": "12345678901234567890.10"}),
        ({"Count": "9007199254740993", "Weight": ".25"}, {}, {"count": 9007199254740993, "weight": 0.25}),
        ({"Express": "Yes", "Carrier": "courier"}, {}, {"express": True, "carrier": "courier"}),
        ({"Note": "", "Day": "2031-02-03"}, {}, {"note": None, "day": "2031-02-03"}),
        ({"Floor": "3"}, {}, {"to": {"street": "High St", "floor": 3}}),
        ({}, {"arg7-remove": "on"}, {"to": None}),
        ({"Tags 3": "c"}, {"arg8.0-remove": "on"}, {"tags": ["b", "c"]}),
        ({"Extra": '{"a": [1]}'}, {}, {"extra": {"a": [1]}}),
        ({"Name": "oak"}, {}, {"tree": {"name": "oak", "children": []}}),
    ],
)
def test_an_edit_is_shown_as_a_difference_and_only_then_counts(asking, typed, more, edit):
    fsm, page = asking(ship, **SHIPMENT)
    (before,) = fsm.pending()

    review = page.press("approve", typed, **more)
    assert "Check your changes" in review.text
    assert fsm.pending() == [before]

    assert "Changed to" in review.press("approve", **more).text
    assert fsm.action(before.id).args == before.args | edit


@pytest.mark.parametrize(("amount", "said"), [("30", "Amount 10.10 30"), ("10.10", "changed nothing")])
def test_an_edit_that_changes_after_its_review_is_shown_again(asking, amount, said):
    fsm, page = asking(ship, amount="10.10")
    assert said in page.press("approve", {"Amount": "20"}).press("approve", {"Amount": amount}).text
    assert fsm.pending()


@pytest.mark.parametrize(
    ("label", "text", "said"),
    [
        ("Amount", "1,250.00", "no commas"),
        ("Amount", "-5", "Type a number above 0."),
        ("Amount", "", "Fill this in"),
        ("Count", "1.5", "whole number"),
        ("Weight", "0.12345678901234567890123", "more digits"),
        ("Day", "tomorrow", "Type a date that exists, written like 2030-12-31."),
        ("Floor", "3", "Fill this in"),
        ("Extra", "{", "not valid JSON"),
    ],
)
def test_a_bad_value_is_explained_and_all_that_was_typed_stays(asking, label, text, said):
    fsm, page = asking(ship, amount="1")
    again = page.press("approve", {"Note": "mine", label: text}, reason="because")
    assert (again.status, again[label], again["Note"], again.fields["reason"]) == (
        422,
        text,
        "mine",
        "because",
    )
    assert said in again.text
    assert fsm.pending()


def test_what_only_the_tool_can_refuse_is_explained_too(asking):
    @tool(approval=True)
    def pay(amount: Annotated[Decimal, Field(decimal_places=2)]) -> None: ...

    fsm, page = asking(pay, amount="1")
    again = page.press("approve", {"Amount": "1.005"})
    assert (again.status, again["Amount"]) == (422, "1.005")
    assert "This must have no more than 2 decimal places." in again.text
    assert fsm.pending()


def test_only_editable_arguments_have_a_field_or_can_be_changed(asking):
    @tool(approval=Approval(editable=["amount"]))
    def pay(payee: str, amount: int) -> None: ...

    fsm, page = asking(pay, payee="Ann", amount=1)
    assert "Payee" not in page.names
    page.press("approve", arg0="Mallory")
    assert [(each.status, each.args["payee"]) for each in fsm.actions("r")] == [("approved", "Ann")]


def test_a_call_too_large_to_send_back_is_shown_whole_and_can_be_approved(asking):
    _, page = asking(ship, amount="1", note="x" * 1_100_000 + "the end")
    assert "the end" in page.text
    assert "Approved by dana" in page.press("approve").text


def test_a_value_as_deep_as_may_be_stored_is_shown_and_can_be_approved(asking):
    extra = "the bottom"
    for _ in range(115):
        extra = {"in": extra}
    _, page = asking(ship, amount="1", extra=extra)
    assert "the bottom" in page.text and "the bottom" in visit(page.web, "/runs/r").text
    assert "Approved by dana" in page.press("approve").text


def test_a_server_without_the_agents_code_offers_no_edit_and_still_takes_decisions(sqlite_url):
    with Orchestrator(sqlite_url, agents=shop_agents()) as worker, Orchestrator(sqlite_url) as bare:
        page = page_of(client(bare), run := worker.start("shop", "refund"))
        assert "Change the details" not in page.text
        page.press("approve")
        assert worker.drive(run.id).output == "refunded 90"


def test_nonsense_in_an_address_or_a_form_is_refused_with_a_page(fsm):
    web = client(fsm)
    for path in (
        "/?after=%00",
        "/overview?state=x",
        "/overview?agent=%00",
        "/runs/%00",
        "/static/x",
        "/actions/x",
    ):
        assert visit(web, path).status in (404, 422), path
    for job in "refund", "ask", "wire":
        page = page_of(web, fsm.start("shop", job))
        assert [page.press(do).status for do in ("", "happened")] == [422, 422]
    assert len(fsm.pending()) == 3


def test_a_decision_on_other_arguments_than_the_action_has_is_refused(fsm):
    web, run = client(fsm), fsm.start("shop", "two")
    first, second = (visit(web, f"/actions/{each.id}") for each in run.pending)
    assert first.press("approve", seen=second.fields["seen"]).status == 409
    assert len(fsm.pending()) == 2


def test_a_signature_on_a_page_from_before_an_edit_does_not_count(asking):
    @tool(approval=Approval(quorum=2))
    def pay(amount: int) -> None: ...

    fsm, page = asking(pay, amount=1)
    fsm.approve(fsm.pending()[0].id, by="lee", args={"amount": 1000})

    late = page.press("approve")

    assert late.status == 409
    assert "Changed by lee" in late.text and "Amount 1 1000" in late.text
    assert [each.by for each in fsm.pending()[0].decisions] == ["lee"]
    successor = visit(page.web, f"/actions/{fsm.pending()[0].id}").text
    assert "lee changed this request" in successor and "Amount 1 1000" in successor


def test_a_double_click_does_things_once(fsm):
    web = client(fsm)
    review = page_of(web, fsm.start("shop", "refund")).press("approve", {"Amount": "5"})
    assert [review.press("approve").status for _ in range(2)] == [200, 200]

    run = fsm.start("shop", "refund")
    page = visit(web, f"/runs/{run.id}")
    assert [page.press("steer", text="stop").status for _ in range(2)] == [200, 200]
    assert fsm.get(run.id).steering == ["stop"]


def test_a_page_tells_of_roles_escalation_and_the_deadline(asking, clock):
    days = {"escalate_after": timedelta(days=1), "expires": timedelta(days=3)}

    @tool(approval=Approval(roles=["finance"], exclude_starter=True, escalate_to=["cfo"], **days))
    def pay() -> None:
        """Send the money."""

    fsm, page = asking(pay)
    for said in (
        "Send the money.",
        "Due in 3 days",
        "finance (not sam, who started this)",
        "cfo may sign too",
        "not have a role",
    ):
        assert said in page.text
    assert "You started this" in visit(as_person(fsm, "sam", "finance"), page.url).text

    clock.advance(timedelta(days=2))
    page = visit(as_person(fsm, "kim", "cfo"), page.url)
    assert "cfo may now sign too" in page.text

    clock.advance(timedelta(days=2))
    late = page.press("approve")
    assert late.status == 409
    assert "Time ran out" in late.text


def test_hidden_characters_are_marked_and_ordinary_spelling_is_not(asking):
    _, page = asking(ship, amount="1", note="a\u202eb\u200bc\u200dd\u3164e\U000e0041", tags=["می\u200cشود"])
    assert re.findall("<mark[^>]*>U.(.*?)<", page.html) == ["202E", "200B", "200D", "3164", "E0041"]
    assert "normally invisible" in page.text
    assert not set("\u202e\u200b\u3164") & set(page.html)


@pytest.mark.parametrize(
    ("typed", "used"), [({"Host": "b"}, "old-secret"), ({"Key": "new-secret"}, "new-secret")]
)
def test_a_secret_is_on_no_page_and_stays_unless_one_is_typed(asking, typed, used):
    got = []

    @tool(approval=True)
    def connect(host: str, key: SecretStr) -> None:
        got.append(key.get_secret_value())

    fsm, page = asking(connect, host="a", key="old-secret")
    pages = [page, visit(page.web, "/"), review := page.press("approve", typed)]
    done = review.press("approve")
    fsm.drive("r")
    after = [done, visit(page.web, "/runs/r"), visit(page.web, "/overview")]

    assert got == [used]
    assert not any("old-secret" in each.html or "new-secret" in each.text for each in pages)
    assert not any("-secret" in each.html for each in after)


def test_a_change_beside_a_nested_secret_keeps_the_secret(asking):
    got = []

    @tool(approval=True)
    def connect(login: Login) -> None:
        got.append((login.user, login.password.get_secret_value()))

    fsm, page = asking(connect, login={"user": "ann", "password": "old-secret"})
    page.press("approve", {"User": "bob"}).press("approve")
    fsm.drive("r")
    assert got == [("bob", "old-secret")]


def test_replacing_a_row_asks_again_for_the_secrets_that_it_moves(asking):
    got = []

    @tool(approval=True)
    def connect(logins: list[Login]) -> None:
        got.extend((each.user, each.password.get_secret_value()) for each in logins)

    fsm, page = asking(connect, logins=[{"user": name, "password": f"{name}-secret"} for name in "ab"])
    ticked = {"arg0.0-remove": "on"}
    again = page.press("approve", **ticked, **{"arg0.2.0": "c", "arg0.2.1": "c-secret"})
    assert "type this again" in again.text

    again.press("approve", **ticked, **{"arg0.1.1": "b-secret"}).press("approve", **ticked)
    fsm.drive("r")
    assert got == [("b", "b-secret"), ("c", "c-secret")]


def test_the_link_to_the_next_page_names_nothing_that_is_hidden(fsm, monkeypatch):
    monkeypatch.setattr(paging, "_MAX_EXAMINED", 2)
    hidden = [fsm.start("shop", "refund", user="ann") for _ in range(2)]
    mine = fsm.start("shop", "refund", user="dana")
    hidden += [fsm.start("shop", "refund", user="ann") for _ in range(2)]
    web = client(fsm, lambda actor, verb, run: run.user == actor.name)

    for path, wanted in ("/", mine.pending[0].id), ("/overview", mine.id):
        first = visit(web, path)
        assert not any(run.id in first.html or run.pending[0].id in first.html for run in hidden)
        assert wanted in visit(web, next(link for link in first.links if "after=" in link)).html


def test_the_page_that_asks_to_sign_in_carries_a_style_that_its_policy_allows(fsm):
    response = client(fsm).get("/", headers=signed(""))
    digest = sha256(re.search("<style>(.+)</style>", response.text, re.S)[1].encode()).digest()
    assert response.status_code == 401
    assert f"style-src 'sha256-{b64encode(digest).decode()}'" in response.headers["content-security-policy"]


def test_a_secret_in_a_json_schema_is_masked_however_short(asking):
    schema = {"properties": {"pin": {"type": "string", "format": "password"}}}
    _, page = asking(Tool.from_schema(schema, lambda pin: "", name="unlock", approval=True), pin="§§")
    assert "Pin **********" in page.text
    assert not any("§§" in each.html for each in (page, visit(page.web, "/"), visit(page.web, "/runs/r")))


def test_a_question_has_a_form_for_its_schema(asking):
    class Visit(BaseModel):
        address: Address
        guests: list[str]
        paid: bool

    @tool
    def where() -> Ask:
        return Ask("Where?", Visit)

    fsm, page = asking(where)
    assert page.press("answer").text.count("Fill this in") == 1

    longer = page.press("review", {"Guests 1": "Ann"})
    longer.press("answer", {"Guests 2": "Bob", "Street": "High St", "Paid": "No"})

    answer = {"address": {"street": "High St"}, "guests": ["Ann", "Bob"], "paid": False}
    assert fsm.actions("r")[0].decisions[0].value == answer


def test_a_secret_answer_is_masked_on_its_page_and_in_the_conversation(asking):
    @tool
    def code() -> Ask:
        return Ask("The code?", SecretStr)

    fsm, page = asking(code)
    done = page.press("answer", {"Your answer": "one-time-code"})
    assert fsm.actions("r")[0].status == "answered"
    assert "one-time-code" not in done.html + visit(page.web, f"/runs/{fsm.drive('r').id}").html


def test_a_failed_undo_has_a_form_of_its_own(clock):
    def unbook(result):
        raise RuntimeError("the hotel is closed")

    @tool(undo=unbook)
    def book() -> str:
        return "booked"

    model = ScriptedModel([call("book"), call("ship", amount="1")])
    with Orchestrator("sqlite://", agents=[Agent("a", model=model, tools=[book, ship])]) as fsm:
        page = page_of(client(fsm), run := fsm.cancel(fsm.start("a", "go").id))
        assert "“Book” could not be undone" in page.text and "The hotel is closed" in page.text
        assert page.press("resolve").status == 422

        assert "dana left it as it is" in page.press("resolve", outcome="not_happened").text
        assert fsm.drive(run.id).state == "cancelled"


def test_a_run_can_be_retried_and_cancelled_and_a_late_command_keeps_its_text(fsm):
    web, run = client(fsm), fsm.start("shop", "fail")
    page = visit(web, f"/runs/{run.id}").press("retry")
    assert fsm.get(run.id).state == "idle"

    assert "Cancelled by dana: enough" in page.press("cancel", reason="enough").text
    late = page.press("steer", text="too late")
    assert late.status == 409
    assert "Nothing was done" in late.text and "too late" in late.text


def test_a_run_links_to_its_children_and_their_actions(fsm):
    run = fsm.start("boss", "refund")
    (action,) = fsm.pending()
    assert {f"/runs/{action.run_id}", f"/actions/{action.id}"} <= {
        *visit(client(fsm), f"/runs/{run.id}").links
    }
    assert f"/runs/{run.id}" in visit(client(fsm), f"/runs/{action.run_id}").links


def test_a_form_needs_the_token_of_this_browser_and_this_person_on_any_replica(fsm):
    page = page_of(client(fsm), run := fsm.start("shop", "refund"))
    elsewhere = page_of(client(fsm), run)
    for token in "", "é", elsewhere.fields["token"]:
        assert page.press("approve", token=token).status == 403
        assert visit(page.web, f"/runs/{run.id}").press("cancel", token=token).status == 403
    cookies = page.web.cookies

    for name, status in ("lee", 403), ("dana", 200):
        assert fsm.get(run.id).version == run.version
        page.web = as_person(fsm, name)
        page.web.cookies = cookies
        assert page.press("approve").status == status


@pytest.mark.slow
def test_every_link_stays_under_the_prefix_and_following_it_changes_nothing(fsm):
    runs = [
        fsm.start("shop", "refund", run_id="a/b?c#d é"),
        fsm.start("expense", "go"),
        fsm.start("boss", "ask"),
    ]
    host = FastAPI()
    host.mount("/back office/x", create_app(fsm, by_header))
    web, links = TestClient(host, headers=signed("dana", "manager")), ["/back%20office/x/"]

    for link in links:
        assert link.startswith("/back%20office/x/")
        response = web.get(link)
        assert response.status_code == 200, link
        if "html" in response.headers["content-type"]:
            found = (each for each in Page(web, response).links if each[0] != "#" and "state=" not in each)
            links += [each for each in dict.fromkeys(found) if each not in links]

    assert sum("/runs/" in each for each in links) == 4
    assert [fsm.get(run.id) for run in runs] == runs


def test_authorize_hides_runs_their_actions_and_the_counts(fsm):
    hidden, *_ = (fsm.start("shop", "refund", user="ann") for _ in range(30))
    mine = fsm.start("shop", "refund", user="dana")
    web = client(fsm, lambda actor, verb, run: run is not None and run.user == actor.name)

    assert [each for each in visit(web, "/").links if "/actions/" in each] == [
        f"/actions/{mine.pending[0].id}?order=oldest"
    ]
    overview = visit(web, "/overview")
    assert [each for each in overview.links if "/runs/" in each or "diagram" in each] == [f"/runs/{mine.id}"]
    assert "Waiting 31" not in overview.text and "Waiting 31" in visit(client(fsm), "/overview").text
    paths = [
        f"/runs/{hidden.id}",
        f"/actions/{hidden.pending[0].id}",
        f"/diagram.svg?run={hidden.id}",
        "/diagram.svg",
    ]
    assert [web.get(path).status_code for path in paths] == [404, 404, 404, 403]


def test_authorize_takes_away_buttons_and_what_they_do(fsm):
    web = client(fsm, lambda actor, verb, run: verb in ("read", "reject"))
    page = page_of(web, run := fsm.start("shop", "refund"))
    assert 'value="approve"' not in page.html and 'name="stop"' not in page.html

    assert [page.press("approve").status, page.press("reject", stop="on").status] == [403, 403]
    assert visit(web, f"/runs/{run.id}").press("cancel", token=page.fields["token"]).status == 403
    assert fsm.get(run.id) == run


def test_with_no_renderer_the_path_and_the_counts_are_still_there_in_words(fsm, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    monkeypatch.setattr("fsm_agent.http.inbox.pages.find_spec", lambda _: None)
    run = fsm.approve(fsm.start("expense", "go").pending[0].id, by=Actor("kim", "manager"))

    page, overview = visit(client(fsm), f"/runs/{run.id}"), visit(client(fsm), "/overview")

    assert "Review → Accepted" in page.text and "Done 1" in overview.text
    assert "<img" not in page.html + overview.html
