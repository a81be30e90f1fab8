"""`strict()` fails a test for the exceptions that a run outlives, and for a script that is not used up."""

import asyncio
import os
import subprocess
import sys
import threading
import traceback
from typing import Annotated

import pytest
from pydantic import AfterValidator

from fsm_agent import (
    Agent,
    Approval,
    AsyncOrchestrator,
    Edge,
    InDoubt,
    InvalidInput,
    ModelUnavailable,
    Orchestrator,
    Shared,
    ToolContext,
    Workflow,
    swallowed,
    tool,
)
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say, strict


def broken(*_):
    return {}["oops"]


def lookup() -> str:
    return broken()


async def async_lookup() -> str:
    await asyncio.sleep(0)
    return broken()


def lazy_lookup():
    return {"rows": (broken() for _ in "x")}


def fine() -> str:
    return "fine"


def calling(function, **options):
    made = function if hasattr(function, "json_schema") else tool(function)
    return Agent("clerk", model=ScriptedModel([call(made.name), say("Done.")]), tools=[made], **options)


def run(agent, **options):
    with Orchestrator("sqlite://", agents=[agent], **options) as fsm:
        return fsm.start(agent, "Go.")


def failure(body, **options):
    """The text that pytest would show for the block's failure."""
    with pytest.raises(AssertionError) as caught, strict(**options):
        body()
    return "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize("function", [lookup, async_lookup, lazy_lookup])
@pytest.mark.parametrize("awaited", [False, True])
def test_a_tools_exception_fails_the_block_with_its_own_traceback(function, awaited):
    async def start():
        async with AsyncOrchestrator("sqlite://", agents=[calling(function)]) as fsm:
            await fsm.start("clerk", "Go.")

    shown = failure(lambda: asyncio.run(start()) if awaited else run(calling(function)))
    assert f"tool {function.__name__} raised KeyError: 'oops'" in shown
    assert 'return {}["oops"]' in shown


def test_a_run_behaves_as_it_does_outside_and_nothing_is_kept_afterwards():
    runs = [run(calling(lookup))]
    failure(lambda: runs.append(run(calling(lookup))))
    assert [each.messages[2].content for each in runs] == ["KeyError: 'oops'"] * 2
    assert swallowed.collectors == []
    with strict():
        assert run(calling(fine)).output == "Done."


def test_a_tool_counts_in_a_worker_that_began_before_the_block():
    with Orchestrator("sqlite://", agents=[calling(lookup)]) as fsm:
        worker = threading.Thread(target=fsm.work)
        worker.start()
        shown = failure(lambda: list(fsm.watch(fsm.start("clerk", "Go.", drive=False).id)))
    worker.join()
    assert "tool lookup raised KeyError" in shown


def in_a_child():
    child = calling(lookup)
    run(Agent("boss", model=ScriptedModel([call("clerk", input="Go."), say("OK")]), tools=[child.as_tool()]))


def submitted():
    with Orchestrator("sqlite://") as fsm:
        fsm.submit(tool(lookup), {}, key="one")


def in_an_undo():
    def unpay(result):
        broken()

    def second() -> str:
        return "never"

    tools = [tool(fine, undo=unpay), tool(second, approval=True)]
    agent = Agent("clerk", model=ScriptedModel([call("fine"), call("second")]), tools=tools)
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        fsm.cancel(fsm.start(agent, "Go.").id)


def in_a_guard():
    edges = [Edge("go", "open", "closed", guard=lambda vars: broken())]
    workflow = Workflow("flow", edges=edges, initial="open", final=["closed"])
    run(Agent("clerk", workflow=workflow))


def in_a_listener():
    with Orchestrator("sqlite://", agents=[calling(fine)]) as fsm:
        fsm.subscribe(broken)
        fsm.start("clerk", "Go.")


def in_a_receiver():
    with Orchestrator("sqlite://", tools=[tool(fine, approval=True)], notify=[broken]) as fsm:
        fsm.submit("fine", {}, key="one")
        fsm.work(until_idle=True)


def in_a_validator():
    def pay(amount: Annotated[int, AfterValidator(lambda value: broken())]) -> None: ...

    run(Agent("clerk", model=ScriptedModel([call("pay", amount=1), say("No.")]), tools=[pay]))


def in_an_outputs_validator():
    output = Annotated[int, AfterValidator(lambda value: value or broken())]
    run(Agent("clerk", model=ScriptedModel([say("0"), say("1")]), output=output))


def gated(**policy):
    return lambda: run(calling(tool(fine, approval=Approval(**policy))))


PLACES = {
    "tool lookup": in_a_child,
    "lookup": submitted,
    "tool undo_fine": in_an_undo,
    "the guard of go": in_a_guard,
    "a listener": in_a_listener,
    "a notify function": in_a_receiver,
    "the validation of a tool's arguments": in_a_validator,
    "the validation of the answer": in_an_outputs_validator,
    "the `when` of an approval": gated(when=lambda: broken()),
    "the `roles` of an approval": gated(roles=lambda: broken()),
    "the `prompt` of an approval": gated(prompt=lambda: broken()),
    "tool review": lambda: run(calling(fine, review=lambda output: broken())),
    "before_run": lambda: run(calling(fine, before_run=lambda given: broken())),
    "making the model's request": lambda: run(calling(fine, instructions=lambda ctx: broken())),
    "the model": lambda: run(Agent("clerk", model=FunctionModel(broken))),
}


@pytest.mark.slow
@pytest.mark.parametrize("source", PLACES)
def test_each_place_that_swallows_an_exception_fails_the_block(source):
    shown = failure(PLACES[source])
    assert shown.rpartition("AssertionError: ")[2].count(f"{source} raised KeyError: 'oops'") == 1
    assert 'return {}["oops"]' in shown


def test_pytest_fail_in_a_tools_thread_fails_the_block():
    def forbidden() -> None:
        pytest.fail("this must not run")

    assert "in forbidden" in failure(lambda: run(calling(tool(forbidden, timeout=60))))


def test_a_script_must_be_used_up_and_no_more():
    assert "has 2 replies, and only 1 of" in failure(lambda: run(calling(tool(fine, approval=True))))
    assert "has 1 replies, and only 0 of" in failure(lambda: ScriptedModel([say("Never.")]))
    short = Agent("clerk", model=ScriptedModel([call("fine")]), tools=[fine])
    assert "asked for one more" in failure(lambda: run(short))


def test_a_script_that_tests_share_is_judged_by_this_block_alone():
    agent = calling(tool(fine, approval=True))
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        paused = fsm.start(agent, "Go.")
        with strict():
            fsm.approve(paused.pending[0].id, by="dana")
        with strict():
            fsm.runs()
        assert "only 1 of" in failure(lambda: fsm.start(agent, "Go."))


def raising(error):
    def refuse() -> None:
        raise error

    return refuse


def test_what_is_raised_on_purpose_passes():
    def unavailable(request):
        raise ModelUnavailable(retry_after=3600)

    with strict(allow=LookupError), Orchestrator("sqlite://") as fsm:
        run(calling(lookup))
        run(calling(raising(ExceptionGroup("both", [KeyError(), IndexError()]))))
        assert fsm.submit(tool(raising(InDoubt("no answer"))), {}, key="one").status == "in_doubt"
        with Orchestrator("sqlite://", agents=[Agent("clerk", model=FunctionModel(unavailable))]) as other:
            other.start("clerk", "Go.")
    assert "ValueError" in failure(lambda: run(calling(raising(ValueError()))), allow=[LookupError])
    with pytest.raises(InvalidInput, match="exception classes"):
        strict(allow="KeyError")


def test_allow_covers_an_exception_that_the_library_rewords():
    def spend(ctx: ToolContext) -> None:
        ctx.shared["spent"] = 1

    agent = calling(spend, shared=[Shared("spent", 0, merge=broken)])
    assert "cannot be merged: KeyError" in failure(lambda: run(agent), allow=IndexError)
    with strict(allow=KeyError):
        run(agent)


def test_the_innermost_block_takes_an_error_and_a_script_stays_with_its_block():
    with strict():
        agent = calling(tool(fine, approval=True))
        with Orchestrator("sqlite://", agents=[agent]) as fsm:
            with strict(allow=KeyError):
                run(calling(lookup))
                paused = fsm.start(agent, "Go.")
            assert "KeyError" in failure(lambda: run(calling(lookup)))
            fsm.approve(paused.pending[0].id, by="dana")


def test_the_tests_own_failure_stands_and_gains_the_likely_cause():
    with pytest.raises(ZeroDivisionError) as caught, strict():
        run(calling(lookup))
        raise ZeroDivisionError
    assert 'return {}["oops"]' in caught.value.__notes__[0]


def test_as_a_decorator_it_says_what_to_write_instead():
    with pytest.raises(InvalidInput, match="not a decorator; write `with strict"):
        strict()(lambda: None)


def test_several_errors_are_all_shown():
    shown = failure(lambda: [run(calling(each)) for each in (lookup, raising(OSError("disk")))])
    assert "in lookup" in shown and "in refuse" in shown


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["-p", "xdist.plugin", "-n", "2"]], ids=["alone", "under xdist"])
def test_as_a_fixture_it_fails_only_the_test_at_fault(tmp_path, options):
    if options:
        pytest.importorskip("xdist", reason="needs pytest-xdist")
    (tmp_path / "test_app.py").write_text(
        """
import pytest
from fsm_agent import Orchestrator, tool
from fsm_agent.testing import strict

@pytest.fixture(autouse=True)
def strictly():
    with strict():
        yield

@pytest.mark.parametrize("people", [2, 0, 1, 3])
def test_share(people):
    def share() -> float:
        return 6 / people

    with Orchestrator("sqlite://") as fsm:
        fsm.submit(tool(share), {}, key="one")
"""
    )
    command = [sys.executable, "-m", "pytest", "-q", *options]
    without_plugins = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}  # They take seconds to import.
    shown = subprocess.run(command, cwd=tmp_path, env=without_plugins, capture_output=True, text=True).stdout
    assert "4 passed, 1 error" in shown
    assert "ERROR test_app.py::test_share[0]" in shown and "return 6 / people" in shown
