"""The texts that earlier releases have stored are still recognised, and are written in the same words."""

from fsm_agent.values import data, stored_texts


def test_the_notes_that_send_an_answer_back_keep_their_words():
    stored = [
        "A review sent that answer back: Too short.\nAnswer again.",
        "That answer does not fit the schema: no total\nAnswer again, with the JSON alone.",
        "The run cannot end in stage 'new', which is not final. Go on.",
    ]
    written = [
        stored_texts.sent_back_by_review("Too short."),
        stored_texts.sent_back_by_schema("no total"),
        stored_texts.sent_back_by_stage("new", "Go on."),
    ]
    assert [each.content for each in written] == stored and all(map(stored_texts.is_send_back, stored))


def test_a_correction_keeps_its_words():
    stored = (
        "[A correction, not from the user, about an earlier call of pay. It was late.\n"
        "A person (dana) checked again, and found that it did not happen.]"
    )
    verdict = stored_texts.second_verdict("dana", happened=False)
    assert stored_texts.correction("pay", "It was late.", verdict) == stored
    assert stored_texts.read_correction(stored) == ("pay", False)


def test_the_results_that_stand_for_an_outcome_keep_their_words():
    texts = (
        stored_texts.HANDED_OFF,
        stored_texts.NOT_RUN,
        stored_texts.WAS_CANCELLED,
        stored_texts.WAS_EXPIRED,
    )
    assert data.digest(texts) == "e3260746102ccdd3927a2cfb14e4d6f2"
