"""The words by which a search finds runs and actions.

Stored text and search text are split into words in the same way, so case, accents and punctuation do not
matter. Only masked text is split, so a secret is never a word.
"""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from fsm_agent.errors import InvalidInput
from fsm_agent.values import data
from fsm_agent.values.actions import Action
from fsm_agent.values.labels import Labels
from fsm_agent.values.masking import SecretSet
from fsm_agent.values.records import SUBMITTED
from fsm_agent.values.schemas.secret_fields import texts

MAX_SEARCH = 200
# This many characters are searched of one text, and of all the texts of one action or of one run's input.
MAX_OF_TEXT, MAX_OF_ALL = 5_000, 20_000
LABELS_ALONE = "the database is encrypted, so a search covers labels alone"
END_OF_TEXT = ""  # This follows each text's words, so that those of two texts are never side by side.

_ACCENTS = re.compile("[\u0300-\u036f]")
_LETTERS_WITH_NO_ACCENT_TO_DROP = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "\u0131": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
# Thai, Lao, Burmese, Khmer, Japanese, Chinese and Korean do not set every word apart, so each of their
# characters counts as a word.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
_UNSPACED += "\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3\U00020000-\U0003ffff"
_LETTER = rf"[^\W\d_{_UNSPACED}]"
_INDIC = "\u0900-\u0963\u0966-\u0dff"  # The vowel signs of these scripts are not letters to `re`.
_WORD = re.compile(
    rf"""
    [a-z]+ (?!\w)  # Most words are plain, and need none of the slower patterns.
    | (?<![0-9][.,]) (?:
        (?P<grouped> [0-9]{{1,3}} (?:[,'\u2019][0-9]{{3}})+ ) (?: \.(?P<after_point>[0-9]+) )?  # 1,250.50
        | (?P<dotted> [0-9]{{1,3}} (?:\.[0-9]{{3}})+ ) , (?P<after_comma>[0-9]+)  # 1.250,50
        | (?P<whole> [0-9]+ ) [.,] (?P<fraction>[0-9]+)
    ) (?! [.,]?[0-9] )
    | (?: {_LETTER}+ (?=[0-9]+(?!{_LETTER}|[0-9])) | [0-9]+ (?={_LETTER}+(?!{_LETTER}|[0-9])) )  # inv7, 9eur
    | [{_INDIC}]+ | [^\W_{_UNSPACED}]+ | [{_UNSPACED}]
    """,
    re.VERBOSE,
)


def split(text: str) -> list[str]:
    """Return a text's words. An amount gives its whole part, and then its fraction unless that is zero."""
    if not text.isascii():
        bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
        text = unicodedata.normalize("NFC", bare).translate(_LETTERS_WITH_NO_ACCENT_TO_DROP)
    words = []
    for found in _WORD.finditer(text.lower()):
        if not found.lastindex:
            words.append(found[0])
            continue
        whole, *fraction = filter(None, found.groups())
        words.append("".join(filter(str.isdigit, whole)))
        words += [f".{digits}" for each in fraction if (digits := each.rstrip("0"))]
    return words


def of_action(action: Action, secrets: SecretSet) -> list[str]:
    """Return the words of an action's labels, tool, prompt and arguments."""
    return _of_values([action.labels, action.tool, action.prompt, action.args], secrets)


def of_run(agent: str, labels: Labels, input: Any, secrets: SecretSet) -> list[str]:
    """Return the words of a run's labels, agent and input."""
    return _of_values([labels, agent.removeprefix(SUBMITTED), input], secrets)


def of_labels(labels: Labels, secrets: SecretSet) -> list[str]:
    return _of_values([labels], secrets)


def _of_values(values: list[Any], secrets: SecretSet) -> list[str]:
    words, room = list[str](), MAX_OF_ALL
    for text in texts(values):
        # A text is masked before it is cut, since the beginning of a secret would not be recognised.
        kept = (secrets.hide(text) if secrets else text)[: min(room, MAX_OF_TEXT)]
        words += *split(kept), END_OF_TEXT
        if (room := room - len(kept) - 1) <= 0:
            break
    return words


class Search:
    """A search text. Each of its parts between spaces must occur, with that part's words side by side."""

    def __init__(self, text: str) -> None:
        self._phrases = [words for part in text.split() if (words := split(part))]
        self.words = list(dict.fromkeys(word for phrase in self._phrases for word in phrase))

    @classmethod
    def checked(cls, text: object) -> "Search | None":
        """Return the search for what a person typed, or None if they typed nothing."""
        if text is None:
            return None
        if not isinstance(text, str):
            raise InvalidInput(f"search must be text, not {data.brief(text)}")
        if len(text) > MAX_SEARCH:
            raise InvalidInput(f"the search has {len(text)} characters, and the limit is {MAX_SEARCH}")
        return cls(text) if text.strip() else None

    def matches(self, words: Iterable[str]) -> bool:
        text = f" {' '.join(words)} "
        return bool(self._phrases) and all(f" {' '.join(each)} " in text for each in self._phrases)
