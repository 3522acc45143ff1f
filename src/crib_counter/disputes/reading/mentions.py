"""A word of a question, and the mention that it becomes once the rules have said what it is."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from crib_counter.cards import TEN, Cards
from crib_counter.disputes.reading.vocabulary import compiled, contains, starts_with
from crib_counter.notation.words import read_number

WordKind = Literal[
    "plain",  # an ordinary word, which never becomes a mention
    "cards",
    "plural",  # a rank, with no word of how many: "some fives"
    "go",
    "points",  # points of some kind; claim_rules says whether they are a total for the cards
    "points or card",  # the 8 of "I had 8"
    "count",  # the running count of the play
    "number",  # too high for a card, and nothing says what it is
    "aside",  # plainly about something else: the 4 of "a run of 4"
    "doubt",  # it may be a card, so nothing in the question is scored
]
_REACH = 60  # how many characters before a word can say what it is


class Word(NamedTuple):
    """A word, or a phrase such as "two fives", in its place in a question."""

    text: str
    before: str  # all of the question before it
    after: str
    earlier: tuple["Mention", ...] = ()

    @property
    def question(self) -> str:
        return self.before + self.text + self.after

    @property
    def number(self) -> int:
        """The number that the word spells, or 0 if it spells none."""
        return read_number(self.text) or 0

    @property
    def could_be_a_rank(self) -> bool:
        return 0 < self.number <= TEN

    @property
    def follows_a_card(self) -> bool:
        return self.follows("<one_card>[ ,/+-]+")

    @property
    def is_beside_a_card(self) -> bool:
        return self.follows_a_card or self.precedes("[ ,/+-]+<one_card>")

    def matches(self, source: str) -> bool:
        """Return whether the pattern fits the whole word."""
        return compiled(source).fullmatch(self.text) is not None

    def follows(self, source: str) -> bool:
        """Return whether the pattern fits the text that comes straight before the word."""
        start = max(0, len(self.before) - _REACH)
        return compiled(f"(?:{source})$").search(self.before, start) is not None

    def precedes(self, source: str) -> bool:
        """Return whether the pattern fits the text that comes straight after the word."""
        return starts_with(self.after, source)

    def question_has(self, source: str) -> bool:
        """Return whether the pattern is found anywhere else in the question."""
        return contains(f"{self.before} {self.after}", source)

    def previous_is(self, kind: WordKind) -> bool:
        return bool(self.earlier) and self.earlier[-1].kind == kind


class Mention(NamedTuple):
    """A word that is, or could be, a card or a number."""

    kind: WordKind
    text: str
    before: str
    after: str
    lead_in: str  # the plain words between the previous mention and this one
    cards: Cards

    @property
    def at(self) -> int:
        """Its place in the question."""
        return len(self.before)

    @property
    def word(self) -> Word:
        return Word(self.text, self.before, self.after)


def cards_of(mentions: Iterable[Mention]) -> Cards:
    return tuple(card for each in mentions for card in each.cards)
