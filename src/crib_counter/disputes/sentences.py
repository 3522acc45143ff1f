"""The one reader of sentences: whether a line is one, and which hands or plays it tells of."""

from itertools import permutations
from typing import NamedTuple

from crib_counter.cards import Card
from crib_counter.disputes.mentions import CARD, CUTS, SAYS, Mention, holds, mentions_in, opens_with
from crib_counter.disputes.tellings import (
    LEAD_IN,
    CardRow,
    Telling,
    as_hand,
    as_play,
    cards_of,
    is_among,
    is_held,
    is_laid,
    moves_of,
)
from crib_counter.notation.words import FILLER, STARTER_WORDS
from crib_counter.rules import CRIB_SIZE, SHORTEST_RUN, THIRTY_ONE
from crib_counter.scoring.lay import count_of
from crib_counter.text import pattern, tidy

# "can't go" and a player called Will are not questions.
_QUESTION = (
    r" [^ ?]+ ?\?+$"
    r"|^(?:(?:so|but|and|ok),? )?(?:(?:how|what|who|whose|when|where|which|why)(?:'?s)?"
    r"|(?:is|are|was|do|does|did|could|would|should)(?:n'?t)?|if|am|must|can(?! not)"
    r"|(?:will|may|shall|have|can'?t)(?= (?:i|we|you) )) \S+ \S"
    r"|\b(?:how (?:many|much)|(?:is|does) (?:it|that|this) \w|(?:do|does|can) (?:i|we|he|she) \w)"
    r"|(?:\b(?:says?|said|counts?|thinks?|reckons?) (?:it'?s )?[0-9]+\b.*){2}"
)
_IN_A_ROW = r"(?:[ ,;/+&|()\[\]\"-]|\b(?:and|then|with|plus|an?|another)\b|(?<=and )the\b)*$"
_OF_A_CRIB = r"(?:\b(?:the|my|his|her|their|our|your|a|in)|'s|^) ?\b(?:crib|box)\b"
_OF_A_HAND = rf"\b(?:hands?|flush|k?nobs?|the show|throw|discard|keep)\b|{_OF_A_CRIB}"
_OF_A_PLAY = (
    r"\b(?:pegging|(?:the|in|during) play|laid|laying|played|peg an?)\b"
    r"|(?:\b\w+: [^:]*){3}|\([0-9]{2}\b"  # names before the cards, or counts after them
)
_OF_A_TOTAL = rf"\b(?:{SAYS}|worth|total|how many|how much|really|is (?:it|that) [0-9]+)\b"
_NOTATION = {*FILLER, *" ".join(STARTER_WORDS).split(), "a", "claim", "crib", "nobs", "flush"}


class Sentence(NamedTuple):
    """What was made of a sentence. It has no tellings if any of its cards can't be placed."""

    tellings: list[Telling]
    seen: Telling  # all that looked like cards, as a hand or as a play
    is_about_cards: bool  # rather than only having a few numbers in it
    totals: tuple[int, ...]


def is_question(text: str) -> bool:
    """Return whether a line plainly asks or disputes something, as "7 8 9 a run?" does."""
    said = " ".join(text.partition("#")[0].replace("\u2019", "'").split())
    return " " in said and bool(holds(_QUESTION, said))


def is_sentence(text: str) -> bool:
    """Return whether a line is a question, or tells of cards in words that the notation lacks."""
    found = mentions_in(tidy(text))
    between = [*(each.before for each in found), *(each.after for each in found[-1:])]
    plain = pattern(r"[a-z']+").findall(" ".join(between).lower())
    # One strange word among cards is a slip, unless someone is doing it, as in "we pegged".
    strange = len(set(plain) - _NOTATION) + bool(holds(r"\b(?:i|we|he|she|they)\b", text))
    tells = strange > 1 and set(plain) - _NOTATION and cards_of(found)[1:]
    return is_question(text) or bool(tells)


def read_sentence(text: str, kept: int) -> Sentence:
    """Return the hands and plays in a sentence, for a game whose hands have `kept` cards."""
    found = mentions_in(text := tidy(text).replace("\u2019", "'"))
    cuts = [each for at, each in enumerate(found) if _is_the_starter(each, found[at + 1 : at + 2])]
    rows, starters = _rows([each for each in found if each not in cuts]), {*cards_of(cuts)}
    starter: Card | None = cards_of(cuts)[0] if cuts else None
    hand = Telling("crib" if holds(_OF_A_CRIB, text) else "hand", moves_of(*rows), starter)
    of_a_hand = starter or holds(_OF_A_HAND, text)
    laid = any(map(is_laid, rows)) or bool(holds(_OF_A_PLAY, text) and not of_a_hand)
    held = any(map(is_held, rows)) and not holds(r"\bpegging|\bin (?:the )?play", text)
    if not rows or len(starters) > 1 or any(map(_is_in_doubt, found)):
        tellings = []
    elif (held or starter) and _are_each_whole(rows, kept):
        tellings = [_alone(row, starter) for row in rows]
    elif laid and not (starter or held):
        tellings = as_play(rows, found)
    elif any(map(is_laid, rows)):
        tellings = []
    elif of_a_hand or held or rows[1:]:
        tellings = as_hand(hand, rows, found, kept)
    else:
        tellings = _either_way(hand, rows, found, kept, bool(holds(_OF_A_TOTAL, text)))
    has_a_row = any(len(cards_of(row)) >= SHORTEST_RUN for row in rows)
    totals = tuple(dict.fromkeys(each.number for each in found if each.kind == "total"))
    seen = hand._replace(kind="play") if laid else hand
    return Sentence(tellings, seen, has_a_row or bool(laid and seen.cards[1:]), totals)


def _is_in_doubt(each: Mention) -> bool:
    """Return whether a word may be a card, or is one of two that may be: "a 6 or a 3"."""
    return each.kind == "doubt" or bool(each.cards and holds(r"\bor (?:an?|the) $", each.before))


def _either_way(
    hand: Telling, rows: list[CardRow], found: list[Mention], kept: int, total_asked: bool
) -> list[Telling]:
    """Return a row that nothing calls a hand or a play, as each of them that it could be."""
    if len(hand.cards) > CRIB_SIZE + 1:
        return as_play(rows, found)
    hands = as_hand(hand, rows, found, kept)
    surely_a_hand = count_of(hand.cards) > THIRTY_ONE or (total_asked and len(hand.cards) > kept)
    return hands if surely_a_hand or not hands else hands + as_play(rows, found)


def _are_each_whole(rows: list[CardRow], kept: int) -> bool:
    """Return whether there are several rows, each of them a hand or a play of its own."""
    whole = all(len(cards_of(row)) >= (SHORTEST_RUN if is_laid(row) else kept) for row in rows)
    repeated = any(is_among(row, cards_of(other)) for row, other in permutations(rows, 2))
    return len(rows) > 1 and whole and not repeated and sum(map(is_laid, rows)) < 2


def _alone(row: CardRow, starter: Card | None) -> Telling:
    if is_laid(row):
        return Telling("play", moves_of(row))
    return Telling("crib" if holds(_OF_A_CRIB, row[0].before) else "hand", moves_of(row), starter)


def _is_the_starter(card: Mention, following: list[Mention]) -> bool:
    """Return whether a card is marked as the starter: "the cut was a 5", or "a 5 turned up"."""

    def marked_before(each: Mention) -> bool:
        marked = holds(
            rf"\b{CUTS}(?:'s| is| was| being| of)?(?: the (?:last|other|fourth))?{LEAD_IN}",
            each.before,
        )
        return each.kind == "cards" and bool(marked) and not opens_with(f" {CARD}", each.after)

    after = opens_with(rf"(?: (?:is|was|as|on|for|being|got))*(?: the)? {CUTS}\b", card.after)
    marked = marked_before(card) or (after and not any(map(marked_before, following)))
    return card.kind == "cards" and len(card.cards) == 1 and bool(marked)


def _rows(found: list[Mention]) -> list[CardRow]:
    """Group the cards that have only punctuation, joining words, gos or numbers between them."""
    rows: list[CardRow] = []
    gap = ""
    for each in found:
        gap += each.before
        if each.kind in ("cards", "go") and rows and opens_with(_IN_A_ROW, gap):
            rows[-1].append(each._replace(before=gap))
        elif each.kind == "cards":
            rows.append([each._replace(before=gap)])
        elif each.kind == "go" and rows:
            rows[-1].append(each._replace(after=rows[-1][-1].after))
            continue
        else:
            gap = gap.removesuffix("for ")
            continue
        gap = ""
    return rows
