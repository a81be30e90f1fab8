"""The rules of other calls that a call must meet too, because no vote in this database has met them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.definitions.approval import Approval
from fsm_agent.definitions.arguments import Json, bind
from fsm_agent.definitions.edges import Edge
from fsm_agent.definitions.tools import Tool
from fsm_agent.definitions.workflow import Workflow
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Policy, Rule
from fsm_agent.values.records import MetRule, UndoRecord
from fsm_agent.values.schemas import validation


@dataclass(frozen=True)
class UnmetRules:
    """Works those rules out for an edge, a branch or an undo of one run."""

    workflow: Workflow | None
    run: Checkpoint
    load_vars: Callable[[], Any]

    def on_the_way_to(self, edge: Edge, given: Json, args: Json, own_rules: Policy) -> Policy:
        """Return the rules on the way to the edge, if only a snapshot says that the run has met them.

        If the call strays from the vars, the edge's own rules that read the vars are among them.
        `own_rules` are those that the call must meet in any case.
        """
        if not self.run.head.stage_unconfirmed:
            return ()
        return self._on_the_way_to(edge, self.strays(edge, given, args), own_rules)

    def _on_the_way_to(self, edge: Edge, strays: bool, own_rules: Policy) -> Policy:
        assert self.workflow
        reading_vars = [each for each in edge.approvals if strays and each.reads_vars]
        skipped = self._skipped([*self.workflow.approvals_before(edge.source), *reading_vars], strays)
        return policy.union(skipped, tuple(self._to_meet_again(edge, strays, own_rules)))

    def _to_meet_again(self, edge: Edge, strays: bool, own_rules: Policy) -> Iterator[Rule]:
        """Yield today's rule for each one that the run has met, on this edge or on one that leads to it.

        Such a rule counts even if another path avoids its edge, or a later tool has changed the vars that
        its `when` reads. If a deploy has changed the rule, all the approvals of its edge stand for it.
        If a deploy has removed or renamed the edge, an operator does.
        """
        assert self.workflow
        leading = self.workflow.stages_leading_to(edge.source)
        # A standing rule may be met by a grant, so it is asked for again as a vote.
        asked_anyway = {_as_met(edge, rule) for rule in own_rules if not rule.standing}
        for met in self.run.head.met_rules:
            source, trigger, digest, voters = met
            if not (earlier := self.workflow.edge(source, trigger)):
                yield Rule(roles=(policy.OPERATOR,))
                continue
            if met in asked_anyway or not (earlier is edge or earlier.dest in leading):
                continue
            unchanged = [each for each in earlier.approvals if policy.digest(each.rule) == digest]
            for approval in unchanged or earlier.approvals:
                rule = self._stand_in(approval, strays)
                # A function may now choose a lesser voter than the one who approved.
                is_rerouted = rule.routed and policy.voters_digest(rule) != voters
                yield _for_a_later_call(approval.rule) if is_rerouted else rule

    def met_by(self, rules: Policy, edge: Edge) -> tuple[MetRule, ...]:
        """Return the entries for `Head.met_rules` of a call of this edge, or of its branch, with these rules.

        Each rule is entered under the edge that has it. In an unconfirmed stage that may be an earlier edge.
        """
        assert self.workflow
        if not rules:
            return ()
        edges = [edge]
        # If every path to the stage has a gate, the call may stand in for rules that were never met before.
        if self.run.head.stage_unconfirmed and self.workflow.approvals_before(edge.source):
            edges[:0] = self.workflow.edges_before(edge.source)
        owners = dict[str, list[Edge]]()
        for each in edges:
            for approval in each.approvals:
                owners.setdefault(policy.digest(approval.rule), []).append(each)
        return tuple(_as_met(each, rule) for rule in rules for each in owners.get(policy.digest(rule), ()))

    def of_branch(
        self, edge: Edge | None, parallel_tool: Tool[..., Any], name: str, given: Json, args: Json
    ) -> Policy:
        """Return the rules of a branch's edge and of the other branches that this branch must meet.

        An edit or a deploy may change an argument after the edge's approver or another branch's has seen it.
        And a snapshot may say that they have approved, which proves nothing.
        """
        head, call = self.run.head, self.run.head.calls[0]
        own_tool = parallel_tool.branches[name]
        changed = call.differing(args | own_tool.arguments.pick(call.args), given, args)
        unmet = list[Rule]()
        if changed:  # Its own rules are a gate for the other branches too, which have the earlier arguments.
            unmet += self._applying(own_tool.approval, own_tool, call.given, call.args)
        given, args = call.given | given, call.args | args
        is_restored = head.stage_unconfirmed or any(each.ran_elsewhere for each in head.branches)
        strays = bool(edge and is_restored and self.strays(edge, given, args))
        of_others = list[Rule]()
        for other in head.branches:
            if (
                other.branch
                and other.branch.name != name
                and (tool := parallel_tool.branches.get(other.branch.name))
            ):
                # A branch that has started here may have met its rules under other vars.
                if edge and (other.ran_elsewhere or (head.stage_unconfirmed and other.attempts.number)):
                    of_others += policy.as_rules_of(other.branch.name, self._skipped(tool.approval, strays))
                elif tool.arguments.pick(dict.fromkeys(changed)):
                    rules = policy.as_rules_of(
                        other.branch.name, self._applying(tool.approval, tool, given, args)
                    )
                    # A rule's `editable` is about its own branch's call, and not about this one.
                    of_others += (rule.model_copy(update={"editable": None}) for rule in rules)
        if edge:
            own = self._applying(edge.approval, parallel_tool, given, args)
            own = policy.keeping_routes(own, () if changed else call.approval.routes)
            if head.stage_unconfirmed:
                asked = *own, *self._applying(own_tool.approval, parallel_tool, given, args), *of_others
                own = policy.union(own, self._on_the_way_to(edge, strays, asked))
            if changed or not policy.met(own, call.approval.votes, head.excluded):
                unmet += policy.as_rules_of(policy.EDGE, own)
        # A grant for this branch's tool says nothing of those other calls.
        return tuple(rule.model_copy(update={"standing": False}) for rule in (*unmet, *of_others))

    def of_undo(self, record: UndoRecord, edge: Edge | None, tool: Tool[..., Any]) -> Policy:
        """Return who must approve an undo from a snapshot: one voter for each rule that its call has here."""
        of_edge = self._applying(edge.approval, tool, record.given, record.args) if edge else ()
        of_edge = policy.as_rules_of(policy.EDGE, of_edge) if record.branch else of_edge
        rules = policy.union(of_edge, self._applying(tool.approval, tool, record.given, record.args))
        one_vote = {"quorum": 1, "expires": None, "escalate_after": None, "escalate_to": ()}
        return tuple(_with_a_voter(rule).model_copy(update=one_vote) for rule in rules)

    def _applying(
        self, approvals: tuple[Approval, ...], tool: Tool[..., Any], given: Json, args: Json
    ) -> Policy:
        arguments = tool.arguments
        values: Json = {}  # If the arguments no longer fit the tool, every condition counts as holding.
        with suppress(InvalidInput):
            if approvals:
                values = arguments.as_understood(
                    bind(arguments, arguments.pick(given), arguments.pick(args))[1]
                )
        return tuple(self._rule(each, values) for each in approvals if self._applies(each, values))

    def _applies(self, approval: Approval, values: Json) -> bool:
        return approval.applies(values, self.load_vars, self.run.secrets)

    def _rule(self, approval: Approval, values: Json) -> Rule:
        return approval.rule_for(values, self.load_vars, self.run.head.started_by, self.run.secrets)

    def strays(self, edge: Edge, given: Json, args: Json) -> bool:
        """Return whether the run has no model, and yet would not have made this call from its vars."""
        if not (self.workflow and edge.tool and self.run.head.automatic):
            return False
        try:
            from_vars = _repaired(edge.tool, arguments_from_vars(edge.tool, self.run))
            # Validating twice shows which defaults differ each time, as a new id does.
            first, second = (edge.tool.arguments.read(from_vars)[0] for _ in range(2))
            has_untyped_vars = isinstance(self.load_vars(), dict)
        except InvalidInput:
            return True
        defaulted = first.keys() - from_vars.keys()
        varying = {name: args.get(name) for name in defaulted if not data.same(first[name], second[name])}
        if not data.same([given, args], [from_vars, first | varying]):
            return True
        if not (varying and has_untyped_vars):
            return False
        # Such a default may have any value, unless a var with that value would change a rule.
        earlier, tool = self.workflow.approvals_before(edge.source), edge.tool

        def rules(of: UnmetRules) -> tuple[Policy, Policy]:
            own = of._applying((*edge.approval, *tool.approval), tool, given, args)
            return of._skipped(earlier, strays=False), own

        return rules(self) != rules(replace(self, load_vars=lambda: self.load_vars() | varying))

    def _skipped(self, approvals: Iterable[Approval], strays: bool) -> Policy:
        """Return the rules of those approvals that the edge's call stands for."""
        # A function that reads the vars says nothing of a call that strays from them.
        return tuple(self._stand_in(x, strays) for x in approvals if strays or self._applies(x, {}))

    def _stand_in(self, approval: Approval, strays: bool) -> Rule:
        """Return the rule of an approval that a restore has skipped, for a later call.

        The earlier call's arguments are unknown. So a `when` that needs one counts as applying, no grant
        counts, an operator stands in for the people whom they would choose, and a rule that limits edits
        allows none.
        """
        unrouted = strays and approval.routes_by_vars
        return _for_a_later_call(approval.rule if unrouted else self._rule(approval, {}))


def arguments_from_vars(tool: Tool[..., Any], run: Checkpoint) -> Json:
    """Return the arguments with which a run that has no model calls an edge's tool."""
    known = run.vars
    if any(each.child for each in tool.parts):
        known = {"input": _as_task(run)} | known
    return {name: known[name] for name in tool.json_schema.get("properties", ()) if name in known}


def _as_met(edge: Edge, rule: Rule) -> MetRule:
    return edge.source, edge.trigger, policy.digest(rule), policy.voters_digest(rule)


def _repaired(tool: Tool[..., Any], given: Json) -> Json:
    """Return the arguments as a call's first check leaves them, which drops a null that does not fit."""
    with suppress(InvalidInput):
        tool.arguments.read(given)
        return given
    return validation.repaired(tool.arguments.validator, given, drop_nulls=True)


def _as_task(run: Checkpoint) -> str:
    """Return the run's input as a child's. The handles pass on its files, and those in the vars."""
    refs = dict.fromkeys([*run.messages[0].files, *run.files_in(run.vars)])
    return "\n".join([run.messages[0].content, *(each.handle for each in refs)]).strip()


def _for_a_later_call(rule: Rule) -> Rule:
    return _with_a_voter(rule).model_copy(update={"editable": rule.editable and (), "standing": False})


def _with_a_voter(rule: Rule) -> Rule:
    """Return the rule, with an operator among its voters if its functions have named nobody."""
    names_nobody = rule.routed and not any(getattr(rule, field) for field in rule.routed)
    return rule.model_copy(update={"roles": (*rule.roles, policy.OPERATOR)}) if names_nobody else rule
