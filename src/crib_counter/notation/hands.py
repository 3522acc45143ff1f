"""Reading a hand: its cards, its starter, a claim, and the words that stand in for suits."""

import re
from itertools import dropwhile
from typing import NamedTuple

from crib_counter.cards import Card, Cards, check_pack
from crib_counter.errors import Ambiguous, CribError, Unreadable
from crib_counter.notation.cards import as_written, read_written, spaced, without_articles
from crib_counter.notation.wordings import wording
from crib_counter.notation.words import FILLER, STARTER_WORDS, read_number
from crib_counter.rules import CRIB_SIZE
from crib_counter.scoring.show import check_size
from crib_counter.scoring.suits import NOTHING_SAID, SuitWords
from crib_counter.text import pattern, quoted, tidy

CLAIM = pattern(r"\bclaim(?:ed|s| of)?[\s:=,;]*(-?[0-9]+\b)?")
_NOBS = pattern(r"\b(no )?(?:his )?k?nobs?\b")
_FLUSH = pattern(r"\b(no )?flush(?: ?([345])\b)?")
_WORD = pattern(r"[a-z]{3}|\bis\b")
_CRIB = pattern(r"\bcrib\b")
_MARK_WORDS = {word.split()[0] for word in STARTER_WORDS}
_MARKS = ("starter_on_the_cut", "starter_then_cut", "cut_then_starter")


class TypedHand(NamedTuple):
    """A hand or crib as it was read, before it is counted."""

    cards: Cards
    starter: Card | None = None
    crib: bool = False
    words: SuitWords = NOTHING_SAID
    claim: int | None = None


def parse_cards(text: str) -> Cards:
    """Return the cards in the text, in order, except that a marked starter comes last."""
    if not isinstance(text, str):
        raise Unreadable(f'Cards are read from text, like "5H JD", not {type(text).__name__}.')
    cards, starter = _cards_and_starter(spaced(as_written(without_articles(tidy(text)))))
    cards = (*cards, starter) if starter else cards
    check_pack(cards)
    return cards


def read_card(text: str, what: str = "The starter") -> Card:
    """Return the one card in the text. `what` names that card in a refusal."""
    bare = _without_lead_in(tidy(text))
    if bare[:2].lower() == "a ":
        bare = wording("<lone_article>").sub("", bare)
    cards = read_written(as_written(bare))
    if len(cards) != 1:
        raise Unreadable(f"{what} is one card, like 5H, not {quoted(text.strip())}.")
    return cards[0]


def read_typed_hand(
    text: str, kept: int, crib: bool = False, starter: Card | None = None
) -> TypedHand:
    """Return a hand as `read_hand` does, but for the "a" of "a crib" or "a flush".

    That is the article, unless the hand needs it as an ace: "2 3 4 a flush".
    """
    text = without_articles(with_claim_marked(tidy(text)))
    found = wording("<a_after_a_card>").search(text) if " a " in text.lower() else None
    if not found:
        return read_hand(text, kept, crib, starter)
    with_no_ace = text[: found.end("card")] + " " + text[found.end() :]
    try:
        hand = read_hand(with_no_ace, kept, crib, starter)
    except CribError:
        return read_hand(text, kept, crib, starter)
    is_written_like_the_cards = not hand.cards[-1].suit and not found["card"].endswith(",")
    if hand.starter is None and is_written_like_the_cards:
        raise Ambiguous(
            f'The "a" before {quoted(found["term"])} could be an ace. Write A, or leave it out.'
        )
    return hand


def read_hand(text: str, kept: int, crib: bool = False, starter: Card | None = None) -> TypedHand:
    """Return a whole hand or crib. Its starter may be marked, last, given apart or left out."""
    text = with_claim_marked(tidy(text))
    text, words, claim = take_words(as_written(text))
    text, crib_said = _take(_CRIB, text)
    crib = crib or crib_said is not None
    size = CRIB_SIZE if crib else kept
    cards, marked = _cards_and_starter(text)
    if marked is None and len(cards) == size + 1:
        cards, marked = cards[:-1], cards[-1]
    if marked and starter:
        raise Ambiguous(f"There are two starters, {marked.face} and {starter.face}. Give one.")
    starter = marked or starter
    check_size(cards, size, crib, starter)
    check_pack((*cards, starter) if starter else cards)
    return TypedHand(cards, starter, crib, words, claim)


def with_claim_marked(text: str) -> str:
    """Return tidy text with any points that are said, as in "I got 10", put as "claim 10"."""

    def marked(said: re.Match[str]) -> str:
        points = read_number(said[1] or "")
        return said[0] if points is None else f"claim {points} "

    return wording("<points_said>").sub(marked, text) if _WORD.search(text) else text


def take_words(text: str) -> tuple[str, SuitWords, int | None]:
    """Return what is left of the text, the words about suits that were in it, and its claim."""
    text, claim = _take(CLAIM, text)
    text, nobs = _take(_NOBS, spaced(text))
    text, flush = _take(_FLUSH, text)
    words = SuitWords(
        nobs=not nobs[1] if nobs else None,
        flush=not flush[1] if flush else None,
        flush_of=int(flush[2]) if flush and flush[2] else None,
    )
    if words.flush_of and not words.flush:
        raise Ambiguous(f'{quoted(str(words))} is unclear. Write "no flush", or the flush held.')
    return text, words, claimed(claim) if claim else None


def claimed(claim: re.Match[str]) -> int:
    """Return the points in a match of CLAIM."""
    if not claim[1] or claim[1].startswith("-"):
        raise Unreadable('"claim" needs the points that were claimed, from 0 up: claim 8.')
    return int(claim[1])


def one_claim(in_text: int | None, given: int | None) -> int | None:
    """Return the claim that was made in the text or by a flag. The two must not differ."""
    if in_text is not None and given is not None and in_text != given:
        raise Ambiguous(f"Both {in_text} and {given} are claimed. Give one claim.")
    return given if in_text is None else in_text


def _take(word: re.Pattern[str], text: str) -> tuple[str, re.Match[str] | None]:
    """Return the text without the word, and the word's match if it was there."""
    found = word.search(text)
    if found is None:
        return text, None
    rest = f"{text[: found.start()].strip()} {text[found.end() :].strip()}".strip()
    if word.search(rest):
        raise Ambiguous(f"{quoted(found[0].strip())} is said twice. Say it once.")
    return rest, found


def _cards_and_starter(text: str) -> tuple[Cards, Card | None]:
    """Return the cards that are held, and the starter if a bar or a word marks one."""
    if "|" in text:
        hand, _, after = text.partition("|")
        extra, starter = _marked_starter(after.strip().replace("|", " | "))
        return _held(hand), starter if starter and not extra else read_card(after)
    return _marked_starter(text)


def _marked_starter(text: str) -> tuple[Cards, Card | None]:
    if not any(word in text.lower() for word in _MARK_WORDS):
        return _held(text), None
    faults: list[CribError] = []
    for found in filter(None, (wording(f"<{mark}>").search(text) for mark in _MARKS)):
        try:
            return _round_starter(found)
        except CribError as fault:
            faults.append(fault)
    if faults:
        raise faults[0]
    return _held(text), None


def _round_starter(mark: re.Match[str]) -> tuple[Cards, Card]:
    """Return the cards that stand round a marked starter, and the starter."""
    before, after = mark.string[: mark.start()], mark.string[mark.end() :].strip()
    if wording("<all_of_a_suit>").fullmatch(after):
        return _held(f"{before} {after}"), read_card(f"{mark['card']} {after}")
    first, last = _held(before), _held(after)
    if first and last:
        raise Ambiguous(
            f"{quoted(mark[0])} has cards on both sides, so the starter is unclear. "
            "Put it last: 3 3 4 5 cut 6."
        )
    return first + last, read_card(mark["card"])


def _held(text: str) -> Cards:
    """Return the cards among any filler words. No suit reaches across such a word to a rank."""
    words = _without_lead_in(text).replace("all in ", "all ").split()
    return read_written(" ".join("and" if word.lower() in FILLER else word for word in words))


def _without_lead_in(text: str) -> str:
    return " ".join(dropwhile(lambda word: word.lower() in (*FILLER, "of"), text.split()))
