"""Throwaway servers on loopback."""

import glob
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

HOST = "127.0.0.1"


def free_port():
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def wait_until(condition, what="the condition", timeout=60):
    """The condition's first true value. The timeout only ends a test that has failed."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)
    return value


def unprivileged():
    """Arguments for `subprocess`: PostgreSQL and PgBouncer refuse to run as root."""
    return {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}


@contextmanager
def server_folder():
    with tempfile.TemporaryDirectory(prefix="fsm-agent-") as folder:
        if unprivileged():
            shutil.chown(folder, **unprivileged())
        yield Path(folder)


def postgres_programs():
    """The folder of PostgreSQL's server programs, or None."""
    debian = sorted(glob.glob("/usr/lib/postgresql/*/bin"), reverse=True)
    found = shutil.which("initdb") or shutil.which("initdb", path=os.pathsep.join(debian))
    return found and Path(found).resolve().parent


def pgvector_programs():
    """The same for a server that has pgvector, or None. See `python3 dev.py pgvector`."""
    folder = Path(__file__).resolve().parents[2] / ".cache" / "pgvector" / "bin"
    return folder if (folder / "initdb").exists() else None


class Postgres:
    def __init__(self, folder, programs, settings):
        self.folder, self.port = folder, free_port()
        self._programs, self._names = programs, count()
        self._run(
            "initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-locale", "--no-sync"
        )
        ours = {
            "port": self.port,
            "listen_addresses": HOST,
            "unix_socket_directories": "",
            "max_connections": 200,
        }
        with (folder / "data" / "postgresql.conf").open("a") as conf:
            conf.writelines(f"{name} = '{value}'\n" for name, value in (ours | settings).items())

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log")

    def stop(self, mode="immediate"):
        """`immediate` is a crash: the next start recovers from the log."""
        if (self.folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def url(self, database="postgres", user="postgres"):
        return f"postgresql://{user}@{HOST}:{self.port}/{database}"

    def execute(self, statement, database="postgres"):
        import psycopg

        with psycopg.connect(self.url(database), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    @contextmanager
    def database(self):
        """The URL of a new, empty database."""
        name = f"test_{next(self._names)}"
        self.execute(f"CREATE DATABASE {name}")
        try:
            yield self.url(name)
        finally:
            self.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata", self.folder / "data", *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **unprivileged())
        assert done.returncode == 0, done.stdout + done.stderr


@contextmanager
def postgres_server(programs=None, **settings):
    with server_folder() as folder:
        server = Postgres(folder, programs or postgres_programs(), settings)
        try:
            server.start()
            yield server
        finally:
            server.stop()


@contextmanager
def running(command, **options):
    """A process that is ended with the block, and first asked to."""
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(30)
            finally:
                process.kill()


@contextmanager
def serving(command, port, **options):
    """A process, once it listens on `port`."""

    def listens():
        assert process.poll() is None, f"{command[0]} has exited"
        with socket.socket() as probe:
            return probe.connect_ex((HOST, port)) == 0

    with running(command, **options) as process:
        wait_until(listens, f"{command[0]} to listen")
        yield process


def pgbouncer_program():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


@contextmanager
def pgbouncer(postgres, roles):
    """The port of a transaction pooler, which hands out its server connections in turn."""
    port = free_port()
    with server_folder() as folder:
        (folder / "roles").write_text("".join(f'"{role}" ""\n' for role in roles))
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host={HOST} port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = {HOST}\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = trust\nauth_file = roles\nlogfile = log\n"
            "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        )
        with serving([pgbouncer_program(), "--quiet", "pgbouncer.ini"], port, cwd=folder, **unprivileged()):
            yield port


@contextmanager
def redis_server():
    """The URL of an empty Redis that keeps nothing."""
    port = free_port()
    command = ["redis-server", "--bind", HOST, "--port", str(port), "--save", "", "--loglevel", "warning"]
    with server_folder() as folder, serving(command, port, cwd=folder):
        yield f"redis://{HOST}:{port}"
