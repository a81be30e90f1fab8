"""The store, the drivers and the people around `step`, all in memory.

Each method under a "Moves" comment is one thing that can happen.
"""

from copy import copy
from dataclasses import replace
from functools import partial
from hashlib import sha256

from fsm_agent import Actor, Decision, FsmAgentError, Grant, Message, Signal, ToolCall, Usage
from fsm_agent.core import events as ev
from fsm_agent.core import step, submitted
from fsm_agent.core.context import StepContext
from fsm_agent.core.replay import Replay
from fsm_agent.core.scheduler import outstanding
from fsm_agent.store import runs as stored
from fsm_agent.values import data, grants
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
OUTCOMES = {
    "returns": ev.Returned("ok"),
    "raises": ev.Raised("no"),
    "is in doubt": ev.Unknown("no answer"),
    "times out": ev.Unknown("it timed out", may_still_run=True),
    "cannot be called": ev.NotStarted("no deps"),
    "is not found": ev.NotFound(),
    "asks": ev.Asked("Which?"),
    "waits": ev.Asked("Waiting.", signal="paid", timeout=200),
}


class World:
    people, people_have_code = PEOPLE, True
    salt = ""  # Worlds with the same salt make the same ids.

    def __init__(self, agents=deployed, oracle=None):
        self.now, self.version, self.steps, self.refs = 1_000_000.0, 1, 0, 0
        self.runs, self.lines, self.actions, self.grants = {}, {}, {}, {}
        # Each effect that a driver has begun, by its run and id: the driver's epoch, the call, and whether
        # the driver has stopped waiting for it.
        self.effects = {}
        # A lookup is believed unless the run knows that an attempt is still running, as it does of these.
        self.timed_out = frozenset()
        self.oracle, self._agents = oracle or Oracle(), agents

    def copy(self):
        twin = copy(self)
        twin.runs, twin.lines, twin.actions = dict(self.runs), dict(self.lines), dict(self.actions)
        twin.grants, twin.effects, twin.oracle = dict(self.grants), dict(self.effects), self.oracle.copy()
        return twin

    # The store.

    def commit(self, run_id, *events, by=None, draining=False, accepted=lambda: None):
        """Step a run, and the others of its family that this affects. A refusal changes nothing."""
        before = self.runs, self.lines, self.actions, self.grants
        self.runs, self.lines, self.actions, self.grants = map(dict, before)
        try:
            self._step(run_id, events, by and self.people.get(by, NEWCOMER), draining)
        except FsmAgentError as refusal:
            if not by:  # Only a person's command may be refused.
                raise
            self.runs, self.lines, self.actions, self.grants = before
            return refusal
        accepted()
        for run in self.runs.values():
            if run is not (earlier := before[0].get(run.run_id)):
                self._begin_effects(run, earlier)
                self.oracle.sees(self.view(run))
        return None

    def _step(self, run_id, events, actor, draining):
        self.steps += 1
        run = self.runs.get(run_id) or step.blank(len(self.runs) + 1, events[0], self.now, "")
        seed = sha256(f"{run_id} {run.version}{self.salt}".encode()).digest()
        # Only its caller has a submitted call's code, so people decide on it in a process without.
        lacks_code = actor and (run.head.submission or not self.people_have_code)
        code = None if lacks_code else self._agents(self.version)[run.agent]
        context = StepContext(self.now, seed, LEASE, code, actor, draining)
        context.closed, context.grants = self.actions, lambda *_: list(self.grants.values())
        if run.version and events and isinstance(events[0], ev.Restore):
            context.restore = replace(
                self._replay(run_id).restore_context(), action_ids=frozenset(self.actions)
            )
        draft = step.step(run, events, context)
        # The head goes through its stored form, as it does between two processes.
        draft.run.head = stored.head_of(
            stored.HeadRow(*[None] * 7, stored.dump_head(draft.run.head), *[None] * 3)
        )
        self.runs[run_id] = draft.run
        self.lines[run_id] = (*self.lines.get(run_id, ()), *draft.lines)
        self.actions |= draft.actions
        for draw, times in draft.draws:
            self.grants[draw.grant_id] = grants.after(self.grants[draw.grant_id], draw, times)
        for other, event, sender in draft.family_events:
            self._step(other, (event,), sender, False)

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

    def _begin_effects(self, run, earlier):
        for effect, call in outstanding(run).items():
            if not earlier or effect > earlier.head.last_effect:
                self.effects[run.run_id, effect] = run.epoch, call, False
                if call and not call.is_lookup and (ref := ref_of(call.tool, call.args)):
                    self.oracle.draws(
                        ref, [each.grant_id for each in call.approval.draws], call.args, self.now
                    )
                    self.oracle.starts(
                        self.view(run), ref, call.tool, call.args, call.attempts.key, self.version
                    )

    def view(self, run):
        """The run as plain data, for the oracle."""
        head = run.head
        return {
            "id": run.run_id,
            "state": str(run.state),
            "ending": head.ending,
            "held": head.is_held,
            "in_flight": bool(outstanding(run)),
            "waits_for": [x.kind for x in run.pending if not (x.doubt and x.doubt.about == "late_result")],
            "outcome": head.submission and (run.input["ref"], submitted.outcome(run).status),
            "joined": [
                (made.args["ref"], each.is_error, each.content)
                for message in run.messages
                for made in message.calls
                if made.name.startswith("fork")
                for each in run.messages
                if each.call_id == made.id
                and (made.id == made.args["ref"] or (each is run.messages[-1] and not head.calls))
            ],
            "texts": [*(each.content for each in run.messages), *head.steering, *head.follow_ups],
        }

    def _new_ref(self):
        self.refs += 1
        return f"ref{self.refs}"

    def _is_current(self, run_id, effect):
        return effect in outstanding(self.runs[run_id])

    def _was_not_entered(self, call):
        self.oracle.cannot_have_happened(ref := ref_of(call.tool, call.args))
        if call.attempts.number == 1:
            self.oracle.needs_no_grant(ref)

    # Moves of people.

    def start(self, run_id, agent, amount=500):
        ref = self._new_ref() + "+" * (agent == "change") if agent in ("invoice", "change") else None
        given = {"ref": ref, "amount": amount} if ref else {}
        self.oracle.started_by("sam")
        return self.commit(run_id, ev.Start(run_id, agent, "Go.", given, ""), by="sam")

    def submit(self, run_id, tool):
        given = {"ref": self._new_ref(), **({"amount": 500} if tool in ("pay", "refund") else {})}
        self.oracle.started_by("sam")
        start = ev.Start(run_id, f"tool:{tool}", None, {}, "", call=ev.NewCall("key", tool, given, ""))
        return self.commit(run_id, start, by="sam")

    def decide(self, action_id, by, verdict, args=None, stop=False):
        action = self.actions[action_id]
        ref = ref_of(action.tool, action.args)
        is_new = action.status == "pending" and by not in [each.by for each in action.decisions]

        def accepted():
            if verdict == "answer" and is_new:
                self.oracle.requested(action.run_id, by)
            if not (ref and is_new):
                return
            if verdict == "approve":
                waited = self.now - (action.asked_at or action.created_at).timestamp()
                self.oracle.approved(ref, by, action.tool, action.args | (args or {}), waited)
            elif action.kind == "approval":
                self.oracle.rejected(ref)
            elif action.kind == "in_doubt":
                self.oracle.resolved(ref, verdict)

        value = "yes" if verdict == "answer" else None
        decision = Decision(action_id=action_id, verdict=verdict, args=args, stop=stop, value=value)
        return self.commit(action.run_id, ev.Decide((decision,)), by=by, accepted=accepted)

    def send(self, run_id, kind):
        text = f"message {self._new_ref()}"
        event = {
            "steer": ev.Steer(text),
            "follow_up": ev.FollowUp(text),
            "join": ev.Join(ev.Start("", "", text, {}, "", if_busy="follow_up")),
        }[kind]
        return self.commit(run_id, event, by="ops", accepted=partial(self.oracle.sent, run_id, text))

    def grant(self, by, total, uses):
        """A person grants refunds of up to 500, for 1,000 seconds."""
        name, now = f"grant{len(self.grants)}", data.instant(self.now)
        terms = {"where": {"amount": {"le": 500}}, "total": {"amount": total}, "spent": {"amount": 0}}
        terms |= {"uses": uses, "created_at": now, "expires_at": data.instant(self.now + 1000)}
        self.grants[name] = Grant(id=name, tool="refund", by=by, roles=PEOPLE[by].roles, **terms)
        self.oracle.granted(name, by, total, uses, until=self.now + 1000, after=self.refs)

    def revoke(self, name):
        self.grants[name] = self.grants[name].model_copy(update={"revoked_at": data.instant(self.now)})
        self.oracle.revoked(name)

    def command(self, run_id, name):
        event = {
            "cancel": ev.Cancel(None),
            "retry": ev.Retry(),
            "hold": ev.Hold(True),
            "unhold": ev.Hold(False),
            "signal": ev.Signalled(Signal(name="paid")),
            "clear_queues": ev.ClearQueues(None),
            "move": ev.MoveTo("dropped", None),
        }[name]
        told = {"clear_queues": partial(self.oracle.cleared_queues, run_id)}
        if self.runs[run_id].agent == "change":
            told["retry"] = self.oracle.edge_is_retried
        accepted = told.get(name, lambda: None)
        return self.commit(run_id, event, by="ops", accepted=accepted)

    def rewind(self, run_id, version):
        snapshot = self._replay(run_id, version).snapshot(self.actions.get)
        event = ev.Restore(snapshot, run_id, fork=False)
        return self.commit(run_id, event, by="ops", accepted=self.oracle.was_restored)

    def move_to_another_database(self):
        snapshot = self._replay("r").snapshot(self.actions.get)
        self.runs, self.lines, self.actions, self.effects = {}, {}, {}, {}
        event = ev.Restore(snapshot, "r", fork=False)
        return self.commit("r", event, by="ops", accepted=self.oracle.was_restored)

    # Moves of drivers.

    def claim(self, run_id):
        return self.commit(run_id, ev.Claim())

    def check(self, run_id, draining=False):
        return self.commit(run_id, ev.Refresh(self.runs[run_id].epoch), draining=draining)

    def reply(self, run_id, effect, *wanted):
        """The model calls these tools, each a name or a name and an amount. With none, it answers."""
        del self.effects[run_id, effect]
        calls = []
        for each in wanted:
            name, *amount = each.split()
            args = {"ref": self._new_ref(), **({"amount": int(amount[0])} if amount else {})}
            args["ref"] += "+" * name.startswith("fork")
            task = {"input": "Go."}
            given = task if name in ("clerk", "aide") else args | task if name == "fork_team" else args
            calls.append(ToolCall(id=args["ref"], name=name, args=given))
        message = Message(role="assistant", content="" if calls else "Done.", calls=calls)
        return self.commit(run_id, ev.Replied(effect, message, Usage(), {}))

    def model_fails(self, run_id, effect, how):
        del self.effects[run_id, effect]
        failure = ev.ModelFailed(effect, "no model", transient=how == "for now", fatal=how == "for good")
        return self.commit(run_id, failure)

    def end(self, run_id, effect, how):
        """A tool's attempt ends in one of the `OUTCOMES`. One that times out goes on, and ends later."""
        epoch, call, late = self.effects.pop((run_id, effect))
        ref, current = ref_of(call.tool, call.args), self._is_current(run_id, effect)
        if how == "times out":
            self.effects[run_id, effect] = epoch, call, True
            self.timed_out |= {(run_id, effect)} if current else set()
        elif how in ("returns", "asks", "waits") and ref:
            self.oracle.succeeded(
                run_id, ref, call.tool, current and not self.runs[run_id].call(call.id).result
            )
        elif how == "cannot be called" and not call.is_lookup:
            self._was_not_entered(call)
        elif how == "is not found" and current:
            running = (each for key, (_, each, _) in self.effects.items() if key in self.timed_out)
            if all(each.attempts.key != call.attempts.key or each.is_lookup for each in running):
                self.oracle.cannot_have_happened(ref)
        return self.commit(run_id, ev.CallEnded(epoch, call, OUTCOMES[how], late))

    def lose_driver(self, run_id, dies):
        """The lease runs out. A driver that has only frozen reports on its effects later."""
        run = self.runs[run_id]
        for effect, call in outstanding(run).items():
            if call and call.safety.transactional:
                self.oracle.cannot_have_happened(ref_of(call.tool, call.args))
            if dies or (call and call.safety.transactional):
                self.effects.pop((run_id, effect), None)
        self.now = max(self.now, run.wake_at)
        return self.commit(run_id, ev.Recover())

    def release(self, run_id):
        """The driver is interrupted before it begins the effects that it has stored."""
        run = self.runs[run_id]
        for effect, call in (effects := outstanding(run)).items():
            self.effects.pop((run_id, effect), None)
            if call and not call.is_lookup:
                self._was_not_entered(call)
        return self.commit(run_id, ev.Release(run.epoch, min(effects, default=1) - 1, frozenset()))

    # Moves of the world.

    def wait(self, seconds):
        """The clock jumps, forwards or backwards. Drivers that are alive renew their leases."""
        self.now += seconds
        for run_id, run in self.runs.items():
            if run.state == "running":
                self.runs[run_id] = run = run.copy()
                run.wake_at = self.now + LEASE

    def deploy(self):
        """The other version takes over, once its drivers have started."""
        self.version = 3 - self.version


def ref_of(tool, args):
    """Return the oracle's name for a call. A review or a child agent has no side effect, and no name.

    The ref of a parallel call ends with `+`, and each branch adds its tool to that.
    """
    if (ref := args.get("ref")) and ref.endswith("+"):
        ref += tool.removeprefix("undo_")
    return ref and (("undo", ref) if tool.startswith("undo_") else ref)
