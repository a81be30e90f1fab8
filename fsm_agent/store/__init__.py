"""Rows and transactions. Nothing here decides what happens to a run."""
