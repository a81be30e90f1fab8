"""axe-core finds nothing on any page, wide and light or narrow and dark, and no page scrolls sideways."""

from datetime import timedelta

import pytest

from fsm_agent import File
from fsm_agent.testing import FakeClock
from tests.support import accounts, claims
from tests.support.browser import browser as browser
from tests.support.browser import host as host
from tests.support.browser import office as office
from tests.support.browser import press
from tests.support.pages import ROOT

AXE = ROOT / ".cache" / "axe" / "node_modules" / "axe-core" / "axe.min.js"
LOOKS = {"light": {"width": 1280, "height": 800}, "dark": {"width": 360, "height": 740}}
VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations.flatMap(
    (rule) => rule.nodes.slice(0, 3).map((node) => `${rule.id}: ${node.html.slice(0, 150)}`))"""

pytestmark = pytest.mark.slow


def tour(office):
    """Yield a name and the browser's tab for each kind of page, in a finance team's inbox."""
    office.serve(*accounts.agents(), clock=(clock := FakeClock()))
    long_run, fsm = accounts.fill(office.fsm, clock), office.fsm.tenant(accounts.DANA.tenant)
    page = office.tab("accountant")
    waiting = fsm.pending(actor=accounts.DANA)
    refund, doubt, question = (
        next(each for each in waiting if said in (each.tool, each.kind))
        for said in ("refund", "in_doubt", "question")
    )

    def go(path):
        page.goto(office.root + path)
        return page

    yield "waiting", page
    yield "nothing found", go("?search=nobody")
    yield "question", go(f"actions/{question.id}")
    yield "doubt", go(f"actions/{doubt.id}")
    yield "repeat", go(f"actions/{waiting[1].id}?order=oldest")
    page.locator("form details").evaluate("(details) => (details.open = true)")
    page.get_by_label("Amount in euros").fill("3000")
    press(page, "Review changes")
    yield "edit", page
    press(page, "Approve with these changes")
    yield "next", page
    yield "grant", go(f"actions/{refund.id}/grant")
    page.get_by_label("In a later call").first.select_option("any")
    for box in page.get_by_label("I allow the same call").all():
        box.check()
    press(page, "Approve, and make the grant")
    yield "granted", page
    covered = fsm.start("support", "Handle this complaint: A-7301, 64.50", user="Sam Ito")
    yield "let through", go(f"actions/{fsm.actions(covered.id)[0].id}")
    fsm.grant(
        "refund", by=accounts.LEE, expires=timedelta(days=7), where={"amount": {"le": 20}}, reason="Small"
    )
    yield "grants", go("grants")
    yield "together", go("together?" + "&".join(f"id={each.id}" for each in waiting[4:7]))
    fsm.reject(waiting[5].id, by=accounts.LEE)
    page.get_by_label("Tick all").check()
    press(page, "Approve all ticked")
    yield "together done", page
    for name in "decided", "overview", "doubts":
        yield name, go(name)
    yield "run", go(f"runs/{long_run.id}")
    yield "error", go("runs/none")

    office.serve(*claims.agents())
    named = File(b"<p>", "text/html", "forwarded" * 12 + ".html")
    run = office.fsm.start(
        "claims", ["It broke.", claims.INVOICE, named, claims.png(name=None), claims.PHOTO]
    )
    yield "run with files", (page := office.tab("dana", f"runs/{run.id}"))
    go(f"actions/{run.pending[0].id}").get_by_text("Change the details").click()
    page.get_by_label("Proof").select_option(index=0)
    press(page, "Review changes")
    yield "edit of a file", page


def test_no_page_has_a_violation(office):
    if not AXE.exists():
        pytest.skip("axe-core is missing: install Node.js, and run `python3 dev.py axe`")
    found, script = [], AXE.read_text("utf-8")
    for name, page in tour(office):
        page.wait_for_load_state()
        page.evaluate(script)
        page.evaluate("document.querySelectorAll('details:not(.call)').forEach((each) => (each.open = true))")
        for scheme, size in LOOKS.items():
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size(size)
            found += (f"{name}, {scheme}: {each}" for each in page.evaluate(VIOLATIONS))
            if page.evaluate("document.documentElement.scrollWidth") > size["width"]:
                found.append(f"{name}, {scheme}: too wide")
        page.set_viewport_size(LOOKS["light"])
    assert not found, "\n".join(found)

    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert page.evaluate(VIOLATIONS) == ["button-name: <button></button>"]  # The check does find faults.
