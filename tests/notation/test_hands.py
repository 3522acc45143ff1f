import pytest
from helpers import cases

from crib_counter import CribError, parse_cards
from crib_counter.cards import written
from crib_counter.notation.hands import read_hand, read_typed_hand
from crib_counter.record.contents import read_record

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
    read = read_typed_hand(typed, kept=4)
    assert read == read_hand(typed, kept=4)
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
    assert REFUSALS[typed] in refusal.value.at_command_line()


def test_every_refused_case_is_checked_for_its_reason():
    assert {row[0] for row in TYPED if row[1] == "refused"} <= set(REFUSALS)


def test_the_a_of_a_flush_is_no_ace():
    hand = read_hand("2 4 6 8 and a flush", kept=4)
    assert (written(hand.cards), hand.starter, hand.words.flush) == ("2 4 6 8", None, True)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("5H 5C 10H QC is a crib", "5H 5C 10H QC crib"),
        ("5H 5C 10H QC IS A CRIB", "5H 5C 10H QC crib"),
        ("5H 5C 10H QC a crib", "5H 5C 10H QC crib"),
        ("5 5 10 Q, a crib", "5 5 10 Q crib"),
        ("a crib 5 5 10 Q", "5 5 10 Q crib"),
        ("5 5 10 Q is a hand", "5 5 10 Q"),
        ("2 4 6 8 is a flush", "2 4 6 8 flush"),
        ("2 4 6 8 was a flush", "2 4 6 8 flush"),
        ("2 4 6 8 K a flush", "2 4 6 8 K flush"),
        ("2 4 6 8 a flush --cut K", "2 4 6 8 K flush"),
        ("a 2, 4, 6, 8 and a flush", "2 4 6 8 flush"),
        ("5 5 10 J 4 and a nob", "5 5 10 J 4 nobs"),
        ("5 5 10 J and a nob --cut 4", "5 5 10 J 4 nobs"),
        ("5 5 10 J and a cut of 4", "5 5 10 J 4"),
        ("2 3 4 a flush", "2 3 4 1 flush"),
        ("2 3 4 5 A flush", "2 3 4 5 1 flush"),
        ("2 3 4 5 cut a flush", "2 3 4 5 1 flush"),
        ("2 3 4 5 and the cut is a crib", "2 3 4 5 1 crib"),
    ],
)
def test_a_before_a_word_that_is_no_card_is_the_article(crib, typed, clean):
    run = crib(f"count {typed}")
    assert run.status == 0 and run == crib(f"count {clean}")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("5H 5C 10H QC and a nob", "nobs"),
        ("2 3 4 5 a crib", "Write A, or leave it out"),
        ("5 5 10 is a crib", "three cards are not a crib"),
        ("5 5 10 J and the cut is a heart", "a suit with no rank"),
    ],
)
def test_an_article_never_makes_up_a_hand(crib, typed, cause):
    run = crib(f"count {typed}")
    assert (run.status, cause in run.err, "starter A" in run.err) == (2, True, False)


def test_a_saved_game_reads_that_a_as_it_always_did():
    record = read_record(enumerate(["players: Ann, Bob", "hand 2 4 6 8 is a flush"]), "x")
    assert str(record.history.state.last_entry.starter) == "A"


def test_a_digit_that_may_say_how_many_is_refused_in_a_sentence(crib):
    assert "two 5s, or 2 5S" in crib("count 2 5s and 2 10s cut J").err
    assert crib("count 2 5s 2 10s cut J --json").json["total"] == 6


def test_the_starter_s_is_the_starter_is():
    assert written(parse_cards("5 5 5 J and the starter's a 5")) == "5 5 5 J 5"
