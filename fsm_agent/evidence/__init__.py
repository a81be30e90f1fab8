"""Keys, signed records, receipts, and the check that shows whether anything was tampered with."""

from fsm_agent.crypto.encryption import generate_encryption_key
from fsm_agent.crypto.receipts import Approver, Receipt
from fsm_agent.crypto.signing import generate_key
from fsm_agent.definitions.evidence import Evidence
from fsm_agent.evidence.receipts import check_receipt

__all__ = ["Approver", "Evidence", "Receipt", "check_receipt", "generate_encryption_key", "generate_key"]
