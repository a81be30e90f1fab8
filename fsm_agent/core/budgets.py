"""The token budget and the cost budget. Each counts a run's own model calls and its children's."""

from fsm_agent.core.draft import Draft
from fsm_agent.values.usage import to_dollars


def used_up(draft: Draft) -> str | None:
    """Return why a budget does not let the run ask its model again, or None if the budgets do."""
    head, limits = draft.head, draft.definition
    tokens = head.input_tokens + head.output_tokens - head.token_base
    if limits.token_budget is not None and tokens >= limits.token_budget:
        return f"the run used {tokens} tokens of its token_budget={limits.token_budget}"
    if limits.cost_budget is None:
        return None
    if (cost := to_dollars(head.cost - head.cost_base)) >= limits.cost_budget:
        return f"the run used ${cost:f} of its cost_budget={limits.cost_budget:f}"
    if head.spending.unpriced > head.unpriced_base:
        return (
            f"the run cannot keep to its cost_budget={limits.cost_budget:f}, since the price of a model call "
            "is unknown. If the model still has no price, first give it one (update genai-prices, or have "
            "the model report Usage(cost=)), or use a token_budget instead"
        )
    return None


def limits_cost(draft: Draft) -> bool:
    """Return whether the run's model calls count against a cost budget, its own or an ancestor's."""
    parent, definition = draft.head.parent, draft.context.definition
    return bool((parent and parent.has_cost_budget) or (definition and definition.cost_budget))
