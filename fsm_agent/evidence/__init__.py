"""Keys, signed records, receipts, and the check that shows whether anything was tampered with."""

from fsm_agent.crypto.encryption import generate_encryption_key
from fsm_agent.crypto.signing import generate_key
from fsm_agent.definitions.evidence import Evidence

__all__ = ["Evidence", "generate_encryption_key", "generate_key"]
