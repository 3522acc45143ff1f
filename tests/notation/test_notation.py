import pytest
from helpers import cases

from crib_counter import CribError, parse_cards
from crib_counter.cards import written
from crib_counter.notation.hands import read_hand
from crib_counter.notation.names import names_in, split_names
from crib_counter.notation.words import read_number, with_digits
from crib_counter.text import tidy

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
        ("5 5 10 and a king cut 2", "5 5 T K", "2"),
        ("2 3 k k and a queen", "2 3 K K", "Q"),
        ("2 3 K K and the starter is a Q", "2 3 K K", "Q"),
        ("2 3 K K, the cut was an 8", "2 3 K K", "8"),
        ("2 3 K K and a Q is the starter", "2 3 K K", "Q"),
        ("my hand is 2 3 k k, turn up 9", "2 3 K K", "9"),
        ("My hand is a 2 3 4, turn-up 9", "A 2 3 4", "9"),
        ("I have 2 3 k k and we flipped a 9", "2 3 K K", "9"),
        ("2 3 k k turned up 9", "2 3 K K", "9"),
        ("2 3 k k, 9 was flipped", "2 3 K K", "9"),
        ("starter Q hand 2 3 k k", "2 3 K K", "Q"),
        ("the cut is the 5 of hearts and my hand is 2 3 k k", "2 3 K K", "5H"),
        ("three fives and a jack, cut 5", "5 5 5 J", "5"),
        ("a pair of 5s, 6, 7, cut 8", "5 5 6 7", "8"),
        ("a pair of 5's, a 6, a 7, cut an 8", "5 5 6 7", "8"),
        ("two sixes and 2 kings with an ace", "6 6 K K", "A"),
        ("2 3 5 6 and a four as the cut", "2 3 5 6", "4"),
        ("a, king, queen, 5, 6", "A K Q 5", "6"),
        ("2 4 6 8 all hearts, king of spades", "2H 4H 6H 8H", "KS"),
        ("2 4 6 8 cut K, all hearts", "2H 4H 6H 8H", "KH"),
        ("cut K, all in clubs: 2 4 6 8", "2C 4C 6C 8C", "K"),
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
    "3/4/26": "a date or a score",
    "121-98": "a date or a score",
    "2 4s 6 8 all hearts": "doesn't fit",
    "2.5 3 4 5": "not a card",
    "5" * 1001: "limit of 1,000 characters",
}


@pytest.mark.parametrize("typed", REFUSALS, ids=lambda typed: typed[:30])
def test_a_refusal_names_the_word_and_the_mend(typed):
    with pytest.raises(CribError) as refusal:
        read_hand(typed, kept=4)
    assert REFUSALS[typed] in refusal.value.told_at("command")


def test_every_refused_case_is_checked_for_its_reason():
    assert {row[0] for row in TYPED if row[1] == "refused"} <= set(REFUSALS)


def test_the_a_of_a_flush_is_no_ace():
    hand = read_hand("2 4 6 8 and a flush", kept=4)
    assert (written(hand.cards), hand.starter, hand.words.flush) == ("2 4 6 8", None, True)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("4 and a king", "4 k"),
        ("a king", "k"),
        ("a 4", "1 4"),
        ("a 7, an 8, a 9", "7 8 9"),
        ("a 7, a 8, a 9", "7 8 9"),
        ("A 7, A 8", "1 7 1 8"),
        ("a, 7, a, 8", "1 7 1 8"),
        ("7 then an 8 then a 9", "7 8 9"),
        ("Ann: 7 Bob: 8", "7 8 --players Ann,Bob"),
        ("Mary Ann: 7 of hearts Bob: 8, m: 9", "7h 8 9 --players 'Mary Ann,Bob'"),
        ("Ann: 7 Bob: 8 Cy: 9", "7 8 9 --players Ann,Bob,Cy"),
        ("Ann: a king, Bob: a 5", "k 5 --players Ann,Bob"),
        ("7 Bob: 8", "7 8 --players Pone,Bob"),
        ("pone: 7 dealer: 8", "7 8"),
    ],
)
def test_a_play_as_it_is_said_is_the_play_as_it_is_written(crib, typed, clean):
    assert crib(f"peg {typed} --json").json == crib(f"peg {clean} --json").json


def test_a_word_of_the_play_is_not_taken_for_a_player(crib):
    assert crib("peg 5 10 claim: 2").status == 2


def test_one_go_is_not_scored_and_the_answer_says_why(crib):
    assert "isn't scored until both have passed" in crib("peg 10 10 10 go").out
    assert "isn't scored" not in crib("peg 10 10 10 go go").out


@pytest.mark.parametrize(
    ("typed", "seats"),
    [
        ("Ann and Cy, Bob and Di", "Ann Bob Cy Di"),
        ("Ann & Cy v Bob & Di", "Ann Bob Cy Di"),
        ("Ann and Cy Bob and Di", "Ann Bob Cy Di"),
        ("Ann&Cy VS. Bob&Di", "Ann Bob Cy Di"),
        ("Ann, Cy v Bob, Di", "Ann Bob Cy Di"),
        ("Ann, Cy, Bob and Di", "Ann Cy Bob Di"),
        ("Ann, Bob and Cy", "Ann Bob Cy"),
        ("Ann v Bob v Cy", "Ann Bob Cy"),
        ("D\u00b4Arcy Bob", "D\u00b4Arcy Bob"),
    ],
)
def test_partners_sit_opposite(typed, seats):
    assert names_in(typed.split()) == split_names(typed) == seats.split()


def test_uneven_sides_are_refused():
    with pytest.raises(CribError, match="even sides"):
        split_names("Ann and Cy v Bob")


def test_no_accent_typed_on_its_own_splits_a_name():
    signs = (sign for sign in map(chr, range(0x10000)) if not sign.isspace())
    assert [sign for sign in signs if tidy(f"D{sign}Arcy").startswith("D ")] == []


def test_numbers_are_read_as_words():
    assert with_digits("Twenty four, twenty-one and nothing") == "24, 21 and 0"
    assert list(map(read_number, ("thirty-one", "8", "many"))) == [31, 8, None]


def test_a_digit_that_may_say_how_many_is_refused_in_a_sentence(crib):
    assert "two 5s, or 2 5S" in crib("count 2 5s and 2 10s cut J").err
    assert crib("count 2 5s 2 10s cut J --json").json["total"] == 6


def test_the_starter_s_is_the_starter_is():
    assert written(parse_cards("5 5 5 J and the starter's a 5")) == "5 5 5 J 5"
