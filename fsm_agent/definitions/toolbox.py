"""Finding the tool or edge that a call names, and the arguments and approvals that it needs."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any

from fsm_agent.core.call import Call, New
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.context import Plan
from fsm_agent.core.files import PASSED_DOWN
from fsm_agent.definitions.approval import with_aliases
from fsm_agent.definitions.arguments import bind
from fsm_agent.definitions.edges import Edge
from fsm_agent.definitions.tool_specs import NOTHING_TO_DO, edge_spec, tool_spec, trigger_spec
from fsm_agent.definitions.tools import TOOL_NAME, Tool, Undo, as_tool
from fsm_agent.definitions.unmet_rules import UnmetRules, arguments_from_vars
from fsm_agent.definitions.workflow import Workflow
from fsm_agent.errors import InvalidInput
from fsm_agent.models.protocol import ToolSpec
from fsm_agent.values import data, policy
from fsm_agent.values.actions import UNDO_ID, Branch, Move, Policy, Rule
from fsm_agent.values.masking import behind_masks
from fsm_agent.values.records import BranchSpec, UndoRecord
from fsm_agent.values.schemas import validation

AnyTool = Tool[..., Any]
LoadVars = Callable[[], Any]


class Toolbox:
    """An agent's tools: the free ones, which a model may call in any stage, and those of its edges."""

    def __init__(
        self,
        owner: str,
        tools: Iterable[Callable[..., Any]],
        workflow: Workflow | None,
        review: Callable[[], AnyTool],
    ) -> None:
        if not isinstance(tools, Iterable):
            raise InvalidInput(f"tools must be a list, not {data.brief(tools)}")
        if workflow is not None and not isinstance(workflow, Workflow):
            raise InvalidInput(f"workflow must be a Workflow, not {data.brief(workflow)}")
        self.workflow, self._review = workflow, review
        self.free: dict[str, AnyTool] = {}
        for each in tools:
            made = as_tool(each)
            if made.name in self.free:
                raise InvalidInput(f"agent {owner} has two tools named {made.name}; rename one with name=")
            self.free[made.name] = made
        self._specs = [tool_spec(each.name, each.description, each) for each in self.free.values()]

        self._edge_tools: dict[tuple[str | None, str], AnyTool] = {}
        free_targets = [part.child or part.function for each in self.free.values() for part in each.parts]
        for edge in workflow.edges if workflow else ():
            self._edge_tools[edge.source, edge.trigger] = tool = edge.tool or NOTHING_TO_DO
            if edge.trigger in self.free or any((x.child or x.function) in free_targets for x in tool.parts):
                raise InvalidInput(
                    f"edge {edge.trigger} of agent {owner}, or its tool, is also a free tool, "
                    "which a model could call in any stage; take it out of tools="
                )
        distinct = dict.fromkeys([*self.free.values(), *self._edge_tools.values()])
        self._branches = [branch for each in distinct for branch in each.branches.values()]
        if workflow and (detached := [each.name for each in self.all() if each.background]):
            raise InvalidInput(
                f"agent {owner} has a workflow, so it cannot have the background tool {detached[0]}: "
                "the run that reads the outcome would go through the stages again"
            )
        self._triggers = {trigger for _, trigger in self._edge_tools}

    def all(self) -> list[AnyTool]:
        return [*self.free.values(), *self._edge_tools.values(), *self._branches]

    def called(self, name: str) -> list[AnyTool]:
        """Return the tools that a call of this name may run. Edges of several stages may share a trigger."""
        by_edges = [tool for (_, trigger), tool in self._edge_tools.items() if trigger == name]
        branches = [each for each in self._branches if each.name == name]
        return ([self.free[name]] if name in self.free else by_edges) + branches

    def rules_of(self, name: str) -> list[Rule]:
        """Return every rule that may apply to a call of this name."""
        edges = [edge for edge in (self.workflow.edges if self.workflow else ()) if edge.trigger == name]
        holders: list[Edge | AnyTool] = [*edges, *self.called(name)]
        return [each.rule for holder in holders for each in holder.approval]

    def names(self) -> list[str]:
        """Return every name that a call may have."""
        return [*self.free, *self._triggers, *(each.name for each in self._branches), "review"]

    def require_callable_triggers(self) -> None:
        for trigger in self._triggers:
            if not TOOL_NAME.fullmatch(trigger):
                raise InvalidInput(
                    f"for a model, a trigger must be 1 to 64 ASCII letters, digits, _ or -, not {trigger!r}"
                )

    def specs(self, stage: str | None) -> list[ToolSpec]:
        """Return what the model may call in this stage: the edges that leave it, and the free tools."""
        edges = self.workflow.edges_from(stage) if self.workflow and stage else []
        return [*map(edge_spec, edges), *self._specs]

    @cached_property
    def specs_for_every_stage(self) -> list[ToolSpec]:
        """Return one tool for each trigger of the workflow, and the free tools."""
        by_trigger: dict[str, list[Edge]] = {}
        for edge in self.workflow.edges if self.workflow else ():
            by_trigger.setdefault(edge.trigger, []).append(edge)
        return [*map(trigger_spec, by_trigger.values()), *self._specs]

    def stage_note(self, stage: str | None, load_vars: LoadVars) -> str:
        """Return a note that tells a model, which sees every stage's edges, which it may call now."""
        if not (self.workflow and stage):
            return ""
        obstacles = dict(self.workflow.obstacles(stage, load_vars))
        # The note is terse, since a small model repeats whole sentences, or square brackets, as its reply.
        sentences = [f"Workflow stage: {stage}."]
        if allowed := [trigger for trigger in obstacles if not obstacles[trigger]]:
            sentences.append(f"To move on, call {' or '.join(allowed)}.")
        if blocked := [trigger for trigger in obstacles if obstacles[trigger]]:
            sentences.append(f"Conditions not met for: {', '.join(blocked)}.")
        return f"({' '.join(sentences)})"

    def of(self, call: Call) -> AnyTool | Undo:
        """Return the tool or the undo that carries out a call that has been planned."""
        if call.is_review:
            return self._review()
        if call.branch:
            return self._branch(call.branch, call.tool)
        if not (record := call.undoes):
            return self._edge_tools[call.move.source, call.tool] if call.move else self.free[call.tool]
        tool = self._tool_of(record)
        if not (tool and tool.undo and call.tool == UNDO_ID + record.tool):
            raise InvalidInput(f"today's code has no undo for {record.tool}")
        return tool.undo

    def _tool_of(self, record: UndoRecord) -> AnyTool | None:
        if record.branch:
            return self._branch(record.branch, record.tool)
        return self._find(record.stage, record.tool)

    def _voters_of_undo(self, record: UndoRecord, run: Checkpoint, load_vars: LoadVars) -> Policy:
        tool, branch = self._tool_of(record), record.branch
        assert tool
        edge = self._edge(branch.stage, branch.tool) if branch else self._edge(record.stage, record.tool)
        return UnmetRules(self.workflow, run, load_vars).of_undo(record, edge, tool)

    def _find(self, stage: str | None, name: str) -> AnyTool | None:
        return self._edge_tools.get((stage, name)) or self.free.get(name)

    def _edge(self, stage: str | None, trigger: str) -> Edge | None:
        return self.workflow.edge(stage, trigger) if self.workflow and stage else None

    def _branch(self, branch: Branch, name: str) -> AnyTool:
        parallel_tool = self._find(branch.stage, branch.tool)
        if not (parallel_tool and (tool := parallel_tool.branches.get(branch.name)) and tool.name == name):
            raise InvalidInput(f"today's code has no branch {branch.name} of {branch.tool} that calls {name}")
        return tool

    def branches(self, stage: str | None, name: str) -> tuple[Move | None, dict[str, BranchSpec]]:
        """Return the move and the branches of the parallel tool that has this name in this stage."""
        if not ((tool := self._find(stage, name)) and tool.branches):
            raise InvalidInput(f"today's code has no parallel tool {name}")
        specs = {key: BranchSpec(x.name, (*x.json_schema["properties"],)) for key, x in tool.branches.items()}
        return (edge.move if (edge := self._edge(stage, name)) else None), specs

    def plan(
        self,
        run: Checkpoint,
        call: Call,
        given: dict[str, Any],
        stored: dict[str, Any] | None,
        load_vars: LoadVars,
    ) -> Plan:
        """Validate a call against the current code, and return its arguments, approval rules and prompt.

        `given` has the model's arguments with any edit applied, and `stored` has those that were shown
        before, if the call has been planned already. Raises `InvalidInput` if the call cannot be made.
        """
        if call.undoes:
            undo = self.of(call)
            assert isinstance(undo, Undo)
            undo.require_same_bound(call.undoes.bound)
            plan = Plan(bind(undo.arguments, given, stored)[0], undo.arguments.schema, undo.safety)
            if call.undoes.from_snapshot:
                plan.policy = self._voters_of_undo(call.undoes, run, load_vars)
            return plan
        edge, stage = None, run.head.stage
        if call.is_review:
            tool = self._review()
        elif call.branch:
            tool = self._branch(call.branch, call.tool)
        elif self.workflow and stage and call.tool in self._triggers:
            edge = self.workflow.fire(stage, call.tool, load_vars)
            tool = edge.tool or NOTHING_TO_DO
        elif call.tool in self.free:
            tool = self.free[call.tool]
        else:
            offered = ", ".join(each.name for each in self.specs(stage)) or "none"
            raise InvalidInput(f"unknown tool {data.brief(call.tool)}; the tools are: {offered}")
        repaired = None
        try:
            args, values = bind(tool.arguments, given, stored)
        except InvalidInput:
            # After the first check, a null is an approver's edit, which must not turn into the default.
            repaired = validation.repaired(
                tool.arguments.validator, given, drop_nulls=isinstance(call.phase, New)
            )
            if data.same(repaired, given):
                raise
            given = repaired
            args, values = bind(tool.arguments, given, stored)
        child = tool.child.name if tool.child else None
        plan = Plan(args, tool.json_schema, tool.safety, child=child, values=values, repaired=repaired)
        plan.bound, plan.background = tool.arguments.bound_digests, tool.background
        values = tool.arguments.as_understood(values)
        plan.understood = with_aliases(values, tool.arguments.aliases)
        approvals = (*edge.approval, *tool.approval) if edge else tool.approval
        # An edit may have put a secret into the arguments that `run.secrets` does not have yet.
        secrets = run.secrets.plus(behind_masks(given, args))
        if applying := [each for each in approvals if each.applies(values, load_vars, secrets)]:
            rules = (each.rule_for(values, load_vars, run.head.started_by, secrets) for each in applying)
            plan.policy = policy.union(tuple(rules))
            prompts = (each.prompt_for(args, values, load_vars, secrets) for each in applying)
            plan.prompt = " ".join(dict.fromkeys(filter(None, prompts)))
        if call.is_review:
            plan.prompt = plan.prompt or "Give this answer?"
        if call.branch:
            return self._with_parallel_call(call.branch, plan, given, run, load_vars)
        return self._with_edge(edge, plan, given, run, load_vars) if edge else plan

    def _with_edge(
        self, edge: Edge, plan: Plan, given: dict[str, Any], run: Checkpoint, load_vars: LoadVars
    ) -> Plan:
        """Return the plan with the edge's move, and with any approvals that a restore has skipped."""
        plan = replace(plan, move=edge.move)
        if not edge.tool and not plan.prompt:
            plan.prompt = f"Go from {edge.source} to {edge.dest}?"
        unmet = UnmetRules(self.workflow, run, load_vars)
        if gates := unmet.on_the_way_to(edge, given, plan.args, plan.policy):
            plan.policy = policy.union(plan.policy, gates)
            plan.prompt = (
                f"{plan.prompt or f'Run {edge.trigger}?'} The run was restored to stage {edge.source}, "
                "so this also stands for the approvals on the way there."
            )
        plan.met_rules = unmet.met_by(plan.policy, edge)
        return plan

    def _with_parallel_call(
        self, branch: Branch, plan: Plan, given: dict[str, Any], run: Checkpoint, load_vars: LoadVars
    ) -> Plan:
        """Return a branch's plan, with the rules of its edge and of other branches that no vote has met."""
        parallel_tool = self._find(branch.stage, branch.tool)
        assert parallel_tool
        edge = self._edge(branch.stage, branch.tool)
        gates = edge.approvals if edge else [each for part in parallel_tool.parts for each in part.approval]
        if any(each.rule.separate for each in gates):
            # One person's grants could otherwise count for two branches.
            plan.policy = tuple(rule.model_copy(update={"standing": False}) for rule in plan.policy)
        unmet = UnmetRules(self.workflow, run, load_vars)
        if rules := unmet.of_branch(edge, parallel_tool, branch.name, given, plan.args):
            plan.policy = policy.union(plan.policy, rules)
            if others := " and ".join(dict.fromkeys(rule.branch for rule in rules if rule.branch)):
                asked = plan.prompt or f"Run {parallel_tool.branches[branch.name].name}?"
                plan.prompt = f"{asked} This also stands for the approval of {others}."
        plan.met_rules = unmet.met_by(plan.policy, edge) if edge else ()
        return plan

    def choose_edge(self, run: Checkpoint, load_vars: LoadVars) -> tuple[str, dict[str, Any]]:
        """Return the trigger of the first edge whose guard holds, with its arguments taken from the vars."""
        stage, refusals = run.head.stage, []
        assert self.workflow and stage
        for trigger, obstacle in self.workflow.obstacles(stage, load_vars):
            if obstacle:
                refusals.append(obstacle)
            else:
                return trigger, arguments_from_vars(self._edge_tools[stage, trigger], run)
        raise InvalidInput(f"no edge can leave stage {stage!r}: {'; '.join(refusals)}")

    def strays_from_vars(self, run: Checkpoint, call: Call, load_vars: LoadVars) -> bool:
        edge, unmet = self._edge(run.head.stage, call.tool), UnmetRules(self.workflow, run, load_vars)
        return not edge or any(
            unmet.strays(edge, call.given | each.given, _declared_args(call) | _declared_args(each))
            for each in run.head.calls
        )


def _declared_args(call: Call) -> dict[str, Any]:
    """Return the call's arguments, without the files that the library adds to a child's."""
    return {name: value for name, value in call.args.items() if not (call.child and name == PASSED_DOWN)}
