"""The wordings that several rules share. In a pattern, <name> stands for one of them.

The notation's own names, such as <rank> and <suit>, can be used too.
"""

import re
from functools import cache

from crib_counter.notation.wordings import expanded, notation_meanings
from crib_counter.notation.words import NUMBERS, any_of
from crib_counter.text import pattern

_MEANINGS = {
    "word_end": r"(?![\w'♣♦♥♠])",
    "number": rf"\b(?:[0-9]+|{any_of(NUMBERS)})\b",
    "points": r"[ -](?:points?|pts?)\b",
    # Cards. Before another word, "a", "as" and "one" are English.
    "one_card": r"(?<![\w'])(?!(?:a|as|one) [a-z]{2})<rank><suit>?<word_end>",
    "suited_card": r"(?<![\w'])<rank>(?:[cdh♣♦♥♠]| of <suit>)<word_end>",
    "suit_name": r"\b(?:club|diamond|heart|spade)s?\b",
    "unnamed_cards": (
        r"(?:face|court|picture|ten)[ -]cards?"
        r"|(?:and|plus|with|then) (?:another|\w+ (?:more|other)) cards?"
    ),
    # What may stand between a verb and its card: the "another" of "he played another 7".
    "lead_in": r":?(?: (?:an?|the|another|his|her|my|a (?:second|third|fourth)))? [(\[\"]?$",
    # What people do.
    "lays": (
        r"(?:plays?|played|playing|lays?|laid|laying|leads?|led|puts?|adds?|added|drops?|dropped"
        r"|(?:open|start|follow|answer|respond|counter)(?:s|ed)? (?:it )?(?:with|by)"
        r"|(?:repl(?:y|ies|ied)|c[ao]mes? back|leads?|led) with)(?: down| out)?"
    ),
    "cuts": r"(?:<starter_word>|(?:fifth|5th|shared|common) card|cuts|turns|flips)(?: up| over)?",
    "says": (
        r"says?|said|saying|counts?|counted|claim(?:s|ed)?|thinks?|thought|reckons?|insists?"
        r"|ma[dk]es? it"
    ),
    "gets": r"gets?|got|takes?|took|scored?|scores|peg|(?<=and )peg(?:s|ged)",
    # The parts of a score.
    "combination": (
        r"(?:(?:double |triple )?runs?|pairs?|flush|k?nobs?|heels|nibs|go|fifteens?|15s?|31"
        r"|three of|four of)\b"
    ),
    "for_a_part": r"(?: points?)? for (?:the |a |his |each )?(?:last|<combination>)",
    "the_crib": r"(?:\b(?:the|my|his|her|their|our|your|a|in)|'s|^) ?\b(?:crib|box)\b",
}


@cache
def compiled(source: str) -> re.Pattern[str]:
    return pattern(expanded(source, {**notation_meanings(), **_MEANINGS}))


def contains(text: str, source: str) -> bool:
    """Return whether the pattern is found anywhere in the text."""
    return compiled(source).search(text) is not None


def starts_with(text: str, source: str) -> bool:
    return compiled(source).match(text) is not None
