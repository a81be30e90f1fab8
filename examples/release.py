"""A release gate with no model: it waits for a webhook from CI, and then for a release manager."""

from datetime import timedelta

from fsm_agent import Actor, Agent, Approval, Edge, Orchestrator, Wait, Workflow, tool


@tool
def build(version: str) -> Wait:
    """Start the build, whose webhook sends the signal."""
    print(f"building {version}")
    return Wait("ci", timeout=timedelta(hours=1), into="ci")


@tool(approval=Approval(roles="release manager", editable=False, prompt="Release {version}?"))
def deploy(version: str) -> str:
    """Put a version into production."""
    print(f"deploying {version}")
    return "live"


def ci_passed(vars):
    return vars["ci"]["passed"]


# The first edge whose guard holds fires, and its tool takes its arguments from the vars.
workflow = Workflow(
    "release",
    initial="tagged",
    final=["released", "dropped"],
    edges=[
        Edge("build", "tagged", "built", tool=build, on_reject="dropped"),
        Edge("deploy", "built", "released", tool=deploy, guard=ci_passed, on_reject="dropped"),
        Edge("drop", "built", "dropped"),
    ],
)
releases = Agent("releases", workflow=workflow)

if __name__ == "__main__":
    with Orchestrator("sqlite://", agents=[releases]) as fsm:
        for version, passed in ("2.0", False), ("2.1", True):
            run = fsm.start("releases", f"Release {version}", vars={"version": version})
            run = fsm.signal(run.id, "ci", {"passed": passed})  # what the webhook's handler does
            for action in run.pending:
                print(action.prompt)
                run = fsm.approve(action.id, by=Actor("rita", "release manager"))
            print(f"{version} is {run.output}")
            assert run.output == ("released" if passed else "dropped")
