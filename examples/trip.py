"""A trip is booked whole or not at all: when the card is declined, the hotel and the flight are cancelled."""

from fsm_agent import Agent, Edge, Orchestrator, Workflow, tool

cancelled = []


def cancel_flight(booking: str) -> None:
    cancelled.append(booking)


def cancel_hotel(booking: str) -> None:
    cancelled.append(booking)


@tool(undo=cancel_flight)
def book_flight(city: str) -> str:
    """Book a flight."""
    return f"flight to {city}"


@tool(undo=cancel_hotel)
def book_hotel(city: str) -> str:
    """Book a hotel."""
    return f"hotel in {city}"


@tool(approval=True)
def charge(card: str) -> str:
    """Charge the traveller's card."""
    raise RuntimeError(f"card {card} was declined")


workflow = Workflow(
    "trip",
    initial="planned",
    final="confirmed",
    edges=[
        Edge("book_flight", "planned", "flight booked", tool=book_flight),
        Edge("book_hotel", "flight booked", "hotel booked", tool=book_hotel),
        Edge("charge", "hotel booked", "confirmed", tool=charge),
    ],
)
trips = Agent("trips", workflow=workflow)

if __name__ == "__main__":
    with Orchestrator("sqlite://", agents=[trips]) as fsm:
        run = fsm.start("trips", "A week in Lisbon", vars={"city": "Lisbon", "card": "4242"})
        run = fsm.approve(run.pending[0].id, by="tara")
        print(run.state, run.error)
        print("cancelled:", cancelled)
        assert cancelled == ["hotel in Lisbon", "flight to Lisbon"]
