"""The names of the owners of shared values, memories and secrets, within a tenant."""

EVERYONE = ""
LIBRARY = "library"
GATEWAY = "gateway"
SCHEDULES = "schedules"


def user(name: str) -> str:
    return f"user:{name}"


def session(session_id: str) -> str:
    return f"session:{session_id}"


def run(pk: int) -> str:
    return f"run:{pk}"


def key(name: str) -> str:
    return f"key:{name}"


def receiver(number: int) -> str:
    return f"receiver:{number}"
