"""Carrying out what the core decides: threads, event loops and time."""
