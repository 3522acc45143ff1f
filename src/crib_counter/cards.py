"""Cards, whose suits may be unknown, and the pack that they come from."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from crib_counter.errors import Illegal

ACE, TEN, JACK, QUEEN, KING = 1, 10, 11, 12, 13
RANKS = range(ACE, KING + 1)
RANK_LETTERS = " A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
# What each rank counts towards fifteen. The ace is 1, and every court card is 10.
VALUES = tuple(min(rank, TEN) for rank in range(KING + 1))
# A number for each rank, chosen so that no two sets of five ranks have the same sum.
RANK_KEYS = (0, 0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415)


class Card:
    """A playing card, whose suit may be unknown.

    There is only one object for each card, and it can't be changed. It isn't a dataclass, because
    the scorer's speed rests on reading plain slots.
    """

    __slots__ = ("bit", "key", "rank", "suit", "value")
    _made: ClassVar[dict[tuple[int, str | None], "Card"]] = {}
    rank: int
    suit: str | None
    value: int
    key: int  # its rank's number in RANK_KEYS
    bit: int  # a bit that no other card has; 0 if the suit is unknown

    def __new__(cls, rank: int, suit: str | None = None) -> "Card":
        card = cls._made.get((rank, suit))
        if card is None:
            card = super().__new__(cls)
            bit = 1 << (SUITS.index(suit) * KING + rank) if suit else 0
            fields = (rank, suit, VALUES[rank], RANK_KEYS[rank], bit)
            for name, field in zip(("rank", "suit", "value", "key", "bit"), fields, strict=True):
                object.__setattr__(card, name, field)
            card = cls._made.setdefault((rank, suit), card)
        return card

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A card can't be changed.")

    def __reduce__(self) -> tuple[type["Card"], tuple[int, str | None]]:
        return Card, (self.rank, self.suit)

    def __lt__(self, other: "Card") -> bool:
        return (self.rank, self.suit or "") < (other.rank, other.suit or "")

    @property
    def face(self) -> str:
        """The card as people are shown it, such as 10♦."""
        rank = "10" if self.rank == TEN else RANK_LETTERS[self.rank]
        return rank + SUIT_SYMBOLS.get(self.suit or "", "")

    def __str__(self) -> str:
        """Return the card as files and JSON have it, such as TD."""
        return RANK_LETTERS[self.rank] + (self.suit or "")

    def __repr__(self) -> str:
        return f"<Card {self}>"


Cards = tuple[Card, ...]

PACK: Cards = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)


def faces(cards: Iterable[Card]) -> str:
    """Return the cards as people are shown them, such as 5♥ 10♦."""
    return " ".join(card.face for card in cards)


def written(cards: Iterable[Card]) -> str:
    """Return the cards as files have them, such as 5H TD."""
    return " ".join(map(str, cards))


def places_in_hand(laid: Cards, hand: Cards) -> dict[int, Card]:
    """Match cards that were laid to the cards of a hand, and return them by their places in it.

    A card with no suit matches any of its rank. A card that matches nothing is left out.
    """
    places: dict[int, Card] = {}
    # Cards with suits choose first, and among them those that the hand holds exactly.
    for card in sorted(laid, key=lambda card: (card.suit is None, card not in hand)):
        free = [at for at, held in enumerate(hand) if at not in places and _could_be(card, held)]
        exact = [at for at in free if hand[at] == card]
        if free:
            places[(exact or free)[0]] = card
    return places


def _could_be(one: Card, other: Card) -> bool:
    """Return whether these could be the same card, given that a suit may be unknown."""
    return one.rank == other.rank and (one == other or not one.suit or not other.suit)


def cards_not_laid(hand: Cards, laid: Cards) -> Cards:
    """Return the cards of a hand that are left once those `laid` are taken out of it."""
    places = places_in_hand(laid, hand)
    return tuple(card for at, card in enumerate(hand) if at not in places)


class Seen(NamedTuple):
    """A card that is out of the pack."""

    card: Card
    where: str = ""  # such as "laid by Ann"; empty for a card that was only just given


def check_pack(cards: Iterable[Card], seen: Iterable[Seen] = ()) -> None:
    """Refuse cards that one pack can't hold, beside those already `seen`."""
    out = list(seen)
    for card in cards:
        alike = [other for other in out if other.card.rank == card.rank]
        for other, where in alike:
            if card.suit and other == card:
                fault = f"was already seen in this deal, {where}" if where else "is given twice"
                raise Illegal(f"{card} {fault}. A pack has only one: check the suits.")
        if len(alike) == len(SUITS):
            places = ", ".join(dict.fromkeys(where for _, where in alike if where))
            four = f"four {Card(card.rank).face}s"
            if places:
                four += f" (seen {places})"
            raise Illegal(f"A pack has {four}; this is a fifth. Check the ranks.")
        out.append(Seen(card))
