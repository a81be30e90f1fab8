"""Keys, signed records, receipts, and the check that shows whether anything was tampered with."""

from fsm_agent.crypto.encryption import generate_encryption_key
from fsm_agent.crypto.receipts import Approver, Receipt
from fsm_agent.crypto.signing import generate_key
from fsm_agent.definitions.evidence import Evidence
from fsm_agent.evidence.exports import export
from fsm_agent.evidence.receipts import check_receipt
from fsm_agent.evidence.report import Problem, Report
from fsm_agent.evidence.verifying import verify, verify_export

__all__ = [
    "Approver",
    "Evidence",
    "Problem",
    "Receipt",
    "Report",
    "check_receipt",
    "export",
    "generate_encryption_key",
    "generate_key",
    "verify",
    "verify_export",
]
