"""The HTTP API and the inbox."""
