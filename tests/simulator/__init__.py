"""A deterministic simulator over `step`, with no database, thread or clock.

- `agents.py` defines the agents, in two versions.
- `store.py` stands in for the store, and `world.py` has a method for each move of a person, driver or fault.
  `conversation.py` adds a session to those.
- `oracle.py` checks the guarantees. It imports nothing of the library. `signing.py` checks the evidence.
- `moves.py` chooses one move. `schedules.py` plays a seed's moves, and shrinks a schedule that fails.
- `search.py` plays many seeds, and `tally.py` counts what they have done.
- `exhaustive.py` tries every order of a few moves, and `gates.py` restores forged snapshots.
"""
