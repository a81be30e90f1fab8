"""A world whose runs share one session, so that calls can wait in the background."""

from dataclasses import replace

from fsm_agent import InvalidTransition
from fsm_agent.core import background, step
from fsm_agent.core import events as ev
from fsm_agent.values.runs import ENDED
from tests.simulator.world import World

REPLIES = [(), (), ("later",), ("later",), ("later", "later"), ("later", "pay 500"), ("mail",), ("clerk",)]
REPLIES += [("refund 500",)]


class Conversation(World):
    latest = None
    is_locked = False  # Another transaction has the session, so no outcome can be forwarded.

    # The store, as `commit.py` has it.

    def _step(self, run_id, events, actor, draining):
        first = events[0] if events else None
        if isinstance(first, ev.Start) and not (first.parent or first.background_call):
            run_id, first = self._in_session(replace(first, session_id="s"))
        run = (self.runs.get(run_id) or step.blank(len(self.runs) + 1, first, self.now, "")).copy()
        handed_off = first.background if isinstance(first, ev.Start) else run.head.background
        run.background = {each.run_id: self.runs[each.run_id] for each in handed_off}
        self.runs[run_id] = run
        super()._step(run_id, (first, *events[1:]) if events else (), actor, draining)
        if background.must_forward(self.runs[run_id]) and not self.is_locked:
            self._step(run_id, (ev.Forward(),), None, False)

    def _in_session(self, start):
        last = self.runs.get(self.latest)
        if last and last.state not in ENDED:
            return last.run_id, ev.Join(start)
        self.latest = start.run_id
        if not last:
            return start.run_id, start
        return start.run_id, background.following(start, last.run_id, last.head)

    def commit(self, run_id, *events, **how):
        run, latest = self.runs.get(run_id), self.latest
        is_earlier = run and run.head.session_id and not run.head.parent and run_id != latest
        if is_earlier and events and isinstance(events[0], ev.Retry | ev.Restore):
            return InvalidTransition()
        if refusal := super().commit(run_id, *events, **how):
            self.latest = latest
        self.oracle.sees_outcomes(self._outcomes())
        return refusal

    def _outcomes(self):
        """For each call that was handed off: its ref, how its run stands, and the outcomes that runs hold."""
        held = [
            each.outcome
            for run in self.runs.values()
            for each in (*run.messages, *background.queued_outcomes(run.head))
            if each.outcome
        ]
        return [
            (
                run.input["ref"],
                run.state in ENDED,
                [each.status for each in held if each.run_id == run.run_id],
            )
            for run in self.runs.values()
            if run.head.background_call
        ]

    # Moves.

    def speak(self, by):
        """A person's message starts a run, or joins the live one."""
        start = ev.Start(f"r{self._new_ref()}", "boss", "More.", {}, "", if_busy="follow_up")

        def accepted():
            self.oracle.spoke(by)
            self.oracle.started_in_session(self.latest, by)

        return self.commit(start.run_id, start, by=by, accepted=accepted)

    def send(self, run_id, kind):
        if not (refusal := super().send(run_id, kind)) and run_id == self.latest:
            self.oracle.spoke("ops")
        return refusal

    def lock_session(self):
        self.is_locked = True

    def wait(self, seconds):
        self.is_locked = False
        super().wait(seconds)
