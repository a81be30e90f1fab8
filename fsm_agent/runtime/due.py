"""What is due. Workers and Celery's sweep both ask here."""

from fsm_agent.runtime.process import Process
from fsm_agent.store import queries


def runs(process: Process, most: int) -> list[tuple[str, str]]:
    """(id, agent) of the runs that this process could drive now, oldest first: `most` of each agent."""
    database, agents = process.database, tuple(process.setup.agents)
    return database.read(lambda tx: queries.due_runs(tx, agents, database.now(), most))
