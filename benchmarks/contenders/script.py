"""What the model says. Peers get plain dicts, with no model or tool wrappers to pay for.

They have no key `role`, or LangGraph's DeltaChannel would turn each into a message object.
"""

QUESTION, ANSWER = "Order 1042 arrived broken", "Done."
REFUND = {"order": "1042", "amount": 30}


def opening():
    return [{"by": "user", "content": QUESTION}]


def reply(messages, calls, args):
    """A call with these arguments until there have been `calls` of them, and then the answer."""
    return {"by": "assistant"} | ({"call": args} if len(messages) // 2 < calls else {"content": ANSWER})


def result(content):
    return {"by": "tool", "content": content}


def results(messages):
    assert messages[-1]["content"] == ANSWER
    return [message["content"] for message in messages if message["by"] == "tool"]
