"""pydantic-ai's exceptions as ours: a fault that will pass, or one that fails the run."""

import math
import os
import re
import sys
from collections.abc import Sequence

from fsm_agent.core.data import clip, describe, encodable
from fsm_agent.errors import ContextTooLong, FsmAgentError, ModelUnavailable

_KEY_SHAPES = re.compile(r"\b(?:sk-|AIza|Bearer )[\w*.-]{8,}|(?<=://)[^/\s@]+(?=@)")
# Shorter ones are placeholders such as "none", and hiding those would garble ordinary words.
_SHORTEST_KEY = 8
_TOO_LONG_FOR_LLAMA_CPP = "exceed_context_size_error"
_HIDDEN = "[hidden]"


def translate(error: Exception, keys: Sequence[str] = ()) -> Exception:
    """`ModelUnavailable` or `FsmAgentError` for an exception of pydantic-ai; any other, unchanged.

    The message shows none of `keys`, nor any key from the environment.
    """
    if sys.modules.get("pydantic_ai.exceptions") is None:
        return error
    from pydantic_ai import exceptions as ai

    if isinstance(error, ai.FallbackExceptionGroup):
        return _combine([explain(each, keys) for each in error.exceptions])
    if not isinstance(error, ai.AgentRunError | ai.UserError):
        return error

    said = _without_keys(str(error), keys)
    if _will_pass(error):
        wait = getattr(error, "retry_after", None)
        return ModelUnavailable(
            f"the model is unavailable: {said}", wait if wait and 0 < wait < math.inf else None
        )
    status = getattr(error, "status_code", None)
    if isinstance(error, ai.ModelAuthenticationError) or status == 401:
        # The body of a 401 tends to quote part of the key, and says nothing more.
        detail = "HTTP 401" if status == 401 else said
        return FsmAgentError(
            f"the provider did not accept the API key: check the key, then retry the run ({detail})"
        )
    if isinstance(error, ai.UserError):
        # What follows is advice for users of pydantic-ai's own agents.
        said = said.partition(" To try Pydantic AI")[0]
        problem = "the model's API key is missing" if "_API_KEY" in said else "the model is not set up right"
    elif isinstance(error, ai.ModelQuotaExceededError):
        problem = "the account's quota or credit is used up"
    elif isinstance(error, ai.ModelContextWindowExceededError) or _TOO_LONG_FOR_LLAMA_CPP in said:
        return ContextTooLong(f"the conversation is too long for the model: {said}")
    elif isinstance(error, ai.ModelNotFoundError):
        problem = "the provider has no such model"
    else:
        problem = "the request to the model failed"
    return FsmAgentError(f"{problem}: {said}")


def explain(error: Exception, keys: Sequence[str] = ()) -> FsmAgentError:
    """Any exception from a provider's model as one of ours."""
    translated = translate(error, keys)
    if isinstance(translated, FsmAgentError):
        return translated
    return FsmAgentError(f"the request to the model failed: {_without_keys(describe(error), keys)}")


def _will_pass(error: Exception) -> bool:
    from pydantic_ai import exceptions as ai

    if type(error) is ai.ModelHTTPError:
        return error.status_code in (408, 429) or error.status_code >= 500
    return isinstance(
        error,
        ai.ModelRateLimitError
        | ai.ModelUnavailableError
        | ai.ModelServerError
        | ai.ModelConnectionError
        | ai.ModelEmptyResponseError
        | ai.ModelRequestTimeout
        | ai.ConcurrencyLimitExceeded,
    )


def _combine(faults: list[FsmAgentError]) -> FsmAgentError:
    """A fallback chain is worth another try as soon as any of its models is."""
    said = "every model failed: " + "; ".join(map(str, faults))
    waits = [fault.retry_after or 0 for fault in faults if isinstance(fault, ModelUnavailable)]
    return ModelUnavailable(said, min(waits) or None) if waits else FsmAgentError(said)


def _without_keys(said: str, keys: Sequence[str]) -> str:
    """A run's error is stored and shown to people, and a server may echo the key that it was sent."""
    for key in (*keys, *(os.environ[name] for name in os.environ if name.endswith("_API_KEY"))):
        if len(key := key.strip()) >= _SHORTEST_KEY:
            said = said.replace(key, _HIDDEN)
    return encodable(clip(_KEY_SHAPES.sub(_HIDDEN, said), 2000))
