"""What the model says. Peers get plain dicts, with no model or tool wrappers to pay for.

They have no key `role`, or LangGraph's DeltaChannel would turn each into a message object.
"""

from functools import wraps

QUESTION, ANSWER = "Order 1042 arrived broken", "Done."
REFUND = {"order": "1042", "amount": 30}
USAGE = {"input_tokens": 412, "output_tokens": 37}  # every provider reports these with a reply


def as_async(function):
    @wraps(function)
    async def awaited(*args, **options):
        return function(*args, **options)

    return awaited


def opening():
    return [{"by": "user", "content": QUESTION}]


def reply(messages, calls, args):
    """A call with these arguments until there have been `calls` of them, and then the answer."""
    said = {"call": args} if len(messages) // 2 < calls else {"content": ANSWER}
    return {"by": "assistant", "usage": USAGE, **said}


def result(content):
    return {"by": "tool", "content": content}


def results(messages):
    assert messages[-1]["content"] == ANSWER
    return [message["content"] for message in messages if message["by"] == "tool"]
