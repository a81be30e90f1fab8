"""ES256 keys and signatures.

A record or a vote has a bare ECDSA signature over its text. A seal or a receipt leaves the database, so it is
a JWS, which any JOSE library can check. Every bare text is JSON, and what a JWS signs never is, so a
signature of one kind cannot pass for the other.
"""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from fsm_agent.crypto import key_files
from fsm_agent.errors import InvalidInput, MissingKey, needs_extra

if TYPE_CHECKING:
    from joserfc.jwk import ECKey

Key = str | bytes | Path  # This is a key's PEM text, or the path of a file that holds it.

ALGORITHM = "ES256"
MAX_TOKEN = 64 * 1024
_SHORT_ID = 8  # A bare signature begins with this much of its key's id.
_REMEMBERED = 1024
_PEM = re.compile(r"-----BEGIN ([A-Z ]*KEY)-----.*?-----END \1-----", re.DOTALL)


def generate_key() -> tuple[str, str]:
    """Return a new ES256 key pair as PEM texts: the private key, and then the public one."""
    with needs_extra("crypto", "making a key"):
        from joserfc.jwk import ECKey

    key = ECKey.generate_key("P-256")
    return key.as_pem(private=True).decode(), key.as_pem(private=False).decode()


def needs_signing_key(what: str) -> MissingKey:
    return MissingKey(
        f"{what} keeps evidence, so only a process with a signing key may change it", "evidence"
    )


def _load(given: object, what: str) -> "list[ECKey]":
    """Return the keys in a PEM text or file. No error quotes the text, since it may be a private key."""
    with needs_extra("crypto", "signed evidence"):
        from joserfc.errors import JoseError
        from joserfc.jwk import ECKey

    text = key_files.as_text(key_files.read(given, what))
    if "ENCRYPTED" in text:
        raise InvalidInput(f"{what} is protected by a passphrase; `openssl pkey` writes it without one")
    try:
        keys = [ECKey.import_key(block[0]) for block in _PEM.finditer(text)]
    except (ValueError, TypeError, JoseError):
        keys = []
    if not keys or any(key.curve_name != "P-256" for key in keys):
        raise InvalidInput(
            f"{what} is not a P-256 key in PEM form; `fsm-agent keygen` makes one{key_files.hint(given)}"
        )
    return keys


def _as_list(keys: Key | Iterable[Key]) -> list[Key]:
    return [keys] if isinstance(keys, str | bytes) or not isinstance(keys, Iterable) else list(keys)


def _ecdsa() -> Any:
    from cryptography.hazmat.primitives.asymmetric.ec import ECDSA
    from cryptography.hazmat.primitives.hashes import SHA256

    return ECDSA(SHA256())


class PublicKeys:
    """One public key or several. A key's id is its JWK thumbprint."""

    def __init__(self, keys: Key | Iterable[Key], what: str = "the public key") -> None:
        loaded = [key for each in _as_list(keys) for key in _load(each, what)]
        if not loaded:
            raise InvalidInput(f"{what} is missing")
        self._by_id = {key.thumbprint(): key for key in loaded}
        self._by_short_id = {name[:_SHORT_ID]: key.public_key for name, key in self._by_id.items()}
        self._ecdsa = _ecdsa()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {', '.join(self._by_id)}>"

    def has_key_of(self, signature: str) -> bool:
        """Return whether the key that a bare signature names is among these."""
        return key_id_of(signature) in self._by_short_id

    def is_signed(self, text: str, signature: str) -> bool:
        """Return whether one of these keys has made this bare signature of this text."""
        from cryptography.exceptions import InvalidSignature

        key_id, _, encoded = signature.partition(".")
        try:
            self._by_short_id[key_id].verify(b64decode(encoded, validate=True), text.encode(), self._ecdsa)
        except (KeyError, ValueError, InvalidSignature):
            return False
        return True

    def claims(self, kind: str, token: object) -> dict[str, Any]:
        """Return the claims of a JWS whose `typ` is `kind`. Raise unless one of these keys has signed it."""
        from joserfc import jws
        from joserfc.errors import JoseError

        if not isinstance(token, str) or len(token) > MAX_TOKEN:
            raise InvalidInput(f"it is not a text of at most {MAX_TOKEN} characters")
        try:
            signed = jws.extract_compact(token.strip().encode())
            header = dict(signed.headers())
            key = self._by_id.get(key_id := str(header.get("kid"))[:64])
            is_valid = key is not None and jws.validate_compact(signed, key, [ALGORITHM])
            claims = dict(json.loads(signed.payload)) if is_valid else {}
        except (ValueError, TypeError, RecursionError, JoseError):
            raise InvalidInput(f"it is not a JWS that is signed with {ALGORITHM}") from None
        if key is None:
            raise InvalidInput(f"it names the key {key_id!r}, which is not among the given ones")
        if not is_valid:
            raise InvalidInput("its signature does not match")
        if header.get("typ") != kind:
            raise InvalidInput(f"its type is not {kind}")
        return claims


def key_id_of(signature: str) -> str:
    """Return the beginning of the id of the key that a bare signature names."""
    return signature[:_SHORT_ID]


class Signer(PublicKeys):
    """A private key. It accepts its own signatures, and those of the other keys that it is given."""

    def __init__(self, private_key: Key, other_keys: Key | Iterable[Key] = ()) -> None:
        self._key, *more = _load(private_key, "the signing key")
        if more or not self._key.is_private:
            raise InvalidInput("the signing key must be one private key, and not the public one")
        super().__init__([self._key.as_pem(private=False), *_as_list(other_keys)], "an older key")
        self._private_key: Any = self._key.private_key
        self.key_id = self._key.thumbprint()
        # A process often checks a signature that it has just made, which would cost more than making it.
        self._recent: dict[str, str] = {}

    def __reduce__(self) -> NoReturn:
        raise TypeError("a signing key cannot be pickled or copied")

    def sign(self, text: str) -> str:
        """Return a bare signature: the beginning of the key's id, a dot, and the DER in base64."""
        der = self._private_key.sign(text.encode(), self._ecdsa)
        signature = f"{self.key_id[:_SHORT_ID]}.{b64encode(der).decode()}"
        if len(self._recent) >= _REMEMBERED:
            self._recent.clear()
        self._recent[signature] = text
        return signature

    def is_signed(self, text: str, signature: str) -> bool:
        return self._recent.get(signature) == text or super().is_signed(text, signature)

    def token(self, kind: str, claims: Mapping[str, Any]) -> str:
        """Return a compact JWS of these claims, whose `typ` is `kind`."""
        from joserfc import jws

        header = {"alg": ALGORITHM, "typ": kind, "kid": self.key_id}
        payload = json.dumps(claims, separators=(",", ":"))
        return jws.serialize_compact(header, payload, self._key, [ALGORITHM])
