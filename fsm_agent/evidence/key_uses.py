"""Which key has signed what, and when the chain went on to another key."""

from fsm_agent.evidence.report import KeyUse

# For this many seconds after a rotation, processes that have the old key may still be at work.
ROTATION_TIME = 24 * 3600


class KeyUses:
    """Takes each valid seal in order, and after it the keys of its records. Keys go by their short ids."""

    def __init__(self) -> None:
        self._uses: dict[str, KeyUse] = {}
        self._sealing_key: str | None = None
        self._sealed_at = 0
        # For each key that no longer seals, this has the number and time of the seal after its last.
        self._successors: dict[str, tuple[int, int]] = {}

    def add_seal(self, key_id: str, number: int, at: int) -> None:
        if self._sealing_key is not None:
            self._successors[self._sealing_key] = number, at
        self._successors.pop(key_id, None)
        self._sealing_key, self._sealed_at = key_id, at

    def add_records(self, key_id: str, count: int, seal: int | None) -> None:
        use = self._uses.get(key_id) or KeyUse(id=key_id)
        self._uses[key_id] = KeyUse(
            id=key_id,
            records=use.records + count,
            unsealed=use.unsealed + (0 if seal else count),
            first_seal=use.first_seal or seal,
            last_seal=seal or use.last_seal,
        )

    def retired_at(self, key_id: str) -> int | None:
        """Return the seal at which the chain left this key, if that was long before the latest seal."""
        number, at = self._successors.get(key_id, (None, self._sealed_at))
        return number if self._sealed_at - at > ROTATION_TIME else None

    def listed(self) -> list[KeyUse]:
        return list(self._uses.values())
