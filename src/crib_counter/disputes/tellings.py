"""Placing the cards of a sentence in one hand, or in one play. Either all are placed, or none is.

Cards that are named apart are joined only where a word plainly says that they were laid next, or
held together. Every number must then agree with them.
"""

from collections import Counter
from typing import Literal, NamedTuple

from crib_counter.cards import Card, Cards
from crib_counter.disputes.mentions import LAYS, Mention, holds, opens_with
from crib_counter.notation.words import SUIT_SPELLINGS
from crib_counter.rules import CRIB_SIZE, FIFTEEN, THIRTY_ONE
from crib_counter.scoring.items import points_of
from crib_counter.scoring.lay import fits, score_card
from crib_counter.scoring.play import GO, Move

CardRow = list[Mention]  # cards and gos that have only punctuation or joining words between them

LEAD_IN = r":?(?: (?:an?|the|another|his|her|my|a (?:second|third|fourth)))? [(\[\"]?$"
_LAID_BEFORE = (
    rf"(?:\b{LAYS}|\b(?:play|pegging|sequence|order)(?: is| was| of)?|\bgoes|\bwent(?: down)?"
    rf"|\b(?:played|laid) (?:is|was|were|are)|\bpegged(?= $)){LEAD_IN}"
)
_LAID_AFTER = (
    r"(?: (?:is|are|was|were|gets?|got|ha(?:s|ve) been))? "
    r"(?:played|laid|led|pegged|down|on the table|comes next)\b"
)
_LAID_NEXT = rf"(?:\b(?:then|next(?: card| one)?(?: is| was)?|i|he|she|threw|throws?)|:){LEAD_IN}"
_HELD = (
    rf"\b(?:have|had|has|I've|got|holds?|held|holding|kept|dealt|hand(?: is| was| of)?){LEAD_IN}"
)
_POINTED_AT = r"\b(?:the|that|this|those|both|my|his|her)(?: last| first| second| third| other)? $"
_BENEATH = r"^,? (?:on|onto|after)\b"
_OUT_OF_ORDER = r"\b(?:before|after|earlier|previous\w*|already|instead|rather|back(?! with)|or)\b"
_ORDINALS = {"second": 2, "third": 3, "fourth": 4}
_MOST_FOR_A_CARD = 14  # four of a kind that makes 31


class Telling(NamedTuple):
    """A hand or a play that a sentence tells of."""

    kind: Literal["hand", "crib", "play"]
    moves: tuple[Move, ...]
    starter: Card | None = None
    start: int = 0  # the count before a play's first card
    claims: tuple[int, ...] = ()

    @property
    def cards(self) -> Cards:
        return tuple(move.what for move in self.moves if isinstance(move.what, Card))

    @property
    def with_starter(self) -> Cards:
        return (*self.cards, self.starter) if self.starter else self.cards


def cards_of(*rows: CardRow) -> Cards:
    return tuple(card for row in rows for each in row for card in each.cards)


def moves_of(*rows: CardRow) -> tuple[Move, ...]:
    """Return the cards, and the gos between them. "all hearts" after a row gives it that suit."""
    moves: list[Move] = []
    for row in rows:
        all_of = opens_with(r",? all (?:of |in )?(<suit>)\b", row[-1].after)
        suit = SUIT_SPELLINGS[all_of[1].lower()] if all_of else None
        for each in row:
            moves += [Move(Card(card.rank, card.suit or suit)) for card in each.cards] or [Move(GO)]
    while moves and moves[-1].what == GO:
        moves.pop()
    return tuple(moves)


def is_laid(row: CardRow) -> bool:
    return bool(holds(_LAID_BEFORE, row[0].before) or opens_with(_LAID_AFTER, row[-1].after))


def is_held(row: CardRow) -> bool:
    return bool(holds(_HELD, row[0].before)) and not is_laid(row)


def is_among(row: CardRow, cards: Cards) -> bool:
    """Return whether a row's cards could all be among these, and so only name them again."""
    ranks = Counter(card.rank for card in cards_of(row))
    suits_agree = all(card in cards for card in cards_of(row) if card.suit)
    return suits_agree and not ranks - Counter(card.rank for card in cards)


def _is_arithmetic(row: CardRow) -> bool:
    """Return whether a row is a sum, such as "7+8=15", or a count aloud: "2, 4 and a pair"."""
    numbers, after, is_short = [each.number for each in row], row[-1].after, len(row) <= CRIB_SIZE
    added = row[1:] and all(holds(r"\+|plus", each.before) for each in row[1:])
    summed = opens_with(r" ?(?:=|(?:is|makes?|adds? up to|equals?) (?:a )?(?:15|fifteen))", after)
    evens = numbers == list(range(2, 2 * len(row) + 1, 2))
    aloud = evens and opens_with(r",? and (?:a|the) (?:pair|run|double|flush)", after)
    return bool(aloud or (summed and is_short) or (added and (is_short or all(numbers))))


def _names_others(found: list[Mention], cards: Cards) -> bool:
    """Return whether a plural, as in "and some fives", is of a rank that the cards don't pair."""
    ranks = Counter(card.rank for card in cards)
    return any(ranks[each.cards[0].rank] < 2 for each in found if each.kind == "plural")


def as_hand(told: Telling, rows: list[CardRow], found: list[Mention], kept: int) -> list[Telling]:
    """Return the one hand that the rows make, if every card and number has a place in it."""
    size = (CRIB_SIZE if told.kind == "crib" else kept) + 1
    joined = all(holds(rf"\b(?:with|plus|and){LEAD_IN}", row[0].before) for row in rows[1:])
    is_one = joined and len(told.with_starter) == size
    held = rows if is_one else [max(rows, key=lambda row: len(cards_of(row)))]
    told = told._replace(moves=moves_of(*held))
    cards, is_whole = told.with_starter, len(told.with_starter) >= size
    for row in rows:
        named_again = is_whole or holds(
            rf"(?<!with )(?<!and )(?<!plus ){_POINTED_AT}", row[0].before
        )
        if row not in held and not (named_again and is_among(row, cards)):
            return []
    may_be_cards = not is_whole and any(each.kind == "weak" for each in found)
    is_no_hand = len(cards) < 3 or Move(GO) in told.moves or _is_arithmetic(held[0])
    if may_be_cards or is_no_hand or _names_others(found, cards):
        return []
    totals = (m for m in found if m.kind in ("total", "weak") and not m.is_for_a_part)
    claims = dict.fromkeys(each.number for each in totals if each.number < THIRTY_ONE)
    return [told._replace(claims=tuple(claims)) if len(told.moves) >= size - 1 else told]


def as_play(rows: list[CardRow], found: list[Mention]) -> list[Telling]:
    """Return the one play that the rows make, if their order is plain."""
    laid: list[CardRow] = []
    for at, row in enumerate(rows):
        lead_in, others = row[0].before, cards_of(*(laid or rows[1:]))
        is_next = is_laid(row) or holds(_LAID_NEXT, lead_in) or holds(_BENEATH, lead_in)
        is_pointed_at = holds(_POINTED_AT, lead_in)
        named_again = is_among(row, others) and (is_pointed_at or (laid and cards_of(row)[1:]))
        is_first = not (at or named_again or (rows[1:] and is_held(row)))
        if is_first or (is_next and not (named_again and is_pointed_at)):
            laid.append(row)
        elif is_next or is_held(row) or not named_again:
            return []
    lead_ins = " ".join(row[0].before for row in laid)
    if len(laid) == 2 and holds(_BENEATH, laid[1][0].before):
        laid.reverse()  # "can I put a 3 on 4 5 6"
    elif any(holds(rf"{_OUT_OF_ORDER}|{_BENEATH}", row[0].before) for row in laid[1:]):
        return []
    if laid[1:] and holds(r"\bbefore\b|\bif\b.*\bif\b", lead_ins):
        return []
    told = Telling("play", moves_of(*laid))
    if not laid or any(map(_is_arithmetic, laid)) or _names_others(found, told.cards):
        return []
    return _with_numbers(told, {each.at for row in laid for each in row}, found)


def _with_numbers(told: Telling, placed: set[int], found: list[Mention]) -> list[Telling]:
    """Return a play with its first count and its claims, unless a number shows a card missing."""
    left, pile, start, counts, claims = list(told.cards), list[Card](), 0, [0], []
    for each in found:
        kind, number = each.kind, each.number
        if each.at in placed:
            for card in (left.pop(0) for _ in each.cards):
                is_lead = not fits(card, counts[-1])
                pile = [card] if is_lead else [*pile, card]
                counts.append(card.value + (0 if is_lead else counts[-1]))
            if _contradicts(each, pile):
                return []
        elif not pile and kind == "count" and not start and number < THIRTY_ONE:
            start = counts[0] = number
        elif kind == "count" or (kind == "total" and number > _MOST_FOR_A_CARD):
            if pile and number not in counts:
                return []
        elif kind == "number" and left and number not in counts:
            if number <= THIRTY_ONE and (pile or number not in (FIFTEEN, THIRTY_ONE)):
                return []
        elif kind == "weak" and number != points_of(score_card(tuple(pile)) if pile else ()):
            return []
        elif kind == "total" and not (pile and left):
            is_the_count = number == counts[-1] and holds(r"\b(?:for|says?|said) $", each.before)
            claims += [] if is_the_count or number in claims else [number]
    enough = start or told.cards[1:]
    return [told._replace(start=start, claims=tuple(claims))] if enough else []


def _contradicts(card: Mention, pile: list[Card]) -> bool:
    """Return whether a card is called a lead, or "a third 7", when the count so far denies it."""
    led = holds(rf"\b(?:leads?|led)(?: with)?{LEAD_IN}", card.before)
    nth = holds(r"\b(second|third|fourth) $", card.before)
    alike = sum(each.rank == pile[-1].rank for each in pile)
    return bool(
        (led and len(pile) > len(card.cards)) or (nth and alike != _ORDINALS[nth[1].lower()])
    )
