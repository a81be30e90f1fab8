"""What becomes of an answer: it ends the run, or is sent back, reviewed or followed up."""

from fsm_agent.core import (
    background,
    reviews,
    stages,
)
from fsm_agent.core.draft import Draft
from fsm_agent.errors import InvalidInput
from fsm_agent.values import stored_texts
from fsm_agent.values.messages import QueueItem, message_of


def finish_if_answered(draft: Draft) -> bool:
    """End the run if its last message is an acceptable answer, and return whether it has ended.

    The queues are read under the run's lock, so no message can be missed.
    """
    head, messages, definition = draft.head, draft.run.messages, draft.definition
    if head.submission:
        draft.fire("finish")
        return True
    if head.automatic:
        return _finish_without_a_model(draft)
    if not messages or messages[-1].role != "assistant" or head.steering:
        return False
    if head.follow_ups:
        tell_model(draft, *draft.dequeue("follow_ups", 0, 1))
        draft.note("delivered a follow-up")
        return False
    if definition.workflow and stages.is_unfinished(draft):
        stages.send_back(draft)
        return False
    try:
        output = definition.read_output(messages[-1].content)
    except InvalidInput as error:
        draft.add_message(stored_texts.sent_back_by_schema(error))
        draft.note(f"its answer was sent back: {error}")
        return False
    draft.add_secrets(definition.secrets_in_output(output))
    if head.stage_unconfirmed:
        stages.fail_if_unconfirmed(draft)
    if head.ending:
        return False
    if not head.reviewed and (args := definition.review_args(draft.run, output)) is not None:
        reviews.open_review(draft, args)
        return False
    draft.set_output(head.review_edit["output"] if head.reviewed and head.review_edit else output)
    draft.fire("finish")
    return True


def _finish_without_a_model(draft: Draft) -> bool:
    # These messages were sent before any process knew that no model would read them.
    tell_model(draft, *draft.dequeue("steering"), *background.dequeue_but_outcomes(draft, "follow_ups"))
    if stages.is_unfinished(draft) or not draft.definition.workflow:
        return False
    stages.fail_if_unconfirmed(draft)
    if draft.head.ending:
        return False
    draft.set_output(draft.head.stage)
    draft.fire("finish")
    return True


def tell_model(draft: Draft, *items: QueueItem) -> None:
    for item in items:
        draft.add_message(message_of(item))
