"""Keys, signed records, receipts, and the check that shows whether anything was tampered with."""

__all__: list[str] = []
