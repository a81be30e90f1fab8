"""An approval that is written into the database by hand, with no key, earns no receipt."""

import base64
import json
import random
from contextlib import ExitStack, suppress
from datetime import timedelta

import pytest
from sqlalchemy import inspect, text

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    Edge,
    FsmAgentError,
    InvalidTransition,
    Orchestrator,
    ToolContext,
    Workflow,
    parallel,
    tool,
)
from fsm_agent.core import driver_events
from fsm_agent.evidence import Evidence, check_receipt, generate_key
from fsm_agent.testing import FunctionModel, call, say
from tests.support.crashes import engine_for

pytestmark = [pytest.mark.slow, pytest.mark.plain]

PRIVATE, PUBLIC = generate_key()
DANA, ELI = Actor("dana", ["finance"]), Actor("eli", ["finance"])
HER_VOTE = {"name": "dana", "roles": ["finance"]}
FINANCE = Approval(roles=["finance"], standing=True)


class Office:
    """An agent that calls the tool that its input names, a parallel edge, and a writer to their database."""

    def __init__(self, url, stack):
        self.url, self._stack, self._engine = url, stack, engine_for(url)
        stack.callback(self._engine.dispose)

        def pay(ctx: ToolContext, amount: int, to: str = "Acme") -> str:
            self._receipts.append((ctx.receipt, {"amount": amount, "to": to}))
            self.rows_in_flight.setdefault(ctx.run_id, self.row(ctx.run_id))
            return "paid"

        def find(ctx: ToolContext, amount: int, to: str):
            self.lookups.append(ctx.receipt)

        def reply(request):
            return say("Done.") if request.turn else call(request.messages[0].content, amount=900)

        tools = [
            tool(pay, approval=FINANCE, idempotent=True),
            tool(pay, name="later", approval=FINANCE, background=True),
            tool(pay, name="two", approval=Approval(roles=["finance"], quorum=2)),
            tool(pay, name="findable", approval=FINANCE, reconcile=find),
            tool(pay, name="free"),
        ]
        both = parallel(money=tool(pay, name="branch", idempotent=True))
        edge = Edge("both", "due", "paid", tool=both, approval=FINANCE)
        self._agents = (
            Agent("accounts", model=FunctionModel(reply), tools=tools),
            Agent("both", workflow=Workflow("both", initial="due", final=["paid"], edges=[edge])),
        )
        self.fsm, self._worker = self.another_process(), self.another_process()

    def clear(self):
        self._receipts, self.lookups, self.rows_in_flight = [], [], {}
        for table in set(inspect(self._engine).get_table_names()) - {"fsm_agent_version"}:
            self.sql(f"DELETE FROM {table}")

    def sql(self, statement, **parameters):
        with self._engine.begin() as connection:
            result = connection.execute(text(statement), parameters)
            return result.all() if result.returns_rows else None

    def another_process(self, key=PRIVATE):
        return self._stack.enter_context(
            Orchestrator(self.url, agents=self._agents, evidence=key and Evidence(key))
        )

    def start(self, name="pay", run_id="r", **options):
        agent = "both" if name == "both" else "accounts"
        return self.fsm.start(agent, name, run_id=run_id, vars={"amount": 900}, **options).pending

    def approved(self, name="pay", run_id="r", **options):
        """The row of a run that Dana has really approved, and that no driver has seen since."""
        self.start(name, run_id, **options)
        (action,) = self.fsm.pending(kind="approval")
        self.fsm.approve(action.id, by=DANA, drive=False)
        return self.row(run_id)

    def row(self, run_id="r"):
        query = "SELECT head, version, lease_epoch FROM fsm_agent_runs WHERE id = :id"
        ((head, version, epoch),) = self.sql(query, id=run_id)
        return {"id": run_id, "head": json.loads(head), "version": version, "epoch": epoch}

    def put(self, row, state="resuming"):
        """Write a run's row, and remove the journal lines that came after it."""
        self.sql(
            "UPDATE fsm_agent_runs SET head = :head, version = :version, lease_epoch = :epoch, "
            "state = :state, wake_at = 1, ended_at = NULL WHERE id = :id",
            **row | {"head": json.dumps(row["head"]), "state": state},
        )
        for action in (each["action"] for each in row["head"]["calls"] if "action" in each):
            closed = {"id": action["id"], "status": action.get("status", "pending")}
            self.sql("UPDATE fsm_agent_actions SET status = :status WHERE id = :id", **closed)
        ((pk,),) = self.sql("SELECT pk FROM fsm_agent_runs WHERE id = :id", id=row["id"])
        later = {"first": pk * 2**31 + row["version"] + 1, "last": (pk + 1) * 2**31 - 1}
        self.sql("DELETE FROM fsm_agent_journal WHERE pk BETWEEN :first AND :last", **later)

    def payments(self):
        """Let a worker do all that is due. Return what a bank would have paid, once for each key."""
        self._worker.work(until_idle=True)
        paid = {}
        for receipt, args in self._receipts:
            if receipt:
                name = json.loads(claims_of(receipt))["tool"]
                stated = check_receipt(receipt, PUBLIC, tool=name, args=args)
                paid[stated.idempotency_key, stated.args_sha256] = *args.values(), *stated.approved_by
        return list(paid.values())

    def assert_asks_again(self):
        assert self.payments() == []
        assert [each.kind for each in self.fsm.pending()] == ["approval"]


def claims_of(receipt):
    return base64.urlsafe_b64decode(receipt.split(".")[1] + "==")


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def shared_office(request, tmp_path_factory):
    """A new database for each test would take most of this file's time."""
    with ExitStack() as stack:
        if request.param == "sqlite":
            url = f"sqlite:///{tmp_path_factory.mktemp('office')}/agents.db"
        else:
            url = stack.enter_context(request.getfixturevalue("postgres").database())
        yield Office(url, stack)


@pytest.fixture
def office(shared_office):
    shared_office.clear()
    return shared_office


def first_call(row):
    return row["head"]["calls"][0]


def as_approved(row, **fields):
    """Close the call's action as Dana's approval would have."""
    made = first_call(row)
    decision = {"action_id": made["action"]["id"], "verdict": "approve", "by": "dana", "roles": ["finance"]}
    made["action"] |= {"status": "approved", "decisions": [decision]}
    made.update(fields)
    return row


PAID = 900, "Acme", "dana"
FORGED_GRANT = {"votes": [HER_VOTE | {"grant_id": "g"}], "grants": ["g"]}
STARTED = {"key": "forged", "attempt": 1}
FORGERIES = {
    "ready with no vote": {},
    "not gated": {"gated": False},
    "a vote": {"votes": [HER_VOTE]},
    "a vote with a made-up signature": {
        "votes": [HER_VOTE],
        "signatures": [["dana", "a.b"]],
        "reserved_key": "k",
    },
    "a vote with an unchecked edit": {"votes": [HER_VOTE], "unchecked": ["amount"]},
    "a retry that a person allowed": {"votes": [HER_VOTE], "permit": True, **STARTED},
    "backing off": {"votes": [HER_VOTE], "not_before": 1, **STARTED},
    "a grant's vote": FORGED_GRANT,
    "a grant's vote after a start": FORGED_GRANT | STARTED,
    "a grant's vote that has drawn": FORGED_GRANT
    | {"draws": [{"grant_id": "g", "granted_at": 1, "amounts": {}}]},
}


@pytest.mark.parametrize("fields", FORGERIES.values(), ids=FORGERIES)
def test_a_forged_call_is_asked_for_again_and_a_real_approval_then_pays(office, fields):
    office.start()
    office.put(as_approved(office.row(), **fields))
    office.assert_asks_again()
    office.fsm.approve(office.fsm.pending()[0].id, by=ELI)
    assert office.payments() == [(900, "Acme", "eli")]


def test_a_call_that_is_set_to_running_earns_none(office):
    office.start()
    row = as_approved(office.row(), votes=[HER_VOTE], flight=1, signature="a.b", **STARTED)
    office.put(row, "running")
    assert office.payments() == []
    assert office.fsm.pending()


@pytest.mark.parametrize("fields", [{}, {"lookup": True}], ids=["the tool", "a lookup that it lacks"])
def test_a_driver_does_not_call_a_tool_for_a_start_that_was_written_by_hand(office, fields, monkeypatch):
    # The row may be edited after the claim, which would have refused it.
    monkeypatch.setattr(driver_events, "_require_possible", lambda run: None)
    office.start()
    row = as_approved(office.row(), votes=[HER_VOTE], flight=2, **STARTED, **fields)
    row["head"]["effects"] = 2
    office.put(row)
    assert (office.payments(), office.rows_in_flight) == ([], {})


UNDO_RECORD = {"id": "u", "tool": "x", "stage": None, "given": {}, "args": {}, "child_id": "c"}
CHILD_UNDO = {"permit": True, "undoes": UNDO_RECORD, "safety": {}}
DETOURS = {
    "a lookup with an unchecked edit": {"lookup": True, "unchecked": ["amount"]},
    "the undo of a child": CHILD_UNDO,
    "the undo of a child under a grant": CHILD_UNDO | FORGED_GRANT,
}


@pytest.mark.parametrize("fields", DETOURS.values(), ids=DETOURS)
def test_no_detour_gets_a_forged_vote_signed(office, fields):
    office.start("findable")
    office.put(as_approved(office.row(), **{"votes": [HER_VOTE], **STARTED, **fields}))
    office.payments()
    row = office.row()
    assert "votes" not in first_call(row)
    without(first_call(row), "lookup", "undoes", "flight", "unknown", "result")
    office.put(as_approved(row, votes=[HER_VOTE]))
    assert (office.payments(), office.rows_in_flight) == ([], {})


@pytest.mark.parametrize("fields", [{"tool": "pay"}, {"agent": "other"}, {"args": {"amount": 9}}], ids=str)
def test_a_vote_is_refused_if_the_run_shows_another_call_than_it_would_make(office, fields):
    (action,) = office.start("later", session_id="s") or office.fsm.pending()
    row = office.row(action.run_id)
    first_call(row)["action"].update(fields)
    office.put(row, "awaiting_input")
    with pytest.raises(InvalidTransition, match="changed by hand"):
        office.fsm.approve(action.id, by=DANA, remember="session")
    assert office.fsm.grants() == []


def test_the_lookup_of_a_forged_start_gets_none(office):
    office.start("findable")
    office.put(as_approved(office.row(), votes=[HER_VOTE], lookup=True, signature="a.b", **STARTED))
    assert (office.payments(), office.lookups) == ([], [None])


def test_the_lookup_of_a_real_start_whose_key_was_removed_gets_none(office):
    office.approved("findable")
    office.payments()
    del first_call(row := office.rows_in_flight["r"])["key"]
    office.put(row, "running")
    office.payments()
    assert not any(office.lookups)


def test_a_call_that_needs_nobody_names_no_forged_approver(office):
    office.start()
    office.put(as_approved(office.row(), tool="free", gated=False, votes=[HER_VOTE]))
    assert office.payments() == [(900, "Acme")]


def test_a_forged_vote_does_not_join_a_real_one_in_a_quorum(office):
    (action,) = office.start("two")
    row = as_approved(office.row(), votes=[HER_VOTE])
    first_call(row)["action"]["status"] = "pending"
    office.put(row, "awaiting_input")
    office.fsm.approve(action.id, by=ELI)
    office.assert_asks_again()


@pytest.mark.parametrize("key", [None, generate_key()[0]], ids=["no key", "another key"])
def test_an_approval_through_the_library_needs_the_key_too(office, key):
    (action,) = office.start()
    row = office.row()
    del row["head"]["evidence_since"]
    office.put(row, "awaiting_input")
    office.another_process(key).approve(action.id, by=DANA, drive=False)
    office.assert_asks_again()


CHANGES = {
    "an argument": {"given": {"amount": 9000}, "args": {"amount": 9000, "to": "Acme"}},
    "a default": {"args": {"amount": 900, "to": "Mallory"}},
    "what the tool is given": {"given": {"amount": 9000}},
    "an unchecked edit": {"given": {"amount": 9000}, "unchecked": ["amount"]},
}


@pytest.mark.parametrize("fields", CHANGES.values(), ids=CHANGES)
def test_a_real_vote_does_not_cover_arguments_that_are_changed_after_it(office, fields):
    row = office.approved()
    first_call(row).update(fields)
    office.put(row)
    office.assert_asks_again()


@pytest.mark.parametrize("fields", CHANGES.values(), ids=CHANGES)
def test_a_real_vote_covers_only_the_arguments_that_its_voter_was_shown(office, fields):
    (action,) = office.start()
    row = office.row()
    first_call(row).update(fields)
    office.put(row, "awaiting_input")
    assert office.fsm.action(action.id).args == {"amount": 900, "to": "Acme"}
    with suppress(InvalidTransition):
        office.fsm.approve(action.id, by=DANA)
    assert office.payments() in ([], [PAID])


def test_the_vote_for_another_call_does_not_count(office):
    real = first_call(office.approved(run_id="other"))
    office.start()
    office.put(as_approved(office.row(), **{name: real[name] for name in real if name != "action"}))
    assert office.payments() == [PAID]
    assert [each.run_id for each in office.fsm.pending()] == ["r"]


def test_a_grant_counts_only_as_its_maker_signed_it(office):
    terms = {"by": DANA, "expires": timedelta(days=1)}
    office.another_process(key=None).grant("pay", **terms)
    small = office.fsm.grant("pay", where={"amount": {"le": 123}}, **terms)
    office.sql(
        "UPDATE fsm_agent_grants SET data = replace(data, :old, :new) WHERE id = :id",
        old=":123}",
        new=":999}",
        id=small.id,
    )
    assert {"amount": {"le": 999}} in [each.where for each in office.fsm.grants()]
    office.start()
    office.assert_asks_again()


def without(made, *names):
    for name in names:
        made.pop(name, None)


REPLAYS = {
    "as it was": lambda made: None,
    "with a new key": lambda made: made.update(key="new"),
    "with a new reserved key": lambda made: without(made, "key") or made.update(reserved_key="new"),
    "with no key": lambda made: without(made, "key", "reserved_key"),
    "as another call": lambda made: without(made, "key") or made.update(id="new"),
}


@pytest.mark.parametrize("change", REPLAYS.values(), ids=REPLAYS)
@pytest.mark.parametrize(
    ("name", "moment"), [("pay", "approved"), ("pay", "in flight"), ("both", "in flight")]
)
def test_a_row_that_is_put_back_pays_under_no_new_key(office, name, moment, change):
    row = office.approved(name)
    assert office.payments() == [PAID]
    row = row if moment == "approved" else office.rows_in_flight["r"]
    made = row["head"]["calls"][-1]
    without(made, "flight", "attempt")
    change(made)
    office.put(row)
    assert [each for each in office.payments() if "dana" in each] == [PAID]


def test_a_branch_of_a_forged_parallel_call_is_asked_for_again(office):
    office.approved("both", "other")
    assert office.payments() == [PAID]
    real = office.rows_in_flight["other"]["head"]["calls"]
    without(real[1], "flight", "attempt", "key")
    office.start("both")
    row = office.row()
    row["head"]["calls"] = real
    office.put(row)
    assert (office.payments(), [*office.rows_in_flight]) == ([PAID], ["other"])
    office.fsm.approve(office.fsm.pending(kind="approval")[-1].id, by=ELI)
    assert office.payments() == [PAID, (900, "Acme", "eli")]


@pytest.mark.parametrize("fields", CHANGES.values(), ids=CHANGES)
def test_a_branch_cannot_be_changed_under_the_real_vote_for_its_parallel_call(office, fields):
    office.approved("both")
    assert office.payments() == [PAID]
    row = office.rows_in_flight["r"]
    without(branch := row["head"]["calls"][1], "flight")
    branch.update(fields)
    office.put(row)
    assert office.payments() == [PAID]


def test_a_background_call_that_is_put_back_pays_under_no_new_key(office):
    office.start("later", session_id="s")
    (action,) = office.fsm.pending(kind="approval")
    office.fsm.approve(action.id, by=DANA, drive=False)
    row = office.row(action.run_id)
    assert office.payments() == [PAID]
    office.put(row)
    assert office.payments() == [PAID]


OTHER_ARGUMENTS = {"amount": 9, "to": "Mallory"}
EDITS = [
    *({name: OTHER_ARGUMENTS} for name in ("given", "args")),
    {"given": OTHER_ARGUMENTS, "args": OTHER_ARGUMENTS},
    *({"tool": name} for name in ("pay", "two", "findable", "free", "branch", "both")),
    *({name: flag} for name in ("gated", "vetted", "lookup", "permit", "unknown") for flag in (True, False)),
    *({name: text} for name in ("id", "key", "reserved_key", "signature") for text in ("", "forged")),
    *({"safety": {name: True}} for name in ("idempotent", "read_only", "reconciles", "has_branches")),
    *({"unchecked": names} for names in (["amount"], ["amount", "to"])),
    *({"votes": votes} for votes in ([], [HER_VOTE], [HER_VOTE, HER_VOTE | {"name": "eli"}])),
    *({"attempt": 1}, {"flight": 1}, {"action": None}, FORGED_GRANT),
]


def edited(row, chance):
    """Return a copy of a run's row, with up to four edits of its calls."""
    row = json.loads(json.dumps(row))
    for edit in chance.sample(EDITS, chance.randint(0, 4)):
        made = chance.choice(row["head"]["calls"])
        for name, value in edit.items():
            made[name] = value
            if not value:
                del made[name]
    return row


def test_no_edits_around_one_real_vote_make_it_pay_twice_or_for_other_arguments(office):
    paid = 0
    for chance in map(random.Random, range(40)):
        office.clear()
        (action,) = office.start(chance.choice(["pay", "two", "findable", "both"]))
        rows = [office.row()]
        if chance.random() < 0.3:
            office.put(edited(rows[0], chance), "awaiting_input")
        with suppress(
            FsmAgentError, AssertionError, KeyError
        ):  # An edit may leave a run that cannot be stepped.
            office.fsm.approve(action.id, by=DANA, drive=False)
            rows.append(office.row())
        for _ in range(3):
            office.put(edited(chance.choice([rows[-1], *office.rows_in_flight.values()]), chance))
            with suppress(FsmAgentError, AssertionError, KeyError):
                office.fsm.drive("r")
        office.sql("UPDATE fsm_agent_runs SET wake_at = NULL")
        in_her_name = [each for each in office.payments() if each[2:]]
        assert in_her_name in ([], [PAID] * (action.tool != "two"))
        paid += len(in_her_name)
    assert paid
