"""Cards as they are said ("three fives and a jack"), put as they are written (5 5 5 jack)."""

import re

from crib_counter.errors import Ambiguous
from crib_counter.notation.words import (
    JOINING_WORDS,
    QUANTITIES,
    RANK_SPELLINGS,
    RANK_WORDS,
    STARTER_WORDS,
    SUIT_SPELLINGS,
    any_of,
)
from crib_counter.text import in_words, pattern, quoted

_JOINED_NUMBERS = pattern(r"\b[0-9]+(?:[/-][0-9]+)++\b")
# Patterns are left as text and compiled on first use: most cards are typed with no such word.
_SPOKEN = pattern(r"[a-z]{3}|\b(?:an|is)\b|, ?a ")
_RANK, _SUIT, _SPELT = any_of(RANK_SPELLINGS), any_of(SUIT_SPELLINGS), any_of(RANK_WORDS)
_CARD = rf"(?:{_RANK}(?: ?(?:of )?{_SUIT})?|{_SUIT} ?{_RANK})(?![\w'])"
_MORE_CARDS = rf"[^\w,;|]*{any_of([*RANK_SPELLINGS, *SUIT_SPELLINGS, 'of'])}++(?!\w)"
_ONE_CARD = rf"(?>{_CARD})(?!{_MORE_CARDS})"
_SEVERAL = (
    rf"(?:\ba )?\b(?:(?P<word>{any_of(QUANTITIES)})|(?P<digit>[234])(?= {_SPELT})) "
    rf"(?P<rank>{_RANK})(?:['\u2019]?s|(?<=x)es)\b(?! the (?:cut|starter))"
)
_LEADING = any_of([*JOINING_WORDS, *STARTER_WORDS, "is", "was", "&"])
_NO_CARD = r"(?:(?<=and )|(?<=with )|(?<=in ))a (?=flush|crib|claim)"
_ARTICLE = rf"(?<![\w'])(?:a (?={_SPELT}\b)|{_NO_CARD}|(?P<kept>{_LEADING}:? )a (?={_ONE_CARD}))"
_LISTED = rf"(?:^|(?<=[,;:])) *a (?={_CARD}(?: *[,;:]| and\b|$))"
_A_CARD = rf"(?-i:a) {_CARD} *"
# "an 8" makes a sentence, as much as "and a 6" does; so does "a 6, a 7".
_OTHER_ARTICLES = rf"\ban (?:8|a)|(?:^|[,;:]) *{_A_CARD}[,;][ :]*{_A_CARD}(?:[,;]|$)"
_HOW_MANY = rf"(?:^|(?<=, )|(?<=and ))([234]) ({_RANK})(?-i:s)(?=,| and| cut|$)"
_STARTER_IS = rf"\b({any_of(STARTER_WORDS)})['\u2019]s "
_DOUBTFUL = rf"\b(?:(?-i:a)|one) (?:{_ONE_CARD}|{_CARD}(?= (?:a|one) ))"


def as_written(text: str) -> str:
    """Tidy text with no "a" that is an article, and a card for each of several of a rank."""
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


def without_article(text: str) -> str:
    """Where just one card is wanted, "a 5" is that card."""
    return pattern(rf"^a (?={_ONE_CARD})").sub("", text) if text[:2].lower() == "a " else text


def _each(several: re.Match[str]) -> str:
    many = int(several["digit"] or QUANTITIES[several["word"].lower().replace("-", " ")])
    return ", ".join(several["rank"].upper() for _ in range(many)) + ","
