"""The text form of a snapshot: versioned JSON, with a signature over its content and not its layout."""

import hmac
import json
from collections import Counter
from typing import Any

from pydantic_core import from_json, to_json

from fsm_agent.errors import InvalidInput
from fsm_agent.values import data

FORMAT, FORMAT_VERSION = "fsm-agent snapshot", 2
MAX_BYTES = 256 * 1024 * 1024

Key = str | bytes | None


def dumps(fields: dict[str, Any], key: Key) -> str:
    """Return the fields as a snapshot's text, signed if there is a key."""
    document = {"format": FORMAT, "format_version": FORMAT_VERSION, **fields}
    if key is not None:
        document["signature"] = _signature(document, key)
    encoded = to_json(document)
    check_size(len(encoded))
    return encoded.decode()


def loads(text: object, key: Key) -> dict[str, Any]:
    """Return the fields of a snapshot's text, after checking its format and, with a key, its signature."""
    document = _parse(text)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InvalidInput(f'this is JSON, but not a snapshot: it lacks "format": "{FORMAT}"')
    version = _by_value(document.get("format_version"))
    if type(version) is not int or version < 1:
        raise InvalidInput(f"the snapshot's format_version is not valid: {data.brief(version)}")
    if version > FORMAT_VERSION:
        raise InvalidInput(
            f"the snapshot has format_version {data.brief(version)}, from a newer release than this one "
            f"(which reads up to {FORMAT_VERSION}); upgrade fsm-agent"
        )
    signature = document.pop("signature", None)
    if key is not None:
        expected = _signature(document, key)
        if signature is None:
            raise InvalidInput("the snapshot is not signed, and with a signing key it must have a signature")
        if not hmac.compare_digest(str(signature).encode(), expected.encode()):
            raise InvalidInput("the snapshot's signature does not match: it was altered, or has another key")
    return {name: value for name, value in document.items() if name not in ("format", "format_version")}


def _parse(text: object) -> Any:
    if not isinstance(text, str | bytes | bytearray):
        raise InvalidInput(f"a snapshot is read from text or bytes, not from {type(text).__name__}")
    check_size(len(text))
    try:
        decoded = text if isinstance(text, str) else data.decode(text)
    except UnicodeError as error:
        raise InvalidInput(f"the snapshot is cut off, or is not in UTF-8 or UTF-16: {error}") from None
    # Old Windows tools end a file with Ctrl-Z.
    if not (decoded := data.encodable(decoded).lstrip("\ufeff").rstrip("\x1a \t\r\n")):
        raise InvalidInput("the snapshot is empty")
    try:
        document = from_json(decoded, allow_inf_nan=False)
    except ValueError as error:
        causes = {"EOF": "is cut off", "recursion": "is nested too deeply"}
        cause = next((said for word, said in causes.items() if word in str(error)), "is not valid JSON")
        raise InvalidInput(f"the snapshot {cause}: {error}") from None
    json.loads(decoded, object_pairs_hook=_require_unique, parse_int=str)
    return document


def _require_unique(pairs: list[tuple[str, Any]]) -> None:
    """Refuse a repeated key. Parsers differ in which value they keep, and a signature covers only one."""
    if len(dict(pairs)) < len(pairs):
        ((name, _),) = Counter(name for name, _ in pairs).most_common(1)
        raise InvalidInput(f"the snapshot has the key {data.brief(name)} twice in one object")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InvalidInput(f"the snapshot is larger than the limit of {MAX_BYTES // 2**20} MB")


def _signature(document: dict[str, Any], key: object) -> str:
    if not key or not isinstance(key, str | bytes):
        raise InvalidInput("signing_key must be text or bytes, and not empty")
    secret = key if isinstance(key, bytes) else key.encode(errors="surrogateescape")
    return hmac.new(secret, data.canonical(_by_value(document)).encode(), "sha256").hexdigest()


def _by_value(item: Any) -> Any:
    """Return the data with whole floats as integers, since JavaScript and jq write 1.0 as 1."""
    if isinstance(item, dict):
        return {key: _by_value(each) for key, each in item.items()}
    if isinstance(item, list):
        return [_by_value(each) for each in item]
    return int(item) if isinstance(item, float) and item.is_integer() else item
