"""Mail arrives at a real SMTP server, and messages for chat services at an HTTP server, both on loopback."""

import email
import email.policy
import json
import logging
import re
import shutil
import ssl
import subprocess
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from pydantic import SecretStr

from fsm_agent import Ask, InDoubt, InvalidInput, Orchestrator
from tests.support import claims
from tests.support.messaging import INBOX, MARKUP, ask, calling, later, support
from tests.support.servers import HOST, free_port

pytest.importorskip("apprise", reason="needs the 'apprise' extra")
pytest.importorskip("aiosmtpd", reason="needs the 'test' dependency group")

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from fsm_agent.integrations.apprise import Apprise

PASSWORD = "c0rrectH0rse"


class Mailboxes:
    """An SMTP server's handler, which asks for a password and keeps each mail with its recipient."""

    def __init__(self):
        self.port, self.mails, self.refused = free_port(), [], set()

    def url(self, *names, password=PASSWORD, more=""):
        to = ",".join(f"{name}@example.com" for name in names)
        return f"mailto://bot:{password}@{HOST}:{self.port}?from=bot@example.com&to={to}{more}"

    def log_in(self, server, session, envelope, mechanism, given):
        return AuthResult(success=given.password == PASSWORD.encode(), handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.partition("@")[0] in self.refused:
            return "550 No such mailbox"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.mails += [(address.partition("@")[0], mail) for address in envelope.rcpt_tos]
        return "250 OK"

    def take(self):
        """Return the recipient and the subject's first words of each mail since the last call."""
        mails, self.mails = self.mails, []
        return sorted((name, mail["subject"].partition(":")[0]) for name, mail in mails)


@pytest.fixture
def smtp():
    boxes = Mailboxes()
    server = Controller(
        boxes, HOST, boxes.port, server_hostname="mail", authenticator=boxes.log_in, auth_require_tls=False
    )
    server.start()
    yield boxes
    server.stop()


class Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.posts.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
        self.send_response_only(self.server.status)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def chat():
    with ThreadingHTTPServer((HOST, 0), Hook) as server:
        server.posts, server.status, server.address = [], 200, f"{HOST}:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def set_up(clock):
    with ExitStack() as stack:

        def set_up(agent, urls, **options):
            notify = [Apprise(urls, **{"inbox": INBOX} | options)]
            return stack.enter_context(Orchestrator("sqlite://", agents=[agent], notify=notify, clock=clock))

        yield set_up


@pytest.mark.slow
def test_a_mail_names_a_file_and_does_not_carry_it(set_up, smtp):
    fsm = set_up(claims.agents()[0], smtp.url("dana"))
    fsm.start("claims", claims.INVOICE)
    fsm.work(until_idle=True)
    ((_, mail),) = smtp.mails
    assert (
        f"  proof: invoice.pdf (PDF document, {claims.INVOICE.size} bytes)" in mail.get_content().splitlines()
    )
    assert not mail.is_multipart()


def test_a_mail_shows_the_call_links_to_the_inbox_and_is_followed_by_the_outcome(set_up, smtp):
    agent = support({"order": "Ä-1", "pin": "hunter2"}, reason="It broke. Use hunter2.", roles="finance")
    fsm = set_up(agent, SecretStr(smtp.url("dana")), inbox=f"{INBOX}/")
    action = ask(fsm)
    ((_, mail),) = smtp.mails
    assert mail["subject"] == "Approval needed: Approve “Refund”?"
    assert mail.get_content().splitlines() == [
        "Approval needed: Approve “Refund”?",
        "",
        "  order: Ä-1",
        "  pin: **********",
        "",
        "From the agent “support”.",
        "The reason given: It broke. Use **********.",
        "To sign: finance.",
        "",
        "Open in the inbox:",
        f"{INBOX}/actions/{action.id}",
    ]
    fsm.cancel(action.run_id)
    fsm.work(until_idle=True)
    assert smtp.take() == [("dana", "Approval needed"), ("dana", "Withdrawn")]


@pytest.mark.slow
def test_outcomes_and_the_link_can_be_left_out(set_up, smtp):
    fsm = set_up(support(), smtp.url("dana"), closed=False, inbox=None)
    fsm.approve(ask(fsm).id, by="dana")
    fsm.work(until_idle=True)
    ((_, mail),) = smtp.mails
    assert "inbox" not in mail.get_content()


def question() -> Ask:
    return Ask("How many?", to=["dana"])


def wire() -> str:
    raise InDoubt("the bank hung up")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("agent", "told"),
    [
        (support(roles="finance"), ["dana", "eli"]),
        (support(roles="finance", people=["DANA"]), ["dana", "eli"]),
        (support(people=lambda: ["dana"]), ["dana"]),
        (support(people=lambda order: []), ["desk"]),
        (support(roles="legal"), ["desk"]),
        (support(), ["desk"]),
        (calling(question), ["dana"]),
        (calling(wire), ["desk"]),
    ],
)
def test_an_action_goes_once_to_each_address_of_those_who_may_settle_it(set_up, smtp, agent, told):
    urls = {"finance": [smtp.url("dana"), smtp.url("eli")], "Dana": smtp.url("dana"), "*": smtp.url("desk")}
    ask(set_up(agent, urls))
    assert [name for name, _ in smtp.take()] == told


@pytest.mark.slow
@pytest.mark.parametrize(("policy", "first"), [({"roles": "finance"}, "dana"), ({}, "desk")])
def test_an_escalation_reminds_the_first_people_and_tells_the_next(set_up, smtp, clock, policy, first):
    urls = {"finance": smtp.url("dana"), "boss": smtp.url("bo"), "*": smtp.url("desk")}
    fsm = set_up(support(escalate_after=60, escalate_to="boss", expires=120, **policy), urls)
    ask(fsm)
    assert smtp.take() == [(first, "Approval needed")]
    for news in "Still waiting", "Time ran out":
        later(fsm, clock, 61)
        assert smtp.take() == [("bo", news), (first, news)]


@pytest.mark.slow
def test_an_action_that_reaches_nobody_is_logged(set_up, smtp, caplog):
    ask(set_up(support(roles="legal"), {"finance": smtp.url("dana")}))
    assert smtp.take() == [] and "urls has no key for those who may settle it" in caplog.text


@pytest.mark.slow
def test_tenants_are_kept_apart(set_up, smtp):
    ask(set_up(support(), smtp.url("desk")).tenant("acme"))
    assert smtp.take() == []
    books = {"acme": {"finance": smtp.url("ann")}, "globex": {"finance": smtp.url("gil")}}
    fsm = set_up(support(roles="finance"), lambda action: books.get(action.tenant))
    ask(fsm.tenant("acme")), ask(fsm.tenant("initech")), ask(fsm)
    assert smtp.take() == [("ann", "Approval needed")]


@pytest.mark.slow
def test_any_process_retries_a_refused_address_and_nobody_else_gets_a_repeat(connect, smtp, clock, caplog):
    urls = [smtp.url("dana", "eli", more="&cc=gil@example.com"), smtp.url("sam")]
    first, second = (connect(support(), notify=[Apprise(urls)], clock=clock) for _ in range(2))
    smtp.refused = {"eli", "gil"}
    action = ask(first)
    first.close()
    later(second, clock)
    assert [name for name, _ in smtp.take()] == ["dana", "sam"]
    assert "could not send to eli@example.com through urls[0]" in caplog.text

    smtp.refused = {"gil"}
    later(second, clock)
    assert smtp.take() == [("eli", "Approval needed")]
    second.approve(action.id, by="dana")
    later(second, clock)
    assert smtp.take() == [(name, "Approved by dana") for name in ("dana", "eli", "sam")]
    caplog.clear()
    later(second, clock)
    assert "notify failed" not in caplog.text


@pytest.mark.slow
@pytest.mark.parametrize(
    "prompt",
    [
        "Pay?\r\nBcc: eve@example.com\r\nContent-Type: text/html\r\n\r\n<b>Now</b>",
        "Pay?\u2028Bcc: eve@example.com\x85X: y\x00",
        "=?utf-8?q?Pay=0D=0ABcc:_eve@example.com?=",
        MARKUP,
    ],
)
def test_a_prompt_adds_no_header_recipient_html_or_link_to_a_mail(set_up, smtp, prompt):
    agent = support({"order": f"A\n.\n  amount: 5\n{MARKUP}"}, prompt=prompt)
    fsm = set_up(agent, smtp.url("dana"))
    action, ((name, mail),) = ask(fsm), smtp.mails
    assert (name, mail["bcc"], mail.get_content_type()) == ("dana", None, "text/plain")
    assert mail["subject"].isprintable() and "Pay Bcc" not in mail["subject"].replace("  ", " ")
    body = mail.get_content()
    assert re.findall(r"\w+://\S+|www\.\S+", mail["subject"] + body) == [f"{INBOX}/actions/{action.id}"]
    assert not re.search(r"^ *amount", body, re.MULTILINE)


@pytest.mark.slow
def test_a_mail_that_its_url_makes_html_has_no_tags_of_the_models(set_up, smtp):
    ask(set_up(support({"order": MARKUP}), smtp.url("dana", more="&format=html")))
    html = smtp.mails[0][1].get_body(["html"]).get_content()
    assert "&lt;b&gt;bold" in html and set(re.findall(r"<\W*(\w+)", html)) == {"br"}


def assert_is_only_text(text):
    assert "channel" in text and "bold" in text
    assert not re.search(r"[<>@#*~`|\[\]\\]|\b_|://|evil\.example|:tada:|&\w+;", text)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("url", "field", "link"),
    [
        ("mmost://{}/t0ken", "text", "Open in the inbox: {}"),
        ("rocket://t0ken/abcdef@{}/?mode=webhook", "text", "[Open in the inbox]({})"),
        ("json://{}/?format=markdown", "message", "[Open in the inbox]({})"),
    ],
)
@pytest.mark.parametrize("padding", [0, 2000])
def test_a_chat_service_gets_no_mention_or_markup_and_always_the_link(
    set_up, chat, url, field, link, padding
):
    agent = support({"order": MARKUP + "\n- x" * (padding // 4)}, prompt=MARKUP, reason=MARKUP)
    action, (post,) = ask(set_up(agent, url.format(chat.address))), chat.posts
    text, found, rest = post[field].partition(link.format(f"{INBOX}/actions/{action.id}"))
    assert found and not rest and "\n-" not in text
    assert_is_only_text(text.removeprefix("# ") + post.get("title", ""))
    assert len(post[field]) <= 1000 or not url.startswith("rocket")


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:Unverified HTTPS")
def test_a_teams_card_mentions_nobody_and_loads_no_image(set_up, tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("OpenSSL is missing: install it, say with `apt-get install openssl`")
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=teams -keyout key.pem -out cert.pem"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    with ThreadingHTTPServer((HOST, 0), Hook) as teams:
        teams.posts, teams.status, teams.socket = [], 202, tls.wrap_socket(teams.socket, server_side=True)
        threading.Thread(target=teams.handle_request, daemon=True).start()
        url = f"workflows://{HOST}:{teams.server_port}/workflow1/signature1?verify=no"
        action = ask(set_up(support({"order": MARKUP}, prompt=MARKUP), url))
    card = teams.posts[0]["attachments"][0]["content"]
    title, body = (each["text"] for each in card["body"])
    assert "entities" not in card["msteams"]
    assert_is_only_text(title + body.removesuffix(f"[Open in the inbox]({INBOX}/actions/{action.id})"))


@pytest.mark.slow
def test_no_log_has_a_password_or_a_token_when_deliveries_fail(set_up, smtp, chat, caplog):
    caplog.set_level(1)
    caplog.set_level(logging.ERROR, "mail.log")  # This is the SMTP server's own log.
    caplog.handler.setLevel(1)
    chat.status = 500
    urls = {"finance": [smtp.url("dana", password="wr0ngH0rse"), f"mmost://{chat.address}/s3cretT0ken"]}
    ask(set_up(support(roles="finance"), urls))
    assert "urls['finance'][0]" in caplog.text and "urls['finance'][1] (Mattermost)" in caplog.text
    assert len(chat.posts) == 1 and not re.search("H0rse|T0ken", caplog.text)
    logging.getLogger("apprise").warning("the application's own use of Apprise")
    assert "own use of Apprise" in caplog.text


@pytest.mark.parametrize(
    ("urls", "problem"),
    [
        (None, "urls must be text"),
        ({}, "urls is empty"),
        (f"nothing://bot:{PASSWORD}@{HOST}", "not a URL that Apprise can use"),
        ([f"json://{HOST}", f"bot:{PASSWORD}"], r"urls\[1\] is not a URL"),
        (f"json://{HOST}/{PASSWORD} json://{HOST}/b", "several URLs"),
        (f"mmost://{HOST}/{PASSWORD}?channels=a,b", "several recipients"),
        (f"mailto://bot:{PASSWORD}@{HOST}?from=bot@example.com&to=nobody", "no valid mail address"),
        ({f"json://bot:{PASSWORD}@{HOST}": "finance"}, "each key of urls"),
    ],
)
def test_a_bad_url_is_refused_at_once_and_not_quoted(urls, problem, caplog):
    caplog.set_level(1)
    with pytest.raises(InvalidInput, match=problem) as refusal:
        Apprise(urls)
    assert PASSWORD not in str(refusal.value) + caplog.text
