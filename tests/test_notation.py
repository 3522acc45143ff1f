import pytest
from helpers import cases

from crib_counter import CribError, parse_cards
from crib_counter.cards import written
from crib_counter.notation.hands import read_hand
from crib_counter.wording.refusals import worded

TYPED = cases("typed.tsv")


@pytest.mark.parametrize(
    ("typed", "hand", "starter"),
    [
        *(row for row in TYPED if row[1] != "refused"),
        ("6-6-7-8 cut 8", "6 6 7 8", "8"),
        ("6\u20136\u20137\u20138 CUT 8", "6 6 7 8", "8"),
        ("cut 8, 6 6 7 8", "6 6 7 8", "8"),
        ("6678cut8", "6 6 7 8", "8"),
        ("2/3/4/5+6", "2 3 4 5", "6"),
        ("2;3;4;5;6.", "2 3 4 5", "6"),
        ("Q Q 5 5 and another Q on the cut", "Q Q 5 5", "Q"),
        ("2 3 4 5 with an ace cut", "2 3 4 5", "A"),
        ("2 3 4 5 with a cut", "2 3 4 5", "A"),
        ("2 3 4 5 with a cut of 9", "2 3 4 5", "9"),
        ("2 3 4 and a cut 5", "2 3 4 A", "5"),
        ("2 3 4 5 and a jack of clubs on the cut", "2 3 4 5", "JC"),
        ("2 3 4 5, the cut is 6h", "2 3 4 5", "6H"),
        ("2 3 4 5 | cut 6", "2 3 4 5", "6"),
        ("a 2 3 4 5", "A 2 3 4", "5"),
        ("12345", "A 2 3 4", "5"),
        ("110JQK", "A T J Q", "K"),
        ("1010 0 t k", "T T T T", "K"),
        ("5♡ 6♢ 7♧ 8♤ 9❤\ufe0f", "5H 6D 7C 8S", "9H"),
        ("\uff15\uff28\u00a06d\t7c  8s 9", "5H 6D 7C 8S", "9"),
        ("['5H', '6D', '7C', '8S', '9H']", "5H 6D 7C 8S", "9H"),
        ("♣A♣10♣7♣4♦2", "AC TC 7C 4C", "2D"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, hand, starter):
    read = read_hand(typed, kept=4)
    assert (written(read.cards), str(read.starter)) == (hand, starter)
    assert written(parse_cards(typed)) == f"{hand} {starter}"


REFUSALS = {
    "5H 5h 6D 7C 8S": "5H is given twice",
    "5 5 5 5 5": "A pack has four 5s",
    "2H 3S KD": "three cards are not a hand",
    "2H 3S KD KC QH 9S": "crib discard",
    "2H 3S KD KX QH": '"KX" is not a card',
    "11 12 5 5 5": "Write J, or A A",
    "2 3 5 x 9": "could be 10, J, Q or K",
    "two kings one 5 and a 6": '"one 5" could be one card',
    "5h 12d 3c 4s": "Write Q, or A 2",
    "fives 2 3 4 9": '"fives" may mean several',
    "5's 2 3 4 9": "not a card",
    "5 5 5 HJ H5": 'could also belong to "5"',
    "5hh 6 7 8 9": "a suit with no rank",
    "2 3 4 5 6h d": "a suit with no rank",
    "2 of 3 4 5 6": "between a rank and its suit",
    "6 cut 3 3 4 5": "cards on both sides",
    "2 3 4 | 5 6": "The starter is one card",
    "2 3 4 5 6 claim": "needs the points",
    "2 3 4 5 6 claim -2": "needs the points",
    "2 3 4 5 6 claim 8 claim 9": "said twice",
    "2.5 3 4 5": "not a card",
    "5" * 1001: "limit of 1,000 characters",
}


@pytest.mark.parametrize("typed", REFUSALS, ids=lambda typed: typed[:30])
def test_a_refusal_names_the_word_and_the_mend(typed):
    with pytest.raises(CribError) as refusal:
        read_hand(typed, kept=4)
    assert REFUSALS[typed] in worded(refusal.value, "command")


def test_every_refused_case_is_checked_for_its_reason():
    assert {row[0] for row in TYPED if row[1] == "refused"} <= set(REFUSALS)
