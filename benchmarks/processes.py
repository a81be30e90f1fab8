"""A process for each thing that is measured, so that none pays for another's threads or heap."""

from contextlib import contextmanager

from tests.support.children import Child, context


@contextmanager
def apart(opener, *args):
    """`with opener(*args) as function`, with the function living in a new process."""
    near, far = context.Pipe()

    def exchange(message):
        try:
            near.send(message)
            return near.recv()
        except (EOFError, OSError):
            child.result()  # raises with the child's traceback
            raise

    with near, Child(_serve, far, opener, args) as child:
        far.close()
        exchange("open")
        yield lambda *args: exchange(args)
        exchange("close")


def _serve(pipe, opener, args):
    pipe.recv()
    with opener(*args) as function:
        pipe.send(None)
        while (message := pipe.recv()) != "close":
            pipe.send(function(*message))
    pipe.send(None)
