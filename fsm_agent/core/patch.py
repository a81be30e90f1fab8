"""Differences between JSON values, so that history stores only what changed."""

from typing import Any

from fsm_agent.core.data import dumps

# [path, value] sets a value, and [path] deletes a key. A path is a list of keys and indexes.
Patch = list[list[Any]]


def diff(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Patch:
    # `==` alone takes 1, 1.0 and True for the same.
    if old is new or (old == new and dumps(old) == dumps(new)):
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        patch = [[[*path, key]] for key in old if key not in new]
        for key, value in new.items():
            patch += diff(old[key], value, (*path, key)) if key in old else [[[*path, key], value]]
        return patch
    if isinstance(old, list) and isinstance(new, list) and 0 < len(old) <= len(new):
        patch = [op for index, value in enumerate(old) for op in diff(value, new[index], (*path, index))]
        return patch + [[[*path, index], new[index]] for index in range(len(old), len(new))]
    return [[list(path), new]]


def apply(value: Any, patch: Patch) -> Any:
    """The patched value. `value` is left as it is, and shares its unchanged parts with the result."""
    root = [value]
    copies: dict[int, Any] = {}
    for path, *new in patch:
        parent: Any = root
        key: Any = 0
        for part in path:
            if id(parent[key]) not in copies:
                parent[key] = parent[key].copy()
                copies[id(parent[key])] = parent[key]
            parent, key = parent[key], part
        if not new:
            del parent[key]
        elif isinstance(parent, list) and key == len(parent):
            parent.append(new[0])
        else:
            parent[key] = new[0]
    return root[0]
