"""The same two scripted jobs, on each system.

A contender is a context manager over a database URL. `round_trip()` has the model propose a refund, pauses,
approves, pays, and has the model answer. `turns(count, mark)` has the model call a tool that returns `RESULT`
that many times, and calls `mark()` from the tool.
"""

RESULT = "x" * 1024
