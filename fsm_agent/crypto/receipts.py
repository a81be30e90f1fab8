"""The format of a receipt, which is a signed statement that a call was started, and who approved it.

Services in other languages check receipts, so the claims' names and the digest's rule never change.
"""

from datetime import datetime
from hashlib import sha256
from typing import Any

from pydantic import ConfigDict

from fsm_agent.errors import needs_extra
from fsm_agent.values import data
from fsm_agent.values.data import Value

KIND = "fsm-agent-receipt+jwt"  # This is the `typ` header, so that no other signed text passes as a receipt.
_LARGEST_EXACT_INTEGER = 2**53 - 1


class Approver(Value):
    """A person whose vote let a call start. With a `grant_id`, they voted ahead, by that grant."""

    model_config = ConfigDict(extra="ignore")

    name: str
    roles: tuple[str, ...] = ()
    grant_id: str | None = None


class Receipt(Value):
    """What a receipt states. A call that needed nobody has no `approvers`."""

    # A service must still be able to read the receipts of a later release, which may add claims.
    model_config = ConfigDict(extra="ignore")

    tool: str
    args_sha256: str
    approvers: tuple[Approver, ...]
    idempotency_key: str
    run_id: str
    agent: str
    tenant: str | None
    iat: int

    @property
    def approved_by(self) -> tuple[str, ...]:
        """The approvers' names, as in `ctx.approved_by`."""
        return tuple(dict.fromkeys(each.name for each in self.approvers))

    @property
    def issued_at(self) -> datetime:
        return data.instant(self.iat)


def digest(args: Any) -> str:
    """Return the SHA-256, in hex, of JSON data in the canonical form of RFC 8785."""
    with needs_extra("crypto", "a receipt"):
        import rfc8785

    return sha256(rfc8785.dumps(_with_large_integers_as_text(args))).hexdigest()


def _with_large_integers_as_text(value: Any) -> Any:
    """RFC 8785's numbers are doubles, in which two large amounts could be equal."""
    if isinstance(value, dict):
        return {key: _with_large_integers_as_text(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_with_large_integers_as_text, value))
    return str(value) if type(value) is int and abs(value) > _LARGEST_EXACT_INTEGER else value
