"""Whether the rows of a question are a hand, a play, or neither."""

from collections.abc import Callable
from itertools import permutations

from crib_counter.disputes.reading.card_rows import (
    CardRow,
    CardsInQuestion,
    RowsOfQuestion,
)
from crib_counter.disputes.reading.hand_rules import as_hand
from crib_counter.disputes.reading.mentions import cards_of
from crib_counter.disputes.reading.play_rules import as_play
from crib_counter.disputes.reading.rule_lists import RuleList
from crib_counter.disputes.reading.vocabulary import contains, starts_with
from crib_counter.rules import ANY_CARD_FITS, CRIB_SIZE, SHORTEST_RUN, THIRTY_ONE
from crib_counter.scoring.lay import count_of

_OF_A_HAND = r"\b(?:hands?|flush|k?nobs?|the show|throw|discard|keep)\b|<the_crib>"
_PEGGING = r"\b(?:pegging|(?:the|in|during) play)\b"
_NAMES_OR_COUNTS = r"(?:\b\w+: [^:]*){3}|\([0-9]{2}\b"  # "Ann: 7 Bob: 8 Ann: 9", or "K 7 (17)"
_OF_A_PLAY = rf"{_PEGGING}|\b(?:laid|laying|played|peg an?)\b|{_NAMES_OR_COUNTS}"
# Somebody has a card to lay, or can't lay one.
_OF_A_TURN = (
    r"\b(?:says?|said|saying|calls?|called|a|the|can'?t|cannot|couldn'?t) \"?go\b"
    r"|\brenege|\b(?:my|his|her|your) turn\b"
    r"|\b(?:can|cannot|could|should|must|do|does|did|to|what|which|won)(?:n?'?t)?(?: \w+){0,2}"
    r" (?:lead|lay|play(?! (?:muggins|crib|to|with|for)))\b"
)
_OF_A_TOTAL = r"\b(?:<says>|<gets>|worth|total|how many|how much|really)\b"


def _as_nothing(question: RowsOfQuestion) -> list[CardsInQuestion]:
    return []


def _each_row_alone(question: RowsOfQuestion) -> list[CardsInQuestion]:
    def alone(row: CardRow) -> CardsInQuestion:
        if row.is_laid:
            return CardsInQuestion("play", [row])
        is_crib = contains(row.lead_in, "<the_crib>")
        return CardsInQuestion("crib" if is_crib else "hand", [row], question.starter)

    return [alone(row) for row in question.rows]


def _as_hand_and_as_play(question: RowsOfQuestion) -> list[CardsInQuestion]:
    hands = as_hand(question)
    return hands + as_play(question) if hands else []


_Placing = Callable[[RowsOfQuestion], list[CardsInQuestion]]
PLACING_RULES = RuleList[RowsOfQuestion, _Placing](otherwise=_as_hand_and_as_play)
_rule = PLACING_RULES.rule


def hands_and_plays(question: RowsOfQuestion) -> list[CardsInQuestion]:
    """Return the hands and plays of a question, or nothing if any of its cards can't be placed."""
    if not question.rows:
        return []
    placed = PLACING_RULES.answer_for(question)
    return placed(question)


def tells_of_a_play(question: RowsOfQuestion) -> bool:
    if question.has_laid_cards:
        return True
    return contains(question.text, _OF_A_PLAY) and not _tells_of_a_hand(question)


@_rule(_as_nothing, "how much is 2H 3S KD KX QH")
def a_word_that_may_be_a_card(question: RowsOfQuestion) -> bool:
    return bool(question.of_kind("doubt"))


@_rule(_as_nothing, "I have 4 5 6 6, and I threw the 4 or the 5")
def a_choice_of_cards(question: RowsOfQuestion) -> bool:
    cards = question.of_kind("cards")
    return any(contains(each.lead_in, r"\bor (?:an?|the) $") for each in cards)


@_rule(_as_nothing, "I have 4 5 6 6, cut 4 or 5")
def a_choice_of_starters(question: RowsOfQuestion) -> bool:
    return any(starts_with(each.after, " or <one_card>") for each in question.starters)


@_rule(_as_nothing, "I have 4 5 6 6, and I didn't cut a 5")
def a_starter_that_may_not_have_come(question: RowsOfQuestion) -> bool:
    denied_or_wished = r"(?:n't|\b(?:didnt|not?|never|want\w*|hop\w+|wish\w*))(?: \w+){0,4} $"
    return any(contains(each.lead_in, denied_or_wished) for each in question.starters)


@_rule(_as_nothing, "I have 4 5 6 6, he cut a 4 and then he cut a 5")
def two_starters(question: RowsOfQuestion) -> bool:
    return len(set(cards_of(question.starters))) > 1


@_rule(_as_nothing, "the count is 25 and he holds A, 5 and 6")
def cards_not_yet_laid_when_the_count_is_given(question: RowsOfQuestion) -> bool:
    counts = [each for each in question.of_kind("count") if not each.word.follows("total of ")]
    if question.starter:  # after a hand and its starter, "the count" is likely to be its score
        counts = [each for each in counts if each.at < question.rows[0].mentions[0].at]
    return bool(counts) and _may_still_be_in_hand(question)


@_rule(_as_nothing, "we are on 25 and I have A 5 6")
def cards_not_yet_laid_beside_a_number_like_a_count(question: RowsOfQuestion) -> bool:
    """With no starter, no hand scores as much as this."""
    is_like_a_count = any(
        ANY_CARD_FITS <= each.word.number < THIRTY_ONE and each.word.follows(r"\b(?:on|it'?s) ")
        for each in question.mentions
    )
    return is_like_a_count and not question.starter and _may_still_be_in_hand(question)


@_rule(_as_nothing, "what should I lead from 4 5 6 7")
def cards_not_yet_laid_at_somebodys_turn(question: RowsOfQuestion) -> bool:
    return contains(question.text, _OF_A_TURN) and _may_still_be_in_hand(question)


@_rule(_as_nothing, "he had 2 3 4 left")
def cards_that_are_left(question: RowsOfQuestion) -> bool:
    return any(starts_with(row.after, r" (?:left|remaining)\b") for row in question.rows)


@_rule(_as_nothing, "during pegging I hold 4 5 6")
def cards_held_during_the_pegging(question: RowsOfQuestion) -> bool:
    is_pegging = contains(question.text, _PEGGING) and not question.starter
    held = [row for row in _held_rows(question) if len(row.cards) <= question.kept]
    return is_pegging and bool(held) and not question.has_laid_cards


@_rule(_as_nothing, "I am holding 4 5 6 7 and we played 9 9 9")
def cards_held_while_others_are_laid(question: RowsOfQuestion) -> bool:
    """Cards that someone "had" are a hand for the show, which may be told of beside a play."""
    held = [row for row in _held_rows(question) if not contains(row.lead_in, r"\bhad<lead_in>")]
    return bool(held) and question.has_laid_cards


@_rule(_each_row_alone, "I had 5 5 10 K and he had 2 3 4 6, the cut was a 9")
def several_rows_that_are_each_whole(question: RowsOfQuestion) -> bool:
    rows = question.rows
    if len(rows) < 2 or not (question.starter or _held_rows(question)):
        return False
    plays, hands = [row for row in rows if row.is_laid], [row for row in rows if not row.is_laid]
    return (
        len(plays) < 2
        and all(len(play.cards) >= SHORTEST_RUN for play in plays)
        and all(len(hand.cards) >= question.kept for hand in hands)
        and not any(row.is_among(other.cards) for row, other in permutations(rows, 2))
    )


@_rule(as_play, "we pegged 6 7 8 6")
def said_to_be_a_play(question: RowsOfQuestion) -> bool:
    return tells_of_a_play(question) and not (question.starter or _held_rows(question))


@_rule(_as_nothing, "we played 4 5 and the cut was a 6")
def a_play_mixed_with_a_hand(question: RowsOfQuestion) -> bool:
    return question.has_laid_cards


@_rule(as_hand, "I have 2 3 4 6")
def said_to_be_a_hand(question: RowsOfQuestion) -> bool:
    return _tells_of_a_hand(question) or bool(_held_rows(question))


@_rule(_as_nothing, "he said 8 5 5 J Q K")
def a_hand_run_into_its_total_or_a_long_play(question: RowsOfQuestion) -> bool:
    return len(question.longest_row.cards) > CRIB_SIZE + 1 and _wants_a_total(question)


@_rule(as_play, "is 2 3 4 5 6 7 a run of six")
def too_many_cards_for_a_hand(question: RowsOfQuestion) -> bool:
    return len(question.longest_row.cards) > CRIB_SIZE + 1


@_rule(as_hand, "is 10 J Q K a run")
def too_high_for_one_count_of_the_play(question: RowsOfQuestion) -> bool:
    return count_of(question.longest_row.cards) > THIRTY_ONE


@_rule(as_hand, "how many points for 4 4 5 5 6")
def a_hand_and_starter_whose_total_is_wanted(question: RowsOfQuestion) -> bool:
    return len(question.longest_row.cards) > question.kept and _wants_a_total(question)


def _wants_a_total(question: RowsOfQuestion) -> bool:
    has_points = question.of_kind("points") or question.of_kind("points or card")
    return bool(has_points) or contains(question.text, _OF_A_TOTAL)


def _tells_of_a_hand(question: RowsOfQuestion) -> bool:
    return bool(question.starter) or contains(question.text, _OF_A_HAND)


def _held_rows(question: RowsOfQuestion) -> list[CardRow]:
    """Return the rows that someone holds. What "we had" in the pegging is on the table."""
    held = [row for row in question.rows if row.is_held]
    if contains(question.text, _PEGGING):
        return [row for row in held if not contains(row.lead_in, r"\bwe ha(?:d|ve)<lead_in>")]
    return held


def _may_still_be_in_hand(question: RowsOfQuestion) -> bool:
    """Return whether any of the question's cards could be ones that a player has yet to lay."""
    if question.has_laid_cards:
        return bool(_held_rows(question))
    could_be_held = len(question.longest_row.cards) <= question.kept
    return could_be_held and not contains(question.text, _NAMES_OR_COUNTS)
