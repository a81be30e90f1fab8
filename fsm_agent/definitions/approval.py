"""The `Approval` class, which says who must approve a call, and under which condition."""

import logging
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import partial
from itertools import islice
from typing import Any, cast

from fsm_agent import functions, swallowed
from fsm_agent.definitions.arguments import Arguments
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, policy, results
from fsm_agent.values.actions import Actor, Rule, names
from fsm_agent.values.conditions import schema_check
from fsm_agent.values.conditions.parsing import EXAMPLE, ConditionData, parse
from fsm_agent.values.masking import NO_SECRETS, Mask, SecretSet

logger = logging.getLogger("fsm_agent")

MAX_ROUTED = 1000  # A function may name this many roles or people.
MAX_SEPARATE = 8  # Counting votes tries every way to share them among a policy's separate rules.

Names = str | Iterable[str]

_PLACEHOLDER = re.compile(r"\{([^\W\d]\w*)(?::([^{}]*))?\}")


class _PolicyFunction:
    """A user's function in an `Approval`, which takes the call's arguments and `vars` by name."""

    def __init__(self, function: object, what: str) -> None:
        self.function = functions.pure(function, what)
        self.parameters = functions.NamedParameters(
            self.function, functions.signature(self.function, what), what
        )

    def __call__(self, values: dict[str, Any], load_vars: Callable[[], Any]) -> Any:
        picked = self.parameters.pick(values)
        if "vars" in self.parameters.names and "vars" not in picked:
            picked["vars"] = load_vars()
        return self.function(**picked)


class Approval:
    """An `Approval` is one rule of a policy. Every rule that applies to a call must be met.

    Args:
        when: A condition such as `{"amount": {"gt": 500}}`, or a function that takes any of the call's
            arguments, and `vars`, by name. The rule is skipped only if the condition is known not to hold, or
            the function returns `False`.
        roles: A voter needs one of these. With no roles and no people, anyone may vote.
        people: These people may vote too. Like `roles`, it may be a function that takes what `when` takes,
            and `started_by`. A function that raises names nobody.
        quorum: How many different people must approve.
        exclude_starter: The vote of whoever started the run does not count.
        exclude_requesters: Nor does the vote of anyone who started, steered, followed up, answered or
            signalled the run or an ancestor.
        separate: A vote that counts under this rule counts under no other.
        standing: A grant may stand in for its maker's vote.
        prompt: What the approver is asked: text, in which `{name}` is an argument, or a function like `when`.
        editable: Whether an approver may change the arguments, or which of them.
        expires: After this long the call counts as rejected.
        escalate_after: After this long the `escalate_to` roles may vote too.
    """

    def __init__(
        self,
        when: ConditionData | Callable[..., object] | None = None,
        *,
        roles: Names | Callable[..., Names | None] = (),
        quorum: int = 1,
        exclude_starter: bool = False,
        prompt: str | Callable[..., str] = "",
        editable: bool | str | Iterable[str] = True,
        expires: data.Duration | None = None,
        escalate_after: data.Duration | None = None,
        escalate_to: Names = (),
        people: Names | Callable[..., Names | None] | None = None,
        separate: bool = False,
        exclude_requesters: bool = False,
        standing: bool = False,
    ) -> None:
        if not (when is None or callable(when) or isinstance(when, Mapping | list | tuple)):
            raise InvalidInput(
                f"`when` must be a condition such as {EXAMPLE}, or a plain function, "
                f"not {type(when).__name__}"
            )
        self.when = when
        self._when = _PolicyFunction(when, "`when`") if callable(when) else None
        self.condition = None if when is None or callable(when) else parse(when, "the condition in `when`")
        self._aliases: Mapping[str, str] = {}
        self._prompt = (
            _PolicyFunction(prompt, "`prompt`") if callable(prompt) else data.text(prompt or "", "prompt")
        )
        voters: dict[Any, Any] = {"roles": roles, "people": people}
        self._routes = {
            key: _PolicyFunction(each, f"`{key}`") for key, each in voters.items() if callable(each)
        }
        self.rule = rule = Rule(
            roles=() if callable(roles) else tuple(names(roles, "a role")),
            people=() if callable(people) else policy.others(names(people, "a person's name"), ()),
            routed=tuple(self._routes),
            routed_by="".join(functions.code_digest(each.function)[:8] for each in self._routes.values()),
            separate=data.flag(separate, "separate"),
            exclude_requesters=data.flag(exclude_requesters, "exclude_requesters"),
            standing=data.flag(standing, "standing"),
            quorum=data.whole(quorum, "quorum", 1),
            exclude_starter=data.flag(exclude_starter, "exclude_starter"),
            editable=None if editable is True else tuple(names(editable or (), "an editable argument")),
            expires=None if expires is None else data.seconds(expires, "expires"),
            escalate_after=None if escalate_after is None else data.seconds(escalate_after, "escalate_after"),
            escalate_to=tuple(names(escalate_to, "a role")),
        )
        if people is not None and not rule.restricted:
            raise InvalidInput("people is empty; name someone, or leave it out to let anyone vote")
        if 0 < len(rule.people) < rule.quorum and not (rule.roles or rule.routed or rule.escalate_to):
            raise InvalidInput(
                f"a quorum of {rule.quorum} cannot be met by {' and '.join(rule.people)} alone"
            )
        if bool(rule.escalate_after) != bool(rule.escalate_to):
            raise InvalidInput("escalate_after and escalate_to go together; give both")
        if rule.escalate_after and rule.expires and rule.escalate_after >= rule.expires:
            raise InvalidInput("escalate_after must be shorter than expires, or it would never escalate")

    def __repr__(self) -> str:
        return f"Approval({'when=…, ' * bool(self.when)}{self.rule.model_dump(exclude_defaults=True)})"

    def for_tool(self, arguments: Arguments | None, owner: str) -> "Approval":
        """Return the approval as it applies to a tool, or raise `InvalidInput` if it does not fit that tool.

        An edge with no tool has no `arguments`. An approval with a condition is copied, because tools may
        share it, and each has its own aliases and secrets.
        """
        if (offered := arguments.names if arguments else ()) is not None:
            self._check_names(offered, owner)
        if not self.condition:
            return self
        schema, bound = (arguments.schema, arguments.bound) if arguments else ({"properties": {}}, {})
        own = copy(self)
        own.condition = schema_check.fitted(self.condition, schema, bound, owner)
        own.rule = self.rule.model_copy(update={"when": own.condition.words()})
        own._aliases = arguments.aliases if arguments else {}
        return own

    def _check_names(self, arguments: Collection[str], tool: str) -> None:
        """Raise `InvalidInput` if this approval names an argument that the tool lacks."""
        for function in self._when, self._prompt:
            if isinstance(function, _PolicyFunction):
                function.parameters.check([*arguments, "vars"], tool)
        for function in self._routes.values():
            function.parameters.check([*arguments, "vars", "started_by"], tool)
        filled = (
            [name for name, _ in _PLACEHOLDER.findall(self._prompt)] if isinstance(self._prompt, str) else []
        )
        for what, named in ("editable", self.rule.editable or ()), ("the prompt", filled):
            if unknown := [name for name in named if name not in arguments]:
                raise InvalidInput(f"{what} names {', '.join(unknown)}, which {tool} lacks")

    @property
    def routes_by_vars(self) -> bool:
        return any("vars" in each.parameters.names for each in self._routes.values())

    @property
    def reads_vars(self) -> bool:
        """Whether the vars decide if the rule applies, or who may vote."""
        return self.routes_by_vars or bool(self._when and "vars" in self._when.parameters.names)

    def applies(
        self, values: dict[str, Any], load_vars: Callable[[], Any], secrets: SecretSet = NO_SECRETS
    ) -> bool:
        try:
            if self.condition:
                return self.condition.holds(with_aliases(values, self._aliases)) is not False
            return self._when is None or self._when(values, load_vars) is not False
        except Exception as error:
            _report("when", error, "approval is asked for", secrets)
            return True

    def rule_for(
        self, values: dict[str, Any], load_vars: Callable[[], Any], started_by: str | None, secrets: SecretSet
    ) -> Rule:
        """Return the rule, with the roles and people that its functions work out from this call."""
        if not self._routes:
            return self.rule
        found: dict[str, tuple[str, ...]] = dict.fromkeys(self._routes, ())
        for key, function in self._routes.items():
            # An argument must not stand in for the starter, since the model writes it.
            starter = {"started_by": started_by} if "started_by" in function.parameters.names else {}
            try:
                named = _routed_names(function(values | starter, load_vars), key)
                if any(secrets.hide(name) != name for name in named):
                    raise InvalidInput("a name holds a secret of the run, and a policy is shown to people")
                found[key] = named
            except Exception as error:
                _report(key, error, "it names nobody", secrets)
        return self.rule.model_copy(update=found)

    def prompt_for(
        self,
        args: dict[str, Any],
        values: dict[str, Any],
        load_vars: Callable[[], Any],
        secrets: SecretSet = NO_SECRETS,
    ) -> str:
        """Return the prompt. `values` are what the tool gets, and `args` are those as a person sees them."""
        if isinstance(self._prompt, str):
            return _PLACEHOLDER.sub(partial(_fill_placeholder, args, values), self._prompt)
        try:
            return data.text(self._prompt(values, load_vars), "the prompt")
        except Exception as error:
            _report("prompt", error, "the plain one is shown", secrets)
            return ""


def _report(function: str, error: Exception, consequence: str, secrets: SecretSet) -> None:
    """Log the failure of one of an approval's functions."""
    swallowed.report(source := f"the `{function}` of an approval", error)
    logger.warning("%s failed, so %s", source, consequence, exc_info=error, extra=Mask((), secrets).for_log())


def with_aliases(values: dict[str, Any], aliases: Mapping[str, str]) -> dict[str, Any]:
    """Return a call's values as a condition reads them: also under the names that the tool's schema has."""
    return values | {alias: values[name] for alias, name in aliases.items() if name in values}


def _routed_names(returned: object, key: str) -> tuple[str, ...]:
    """Return the names that a `roles` or `people` function returned. A lookup that finds nobody is None."""
    is_several = isinstance(returned, Iterable) and not isinstance(returned, str | Actor)
    several = list(islice(cast(Iterable[Any], returned), MAX_ROUTED + 1)) if is_several else [returned]
    if len(several) > MAX_ROUTED:
        raise InvalidInput(f"a rule may name {MAX_ROUTED} {key} at most")
    found = [each.name if isinstance(each, Actor) and key == "people" else each for each in several]
    # The names are sorted, since a set's order differs between processes.
    return tuple(sorted({data.name(each, f"each of the {key}") for each in found if each is not None}))


def _fill_placeholder(args: dict[str, Any], values: dict[str, Any], placeholder: re.Match[str]) -> str:
    name, style = placeholder.groups()
    if style and name in values:
        with suppress(ValueError, TypeError):
            return data.encodable(format(values[name], style))
    # A keyword that `partial` has bound is in `values`, but not in `args`.
    return data.as_text(args[name]) if name in args else results.readable(values.get(name, placeholder[0]))


Approvals = bool | Approval | Sequence[Approval]


def approvals(given: object, arguments: Arguments | None, owner: str) -> tuple[Approval, ...]:
    """Return an `approval=` option as a tuple of approvals that fit these arguments."""
    if isinstance(given, bool):
        return (Approval(),) * given
    several = tuple(given) if isinstance(given, list | tuple) else (given,)
    if not all(isinstance(each, Approval) for each in several):
        raise InvalidInput(
            f"approval of {owner} must be True or False, an Approval or a list of them, "
            f"not {data.brief(given)}"
        )
    if sum(each.rule.separate for each in several) > MAX_SEPARATE:
        raise InvalidInput(f"approval of {owner} may have {MAX_SEPARATE} separate rules at most")
    return numbered([each.for_tool(arguments, owner) for each in several], ())


def numbered(several: Sequence[Approval], earlier: Sequence[Approval]) -> tuple[Approval, ...]:
    """Return the approvals so that each separate or routed rule differs from every rule before it."""
    result = list(earlier)
    for own in several:
        while (own.rule.separate or own.rule.routed) and any(each.rule == own.rule for each in result):
            own = copy(own)
            own.rule = own.rule.model_copy(update={"number": own.rule.number + 1})
        result.append(own)
    return tuple(result[len(earlier) :])
