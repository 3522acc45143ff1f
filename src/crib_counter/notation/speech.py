"""Rewording cards as they are said ("three fives and a jack") to as they are written."""

import re

from crib_counter.errors import Ambiguous
from crib_counter.notation.words import (
    JOINING_WORDS,
    NUMBERS,
    QUANTITIES,
    RANK_SPELLINGS,
    RANK_WORDS,
    STARTER_WORDS,
    SUIT_SPELLINGS,
    any_of,
    with_digits,
)
from crib_counter.text import in_words, pattern, quoted

_JOINED_NUMBERS = pattern(r"\b[0-9]+(?:[/-][0-9]+)++\b")
_SPOKEN = pattern(r"[a-z]{3}|\b(?:an|is)\b|, ?a ")
# The rest are compiled only when they are needed, since most cards are typed with no words.
_RANK, _SUIT, _SPELT = any_of(RANK_SPELLINGS), any_of(SUIT_SPELLINGS), any_of(RANK_WORDS)
CARD = rf"(?:{_RANK}(?: ?(?:of )?{_SUIT})?|{_SUIT} ?{_RANK})(?![\w'])"
_MORE_CARDS = rf"[^\w,;|]*{any_of([*RANK_SPELLINGS, *SUIT_SPELLINGS, 'of'])}++(?!\w)"
_ONE_CARD = rf"(?>{CARD})(?!{_MORE_CARDS})"
_SEVERAL = (
    rf"(?:\ba )?\b(?:(?P<word>{any_of(QUANTITIES)})|(?P<digit>[234])(?= {_SPELT})) "
    rf"(?P<rank>{_RANK})(?:['\u2019]?s|(?<=x)es)\b(?! the (?:cut|starter))"
)
_LEADING = any_of([*JOINING_WORDS, *STARTER_WORDS, "is", "was", "&"])
_NO_CARD = r"(?:(?<=and )|(?<=with )|(?<=in ))a (?=flush|crib|claim)"
_ARTICLE = rf"(?<![\w'])(?:a (?={_SPELT}\b)|{_NO_CARD}|(?P<kept>{_LEADING}:? )a (?={_ONE_CARD}))"
_LISTED = rf"(?:^|(?<=[,;:])) *a (?={CARD}(?: *[,;:]| and\b|$))"
_A_CARD = rf"(?-i:a) {CARD} *"
# "an 8" and "a 6, a 7" show that the text is a sentence, just as "and a 6" does.
_OTHER_ARTICLES = rf"\ban (?:8|a)|(?:^|[,;:]) *{_A_CARD}[,;][ :]*{_A_CARD}(?:[,;]|$)"
_HOW_MANY = rf"(?:^|(?<=, )|(?<=and ))([234]) ({_RANK})(?-i:s)(?=,| and| cut|$)"
_STARTER_IS = rf"\b({any_of(STARTER_WORDS)})['\u2019]s "
_DOUBTFUL = rf"\b(?:(?-i:a)|one) (?:{_ONE_CARD}|{CARD}(?= (?:a|one) ))"
# A number that follows a verb, and has no card straight after it, is points: "7 8 9 9, I got 10".
_POINTS_SAID = (
    rf"(?P<starter>{any_of(STARTER_WORDS)}:? (?:is|was) )|"
    r"\b(?:got|gets?|have|had|has|makes?|says?|said|(?:is|was)(?! \S+ with)) "
    rf"([0-9]{{1,2}}|{any_of(NUMBERS)})(?: points?)?"
    r"(?=\W*$|,? (?:(?:with|from) |(?=(?:cut|starter) \S|nobs|flush|crib)))"
)


def as_written(text: str) -> str:
    """Return tidy text with the article "a" taken out, and "two fives" put as two cards."""
    for numbers in _JOINED_NUMBERS.findall(text):
        if not all(number in RANK_SPELLINGS for number in re.split("[/-]", numbers)):
            raise Ambiguous(
                f"{quoted(numbers)} looks like a date or a score. "
                "If it is cards, put a space between each: 3 4 2 6."
            )
    if not _SPOKEN.search(text):
        return text
    if " and " in text and (found := pattern(_HOW_MANY).search(text)):
        raise Ambiguous(
            f"{quoted(found[0])} could be {found[1]} of a rank, or a {found[1]} and a spade. "
            f"Write {in_words(int(found[1]))} {found[2]}s, or {found[1]} {found[2].upper()}S."
        )
    text = pattern(_STARTER_IS).sub(r"\1 is ", text)
    plain = pattern(_SEVERAL).sub(_each, pattern(_ARTICLE).sub(r"\g<kept>", text))
    if plain == text and not pattern(_OTHER_ARTICLES).search(text):
        return text
    # In a sentence, "a 6" set off by commas is a six; elsewhere in one it could be two cards.
    plain = pattern(_LISTED).sub(" ", plain).strip()
    if doubtful := pattern(_DOUBTFUL).search(plain):
        card = doubtful[0].partition(" ")[2]
        raise Ambiguous(
            f"{quoted(doubtful[0])} could be one card, or an ace and another. "
            f"Write {card}, or ace {card}."
        )
    return plain


def with_claim_marked(text: str) -> str:
    """Return tidy text with any points that are said, as in "I got 10", put as "claim 10"."""
    if not _SPOKEN.search(text):
        return text
    said = pattern(_POINTS_SAID)
    return said.sub(lambda found: found["starter"] or f"claim {with_digits(found[2])} ", text)


def without_article(text: str) -> str:
    """Return "5" for "a 5". This is for places where just one card is wanted."""
    return pattern(rf"^a (?={_ONE_CARD})").sub("", text) if text[:2].lower() == "a " else text


def _each(several: re.Match[str]) -> str:
    """Return the rank once for each card that a phrase such as "three fives" stands for."""
    many = int(several["digit"] or QUANTITIES[several["word"].lower().replace("-", " ")])
    return ", ".join(several["rank"].upper() for _ in range(many)) + ","
