"""The rules of a run, as values and pure functions: no IO, clock or randomness."""
