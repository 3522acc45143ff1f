"""Making one hand of a question's rows. Each rule is a reason not to score it."""

from typing import NamedTuple

from crib_counter.disputes.reading.card_rows import POINTED_AT, CardsInQuestion, RowsOfQuestion
from crib_counter.disputes.reading.rule_lists import RuleList
from crib_counter.disputes.reading.vocabulary import contains, starts_with
from crib_counter.rules import CRIB_SIZE, SHORTEST_RUN
from crib_counter.scoring.play import GO, Move

# The question speaks of a hand and of a crib, so the cards could be either.
HAND_AND_CRIB = r"^(?=.*(?<!crib )(?<!box )\bhand\b).*?<the_crib>"
# Only these words, straight before the cards or straight after them, show that they are the crib.
_CRIB_BEFORE = (
    r"<the_crib>(?: hand)?(?: is| was| has| had| of| with)?<lead_in>"
    r"|\bin (?:\S+ )?(?:crib|box),?(?: \w+ (?:has|have|had|got))?<lead_in>"
)
_CRIB_AFTER = r"(?: <cuts>)?,?(?: (?:is|was|worth|a flush))* (?:in|as) (?:\S+ )?(?:crib|box)\b"


class _Proposal(NamedTuple):
    """The hand that a question would be scored as."""

    question: RowsOfQuestion
    hand: CardsInQuestion

    @property
    def is_whole(self) -> bool:
        """Whether it has all of its cards, and the starter."""
        size = CRIB_SIZE if self.hand.kind == "crib" else self.question.kept
        return len(self.hand.with_starter) > size

    @property
    def has_four_of_a_suit(self) -> bool:
        suits = {card.suit for card in self.hand.cards[:CRIB_SIZE]}
        return len(suits) == 1 and None not in suits


HAND_RULES = RuleList[_Proposal, bool](otherwise=True)
_rule = HAND_RULES.rule


def as_hand(question: RowsOfQuestion) -> list[CardsInQuestion]:
    """Return the one hand that the rows make, or nothing if any card has no place in it."""
    hand = _proposed_hand(question)
    return [hand] if HAND_RULES.answer_for(_Proposal(question, hand)) else []


def _proposed_hand(question: RowsOfQuestion) -> CardsInQuestion:
    """Return all the rows, if "and" or "with" joins them into a whole hand; or else the longest."""
    rows, is_crib = question.rows, contains(question.text, "<the_crib>")
    hand = CardsInQuestion("crib" if is_crib else "hand", rows, question.starter)
    are_joined = all(contains(row.lead_in, r"\b(?:with|plus|and)<lead_in>") for row in rows[1:])
    if are_joined and len(hand.with_starter) == (CRIB_SIZE if is_crib else question.kept) + 1:
        return hand
    return hand._replace(rows=[question.longest_row])


@_rule(False, "my hand has 5 and K")
def too_few_cards(proposal: _Proposal) -> bool:
    return len(proposal.hand.with_starter) < SHORTEST_RUN


@_rule(False, "I kept 5 5 J Q, cut 4, and threw a 9")
def a_card_that_is_not_in_the_hand(proposal: _Proposal) -> bool:
    return not all(row.is_among(proposal.hand.with_starter) for row in proposal.question.rows)


@_rule(False, "I have 5 6 7 and later found a 5")
def a_card_that_may_be_one_more(proposal: _Proposal) -> bool:
    """Unless the hand is whole, a rank is the same card again only if it is pointed at."""
    others = [row for row in proposal.question.rows if row not in proposal.hand.rows]
    named_again = f"(?<!with )(?<!and )(?<!plus ){POINTED_AT}"
    return not proposal.is_whole and not all(contains(row.lead_in, named_again) for row in others)


@_rule(False, "my hand is 3 3 3 6 6 points?")
def a_number_that_may_be_its_last_card(proposal: _Proposal) -> bool:
    return not proposal.is_whole and bool(proposal.question.of_kind("points or card"))


@_rule(False, "I have 5 5 J and a couple of kings")
def more_cards_of_some_rank(proposal: _Proposal) -> bool:
    return proposal.question.names_more_of_a_rank(proposal.hand.with_starter)


@_rule(False, "how much is K Q 5 go 4")
def a_go_among_the_cards(proposal: _Proposal) -> bool:
    return Move(GO) in proposal.hand.moves


@_rule(False, "I counted 2, 4, 6 and a pair is 8")
def arithmetic_and_not_cards(proposal: _Proposal) -> bool:
    row = proposal.hand.rows[0]
    return row.is_a_sum or row.is_a_count_aloud


@_rule(False, "my crib was 2h 4h 6h 8h, cut ks, or was it my hand")
def a_flush_that_may_be_in_the_hand_or_the_crib(proposal: _Proposal) -> bool:
    return proposal.has_four_of_a_suit and contains(proposal.question.text, HAND_AND_CRIB)


@_rule(False, "it was her crib, and I had 2h 4h 6h 8h, cut ks")
def a_flush_beside_a_crib_that_may_be_other_cards(proposal: _Proposal) -> bool:
    """A flush of four scores in a hand and not in a crib, so it must be plain which this is."""
    question, hand = proposal.question, proposal.hand
    names_a_crib = contains(question.text, r"(?<!play )(?<!playing )\b(?:crib|box|kitty)\b")
    is_the_crib = contains(hand.mentions[0].before, _CRIB_BEFORE) or any(
        starts_with(each.after, _CRIB_AFTER) for each in (hand.mentions[-1], *question.starters)
    )
    is_plain = hand.kind == "crib" and is_the_crib
    has_five_of_a_suit = proposal.is_whole and len({card.suit for card in hand.with_starter}) == 1
    return proposal.has_four_of_a_suit and names_a_crib and not (is_plain or has_five_of_a_suit)
