"""The check that a service makes of a receipt. It needs no database and no orchestrator."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from fsm_agent.crypto import receipts
from fsm_agent.crypto.receipts import Receipt
from fsm_agent.crypto.signing import Key, PublicKeys
from fsm_agent.definitions.arguments import given_data
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data
from fsm_agent.values.files import Collector, collect_into


def check_receipt(
    receipt: str | bytes | None,
    public_key: Key | Iterable[Key],
    *,
    tool: str,
    args: Mapping[str, Any] | BaseModel,
) -> Receipt:
    """Return what a receipt states, if the key signed it for this very call. Otherwise raise `InvalidInput`.

    The caller must still judge the `approvers` and the `tenant`, and act once for each `idempotency_key`.

    Args:
        receipt: The tool's `ctx.receipt`.
        public_key: A public key as PEM text, bytes or a `Path`, or a list of them.
        tool: The name of the tool that may ask for this.
        args: All of the call's arguments, as JSON data or as the types that the tool declares.
    """
    keys = PublicKeys(public_key)
    if not receipt:
        raise InvalidInput("the call has no receipt")
    token = receipt.decode(errors="replace") if isinstance(receipt, bytes) else receipt
    try:
        stated = Receipt.model_validate(keys.claims(receipts.KIND, token))
    except (InvalidInput, ValidationError) as error:
        why = error if isinstance(error, InvalidInput) else data.problems(error)
        raise InvalidInput(f"the receipt is not valid: {why}") from None
    if stated.tool != tool:
        raise InvalidInput(f"the receipt is for the tool {stated.tool}, and not for {data.brief(tool)}")
    if stated.args_sha256 != receipts.digest(_json_data(args)):
        raise InvalidInput(
            "the receipt is for other arguments; it covers each of the tool's arguments, defaults too"
        )
    return stated


def _json_data(args: object) -> Any:
    given = dict(args) if isinstance(args, Mapping) else args
    # A tool may check its own receipt, which must not add the arguments' files to its result.
    with collect_into(Collector()):
        result = given_data(given, "args", reveal=True)
    if not isinstance(result, dict):
        raise InvalidInput(f"args must be a dict of the call's arguments, not {type(args).__name__}")
    # The conversion has put U+FFFD for each lone surrogate, so a text that was never approved could match.
    if "\ufffd" in data.dumps(result):
        try:
            to_json(given, fallback=repr)
        except (PydanticSerializationError, UnicodeError):
            raise InvalidInput("args has a lone surrogate, which no approved text can have") from None
    return result
