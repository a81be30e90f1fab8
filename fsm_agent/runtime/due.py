"""What is due. Workers and Celery's sweep both ask here."""

from fsm_agent.runtime.process import Process
from fsm_agent.store import queries


def runs(process: Process, most: int, tenant: str | None = None) -> list[queries.DueRun]:
    """The runs that this process could drive now, oldest first: `most` of each agent. None is any tenant."""
    database, agents = process.database, tuple(process.setup.agents)
    return database.read(
        lambda tx: queries.due_runs(tx, agents, database.now(), most, any_tenant=tenant is None), tenant or ""
    )
