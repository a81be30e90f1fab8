"""The real slack-sdk talks to an imitation of Slack on loopback. No test reaches Slack itself."""

import asyncio
import json
import logging
import re
import threading
from contextlib import ExitStack
from functools import partial

import httpx2
import pytest
from fastapi import FastAPI
from sqlalchemy import create_engine, text

from fsm_agent import Actor, Agent, Ask, AsyncOrchestrator, InDoubt, InvalidInput, Orchestrator, Wait
from fsm_agent.http import create_app, need_to_know
from fsm_agent.testing import ScriptedModel, call, say
from tests.support import claims
from tests.support.messaging import INBOX, MARKUP, ask, calling, later, support
from tests.support.servers import wait_until
from tests.support.web import served

pytest.importorskip("slack_sdk", reason="needs the 'slack' extra")

from fsm_agent.evidence import Evidence, generate_key
from fsm_agent.integrations.slack import Slack, receiver
from tests.support.slack import SIGNING_SECRET, TOKEN, imitation, signed

PEOPLE = {
    "U-dana": Actor("dana", "finance"),
    "U-eli": Actor("eli", "finance"),
    "U-sam": "sam",
    "U-ann": Actor("ann", "finance", tenant="acme"),
}


@pytest.fixture(autouse=True)
def clicks_end_before_the_answer(monkeypatch):
    monkeypatch.setattr(receiver, "_ANSWER_WITHIN", 60)  # A busy machine may need more than two seconds.


@pytest.fixture
def workspace():
    with imitation() as server:
        yield server


@pytest.fixture
def make_slack(workspace):
    return partial(
        Slack, workspace.client(), SIGNING_SECRET, channels="#approvals", people=PEOPLE, inbox=INBOX
    )


@pytest.fixture
def set_up(make_slack, clock):
    """Returns an orchestrator in memory that tells Slack, and a function that clicks."""
    with ExitStack() as stack:

        def set_up(agent, **options):
            slack = make_slack(**options)
            fsm = stack.enter_context(Orchestrator("sqlite://", agents=[agent], notify=[slack], clock=clock))
            return fsm, lambda message, *args, **more: slack.handle(fsm, *message.click(*args, **more))

        yield set_up


@pytest.mark.slow
def test_a_click_in_another_process_approves_and_a_third_updates_the_message(connect, workspace, make_slack):
    paid = []
    agent = support(roles="finance", paid=paid)
    with connect(agent, notify=[make_slack()]) as first:
        action = ask(first)
    (message,) = workspace.messages
    assert message.buttons == ["Approve", "Reject"]
    assert message.text.startswith("Approval needed\nApprove “Refund”?\norder: \nÄ-1")
    assert "To sign: finance." in message.text
    assert [each["url"] for each in message.elements("link")] == [f"{INBOX}/actions/{action.id}"]

    assert make_slack().handle(web := connect(), *message.click("Approve", "U-dana")) == 200
    assert [(each.by, each.roles) for each in web.action(action.id).decisions] == [("dana", ["finance"])]
    assert (paid, workspace.told, message.buttons) == ([], [], [])

    message.versions.clear()
    connect(agent, notify=[make_slack()]).work(until_idle=True)
    assert (paid, message.buttons, len(workspace.messages)) == (["Ä-1"], [], 1)
    assert message.text.startswith("Approved by dana\nApprove “Refund”?\norder: \nÄ-1")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("close", "shown"),
    [
        (lambda fsm, a, _: fsm.reject(a.id, by="eli", reason="Too much"), "Rejected by eli(?s:.*)Too much"),
        (
            lambda fsm, a, _: fsm.approve(a.id, by="eli", args={"order": "B"}),
            "by eli, with changes(?s:.*)\nB\n",
        ),
        (lambda fsm, a, _: fsm.cancel(a.run_id), "Withdrawn"),
        (lambda fsm, a, clock: clock.advance(61), "Time ran out"),
    ],
)
def test_however_an_action_closes_its_message_says_so_and_a_click_is_too_late(
    set_up, workspace, clock, close, shown
):
    fsm, click = set_up(support(expires=60))
    close(fsm, action := ask(fsm), clock)
    fsm.work(until_idle=True)
    (message,) = workspace.messages
    assert re.search(shown, message.text) and message.buttons == []

    before = fsm.action(action.id)
    click(message, "Approve", "U-dana")
    assert fsm.action(action.id) == before and message.buttons == []
    assert workspace.told[0][1].startswith("This was settled before your click.")


@pytest.mark.slow
def test_a_grant_is_named_and_a_call_that_grants_alone_let_through_is_not_posted(set_up, workspace):
    fsm, click = set_up(support(roles="finance", quorum=2, standing=True))
    fsm.grant("refund", by=PEOPLE["U-eli"], expires=3600)
    ask(fsm)
    (message,) = workspace.messages
    assert "A standing approval by eli counts towards it.\nTo sign: finance." in message.text
    click(message, "Approve", "U-dana")
    assert message.text.startswith("Approved by dana and eli (standing approval)")

    fsm.grant("refund", by=PEOPLE["U-dana"], expires=3600)
    assert fsm.start("support", "Broken").state == "done"
    fsm.work(until_idle=True)
    assert workspace.messages == [message]


@pytest.mark.slow
def test_under_need_to_know_a_stranger_learns_nothing_and_a_named_person_decides(set_up, workspace):
    fsm, click = set_up(support(people=["Dana"]), authorize=need_to_know)
    action, (message,) = ask(fsm), workspace.messages
    assert "To sign: Dana." in message.text
    for user in "U-eli", "U-dana":
        click(message, "Approve", user)
    assert [(who, "not one that you may see" in words) for who, words in workspace.told] == [("U-eli", True)]
    assert fsm.action(action.id).closed_by == "dana"


@pytest.mark.slow
def test_under_need_to_know_a_colleague_who_clicks_too_late_is_told_only_that(set_up, workspace):
    fsm, click = set_up(support(roles="finance"), authorize=need_to_know)
    action, (message,) = ask(fsm), workspace.messages
    fsm.approve(action.id, by=PEOPLE["U-dana"], drive=False)
    click(message, "Approve", "U-eli")
    assert workspace.told == [("U-eli", "This was settled before your click.")]


def test_a_click_past_a_deadline_that_no_worker_has_noticed_does_not_count(set_up, workspace, clock):
    fsm, click = set_up(support(expires=60))
    action = ask(fsm)
    clock.advance(61)
    click(workspace.messages[0], "Approve", "U-dana")
    assert fsm.action(action.id).decisions == [] and "Time ran out" in workspace.told[0][1]


def test_a_vote_that_leaves_a_quorum_open_is_told_to_the_voter_and_counts_once(set_up, workspace):
    fsm, click = set_up(support(roles="finance", quorum=2))
    action, (message,) = ask(fsm), workspace.messages
    for label in "Approve", "Approve", "Reject":
        click(message, label, "U-dana")
    assert workspace.told == [
        *[("U-dana", "Your approval is recorded. Still to sign: finance.")] * 2,
        ("U-dana", "You have signed. It now waits for someone else."),
    ]
    assert len(fsm.action(action.id).decisions) == 1 and message.buttons == ["Approve", "Reject"]
    click(message, "Approve", "U-eli")
    assert message.text.startswith("Approved by dana and eli")


@pytest.mark.slow
def test_of_clicks_at_once_one_wins_and_the_call_runs_at_most_once(connect, workspace, make_slack):
    paid, slack = [], make_slack()
    fsm = connect(support(paid=paid), notify=[slack])
    action, (message,) = ask(fsm), workspace.messages
    requests = [message.click("Approve", "U-dana")] * 4 + [message.click("Reject", "U-eli")] * 4
    threads = [threading.Thread(target=slack.handle, args=[fsm, *each]) for each in requests]
    for step in threading.Thread.start, threading.Thread.join:
        list(map(step, threads))
    fsm.work(until_idle=True)
    (decision,) = fsm.action(action.id).decisions
    assert len(paid) == (decision.by == "dana") and len(workspace.told) == 4 and message.buttons == []


@pytest.mark.parametrize(
    ("policy", "user", "told"),
    [
        ({}, "U-nobody", "not linked to anyone"),
        ({}, "U-ann", "not one that you may see"),
        ({"roles": "finance"}, "U-sam", "do not have a role"),
        ({"people": ["Eli"]}, "U-dana", "not among those"),
        ({"exclude_starter": True}, "U-dana", "You started this"),
    ],
)
def test_a_refused_click_is_explained_to_that_person_alone(set_up, workspace, policy, user, told):
    fsm, click = set_up(support(**policy))
    action, (message,) = ask(fsm, by="dana"), workspace.messages
    assert [click(message, label, user) for label in ("Approve", "Reject")] == [200, 200]
    assert fsm.action(action.id) == action and message.versions == []
    assert [(who, told in words) for who, words in workspace.told] == [(user, True)] * 2


@pytest.mark.slow
def test_a_click_in_a_process_with_no_signing_key_is_told_the_cause(sqlite_url, workspace, make_slack):
    slack, evidence = make_slack(), Evidence(generate_key()[0])
    with Orchestrator(sqlite_url, agents=[support()], notify=[slack], evidence=evidence) as fsm:
        action, (message,) = ask(fsm), workspace.messages
    with Orchestrator(sqlite_url) as keyless:
        assert slack.handle(keyless, *message.click("Approve", "U-dana")) == 200
        assert keyless.action(action.id) == action
    ((_, told),) = workspace.told
    assert "lacks a signing or encryption key" in told and "try again" not in told


def test_a_request_counts_only_if_it_is_signed_fresh_and_whole(set_up, workspace, make_slack):
    fsm, click = set_up(support())
    action, (message,) = ask(fsm), workspace.messages
    body, headers = message.click("Reject", "U-dana")
    handle = partial(make_slack().handle, fsm)
    assert {
        click(message, "Approve", "U-dana", secret="another"),
        click(message, "Approve", "U-dana", age=310),
        click(message, "Approve", "U-dana", age=-310),
        handle(body.replace(b"fsm_agent.reject", b"fsm_agent.approve"), headers),
        handle(body, {}),
        handle(body, headers | {"X-Slack-Request-Timestamp": "9" * 400}),
        handle(b"\xff", headers),
    } == {401}
    assert {handle(*signed(each)) for each in (b"", b"payload=[]", b'payload={"type":"block_actions"}')} == {
        400
    }
    assert handle(*signed(b"x" * (2**20 + 1))) == 413
    assert handle(*signed(b'payload={"type":"shortcut"}')) == 200
    assert click(message, "Approve", "U-dana", action_id="another_button") == 200
    assert fsm.action(action.id) == action and workspace.calls == ["chat.postMessage"]


def test_a_button_is_bound_to_what_its_message_showed(set_up, workspace):
    fsm, click = set_up(support(quorum=2))
    first = ask(fsm)
    (second,) = fsm.approve(first.id, by="eli", args={"order": "B"}).pending
    fsm.work(until_idle=True)
    old, new = workspace.messages
    assert old.text.startswith("Replaced by a new request") and "eli has signed." in new.text

    click(old, "Approve", "U-dana")
    value = old.elements("button", old.sent)[0]["value"]
    click(new, "Approve", "U-dana", value=value.replace(first.id, second.id))
    assert fsm.action(second.id).status == "pending" and "has changed" in workspace.told[1][1]
    click(new, "Approve", "U-dana")
    assert fsm.action(second.id).status == "approved"


@pytest.mark.slow
def test_a_button_does_not_approve_a_restored_action_that_has_its_id_and_other_arguments(set_up, workspace):
    fsm, _ = set_up(support())
    action = ask(fsm)
    snapshot = fsm.snapshot(action.run_id)
    other, click = set_up(support())
    other.restore(type(snapshot).loads(snapshot.dumps().replace("Ä-1", "Z-9")))
    click(workspace.messages[0], "Approve", "U-dana")
    assert [(each.id, each.args["order"]) for each in other.pending()] == [(action.id, "Z-9")]
    assert "has changed" in workspace.told[0][1]


def question() -> Ask:
    return Ask("How many?", schema=int)


def wire() -> str:
    raise InDoubt("the bank hung up")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("agent", "shown"),
    [
        (support({"order": "x" * 3001}), "too long to show"),
        (support(prompt="x" * 100_000), "too long to show"),
        (support({"order": "🙂" * 2900}, reason="🙂" * 400), "too long to show"),  # Slack refuses this one.
        (support({"order": {"iban": "DE\u202e12"}}), "normally invisible"),
        (support(prompt="Pay\u200b?"), "Pay[U+200B]?"),
        (calling(question), "Answer needed\nHow many?"),
        (calling(wire), "Needs checking\nDid “Wire” go through?"),
    ],
)
def test_what_cannot_be_shown_in_full_or_is_no_approval_only_links_to_the_inbox(
    set_up, workspace, agent, shown
):
    fsm, _ = set_up(agent)
    action, (message,) = ask(fsm), workspace.messages
    assert shown in message.text and "order:" not in message.text and message.buttons == []
    assert message.elements("link")[0]["url"] == f"{INBOX}/actions/{action.id}"


def test_a_file_is_named_in_words_and_its_call_is_left_to_the_inbox(set_up, workspace):
    fsm, _ = set_up(claims.agents()[0])
    fsm.start("claims", claims.PHOTO)
    fsm.work(until_idle=True)
    (message,) = workspace.messages
    assert "photo.png (PNG image, 2 KB)" in message.text and "only the inbox shows" in message.text
    assert claims.PHOTO.digest not in message.text and message.buttons == []


@pytest.mark.parametrize("order", ["x" * 2900, "", " ", "1\namount: 2", {"a": [1, None, "é"]}])
def test_an_argument_that_fits_is_shown_whole_and_apart_from_its_name(set_up, workspace, order):
    fsm, _ = set_up(support({"order": order}))
    ask(fsm)
    (message,) = workspace.messages
    name, value = message.elements("text")[2:4]
    assert name == {"type": "text", "text": "order: ", "style": {"bold": True}}
    assert value["text"] in (order, json.dumps(order, ensure_ascii=False)) and message.buttons


def test_a_wait_is_not_posted(set_up, workspace):
    def wait() -> Wait:
        return Wait(signal="shipped")

    ask(set_up(calling(wait))[0])
    assert workspace.calls == []


def test_text_stays_text_and_secrets_stay_masked(set_up, workspace):
    args = {"order": MARKUP, "pin": "hunter2"}
    fsm, click = set_up(support(args, reason=f"With hunter2. {MARKUP}", prompt=MARKUP))
    action, (message,) = ask(fsm, labels={"note": "<!here>"}), workspace.messages
    fsm.reject(action.id, by="<!channel>", reason=f"Not hunter2. {MARKUP}")
    fsm.work(until_idle=True)
    click(message, "Approve", "U-dana")

    assert message.text.count(MARKUP) == 4 and len(message.elements("link")) == 1
    assert message.sent["unfurl_links"] is message.sent["unfurl_media"] is False
    for version in message.sent, *message.versions:
        assert (version["parse"], version["mrkdwn"], version["link_names"]) == ("none", False, False)
        assert not re.search(r"[<>@*`]|://|evil\.example|&(?!amp;)", version["text"] + workspace.told[0][1])
    assert "hunter2" not in repr([message, workspace.told]) and "**********" in message.text


def test_channels_are_chosen_by_role_and_name_and_an_escalation_reaches_more(set_up, workspace, clock):
    channels = {"finance": "#finance", "Dana": ["U-dana", "#finance"], "boss": "#bosses", "*": "#approvals"}
    agent = support(roles="finance", people=["dana"], escalate_after=60, escalate_to="boss")
    fsm, _ = set_up(agent, channels=channels)
    action = ask(fsm)
    assert sorted(each.channel for each in workspace.messages) == ["C-U-dana", "C-finance"]

    later(fsm, clock, 61)
    (first, reminder), (escalated,) = workspace.within("#finance"), workspace.within("#bosses")
    assert (reminder.sent["thread_ts"], reminder.buttons, first.versions) == (first.ts, [], [])
    assert escalated.text.startswith("Still waiting") and "Now boss may decide too." in escalated.text

    fsm.approve(action.id, by="dana")
    fsm.work(until_idle=True)
    assert not any(each.buttons for each in workspace.messages) and not workspace.within("#approvals")


def test_a_tenants_action_reaches_only_its_channel_and_its_people(set_up, workspace, caplog):
    fsm, _ = set_up(support())
    ask(fsm.tenant("acme"))
    assert workspace.calls == [] and "for tenants channels must be a function" in caplog.text

    fsm, click = set_up(support(), channels=lambda action: {"acme": "#acme"}.get(action.tenant))
    action, _ = ask(acme := fsm.tenant("acme")), ask(fsm.tenant("globex"))
    (message,) = workspace.messages
    click(message, "Approve", "U-dana")
    assert message.channel == "C-acme" and acme.action(action.id).status == "pending"
    click(message, "Approve", "U-ann")
    assert acme.action(action.id).closed_by == "ann"


@pytest.mark.slow
def test_authorize_is_asked_about_a_childs_run_and_its_root(set_up, workspace):
    asked, refused = [], set()

    async def authorize(actor, verb, run):
        asked.append((actor.name, verb, run.agent))
        return (verb, run.agent) not in refused

    model = ScriptedModel([call("support", input="Refund it"), say("Done.")])
    fsm, click = set_up(Agent("lead", model=model, tools=[support().as_tool()]), authorize=authorize)
    fsm.start("lead", "Broken")
    fsm.work(until_idle=True)
    (action,), (message,) = fsm.pending(kind="approval"), workspace.messages
    questions = [("read", "support"), ("approve", "support"), ("read", "lead")]
    for each in questions:
        refused = {each}
        click(message, "Approve", "U-dana")
    assert fsm.action(action.id).status == "pending" and len(workspace.told) == 3

    refused, asked[:] = set(), []
    click(message, "Approve", "U-dana")
    assert asked == [("dana", *each) for each in questions] and fsm.action(action.id).status == "approved"


def test_a_lookup_that_fails_decides_nothing_and_the_person_is_told(set_up, workspace, caplog):
    fsm, click = set_up(support(), people=lambda user, team: {"T1": PEOPLE}[team][user])
    action, (message,) = ask(fsm), workspace.messages
    click(message, "Approve", "U-dana", team="T-guests")
    assert fsm.action(action.id) == action
    assert "Something went wrong" in workspace.told[0][1] and "T-guests" in caplog.text


@pytest.mark.slow
def test_a_bad_channel_is_retried_without_repeats_in_the_others(
    connect, workspace, make_slack, clock, caplog
):
    caplog.set_level(logging.DEBUG)
    fsm = connect(support(), notify=[make_slack(channels=["#new", "#finance"])], clock=clock)
    ask(fsm)
    later(fsm, clock)
    assert "#new: channel_not_found" in caplog.text and TOKEN not in caplog.text
    workspace.channels.add("#new")
    later(fsm, clock)
    assert [each.channel for each in workspace.messages] == ["C-finance", "C-new"]


@pytest.mark.slow
def test_a_rate_limit_pauses_the_receiver_for_as_long_as_slack_asks(set_up, workspace, clock):
    workspace.faults.append((429, {"Retry-After": "120"}))
    fsm, _ = set_up(support())
    ask(fsm), ask(fsm)
    later(fsm, clock, 119)
    assert len(workspace.calls) == 1
    later(fsm, clock, 2)
    assert len(workspace.messages) == 2


def test_an_action_that_closes_while_slack_is_down_is_never_posted(set_up, workspace, clock):
    workspace.faults.append((503, {}))
    fsm, _ = set_up(support())
    fsm.approve(ask(fsm).id, by="dana")
    later(fsm, clock)
    assert workspace.calls == ["chat.postMessage"] and workspace.messages == []


@pytest.mark.slow
@pytest.mark.parametrize(("closed_meanwhile", "posts"), [(True, 1), (False, 2)])
def test_a_post_that_outlasts_its_lease_leaves_no_buttons_on_a_closed_action(
    connect, workspace, make_slack, clock, closed_meanwhile, posts
):
    go_on = threading.Event()
    workspace.faults.append(lambda: go_on.wait(60) and None)
    slow, other = (connect(support(), notify=[make_slack()], clock=clock) for _ in range(2))
    (action,) = slow.start("support", "Broken").pending
    wait_until(lambda: workspace.calls)
    if closed_meanwhile:
        other.approve(action.id, by="dana")
    later(other, clock)  # The second delivery knows nothing of the first one's message.
    go_on.set()
    slow.work(until_idle=True)
    other.approve(action.id, by="dana")
    other.work(until_idle=True)
    assert [each.buttons for each in workspace.messages] == [[]] * posts


def test_a_message_that_someone_deleted_is_not_retried(set_up, workspace, clock, caplog):
    fsm, _ = set_up(support())
    action = ask(fsm)
    workspace.messages.clear()
    fsm.approve(action.id, by="dana")
    fsm.work(until_idle=True)
    later(fsm, clock)
    assert workspace.calls == ["chat.postMessage", "chat.update"] and "message_not_found" in caplog.text


@pytest.mark.slow
def test_clean_up_removes_where_a_message_is(connect, url, workspace, make_slack, clock):
    def delivery_records():
        engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
        with engine.connect() as connection:
            found = connection.scalar(text("SELECT count(*) FROM fsm_agent_shared WHERE owner LIKE 'run:%'"))
        engine.dispose()
        return found

    fsm = connect(support(), notify=[slack := make_slack()], clock=clock, retention=3600)
    for user in "ann", "bob":
        fsm.approve(ask(fsm, user=user).id, by="dana")
    fsm.work(until_idle=True)
    assert delivery_records() == 2
    fsm.delete_user("ann")
    assert delivery_records() == 1
    clock.advance(3601)
    fsm.gc()
    assert delivery_records() == 0
    slack.handle(fsm, *workspace.messages[0].click("Approve", "U-dana"))
    assert "no longer exists" in workspace.told[0][1]


@pytest.mark.slow
def test_the_route_is_mounted_beside_the_inbox_and_answers_before_a_slow_lookup_ends(
    sqlite_url, workspace, make_slack, monkeypatch
):
    monkeypatch.setattr(receiver, "_ANSWER_WITHIN", 0.01)
    answered = threading.Event()

    async def people(user, team):
        await asyncio.to_thread(answered.wait, 60)
        return PEOPLE[user]

    slack, app = make_slack(people=people), FastAPI()
    with Orchestrator(sqlite_url, agents=[support()], notify=[slack]) as fsm:
        app.mount("/slack", slack.app(fsm))
        app.mount("/", create_app(fsm, auth=lambda request: None))
        action, (message,) = ask(fsm), workspace.messages
        body, headers = message.click("Reject", "U-dana")
        with served(app) as address, httpx2.Client(base_url=address, trust_env=False) as client:
            assert client.get(f"/actions/{action.id}").status_code == 401
            assert client.get("/slack/clicks", params={"payload": "{}"}).status_code == 405
            assert client.post("/slack/clicks", content=body).status_code == 401
            assert client.post("/slack/clicks", content=body, headers=headers).status_code == 200
            assert fsm.action(action.id).status == "pending"
            answered.set()
            wait_until(lambda: len(message.versions) == 2)
        assert fsm.action(action.id).status == "rejected"


@pytest.mark.slow
def test_a_submitted_call_of_an_async_orchestrator_is_approved_by_a_click(sqlite_url, workspace, make_slack):
    async def main():
        slack, (refund,) = make_slack(), support().tools.values()
        async with AsyncOrchestrator(sqlite_url, tools=[refund], notify=[slack]) as fsm:
            await fsm.submit("refund", {"order": "A"}, key="k", by="sam")
            await fsm.work(until_idle=True)
            body, headers = workspace.messages[0].click("Approve", "U-dana")
            async with httpx2.AsyncClient(transport=httpx2.ASGITransport(slack.app(fsm))) as client:
                await client.post("http://app/", content=body, headers=headers)
            await fsm.work(until_idle=True)
            return await fsm.outcome("k")

    assert asyncio.run(main()).result == "sent" and "Submitted by sam." in workspace.messages[0].text


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"client": TOKEN}, "must be a slack_sdk.WebClient"),
        ({"signing_secret": " "}, "signing_secret must be text"),
        ({"channels": []}, "channels is empty"),
        ({"channels": {"finance": [7]}}, r"channels\['finance'\]\[0\] must be text"),
        ({"channels": f"https://example.com/{TOKEN}"}, "must be a channel's id"),
        ({"people": ["dana"]}, "people must be a map"),
        ({"people": {"U1": 7}}, "must give an Actor"),
        ({"inbox": "javascript:alert(1)"}, "inbox must be"),
        ({"authorize": True}, "authorize"),
    ],
)
def test_a_bad_setting_is_refused_at_once_and_not_quoted(make_slack, options, problem):
    given = dict(zip(["client", "signing_secret"], make_slack.args, strict=True)) | make_slack.keywords
    with pytest.raises(InvalidInput, match=problem) as refusal:
        Slack(**given | options)
    assert TOKEN not in str(refusal.value)


def test_a_receiver_that_is_called_by_hand_says_how_to_use_it(set_up, make_slack):
    with pytest.raises(InvalidInput, match="notify="):
        make_slack()(ask(set_up(support())[0]))
