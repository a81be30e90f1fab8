"""A support agent notes a preference, and recalls it in another session after a restart."""

import tempfile
import zlib

from fsm_agent import Agent, Memory, Orchestrator
from fsm_agent.testing import FunctionModel, call, say


def shared_words(texts):
    """A stand-in that needs no download. `Memory()` uses a sentence model, which goes by meaning."""
    slots = [{zlib.crc32(word.strip(".,?").encode()) % 256 for word in text.split()} for text in texts]
    return [[slot in used for slot in range(256)] for used in slots]


def reply(request):
    last = request.messages[-1]
    if last.role == "tool":
        return say("I will keep that in mind.")
    if "always" in last.content:
        return call("remember", text="Send every parcel to the locker at the station.")
    if any("locker" in message.content for message in request.messages):
        return say("It will go to the locker at the station, as you like it.")
    return say("Where shall I send it?")


def service(url):
    support = Agent("support", model=FunctionModel(reply), memory=Memory(shared_words))
    return Orchestrator(url, agents=[support])


with tempfile.TemporaryDirectory() as folder:
    url = f"sqlite:///{folder}/support.db"
    with service(url) as fsm:
        run = fsm.start("support", "Please always use the station's locker", session_id="may", user="ada")
        print(run.output)

    with service(url) as fsm:  # after the restart, only the database is left
        ada = fsm.start("support", "Send my new parcel today", session_id="june", user="ada")
        bob = fsm.start("support", "Send my new parcel today", session_id="other", user="bob")
        print(f"to Ada: {ada.output}\nto Bob: {bob.output}")
        assert "locker" in ada.output and "locker" not in bob.output
