"""Embedders that need no model, and an agent that uses one."""

import re
import zlib

from fsm_agent import Agent, Memory
from fsm_agent.testing import FunctionModel, say


def by_words(texts, salt=""):
    slots = [
        {zlib.crc32((salt + word).encode()) % 384 for word in re.findall(r"\w+", text)} for text in texts
    ]
    return [[float(slot in used) for slot in range(384)] for used in slots]


def keeper(embedder=by_words, *, reply=lambda request: say("ok"), name="keeper", ttl=None, **options):
    return Agent(name, model=FunctionModel(reply), memory=Memory(embedder, ttl=ttl), **options)


def texts(items):
    return [each.text for each in items]
