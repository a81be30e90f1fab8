"""Schedules for one guarantee: a run gets past a gate only if the gate's role has voted in this database.

The workflow has a gate before its parallel edge, one on that edge, and one on each of two branches. Snapshots
are pieced together from the run's own past and from a twin that everyone has approved elsewhere.
"""

import random
from dataclasses import replace
from functools import cache

from fsm_agent import Actor, Agent, Approval, Decision, Edge, Workflow, parallel, tool
from fsm_agent.core import events as ev
from tests.simulator.oracle import ENDED, require
from tests.simulator.world import World

ROLES = "intake", "board", "finance", "legal"
# These roles must have voted before a tool starts. The run's end needs them all.
NEEDED = {"pay": {"intake", "board", "finance"}, "mail": {"intake", "board"}, "ship": set(ROLES)}
_OF_SNAPSHOT = "stage", "messages", "vars", "pending"
_OF_PROGRESS = "parallel", "early", "gated", "undo_records", "executions"


def _work(amount: int) -> None: ...


def _undo(result) -> None: ...


@cache
def deployed(shape):
    """Agents by name. A shape says whether a stage follows the parallel edge, and where a rejection leads."""
    has_later_stage, on_reject = shape
    review = parallel(
        pay=tool(_work, name="pay", approval=Approval(roles="finance"), undo=_undo),
        mail=tool(_work, name="mail"),
        legal=Approval(roles="legal", when={"amount": {"gt": 100}}),
    )
    dest, board = "reviewed" if has_later_stage else "shipped", Approval(roles="board")
    edges = [
        Edge("check", "new", "checked", approval=Approval(roles="intake"), on_reject="dropped"),
        Edge("review", "checked", dest, tool=review, approval=board, on_reject=on_reject),
        *[Edge("ship", "reviewed", "shipped", tool=tool(_work, name="ship"))] * has_later_stage,
    ]
    workflow = Workflow("order", initial="new", final=["shipped", "dropped"], edges=edges)
    return {"order": Agent("order", workflow=workflow)}


class GateOracle:
    def __init__(self):
        self.voted = set()

    def sees(self, run):
        for name in run["in_flight"]:
            self._require(NEEDED.get(name, set()), f"{name} starts")
        if (run["state"], run["stage"]) == ("done", "shipped"):
            self._require(set(ROLES), "the run is shipped")

    def _require(self, roles, what):
        require(roles <= self.voted, f"{what} without {' and '.join(sorted(roles - self.voted))}")


class Gates(World):
    def __init__(self, shape):
        super().__init__(lambda _: deployed(shape), GateOracle())
        self.people = {role: Actor(role, role) for role in (*ROLES, "operator")}

    def begin(self):
        self.commit("r", ev.Start("r", "order", "Go.", {"amount": 500}, ""), by="operator")
        return self

    def view(self, run):
        in_flight = [call.tool for call in run.head.calls if call.effect]
        return {"state": str(run.state), "stage": run.head.stage, "in_flight": in_flight}

    def vote(self, action, role, verdict):
        def accepted():
            self.oracle.voted |= {role} if verdict == "approve" else set()

        value = "yes" if verdict == "answer" else None
        decision = Decision(action_id=action.id, verdict=verdict, value=value)
        return self.commit("r", ev.Decide((decision,)), by=role, accepted=accepted)

    def drive(self, outcome, which=min):
        """Claim the run, or end one of its effects. Return whether there was anything to do."""
        run = self.runs["r"]
        if self.effects:
            epoch, call, _ = self.effects.pop(which(list(self.effects)))
            outcome = ev.Returned("ok") if call.safety.read_only else outcome
            self.commit("r", ev.CallEnded(epoch, call, outcome, False))
        elif run.wants_driver:
            self.claim("r")
        else:
            return False
        return True

    def cooperate(self):
        """Have everyone approve all that they may, until the run has ended."""
        for _ in range(200):
            if (run := self.runs["r"]).state in ENDED:
                return
            if not self.drive(ev.Returned("ok")):
                require(run.pending, f"the run is stuck in the state {run.state}")
                action = run.pending[0]
                verdict = {"approval": "approve", "question": "answer"}.get(action.kind, "happened")
                voters = [x for x in self.people if x not in [each.by for each in action.decisions]]
                require(any(not self.vote(action, x, verdict) for x in voters), "nobody may decide")
        require(False, "the run goes on without end")


@cache
def _snapshots_of_the_twin(shape):
    twin = Gates(shape).begin()
    twin.cooperate()
    return [x for line in twin.lines["r"] if (x := twin.snapshot(line.version)).state not in ENDED]


def _pieced_together(world, shape, chance):
    """Return one snapshot with some parts of another. One that is done would be taken as a record."""
    own = [world.snapshot(), world.snapshot(chance.choice(world.lines["r"]).version)]
    sources = [x for x in own if x.state not in ENDED] + chance.sample(_snapshots_of_the_twin(shape), 2)
    base, other = chance.sample(sources, 2)
    share = chance.choice([0, 0.2, 0.5])

    def some(names, value):
        return {name: getattr(value, name) for name in names if chance.random() < share}

    progress = base.progress.model_copy(update=some(_OF_PROGRESS, other.progress))
    if (whole := progress.parallel) and chance.random() < share:
        fewer = dict(chance.sample(sorted(whole.branches.items()), 2))
        astray = whole.move and whole.move.model_copy(update={"dest": "shipped", "on_reject": "shipped"})
        forged = replace(whole, **chance.choice([{"branches": fewer}, {"move": astray}, {"move": None}]))
        progress = progress.model_copy(update={"parallel": forged})
    return base.model_copy(update=some(_OF_SNAPSHOT, other) | {"progress": progress})


def simulate(seed, moves=40):
    """Play the seed's schedule, in which one role withholds its vote. Then let everyone cooperate."""
    chance = random.Random(seed)
    shape = chance.random() < 0.5, chance.choice(["dropped", "new", "="])
    world, absent = Gates(shape).begin(), chance.choice(ROLES)
    outcomes = [*[ev.Returned("ok")] * 6, ev.Raised("no"), ev.Unknown("lost"), ev.Asked("Which?")]
    verdicts = {"approval": ["approve"] * 9 + ["reject"], "question": ["answer"]}
    for _ in range(moves):
        run, kind = world.runs["r"], chance.random()
        world.people_have_code = chance.random() < 0.7
        if kind < 0.15 or run.state in ("done", "cancelled"):
            restore = ev.Restore(_pieced_together(world, shape, chance), "r", fork=False)
            target = Gates(shape) if chance.random() < 0.1 else world
            target.salt = str(chance.random())  # Its new calls must not get the ids of the twin's.
            if not target.commit("r", restore, by="operator"):
                world = target
        elif run.state == "failed":
            world.commit("r", ev.Retry(), by="operator")
        elif run.pending and (kind < 0.5 or not (world.effects or run.wants_driver)):
            action = chance.choice(run.pending)
            verdict = chance.choice(verdicts.get(action.kind, ["happened", "not_happened", "retry"]))
            present = [role for role in world.people if role != absent]
            any(not world.vote(action, role, verdict) for role in chance.sample(present, len(present)))
        else:
            world.drive(chance.choice(outcomes), chance.choice)
    world.cooperate()
