"""The wording that only the inbox uses, and safe display of untrusted text in HTML."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from markupsafe import Markup, escape

from fsm_agent.core.call import Call
from fsm_agent.core.outcomes import DRIVER_LOST
from fsm_agent.errors import FsmAgentError, InvalidInput, MissingKey, NotAllowed, UnknownAgent
from fsm_agent.values import data, grants, policy
from fsm_agent.values.actions import Action, Decision, Doubt, Rule, Status
from fsm_agent.values.files import DIGEST, FileRef, as_ref, refs_in, replaced
from fsm_agent.values.grants import Grant
from fsm_agent.values.messages import BackgroundOutcome
from fsm_agent.values.records import submitted_tool
from fsm_agent.values.runs import Run
from fsm_agent.wording import background_tool, file, file_title, hidden_characters, label, sentence, utc_time

MISSING_KEY = "This inbox was started without a key that it needs for this. Ask whoever looks after it."
STATES = {
    "idle": "Queued",
    "running": "Working",
    "awaiting_input": "Waiting",
    "resuming": "About to go on",
    "done": "Done",
    "failed": "Failed",
    "cancelled": "Cancelled",
}
KINDS = {
    "approval": "Approval",
    "question": "Question",
    "in_doubt": "Needs checking",
    "wait": "Waiting",
    "child": "Handed on",
}
WAITS_FOR = {
    "approval": "Waits for approval",
    "question": "Waits for an answer",
    "in_doubt": "Needs checking",
    "wait": "Waits for a signal or a time",
    "child": "Waits for the other agent",
}
OUTCOMES = {
    "done": "went through",
    "rejected": "was rejected",
    "expired": "was not approved in time",
    "failed": "failed",
    "withdrawn": "was withdrawn",
}
TRIGGERS = {
    "start": "Started",
    "claim": "Work began",
    "advance": "A step was taken",
    "pause": "Paused",
    "defer": "Put off",
    "recover": "Picked up after a crash",
    "finish": "Finished",
    "fail": "Failed",
    "stop": "Stopped",
    "approve": "Signed",
    "reject": "Rejected",
    "answer": "Answered",
    "resolve": "Checked",
    "steer": "Message sent",
    "follow_up": "Message left for later",
    "expire": "Time ran out",
    "escalate": "Escalated",
    "cancel": "Cancelled",
    "retry": "Tried again",
    "child": "News from another agent",
    "outcome": "A background call ended",
    "forward": "Passed on to the conversation",
    "hold": "Put on hold",
    "unhold": "Released",
    "late_result": "A result came late",
    "restore": "Put back to an earlier point",
}

MAX_RESULT = 2000  # Only the run's page has the whole of a longer result, as plain text.
CHANGED = "This has changed since you opened it. Please read it again."
ANOTHER_PERSON = "You have approved another part of this, so someone else must approve this one."


def mark_hidden(text: str) -> Markup:
    """Return HTML that highlights hidden characters, and keeps right-to-left text from reordering others."""
    lines, parts, done = text.replace("\r\n", "\n"), [], 0
    for found in hidden_characters(lines):
        mark = Markup('<mark title="A hidden character">U+{:04X}</mark>').format(ord(found[0]))
        parts += [escape(lines[done : found.start()]), mark]
        done = found.end()
    return Markup("<bdi>{}{}</bdi>").format(Markup().join(parts), lines[done:])


def error(text: str) -> str:
    """Return a tool's error without its exception's class name. A `KeyError`'s text needs that name."""
    return sentence(re.sub(r"^(?!KeyError)(InDoubt|\w*(Error|Exception)): (?=\S)", "", text))


def has_lost_its_driver(doubt: Doubt) -> bool:
    return doubt.reason.startswith(DRIVER_LOST)


def refusal(error: FsmAgentError) -> str:
    """Return why a command was refused, without the ids and states in the library's own messages."""
    if isinstance(error, InvalidInput):
        return sentence(str(error)).rstrip(".") + "."
    if isinstance(error, NotAllowed):
        return "You are not allowed to do that here."
    if isinstance(error, MissingKey):
        return MISSING_KEY
    if isinstance(error, UnknownAgent):
        return "This inbox is not set up to do that. Ask whoever looks after it."
    return "The run has moved on since you opened this page, so that is no longer possible."


def too_late(status: Status | None) -> str:
    """Say how an action has closed, to someone who may know only its status, or not even that."""
    if status is None:
        return "This is no longer there, its time has run out, or it is for someone else."
    if status == "expired":
        return "Time ran out on this."
    if status == "withdrawn":
        return "This was withdrawn, because it was changed or is no longer needed."
    return f"Someone else has {status} this."


def tool_of(agent: str) -> str:
    """Return the tool of a submitted call in quotes, with its source. For an agent's run it is empty."""
    if not (tool := submitted_tool(agent)):
        return ""
    return f"“{label(tool.name)}”" + (f" ({tool.source})" if tool.source else "")


def run_name(agent: str) -> str:
    """Say whose run this is, as in "a call of “Refund”"."""
    return f"a call of {tool}" if (tool := tool_of(agent)) else f"a run of the agent “{agent}”"


def heading(run: Run) -> str:
    """Say what kind of run this is, as a sentence's beginning."""
    tool = background_tool(run)
    return f"A background call of “{label(tool)}”" if tool else sentence(run_name(run.agent))


def where_it_stands(call: Call) -> str:
    """Describe a call whose result is not yet among the run's messages."""
    if call.pending:
        return WAITS_FOR[call.pending.kind]
    if call.has_open_branches:
        return "Waits for its branches"
    return "Running" if call.effect else "No result yet"


def outcome(of: BackgroundOutcome) -> str:
    return f"The background call of “{label(of.tool)}” {OUTCOMES[of.status]}"


def cause(run: Run) -> str:
    """Say which outcome started a run. If a person or a parent started it, return nothing."""
    first = next((each for each in run.messages if each.outcome and each.content == run.input), None)
    return outcome(first.outcome) if first and first.outcome else ""


def key_label(key: str) -> str:
    """Return a label for a key that has no schema. One that is no plain name may be data, and is kept."""
    return label(key) if re.fullmatch("[a-z][a-z0-9]*(_[a-z0-9]+)*", key) else key


def scalar(value: Any) -> str:
    if ref := as_ref(value):
        return file(ref)
    return ("Yes" if value else "No") if isinstance(value, bool) else data.as_text(value)


def parsed(text: str) -> Any:
    """Return the value of a short result that is a JSON object, a list or null. Any other stays text."""
    if len(text) <= MAX_RESULT and re.match(r"[\[{]|null$", text):
        with suppress(InvalidInput):
            return data.parse(text, "the result")
    return text


def input_text(value: Any) -> str:
    """Return the words of an input that is a text, or texts and files. With no words, name the files."""
    parts = replaced(value if isinstance(value, list) else [value], lambda ref: ref)
    refs = [each for each in parts if isinstance(each, FileRef)]
    texts = [each for each in parts if isinstance(each, str)]
    if len(refs) + len(texts) < len(parts) or not (refs or isinstance(value, str)):
        return ""
    return "\n".join(texts).strip() or ", ".join(map(file_title, refs))


def one_line(value: Any, *, named: bool = False, files: Sequence[FileRef] = ()) -> str:
    """Return the beginning of a value as one line. Of an object, that is its members' values."""
    beside = [file_title(each) for each in files if each not in refs_in(value)]
    value = replaced(value, file_title)
    parts = [value] if value != "" else []
    if isinstance(value, dict):
        parts = [f"{key_label(key)}: {scalar(each)}" if named else each for key, each in value.items()]
    return data.clip(" · ".join(" ".join(scalar(each)[:200].split()) for each in (*beside, *parts)), 160)


def _file_names(value: Any) -> str:
    """Return the names of a file or of a list of files. For any other value, return nothing."""
    refs = list(map(as_ref, value if isinstance(value, list) else [value]))
    return ", ".join(map(file_title, filter(None, refs))) if all(refs) else ""


def preview_values(args: dict[str, Any]) -> list[tuple[str, Any]]:
    """Return a few plain values that are not masked, for a row: arguments first, then objects' members."""
    args = {key: _file_names(each) or each for key, each in args.items()}
    members = (member for each in args.values() if isinstance(each, dict) for member in each.items())
    plain = (each for each in (*args.items(), *members) if isinstance(each[1], str | int | float))
    return [each for each in plain if each[1] != data.MASK][:4]


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def moment(at: datetime) -> Markup:
    """Return a `time` element, which live.js converts to the reader's time zone."""
    at = at.astimezone(UTC)
    return Markup('<time datetime="{}">{}</time>').format(at.isoformat(timespec="seconds"), utc_time(at))


def relative_time(at: datetime, now: datetime) -> str:
    seconds = abs((at - now).total_seconds())
    if seconds < 60:
        return "in under a minute" if at > now else "just now"
    unit, size = (
        ("day", 86400) if seconds >= 172800 else ("hour", 3600) if seconds >= 7200 else ("minute", 60)
    )
    count = int(seconds // size)  # Rounding down keeps a deadline from looking further off than it is.
    span = plural(count, unit)
    if at > now and unit == "day" and (hours := int(seconds % size // 3600)):
        span += f" {plural(hours, 'hour')}"
    return f"in {span}" if at > now else f"{span} ago"


def signers(action: Action) -> str:
    """Describe who must still sign."""
    rules = policy.unmet(action)
    needed: list[Rule] = []
    for rule in rules:
        if not (rule.separate or any(_implies(each, rule) for each in needed)):
            needed = [*(each for each in needed if not _implies(rule, each)), rule]
    shared = dict.fromkeys(_who(rule, action) for rule in needed)
    return ", and ".join([*shared, *(_who(rule, action) for rule in rules if rule.separate)])


def _implies(rule: Rule, other: Rule) -> bool:
    """Return whether the votes that a rule still needs would meet the other rule too."""
    named = rule.restricted and set(rule.roles) <= set(other.roles) and set(rule.people) <= set(other.people)
    excludes_as_many = rule.exclude_requesters or (
        not other.exclude_requesters and rule.exclude_starter >= other.exclude_starter
    )
    return rule.quorum >= other.quorum and (named or not other.restricted) and excludes_as_many


def conditions(action: Action) -> list[str]:
    """Return sentences about the rules that have a condition as data, are separate, or admit nobody."""
    rules = action.policy
    said = [f"A rule asks for {_who(rule, action)} when {rule.when}." for rule in rules if rule.when]
    if len(rules) > 1:
        said += (
            f"Whoever signs as {_named(rule) or 'anyone'} cannot also sign in another capacity."
            for rule in rules
            if rule.separate and not _admits_nobody(rule)
        )
    for rule in filter(_admits_nobody, rules):
        later = " or ".join(rule.escalate_to)
        way_out = f"It must wait for {later}." if later else "It cannot be approved as it is."
        said.append(f"A rule found nobody to ask for this call. {way_out}")
    return list(dict.fromkeys(said))


def _named(rule: Rule) -> str:
    return " or ".join(policy.voters(rule))


def _admits_nobody(rule: Rule) -> bool:
    return rule.restricted and not policy.voters(rule)


def _who(rule: Rule, action: Action) -> str:
    if _admits_nobody(rule):
        return " or ".join(rule.escalate_to) or "someone whom the rule could not name"
    who = "anyone" if rule.quorum == 1 else f"any {rule.quorum} people"
    if rule.restricted:
        who = f"{rule.quorum} {'people from' if rule.roles else 'of'} " * (rule.quorum > 1) + _named(rule)
    if rule.exclude_requesters and (barred := [*action.starters, *action.requesters]):
        who += f" (not {' or '.join(barred)}, who asked for this or had a hand in it)"
    elif rule.exclude_starter and action.starters:
        who += f" (not {' or '.join(action.starters)}, who started this)"
    return who


def own_decision(action: Action, name: str) -> Decision | None:
    return next((each for each in action.decisions if policy.same_person(each.by, name)), None)


def verdict(action: Action, decision: Decision) -> str:
    """Say what a person did, in words that follow their name."""
    about_undo = action.doubt is not None and action.doubt.about in ("undo", "failed_undo")
    return {
        "approve": "approved",
        "reject": "rejected" if action.kind == "approval" else "declined to answer",
        "answer": "answered",
        "happened": "said that it is undone" if about_undo else "found that it went through",
        "not_happened": "left it as it is" if about_undo else "found that it did not go through",
        "retry": "asked for another try",
    }[decision.verdict]


def amount(number: float | Decimal) -> str:
    """Return a number with all its digits, and with two decimal places where it has one."""
    exact = Decimal(str(number))
    return f"{exact:,f}" + "0" * (exact.as_tuple().exponent == -1)


def limits(grant: Grant) -> list[str]:
    """Return a phrase for each condition that a call must meet for the grant to cover it."""
    said = [] if grant.where else ["With any details"]
    if isinstance(grant.where, dict):
        said += (_limit(key, operators) for key, operators in grant.where.items())
    elif grant.where:
        said.append(f"Where {grants.condition_of(grant.where).words()}")
    if grant.agent:
        submitted = tool_of(grant.agent)
        said.append(
            f"Only submitted calls of {submitted}" if submitted else f"Only by the agent “{grant.agent}”"
        )
    if grant.stage:
        said.append(f"Only from the stage “{label(grant.stage)}”")
    if grant.user:
        said.append(f"Only for {grant.user}")
    if grant.session_id:
        said.append(f"Only in the session “{grant.session_id}”")
    return said


def _limit(key: str, operators: dict[str, Any]) -> str:
    name = " / ".join(map(key_label, key.split(".")))
    if key.endswith(".digest") and operators.keys() == {"eq"} and DIGEST.fullmatch(str(operators["eq"])):
        return f"{name.removesuffix(' / Digest')} is one particular file (SHA-256 {operators['eq'][:12]}…)"
    if operators.keys() == {"eq"}:
        return f"{name} is {'not set' if operators['eq'] is None else scalar(operators['eq'])}"
    if operators.keys() == {"ge", "le"} and all(isinstance(x, int | float) for x in operators.values()):
        return f"{name} is from {amount(operators['ge'])} to {amount(operators['le'])}"
    return sentence(grants.condition_of({key: operators}).words())


def is_gateways(agent: str) -> bool:
    return bool((tool := submitted_tool(agent)) and tool.is_gateways)


def result(agent: str, output: Any) -> Any:
    """Return a run's output for display. Of an MCP result that is the text, with other media only named."""
    blocks = output.get("content") if is_gateways(agent) and isinstance(output, dict) else None
    if not (isinstance(blocks, list) and all(isinstance(each, dict) for each in blocks)):
        return output
    inner = [each["resource"] if isinstance(each.get("resource"), dict) else each for each in blocks]
    texts = [
        each.get("text") or f"[{each.get('uri') or each.get('mimeType') or 'no text'}]" for each in inner
    ]
    return "\n".join(map(str, texts)) or output.get("structuredContent")
