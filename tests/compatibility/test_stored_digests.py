"""Databases hold what these functions return, and migrations call them. A change needs a new migration."""

from dataclasses import replace
from datetime import UTC, datetime

from fsm_agent.store import actions, audiences, removal, secrets, terms, timelines
from fsm_agent.store.runs import NO_HEAD
from fsm_agent.values import words
from fsm_agent.values.actions import Action, Rule
from fsm_agent.values.masking import NO_SECRETS, SecretSet

AT = datetime(2026, 1, 1, tzinfo=UTC)
RUN = replace(NO_HEAD, started_by="Sam")
QUESTION = Action(
    id="a",
    run_id="r",
    agent="shop",
    kind="question",
    tool="pay",
    args={"sum": "1,250.50"},
    prompt="Pay Zoë?",
    created_at=AT,
)
APPROVAL = QUESTION.model_copy(update={"kind": "approval", "policy": (Rule(roles=("finance",)),)})


def test_the_stored_digests_and_index_entries_have_not_changed():
    assert words.of_action(APPROVAL, NO_SECRETS) == ["pay", "", "pay", "zoe", "", "1250", ".5", ""]
    split = words.split("1.250,50 inv7 9eur Łódź 東京 snake_case")
    assert split == ["1250", ".5", "inv", "7", "9", "eur", "lodz", "東", "京", "snake", "case"]
    assert words.of_run("tool:pay", {}, "pin hunter2", SecretSet(["hunter2"])) == ["pay", "", "pin", ""]
    assert terms.of_words("t", ["pay"]) == {5801473994157537137}
    assert terms.of_people("t", ["Sam"]) == terms.of_people("t", [" \uff33AM"]) == {5381903962419189084}
    assert terms.offers("t", APPROVAL, RUN) == {(3324813845622667534, 0.0)}
    assert terms.offers("t", QUESTION, RUN) == {(-3648162398234890765, 0.0)}
    assert terms.offers("t", QUESTION, NO_HEAD) == {(-1568562959902703589, 0.0)}
    assert list(audiences.of_action(QUESTION, RUN)) == ["\t", "\towner sam"]
    assert actions.eligibility(APPROVAL) == 3733854663571867177
    assert timelines.of_decider("t", "Dana") == -3716745600304906935
    assert timelines.start("t", APPROVAL, 1.5) == (6936284215502539677, 1.5)
    assert [secrets.owner("s", 1), secrets.owner(None, 1)] == ["session:s", "run:1"]
    assert removal.starter_digest("r", "Sam") == "85c23a4223127860240f23c1c8a1951a"
