"""In a real browser, an image shows and a PDF opens, and no uploaded file runs in the inbox's origin."""

from pathlib import Path

import pytest
from fastapi import Request

from fsm_agent import File
from tests.support import claims
from tests.support.browser import browser as browser
from tests.support.browser import expect, press, shows
from tests.support.browser import host as host
from tests.support.browser import office as office
from tests.support.claims import INVOICE, PHOTO

pytestmark = pytest.mark.slow

MARK = "localStorage.ran = 'yes'"
SCRIPT = f'<script xmlns="http://www.w3.org/1999/xhtml">{MARK}</script>'
HTML, SVG = f"<!doctype html>{SCRIPT}", f'<svg xmlns="http://www.w3.org/2000/svg">{SCRIPT}</svg>'
# Each of these tries to load an address, and says whether the browser took it.
LOADS = """(address) => Promise.all([
    ["script", {src: address}],
    ["script", {src: address, type: "module"}],
    ["link", {href: address, rel: "stylesheet"}],
].map(([tag, given]) => new Promise((done) => document.head.append(
    Object.assign(document.createElement(tag), given, {onload: () => done(true), onerror: () => done(false)})
))).concat(new Promise((done) => Object.assign(
    new Worker(address), {onmessage: () => done(true), onerror: () => done(false)}
))))"""


def waiting(office, *files):
    office.serve(*claims.agents())
    office.run = office.fsm.start("claims", ["It broke.", *files])
    return office.open()


def address(office, file):
    return f"{office.root}api/files/{file.digest}"


def opened(page, name):
    with page.context.expect_page() as new:
        page.get_by_role("link", name=f"{name} (opens in a new tab)").click()
    new.value.wait_for_url("**/files/*")
    return new.value


def viewer(tab):
    """Chromium's PDF viewer, once it has read the document."""
    while not (frames := [each for each in tab.frames if each.url.startswith("chrome-extension:")]):
        tab.wait_for_timeout(50)
    expect(frames[0].locator("#pagelength")).to_have_text("1")
    return frames[0]


def test_the_approver_sees_the_image_beside_the_amount_opens_the_pdf_and_can_choose_it_instead(office):
    page = waiting(office, INVOICE, PHOTO)
    expect(page.locator("#request")).to_contain_text("240.00")
    expect(page.locator("#request img")).to_have_js_property("naturalWidth", 640)
    expect(opened(page, "photo.png").locator("img")).to_have_js_property("naturalWidth", 640)
    expect(viewer(opened(page, "invoice.pdf")).locator("#title")).to_have_text("invoice.pdf")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Download invoice.pdf").click()
    assert (saved.value.suggested_filename, Path(saved.value.path()).read_bytes()) == (
        "invoice.pdf",
        INVOICE.data,
    )

    page.get_by_text("Change the details").click()
    page.get_by_label("Proof").select_option(label=f"invoice.pdf (PDF document, {INVOICE.size} bytes)")
    press(page, "Review changes")
    expect(page.locator(".difference ins")).to_contain_text("invoice.pdf")
    press(page, "Approve with these changes")
    shows(page, "Approved by Dana")
    assert "against invoice.pdf" in office.fsm.drive(office.run.id).messages[2].content


def test_no_document_runs_whether_its_type_is_true_or_false(office):
    true = {"text/html": HTML, "image/svg+xml": SVG, "application/xhtml+xml": SCRIPT, "text/xml": SCRIPT}
    false = {"image/png": HTML, "image/gif": SVG, "text/plain": HTML, "application/pdf": HTML}
    files = [File(f"{text}<!--{kind}-->".encode(), kind, "a.html") for kind, text in (true | false).items()]
    page = waiting(office, *files)
    for file in files:
        if file.media_type in true:
            with page.expect_download():
                page.evaluate("(address) => location.assign(address)", address(office, file))
        else:
            (tab := page.context.new_page()).goto(address(office, file))
            assert tab.evaluate("document.contentType") == file.media_type
    assert page.evaluate("localStorage.ran") is None

    # Served as it says it is, the same file does run, so the check can fail.
    page.route("**/unguarded", lambda route: route.fulfill(body=files[0].data, content_type="text/html"))
    page.goto(office.root + "unguarded")
    assert page.evaluate("localStorage.ran") == "yes"


def test_no_file_loads_as_a_script_a_style_sheet_or_a_worker(office):
    kinds = (
        "text/javascript",
        "text/css",
        "text/plain",
        "image/png",
        "application/pdf",
        "application/octet-stream",
    )
    code = {"text/css": "body { display: none }"}
    files = [File(f"/* {x} */ {code.get(x, 'postMessage(1)')}".encode(), x) for x in kinds]
    page = waiting(office, *files)
    for file in files:
        assert page.evaluate(LOADS, address(office, file)) == [False] * 4, file.media_type
    expect(page.locator("body")).to_be_visible()

    page.context.route("**/unguarded", lambda x: x.fulfill(body=files[0].data, content_type=kinds[0]))
    assert page.evaluate(LOADS, office.root + "unguarded") == [True] * 4


def test_a_pdfs_script_stays_inside_the_viewer(office):
    sent, said = [], []
    target = office.host[1] + "/sent"
    script = (
        f"try {{ {MARK} }} catch (_) {{}} this.submitForm('{target}', false, true); app.alert(typeof fetch)"
    )
    page = waiting(office, claims.pdf(script=script))

    @office.host[0].post("/sent")
    def receive(request: Request) -> None:
        sent.append(request.headers)

    page.context.on("dialog", lambda dialog: (said.append(dialog.message), dialog.dismiss()))
    viewer(tab := opened(page, "invoice.pdf"))
    while len(said) < 2:  # A viewer may send a form only after a click.
        tab.mouse.click(790, 300)
        tab.wait_for_timeout(200)
    assert (set(said), sent, page.evaluate("localStorage.ran")) == ({"undefined"}, [], None)
