"""What `verify` returns."""

from typing import Any, Literal

from pydantic import computed_field

from fsm_agent.values.data import Value

MAX_PROBLEMS = 1000

Kind = Literal[
    "record_changed",
    "record_removed",
    "record_inserted",
    "record_forged",
    "record_duplicated",
    "record_reordered",
    "content_removed",
    "run_removed",
    "seal_changed",
    "seal_removed",
    "seal_forked",
    "chain_cut",
    "kept_seal_invalid",
    "unknown_key",
    "retired_key",
    "action_changed",
    "action_removed",
    "action_unrecorded",
    "grant_changed",
    "grant_removed",
    "grant_unrecorded",
]


class Problem(Value):
    """One sign of tampering. `message` says it all, and the other fields say what it is about, if known."""

    kind: Kind
    message: str
    record: int | None = None  # This is the `pk` of the record's row.
    seal: int | None = None
    tenant: str | None = None
    run_id: str | None = None
    action_id: str | None = None
    grant_id: str | None = None


class KeyUse(Value):
    """The records that one key has signed. `id` is the beginning of the key's JWK thumbprint."""

    id: str
    records: int = 0
    unsealed: int = 0
    first_seal: int | None = None
    last_seal: int | None = None


class Report(Value):
    """The result of checking the evidence of one tenant, or of all if `tenant` is None."""

    tenant: str | None = None
    records: int = 0
    unsealed: int = 0  # These records are signed, but their removal would not show.
    erased: int = 0  # These records have no content any more.
    seals: int = 0
    kept_seals: int = 0  # With none, a chain that was cut short or replaced would not show.
    before_evidence: int = 0  # These actions and grants have no record, and are older than the evidence.
    keys: list[KeyUse] = []  # noqa: RUF012
    problems: list[Problem] = []  # noqa: RUF012
    more_problems: int = 0  # These were found after the list was full.

    @computed_field  # type: ignore[prop-decorator]
    @property
    def ok(self) -> bool:
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok


class Findings:
    """The counts and problems of a check that is under way."""

    def __init__(self, tenant: str | None) -> None:
        self.tenant = tenant
        self.records = self.unsealed = self.erased = self.seals = self.kept_seals = self.before_evidence = 0
        self.keys: list[KeyUse] = []
        self.problems: list[Problem] = []
        self.more_problems = 0

    def add(self, kind: Kind, message: str, **about: Any) -> None:
        if len(self.problems) < MAX_PROBLEMS:
            self.problems.append(Problem(kind=kind, message=message, **about))
        else:
            self.more_problems += 1

    def report(self) -> Report:
        return Report(**vars(self))
