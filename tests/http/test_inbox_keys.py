"""A day's work in Chromium: the keys, rows that stay where they are, and deciding several together."""

import pytest

from fsm_agent import Agent
from fsm_agent.http import need_to_know
from fsm_agent.testing import FunctionModel
from tests.http.test_inbox_volume import ask, pay, reply
from tests.support.browser import browser as browser
from tests.support.browser import buttons, expect, poll, press, shows
from tests.support.browser import host as host
from tests.support.browser import office as office

pytestmark = pytest.mark.slow


def waiting(office, *payees, authorize=None):
    office.serve(Agent("north", model=FunctionModel(reply), tools=[pay]), authorize=authorize)
    return ask(office.fsm, *payees)


def reads(page, heading):
    """Wait until the item is in front of the person, and the keys are shown as ready."""
    expect(page.locator("h1")).to_contain_text(heading)
    page.locator("body[data-keys=ready]").wait_for()


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def focused(page):
    return page.evaluate("document.activeElement.matches('button') && document.activeElement.innerText")


def statuses(office):
    return [each.status for each in office.fsm.actions()]


def test_an_item_takes_two_keys_which_are_shown(office):
    waiting(office, "Ann", "Bob", "Cy", "Di")
    page, pressed = office.tab(), []
    page.expose_function("count", lambda key: pressed.append(key))
    page.add_init_script("addEventListener('keydown', (event) => count(event.key), true)")
    reads(page, "Waiting for me")
    keys(page, "j", "Enter")

    for name, key in ("Ann", "a"), ("Bob", "r"), ("Cy", "a"), ("Di", "a"):
        reads(page, f"Pay {name}")
        expect(page.locator("#keys span:visible")).to_contain_text(["A Enter Approve", "R Enter Reject"])
        keys(page, key, "Enter")

    shows(page, "That was the last one")
    assert statuses(office) == ["approved", "rejected", "approved", "approved"]
    assert len(pressed) == 2 * 4


def test_no_key_acts_while_typing_when_held_down_or_when_turned_off(office):
    waiting(office, "Ann", "Bob")
    page = office.open()
    reads(page, "Ann")

    keys(page, "c")
    page.keyboard.down("a")
    keys(page, "r", "j", "Enter", "Escape")
    page.keyboard.down("a")  # A second `down` with no `up` is a repeat.
    page.keyboard.up("a")
    expect(page.get_by_label("Reason")).to_have_value("arj\n")
    assert not focused(page)

    page.keyboard.down("Enter")
    keys(page, "a")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert focused(page) == "Approve"

    page.get_by_label("Use these keys").uncheck()
    page.reload()
    reads(page, "Ann")
    keys(page, "a")
    assert not focused(page)
    assert statuses(office) == ["pending", "pending"]


def test_keys_that_arrive_with_an_item_do_nothing(office):
    (action,) = waiting(office, "Ann")
    page = office.tab()
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.goto(f"{office.root}actions/{action.id}")

    keys(page, "a", "Enter")
    assert not focused(page)

    page.clock.run_for(1000)
    keys(page, "a")
    assert focused(page) == "Approve" and statuses(office) == ["pending"]


def test_the_key_pages_through_a_long_request_before_it_offers_the_button(office):
    waiting(office, "Ann" + "-and-so-on" * 600)
    page = office.open(viewport={"width": 1000, "height": 500})
    reads(page, "Ann")

    keys(page, "a")
    assert not focused(page)
    for _ in range(40):
        keys(page, "a")
        if focused(page):
            return
    pytest.fail("the key never reached the button")


def test_a_key_that_only_scrolls_does_not_leave_the_other_button_in_focus(office):
    waiting(office, "Ann" + "-and-so-on" * 600)
    page = office.open(viewport={"width": 1000, "height": 500})
    reads(page, "Ann")
    page.get_by_role("button", name="Approve").focus()

    keys(page, "r")

    assert not focused(page)


def test_what_is_typed_after_the_key_for_editing_goes_into_a_field(office):
    waiting(office, "Ann")
    page = office.open()
    reads(page, "Ann")

    keys(page, "e", "End", "a")
    assert not focused(page)
    keys(page, "Enter")

    reads(page, "Pay Anna")
    assert statuses(office) == ["pending"]


def test_rows_stay_where_they_are_until_the_person_asks_for_the_new_ones(office):
    ann, *_ = waiting(office, "Ann", "Bob", "Cy")
    page = office.tab(path="?order=newest")
    rows = page.locator(".list li")
    page.get_by_label("Pay Bob").check()
    page.get_by_label("Pay Ann").check()
    places = [row.bounding_box() for row in rows.all()]

    office.fsm.approve(ann.id, by="lee")
    ask(office.fsm, "Di", "Ed")
    poll(page)

    expect(page).to_have_title("(4) Waiting for me · Inbox")
    expect(rows).to_contain_text(["Cy", "Bob", "No longer waiting"])
    assert [row.bounding_box() for row in rows.all()] == places
    press(page, "Show 2 new")
    expect(rows).to_contain_text(["Ed", "Di", "Cy", "Bob"])
    expect(page.locator(".list li:has(:checked)")).to_contain_text(["Bob"])


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
def test_searching_and_deciding_several_together(office, script):
    waiting(office, "Ann-Lee", "Bob", "Cy-Lee", "Di-Lee")
    page = office.tab(java_script_enabled=script)
    page.get_by_label("Search").fill("lee")
    press(page, "Apply")
    shows(page, "3 found")
    for box in [page.get_by_label("All", exact=True)] if script else page.locator(".pick input").all():
        box.check()

    page.get_by_role("button", name="Decide together").click()
    for name in ["Tick all"] if script else ["Pay Ann", "Pay Cy", "Pay Di"]:
        page.get_by_label(name).check()
    page.get_by_label("Pay Cy").uncheck()
    page.keyboard.press("Enter")
    press(page, "Approve all ticked")

    shows(page, "You approved 2 of 2")
    assert statuses(office) == ["approved", "pending", "pending", "approved"]
    page.get_by_text("Back to what is waiting").click()
    shows(page, "1 found")


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
@pytest.mark.parametrize("way", ["reload", "back"])
def test_an_item_that_was_unticked_never_comes_back_ticked(office, script, way):
    ids = "&".join(f"id={each.id}" for each in waiting(office, "Ann", "Bob"))
    page = office.tab(path=f"together?{ids}", java_script_enabled=script)
    for name in "Pay Ann", "Pay Bob":
        page.get_by_label(name).check()
    page.get_by_label("Pay Bob").uncheck()
    page.get_by_label("Reason").fill("Checked")

    if way == "back":
        page.get_by_text("Open this one").first.click()
        page.wait_for_url("**/actions/*")
    page.go_back() if way == "back" else page.reload()

    if script or way == "back":
        expect(page.get_by_label("Reason")).to_have_value("Checked")
    page.get_by_label("Pay Ann").check()
    press(page, "Approve all ticked")
    shows(page, "You approved 1 of 1")
    assert statuses(office) == ["approved", "pending"]


def test_a_page_whose_run_is_no_longer_readable_says_so_and_keeps_what_was_typed(office):
    ann, _ = waiting(office, "Ann", "Bob", authorize=need_to_know)
    page = office.open()
    page.get_by_label("Reason").fill("Mine")
    office.fsm.approve(ann.id, by="lee")
    poll(page)

    shows(page, "Someone else has approved this.")
    expect(page.get_by_label("Reason")).to_have_value("Mine")
    assert buttons(page) == []
    page.get_by_text("Go on to the next").click()
    reads(page, "Bob")


@pytest.mark.parametrize("way", ["decision", "row", "review"])
def test_a_second_click_does_not_land_on_a_button_of_the_next_page(office, way):
    waiting(office, "Ann", "Bob")
    page = office.tab(animation_rate=1) if way == "row" else office.open(animation_rate=1)
    hold = (
        "addEventListener('animationstart', () => document.getAnimations().forEach((each) => each.pause()))"
    )
    page.add_init_script(hold)
    if way == "row":
        page.get_by_role("link", name="Pay Bob").click()
    else:
        if way == "review":
            page.get_by_text("Change the details").click()
            page.get_by_label("Payee").fill("Bob")
        press(page, "Approve")
    reads(page, "Bob")

    reachable = """(button) => {
        button.scrollIntoView({ block: "center" });
        const { x, y } = button.getBoundingClientRect();
        return document.elementFromPoint(x + 9, y + 9) === button;
    }"""
    button = page.get_by_role("button", name="Approve")
    assert not button.evaluate(reachable)
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    assert button.evaluate(reachable)
