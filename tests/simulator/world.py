"""The people, the drivers and the faults around the store.

Each method under a "Moves" comment is one thing that can happen.
"""

from dataclasses import replace
from functools import partial
from math import inf

from fsm_agent import Decision, Grant, Message, Signal, ToolCall, Usage
from fsm_agent.core import events as ev
from fsm_agent.core import leases
from fsm_agent.core.call import Ready
from fsm_agent.core.scheduler import outstanding
from fsm_agent.values import data
from fsm_agent.values.policy import Vote
from fsm_agent.values.records import Summary
from fsm_agent.values.runs import AWAITING_INPUT, RESUMING
from tests.simulator.store import FILES, LEASE, PEOPLE, Store

OUTCOMES = {
    "returns": ev.Returned("ok"),
    "passes": ev.Returned("null"),  # A review that returns anything else sends the answer back.
    "raises": ev.Raised("no"),
    "is in doubt": ev.Unknown("no answer"),
    "times out": ev.Unknown("it timed out", may_still_run=True),
    "cannot be called": ev.NotStarted("no deps"),
    "is rolled back": ev.Aborted("its driver lost the run"),
    "is not found": ev.NotFound(),
    "asks": ev.Asked("Which?"),
    "waits": ev.Asked("Waiting.", signal="paid", timeout=200),
}
_FAULTY_OUTCOMES = {"is in doubt": "lost answer of a tool", "times out": "timeout of a tool"}
_COMMANDS = {
    "cancel": ev.Cancel(None),
    "retry": ev.Retry(),
    "hold": ev.Hold(True),
    "unhold": ev.Hold(False),
    "signal": ev.Signalled(Signal(name="paid")),
    "clear_queues": ev.ClearQueues(None),
    "move": ev.MoveTo("dropped", None),
}
_FREE, _PRICED = Usage(cost=0), Usage(input_tokens=10, cost=10)


class World(Store):
    refs = 0
    faults = ()  # Each is the id of the run that was hit, and the kind of fault.
    used = frozenset()  # Moves have used these features, which leave no mark of their own in a journal.
    # A lookup is believed unless the run knows that an attempt is still running, as it does of these.
    timed_out = frozenset()
    denied = frozenset()  # A person has said that these attempts, which still run, did not happen.
    last_report = last_decision = None  # These can be delivered again.

    def _new_ref(self):
        self.refs += 1
        return f"ref{self.refs}"

    def _is_current(self, run_id, effect):
        return effect in outstanding(self.runs[run_id])

    def _was_not_entered(self, run_id, call):
        if not (ref := self.ref_of(run_id, call)):
            return
        self.oracle.cannot_have_happened(ref)
        # A call whose driver was lost has been in doubt, so it keeps its draw whatever that driver reports.
        if call.attempts.number == 1 and self._is_current(run_id, call.effect):
            self.oracle.needs_no_grant(ref)

    def _hits(self, run_id, fault):
        self.faults += ((run_id, fault),)

    def was_hit(self, run_id):
        return run_id in [hit for hit, _ in self.faults]

    def _report(self, run_id, event):
        self.last_report = run_id, event
        return self.commit(run_id, event)

    # Moves of people.

    def start(self, run_id, agent, amount=500, *, with_file=False):
        ref = self._new_ref() + "+" * (agent == "change") if agent in ("invoice", "change") else None
        given = {"ref": ref, "amount": amount} if ref else {}
        said = ["Go.", FILES["own"].ref.model_dump()] if with_file else "Go."
        self.oracle.started_by("sam")
        return self.commit(run_id, ev.Start(run_id, agent, said, given, ""), by="sam")

    def start_with_a_file(self, run_id, agent):
        return self.start(run_id, agent, with_file=True)

    def submit(self, run_id, tool):
        given = {"ref": self._new_ref(), **({"amount": 500} if tool in ("pay", "refund") else {})}
        self.oracle.started_by("sam")
        start = ev.Start(run_id, f"tool:{tool}", None, {}, "", call=ev.NewCall("key", tool, given, ""))
        return self.commit(run_id, start, by="sam")

    def decide(self, action_id, by, verdict, args=None, stop=False, remember=None):
        value = "yes" if verdict == "answer" else None
        more = {"args": args, "stop": stop, "value": value, "remember": remember}
        return self._decide(by, [Decision(action_id=action_id, verdict=verdict, **more)])

    def decide_together(self, by, verdict, *action_ids):
        """One command decides several approvals of a family, all or none."""
        refusal = self._decide(by, [Decision(action_id=each, verdict=verdict) for each in action_ids])
        self.used |= set() if refusal else {"batch decision"}
        return refusal

    def _decide(self, by, decisions):
        by_run, shown, known_grants = {}, self.actions, self.grants
        for each in decisions:
            by_run.setdefault(shown[each.action_id].run_id, []).append(each)
        (run_id, event), *relatives = [(key, ev.Decide(tuple(its))) for key, its in by_run.items()]

        def accepted():
            self.last_decision = by, decisions
            for name in self.grants.keys() - known_grants.keys():
                self.oracle.granted(name, by, inf, inf, until=inf, after=self.refs, most=inf)
            for decision in decisions:
                action = shown[decision.action_id]
                self.oracle.acknowledged(by, [each.by for each in self.actions[action.id].decisions])
                if action.status == "pending" and by not in [each.by for each in action.decisions]:
                    self._tell_oracle(action, by, decision)

        return self.commit(run_id, event, by=by, accepted=accepted, relatives=relatives)

    def _tell_oracle(self, action, by, decision):
        if decision.verdict == "answer":
            self.oracle.requested(action.run_id, by)
        if not (ref := self.ref_of(action.run_id, action)):
            return
        if decision.verdict == "approve":
            waited = self.now - (action.asked_at or action.created_at).timestamp()
            self.oracle.approved(ref, by, action.tool, action.args | (decision.args or {}), waited)
        elif action.kind == "approval":
            self.oracle.rejected(ref)
        elif action.kind == "in_doubt":
            self.oracle.resolved(ref, decision.verdict, is_second_verdict=action.doubt.about == "late_result")
        if decision.verdict == "not_happened" and action.doubt.about == "call":
            self.denied |= {
                key
                for key, (_, call, _) in self.effects.items()
                if call and (key[0], call.attempts.key) == (action.run_id, action.doubt.idempotency_key)
                if not (call.is_lookup or call.safety.idempotent)
            }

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
        def accepted():
            if name == "clear_queues":
                self.oracle.cleared_queues(run_id)
            if name == "retry":
                self.oracle.was_retried(run_id)
            # A retry goes on with a parallel call that is still open, and otherwise makes a new one.
            if name == "retry" and self.runs[run_id].agent == "change" and not self.runs[run_id].head.calls:
                self.oracle.edge_is_retried(self.prefix_of(run_id))

        return self.commit(run_id, _COMMANDS[name], by="ops", accepted=accepted)

    def rewind(self, version):
        event = ev.Restore(self.snapshot(version), "r", fork=False)
        return self.commit("r", event, by="ops", accepted=self.oracle.was_restored)

    def fork(self, version):
        run_id = f"copy{len(self.runs)}"
        event = ev.Restore(self.snapshot(version), run_id, fork=True)
        return self.commit(run_id, event, by="ops", accepted=partial(self.oracle.was_forked, f"{run_id}/"))

    def move_to_another_database(self):
        event = ev.Restore(self.snapshot(), "r", fork=False)
        self.runs, self.lines, self.actions, self.effects = {}, {}, {}, {}
        self.timed_out = self.denied = frozenset()
        self.last_report = self.last_decision = None
        if "move to another database" in self.used:  # Each move begins at version 0, but needs new ids.
            self.salt = f"{self.salt}+"
        self.used |= {"move to another database"}
        return self.commit("r", event, by="ops", accepted=self.oracle.was_restored)

    # Moves of drivers.

    def claim(self, run_id):
        return self.commit(run_id, ev.Claim())

    def check(self, run_id, draining=False):
        return self.commit(run_id, ev.Refresh(self.runs[run_id].epoch), draining=draining)

    def reply(self, run_id, effect, *wanted):
        """The model calls these tools, each a name or a name and an argument. With none, it answers."""
        del self.effects[run_id, effect]
        if effect == self.runs[run_id].head.before_run_effect:
            self.used |= {"before_run"}
            return self._report(run_id, ev.Prepared(effect))
        calls, root_id = list(map(self._tool_call, wanted)), self.root_of(run_id)
        usage = _PRICED if self.runs[root_id].agent in ("terse", "thrifty") else _FREE
        if self._is_current(run_id, effect):
            self.oracle.replied(run_id, root_id, usage.input_tokens)
        message = Message(role="assistant", content="" if calls else "Done.", calls=calls)
        return self._report(run_id, ev.Replied(effect, message, usage, {}))

    def _tool_call(self, wanted):
        name, _, argument = wanted.partition(" ")
        args = {"ref": (ref := self._new_ref() + "+" * name.startswith("fork"))}
        if argument in FILES:
            args["scan"] = FILES[argument].ref.model_dump()
        elif argument:
            args["amount"] = int(argument)
        task = {"input": "Go."}
        given = task if name in ("clerk", "aide") else args | task if name == "fork_team" else args
        return ToolCall(id=ref, name=name, args=given)

    def summarize(self, run_id, effect):
        """The model call summarizes the first message, in place of replying."""
        del self.effects[run_id, effect]
        self.used |= {"summary"} if self._is_current(run_id, effect) else set()
        return self._report(run_id, ev.Compacted(effect, self.runs[run_id].pk, 1, 1, Summary("Go."), _FREE))

    def model_fails(self, run_id, effect, how):
        del self.effects[run_id, effect]
        if self._is_current(run_id, effect):
            self._hits(run_id, "failure of a model")
        failure = ev.ModelFailed(effect, "no model", transient=how == "for now", fatal=how == "for good")
        return self._report(run_id, failure)

    def end(self, run_id, effect, how):
        """A tool's attempt ends in one of the `OUTCOMES`. One that times out goes on, and ends later."""
        epoch, call, late = self.effects.pop((run_id, effect))
        ref, current, known = self.ref_of(run_id, call), self._is_current(run_id, effect), self.actions
        if current and how in _FAULTY_OUTCOMES:
            self._hits(run_id, _FAULTY_OUTCOMES[how])
        if how == "times out":
            self.effects[run_id, effect] = epoch, call, True
            self.timed_out |= {(run_id, effect)} if current else set()
        elif how == "passes":
            self.oracle.passed_review(run_id)
        elif how in ("returns", "asks", "waits") and ref and (current or not call.is_lookup):
            # A lost driver's lookup does not count. The one that replaces it is believed, whatever it says.
            self.oracle.succeeded(
                run_id, ref, call.tool, current and not self.runs[run_id].call(call.id).result
            )
        elif how == "cannot be called" and not call.is_lookup:
            self._was_not_entered(run_id, call)
        elif how == "is not found" and current:
            running = (each for key, (_, each, _) in self.effects.items() if key in self.timed_out)
            if all(each.attempts.key != call.attempts.key or each.is_lookup for each in running):
                self.oracle.cannot_have_happened(ref)
        self._report(run_id, ev.CallEnded(epoch, call, OUTCOMES[how], late))
        if how == "returns" and (run_id, effect) in self.denied:
            new = (self.actions[each] for each in self.actions.keys() - known.keys())
            self.oracle.contradicted(ref, [each.doubt.about for each in new if each.doubt])

    # Moves that are faults.

    def lose_driver(self, run_id, dies):
        """The lease runs out. A driver that has only frozen reports on its effects later."""
        self._hits(run_id, "crash" if dies else "stall")
        for effect in outstanding(self.runs[run_id]) if dies else ():
            del self.effects[run_id, effect]
        self.now = max(self.now, self.runs[run_id].wake_at)
        self.reload(run_id)
        return self.commit(run_id, ev.Recover())

    def pause(self, run_id, seconds):
        """The driver stands still. If its lease runs out meanwhile, another process takes the run."""
        wakes_at = self.now + seconds
        if self.runs[run_id].wake_at <= wakes_at:
            self.lose_driver(run_id, False)
            self.claim(run_id)
        self.wait(wakes_at - self.now)

    def release(self, run_id):
        """The driver is interrupted before it begins the effects that it has stored."""
        self._hits(run_id, "interruption")
        run = self.runs[run_id]
        for effect, call in (effects := outstanding(run)).items():
            self.effects.pop((run_id, effect), None)
            if call and not call.is_lookup:
                self._was_not_entered(run_id, call)
        return self._report(run_id, ev.Release(run.epoch, min(effects, default=1) - 1, frozenset()))

    def repeat_report(self):
        """The answer to a driver's commit was lost, so it stores its report again."""
        run_id, event = self.last_report
        self._hits(run_id, "repeated report")
        self.commit(run_id)  # Timers that are due may change the run.

        def counts():
            run = self.runs[run_id]
            return len(run.messages), run.head.turn, run.head.model_failures, len(self.actions)

        before = counts()
        self.commit(run_id, event)
        self.oracle.repeated("report", before, counts())

    def repeat_decision(self):
        """The answer to a person's command was lost, so it is sent again."""
        by, decisions = self.last_decision
        self._hits(self.actions[decisions[0].action_id].run_id, "repeated decision")
        for each in decisions:
            self.commit(self.actions[each.action_id].run_id)  # A deadline that has passed closes the action.
        refusal = self._decide(by, decisions)
        if all(self.actions[each.action_id].status not in ("withdrawn", "expired") for each in decisions):
            self.oracle.repeated("decision", "accepted", type(refusal).__name__ if refusal else "accepted")
        return refusal

    def forge(self, action_id):
        """Someone with no signing key edits the tables, to say that finance has approved a call."""
        run_id = self.actions[action_id].run_id
        self._hits(run_id, "forged vote")
        self.has_forgery, self.last_decision = True, None
        run = self.runs[run_id] = self.runs[run_id].working_copy()
        call, votes = run.pending_call(action_id), tuple(Vote(x, ("finance",)) for x in ("dana", "erin"))
        self.actions[action_id] = call.pending.model_copy(update={"status": "approved"})
        forged = {"approval": call.approval._replace(votes=votes), "closed_action": self.actions[action_id]}
        run.head.calls[run.head.calls.index(call)] = replace(call, _phase=Ready(), **forged)
        if run.state is AWAITING_INPUT and not run.blocked:
            run.state, run.wake_at = RESUMING, self.now

    # Moves of the world.

    def wait(self, seconds):
        """The clock jumps, forwards or backwards. Drivers that are alive renew their leases."""
        self.now += seconds
        for run_id, run in self.runs.items():
            if run.state == "running":
                self.runs[run_id] = run = run.copy()
                run.wake_at = self.now + leases.length(run.head, LEASE)

    def deploy(self):
        """The other version takes over, once its drivers have started."""
        self.version = 3 - self.version
        self.used |= {"deploy"}
