"""The instants that a cron expression names in a time zone.

cronsim finds the times on the wall clock, and this file turns them into instants. Given a zone, cronsim
misses times where the clock moves by half an hour, and returns a past time when asked in a repeated hour.
"""

import difflib
import math
import re
import time
import zoneinfo
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta, tzinfo
from itertools import takewhile

from fsm_agent.errors import InvalidInput, needs_extra
from fsm_agent.values import data

_MACROS = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}
_FORM = (
    "write minute (0-59), hour (0-23), day of the month (1-31), month (1-12 or jan-dec) and day of the week "
    f"(0-7 or sun-sat), with ranges that go upwards, as in '30 9 * * mon-fri'; or one of {', '.join(_MACROS)}"
)
# A step counts within its field's range, so `*/90` in the days would come every month.
_LONGEST_STEPS = (60, "minutes"), (24, "hours"), (31, "days"), (12, "months"), (7, "days")
# cronsim reads `sun` as 0, but at the end of a range that begins on another day it means 7.
_UP_TO_SUNDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|[1-7])-sun\b", re.IGNORECASE)
_EPOCH = datetime(1970, 1, 1)
_DAY = 86400


class Cron:
    """A checked expression and its zone. Instants are seconds since the epoch."""

    def __init__(self, expression: str, timezone: str) -> None:
        self.expression = data.name(" ".join(data.text(expression, "cron").split()), "cron")
        self._fields = _MACROS.get(self.expression.lower()) or _UP_TO_SUNDAY.sub(r"\1-7", self.expression)
        self.timezone, self._zone = timezone, _zone(timezone)
        # As in Debian's cron, an expression with no star in its minute and hour names times of the day.
        self._names_times = not any(field.startswith("*") for field in self._fields.split()[:2])
        if problem := self._problem():
            raise InvalidInput(f"the cron expression {data.brief(expression)} {problem}; {_FORM}")

    def _problem(self) -> str | None:
        with needs_extra("schedules", "A schedule"):
            from cronsim import CronSimError
        if self._fields.lower() == "@reboot":
            return "names a machine's start and not a time, so call `fsm.start` when your program starts"
        if self._fields.startswith("@"):
            return "is not a known shorthand"
        # cronsim also takes six fields, but programs disagree on whether the sixth is the second or the year.
        if len(fields := self._fields.split()) != 5:
            return "does not have five fields"
        if "?" in self._fields:
            return "has a '?', which is not supported, so put '*' in its place"
        try:
            if self.after(time.time()) == math.inf:
                return "names no time that ever comes"
        except CronSimError as error:
            return f"has a {str(error).lower()}"
        for field, (most, unit) in zip(fields, _LONGEST_STEPS, strict=True):
            if any(int(step) > most for term in field.split(",") for step in term.split("/")[1:]):
                return f"has a step of more than {most} {unit}, which cron cannot keep"
        return None

    def after(self, instant: float) -> float:
        """Return the first due time after the instant, or infinity if there is none in 50 years."""
        found, readings = math.inf, self._readings(instant)
        end = max(readings) + timedelta(days=50 * 365)
        # Around a change of the clocks, the order of wall times is not that of their instants.
        for wall in self._wall_times(min(readings)):
            if wall > end:
                break
            for each in self._instants(wall):
                if instant < each < found:
                    found, end = each, max(self._readings(each))
        return found

    def latest(self, count: int, after: float, until: float) -> list[float]:
        """Return the last `count` due times that are after one instant and not after another, in order."""
        span = 3600.0  # The search goes back only as far as it must.
        while True:
            found = self._between(start := max(after, until - span), until)
            if len(found) >= count or start == after:
                return found[-count:]
            span *= 4

    def is_due_at(self, instant: float) -> bool:
        return bool(self._between(instant - 1, instant))

    def local(self, instant: float) -> datetime:
        return datetime.fromtimestamp(instant, self._zone)

    def _between(self, after: float, until: float) -> list[float]:
        walls = takewhile(max(self._readings(until)).__ge__, self._wall_times(min(self._readings(after))))
        return sorted({each for wall in walls for each in self._instants(wall) if after < each <= until})

    def _wall_times(self, after: datetime) -> Iterator[datetime]:
        from cronsim import CronSim

        return CronSim(self._fields, after)

    def _readings(self, instant: float) -> list[datetime]:
        """Return what the wall clock would read at the instant, by each offset within a day of it."""
        offsets = (self.local(instant + shift).utcoffset() or timedelta() for shift in (-_DAY, 0, _DAY))
        return [_EPOCH + timedelta(seconds=instant) + offset for offset in offsets]

    def _instants(self, wall: datetime) -> list[float]:
        """Return the instants at which a wall time is due. A time of the day is due once on every day."""
        while True:
            first, second = (wall.replace(tzinfo=self._zone, fold=fold).timestamp() for fold in (0, 1))
            if first <= second:  # If they differ, the clock goes back and shows this time twice.
                return [first] if self._names_times else [first, second]
            if not self._names_times:
                return []
            wall += timedelta(minutes=1)  # The clock skips this time, so it is due as the gap ends.


def _zone(name: str) -> tzinfo:
    if data.name(name, "timezone").upper() == "UTC":
        return UTC
    try:
        return zoneinfo.ZoneInfo(name)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        pass
    if not (known := {each.lower(): each for each in zoneinfo.available_timezones()}):
        with needs_extra("schedules", "A time zone"):
            raise ImportError("this system has no time zones")
    # Only cities are guessed at, since a near miss among names such as EST or US/Eastern is hours off.
    places = [key for key in known if "/" in key and not key.startswith(("etc/", "us/", "canada/"))]
    close = [key for key in known if key == name.lower()]
    # Only the city is compared, since a shared region makes America/Houston look like America/Moncton.
    region, _, city = name.lower().replace(" ", "_").rpartition("/")
    by_city = {key.rpartition("/")[2]: key for key in sorted(places) if key.startswith(region)}
    close += [by_city[each] for each in difflib.get_close_matches(city, by_city, 1, 0.8 if region else 1)]
    advice = f"did you mean {known[close[0]]!r}?" if close else "give an IANA name, such as 'Europe/Berlin'"
    raise InvalidInput(f"there is no time zone {data.brief(name)}; {advice}")
