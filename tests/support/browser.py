"""Chromium and a real server, which a module's tests share, with an inbox under a prefix for each test."""

import shutil
from contextlib import ExitStack

import pytest
from fastapi import FastAPI

from fsm_agent import Actor, Agent, Orchestrator
from fsm_agent.http import create_app
from fsm_agent.testing import ScriptedModel, say, together
from tests.support import accounts
from tests.support.web import served

playwright = pytest.importorskip("playwright.sync_api", reason="needs the 'test' dependency group")
expect = playwright.expect

EVIL = "</textarea></title>\"'><img id=evil src=x><script id=evil>1</script>{{7*7}}"
PEOPLE = {
    **{name.lower(): Actor(name, ["finance", EVIL]) for name in ("Dana", "Lee", "Kim")},
    "evil": Actor(EVIL, ["finance", EVIL]),
    "olga": Actor("Olga", ["operator"]),
    "accountant": accounts.DANA,
    "guest": Actor("Guest"),
}
PATIENCE = 60_000  # it only ends a test that has failed
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is missing: install it, say with `apt-get install chromium`")
    expect.set_options(timeout=PATIENCE)
    with (
        playwright.sync_playwright() as driver,
        driver.chromium.launch(executable_path=program, args=OFFLINE) as it,
    ):
        yield it


@pytest.fixture(scope="module")
def host():
    """An application in which each test mounts its own inbox, and its URL."""
    with served(app := FastAPI()) as url:
        yield app, url


class Office:
    def __init__(self, browser, host, stack):
        self.browser, self.host, self.stack, self.complaints = browser, host, stack, []

    def serve(self, *agents, authorize=None, url="sqlite://", tools=(), clock=None):
        self.fsm = self.stack.enter_context(Orchestrator(url, agents=agents, tools=tools, clock=clock))
        app, address = self.host
        app.router.routes.clear()
        app.mount("/desk", create_app(self.fsm, lambda request: PEOPLE[request.cookies["who"]], authorize))
        self.root = address + "/desk/"

    def start(self, tools, *calls, input="Please see to it.", authorize=None, **options):
        model = ScriptedModel([together(say("It is due."), *calls), say("All done.")])
        self.serve(Agent("a", model=model, tools=tools), authorize=authorize)
        self.run = self.fsm.start("a", input, **options)

    def tab(self, who="dana", path="", animation_rate=100, **options):
        """Open a page. A new page's buttons ignore the mouse while an animation runs, which is sped up."""
        context = self.stack.enter_context(self.browser.new_context(**options))
        context.set_default_timeout(PATIENCE)
        context.add_cookies([{"name": "who", "value": who, "url": self.root}])
        page = context.new_page()
        page.on("pageerror", lambda error: self.complaints.append(error))
        page.on("console", lambda line: "Content Security" in line.text and self.complaints.append(line.text))
        tools = context.new_cdp_session(page)
        tools.send("Animation.enable")
        tools.send("Animation.setPlaybackRate", {"playbackRate": animation_rate})
        page.goto(self.root + path)
        return page

    def open(self, who="dana", **options):
        page = self.tab(who, **options)
        page.locator(".list a").first.click()
        page.wait_for_url("**/actions/*")
        return page

    def finish(self):
        """What the model was told of its call."""
        run = self.fsm.drive(self.run.id)
        assert (run.state, run.output) == ("done", "All done.")
        return next(each.content for each in run.messages if each.role == "tool")


@pytest.fixture
def office(browser, host):
    with ExitStack() as stack:
        yield (office := Office(browser, host, stack))
    assert office.complaints == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def buttons(page):
    """The names of the page's buttons, including those in a folded part."""
    return page.locator("button:not([hidden])").all_text_contents()


def poll(page):
    """Have the page ask for news now, as it does when its tab comes to the front."""
    page.wait_for_load_state()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def shows(page, text):
    expect(page.locator("main")).to_contain_text(text)
