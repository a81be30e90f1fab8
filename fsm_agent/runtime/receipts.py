"""The receipt that a tool reads as `ctx.receipt`."""

from collections.abc import Callable
from functools import cache
from typing import Any

from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.crypto import receipts
from fsm_agent.crypto.receipts import Approver, Receipt
from fsm_agent.crypto.signing import Signer
from fsm_agent.definitions.arguments import Arguments, Json, given_data
from fsm_agent.values import data
from fsm_agent.values.policy import Vote


def signed_on_demand(
    signer: Signer, run: Checkpoint, call: Call, votes: tuple[Vote, ...], arguments: Arguments, values: Json
) -> Callable[[], str]:
    """Return a function that gives the receipt of a call whose signed start has these votes behind it.

    `values` are the arguments as the tool gets them. Their secrets are read now, before it can change them.
    """
    args = _with_secrets(call.args, arguments, values) if data.masked(call.args) else call.args

    @cache
    def receipt() -> str:
        approvers = (Approver(name=vote.name, roles=vote.roles, grant_id=vote.grant_id) for vote in votes)
        stated = Receipt(
            tool=call.tool,
            args_sha256=receipts.digest(args),
            approvers=tuple(dict.fromkeys(approvers)),
            idempotency_key=call.attempts.key,
            run_id=run.run_id,
            agent=run.agent,
            tenant=run.tenant or None,
            iat=int(call.attempts.started_at),
        )
        return signer.token(receipts.KIND, stated.model_dump(mode="json"))

    return receipt


def _with_secrets(shown: Json, arguments: Arguments, values: Json) -> Json:
    """Return the arguments that people were shown, with the real value in place of each mask."""
    understood, result = arguments.as_understood(values), dict(shown)
    for name, value in shown.items():
        if data.masked(value) and (parameter := arguments.aliases.get(name, name)) in understood:
            result[name] = _unmasked(value, given_data(understood[parameter], "a secret", reveal=True))
    return result


def _unmasked(shown: Any, real: Any) -> Any:
    if isinstance(shown, dict) and isinstance(real, dict):
        return {key: _unmasked(each, real.get(key, each)) for key, each in shown.items()}
    if isinstance(shown, list) and isinstance(real, list) and len(shown) == len(real):
        return list(map(_unmasked, shown, real))
    return real if shown == data.MASK else shown
