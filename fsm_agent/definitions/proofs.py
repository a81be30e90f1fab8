"""The search for a path through a workflow that needs no approval.

The search errs towards finding a path. In particular, it never takes two edges to get the same value for an
argument of the same name: a model chooses each call's arguments, an approver may edit them, and a tool may
change the vars that they come from. So a claim's `given` describes only the last call on a path that takes
one of its arguments, and an earlier call may get past its own conditions with other values.
"""

import difflib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from fsm_agent.definitions.approval import Approval
from fsm_agent.definitions.edges import Edge
from fsm_agent.definitions.tools import Tool
from fsm_agent.errors import InvalidInput
from fsm_agent.values import policy
from fsm_agent.values.actions import names
from fsm_agent.values.conditions import implication, schema_check
from fsm_agent.values.conditions.condition import Comparison, Condition
from fsm_agent.values.conditions.parsing import ConditionData, parse


class _Place(NamedTuple):
    """Where a path has got to without an approval.

    `meets_given` says whether the claim is about this path. With `given` as "amount is over 500", a payment
    of 100 may pass freely, and the claim says nothing of it. So the flag is False after that payment, until a
    later call takes an amount again.
    """

    stage: str
    meets_given: bool = True


class Claim:
    """The claim that calls for which `given` holds need an approval by someone who has one of the roles.

    With no `given` the claim is about all calls, and with no role it is about any approval.
    """

    def __init__(self, given: ConditionData | None = None, role: str | Iterable[str] | None = None) -> None:
        self.given = None if given is None else parse(given, "`given`")
        self.roles = tuple(names(role, "a role"))
        if role is not None and not self.roles:
            raise InvalidInput("role must be a role or a list of roles, not an empty list")
        self._keys = {each.key for each in self.given.comparisons} if self.given else set()
        # The copies of an edge that has several sources share their approvals and their tool, and so these.
        self._gaps: dict[tuple[tuple[Approval, ...], bool], str | None] = {}
        self._arguments: dict[tuple[Tool[..., Any], str], schema_check.Argument | None] = {}

    def check_spelling(self, edges: Sequence[Edge]) -> None:
        """Raise `InvalidInput` for a key that no edge's tool has, or a role that only resembles a rule's.

        Any other unknown role may be one whose rule was removed, which is what a proof should find.
        """
        for key in sorted(self._keys):
            if not any(self._argument(edge, key) for edge in edges):
                tools = (edge.tool for edge in edges if edge.tool)
                offered = dict.fromkeys(name for tool in tools for name in tool.arguments.names or ())
                raise InvalidInput(
                    f"`given` names {key}, which no edge's tool has; "
                    f"their arguments are: {', '.join(offered) or 'none'}"
                )
        rules = [each.rule for edge in edges for each in edge.approvals]
        known = {role for rule in rules for role in (*rule.roles, *rule.escalate_to)}
        others = {role.casefold(): role for role in sorted(known.difference(self.roles))}
        for role in self.roles:
            if role not in known and (close := difflib.get_close_matches(role.casefold(), others, 1, 0.8)):
                raise InvalidInput(f"no approval names the role {role}; did you mean {others[close[0]]}?")

    def path_against(
        self, start: str, goal: str, edges_from: Callable[[str], list[Edge]]
    ) -> list[Edge] | None:
        """Return the edges of a shortest path that disproves the claim for the goal, or None."""
        came_by: dict[_Place, tuple[_Place, Edge] | None] = {_Place(start): None}
        for place in (todo := [_Place(start)]):
            for edge in edges_from(place.stage):
                for step, reached in self._steps(place, edge):
                    if reached not in came_by:
                        came_by[reached] = place, step
                        todo.append(reached)
        if (place := _Place(goal)) not in came_by:
            return None
        path: list[Edge] = []
        while last := came_by[place]:
            place, step = last
            path.append(step)
        return path[::-1]

    def why_open(self, step: Edge) -> str:
        """Return in words how a run takes this step of a path without the approval."""
        if step.rejected:
            return "on_reject, which needs nobody's yes"
        if not (gap := self._gap(step, self.given)):
            return "its condition may see other values than a later edge gets"
        lacking = sorted(key for key in self._keys if not self._argument(step, key))
        if lacking and any(each.condition for each in step.approvals):
            return f"it has no argument {' or '.join(lacking)}, and {gap}"
        return gap

    def early_branches(self, edge: Edge) -> list[str]:
        """Return the branches with a side effect that may start before the gate of their edge is passed."""
        if not (edge.tool and edge.tool.branches) or self._gap(edge, self.given):
            return []
        early = []
        for name, tool in edge.tool.branches.items():
            alone = copy(edge)
            alone.tool = tool
            if not tool.safety.read_only and self._gap(alone, self.given):
                early.append(name)
        return early

    def words(self, condition: Condition, edges: Iterable[Edge]) -> str:
        """Return a condition in words, with a mask for each key that is a secret of one of these edges."""
        arguments = ((key, self._argument(edge, key)) for edge in edges for key in self._keys)
        secret = {key for key, found in arguments if found and found.secret}

        def marked(each: Comparison) -> Comparison:
            return replace(each, secret=True) if each.key in secret else each

        return condition.with_each(marked).words()

    def _steps(self, place: _Place, edge: Edge) -> Iterator[tuple[Edge, _Place]]:
        """Yield each way to take the edge without the approval, and where it leads."""
        takes_given = any(self._argument(edge, key.partition(".")[0]) for key in self._keys)
        meets_given = place.meets_given or takes_given
        if self._gap(edge, self.given):
            yield edge, _Place(edge.dest, meets_given)
        elif self._gap(edge, None):
            yield edge, _Place(edge.dest, meets_given=False)
        if rejected := edge.when_rejected():  # An expiry takes `on_reject` without any person.
            yield rejected, _Place(rejected.dest, meets_given)

    def _gap(self, edge: Edge, given: Condition | None) -> str | None:
        """Return in words why a call that meets `given` may not need the approval, or None if each does."""
        if not edge.approvals:
            return "a guard is no approval" if edge.guard else "no approval"
        counting = tuple(each for each in edge.approvals if policy.needs_role(each.rule, self.roles))
        if not counting:
            voters = dict.fromkeys(policy.describe_voters(each.rule) for each in edge.approvals)
            return f"it can be approved by {', and '.join(voters)}"
        if any(each.when is None for each in counting):
            return None
        if (asked := (counting, given is None)) not in self._gaps:
            self._gaps[asked] = self._gap_in_conditions(counting, edge, given)
        return self._gaps[asked]

    def _gap_in_conditions(
        self, approvals: tuple[Approval, ...], edge: Edge, given: Condition | None
    ) -> str | None:
        conditions = [each.condition for each in approvals if each.condition]
        if not conditions:
            return "its approval is conditional" + ", and a proof cannot read a function" * bool(given)
        try:
            case = implication.uncovered(given, conditions)
        except implication.TooComplex:
            return "its conditions are too complex to prove"
        if case is None:
            return None
        whose = f" by {' or '.join(self.roles)}" if self.roles else ""
        unread = ", unless a function asks for one" * (len(conditions) < len(approvals))
        return f"no approval{whose} when {self.words(case, [edge])}{unread}"

    def _argument(self, edge: Edge, key: str) -> schema_check.Argument | None:
        """Return what the edge's tool says of the value at this key, or None if it has no such value."""
        if not (tool := edge.tool):
            return None
        if (tool, key) not in self._arguments:
            self._arguments[tool, key] = None
            with suppress(schema_check.UnknownKey):
                found = schema_check.argument(key, tool.json_schema, tool.arguments.bound, tool.name)
                self._arguments[tool, key] = found
        return self._arguments[tool, key]
