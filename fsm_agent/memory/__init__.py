from typing import Any


class UserMemory:
    def recall(self, query: str, limit: int) -> list[Any]:
        return []

    def keep_turns(self, turns: Any) -> None: ...


class Memory:
    tools: list[Any]

    def of(self, database: Any, tenant: str, user: str | None, turns: str) -> UserMemory:
        return UserMemory()
