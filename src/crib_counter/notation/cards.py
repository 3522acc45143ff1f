"""Reading a row of cards, as it is written (555J) or as it is said ("three fives and a jack")."""

import re
from functools import cache

from crib_counter.cards import RANK_LETTERS, Card, Cards
from crib_counter.errors import Ambiguous, Unreadable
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

_OF = "of"
ALL_OF_A_SUIT = rf"\ball (?:of |in )?({any_of(SUIT_SPELLINGS)})(?!\S)"
_PART = pattern(any_of([*RANK_SPELLINGS, *SUIT_SPELLINGS, _OF]))
# An apostrophe inside a word stays, so that "5's" is never the five of spades.
_BETWEEN = pattern(r"""(?:[\s,;:/+&()\[\]"-]|\.(?!\S)|(?<!\w)'|'(?!\w))+""")
_COURT_NUMBER = pattern(r"(?<![0-9])1[123](?![0-9])")
_JOINED_NUMBERS = pattern(r"\b[0-9]+(?:[/-][0-9]+)++\b")
_SPOKEN = pattern(r"[a-z]{3}|\b(?:an|is)\b|, ?a ")
# The rest are compiled only when they are needed, since most cards are typed with no words.
RANK, SUIT = any_of(RANK_SPELLINGS), any_of(SUIT_SPELLINGS)
STARTER, _SPELT = any_of(STARTER_WORDS), any_of(RANK_WORDS)
CARD = rf"(?:{RANK}(?: ?(?:of )?{SUIT})?|{SUIT} ?{RANK})(?![\w'])"
_MORE_CARDS = rf"[^\w,;|]*{any_of([*RANK_SPELLINGS, *SUIT_SPELLINGS, 'of'])}++(?!\w)"
_ONE_CARD = rf"(?>{CARD})(?!{_MORE_CARDS})"
_SEVERAL = (
    rf"(?:\ba )?\b(?:(?P<word>{any_of(QUANTITIES)})|(?P<digit>[234])(?= {_SPELT})) "
    rf"(?P<rank>{RANK})(?:['\u2019]?s|(?<=x)es)\b(?! the (?:cut|starter))"
)
_LEADING = any_of([*JOINING_WORDS, *STARTER_WORDS, "is", "was", "&"])
_NO_CARD = r"(?:(?<=and )|(?<=with )|(?<=in ))a (?=flush|crib|claim)"
_ARTICLE = rf"(?<![\w'])(?:a (?={_SPELT}\b)|{_NO_CARD}|(?P<kept>{_LEADING}:? )a (?={_ONE_CARD}))"
_LISTED = rf"(?:^|(?<=[,;:])) *a (?={CARD}(?: *[,;:]| and\b|$))"
_A_CARD = rf"(?-i:a) {CARD} *"
# "an 8" and "a 6, a 7" show that the text is a sentence, just as "and a 6" does.
_OTHER_ARTICLES = rf"\ban (?:8|a)|(?:^|[,;:]) *{_A_CARD}[,;][ :]*{_A_CARD}(?:[,;]|$)"
_HOW_MANY = rf"(?:^|(?<=, )|(?<=and ))([234]) ({RANK})(?-i:s)(?=,| and| cut|$)"
_STARTER_IS = rf"\b({STARTER})['\u2019]s "
_DOUBTFUL = rf"\b(?:(?-i:a)|one) (?:{_ONE_CARD}|{CARD}(?= (?:a|one) ))"
# A number that follows a verb, and has no card straight after it, is points: "7 8 9 9, I got 10".
_POINTS_SAID = (
    rf"(?P<starter>{STARTER}:? (?:is|was) )|"
    r"\b(?:got|gets?|have|had|has|makes?|says?|said|(?:is|was)(?! \S+ with)) "
    rf"([0-9]{{1,2}}|{any_of(NUMBERS)})(?: points?)?"
    r"(?=\W*$|,? (?:(?:with|from) |(?=(?:cut|starter) \S|nobs|flush|crib)))"
)


def spaced(text: str) -> str:
    """Return the text with one space in place of any punctuation that people put between cards."""
    return _BETWEEN.sub(" ", text).strip()


def check_no_english(text: str) -> None:
    """Refuse an English word whose letters happen to spell cards, as "tenth" spells 10 10♥."""
    for word in re.findall(r"[^\W_]+", text):
        # Most hands have no word of three letters, and so never wait for the list to load.
        if pattern("[a-z]{3}|at|ta|.[st][th]").search(word) and word.lower() in english_words():
            raise Unreadable(
                f"{quoted(word)} is not a card. If its letters are cards, put a space between them."
            )


@cache
def english_words() -> frozenset[str]:
    """Return the English words whose letters could all be read as ranks and suits."""
    from pkgutil import get_data

    lines = (get_data(__package__, "not_cards.txt") or b"").decode().splitlines()
    return frozenset(filter(str.isalnum, lines))


def read_cards(text: str) -> Cards:
    """Return every card in tidy text, whether the cards are as said or as written."""
    check_no_english(text)
    return read_written(as_written(text))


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


def read_written(text: str) -> Cards:
    """Return the cards in text that `as_written` has reworded, where "a" is always an ace."""
    text = spaced(text)
    found = pattern(ALL_OF_A_SUIT).search(text) if "all" in text.lower() else None
    if not found:
        return _read_row(text)
    before, after = _read_row(text[: found.start()]), read_written(text[found.end() :])
    suit, meant = SUIT_SPELLINGS[found[1].lower()], before or after
    if not meant or any(card.suit not in (None, suit) for card in meant):
        raise Ambiguous(
            f"{quoted(found[0])} doesn't fit the cards beside it. "
            "Put it straight after those of that suit: 2 4 6 8 all hearts, KS."
        )
    return (*(Card(card.rank, suit) for card in meant), *(after if before else ()))


def _read_row(text: str) -> Cards:
    """Return the cards of a row. A suit goes to the rank before it, or else to the one after."""
    cards: list[Card] = []
    waiting: str | None = None  # a suit that came before its rank
    takes_suit = False
    last_word = ""
    words = text.split()
    for word in words:
        if word.lower() in JOINING_WORDS:
            takes_suit = False
            continue
        parts = _parts(word)
        _check_one_reading(last_word, word, parts, takes_suit)
        for part in parts:
            if part in RANK_SPELLINGS:
                cards.append(Card(RANK_SPELLINGS[part], waiting))
                takes_suit, waiting = waiting is None, None
            elif part == _OF:
                continue
            elif takes_suit:
                cards[-1] = Card(cards[-1].rank, SUIT_SPELLINGS[part])
                takes_suit = False
            elif waiting is None:
                waiting = SUIT_SPELLINGS[part]
            else:
                raise _stray_suit(word)
        if waiting and len(parts) > 1:
            raise _stray_suit(word)
        last_word = word
    if waiting:
        raise _stray_suit(last_word)
    if _OF in text.lower():
        said = (word for word in words if word.lower() not in JOINING_WORDS)
        parts = ["", *(part for word in said for part in _parts(word)), ""]
        for before, part, after in zip(parts, parts[1:], parts[2:], strict=False):
            if part == _OF and not (before in RANK_SPELLINGS and after in SUIT_SPELLINGS):
                raise Unreadable('"of" goes between a rank and its suit: five of hearts.')
    return tuple(cards)


def _parts(word: str) -> list[str]:
    """Return the ranks and suits that a word is made of, or refuse it if anything is left over."""
    parts: list[str] = _PART.findall(word.lower())
    if sum(map(len, parts)) != len(word):
        if re.fullmatch("x+", word.lower()):
            raise Ambiguous(
                f"{quoted(word)} could be 10, J, Q or K, and pairs and runs depend on which. "
                "Write its rank."
            )
        raise Unreadable(
            f"{quoted(word)} is not a card. Write a rank (A, 2-10, J, Q, K) and, if you like, "
            "a suit (C, D, H, S): 5H, 10D, K."
        )
    if number := _COURT_NUMBER.search(word):
        court, second = RANK_LETTERS[int(number[0])], RANK_LETTERS[int(number[0][1])]
        raise Ambiguous(f"{quoted(word)}: {number[0]} isn't a rank. Write {court}, or A {second}.")
    return parts


def _check_one_reading(last_word: str, word: str, parts: list[str], takes_suit: bool) -> None:
    """Refuse "fives", which may be several cards, and "5 H6", whose suit has two owners."""
    plural = parts[1:] == ["s"] and parts[0] in RANK_SPELLINGS
    if plural and (parts[0] in RANK_WORDS or last_word.lower() in QUANTITIES):
        rank = RANK_LETTERS[RANK_SPELLINGS[parts[0]]]
        raise Ambiguous(
            f"{quoted(word)} may mean several of a rank. Say how many (two {word}), "
            f"or write each card ({rank} {rank}). {rank}S is the spade."
        )
    if takes_suit and len(parts) > 1 and parts[0] in SUIT_SPELLINGS and parts[1] in RANK_SPELLINGS:
        raise Ambiguous(
            f"The suit in {quoted(word)} could also belong to {quoted(last_word)}. "
            "Write each suit straight after its rank: 5H."
        )


def _stray_suit(word: str) -> Unreadable:
    return Unreadable(f"{quoted(word)} has a suit with no rank. Give each card a rank: 5H.")
