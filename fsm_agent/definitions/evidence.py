"""The `Evidence` setting of an orchestrator."""

from collections.abc import Callable, Iterable
from typing import Literal

from fsm_agent.crypto.signing import Key, Signer
from fsm_agent.values import data


class Evidence:
    """Has an orchestrator sign a record of each decision, grant, move, start of a call and outcome."""

    def __init__(
        self,
        signing_key: Key,
        *,
        calls: Literal["decided", "all"] = "decided",
        older_keys: Key | Iterable[Key] = (),
        seal_every: data.Duration | None = 60,
        on_seal: Callable[[str], object] | None = None,
    ) -> None:
        """Check the keys.

        Args:
            signing_key: The private key, as PEM text or as the `Path` of a file.
            calls: With "all", calls that needed nobody are recorded too.
            older_keys: The public halves of earlier keys. Votes and grants that those signed still count.
            seal_every: How often a worker seals the new records. With None, only `seal` does.
            on_seal: A function that gets the latest seal from a worker, to keep it outside the database.
        """
        self.seal_every = None if seal_every is None else data.seconds(seal_every, "seal_every")
        self.on_seal = data.function(on_seal, "on_seal")
        self.calls = data.one_of(calls, ("decided", "all"), "calls") or "decided"
        self.signer = Signer(signing_key, older_keys)

    def __repr__(self) -> str:
        return f"<Evidence of {self.calls} calls, with key {self.signer.key_id}>"
