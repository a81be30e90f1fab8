"""Cron expressions as people type them, and their due times around each kind of change of the clocks."""

import random
import sys
import zoneinfo
from datetime import UTC, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from fsm_agent import InvalidInput, MissingExtra, Schedule

pytest.importorskip("cronsim", reason="needs the 'schedules' extra")

# Each is a zone, and an instant in UTC at which its clocks change.
CHANGES = [
    ("UTC", "2028-02-29T00:00"),
    ("Asia/Kathmandu", "2026-12-31T18:15"),  # This is only a new year, 5:45 from UTC.
    ("Europe/Berlin", "2026-03-29T01:00"),
    ("Europe/Berlin", "2026-10-25T01:00"),
    ("America/St_Johns", "2026-03-08T05:30"),
    ("America/St_Johns", "2026-11-01T04:30"),
    ("Australia/Lord_Howe", "2026-04-04T15:00"),  # by half an hour
    ("Australia/Lord_Howe", "2026-10-03T15:30"),
    ("America/Santiago", "2025-04-06T03:00"),  # at midnight
    ("America/Santiago", "2025-09-07T04:00"),
    ("Antarctica/Troll", "2026-10-25T01:00"),  # by two hours
    ("Pacific/Apia", "2011-12-30T10:00"),  # by a day
]


def cron(text, zone="UTC"):
    return Schedule("job", text, "agent", "Go.", timezone=zone).cron


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def next_times(made, after, count):
    found = [at(after)]
    for _ in range(count):
        found.append(made.after(found[-1]))
    return [made.local(each).isoformat(timespec="minutes")[5:] for each in found[1:]]


def test_a_time_of_the_day_is_due_once_where_the_clock_skips_or_repeats_it():
    nightly = cron("30 2 * * *", "Europe/Berlin")
    assert next_times(nightly, "2026-03-28T12:00", 2) == ["03-29T03:00+02:00", "03-30T02:30+02:00"]
    assert next_times(nightly, "2026-10-24T12:00", 2) == ["10-25T02:30+02:00", "10-26T02:30+01:00"]
    assert next_times(nightly, "2026-10-25T01:10", 1) == ["10-26T02:30+01:00"]


def test_an_hourly_schedule_keeps_its_pace_through_both_changes():
    hourly = cron("30 * * * *", "Europe/Berlin")
    assert next_times(hourly, "2026-03-29T00:00", 2) == ["03-29T01:30+01:00", "03-29T03:30+02:00"]
    assert next_times(hourly, "2026-10-25T00:00", 2) == ["10-25T02:30+02:00", "10-25T02:30+01:00"]


def random_field(rng, values):
    low, high, step = *sorted(rng.sample(values, 2)), rng.choice([2, 3, 7, 15])
    return rng.choice(
        [
            ("*", set(range(60))),
            (f"*/{step}", set(range(0, 60, step))),
            (f"{low}", {low}),
            (f"{low},{high}", {low, high}),
            (f"{low}-{high}", set(range(low, high + 1))),
        ]
    )


def walk(zone, start, end, matches, names_times):
    """Watch the wall clock minute by minute. A time of the day is due when the clock first reaches it."""
    due, minute = [], timedelta(minutes=1)
    highest = datetime.fromtimestamp(start, zone).replace(tzinfo=None)
    for instant in range(int(start) + 60, int(end) + 1, 60):
        wall = datetime.fromtimestamp(instant, zone).replace(tzinfo=None)
        reached = [highest + minute * (n + 1) for n in range((wall - highest) // minute)]
        if any(map(matches, reached if names_times else [wall])):
            due.append(instant)
        highest = max(highest, wall)
    return due


@pytest.mark.parametrize(
    ("seeds", "changes"), [([0], CHANGES[6:8]), pytest.param(range(3), CHANGES, marks=pytest.mark.slow)]
)
def test_due_times_agree_with_a_walk_over_every_minute(seeds, changes):
    for seed in seeds:
        for zone, change in changes:
            agrees_with_the_walk(random.Random(f"{seed} {change}"), zone, at(change))


def agrees_with_the_walk(rng, zone, change):
    minute, minutes = random_field(rng, [0, 1, 15, 29, 30, 45, 59])
    hour, hours = random_field(rng, [0, 1, 2, 3, 4, 23])
    day, days = rng.choice([("*", range(7)), ("sun", [6]), ("sat", [5]), ("mon-fri", range(5))])
    made, start, end = cron(f"{minute} {hour} * * {day}", zone), change - 26 * 3600, change + 26 * 3600

    def matches(wall):
        return wall.minute in minutes and wall.hour in hours and wall.weekday() in days

    due = walk(ZoneInfo(zone), start, end, matches, "*" not in minute + hour)
    for _ in range(3):
        after = change + rng.uniform(-7200, 7200)
        assert made.latest(40, after, end) == [each for each in due if each > after][-40:], made.expression
        following = next((each for each in due if each > after), None)
        assert made.after(after) == following if following else made.after(after) > end, made.expression
    near = [each for each in due if each <= change + 7200]
    assert made.latest(200, start, change + 7200) == near[-200:], (made.expression, zone)


@pytest.mark.parametrize(
    ("text", "due"),
    [
        ("  30\t9 * *   mon-fri\n", "01-04T09:30"),
        ("0 0 1 Feb *", "02-01T00:00"),
        ("0 12 L * *", "01-31T12:00"),
        ("0 0 * * 7", "01-03T00:00"),
        ("0 8 * * mon#2", "01-11T08:00"),
        ("00 09 * * *", "01-02T09:00"),
        (" @Daily ", "01-02T00:00"),
        ("@hourly", "01-01T11:00"),
        ("@weekly", "01-03T00:00"),
        ("@monthly", "02-01T00:00"),
    ],
)
def test_ordinary_texts_work(text, due):
    assert next_times(cron(text), "2027-01-01T10:00", 1) == [f"{due}+00:00"]


@pytest.mark.parametrize(
    ("text", "zone", "said"),
    [
        ("0 9 * *", "UTC", "does not have five fields"),
        ("0 0 9 * * ?", "UTC", "does not have five fields"),
        ("@reboot", "UTC", "names a machine's start and not a time"),
        ("@dialy", "UTC", "not a known shorthand.*or one of @hourly"),
        ("15 2 * * ?", "UTC", r"has a '\?', which is not supported"),
        ("@daily", timezone(timedelta(hours=2)), "must be an IANA name, a ZoneInfo or UTC"),
        ("60 * * * *", "UTC", "has a bad minute"),
        ("0 9 * * monday", "UTC", "has a bad day-of-week"),
        ("0 22-6 * * *", "UTC", "has a bad hour.*ranges that go upwards"),
        ("0 0 30 2 *", "UTC", "has a bad day-of-month"),
        ("*/90 * * * *", "UTC", "a step of more than 60 minutes"),
        ("0 0 */90 * *", "UTC", "a step of more than 31 days"),
        ("0 0 1 */24 *", "UTC", "a step of more than 12 months"),
        ("0 0 * * */14", "UTC", "a step of more than 7 days"),
        ("0 0 */20 2 mon#5", "UTC", "no time that ever comes"),
        ("*/30 2 * 3 0L", "Europe/Berlin", "no time that ever comes"),
        ("", "UTC", "cron must be text"),
        (None, "UTC", "cron must be"),
        ("@daily", "berlin", "did you mean 'Europe/Berlin'"),
        ("@daily", "America/New York", "did you mean 'America/New_York'"),
        ("@daily", "Europe/Berln", "did you mean 'Europe/Berlin'"),
        ("@daily", "Asia/Tokio", "did you mean 'Asia/Tokyo'"),
        ("@daily", "Europe/Central", "give an IANA name"),
        ("@daily", "America/Houston", "give an IANA name"),
        ("@daily", "US/Western", "give an IANA name"),
        ("@daily", "CEST", "give an IANA name"),
        ("@daily", "GMT+2", "give an IANA name"),
        ("@daily", "+02:00", "give an IANA name"),
        ("@daily", "Europe", "no time zone"),
        ("@daily", "/Europe/Berlin", "no time zone"),
        ("@daily", None, "timezone must be text"),
    ],
)
def test_a_bad_text_or_zone_is_refused_with_its_cause(text, zone, said):
    with pytest.raises(InvalidInput, match=f"^schedule job: .*{said}"):
        cron(text, zone)


def test_zones_come_from_tzdata_where_the_system_has_none(monkeypatch):
    zoneinfo.reset_tzpath([])
    try:
        ZoneInfo.clear_cache()
        assert cron("@daily", ZoneInfo("Asia/Kolkata")).after(0) == 18.5 * 3600
        for name in "tzdata", *(each for each in sys.modules if each.startswith("tzdata.")):
            monkeypatch.setitem(sys.modules, name, None)
        with pytest.raises(MissingExtra, match=r"fsm-agent\[schedules\]"):
            cron("@daily", "Asia/Tokyo")
    finally:
        zoneinfo.reset_tzpath()


def test_without_cronsim_the_error_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "cronsim", None)
    with pytest.raises(MissingExtra, match=r"fsm-agent\[schedules\]"):
        cron("@daily")


@pytest.mark.parametrize(
    ("days", "due"), [("mon-sun", [2, 3, 4]), ("SAT-SUN", [2, 3, 9]), ("sun-sun", [3, 10, 17])]
)
def test_a_range_may_end_on_sunday_and_the_zone_may_be_pythons_utc(days, due):
    schedule = Schedule("job", f"0 0 * * {days}", "clerk", "Go", timezone=UTC)
    assert next_times(schedule.cron, "2027-01-01T10:00", 3) == [f"01-{day:02}T00:00+00:00" for day in due]
