"""A model whose every word a test decides, and when."""

import queue

from fsm_agent import Reply
from fsm_agent.testing import say


class Speaker:
    """Emits each text that it is told. A `Reply` or an exception ends the call, and None says the texts."""

    def __init__(self, script=None):
        self.script = script or queue.SimpleQueue()

    def tell(self, *items):
        for item in items:
            self.script.put(item)

    def complete(self, request):
        said = []
        while isinstance(item := self.script.get(timeout=60), str):
            request.emit(item)
            said.append(item)
        if isinstance(item, Exception):
            raise item
        return item if isinstance(item, Reply) else say("".join(said))
