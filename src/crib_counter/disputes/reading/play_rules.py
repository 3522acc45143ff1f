"""Making one play of a question's rows. Each rule is a reason not to score it."""

from typing import NamedTuple

from crib_counter.cards import Cards
from crib_counter.disputes.reading.card_rows import (
    POINTED_AT,
    CardRow,
    CardsInQuestion,
    RowsOfQuestion,
    ranks_of,
)
from crib_counter.disputes.reading.mentions import Mention, cards_of
from crib_counter.disputes.reading.rule_lists import RuleList
from crib_counter.disputes.reading.vocabulary import compiled, contains
from crib_counter.rules import FIFTEEN, THIRTY_ONE
from crib_counter.scoring.items import points_of
from crib_counter.scoring.lay import fits, score_card

MOST_FOR_A_CARD = 14  # four of a kind that makes 31
_LAID_NEXT = r"(?:\b(?:then|next(?: card| one)?(?: is| was)?|i|he|she|threw|throws?)|:)<lead_in>"
_BENEATH = r"^,? (?:on|onto|after)\b"  # "a 3 on 4 5 6"
_OUT_OF_ORDER = r"\b(?:before|after|earlier|previous\w*|already|instead|rather|back(?! with)|or)\b"
_ORDINALS = {"second": 2, "third": 3, "fourth": 4}


class _SoFar(NamedTuple):
    """How far the play has got at some word of the question."""

    pile: Cards  # the cards of the present count
    counts: list[int]  # every count that has been made
    is_over: bool  # whether the last card has been laid


class _Proposal(NamedTuple):
    """The play that a question would be scored as."""

    question: RowsOfQuestion
    play: CardsInQuestion

    @property
    def laid_rows(self) -> list[CardRow]:
        """The rows of the play, in the order in which the question has them."""
        return [row for row in self.question.rows if row in self.play.rows]

    @property
    def other_rows(self) -> list[CardRow]:
        return [row for row in self.question.rows if row not in self.play.rows]

    def so_far(self, word: Mention) -> _SoFar:
        """Return the play as it stands once this word has been said."""
        laid = len(cards_of(each for each in self.play.mentions if each.at <= word.at))
        cards = self.play.cards
        pile: Cards = ()
        counts = [self.play.start]
        for card in cards[:laid]:
            if fits(card, counts[-1]):
                pile = (*pile, card)
                counts.append(counts[-1] + card.value)
            else:
                pile = (card,)
                counts.append(card.value)
        return _SoFar(pile, counts, is_over=laid == len(cards))


PLAY_RULES = RuleList[_Proposal, bool](otherwise=True)
_rule = PLAY_RULES.rule


def as_play(question: RowsOfQuestion) -> list[CardsInQuestion]:
    """Return the one play that the rows make, or nothing if its cards or order aren't plain."""
    play = _proposed_play(question)
    return [play] if PLAY_RULES.answer_for(_Proposal(question, play)) else []


def _proposed_play(question: RowsOfQuestion) -> CardsInQuestion:
    """Return the first row and each that is said to come next, from any count named before them."""
    first, *later = question.rows
    laid = [] if _is_named_again(first, later) else [first]
    for row in later:
        if _comes_next(row) and not _is_named_again(row, laid or later):
            laid.append(row)
    start = 0
    for count in question.of_kind("count"):
        if laid and count.at < laid[0].mentions[0].at and count.word.number < THIRTY_ONE:
            start = start or count.word.number
    if len(laid) == 2 and contains(laid[1].lead_in, _BENEATH):
        laid.reverse()
    return CardsInQuestion("play", laid, start=start)


def _comes_next(row: CardRow) -> bool:
    return row.is_laid or contains(row.lead_in, f"{_LAID_NEXT}|{_BENEATH}")


def _cards_in(rows: list[CardRow]) -> Cards:
    return tuple(card for row in rows for card in row.cards)


def _is_named_again(row: CardRow, others: list[CardRow]) -> bool:
    """Return whether the row points at cards of the other rows: "does the 6 score"."""
    return contains(row.lead_in, POINTED_AT) and row.is_among(_cards_in(others))


@_rule(False, "he played a 5")
def too_few_cards(proposal: _Proposal) -> bool:
    fewest = 1 if proposal.play.start else 2
    return len(proposal.play.cards) < fewest


@_rule(False, "the play went 4 6 5 and I played the 5")
def a_card_that_may_be_laid_or_named_again(proposal: _Proposal) -> bool:
    return any(map(_comes_next, proposal.other_rows))


@_rule(False, "we pegged 4 5 6, then somebody found a 7 on the floor")
def a_card_that_is_not_in_the_play(proposal: _Proposal) -> bool:
    for row in proposal.other_rows:
        could_be_named_again = len(row.cards) > 1 or contains(row.lead_in, POINTED_AT)
        if not (could_be_named_again and row.is_among(proposal.play.cards)):
            return True
    return False


@_rule(False, "I am sitting on 5 6 7 and he plays a 4")
def first_cards_that_may_not_have_been_laid(proposal: _Proposal) -> bool:
    first, *later = proposal.laid_rows
    opens_the_play = r"(?:^|[,.;?] |\b(?:if|after|is|was|it's|pegging|we had) )(?:an? )?$"
    return bool(later) and not (_comes_next(first) or contains(first.lead_in, opens_the_play))


@_rule(False, "he played a 5, took it back and played a 9 instead")
def cards_that_may_be_out_of_order(proposal: _Proposal) -> bool:
    rows = proposal.laid_rows
    if rows != proposal.play.rows:
        return False  # "a 3 on 4 5 6" has been put in order
    return any(contains(row.lead_in, f"{_OUT_OF_ORDER}|{_BENEATH}") for row in rows[1:])


@_rule(False, "before I played a 5 he played a 6")
def cards_told_backwards_or_as_choices(proposal: _Proposal) -> bool:
    lead_ins = [row.lead_in for row in proposal.laid_rows]
    return len(lead_ins) > 1 and contains(" ".join(lead_ins), r"\bbefore\b|\bif\b.*\bif\b")


@_rule(False, "in pegging 7+8=15, is that 2 points")
def arithmetic_and_not_cards(proposal: _Proposal) -> bool:
    return any(row.is_a_sum or row.is_a_count_aloud for row in proposal.laid_rows)


@_rule(False, "we played 4 5 and some sixes")
def more_cards_of_some_rank(proposal: _Proposal) -> bool:
    return proposal.question.names_more_of_a_rank(proposal.play.cards)


@_rule(False, "I played an 8 for a go, then he led an 8")
def a_lead_in_the_middle_of_a_count(proposal: _Proposal) -> bool:
    return any(
        contains(card.lead_in, r"\b(?:leads?|led)(?: with)?<lead_in>")
        and len(proposal.so_far(card).pile) > len(card.cards)
        for card in proposal.play.mentions
    )


@_rule(False, "I played a 7 and he played a third 7")
def a_third_card_of_a_rank_with_no_second(proposal: _Proposal) -> bool:
    for card in proposal.play.mentions:
        if ordinal := compiled(r"\b(second|third|fourth) $").search(card.lead_in):
            pile = proposal.so_far(card).pile
            if ranks_of(pile)[pile[-1].rank] != _ORDINALS[ordinal[1].lower()]:
                return True
    return False


@_rule(False, "I laid a 5 making 25 and she laid a 6")
def a_count_that_the_cards_do_not_make(proposal: _Proposal) -> bool:
    question = proposal.question
    too_many_for_points = [
        each for each in question.of_kind("points") if each.word.number > MOST_FOR_A_CARD
    ]
    for count in (*question.of_kind("count"), *too_many_for_points):
        so_far = proposal.so_far(count)
        if so_far.pile and count.word.number not in so_far.counts:
            return True
    return False


@_rule(False, "on 22 I played a 4 and he played a 5")
def a_number_that_may_be_such_a_count(proposal: _Proposal) -> bool:
    for each in proposal.question.of_kind("number"):
        number, so_far = each.word.number, proposal.so_far(each)
        names_a_rule = not so_far.pile and number in (FIFTEEN, THIRTY_ONE)  # "is it 15 if..."
        could_be_a_count = number <= THIRTY_ONE and not so_far.is_over and not names_a_rule
        if could_be_a_count and number not in so_far.counts:
            return True
    return False


@_rule(False, "he played a 7, 2 for the pair, and then I played an 8")
def a_number_that_may_be_a_card(proposal: _Proposal) -> bool:
    """Such a number is taken for points only if the card before it did score them."""
    for each in proposal.question.of_kind("points or card"):
        pile = proposal.so_far(each).pile
        if not pile or each.word.number != points_of(score_card(pile)):
            return True
    return False
