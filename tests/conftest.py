import gc
import os
import shutil
import ssl
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from fsm_agent import Orchestrator
from fsm_agent.testing import FakeClock
from tests.support import servers

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# The tests import many large packages. By default the garbage collector takes an eighth of their time.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


def pytest_runtest_setup(item):
    if os.environ.get("FSM_AGENT_TEST_ENCRYPTED") and item.get_closest_marker("plain"):
        pytest.skip("it needs a database that is not encrypted")


def pytest_addoption(parser):
    parser.addoption("--rewrite-transcripts", action="store_true", help="update tests/core/transcripts/")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skips_in_ci((yield))


def _no_skips_in_ci(report):
    if report.skipped and os.environ.get("FSM_AGENT_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"nothing may be skipped here: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def lazy_certificates():
    """Have HTTP clients look certificates up in the system's folder. Each would else parse the whole bundle.

    A test that downloads something overrides this fixture, since it may need a bundle of the user's.
    """
    with pytest.MonkeyPatch.context() as patch:
        if folder := ssl.get_default_verify_paths().capath:
            patch.setenv("SSL_CERT_DIR", folder)
            patch.delenv("SSL_CERT_FILE", raising=False)
        yield


@pytest.fixture(scope="session")
def needs_postgres():
    pytest.importorskip("psycopg", reason="needs the 'postgres' extra")
    if not servers.postgres_programs():
        pytest.skip("PostgreSQL is missing: install it, say with `apt-get install postgresql`")


@pytest.fixture(scope="session")
def postgres(needs_postgres):
    """The server that tests share. One that stops its server starts its own."""
    with servers.postgres_server(fsync="off") as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    with postgres.database() as url:
        yield url


@pytest.fixture(scope="session")
def pooler_port(postgres):
    """PgBouncer in transaction mode, before the shared server. It lets in the roles `postgres` and `app`."""
    if not servers.pgbouncer_program():
        pytest.skip("PgBouncer is missing: install it, say with `apt-get install pgbouncer`")
    with servers.pgbouncer(postgres, roles=["postgres", "app"]) as port:
        yield port


@pytest.fixture
def redis_url():
    pytest.importorskip("redis", reason="needs the 'test' dependency group")
    if not shutil.which("redis-server"):
        pytest.skip("Redis is missing: install it, say with `apt-get install redis-server`")
    with servers.redis_server() as url:
        yield url


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/agents.db"


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    """An empty database of each kind."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def connect(url):
    """Opens an orchestrator on `url`. Two of them share nothing but the database, as two processes do."""
    with ExitStack() as stack:
        yield lambda *agents, **options: stack.enter_context(Orchestrator(url, agents=agents, **options))


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def world(url, tmp_path):
    """The database and a ledger of side effects, for tests with real processes."""
    from tests.support.crashes import World

    return World(url, tmp_path)
