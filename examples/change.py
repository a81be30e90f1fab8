"""A change process: security and legal review at the same time, while the maintenance window is booked."""

from fsm_agent import Actor, Agent, Approval, Edge, Orchestrator, Workflow, parallel, tool


def release_window(booking: str) -> None:
    print(f"released {booking}")


@tool(undo=release_window)
def book_window(change: str) -> str:
    """Book the next maintenance window."""
    print(f"booked a window for {change}")
    return f"window-{change}"


def roll_out(change: str, window: str) -> str:
    """Make the change. `window` is the var that the branch of that name has filled."""
    print(f"rolling out {change} in {window}")
    return "live"


review = parallel(
    security=Approval(roles="security", prompt="Is {change} safe?"),
    legal=Approval(roles="legal", prompt="Is {change} lawful?"),
    window=book_window,
)
workflow = Workflow(
    "change",
    initial="proposed",
    final=["live", "declined"],
    edges=[
        Edge("review", "proposed", "reviewed", tool=review, on_reject="declined"),
        Edge("roll_out", "reviewed", "live", tool=roll_out),
    ],
)
changes = Agent("changes", workflow=workflow)

if __name__ == "__main__":
    sal, lee = Actor("sal", "security"), Actor("lee", "legal")
    with Orchestrator("sqlite://", agents=[changes]) as fsm:
        for change, lawful in ("CHG-1", False), ("CHG-2", True):
            security, legal = fsm.start("changes", change, vars={"change": change}).pending
            fsm.approve(security.id, by=sal)
            run = fsm.approve(legal.id, by=lee) if lawful else fsm.reject(legal.id, by=lee)
            print(f"{change} is {run.output}")
            assert run.output == ("live" if lawful else "declined")
