"""Grouping the cards of a question into rows, and finding the one that is marked as the starter."""

from collections import Counter
from typing import Literal, NamedTuple

from crib_counter.cards import Card, Cards
from crib_counter.disputes.reading.mentions import Mention, WordKind, cards_of
from crib_counter.disputes.reading.vocabulary import compiled, contains, starts_with
from crib_counter.notation.words import SUIT_SPELLINGS
from crib_counter.rules import CRIB_SIZE
from crib_counter.scoring.play import GO, Move

# Words that point at a card which has been named already: "the second 6".
POINTED_AT = r"\b(?:the|that|this|those|both|my|his|her)(?: last| first| second| third| other)? $"
_JOINS_A_ROW = r"(?:[ ,;/+&|()\[\]\"-]|\b(?:and|then|with|plus|an?|another)\b|(?<=and )the\b)*$"
_LAID_BEFORE = (
    r"(?:\b<lays>|\b(?:play|pegging|sequence|order)(?: is| was| of)?|\bgoes|\bwent(?: down)?"
    r"|\b(?:played|laid) (?:is|was|were|are)|\bpegged(?= $))<lead_in>"
)
_LAID_AFTER = (
    r"(?: (?:is|are|was|were|gets?|got|ha(?:s|ve) been))? "
    r"(?:played|laid|led|pegged|down|on the table|comes next)\b"
)
_HELD_BEFORE = (
    r"\b(?:have|had|has|I've|got|holds?|held|holding|kept|dealt|hand(?: is| was| of)?"
    r"|(?:left|stuck) with|(?:my|his|her)(?: \w+)? cards (?:are|were))(?: only| just)?<lead_in>"
)
_HELD_AFTER = r" (?:still )?(?:left|remaining|in (?:\w+ )?hand)\b"
_ALL_OF_A_SUIT = (
    r",? all (?:of |in )?(<suit>)\b"
    r"(?!,? (?:except|but|bar|apart from) (?:for )?(?:the |an? )?<rank>\b)"
)
_STARTER_BEFORE = r"\b<cuts>(?:'s| is| was| being| of)?(?: the (?:last|other|fourth))?<lead_in>"
_STARTER_AFTER = r"(?: (?:is|was|as|on|for|being|got))*(?: the)? <cuts>\b"


class CardRow(NamedTuple):
    """Cards, and any gos, that have only punctuation or joining words between them."""

    mentions: tuple[Mention, ...]
    lead_in: str  # the plain words since the previous row

    @property
    def after(self) -> str:
        """The rest of the question, after the row's last card."""
        return [each for each in self.mentions if each.cards][-1].after

    @property
    def shared_suit(self) -> str | None:
        """The suit that words such as "all hearts" give to the whole row."""
        found = compiled(_ALL_OF_A_SUIT).match(self.after)
        return SUIT_SPELLINGS[found[1].lower()] if found else None

    @property
    def moves(self) -> tuple[Move, ...]:
        moves, suit = [], self.shared_suit
        for each in self.mentions:
            if each.kind == "go":
                moves.append(Move(GO))
            moves += [Move(Card(card.rank, card.suit or suit)) for card in each.cards]
        return tuple(moves)

    @property
    def cards(self) -> Cards:
        return cards_of(self.mentions)

    @property
    def is_laid(self) -> bool:
        return contains(self.lead_in, _LAID_BEFORE) or starts_with(self.after, _LAID_AFTER)

    @property
    def is_held(self) -> bool:
        if starts_with(self.after, _HELD_AFTER):
            return True
        return contains(self.lead_in, _HELD_BEFORE) and not self.is_laid

    @property
    def is_a_sum(self) -> bool:
        """Whether the row is arithmetic: "7+8", or "7 and 8 makes 15"."""
        first, *others = self.mentions
        is_added = bool(others) and all(contains(each.lead_in, r"\+|plus") for each in others)
        if len(self.mentions) > CRIB_SIZE:
            return is_added and all(each.word.number for each in (first, *others))
        makes_fifteen = r" ?(?:=|(?:is|makes?|adds? up to|equals?) (?:a )?(?:15|fifteen))"
        return is_added or starts_with(self.after, makes_fifteen)

    @property
    def is_a_count_aloud(self) -> bool:
        """Whether the row is the start of a count: "2, 4, 6 and a pair is 8"."""
        numbers = [each.word.number for each in self.mentions]
        goes_on = starts_with(self.after, r",? and (?:a|the) (?:pair|run|double|flush)")
        return goes_on and numbers == [2 * (at + 1) for at in range(len(numbers))]

    def with_next(self, mention: Mention) -> "CardRow":
        return self._replace(mentions=(*self.mentions, mention))

    def is_among(self, cards: Cards) -> bool:
        """Return whether the row's cards could all be among these, and so only name them again."""
        extra_ranks = ranks_of(self.cards) - ranks_of(cards)
        return not extra_ranks and all(card in cards for card in self.cards if card.suit)


class RowsOfQuestion(NamedTuple):
    """A question with its cards grouped, before they are taken for a hand or a play."""

    text: str
    mentions: list[Mention]
    rows: list[CardRow]
    starters: list[Mention]  # each card that is marked as the starter; they are in no row
    kept: int  # how many cards a hand has in this game

    @property
    def starter(self) -> Card | None:
        return self.starters[0].cards[0] if self.starters else None

    @property
    def longest_row(self) -> CardRow:
        return max(self.rows, key=lambda row: len(row.cards))

    @property
    def has_laid_cards(self) -> bool:
        return any(row.is_laid for row in self.rows)

    def of_kind(self, kind: WordKind) -> list[Mention]:
        return [each for each in self.mentions if each.kind == kind]

    def names_more_of_a_rank(self, cards: Cards) -> bool:
        """Return whether a plural, as in "and some fives", is of a rank that `cards` don't pair."""
        return any(ranks_of(cards)[each.cards[0].rank] < 2 for each in self.of_kind("plural"))


class CardsInQuestion(NamedTuple):
    """A hand or a play that a question tells of."""

    kind: Literal["hand", "crib", "play"]
    rows: list[CardRow]
    starter: Card | None = None
    start: int = 0  # the count before a play's first card

    @property
    def moves(self) -> tuple[Move, ...]:
        """The cards, and the gos between them."""
        moves = [move for row in self.rows for move in row.moves]
        while moves and moves[-1].what == GO:
            moves.pop()
        return tuple(moves)

    @property
    def cards(self) -> Cards:
        return tuple(move.what for move in self.moves if isinstance(move.what, Card))

    @property
    def with_starter(self) -> Cards:
        return (*self.cards, self.starter) if self.starter else self.cards

    @property
    def mentions(self) -> list[Mention]:
        """The words that name its cards, apart from the starter, in the order of the cards."""
        return [each for row in self.rows for each in row.mentions if each.cards]


def ranks_of(cards: Cards) -> Counter[int]:
    return Counter(card.rank for card in cards)


def in_rows(text: str, mentions: list[Mention], kept: int) -> RowsOfQuestion:
    following = [*mentions[1:], None]
    starters = [
        each for each, after in zip(mentions, following, strict=False) if _is_starter(each, after)
    ]
    return RowsOfQuestion(text, mentions, _rows(mentions, starters), starters, kept)


def _is_starter(card: Mention, following: Mention | None) -> bool:
    """Return whether a card is marked as the starter: "the cut was a 5", or "a 5 turned up"."""
    if card.kind != "cards" or len(card.cards) > 1:
        return False
    if _follows_a_starter_word(card):
        return True
    word_marks_the_next = following is not None and _follows_a_starter_word(following)
    return starts_with(card.after, _STARTER_AFTER) and not word_marks_the_next


def _follows_a_starter_word(card: Mention) -> bool:
    stands_alone = not starts_with(card.after, " <one_card>")
    return card.kind == "cards" and stands_alone and contains(card.lead_in, _STARTER_BEFORE)


def _rows(mentions: list[Mention], starters: list[Mention]) -> list[CardRow]:
    """Group the cards. A starter ends a row, a number doesn't, and a go joins the row before it."""
    rows: list[CardRow] = []
    is_open = False  # whether the last row could go on
    gap = ""  # the plain words since the last card
    for each in mentions:
        gap += each.lead_in
        if each in starters:
            is_open, gap = False, ""
        elif each.kind in ("cards", "go") and is_open and starts_with(gap, _JOINS_A_ROW):
            rows[-1], gap = rows[-1].with_next(each), ""
        elif each.kind == "cards":
            rows.append(CardRow((each,), gap))
            is_open, gap = True, ""
        elif each.kind == "go" and rows:
            rows[-1] = rows[-1].with_next(each)
        else:
            gap = gap.removesuffix("for ")  # as in "7, 8 for 15, 9"
    return rows
