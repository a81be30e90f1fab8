"""A checkpointer that keeps copies in Redis for a limited time, and a run recovered from one.

pip install redis
python examples/redis_checkpointer.py redis://localhost:6379/0
"""

import sys
from datetime import timedelta

from fsm_agent import Agent, Checkpointer, Orchestrator, Snapshot, tool
from fsm_agent.testing import ScriptedModel, call, say

# Redis runs a script as one step, so no other put can come between the comparison and the write.
PUT = """
local run_id, sequence = unpack(redis.call('HMGET', KEYS[1], 'run_id', 'sequence'))
if run_id == ARGV[1] and tonumber(sequence) > tonumber(ARGV[2]) then return end
redis.call('HSET', KEYS[1], 'run_id', ARGV[1], 'sequence', ARGV[2], 'snapshot', ARGV[3])
redis.call('PEXPIRE', KEYS[1], ARGV[4])
"""


class RedisCheckpointer(Checkpointer):
    """A copy expires `ttl` after it was stored. With `signing_key`, one that was altered is refused."""

    def __init__(self, client, *, ttl=timedelta(days=30), prefix="fsm-agent:", signing_key=None):
        self.milliseconds = ttl // timedelta(milliseconds=1)
        if self.milliseconds <= 0:
            raise ValueError("ttl must be at least a millisecond")
        self.client, self.prefix, self.signing_key = client, prefix, signing_key
        self.script = client.register_script(PUT)

    def put(self, thread_id: str, snapshot: Snapshot) -> None:
        text = snapshot.dumps(self.signing_key)
        self.script([self.prefix + thread_id], [snapshot.run_id, snapshot.sequence, text, self.milliseconds])

    def get(self, thread_id: str) -> Snapshot | None:
        text = self.client.hget(self.prefix + thread_id, "snapshot")
        return None if text is None else Snapshot.loads(text, self.signing_key)


@tool(approval=True)
def refund(order: str) -> str:
    """Send money back for an order."""
    return f"refunded {order}"


def main(url: str) -> None:
    import redis

    model = ScriptedModel([call("refund", order="1042"), say("Your money is on its way.")])
    agents = [Agent("support", model=model, tools=[refund])]
    with redis.Redis.from_url(url, socket_timeout=5, socket_connect_timeout=5) as client:
        copies = RedisCheckpointer(client, ttl=timedelta(hours=1))
        with Orchestrator("sqlite://", agents=agents, checkpointer=copies) as fsm:
            run = fsm.start("support", "Order 1042 arrived broken")
        print(f"{run.state}; the database is now gone")

        with Orchestrator("sqlite://", agents=agents, checkpointer=copies) as fsm:
            run = fsm.restore(copies.get(run.id))
            run = fsm.approve(run.pending[0].id, by="dana")
        print(f"{run.state}: {run.output}")


if __name__ == "__main__":
    if len(sys.argv) == 2:
        main(sys.argv[1])
    else:
        print(__doc__)
