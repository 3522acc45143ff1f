"""Whether a line is a sentence, and which hands or plays it tells of."""

from collections.abc import Sequence
from typing import NamedTuple

from crib_counter.disputes.reading.card_rows import (
    CardsInQuestion,
    RowsOfQuestion,
    in_rows,
)
from crib_counter.disputes.reading.claim_rules import totals_claimed
from crib_counter.disputes.reading.mentions import cards_of
from crib_counter.disputes.reading.placing import hands_and_plays, tells_of_a_play
from crib_counter.disputes.reading.vocabulary import contains
from crib_counter.disputes.reading.word_rules import mentions_in
from crib_counter.notation.words import FILLER, STARTER_WORDS
from crib_counter.rules import SHORTEST_RUN
from crib_counter.scoring.play import Laid
from crib_counter.scoring.show import HandScore
from crib_counter.text import pattern, tidy

_SIGNS_OF_A_QUESTION = (
    r" [^ ?]+ ?\?+$",
    # Its first word asks. "can't go" and a player called Will don't.
    r"^(?:(?:so|but|and|ok),? )?(?:(?:how|what|who|whose|when|where|which|why)(?:'?s)?"
    r"|(?:is|are|was|do|does|did|could|would|should)(?:n'?t)?|if|am|must|can(?! not)"
    r"|(?:will|may|shall|have|can'?t)(?= (?:i|we|you) )) \S+ \S",
    # It asks further on.
    r"\b(?:how (?:many|much)|(?:is|does) (?:it|that|this) \w|(?:do|does|can) (?:i|we|he|she) \w)",
    # Two people give their totals.
    r"(?:\b(?:says?|said|counts?|thinks?|reckons?) (?:it'?s )?[0-9]+\b.*){2}",
)
_NOTATION = {*FILLER, *" ".join(STARTER_WORDS).split(), "a", "claim", "crib", "nobs", "flush"}


class Sentence(NamedTuple):
    """What was made of a sentence."""

    rows: RowsOfQuestion  # each run of cards in it, as "7 8 9" is in "is 7 8 9 a run?"
    hands_and_plays: list[CardsInQuestion]  # empty if any of its cards can't be placed

    @property
    def is_about_cards(self) -> bool:
        """Whether it seems to tell of a hand or a play, rather than only to have numbers in it."""
        fewest = 2 if self.is_about_a_play else SHORTEST_RUN
        return len(cards_of(self.rows.of_kind("cards"))) >= fewest

    @property
    def is_about_a_play(self) -> bool:
        return tells_of_a_play(self.rows)

    def totals_claimed(self, score: HandScore | Sequence[Laid]) -> list[int]:
        """Return each total that is plainly claimed for the cards that have this score."""
        if len(self.hands_and_plays) > 1:
            return []  # nothing says which of them a total is for
        return totals_claimed(self.rows, next(iter(self.hands_and_plays), None), score)


def is_question(text: str) -> bool:
    """Return whether a line plainly asks or disputes something, as "7 8 9 a run?" does."""
    said = " ".join(text.partition("#")[0].replace("\u2019", "'").split())
    return " " in said and any(pattern(sign).search(said) for sign in _SIGNS_OF_A_QUESTION)


def is_sentence(text: str) -> bool:
    """Return whether a line is a question, or tells of cards in words that the notation lacks."""
    mentions = mentions_in(tidy(text))
    if is_question(text):
        return True
    if len(cards_of(mentions)) < 2:
        return False
    between = " ".join([*(each.lead_in for each in mentions), mentions[-1].after])
    strange_words = set(pattern(r"[a-z']+").findall(between.lower())) - _NOTATION
    # One strange word among cards is a slip, unless someone is doing it, as in "we pegged".
    fewest = 1 if contains(text, r"\b(?:i|we|he|she|they)\b") else 2
    return len(strange_words) >= fewest


def read_sentence(text: str, kept: int) -> Sentence:
    """Return the hands and plays in a sentence, for a game whose hands have `kept` cards."""
    text = tidy(text).replace("\u2019", "'")
    rows = in_rows(text, mentions_in(text), kept)
    return Sentence(rows, hands_and_plays(rows))
