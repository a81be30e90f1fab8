"""The `gateway` command, which puts approvals before other MCP servers."""

import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fsm_agent.cli import keys, server, terminal
from fsm_agent.cli.command import Roles
from fsm_agent.cli.files import read_toml
from fsm_agent.cli.oidc import OidcOptions, with_oidc_options
from fsm_agent.errors import InvalidInput, needs_extra

if TYPE_CHECKING:
    from fsm_agent.gateway.config import Config

_CLIENT = "mcp-client"  # Without a tokens file, this is who calls over HTTP.


@with_oidc_options
def gateway(
    context: typer.Context,
    oidc: OidcOptions | None,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A TOML file of servers and their policies.")],
    command: Annotated[
        list[str] | None,
        typer.Argument(metavar="[-- COMMAND…]", help="With --init: the server's command or URL."),
    ] = None,
    init: Annotated[
        bool, typer.Option("--init", help="Write a first FILE that lists a server's tools.")
    ] = False,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Serve HTTP at /mcp, with the inbox and the API.")
    ] = None,
    host: server.Host = server.LOOPBACK,
    tokens: server.TokensFile = None,
    by: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="With --port: whom the link signs in. Without: who calls."),
    ] = None,
    roles: Roles = None,
    tenant: server.PersonsTenant = None,
    allow_host: server.AllowHost = None,
    concurrency: server.Concurrency = 16,
    access_log: server.AccessLog = False,
    access: server.AccessOption = None,
) -> None:
    """Be an MCP server that holds other servers' calls for approval."""
    with needs_extra("mcp", "fsm-agent gateway"):
        from fsm_agent.gateway import over_stdio
    from fsm_agent import Actor, AsyncOrchestrator

    if init or command:
        return _write_first_file(file, command if init else None)
    if context.obj.app or context.obj.db:
        raise InvalidInput("the gateway takes its database from its file, and not from --app or --db")
    if port is None and (tokens or roles or allow_host or access_log or host != server.LOOPBACK):
        raise InvalidInput("--host, --tokens, --role, --allow-host and --access-log need --port")
    if port is None and (access or oidc):
        raise InvalidInput("--access and the --oidc options need --port")
    config, tenant = _read(file), context.obj.tenant if tenant is None else tenant
    known, people = server.sign_ins(tokens, by, roles, tenant, oidc)
    fsm = AsyncOrchestrator(
        config.database,
        lease=config.lease,
        retention=config.retention,
        **keys.orchestrator_options(config.keys),
    )
    if port is None:
        return over_stdio.serve(config, fsm if tenant is None else fsm.tenant(tenant), by, concurrency)

    with needs_extra("server", "fsm-agent gateway --port"):
        from fsm_agent.gateway import over_http
    # Nobody decides their own call, so the client cannot use the token of the person's link.
    token = None if tokens else secrets.token_urlsafe(24)

    def announce(root: str) -> None:
        bearer = token or "TOKEN, with a token from the file"
        terminal.say(f"MCP clients connect to {root}mcp with the header Authorization: Bearer {bearer}")

    server.serve_orchestrator(
        fsm,
        people,
        tokens={token: Actor(_CLIENT, tenant=tenant)} if token else known,
        oidc=oidc,
        access=server.chosen_access(access, oidc, [*known.values(), *people]),
        host=host,
        port=port,
        allow_hosts=allow_host or (),
        concurrency=concurrency,
        access_log=access_log,
        gateway=over_http.Endpoint(config, announce),
    )


def _read(file: Path) -> "Config":
    from fsm_agent.gateway import config

    if not file.exists():
        raise InvalidInput(
            f"there is no file {file}; write one with `fsm-agent gateway FILE --init -- COMMAND`"
        )
    return config.parse(read_toml(file, "the gateway file"), file.resolve().parent)


def _write_first_file(file: Path, command: list[str] | None) -> None:
    import asyncio

    from fsm_agent import Orchestrator
    from fsm_agent.gateway import config, first_file

    if not command:
        raise InvalidInput("--init and a command go together: fsm-agent gateway FILE --init -- COMMAND…")
    if file.exists():
        raise InvalidInput(f"{file} exists, and may hold your policies; choose another name, or remove it")
    text, count = asyncio.run(first_file.text_for(file, command))
    with file.open("x", encoding="utf-8") as stream:
        stream.write(text)
    # The inbox can then be started before any client has started the gateway.
    url = config.database_url(config.DEFAULT_DATABASE, file.resolve().parent)
    Orchestrator(url, **keys.orchestrator_options()).close()
    terminal.say(
        f"Wrote {file}, with {count} tool{'s' * (count != 1)}. Each needs approval until you edit it."
    )
