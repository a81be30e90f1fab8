"""Uploading, attaching and downloading files through the API, and who may do so."""

import asyncio
import random
from email.message import Message as Headers

import httpx2
import pytest
from pydantic import SecretStr

from fsm_agent import MAX_FILE_BYTES, Actor, Agent, File, InvalidInput, Orchestrator, tool
from fsm_agent.http import create_app, need_to_know
from fsm_agent.testing import FakeClock, ScriptedModel, call
from tests.support import claims
from tests.support.claims import INVOICE, PHOTO
from tests.support.web import by_header, client, ok, refused, served, signed

fsm = claims.fsm

FAY, EVE = signed("fay", "finance"), signed("eve")


def upload(api, file, **options):
    return ok(api.post("/api/files", files={"file": (file.name, file.data, file.media_type)}, **options), 201)


def start(api, *refs, text="Please pay.", headers=None, **body):
    return api.post(
        "/api/runs", json={"agent": "claims", "input": text, "files": refs, **body}, headers=headers
    )


def download(api, file, headers=None, **params):
    return api.get(f"/api/files/{file.digest}", params=params, headers=headers)


def name_in(response):
    headers = Headers()
    headers["content-disposition"] = response.headers["content-disposition"]
    return headers.get_params(header="content-disposition")[-1][1][2].encode("latin-1").decode()


def test_an_upload_reaches_the_model_the_approver_and_the_tool(connect):
    fsm = connect(*claims.agents())
    api = client(fsm, need_to_know)
    ref = upload(api, INVOICE)
    assert ref == INVOICE.ref.model_dump()
    run = ok(start(api, ref), 201)
    fsm.work(until_idle=True)
    (action,) = ok(api.get("/api/actions", headers=FAY))["items"]
    assert action["files"] == [ref] == [action["args"]["proof"]]
    assert download(api, INVOICE, FAY).content == INVOICE.data
    ok(api.post(f"/api/actions/{action['id']}/approve", headers=FAY))
    fsm.work(until_idle=True)
    result = ok(api.get(f"/api/runs/{run['id']}"))["messages"][2]
    assert result["content"] == f"Paid 240.00 against invoice.pdf of {INVOICE.size} bytes."
    assert api.get(f"/api/files/{result['files'][0]['digest']}").content.startswith(b"%PDF")


@pytest.mark.slow
def test_the_body_itself_may_be_the_file_and_a_name_can_give_its_type(fsm):
    api = client(fsm)

    def sent(name, media_type):
        response = api.post(
            "/api/files", params={"name": name}, content=b"{", headers={"content-type": media_type}
        )
        return ok(response, 201)["name"], response.json()["media_type"]

    assert sent("a.json", "application/json; charset=utf-8") == ("a.json", "application/json")
    assert sent("C:\\fakepath\\Scan.PDF", "application/x-www-form-urlencoded") == (
        "Scan.PDF",
        "application/pdf",
    )
    assert sent("../../a", "") == ("a", "application/octet-stream")
    assert sent("", "image/png") == (None, "image/png")
    assert "media type" in refused(api.post("/api/files", content=b"x", headers={"content-type": "png"}), 422)
    assert "name" in refused(api.post("/api/files?name=a%0D%0Ab", content=b"x"), 422)
    assert "no body" in refused(api.post("/api/files?name=a.pdf"), 422)
    assert "Too many files" in refused(api.post("/api/files", files={"a": b"1", "b": b"2"}), 400)


@pytest.mark.slow
def test_messages_submitted_calls_and_edits_take_files(fsm):
    api = client(fsm)
    photo, invoice = upload(api, PHOTO), upload(api, INVOICE)
    run = ok(api.post("/api/runs", json={"agent": "claims", "input": ["Hello", photo]}), 201)
    ok(api.post(f"/api/runs/{run['id']}/follow-up", json={"text": "", "files": [invoice]}))
    ok(api.post(f"/api/runs/{run['id']}/steer", json={"text": "Hello again", "files": [photo, invoice]}))
    said = [(x.content, x.files) for x in fsm.drive(run["id"]).messages if x.role == "user"]
    assert said == [("Hello", [PHOTO.ref]), ("Hello again", [PHOTO.ref, INVOICE.ref]), ("", [INVOICE.ref])]

    body = {"tool": "archive", "args": {"papers": [photo]}, "key": "k"}
    (action,) = ok(api.post("/api/calls", json=body))["pending"]
    other = upload(api, File(b"12345", "text/plain", "other.txt"), headers=FAY)
    ok(api.post(f"/api/actions/{action['id']}/approve", json={"args": {"papers": [other]}}, headers=FAY))
    fsm.work(until_idle=True)
    assert ok(api.post("/api/calls", json=body))["result"] == "other.txt=text/plain=5"
    assert "is text" in refused(start(api, photo, text={"a": 1}), 422)


def requests_with(fsm, ref):
    """Each request of Eve's that could attach a file to a run of her own."""
    own = fsm.start("claims", ["Pay", PHOTO], by="eve")
    action, edit = own.pending[0].id, {"args": {"proof": ref}}
    return {
        "/api/runs": {"agent": "claims", "input": "Hello", "files": [ref]},
        "/api/runs?input": {"agent": "claims", "input": {"deep": [ref]}},
        "/api/runs?vars": {"agent": "claims", "input": "Hello", "vars": {"file": ref}},
        f"/api/runs/{own.id}/steer": {"text": "x", "files": [ref]},
        f"/api/runs/{own.id}/follow-up": {"text": "x", "files": [ref]},
        f"/api/runs/{own.id}/signal": {"name": "x", "payload": ref},
        "/api/calls": {"tool": "archive", "args": {"papers": [ref]}, "key": "k"},
        f"/api/actions/{action}/approve": edit,
        "/api/actions/decide": {"decisions": [{"action_id": action, "verdict": "approve", **edit}]},
    }


def test_a_digest_gives_nothing_and_tells_nothing(fsm):
    api = client(fsm, lambda actor, verb, run: run is None or run.started_by == actor.name)
    requests = requests_with(fsm, INVOICE.ref.model_dump())
    requests["/api/calls?digest"] = {"tool": "archive", "args": {"papers": [INVOICE.digest]}, "key": "d"}
    requests["/api/calls?handle"] = {"tool": "archive", "args": {"papers": [INVOICE.ref.handle]}, "key": "h"}
    eve = signed("eve", "finance")

    def answers():
        sent = [api.post(path, json=body, headers=eve) for path, body in requests.items()]
        sent += [download(api, INVOICE, eve), download(api, INVOICE, eve, run_id="danas")]
        sent.append(api.get(f"/files/{INVOICE.ref.handle}?run=danas", headers=eve))
        assert all(each.status_code in (404, 422) for each in sent), [each.text for each in sent]
        return [each.text for each in sent]

    before_it_exists = answers()
    ref = upload(api, INVOICE)
    assert answers() == before_it_exists
    ok(start(api, ref, run_id="danas"), 201)
    assert answers() == before_it_exists


@pytest.mark.slow
def test_another_tenants_file_is_not_there(fsm):
    api, acme = client(fsm), signed("dana", "", "acme")
    ok(start(api, upload(api, INVOICE, headers=acme), headers=acme), 201)
    refused(download(api, INVOICE), 404)
    refused(start(api, INVOICE.ref.model_dump()), 404)
    assert download(api, INVOICE, acme).content == INVOICE.data


@pytest.mark.slow
def test_two_people_who_upload_the_same_bytes_learn_nothing_of_each_other(fsm):
    api = client(fsm, need_to_know)
    eves = upload(api, File(INVOICE.data, "text/plain", "mine.txt"), headers=EVE)
    same = upload(api, INVOICE, headers=signed("sam"))
    ok(start(api, eves, text="Hello", headers=EVE), 201)
    ok(start(api, upload(api, INVOICE), text="Hello"), 201)
    assert eves["name"] == name_in(download(api, INVOICE, EVE)) == "mine.txt"
    assert name_in(download(api, INVOICE)) == "invoice.pdf"
    refused(download(api, INVOICE, signed("sam")), 404)  # An upload is in no run yet.
    ok(start(api, same, headers=signed("sam")), 201)


@pytest.mark.slow
def test_whoever_may_read_a_file_may_attach_it(fsm):
    fsm.start("claims", ["Pay", INVOICE], by="sam")
    ok(start(client(fsm, need_to_know), INVOICE.ref.model_dump(), headers=FAY), 201)


@pytest.mark.slow
def test_someone_who_may_not_read_their_run_can_repeat_its_start(fsm):
    api = client(fsm, lambda actor, verb, run: verb != "read")
    ref = upload(api, INVOICE)
    assert [start(api, ref, run_id="r").status_code for _ in range(2)] == [204, 204]
    refused(download(api, INVOICE), 404)


@pytest.mark.slow
def test_a_starter_who_may_not_read_cannot_attach_what_only_a_child_was_given(fsm):
    run = fsm.start("desk", ["Pay", PHOTO], by="dana", drive=False)
    fsm.steer(run.id, ["Pay this", INVOICE], by="sam")
    assert fsm.drive(run.id).pending[0].files == [INVOICE.ref]
    refused(start(client(fsm, lambda actor, verb, run: verb != "read"), INVOICE.ref.model_dump()), 404)


def test_uploading_needs_the_right_to(fsm):
    api = client(fsm, lambda actor, verb, run: verb in ("read", "start"))
    assert "may not upload" in refused(api.post("/api/files", content=b"x"), 403)


@pytest.mark.slow
def test_the_approver_of_a_childs_action_reads_its_files_for_as_long_as_they_may_decide(fsm):
    run, api = fsm.start("desk", ["Pay", PHOTO, INVOICE], by="sam"), client(fsm, need_to_know)
    assert download(api, INVOICE, FAY, run_id=run.pending[0].run_id).content == INVOICE.data
    assert download(api, PHOTO, FAY).content == PHOTO.data
    refused(download(api, PHOTO, FAY, run_id=run.pending[0].run_id), 404)
    only_children = client(fsm, lambda actor, verb, run: run.parent_id is not None)
    assert [download(only_children, each).status_code for each in (INVOICE, PHOTO)] == [200, 404]
    fsm.reject(run.pending[0].id, by=Actor("lee", ["finance"]))
    refused(download(api, INVOICE, FAY), 404)


@pytest.mark.slow
def test_a_session_keeps_the_files_of_its_removed_runs_for_its_user(sqlite_url):
    clock = FakeClock()
    with Orchestrator(sqlite_url, agents=claims.agents(), retention=60, clock=clock) as fsm:
        api = client(fsm, need_to_know)
        ok(start(api, upload(api, PHOTO), text="Hello", session_id="s"), 201)
        fsm.work(until_idle=True)
        clock.advance(120)
        assert fsm.gc().runs == 1
        assert [download(api, PHOTO, who).status_code for who in (None, EVE)] == [200, 404]
        fsm.delete_session("s")
        refused(download(api, PHOTO), 404)
        refused(start(api, PHOTO.ref.model_dump()), 404)


@pytest.mark.slow
def test_a_secret_in_a_files_name_is_masked():
    @tool(approval=True)
    def unlock(password: SecretStr, file: File) -> str:
        return "open"

    file = File(b"x", "text/plain", "hunter2-hunter2.txt")
    model = ScriptedModel([call("unlock", password="hunter2-hunter2", file=file.ref.handle)])
    with Orchestrator("sqlite://", agents=[Agent("a", model=model, tools=[unlock])]) as fsm:
        run, api = fsm.start("a", file), client(fsm)
        for params in {}, {"run_id": run.id}:
            assert "hunter2" not in str(download(api, file, **params).headers)
        page = api.get(f"/runs/{run.id}").text
        assert f"/files/{file.ref.handle}" in page


@pytest.mark.slow
@pytest.mark.parametrize(
    ("media_type", "shown"),
    [(each, True) for each in ("image/png", "application/pdf", "text/plain")]
    + [(each, False) for each in ("text/html", "image/svg+xml", "text/xml", "text/javascript", "text/css")],
)
def test_only_a_safe_type_is_shown_or_even_named(fsm, media_type, shown):
    fsm.start("claims", ["Hello", file := File(b"x", media_type)])
    headers = download(api := client(fsm), file).headers
    assert headers["content-type"].partition(";")[0] == (media_type if shown else "application/octet-stream")
    assert headers["content-disposition"].startswith("inline;" if shown else "attachment;")
    assert headers["content-security-policy"].startswith("sandbox; default-src 'none'")
    assert headers["x-content-type-options"] == "nosniff"
    assert download(api, file, download=True).headers["content-disposition"].startswith("attachment;")


@pytest.mark.slow
def test_any_name_comes_back_whole_and_stays_inside_its_header(fsm):
    rng, api, named = random.Random(0), client(fsm), []
    while len(named) < 20:
        name = "".join(rng.choices("\"';=%*\\/ .a\r\n\0ü請😀\u202e", k=rng.randint(1, 8)))
        try:
            named.append(File(bytes([len(named)]), "text/plain", name))
        except InvalidInput:
            continue
    fsm.start("claims", ["Hello", *named])
    for file in named:
        header = (response := download(api, file)).headers["content-disposition"]
        assert name_in(response) == file.name
        assert header.isascii() and header.isprintable() and (header.count('"'), header.count(";")) == (2, 2)


def test_a_body_over_the_limit_is_refused_without_being_read_to_its_end(fsm):
    async def post(path, headers):
        megabytes = 0

        async def endless():
            nonlocal megabytes
            while True:
                megabytes += 1
                yield bytes(2**20)

        transport = httpx2.ASGITransport(create_app(fsm, by_header))
        async with httpx2.AsyncClient(transport=transport, base_url="http://test", headers=EVE) as api:
            return refused(await api.post(path, content=endless(), headers=headers), 413), megabytes

    too_large = "HttpError: the file is larger than the limit of 32 MB"
    assert asyncio.run(post("/api/files", {"content-length": str(2**30)})) == (too_large, 0)
    assert asyncio.run(post("/api/files", {})) == (too_large, 33)
    assert asyncio.run(post("/api/runs", {}))[1] == 2


@pytest.mark.slow
def test_a_file_of_exactly_the_limit_goes_through_a_real_server_and_one_byte_more_does_not(fsm):
    file = File(random.Random(0).randbytes(MAX_FILE_BYTES), "application/zip", "all.zip")
    with (
        served(create_app(fsm, by_header)) as url,
        httpx2.Client(base_url=url, headers=EVE, timeout=60) as api,
    ):
        ok(start(api, upload(api, file), text="Hello"), 201)
        assert download(api, file).content == file.data
        for body in {"content": file.data + b"x"}, {"files": {"file": file.data * 2}}:
            assert "32 MB" in refused(api.post("/api/files", **body), 413)
