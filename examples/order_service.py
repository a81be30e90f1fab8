"""A FastAPI and SQLModel service in which an order row and its approval commit or roll back together.

    pip install fsm-agent fastapi uvicorn httpx2
    python order_service.py                          # shows it, with a scripted model
    uvicorn order_service:create_app --factory       # serves it; set DATABASE_URL for PostgreSQL

Requests only store, each in one transaction. A worker in the same process does the rest.
"""

import os
import tempfile
import threading
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import Depends, FastAPI, HTTPException, Request
from fastapi.responses import JSONResponse
from sqlalchemy import CheckConstraint, update
from sqlalchemy.exc import IntegrityError
from sqlmodel import Field, Session, SQLModel, col, create_engine

from fsm_agent import ActionClosed, Agent, FsmAgentError, Orchestrator, ToolContext, tool
from fsm_agent.testing import FunctionModel, call, say


class NewOrder(SQLModel):
    id: int = Field(primary_key=True, ge=1, lt=2**31)
    cents: int = Field(ge=1, lt=2**31)


class Order(NewOrder, table=True):
    __tablename__ = "orders"

    status: str = "placed"

    @property
    def run_id(self) -> str:
        return f"order-{self.id}"


class Budget(SQLModel, table=True):
    __table_args__ = (CheckConstraint("cents >= 0"),)

    id: int = Field(default=1, primary_key=True)
    cents: int = 100_00


@tool(approval=True, transactional=True)
def ship(order: int, ctx: ToolContext) -> str:
    """Ship an order."""
    ctx.db.get_one(Order, order).status = "shipped"
    return f"Order {order} has shipped."


def scripted(request):
    """Stands in for a model such as "openai:gpt-6.1-terra"."""
    last = request.messages[-1].content
    return say(last) if request.turn else call("ship", order=last.split()[-1])


clerk = Agent("clerk", model=FunctionModel(scripted), instructions="Ship each order.", tools=[ship])


def create_app(url: str | None = None) -> FastAPI:
    engine = create_engine(url or os.environ.get("DATABASE_URL", "sqlite:///orders.db"))
    SQLModel.metadata.create_all(engine)
    with Session(engine) as db, db.begin():
        db.add(db.get(Budget, 1) or Budget())
    fsm = Orchestrator(engine, agents=[clerk])

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with fsm:  # closing it drains the worker
            threading.Thread(target=fsm.work).start()
            yield
        engine.dispose()

    def session() -> Iterator[Session]:
        with Session(engine) as db:  # what a request has not committed is rolled back
            yield db

    Db = Annotated[Session, Depends(session)]
    app = FastAPI(lifespan=lifespan)

    @app.exception_handler(ActionClosed)
    def refused(_: Request, error: FsmAgentError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 409)

    def find(db: Session, order_id: int) -> Order:
        if order := db.get(Order, order_id):
            return order
        raise HTTPException(404, "there is no such order")

    @app.post("/orders", status_code=201)
    def place(new: NewOrder, db: Db) -> None:
        db.add(order := Order.model_validate(new))
        try:
            db.flush()
        except IntegrityError:
            raise HTTPException(409, "that order exists") from None
        fsm.start("clerk", f"Ship order {order.id}", run_id=order.run_id, db=db)
        db.commit()

    @app.get("/orders/{order_id}")
    def show(order_id: int, db: Db) -> dict[str, object]:
        order = find(db, order_id)
        return {"status": order.status, "pending": [each.id for each in fsm.pending(order.run_id, db=db)]}

    @app.post("/orders/{order_id}/approvals/{action_id}")
    def approve(order_id: int, action_id: str, by: str, db: Db) -> None:
        """A real service takes `by` from its login."""
        order = find(db, order_id)
        if action_id not in [each.id for each in fsm.actions(order.run_id, db=db)]:
            raise HTTPException(404, "this order has no such approval")
        fsm.approve(action_id, by=by, db=db)
        # The same person's repeat of an approval succeeds, and must not be charged for again.
        placed = update(Order).where(col(Order.id) == order_id, col(Order.status) == "placed")
        if db.exec(placed.values(status="approved")).rowcount:
            try:
                db.exec(update(Budget).values(cents=Budget.cents - order.cents))
            except IntegrityError:
                raise HTTPException(402, "the budget does not cover this order") from None
        db.commit()

    return app


def main() -> None:
    from fastapi.testclient import TestClient

    def once(order_id: int, ready) -> dict:
        while not ready(order := http.get(f"/orders/{order_id}").json()):
            time.sleep(0.02)
        return order

    def place_and_approve(order_id: int, cents: int) -> int:
        http.post("/orders", json={"id": order_id, "cents": cents})
        (action,) = once(order_id, lambda order: order["pending"])["pending"]
        return http.post(f"/orders/{order_id}/approvals/{action}", params={"by": "dana"}).status_code

    with tempfile.TemporaryDirectory() as folder, TestClient(create_app(f"sqlite:///{folder}/o.db")) as http:
        assert place_and_approve(1, 60_00) == 200
        print("Within the budget, both commit:", once(1, lambda order: order["status"] == "shipped"))

        assert place_and_approve(2, 60_00) == 402
        order = http.get("/orders/2").json()
        assert order["status"] == "placed" and order["pending"]
        print("Over the budget, both roll back:", order)


if __name__ == "__main__":
    main()
