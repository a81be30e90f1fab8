"""`UserMemory`, which is the memory as one run sees it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from fsm_agent.errors import InvalidInput
from fsm_agent.memory.index import Index
from fsm_agent.memory.turns import pieces_by_id
from fsm_agent.store import owners
from fsm_agent.values import data
from fsm_agent.values.masking import NO_SECRETS, SecretSet
from fsm_agent.values.messages import Message
from fsm_agent.values.runs import MAX_RECALL, MemoryItem

MAX_NOTE = 2000  # A note has at most this many characters.
_SHORT_ID = 12


@dataclass(frozen=True)
class UserMemory:
    """The type of `ctx.memory`. Its methods block, so an async tool calls them with `asyncio.to_thread`."""

    _index: Index
    user: str | None
    _turns_owner: str | None
    in_transaction: bool = False

    def recall(self, query: str, limit: int = 5) -> list[MemoryItem]:
        """Return the user's notes and this conversation's earlier turns that match the query, best first."""
        query = data.text(query, "query").strip()
        if data.whole(limit, "limit") > MAX_RECALL:
            raise InvalidInput(f"limit must be {MAX_RECALL} at most, not {limit}")
        if len(query) > MAX_NOTE:  # Both ends are kept, since a question comes before or after a pasted text.
            query = f"{query[: MAX_NOTE // 4]} … {query[-MAX_NOTE // 4 :]}"
        whose = self._owners()
        return self._usable().search(whose, query, limit) if query and limit and whose else []

    def remember(self, text: str, *, key: str | None = None) -> MemoryItem:
        """Store a note. The same text, or the same `key`, renews a note rather than adds one."""
        owner, text = self._owner(), data.text(text, "text").strip()
        if not 0 < len(text) <= MAX_NOTE:
            raise InvalidInput(f"a note must have 1 to {MAX_NOTE} characters, not {len(text)}")
        seed = ["key", data.text(key, "key")] if key else ["text", text]
        index = self._usable()
        return index.add(owner, {index.id_of(owner, text) or data.digest(seed)[:_SHORT_ID]: text})[0]

    def forget(self, item_id: str) -> bool:
        """Remove a note. Return False if the user has no note with this id."""
        return self._usable().remove(self._owner(), data.name(item_id, "a note's id"))

    def keep_turns(self, turns: Sequence[Message], secrets: SecretSet = NO_SECRETS) -> None:
        """Index turns that have left the window."""
        if self._turns_owner and (texts := pieces_by_id(turns, secrets)):
            self._usable().add(self._turns_owner, texts, only_while_driven=True)

    def still_stored(self, ids: Collection[str]) -> list[MemoryItem]:
        """Return those of these recalled items that have not been forgotten since, and have not expired."""
        return self._usable().get(self._owners(), ids)

    def _owners(self) -> list[str]:
        return [each for each in (self.user and owners.user(self.user), self._turns_owner) if each]

    def _owner(self) -> str:
        if self.user is None:
            raise InvalidInput("this run has no user to keep notes about; start it with user=")
        return owners.user(self.user)

    def _usable(self) -> Index:
        if self.in_transaction:
            raise InvalidInput(
                "a transactional tool cannot use ctx.memory, since its transaction would wait for the "
                "embedder; use a tool of its own"
            )
        return self._index
