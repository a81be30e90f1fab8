"""Making users' and models' text safe to show."""

import json
import re
import unicodedata

_UNUSUAL = re.compile(r"[^ -~]")
_HIDDEN = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji are spelled with these.
_NOT_IN_XML = "\ufffe\uffff"


def visible(text: str, keep: str = "") -> str:
    """Spell out, as JSON would, each character that acts or hides instead of showing, bar those in `keep`."""

    def spell(match: re.Match[str]) -> str:
        char = match[0]
        hidden = unicodedata.category(char) in _HIDDEN or char in _NOT_IN_XML
        return json.dumps(char)[1:-1] if hidden and char not in keep + _JOINERS else char

    return _UNUSUAL.sub(spell, text)
