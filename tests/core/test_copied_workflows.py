"""In seeded random workflows, no fork or restored copy goes on under the votes that its source got."""

import random
from itertools import count, pairwise

import pytest

from fsm_agent import Actor, Agent, Approval, Ask, Edge, Snapshot, ToolContext, Workflow, parallel, tool
from fsm_agent.definitions.unmet_rules import UnmetRules
from fsm_agent.testing import FunctionModel, call, say
from fsm_agent.values import policy
from tests.support.agents import shop as shop

SEEDS = range(40)
AMOUNTS = 10, 9999
STAGES = "0", "1", "2", "3"  # An edge stays in its stage, or leads to a later one.


def by_size(amount):
    return "cfo" if amount > 100 else "clerk"


# Each approval comes with the role that it needs, if any, for the var `amount` and the argument `amount`.
GATES = [
    (Approval(roles="legal"), lambda var, arg: "legal"),
    (Approval(lambda vars: vars["amount"] > 100, roles="cfo"), lambda var, arg: var > 100 and "cfo"),
    (Approval({"amount": {"gt": 100}}, roles="board"), lambda var, arg: arg > 100 and "board"),
    (Approval(roles=lambda vars: by_size(vars["amount"])), lambda var, arg: by_size(var)),
    (Approval(roles=lambda amount=0: by_size(amount)), lambda var, arg: by_size(arg)),
]


class Case:
    """A random workflow, with a log of the tools that it has started."""

    def __init__(self, seed):
        self.seed, self.chance = seed, random.Random(seed)
        self.starts = []  # Each is the set of the roles that a starting tool needed.
        self.edges, self._numbers = [], count()
        for stage, following in pairwise(STAGES):
            if self.chance.random() < 0.4:
                self._add_edge(stage, stage, guard=lambda vars, stage=stage: vars.get("last_in") != stage)
            if self.chance.random() < 0.4:
                self._add_edge(stage, following, guard=lambda vars: vars["amount"] <= 100)
            self._add_edge(stage, following)
        workflow = Workflow("order", initial=STAGES[0], final=STAGES[-1], edges=self.edges)
        model = FunctionModel(self._reply) if self.chance.random() < 0.5 else None
        self.agent = Agent("shop", workflow=workflow, model=model)

    def _add_edge(self, source, dest, guard=None):
        work = self._tool(source)
        if self.chance.random() < 0.3:
            work = parallel(**{each.name: each for each in (work, self._tool(source))})
        self.edges.append(Edge(f"edge_{len(self.edges)}", source, dest, tool=work, guard=guard))

    def _tool(self, stage):
        """A tool that may have gates, may change the var that they read, and may ask a question."""
        gates = self.chance.sample(GATES, self.chance.choice([0, 0, 1, 2]))
        new_amount, asks = self.chance.choice([None, *AMOUNTS]), self.chance.random() < 0.6

        def work(amount: int, ctx: ToolContext):
            needed = {role_for(ctx.vars["amount"], amount) for _, role_for in gates} - {False}
            self.starts.append(needed)
            ctx.vars["amount"], ctx.vars["last_in"] = new_amount or ctx.vars["amount"], stage
            return Ask("Go on?") if asks else "ok"

        return tool(work, name=f"work_{next(self._numbers)}", approval=[each for each, _ in gates])

    def _reply(self, request):
        chance = random.Random(f"{self.seed} {request.turn}")
        triggers = [each.name for each in request.tools]
        return call(chance.choice(triggers), amount=chance.choice(AMOUNTS)) if triggers else say("Done.")


def settle_one(fsm, run):
    """Answer the first question, or give the first action a vote that it lacks. Return the voter's role."""
    action = run.pending[0]
    if action.kind == "question":
        fsm.answer(action.id, "yes", by="anyone")
        return None
    lacking = policy.missing(action.policy, policy.all_votes(action), action.excluded)
    role = next(rule.roles[0] for rule, votes in zip(action.policy, lacking, strict=True) if votes)
    fsm.approve(action.id, by=Actor(f"{role} {len(action.decisions)}", [role]))
    return role


def copied(shop, case, fsm, run):
    """Return a fork of the run, or its copy in another database, with that one's orchestrator."""
    if case.chance.random() < 0.5:
        return fsm, fsm.fork(run.id)
    other = shop.open(case.agent)
    return other, other.restore(Snapshot.loads(fsm.snapshot(run.id).dumps()))


def check_a_copy(shop, seed):
    case = Case(seed)
    fsm = shop.open(case.agent)
    run = fsm.start("shop", "Go", vars={"amount": case.chance.choice(AMOUNTS)})
    for _ in range(case.chance.randint(1, 6)):
        if run.pending:
            settle_one(fsm, run)
            run = fsm.get(run.id)
    if not run.pending:
        return
    earlier, voted = case.starts, set()
    case.starts = []
    fsm, run = copied(shop, case, fsm, run)

    # An approval's last vote starts its tool, so that vote is the last to count.
    while (run := fsm.drive(run.id)).pending and not case.starts:
        voted.add(settle_one(fsm, run))
    if case.starts and "operator" not in voted:
        needed = set().union(*earlier)
        assert needed <= voted, f"with seed {seed}, a copy has gone on without {sorted(needed - voted)}"

    for _ in range(100):
        if (run := fsm.get(run.id)).pending:
            settle_one(fsm, run)
    # If no edge was left to ask for the approvals, a person must confirm the final stage.
    assert run.state == "done" or (not case.starts and "move it there" in run.error), f"seed {seed}"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_copy_needs_the_votes_that_its_source_got_and_finishes_with_them(shop, seed):
    check_a_copy(shop, seed)


def test_a_copy_that_forgets_the_met_rules_is_noticed(shop, monkeypatch):
    monkeypatch.setattr(UnmetRules, "met_by", lambda *_: ())
    with pytest.raises(AssertionError, match="has gone on without"):
        for seed in SEEDS:
            check_a_copy(shop, seed)
