"""The store around `step`, in memory. It tells the oracle what each commit has started and changed."""

from copy import copy
from dataclasses import replace
from hashlib import sha256

from fsm_agent import Actor, File, FsmAgentError
from fsm_agent.core import events as ev
from fsm_agent.core import step, submitted
from fsm_agent.core.context import RestoreContext, StepContext
from fsm_agent.core.replay import Replay
from fsm_agent.core.scheduler import outstanding
from fsm_agent.store import runs as stored
from fsm_agent.values import grants
from tests.simulator import signing
from tests.simulator.agents import deployed
from tests.simulator.oracle import Oracle

LEASE = 30
PEOPLE = {
    name: Actor(name, roles)
    for name, roles in {
        "dana": "finance",
        "erin": "finance",
        "bo": "director",
        "sam": (),
        "ops": "operator",
    }.items()
}
NEWCOMER = Actor("uma")  # She acts only once everyone cooperates, so she is never a requester.
# The database has the bytes of both files. Only the first is ever given to a run.
FILES = {name: File(name.encode(), "text/plain", name) for name in ("own", "foreign")}


class StoredFiles:
    def read(self, digest):
        return next(each.data for each in FILES.values() if each.ref.digest == digest)

    def of_session(self, run, matches):
        return []


class Store:
    people, people_have_code, files = PEOPLE, True, StoredFiles()
    salt = ""  # Stores with the same salt make the same ids.
    signs = False  # The processes keep evidence.
    reloads = True  # Every head goes through its stored form, as it does between two processes.
    has_forgery = False

    def __init__(self, agents=deployed, oracle=None):
        self.now, self.version, self.steps, self.refusals = 1_000_000.0, 1, 0, 0
        self.runs, self.lines, self.actions, self.grants, self.records = {}, {}, {}, {}, ()
        # Each effect that a driver has begun, by its run and id: the driver's epoch, the call, and whether
        # the driver has stopped waiting for it.
        self.effects = {}
        self.oracle, self._agents = oracle or Oracle(), agents

    def copy(self):
        twin = copy(self)
        twin.runs, twin.lines, twin.actions = dict(self.runs), dict(self.lines), dict(self.actions)
        twin.grants, twin.effects, twin.oracle = dict(self.grants), dict(self.effects), self.oracle.copy()
        return twin

    def commit(self, run_id, *events, by=None, draining=False, accepted=lambda: None, relatives=()):
        """Step a run, and the others of its family that this affects. A refusal changes nothing.

        Each of `relatives` is the id of another run, and an event that the same command has for it.
        """
        before = self.runs, self.lines, self.actions, self.grants, self.records
        self.runs, self.lines, self.actions, self.grants = map(dict, before[:4])
        actor = by and self.people.get(by, NEWCOMER)
        try:
            self._step(run_id, events, actor, draining)
            for other, event in relatives:
                self._step(other, (event,), actor, False)
        except FsmAgentError as refusal:
            if not by:  # Only a person's command may be refused.
                raise
            self.runs, self.lines, self.actions, self.grants, self.records = before
            self.refusals += 1
            return refusal
        self._roll_back_lost_transactions(before[0].values())
        accepted()
        for run in self.runs.values():
            if run is not (earlier := before[0].get(run.run_id)):
                self._begin_effects(run, earlier, view := self.view(run))
                self.oracle.sees(view)
        return None

    def _roll_back_lost_transactions(self, earlier_runs):
        """A driver that is shut out, by recovery or by a command, can commit no transactional call."""
        for run in earlier_runs:
            if run.epoch != self.runs[run.run_id].epoch:
                for call in outstanding(run).values():
                    if call and call.safety.transactional:
                        self.oracle.cannot_have_happened(self.ref_of(run.run_id, call))

    def _step(self, run_id, events, actor, draining):
        self.steps += 1
        run = self.runs.get(run_id) or step.blank(len(self.runs) + 1, events[0], self.now, "")
        seed = sha256(f"{run_id} {run.version}{self.salt}".encode()).digest()
        # Only its caller has a submitted call's code, so people decide on it in a process without.
        lacks_code = actor and (run.head.submission or not self.people_have_code)
        code = None if lacks_code else self._agents(self.version)[run.agent]
        context = StepContext(self.now, seed, LEASE, code, actor, draining)
        context.closed, context.grants = self.actions, lambda *_: list(self.grants.values())
        context.files = self.files
        if events and type(events[0]) is ev.Start:
            context.offered = {FILES["own"].ref: FILES["own"]} if type(events[0].input) is list else {}
        elif events and type(events[0]) is ev.Restore:
            context.restore = self._restore_context(run, events[0])
        if self.signs:
            context.signer, context.records_all_calls = signing.SIGNER, True
        draft = step.step(run, events, context)
        if self.signs:
            signing.check_step(run, draft, self.has_forgery)
            self.records += tuple(draft.records)
        self.runs[run_id] = draft.run
        if self.reloads and draft.lines:
            self.reload(run_id)
        self.lines[run_id] = (*self.lines.get(run_id, ()), *draft.lines)
        self.actions |= draft.actions
        for grant in draft.new_grants:
            self.grants[grant.id] = grant
        for draw, times in draft.draws:
            self.grants[draw.grant_id] = grants.after(self.grants[draw.grant_id], draw, times)
        for other, event, sender in draft.family_events:
            self._step(other, (event,), sender, False)

    def reload(self, run_id):
        """Put the run's head through its stored form."""
        run = self.runs[run_id] = self.runs[run_id].copy()
        run.head = stored.head_of(stored.HeadRow(*[None] * 7, stored.dump_head(run.head), *[None] * 3))

    def _restore_context(self, run, event):
        """Return what this database knows of the run, or for a fork of its source."""
        taken = frozenset(self.actions)
        if event.fork:
            source = self._replay(event.snapshot.run_id).restore_context()
            return RestoreContext(
                source.executions, undone=source.undone, not_undone=source.not_undone, action_ids=taken
            )
        known = self._replay(run.run_id).restore_context() if run.version else RestoreContext()
        return replace(known, action_ids=taken)

    def _replay(self, run_id, version=None):
        replay = Replay(
            self.runs[run_id], [x for x in self.lines[run_id] if x.version <= (version or x.version)]
        )
        for action in self.actions.values():
            if action.kind == "child" and action.run_id == run_id and replay.has_opened(action.id):
                replay.add_child(
                    action.call_id, self._replay(action.child_id).restore_context().executions.values()
                )
        return replay

    def snapshot(self, version=None):
        """Return a snapshot of the first run."""
        return self._replay("r", version).snapshot(self.actions.get, self.files.read)

    def _begin_effects(self, run, earlier, view):
        for effect, call in outstanding(run).items():
            if earlier and effect <= earlier.head.last_effect:
                continue
            self.effects[run.run_id, effect] = run.epoch, call, False
            if run.head.model_effect:
                self.oracle.asks_model(view)
            elif call and not call.is_lookup and (ref := self.ref_of(run.run_id, call)):
                self.oracle.draws(ref, [each.grant_id for each in call.approval.draws], call.args, self.now)
                self.oracle.starts(view, ref, call.tool, call.args, call.attempts.key, self.version)

    def root_of(self, run_id):
        parent = self.runs[run_id].head.parent
        return parent.root_id if parent else run_id

    def prefix_of(self, run_id):
        """A fork has calls of its own under its source's refs, so the oracle knows those by a prefix."""
        root_id = self.root_of(run_id)
        return f"{root_id}/" if root_id.startswith("copy") else ""

    def ref_of(self, run_id, call):
        """Return the oracle's name for a call or its action. A review or a child agent has no name.

        The ref of a parallel call ends with `+`, and each branch adds its tool to that.
        """
        if not (ref := call.args.get("ref")):
            return None
        ref = self.prefix_of(run_id) + ref + call.tool.removeprefix("undo_") * ref.endswith("+")
        return ("undo", ref) if call.tool.startswith("undo_") else ref

    def view(self, run):
        """The run as plain data, for the oracle."""
        head, messages = run.head, run.messages
        return {
            "id": run.run_id,
            "root": self.root_of(run.run_id),
            "agent": "" if head.submission else run.agent,
            "state": str(run.state),
            "ending": head.ending,
            "held": head.is_held,
            "disputed": bool(head.disputes),
            "in_flight": bool(outstanding(run)),
            "waits_for": [x.kind for x in run.pending if not (x.doubt and x.doubt.about == "late_result")],
            "outcome": head.submission and (run.input["ref"], submitted.outcome(run).status),
            "joined": [
                (made.args["ref"], each.is_error, each.content)
                for message in messages
                for made in message.calls
                if made.name.startswith("fork")
                for each in messages
                if each.call_id == made.id
                and (made.id == made.args["ref"] or (each is messages[-1] and not head.calls))
            ],
            "texts": [*[each.content for each in messages], *head.steering, *head.follow_ups],
        }
