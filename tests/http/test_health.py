"""The liveness and readiness routes."""

import asyncio
import threading
from contextlib import suppress

import httpx2
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from fsm_agent import AsyncOrchestrator, Orchestrator
from fsm_agent.evidence import generate_encryption_key
from fsm_agent.http import OpenIdConnect, create_app, health
from fsm_agent.http.proxies import PrefixMiddleware
from fsm_agent.http.tokens import TokenMiddleware
from fsm_agent.runtime import due, worker
from tests.cli.test_serve import server
from tests.support import gateway, servers, shell
from tests.support.crashes import sql
from tests.support.servers import wait_until

cli = shell.cli

READY, NOT_READY = ("ok", "ok"), ("ok", "not ready")


@pytest.fixture(autouse=True)
def every_probe_asks(monkeypatch):
    monkeypatch.setattr(health, "MAX_AGE", 0)
    monkeypatch.setattr(health, "TIMEOUT", 60)


def nobody(request):
    return None


def probe(api, prefix="", **options):
    """What the two routes answer."""
    answers = [api.get(prefix + path, **options) for path in ("/healthz", "/readyz")]
    for each in answers:
        assert (each.status_code, each.text) in [(200, "ok"), (503, "not ready")]
        assert each.headers["cache-control"] == "no-store" and "set-cookie" not in each.headers
    return tuple(each.text for each in answers)


def test_probes_need_no_sign_in_and_a_closed_orchestrator_is_not_ready():
    with Orchestrator("sqlite://") as fsm:
        api = TestClient(create_app(fsm, nobody))
        assert probe(api) == READY and api.head("/readyz").status_code == 200
    assert probe(api) == NOT_READY


def test_an_error_with_no_text_is_not_ready(monkeypatch, caplog):
    def fail(tx):
        raise MemoryError

    with Orchestrator("sqlite://") as fsm:
        monkeypatch.setattr(health.schema, "require_current", fail)
        assert probe(TestClient(create_app(fsm, nobody))) == NOT_READY
    assert "not ready: MemoryError" in caplog.text


@pytest.mark.slow
def test_probes_work_under_a_mount_a_root_path_and_a_proxys_prefix():
    with Orchestrator("sqlite://") as fsm:
        (host := FastAPI()).mount("/approvals", create_app(fsm, nobody))
        assert probe(TestClient(host), "/approvals") == READY
        assert probe(TestClient(host, root_path="/shop"), "/shop/approvals") == READY

        app = create_app(fsm, OpenIdConnect("https://issuer.invalid", "client", "secret"))
        app.add_middleware(TokenMiddleware, tokens=None, names=[])
        app.add_middleware(PrefixMiddleware, prefix="/approvals")
        assert probe(TestClient(app)) == READY


@pytest.mark.slow
def test_a_newer_schema_or_a_missing_key_is_not_ready_and_only_the_log_says_why(url, connect, caplog):
    api = TestClient(create_app(connect(encryption_keys=None), nobody))
    ((current,),) = sql(url, "SELECT version_num FROM fsm_agent_version")
    sql(url, "UPDATE fsm_agent_version SET version_num = '9999'")
    assert probe(api) == probe(api) == NOT_READY and caplog.text.count("from a newer release") == 1
    sql(url, f"UPDATE fsm_agent_version SET version_num = '{current}'")
    assert probe(api) == READY

    with_key = TestClient(create_app(connect(encryption_keys=(key := generate_encryption_key())), nobody))
    assert (probe(with_key), probe(api)) == (READY, NOT_READY) and "has no key" in caplog.text
    connect(encryption_keys=[newest := generate_encryption_key(), key]).rekey()
    assert probe(with_key) == READY  # The data key that it has still serves.
    connect(encryption_keys=newest).rekey(new_data_key=True)
    assert probe(with_key) == NOT_READY


@pytest.mark.slow
def test_a_database_that_hangs_delays_no_probe_for_long_and_ties_up_one_thread(sqlite_url, monkeypatch):
    with Orchestrator(sqlite_url) as fsm:
        api, asked, problem = TestClient(create_app(fsm, nobody)), [], health._problem
        monkeypatch.setattr(health, "_problem", lambda database: asked.append(1) or problem(database))
        with fsm._setup.database.connection(write=False), monkeypatch.context() as patch:  # Reads now wait.
            patch.setattr(health, "TIMEOUT", 0.05)
            assert [probe(api) for _ in range(5)] == [NOT_READY] * 5
            assert wait_until(lambda: asked) == [1]
        assert probe(api) == READY

        monkeypatch.setattr(health, "MAX_AGE", 60)
        before = len(asked)
        assert [probe(api) for _ in range(5)] == [READY] * 5 and len(asked) == before


@pytest.mark.slow
@pytest.mark.anyio
@pytest.mark.parametrize("anyio_backend", ["asyncio"])
@pytest.mark.parametrize("fate", ["crashes", "is cancelled", "is stuck"])
async def test_an_embedded_worker_is_missed(sqlite_url, monkeypatch, anyio_backend, fate):
    async with AsyncOrchestrator(sqlite_url, retention=60) as fsm:
        api, stuck = TestClient(create_app(fsm, nobody)), threading.Event()

        async def reaches(state):
            while await asyncio.to_thread(probe, api) != state:
                await asyncio.sleep(0.01)

        await fsm.work(until_idle=True)
        assert await asyncio.to_thread(probe, api) == READY
        working = asyncio.create_task(fsm.work(poll=0.01))
        await gateway.until(lambda: fsm._local.workers)
        assert await asyncio.to_thread(probe, api) == READY
        with monkeypatch.context() as patch:
            if fate == "is cancelled":
                working.cancel()
            elif fate == "crashes":
                patch.setattr(due, "runs", lambda *_: 1 / 0)
            else:
                patch.setattr(worker, "STUCK_AFTER", 0)
                await gateway.until(lambda: fsm._local.look_by < asyncio.get_running_loop().time() + 1)
                patch.setattr(due, "runs", lambda *_: stuck.wait() and [])
            await asyncio.wait_for(reaches(NOT_READY), 60)
        stuck.set()
        again = asyncio.create_task(fsm.work(poll=0.01))
        await asyncio.wait_for(reaches(READY), 60)
    await asyncio.gather(working, again, return_exceptions=True)


@pytest.mark.slow
def test_serve_is_not_ready_while_postgres_is_down_and_stays_alive(cli, needs_postgres):
    with servers.postgres_server(fsync="off") as postgres:
        shell.write_app(postgres.url())
        with server() as (process, api, _):
            wait_until(lambda: probe(api) == READY)
            for name in "10.1.2.3:8000", "[fd00::1]:8000", "approvals.default.svc":
                wait_until(lambda name=name: probe(api, headers={"host": name}) == READY)
            assert api.get("/", headers={"host": "approvals.default.svc"}).status_code == 421

            postgres.stop()
            wait_until(lambda: probe(api) == NOT_READY)
            postgres.start()
            wait_until(lambda: probe(api) == READY)

            process.terminate()

            def is_ready():
                with suppress(httpx2.TransportError):
                    return api.get("/readyz").status_code == 200

            wait_until(lambda: not is_ready())
            assert process.wait(60) == 0


@pytest.mark.slow
def test_the_gateway_answers_probes(tmp_path):
    (file := tmp_path / "gateway.toml").write_text(f"[servers.shop]\n{gateway.Shop(tmp_path).address}\n")
    with gateway.over_http(file) as (_, root, _), httpx2.Client(base_url=root, timeout=60) as api:
        wait_until(lambda: probe(api, headers={"host": "gateway.default.svc"}) == READY)
        assert api.post("/mcp").status_code == 401
