"""The same scripted job, on each system.

`round_trip(url, pay)` is a context manager that gives a function. Each call of that has the model propose a
refund, pauses, approves, pays, and has the model answer.
"""
