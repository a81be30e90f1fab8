"""The guarantees, checked from outside. The oracle is told what people, tools and runs do, as plain data.

It imports nothing of the library, and has its own statement of the policies in `agents.py`. A call is known
by its `ref` argument, which the simulated model never uses twice.
"""

from copy import copy
from typing import NamedTuple

FINANCE, DIRECTORS, SIGNERS = {"dana", "erin"}, {"bo"}, {"dana", "bo"}
DEADLINE, ESCALATION, BUDGET = 1000, 300, 25
ENDED = "done", "failed", "cancelled"


class Violation(AssertionError):
    pass


class Facts(NamedTuple):
    """What is known of one call, or of its undo."""

    votes: frozenset = frozenset()  # Each is a name, the arguments that were shown, and the seconds waited.
    started_with: str | None = None
    key: str = ""
    may_repeat: bool = False  # A person or a lookup has allowed one more attempt, or the last never began.
    safe_to_repeat: bool = False
    rejected: bool = False
    may_have_happened: bool = False
    speakers: frozenset = frozenset()  # These people have spoken in the session since it was handed off.
    was_in_doubt: bool = False
    was_withdrawn: bool = False
    restored: bool = False  # Its run has been restored since its last start.
    repeat_is_owed: bool = False  # A person has approved a repeat after a restore, which has not succeeded.
    denied: bool = False  # A person's last word is that it did not happen.
    retried: bool = False  # The latest verdict is a retry, so an earlier denial holds until a new success.
    confirmed: bool = False  # A person has settled its doubt by saying that it happened.
    grants: tuple = ()  # The call has started under the grants with these names.
    drawn: int | None = None  # It has taken this amount from each, unless it is known not to have happened.


class Terms(NamedTuple):
    """A grant. It covers the calls whose refs have a number above `after`."""

    by: str
    total: int
    uses: int
    until: float
    after: int
    most: float = 500  # It covers no call for a larger amount.


class Oracle:
    def __init__(self):
        self.calls = {}  # by ref, and for an undo by ("undo", ref)
        self.starters = frozenset()
        self.requesters = frozenset()  # Those of the root are requesters of its descendants too.
        self.later_starters = {}  # by root: those whose messages have started or joined a session's run
        self.grants = {}
        self.to_undo = {}  # by run: the refs whose success was reported in time, oldest first
        self.messages = ()  # the run and the text of each message that was acknowledged
        self.handed_off = frozenset()  # the refs of the calls that have gone to the background
        self.reviewed = frozenset()  # the runs whose latest answer has passed a review
        self.spent = {}  # by root: its family's tokens or dollars, since its start or its last retry
        self.restored = False

    def copy(self):
        twin = copy(self)
        twin.calls, twin.to_undo, twin.grants = dict(self.calls), dict(self.to_undo), dict(self.grants)
        twin.spent, twin.later_starters = dict(self.spent), dict(self.later_starters)
        return twin

    def note(self, ref, **facts):
        self.calls[ref] = self.calls.get(ref, Facts())._replace(**facts)

    # What people do.

    def started_by(self, name):
        self.starters |= {name}

    def started_in_session(self, run_id, name):
        self.later_starters[run_id] = self.later_starters.get(run_id, frozenset()) | {name}

    def requested(self, run_id, name):
        if run_id == "r":
            self.requesters |= {name}

    def granted(self, name, *terms, **more):
        self.grants[name] = Terms(*terms, **more)

    def revoked(self, name):
        self.grants[name] = self.grants[name]._replace(until=float("-inf"))

    def approved(self, ref, name, tool, args, waited):
        has_deadline = tool == "pay"
        require(waited < DEADLINE or not has_deadline, f"{name}'s vote for {ref} counted after its deadline")
        vote = name, _shown(args), waited
        self.note(ref, votes=self.calls.get(ref, Facts()).votes | {vote})
        if self._undoes_another(ref):  # A rejection gave up the undo of the other call, not this one.
            self.note(ref, rejected=False)

    def rejected(self, ref):
        self.note(ref, rejected=True, votes=frozenset())
        if isinstance(ref, tuple):  # Rejecting an undo gives it up.
            self.to_undo = {run: tuple(x for x in owed if x != ref[1]) for run, owed in self.to_undo.items()}

    def spoke(self, name):
        for ref in self.handed_off:
            self.note(ref, speakers=self.calls.get(ref, Facts()).speakers | {name})

    def resolved(self, ref, verdict, *, is_second_verdict):
        """A second verdict is about one attempt, so a call that was retried keeps its draw for the others."""
        self.note(ref, was_in_doubt=True, retried=verdict == "retry")
        if verdict != "retry":
            self.note(ref, denied=verdict == "not_happened")
        if not is_second_verdict:
            self.note(ref, confirmed=verdict == "happened")
        if verdict == "retry":
            self.note(ref, may_repeat=True)
        elif verdict == "not_happened" and (not is_second_verdict or self.calls[ref].confirmed):
            self.note(ref, drawn=None)
        elif verdict == "happened":
            self.note(ref)  # A person may have done by hand an undo that could not start.
            self.succeeded(None, ref, None, in_time=False)

    def sent(self, run_id, text):
        self.messages += ((run_id, text),)
        self.requested(run_id, "ops")

    def edge_is_retried(self, prefix):
        """A run with no model makes its parallel call again. Only a branch that stands needs a new vote."""
        for ref in [each for each in self._refs(prefix) if isinstance(each, str)]:
            if self._stands(ref) and not self.calls[ref].repeat_is_owed:
                continue
            self.note(ref, started_with=None, rejected=False)
            if ("undo", ref) in self.calls:
                self.note(("undo", ref), started_with=None)

    def _refs(self, prefix):
        """Return the refs of one fork, which begin with its prefix, or with none those of all other runs."""
        return [each for each in self.calls if (prefix in str(each) if prefix else "/" not in str(each))]

    def _stands(self, ref):
        facts = self.calls[ref]
        return facts.may_have_happened and not facts.denied and ("undo", ref) not in self.calls

    def was_restored(self, prefix=""):
        """A restore may ask again for a call that was rejected, and may drop messages."""
        self.restored = True
        for ref in self._refs(prefix):  # With no model, the parallel call may be made again.
            if "+" in str(ref) and not self._stands(ref):
                self.note(ref, started_with=None)
        for ref in self._refs(prefix):
            # A background call's run is not restored, so a retry that it was allowed stands.
            may_repeat = ref in self.handed_off and self.calls[ref].may_repeat
            self.note(ref, rejected=False, may_repeat=may_repeat, safe_to_repeat=False, restored=True)

    def was_forked(self, prefix):
        """A fork knows which calls its source has made. It has none of their votes or grants."""
        for ref in self._refs(""):
            self.calls[_prefixed(prefix, ref)] = self.calls[ref]._replace(
                votes=frozenset(), grants=(), drawn=None
            )
        self.was_restored(prefix)

    def was_retried(self, run_id):
        self.spent[run_id] = 0

    def acknowledged(self, name, deciders):
        """A command has returned, and its action lists these people's decisions."""
        require(deciders.count(name) == 1, f"{name}'s decision is stored {deciders.count(name)} times")

    def repeated(self, what, before, after):
        require(before == after, f"a repeated {what} has changed {before} to {after}")

    # What models do.

    def replied(self, run_id, root_id, spent):
        self.reviewed -= {run_id}
        self.spent[root_id] = self.spent.get(root_id, 0) + spent

    def passed_review(self, run_id):
        self.reviewed |= {run_id}

    def asks_model(self, run):
        is_limited = run["agent"] in ("terse", "thrifty") and not self.restored
        require(not is_limited or self.spent.get(run["id"], 0) < BUDGET, f"{run['id']} is over budget")

    # What tools do.

    def draws(self, ref, names, args, now):
        """A call starts, and says that these grants cover it. A later attempt needs no new draw."""
        facts = self.calls.get(ref, Facts())
        if not names or (facts.grants == tuple(names) and facts.drawn is not None):
            return
        self.note(ref, grants=tuple(names), drawn=args["amount"])
        for name in names:
            terms = self.grants[name]
            require(
                now < terms.until and args["amount"] <= terms.most,
                f"{ref} starts under a grant that does not cover it",
            )
            require(
                self.restored or int(ref[3:].partition("+")[0]) > terms.after,
                f"{ref} starts under a grant that came later",
            )
            drawn = [x.drawn for x in self.calls.values() if name in x.grants and x.drawn is not None]
            require(sum(drawn) <= terms.total and len(drawn) <= terms.uses, f"{ref} overdraws {name}")

    def starts(self, run, ref, tool, args, key, version):
        """The intent to call a tool has been stored."""
        facts, shown = self.calls.get(ref, Facts()), _shown(args)
        require("foreign" not in shown, f"{ref} starts with the file of another conversation")
        require(not run["disputed"], f"{ref} starts while a late result is disputed")
        is_undo = isinstance(ref, tuple)
        votes = {name: waited for name, seen, waited in facts.votes if seen == shown}
        unchanged = facts.started_with == shown
        if tool == "later":
            votes = {name: waited for name, waited in votes.items() if name not in facts.speakers}
        again = facts.may_repeat or (facts.safe_to_repeat and unchanged and facts.key == key)
        require(not facts.rejected, f"{ref} starts though it was rejected")
        if not is_undo and "+" in ref and facts.started_with is None:
            siblings = self._branches(ref[: ref.index("+") + 1]).values()
            require(not any(x.rejected for x in siblings), f"{ref} starts though another branch was rejected")
        require(
            (again and unchanged) or is_undo or self._may_run(run, ref, tool, args, votes, version),
            f"{ref} starts unapproved",
        )
        first = facts.started_with is None or tool == "look"
        require(again or first or votes or self._undoes_another(ref), f"{ref} is repeated unasked")
        require(again or is_undo or run["ending"] != "cancelled", f"{ref} starts in a cancelled run")
        require(not run["held"] or run["ending"] == "cancelled", f"{ref} starts in a held run")
        if is_undo and not again:
            self._undo_starts(run["id"], ref[1], in_order=not (self.restored and "+" in ref[1]))
        if facts.restored:
            self.note(ref, restored=False, repeat_is_owed=bool(votes))
        safe = tool in ("look", "post") or (tool in ("charge", "fax") and version == 1)
        self.note(ref, votes=frozenset(), started_with=shown, key=key, may_repeat=False, safe_to_repeat=safe)

    def _may_run(self, run, ref, tool, args, votes, version):
        # The first run's people may vote in a later run of its session. A fork keeps only its starters.
        starters = self.starters if run["root"] == "r" or "/" in ref else frozenset()
        starters |= self.later_starters.get(run["root"], frozenset())
        if tool == "refund":
            voters = votes.keys() | {self.grants[name].by for name in self.calls.get(ref, Facts()).grants}
            excluded = starters | self.requesters if run["root"] == "r" else starters
            return len(voters & FINANCE) >= 2 if args["amount"] > 100 else bool(voters - excluded)
        if tool == "sign":
            return any(one != other for one in votes.keys() & FINANCE for other in votes.keys() & SIGNERS)
        if tool != "pay":
            return bool(votes) or not (tool in ("later", "archive") or (tool == "mail" and version == 2))
        if args["amount"] <= 100:
            return bool(votes.keys() - starters) or (self.restored and bool(votes))
        escalated = {name for name in votes.keys() & DIRECTORS if votes[name] >= ESCALATION}
        return len(votes.keys() & FINANCE | escalated) >= 2

    def _undoes_another(self, ref):
        """A call that was made twice is undone twice."""
        return isinstance(ref, tuple) and self.calls.get(("twice", ref[1])) is not None

    def _undo_starts(self, run_id, ref, in_order):
        """A roll-back leaves alone any newer call that a restore has passed over."""
        require(self.calls[ref].may_have_happened, f"{ref} is undone though it never happened")
        owed = self.to_undo.get(run_id, ())
        if in_order and ref in owed and not self._undoes_another(("undo", ref)):
            require(owed[-1] == ref, f"{ref} is undone before the newer {owed[-1]}")
        self.to_undo[run_id] = tuple(each for each in owed if each != ref)

    def cannot_have_happened(self, ref):
        """The attempt never began, was rolled back, or was looked up after it had stopped running."""
        self.note(ref, may_repeat=True)

    def needs_no_grant(self, ref):
        """The call's first attempt never began, so it gives back what it has drawn."""
        self.note(ref, drawn=None)

    def succeeded(self, run_id, ref, tool, in_time):
        if self.calls[ref].may_have_happened:
            self.note(("twice", ref))
        self.note(ref, may_have_happened=True, repeat_is_owed=False)
        if self.calls[ref].retried:
            self.note(ref, denied=False)
        if in_time and tool in ("pay", "mail"):
            self.to_undo[run_id] = (*self.to_undo.get(run_id, ()), ref)

    def contradicted(self, ref, new_doubts):
        """An attempt has succeeded, after a person said that it did not happen."""
        require("late_result" in new_doubts, f"nobody is told that {ref} happened after all")

    # What runs show.

    def sees(self, run):
        """Check a run after each step that has changed it."""
        if run["state"] in ENDED:
            require(not run["in_flight"], f"{run['id']} has ended with a call in flight")
            require(not run["waits_for"], f"{run['id']} has ended, but waits for {run['waits_for']}")
        if run["state"] == "cancelled" and not self.restored:
            require(not self.to_undo.get(run["id"]), f"{run['id']} is cancelled with a call left to undo")
        if (run["state"], run["agent"]) == ("done", "boss") and not self.restored:
            require(run["id"] in self.reviewed, f"{run['id']} is done with an answer that passed no review")
        for joined in () if self.restored else run["joined"]:
            self._sees_join(run["id"], *joined)
        if run["outcome"]:
            self._sees_outcome(run, *run["outcome"])
        for run_id, text in () if self.restored else self.messages:
            times = run["texts"].count(text) if run_id == run["id"] else 1
            require(times == 1, f"{run_id} has the message {text} {times} times")

    def _branches(self, ref):
        return {key: each for key, each in self.calls.items() if isinstance(key, str) and key.startswith(ref)}

    def _sees_join(self, run_id, ref, is_error, content):
        """A parallel call succeeds only if each branch has. If it fails, none that can be undone stands."""
        for name, facts in self._branches(ref).items():
            require(
                is_error or (facts.may_have_happened and not facts.rejected), f"{ref} succeeds without {name}"
            )
            stands = name in self.to_undo.get(run_id, ()) and "a person moved" not in content
            require(not (is_error and stands), f"{ref} has failed, but {name} is not undone")

    def _sees_outcome(self, run, ref, status):
        """A submitted call's status must be true of what its tool and people have done."""
        facts = self.calls.get(ref, Facts())
        require(status != "done" or facts.may_have_happened, f"{ref} is done though it never happened")
        # After a rewind, the caller's run may make a withdrawn background call itself.
        happened_here = facts.may_have_happened and not facts.was_withdrawn
        require(status != "rejected" or not happened_here, f"{ref} is rejected though it happened")
        is_over = status in ("done", "rejected", "failed", "in_doubt")
        require(is_over or run["state"] not in ENDED, f"{run['id']} has ended, but its call is {status}")

    def sees_outcomes(self, calls):
        """A background call has one true outcome once it has ended. Only a withdrawn one may have none."""
        self.handed_off = frozenset(ref for ref, _, _ in calls)
        for ref, has_ended, statuses in calls:
            facts = self.calls.get(ref, Facts())
            require(has_ended or not statuses, f"{ref} has an outcome before its end")
            # A second verdict on a doubt brings a second outcome.
            require(len(statuses) <= 1 or facts.was_in_doubt, f"{ref} has {len(statuses)} outcomes")
            # After a rewind, the caller's run may make a withdrawn call itself.
            was_settled = (facts.rejected or facts.may_have_happened) and not facts.was_withdrawn
            require(statuses or not (has_ended and was_settled), f"the outcome of {ref} is lost")
            if has_ended and not statuses:
                self.note(ref, was_withdrawn=True)
            require(
                "done" not in statuses or facts.may_have_happened, f"{ref} is done though it never happened"
            )

    def cleared_queues(self, run_id):
        self.messages = tuple(each for each in self.messages if each[0] != run_id)

    def outlasted_pauses(self, run, errors, losses, leases):
        """Nothing has gone wrong but pauses, each as long as this many leases. They may only slow a run."""
        require(run["state"] == "done" and not errors, f"{run['id']} is starved: {run['state']} {errors}")
        require(2 ** (losses - 1) <= leases, f"{run['id']} is starved: it lost its lease {losses} times")

    def at_rest(self, runs):
        """Everyone has done what they could, so every run must have ended."""
        for run in runs:
            require(run["state"] in ENDED, f"{run['id']} is stuck in the state {run['state']}")


def _prefixed(prefix, ref):
    return prefix + ref if isinstance(ref, str) else (ref[0], _prefixed(prefix, ref[1]))


def _shown(args):
    return repr(sorted(args.items()))


def require(condition, violation):
    if not condition:
        raise Violation(violation)
