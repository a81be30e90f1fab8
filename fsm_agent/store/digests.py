"""Keyed digests. A plain digest of content confirms a guess at it, so an encrypted database stores none.

A keyed digest is the HMAC of the plain one, so `db rekey` can convert a digest whose content is gone.
"""

import hmac

from fsm_agent.store.sql import Transaction

KEYED = "hmac:"  # No plain digest begins with this.


def stored(tx: Transaction, digest: str, owner: str = "") -> str:
    """Return the form in which a digest is written. It differs for each tenant and owner."""
    if tx.keyring is None:
        return digest
    message = "\0".join([tx.tenant, owner, digest]).encode()
    return KEYED + hmac.digest(tx.keyring.digest_key, message, "sha256")[:16].hex()


def forms(tx: Transaction, digest: str, owner: str = "") -> list[str]:
    """Return each form in which a digest may have been written.

    The plain form is first. `db rekey` converts it to the other, so lookups in this order miss no row.
    """
    may_be_plain = tx.keyring is not None and not tx.keyring.fully_encrypted
    return [digest] * may_be_plain + [stored(tx, digest, owner)]
