"""Dry runs of commands, so that a page offers and promises only what the core will do."""

import os

from fsm_agent.core import step
from fsm_agent.core.context import StepContext
from fsm_agent.core.draft import Draft
from fsm_agent.core.events import Decide, Event
from fsm_agent.errors import FsmAgentError, NotAllowed
from fsm_agent.http.visibility import Visibility
from fsm_agent.store import queries
from fsm_agent.store.sql import Transaction
from fsm_agent.store.step_inputs import read_context
from fsm_agent.values.actions import Action, Decision


async def preview(visibility: Visibility, run_id: str, *events: Event) -> list[Draft | FsmAgentError]:
    """Return, for each event alone, the step that it would take now or the error that would refuse it."""
    now, agents = (await visibility.now()).timestamp(), visibility.agents

    def read(tx: Transaction) -> list[Draft | FsmAgentError]:
        run = queries.run(tx, run_id)
        results: list[Draft | FsmAgentError] = []
        for event in events:
            context = StepContext(now, os.urandom(32), 0, agents.get(run.agent), visibility.caller.actor)
            try:
                informed, _ = read_context(tx, context, run, (event,))
                results.append(step.step(run, informed, context))
            except FsmAgentError as refusal:
                results.append(refusal)
        return results

    return await visibility.fsm._transact(None, read)


async def needs_another_person(visibility: Visibility, action: Action) -> bool:
    """Return whether a separate rule would refuse the caller's approval of a branch that its policy allows.

    `policy.refusal` cannot tell, since that depends on the votes for the edge and for the other branches.
    """
    if not (action.branch and action.kind == "approval"):
        return False
    approval = Decide((Decision(action_id=action.id, verdict="approve"),))
    (result,) = await preview(visibility, action.run_id, approval)
    return isinstance(result, NotAllowed)
