"""The stored form of a seal: a signed text, and the list of the records that it covers."""

from hashlib import sha256
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

TOKEN_KIND = "fsm-agent-seal"
MIN_KEY, MAX_KEY = -(2**63), 2**63 - 1  # A forged row may have any pk that fits its column.
_UNCHECKED = "unchecked"


class Claims(BaseModel):
    """What a seal's text says. Seals are numbered from 1, and the first has an empty `previous`."""

    model_config = ConfigDict(frozen=True, strict=True, defer_build=True)

    number: int
    previous: str  # This is the digest of the previous seal's text.
    entries: str  # This is the digest of the list of entries.
    count: int
    iat: int


class Entry(NamedTuple):
    """One line of a seal's list. `checked` says that the sealer found the record's own signature valid."""

    pk: int
    digest: str
    tenant_tag: str
    checked: bool


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def record_digest(body_digest: str, signature: str) -> str:
    return digest(body_digest + signature)


def tenant_tag(record_digest: str, tenant: str) -> str:
    """Return the mark by which a tenant knows its own entries, in a list that names no tenant."""
    return digest(record_digest + tenant)[:16]


def dump_entries(entries: list[Entry]) -> str:
    return "".join(
        f"{pk} {digest} {tag}\n" if checked else f"{pk} {digest} {tag} {_UNCHECKED}\n"
        for pk, digest, tag, checked in entries
    )


def load_entries(text: str) -> list[Entry]:
    lines = (line.split(" ") for line in text.splitlines())
    return [Entry(int(pk), digest, tag, not notes) for pk, digest, tag, *notes in lines]
