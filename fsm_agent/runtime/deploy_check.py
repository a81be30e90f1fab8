"""The check before a deploy: a dry run of each live run under an orchestrator's code."""

import os
from functools import partial
from typing import NamedTuple

from fsm_agent.core import dry_run
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.context import StepContext
from fsm_agent.core.dry_run import Problem
from fsm_agent.crypto.signing import needs_signing_key
from fsm_agent.definitions.agent import Agent
from fsm_agent.errors import FsmAgentError
from fsm_agent.runtime.process import Setup
from fsm_agent.store import files, grants, runs
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data
from fsm_agent.values.records import SUBMITTED


class Checked(NamedTuple):
    """A live run and its problems. They are None for a submitted call whose tool is some other process's."""

    run_id: str
    agent: str
    tenant: str
    problems: list[Problem] | None
    parent_id: str | None = None


def check(setup: Setup, tx: Transaction, row: runs.HeadRow) -> Checked:
    """Return what the code of `setup` would do to this run."""
    result, agent = partial(Checked, row.id, row.agent, row.tenant), setup.agents.get(row.agent)
    if not agent and row.agent.startswith(SUBMITTED):
        return result(None)
    run = None
    try:
        run = runs.load(tx, row)
        result = partial(result, parent_id=run.head.parent.run_id if run.head.parent else None)
        if not agent:
            return result([Problem("strand", f"there is no agent {row.agent}, so nothing would drive it")])
        if run.head.evidence_since and not setup.signer:
            return result([Problem("strand", str(needs_signing_key("it")))])
        return result(_problems(setup, tx, run, agent, row.now))
    except (FsmAgentError, ValueError, LookupError, TypeError) as error:  # A worker would postpone this run.
        why = run.mask.error(error) if run else data.describe(error)
        return result([Problem("strand", f"it cannot be stepped: {why}")])


def _problems(setup: Setup, tx: Transaction, run: Checkpoint, agent: Agent, now: float) -> list[Problem]:
    context = StepContext(now, os.urandom(32), setup.lease, agent, signer=setup.signer)
    context.grants = granted = grants.ForStep(tx, agent.toolbox.names, now, setup.signer, lock=False)
    context.files = stored_files = files.ForStep(tx, lock=False)
    if setup.signer:
        context.is_signed_grant = granted.is_signed
    with stored_files:
        return dry_run.problems(run, context)
