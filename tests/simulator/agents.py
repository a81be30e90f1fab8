"""The simulated agents. Their models and tools never run: the schedule says how each effect ends."""

from functools import cache

from fsm_agent import Agent, Approval, Edge, File, ToolContext, Workflow, parallel, tool
from fsm_agent.definitions.tool_agent import ToolAgent
from fsm_agent.testing import ScriptedModel

DEADLINE, ESCALATION = 1000, 300


def _plain(ref: str) -> None: ...


def _book(ref: str, ctx: ToolContext) -> None: ...


def _pay(ref: str, amount: int) -> None: ...


def _pay_in_a_currency(ref: str, amount: int, currency: str = "EUR") -> None: ...


def _archive(ref: str, scan: File) -> None: ...


def _undo(result, ref: str) -> None: ...


@cache
def deployed(version):
    """Agents by name.

    Version 2 changes `pay`, `refund`, `mail`, `charge`, `wire`, `later`, `fork`; it has no `fax`.
    """
    small = Approval(when=lambda amount: amount <= 100, exclude_starter=True, expires=DEADLINE)
    large = Approval(
        when=lambda amount: amount > 100,
        roles="finance",
        quorum=2,
        expires=DEADLINE,
        escalate_after=ESCALATION,
        escalate_to="director",
    )
    pay = tool(_pay if version == 1 else _pay_in_a_currency, name="pay", approval=[small, large], undo=_undo)
    standing = [
        Approval(when={"amount": {"le": 100}}, exclude_requesters=True, standing=True),
        Approval(when={"amount": {"gt": 100}}, roles="finance", quorum=2, standing=True),
    ]
    unrequested = Approval(exclude_requesters=True, expires=DEADLINE)
    two_people = [
        Approval(roles="finance", separate=True),
        Approval(people=lambda ref: ["dana", "bo"], separate=True),
    ]
    tools = [
        pay,
        tool(_pay if version == 1 else _pay_in_a_currency, name="refund", approval=standing),
        tool(_plain, name="mail", approval=version == 2, undo=_undo),
        tool(_plain, name="charge", **({"idempotent": True, "retries": 1} if version == 1 else {})),
        tool(_plain, name="wire", **({"reconcile": _plain} if version == 1 else {})),
        tool(_plain, name="post", idempotent=True, reconcile=_plain),
        tool(_book, name="book", transactional=True),
        tool(_plain, name="look", read_only=True),
        tool(_plain, name="ask"),
        tool(_plain, name="sign", approval=two_people),
        tool(_archive, name="archive", approval=True),
        tool(_plain, name="later", approval=unrequested, background=version == 1),
        *[tool(_plain, name="fax", idempotent=True)] * (version == 1),
    ]
    named = {each.name: each for each in tools}

    def fork(name, branches, **more):
        return parallel(name, **{each: named[each] for each in branches.split()}, **more)

    tools += [
        fork("fork", "pay mail charge" if version == 1 else "pay mail post"),
        fork("fork_ask", "mail ask wire"),
        fork("fork_refund", "refund book"),
    ]
    clerk = Agent("clerk", model=ScriptedModel([]), tools=tools)
    children = [
        clerk.as_tool(),
        clerk.as_tool(name="aide", parallel=True),
        fork("fork_team", "mail", clerk=clerk),
    ]
    boss = Agent("boss", model=ScriptedModel([]), tools=[*tools, *children], review=lambda output: None)
    limited = [
        Agent(name, model=ScriptedModel([]), tools=[*tools, *children], before_run=lambda: None, **budget)
        for name, budget in {"terse": {"token_budget": 25}, "thrifty": {"cost_budget": 25}}.items()
    ]
    edges = [Edge("pay", "due", "paid", tool=pay, on_reject="dropped")]
    workflow = Workflow("invoice", initial="due", final=["paid", "dropped"], edges=edges)
    edges = [Edge("fork", "due", "paid", tool=fork(None, "pay mail wire"), on_reject="dropped")]
    change = Agent(
        "change", workflow=Workflow("change", initial="due", final=["paid", "dropped"], edges=edges)
    )
    agents = [change, boss, *limited, clerk, Agent("invoice", workflow=workflow), *map(ToolAgent, tools[:6])]
    return {each.name: each for each in agents}
