"""Signatures and encryption. The packages of the `crypto` extra are imported only when a key is used."""
