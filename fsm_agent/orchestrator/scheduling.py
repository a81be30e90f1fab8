"""The checks on an orchestrator's schedules, and the starts that they become."""

from collections.abc import Iterable, Mapping
from functools import partial

from fsm_agent.commit import Write
from fsm_agent.core.events import Start
from fsm_agent.definitions.agent import Agent
from fsm_agent.definitions.schedule import Schedule
from fsm_agent.errors import InvalidInput, UnknownAgent
from fsm_agent.orchestrator import arguments, files
from fsm_agent.runtime.process import Planned
from fsm_agent.values import data
from fsm_agent.values.labels import Labels


def plan(schedules: Iterable[Schedule], agents: Mapping[str, Agent]) -> tuple[Planned, ...]:
    """Check each schedule as `start` would check its arguments."""
    planned: dict[tuple[str, str], Planned] = {}
    if not isinstance(schedules, Iterable):
        raise InvalidInput(f"schedules must be a list, not {data.brief(schedules)}")
    for each in schedules:
        if not isinstance(each, Schedule):
            raise InvalidInput(f"schedules must be Schedule objects, not a {type(each).__name__}")
        if (each.tenant, each.name) in planned:
            raise InvalidInput(f"two schedules are named {each.name}; each needs a name of its own")
        try:
            start, again = (_start(each, agents, None, None).events[0] for _ in range(2))
            assert isinstance(start, Start) and isinstance(again, Start)
            if start.fingerprint != again.fingerprint:
                raise InvalidInput("its input or vars can be read only once; make any iterator a list")
            if start.agent not in agents:
                raise UnknownAgent(f"there is no agent {start.agent!r} here; pass it in agents=")
        except (InvalidInput, UnknownAgent) as error:
            kind = UnknownAgent if isinstance(error, UnknownAgent) else InvalidInput
            raise kind(f"schedule {each.name}: {error}") from None
        digest = data.digest([start.fingerprint, each.cron.expression, each.cron.timezone, each.missed])
        planned[each.tenant, each.name] = Planned(each, start.agent, digest, partial(_start, each, agents))
    return tuple(planned.values())


def _start(
    schedule: Schedule, agents: Mapping[str, Agent], run_id: str | None, labels: Labels | None
) -> Write:
    """Return the start of one run. It is made each time, since a var's default may come from a factory."""
    with files.collecting() as attached:
        start = arguments.start_event(
            agents, schedule.agent, schedule.input, run_id, schedule.vars, None, None, "raise", labels
        )
    return Write(None, (start,), schedule.tenant, files=attached)
