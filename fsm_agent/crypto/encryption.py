"""Encryption with AES-256-GCM, in three levels of keys.

The user's key wraps the database's keyring, which holds the data keys. So a new user's key means one new row.

A data key encrypts nothing itself, since random nonces are safe for only 2**32 values under one key. Each
process derives a subkey from it with HKDF and a random salt, and changes the salt long before that limit.
A ciphertext is `enc1:`, the data key's id, a colon, and then the salt, the nonce and the output of AES-GCM.
"""

import json
import os
import re
from base64 import b64decode, b64encode, urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from fsm_agent.crypto import key_files
from fsm_agent.errors import InvalidInput, needs_extra

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

EncryptionKey = str | bytes | Path

MARK = "enc1:"
PREFIX_SIZE = len(MARK) + 9  # A ciphertext's prefix is the mark, the data key's id and a colon.
VALUES_PER_SUBKEY = 2**24

_KEY_SIZE, _SALT_SIZE, _NONCE_SIZE = 32, 16, 12
_HEADER_SIZE = _SALT_SIZE + _NONCE_SIZE
_CACHED_SUBKEYS = 256
# A key with a slash must have its padding, or a path of the same length would pass for one.
_BASE64 = re.compile(r"[A-Za-z0-9+/_-]{43}=|[A-Za-z0-9_-]{43}")
_HEX = re.compile(r"[0-9a-fA-F]{64}")
_KEYRING = b"fsm-agent keyring"


def generate_encryption_key() -> str:
    """Return a new key for `encryption_keys`: 32 random bytes in base64."""
    return urlsafe_b64encode(os.urandom(_KEY_SIZE)).decode()


class KeysFromEnvironment(list[str]):
    """Keys that may be meant for another database, and so do not turn encryption on in one with content."""


class Key:
    """A user's key or a data key. Threads may share it, and a forked child derives a subkey of its own."""

    def __init__(self, secret: bytes) -> None:
        with needs_extra("crypto", "encryption at rest"):
            from cryptography.exceptions import InvalidTag

        self.secret, self._refusals = secret, (InvalidTag, ValueError)
        self._subkey = lru_cache(_CACHED_SUBKEYS)(self._derive)
        self._in_use = 0, b"", count()  # These are the process that made the salt, the salt, and its uses.

    def __reduce__(self) -> NoReturn:
        raise TypeError("an encryption key cannot be pickled or copied")

    def _derive(self, salt: bytes) -> "AESGCM":
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM
        from cryptography.hazmat.primitives.hashes import SHA256
        from cryptography.hazmat.primitives.kdf.hkdf import HKDF

        return AESGCM(HKDF(SHA256(), _KEY_SIZE, salt, b"fsm-agent subkey").derive(self.secret))

    def encrypt(self, plain: bytes, associated: bytes) -> bytes:
        pid, salt, uses = self._in_use
        if pid != os.getpid() or next(uses) >= VALUES_PER_SUBKEY:
            self._in_use = os.getpid(), (salt := os.urandom(_SALT_SIZE)), count(1)
        nonce = os.urandom(_NONCE_SIZE)
        return salt + nonce + self._subkey(salt).encrypt(nonce, plain, associated)

    def decrypt(self, encrypted: bytes, associated: bytes) -> bytes | None:
        """Return the plain bytes, or None unless this key encrypted them with this associated data."""
        salt, nonce = encrypted[:_SALT_SIZE], encrypted[_SALT_SIZE:_HEADER_SIZE]
        try:
            return self._subkey(salt).decrypt(nonce, encrypted[_HEADER_SIZE:], associated)
        except self._refusals:
            return None


def load_keys(given: EncryptionKey | Iterable[EncryptionKey]) -> tuple[Key, ...]:
    """Return the user's keys, newest first. No error quotes what was given, since it may be a key."""
    if isinstance(given, set | frozenset | Mapping):
        raise InvalidInput("encryption_keys must be a list, with the newest key first")
    several = isinstance(given, Iterable) and not isinstance(given, str | bytes)
    items = list(given) if several else [given]  # type: ignore[arg-type]
    if not items:
        raise InvalidInput("encryption_keys is empty; leave it out to store everything unencrypted")
    return tuple(
        Key(secret)
        for number, each in enumerate(items, 1)
        for secret in _secrets(each, f"encryption key {number}")
    )


def _secrets(given: object, what: str) -> list[bytes]:
    """Return the keys in a text or file, which may list several with commas or white space between them."""
    content = key_files.read(given, what)
    # A text of a key's length would be a password.
    if isinstance(content, bytes) and len(content) == _KEY_SIZE and not content.isascii():
        return [content]
    words = key_files.words(key_files.as_text(content))
    if not words or not all(_BASE64.fullmatch(each) or _HEX.fullmatch(each) for each in words):
        raise InvalidInput(
            f"{what} is not 32 bytes in base64 or hex; `generate_encryption_key()` makes one"
            + key_files.hint(given)
        )
    return [bytes.fromhex(x) if _HEX.fullmatch(x) else urlsafe_b64decode(x[:43] + "=") for x in words]


@dataclass(frozen=True, repr=False, eq=False)
class Keyring:
    """A database's keys as they were at one moment, with the user's keys that unwrapped them."""

    user_keys: tuple[Key, ...]
    data_keys: Mapping[str, Key]  # Each is under the prefix of its ciphertexts.
    prefix: str  # New values are encrypted with this data key.
    digest_key: bytes  # This is for keyed digests, and never changes.
    fully_encrypted: bool = False  # No plain value is left, so one that turns up was planted.
    wrapped: str = ""  # This is the stored text that the keyring came from.

    @classmethod
    def new(cls, user_keys: tuple[Key, ...]) -> "Keyring":
        return cls(user_keys, {}, "", os.urandom(_KEY_SIZE)).with_new_data_key()

    def with_new_data_key(self) -> "Keyring":
        while (prefix := f"{MARK}{os.urandom(4).hex()}:") in self.data_keys:
            pass
        return replace(self, data_keys={**self.data_keys, prefix: Key(os.urandom(_KEY_SIZE))}, prefix=prefix)

    def wrap(self) -> str:
        """Return the keyring as a text that only the newest user's key opens. Its keys are stored names."""
        fields = {
            "data_keys": {prefix: key.secret.hex() for prefix, key in self.data_keys.items()},
            "prefix": self.prefix,
            "digest_key": self.digest_key.hex(),
            "fully_encrypted": self.fully_encrypted,
        }
        return b64encode(self.user_keys[0].encrypt(json.dumps(fields).encode(), _KEYRING)).decode()

    @classmethod
    def unwrap(cls, wrapped: str, user_keys: tuple[Key, ...]) -> "Keyring | None":
        """Return the keyring in a stored text, or None if none of the user's keys opens it."""
        try:
            encrypted = b64decode(wrapped)
        except ValueError:
            return None
        for user_key in user_keys:
            if text := user_key.decrypt(encrypted, _KEYRING):
                fields = json.loads(text)
                data_keys = {prefix: Key(bytes.fromhex(key)) for prefix, key in fields["data_keys"].items()}
                digest_key = bytes.fromhex(fields["digest_key"])
                return cls(
                    user_keys, data_keys, fields["prefix"], digest_key, fields["fully_encrypted"], wrapped
                )
        return None
