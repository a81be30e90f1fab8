"""No page misleads the person who decides. Each test is what a clerk does, in Chromium."""

from decimal import Decimal
from threading import Event
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field, SecretStr, field_validator

from fsm_agent import Approval, Ask, InDoubt, tool
from fsm_agent.testing import call
from tests.support.browser import PEOPLE, buttons, expect, poll, press, shows
from tests.support.browser import browser as browser
from tests.support.browser import host as host
from tests.support.browser import office as office
from tests.support.servers import wait_until
from tests.support.web import shop_agents

with_and_without_script = pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
DANA, LEE, KIM = PEOPLE["dana"], PEOPLE["lee"], PEOPLE["kim"]


def paying(office, quorum=1, effect=lambda: None, **options):
    approval = Approval(prompt="Pay €{amount} to {payee}?", roles=["finance"], quorum=quorum)

    @tool(approval=approval, **options)
    def pay(payee: str, amount: Annotated[Decimal, Field(gt=0, decimal_places=2)]) -> str:
        effect()
        return f"paid {amount} to {payee}"

    office.start([pay], call("pay", payee="Ann", amount="900"))
    return office.run.pending[0]


def raises(error):
    def effect(*_):
        raise error

    return effect


def asking(office, schema):
    @tool
    def ask() -> Ask:
        return Ask("Who is coming?", schema)

    office.start([ask], call("ask"))


def page_of(office, action, who="dana", **options):
    return office.tab(who, f"actions/{action.id}", **options)


def run_page(office, run, who="dana"):
    return office.tab(who, f"runs/{run.id}")


def change(page, **values):
    if not page.locator("details[open]").count():
        page.get_by_text("Change the details").click()
    for label, text in values.items():
        page.get_by_label(label, exact=True).fill(text)


def rows(page, within="form"):
    return page.locator(f"{within} .difference tbody tr")


@with_and_without_script
def test_back_and_forward_keep_a_lowered_amount(office, script):
    page = page_of(office, paying(office), java_script_enabled=script)
    change(page, Amount="20")
    page.get_by_label("Reason").fill("Only one arrived")
    press(page, "Review changes")
    shows(page, "Check your changes")

    page.go_back()
    expect(page.get_by_label("Amount")).to_be_visible()
    expect(page.get_by_label("Amount")).to_have_value("20")
    expect(page.get_by_label("Reason")).to_have_value("Only one arrived")
    page.go_forward()
    expect(rows(page)).to_have_text(["Amount 900 20"])
    page.go_back()
    press(page, "Approve")
    press(page, "Approve with these changes")

    shows(page, "Approved by Dana")
    assert office.finish().startswith("paid 20 to Ann")


def test_an_amount_that_was_never_reviewed_outlives_a_look_at_the_run(office):
    page = page_of(office, paying(office))
    change(page, Amount="20")
    page.get_by_text("See the whole run").click()
    shows(page, "Conversation")

    page.go_back()

    expect(page.get_by_label("Amount")).to_be_visible()
    expect(page.get_by_label("Amount")).to_have_value("20")


def test_a_secret_is_not_kept_for_the_back_button_and_the_page_says_so(office):
    @tool(approval=True)
    def connect(host: str, key: SecretStr) -> None: ...

    office.start([connect], call("connect", host="a", key="old-secret"))
    page = page_of(office, office.run.pending[0])
    change(page, Host="b", Key="new-secret")
    press(page, "Review changes")
    shows(page, "Check your changes")

    for go in page.go_back, page.go_forward:
        go()
        shows(page, "What you typed here earlier is gone")
        expect(page.get_by_label("Host")).to_have_value("a")


class Visit(BaseModel):
    guests: list[str]
    room: Literal["small", "large"]


def test_enter_sends_no_answer(office):
    asking(office, Visit)
    page = page_of(office, office.run.pending[0])
    page.get_by_label("Room").select_option("large")

    for row, name in enumerate(["Ann", "Bob"], 1):
        page.get_by_label(f"Guests {row}").fill(name)
        page.get_by_label(f"Guests {row}").press("Enter")
        expect(page.get_by_label(f"Guests {row + 1}")).to_be_visible()
    shows(page, "Nothing has been sent yet")
    press(page, "Send answer")

    shows(page, "Answered by Dana")
    assert office.finish() == '{"guests":["Ann","Bob"],"room":"large"}'


def test_enter_settles_no_doubt(office):
    action = paying(office, effect=raises(InDoubt("the bank hung up")))
    (doubt,) = office.fsm.approve(action.id, by=LEE).pending
    page = page_of(office, doubt)
    page.get_by_role("radio", name="try it again").check()

    page.keyboard.press("Enter")

    shows(page, "Nothing has been sent yet")
    expect(page.get_by_role("radio", name="try it again")).to_be_checked()
    assert office.fsm.pending() == [doubt]


@pytest.mark.parametrize(
    ("effect", "tone", "said"),
    [
        (lambda: None, "good", "“Pay” went through. paid 900 to Ann"),
        (raises(RuntimeError("the card has expired")), "bad", "“Pay” failed. The card has expired"),
        (raises(InDoubt("no answer")), "warn", "It is not known whether “Pay” went through. No answer"),
    ],
    ids=["paid", "failed", "in doubt"],
)
def test_the_calls_own_outcome_comes_first(office, effect, tone, said):
    page = page_of(office, paying(office, effect=effect))
    first = page.locator(".note:visible").first
    press(page, "Approve")
    expect(first).to_have_text("“Pay” has not run yet.")

    office.fsm.drive(office.run.id)
    poll(page)

    expect(first).to_contain_text(said)
    assert tone in first.get_attribute("class")
    assert page.locator(".good, .tag.done").count() == (tone == "good")


def test_a_run_that_is_done_says_which_call_failed(office):
    action = paying(office, effect=raises(RuntimeError("the card has expired")))
    office.fsm.approve(action.id, by=LEE)
    page = run_page(office, office.run)
    expect(page.locator(".note:visible").first).to_have_text("“Pay” did not succeed. The card has expired")


def test_the_next_signer_sees_every_edit_and_who_made_it(office):
    first = paying(office, quorum=3)
    (second,) = office.fsm.approve(first.id, by=LEE, args={"payee": "Mallory"}).pending
    (third,) = office.fsm.approve(second.id, by=KIM, args={"amount": "890"}).pending

    page = page_of(office, third)

    expect(page.locator(".edits h4")).to_contain_text(["Lee changed", "Kim changed"])
    overall, by_each = ["Payee Ann Mallory", "Amount 900 890"], ["Payee Ann Mallory", "Amount 900 890"]
    expect(rows(page, ".edits")).to_have_text(overall + by_each)
    page.goto(f"{office.root}actions/{first.id}")
    shows(page, "Changed by Lee")
    expect(page.locator("#successor")).to_have_attribute("href", f"/desk/actions/{third.id}")


@pytest.mark.parametrize("quorum", [1, 2])
def test_the_heading_is_that_of_what_will_run(office, quorum):
    page = page_of(office, paying(office, quorum))
    change(page, Amount="20")

    press(page, "Review changes")
    expect(page.locator("h1")).to_have_text("Pay €20 to Ann?")
    expect(page.locator(".details dd")).to_have_text(["Ann", "20"])
    press(page, "Approve with these changes")

    shows(page, "Dana changed this request")
    expect(page.locator("h1")).to_have_text("Pay €20 to Ann?")


@with_and_without_script
def test_typing_is_kept_when_a_colleague_edits_and_can_be_taken_to_the_changed_request(office, script):
    action = paying(office, quorum=2)
    page = page_of(office, action, java_script_enabled=script)
    change(page, Amount="20")
    page.get_by_label("Reason").fill("Only one arrived")

    office.fsm.approve(action.id, by=LEE, args={"payee": "Anne"})
    poll(page) if script else press(page, "Approve")

    shows(page, "Changed by Lee")
    expect(rows(page)).to_have_text(["Payee Ann Anne"])
    expect(page.get_by_label("Amount")).to_have_value("20")
    assert buttons(page) == ["Continue on the changed request"]
    press(page, "Continue on the changed request")
    expect(page.get_by_label("Payee")).to_have_value("Anne")
    expect(page.get_by_label("Reason")).to_have_value("Only one arrived")
    press(page, "Approve")
    expect(rows(page)).to_have_text(["Amount 900 20"])


def test_typing_is_kept_when_a_colleague_decides_or_the_run_ends(office):
    action = paying(office)
    deciding, steering = page_of(office, action), run_page(office, office.run)
    deciding.get_by_label("Reason").fill("A long reason")
    steering.get_by_text("Send the agent a message").click()
    steering.get_by_label("Message").fill("A long message")

    office.fsm.approve(action.id, by=LEE, args={"amount": "1"})

    for page, label in (deciding, "Reason"), (steering, "Message"):
        poll(page)
        shows(page, "kept below so that you can copy it")
        expect(page.get_by_label(label)).to_have_value(f"A long {label.lower()}")
        assert buttons(page) == []


@pytest.mark.parametrize(("schema", "typed"), [(str, " \n"), (list[str], None), (int | None, None)])
def test_an_empty_answer_is_asked_for_again(office, schema, typed):
    asking(office, schema)
    page = page_of(office, office.run.pending[0])
    if typed:
        page.get_by_label("Your answer").fill(typed)

    press(page, "Send answer")

    shows(page, "Fill this in" if typed else "You have filled in nothing")
    assert office.fsm.pending()
    if not typed:
        page.get_by_label("I mean to send an empty answer").check()
        press(page, "Send answer")
        shows(page, "Answered by Dana")


class Account(BaseModel):
    iban: str = Field(title="Account number", min_length=6)
    bic: str = Field(title="Bank code")

    @field_validator("bic")
    @classmethod
    def known(cls, bic):
        if bic == "NONE":
            raise ValueError("we do not pay to this bank")
        return bic


LETTER = (
    "Dear Ann, " + "thank you for your patience. " * 20 + "We will pay within 30 days. " + "Regards. " * 30
)


def writing(office):
    @tool(approval=True)
    def write(
        letter: str,
        to: Annotated[Account | None, Field(title="Pay to")],
        copies: list[str],
        fee: Annotated[Decimal, Field(le=100, decimal_places=2)],
    ) -> None: ...

    account = {"iban": "DE1234", "bic": "BANK"}
    office.start([write], call("write", letter=LETTER, to=account, copies=["Bob", "Cy", "Di"], fee="1"))
    return page_of(office, office.run.pending[0], viewport={"width": 360, "height": 640})


def test_a_difference_shows_the_changed_words_under_their_titles(office):
    page = writing(office)
    change(page, Letter=LETTER.replace("30 days", "90 days"), **{"Account number": "DE9999"})
    page.get_by_label("Remove Copies 1").check()

    press(page, "Review changes")

    expect(rows(page).locator("th")).to_have_text(["Letter", "Pay to / Account number", "Copies 1"])
    expect(rows(page).locator("del")).to_have_text(["30", "DE1234", "Bob"])
    expect(rows(page).locator("ins")).to_have_text(["90", "DE9999", "Removed"])
    assert "pay within 90 days" in (letter := rows(page).first.inner_text()) and len(letter) < 250
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_mistake_is_explained_in_a_clerks_words_beside_its_field(office):
    page = writing(office)
    change(page, Fee="101", **{"Account number": "DE"})
    press(page, "Approve")
    expect(page.locator(".error")).to_have_text(
        ["This is too short. The least number of characters is 6.", "Type 100 or less."]
    )

    change(page, Fee="1.005", **{"Account number": "DE9999", "Bank code": "NONE"})
    press(page, "Approve")

    expect(page.locator(".error")).to_have_text(
        ["We do not pay to this bank.", "This must have no more than 2 decimal places."]
    )
    expect(page.get_by_role("alert")).to_have_text("Nothing was recorded. Please correct: Bank code, Fee")


@pytest.mark.parametrize(
    ("undo", "effect"), [(None, "It stays in effect"), (lambda result: None, "It is then undone")]
)
def test_the_doubt_of_a_cancelled_run_says_so_and_offers_no_other_try(office, undo, effect):
    action = paying(office, effect=raises(InDoubt("the bank hung up")), undo=undo)
    page = page_of(office, office.fsm.approve(action.id, by=LEE).pending[0])
    page.get_by_label("How you checked").fill("Rang the bank")

    office.fsm.cancel(office.run.id)
    poll(page)

    shows(page, "This run has been cancelled")
    expect(page.locator("fieldset label")).to_have_text(
        [
            f"It went through{effect}, and the run ends as cancelled.",
            "It did not go throughIt is not tried again, and the run ends as cancelled.",
        ]
    )
    expect(page.get_by_label("How you checked")).to_have_value("Rang the bank")


@pytest.fixture
def slow_bank():
    """A payment waits until this is set."""
    yield (answers := Event())
    answers.set()


def test_the_doubt_of_a_call_that_timed_out_warns_and_says_how_to_look_it_up(office, slow_bank):
    action = paying(office, quorum=2, effect=slow_bank.wait, timeout=0.01)
    office.fsm.approve(action.id, by=KIM)
    (doubt,) = office.fsm.approve(action.id, by=LEE).pending

    page = page_of(office, doubt)

    shows(page, "This may still be running")
    shows(page, "If the first try still finishes, it will happen twice")
    shows(page, f"Reference{doubt.doubt.idempotency_key}")
    expect(page.locator("#standing dt")).to_have_text(["Reference", "Started", "Reported", "Approved by"])
    shows(page, "Kim, Lee")
    expect(page.locator("main")).not_to_contain_text("Still to sign")
    assert [buttons(page_of(office, doubt, who)) for who in ("olga", "guest")] == [["Confirm"], []]
    slow_bank.set()


def test_a_late_result_that_contradicts_a_verdict_has_a_page_after_the_run_has_ended(office, slow_bank):
    action = paying(office, effect=slow_bank.wait, timeout=0.01)
    (doubt,) = office.fsm.approve(action.id, by=LEE).pending
    assert office.fsm.resolve(doubt.id, "not_happened", by=LEE).state == "done"
    slow_bank.set()
    wait_until(office.fsm.pending, "the late result")

    page = page_of(office, action)
    shows(page, "A late result of “Pay” contradicts what was found")
    page.get_by_text("See what followed").click()
    shows(page, "paid 900 to Ann")
    expect(page.get_by_role("radio")).to_have_count(2)
    page.get_by_role("radio", name="It went through").check()
    press(page, "Confirm")

    shows(page, "Resolved by Dana")
    page.goto(f"{office.root}actions/{action.id}")
    shows(page, "Dana found that “Pay” went through")


def booking(office, undo):
    @tool(undo=undo)
    def book() -> str:
        return "booked"

    @tool(approval=True)
    def pay() -> None: ...

    office.start([book, pay], call("book"), call("pay"))
    return office.fsm.cancel(office.run.id)


def test_an_undo_that_fails_again_says_so(office):
    def unbook(result):
        raise RuntimeError("the hotel is closed")

    page = page_of(office, booking(office, unbook).pending[0])
    page.get_by_role("radio", name="Try to undo it again").check()
    press(page, "Confirm")
    shows(page, "The undo of “Book” has not run again yet")

    office.fsm.drive(office.run.id)
    poll(page)

    shows(page, "The undo of “Book” failed again. The hotel is closed")
    assert page.locator(".good").count() == 0
    page.get_by_text("See what followed").click()
    shows(page, "and that failed again")
    page.get_by_role("radio", name="Leave it as it is").check()
    press(page, "Confirm")
    page.get_by_text("See the whole run").click()
    shows(page, "“Book” was not undone")


def test_a_failed_run_offers_only_what_will_work(office):
    office.serve(*shop_agents())
    earlier = office.fsm.start("shop", "fail", session_id="chat")
    latest = office.fsm.start("shop", "fail", session_id="chat")
    (child,) = office.fsm.runs(parent_id=office.fsm.start("boss", "fail").id)

    page = run_page(office, latest)
    assert buttons(page) == ["Try again"]
    press(page, "Try again")
    shows(page, "Queued")
    office.fsm.drive(latest.id)
    poll(page)
    shows(page, "It was tried again, and failed again")

    for run in earlier, child:
        page.goto(f"{office.root}runs/{run.id}")
        shows(page, "This run cannot be tried again")
        assert buttons(page) == []


def test_a_message_to_a_run_with_a_live_child_is_described_truly(office):
    office.serve(*shop_agents())
    run = office.fsm.start("boss", "refund")
    page = run_page(office, run)
    page.get_by_text("Send the agent a message").click()
    shows(page, "That other agent does not get the message")
    expect(page.locator("main")).not_to_contain_text("drops whatever")

    page.get_by_label("Message").fill("Stop")
    press(page, "Send message")

    shows(page, "has yet to read: Stop")
    assert [each.id for each in office.fsm.get(run.id).pending] == [run.pending[0].id]


def test_a_held_run_is_released_by_those_who_may(office):
    office.serve(*shop_agents(), authorize=lambda actor, verb, run: verb != "unhold" or actor.name == "Olga")
    run = office.fsm.hold(office.fsm.start("shop", "refund").id)
    clerk = page_of(office, run.pending[0])
    press(clerk, "Approve")
    shows(clerk, "“Refund” has not run yet")
    clerk.get_by_text("the run's page").click()
    shows(clerk, "nothing runs until it is released")
    assert "Release the run" not in buttons(clerk)

    operator = run_page(office, run, "olga")
    press(operator, "Release the run")

    shows(operator, "Released by Olga")
    assert office.fsm.drive(run.id).output == "refunded 90"


@pytest.mark.parametrize("path", ["actions/{}", "together?id={}", "actions/{}/grant"])
def test_the_keys_of_a_dict_are_shown_as_they_are(office, path):
    @tool(approval=Approval(standing=True))
    def pay(titled: dict[str, Annotated[int, Field(title="Euros")]], by_payee: dict[str, int]) -> None: ...

    office.start([pay], call("pay", titled={"ann_lee": 1}, by_payee={"_bob@example.com": 2}))
    page = office.tab(path=path.format(office.run.pending[0].id))

    names = page.locator(".details dt").all_inner_texts()
    assert names == ["Titled", "ann_lee", "By payee", "_bob@example.com"]


def test_a_key_that_is_no_plain_name_is_shown_as_it_is_in_a_list_and_in_a_result(office):
    @tool(approval=True)
    def pay(amounts: dict[str, int]) -> dict[str, int]:
        return amounts | {"paid_in_all": 2}

    office.start([pay], call("pay", amounts={"_bob@example.com": 2}))
    (action,) = office.run.pending
    assert office.tab().locator(".row .meta").inner_text() == "_bob@example.com 2"

    office.fsm.approve(action.id, by=DANA)
    names = page_of(office, action).locator(".outcome dt").all_inner_texts()
    assert names == ["_bob@example.com", "Paid in all"]
