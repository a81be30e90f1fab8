"""Keys, signed records, receipts, and the check that shows whether anything was tampered with."""

from importlib import import_module
from typing import TYPE_CHECKING

from fsm_agent.crypto.encryption import generate_encryption_key
from fsm_agent.crypto.receipts import Approver, Receipt
from fsm_agent.crypto.signing import generate_key
from fsm_agent.definitions.evidence import Evidence
from fsm_agent.evidence.receipts import check_receipt
from fsm_agent.evidence.report import KeyUse, Problem, Report

if TYPE_CHECKING:
    from fsm_agent.evidence.exports import export
    from fsm_agent.evidence.verifying import verify, verify_export
else:
    # These load on first use, so that a service which only checks receipts imports no orchestrator or store.
    _MODULES = {"export": "exports", "verify": "verifying", "verify_export": "verifying"}

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Approver",
    "Evidence",
    "KeyUse",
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
