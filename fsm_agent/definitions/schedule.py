"""`Schedule`, which says when workers start a run by themselves."""

from datetime import UTC, tzinfo
from typing import Any, Literal, get_args
from zoneinfo import ZoneInfo

from fsm_agent.definitions.agent import Agent
from fsm_agent.definitions.cron import Cron
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data

Missed = Literal["latest", "all", "skip"]


class Schedule:
    """Workers start one run for each due time of a schedule. A new schedule begins with its next time."""

    def __init__(
        self,
        name: str,
        cron: str,
        agent: str | Agent,
        input: Any,
        *,
        timezone: str | tzinfo = "UTC",
        missed: Missed = "latest",
        vars: Any = None,
        tenant: str | None = None,
    ) -> None:
        """Check the expression and the zone. The orchestrator checks the agent, the input and the vars.

        Args:
            name: What identifies the schedule in its tenant, across deploys.
            cron: Five fields, as in `30 9 * * mon-fri`, or a word such as `@daily`.
            agent: One of the orchestrator's agents, or its name.
            input: Each run's input.
            timezone: The zone whose clock `cron` is read by: an IANA name, a `ZoneInfo` or `datetime.UTC`.
            missed: Which of the times that passed with no worker get a run: the `latest`, `all` up to
                100, or none with `skip`.
            vars: Each run's first vars.
            tenant: The tenant that the runs belong to.
        """
        self.name = data.name(name, "a schedule's name")
        self.agent, self.input, self.vars = agent, input, vars
        try:
            self.cron = Cron(cron, _zone_name(timezone))
            self.missed = data.one_of(missed or "", get_args(Missed), "missed")
            self.tenant = "" if tenant is None else data.name(tenant, "tenant")
        except InvalidInput as error:
            raise InvalidInput(f"schedule {self.name}: {error}") from None

    def __repr__(self) -> str:
        return f"<Schedule {self.name}: {self.cron.expression} in {self.cron.timezone}>"


def _zone_name(zone: str | tzinfo) -> str:
    if isinstance(zone, ZoneInfo):
        return zone.key
    if zone == UTC:
        return "UTC"
    if isinstance(zone, tzinfo):
        raise InvalidInput(f"timezone must be an IANA name, a ZoneInfo or UTC, not {data.brief(zone)}")
    return zone
