import copy
import pickle
from collections import Counter
from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest
from helpers import cases
from independent import scorer

import crib_counter
from crib_counter import CribError, hand_total, parse_cards, score_hand
from crib_counter.cards import JACK, PACK, RANK_KEYS, RANKS, SUITS, Card
from crib_counter.display.hand import notes_on, spoken_count
from crib_counter.notation.hands import read_hand
from crib_counter.scoring.show import count_hand


def counted(typed, kept=4):
    hand = read_hand(typed, kept)
    return count_hand(hand.cards, hand.starter, hand.crib, hand.words)


def plain(score):
    return [(item.kind, sorted(map(str, item.cards)), item.points) for item in score.items]


@pytest.mark.parametrize(("hand", "starter", "crib", "points", "why"), cases("hands.tsv"))
def test_hands_that_others_got_wrong(hand, starter, crib, points, why):
    cards = parse_cards(hand), parse_cards(starter)[0], crib == "yes"
    assert score_hand(*cards).total == hand_total(*cards) == int(points), why


@pytest.fixture(scope="module")
def classes():
    """One real hand and starter for each class that scores alike, with the class's size.

    A class is a set of ranks, a starter's rank, and which of flush and nobs the suits allow.
    """
    by_shape, found = {}, []
    for ranks in combinations_with_replacement(RANKS, 4):
        copies = Counter(ranks)
        for turned in RANKS:
            shape = tuple((n, r == JACK, r == turned) for r, n in copies.items())
            if shape not in by_shape:
                by_shape[shape] = suit_classes(shape)
            for (suits, cut), size in by_shape[shape]:
                found.append((tuple(map(Card, ranks, suits)), Card(turned, cut), size))
    return found


def suit_classes(shape):
    kinds = {}
    for groups in product(*(combinations(SUITS, copies) for copies, _, _ in shape)):
        suits = sum(groups, ())
        for cut in SUITS:
            sharing = [each for each, group in zip(shape, groups, strict=True) if cut in group]
            if not any(same_rank for _, _, same_rank in sharing):
                kind = len(set(suits)) == 1, len({*suits, cut}) == 1, any(j for _, j, _ in sharing)
                kinds.setdefault(kind, []).append((suits, cut))
    return [(members[0], len(members)) for members in kinds.values()]


@pytest.mark.parametrize("crib", [False, True])
def test_all_12_994_800_hands_give_the_published_counts(classes, crib):
    counts = Counter()
    for hand, starter, size in classes:
        total = hand_total(hand, starter, crib)
        assert score_hand(hand, starter, crib).total == total
        counts[total] += size
    assert counts.total() == 12_994_800
    table = cases("score_counts.csv", ",")
    assert [counts[score] for score in range(30)] == [int(row[1 + crib]) for row in table]


def test_items_agree_with_brute_force():
    chance = Random(1)
    for number in range(6000):
        # Half are dealt from two suits, so that flushes come often.
        pack = PACK if number % 2 else [card for card in PACK if card.suit in "HS"]
        *hand, starter = chance.sample(pack, 5 if number % 5 else 4)
        crib = len(hand) == 4 and number % 3 == 0
        score = (
            score_hand(hand, starter, crib) if len(hand) == 4 else count_hand(tuple(hand), starter)
        )
        expected = scorer.items(list(map(str, hand)), str(starter), crib)
        assert sorted(plain(score)) == sorted(expected)
        assert [item.kind for item in score.items] == [kind for kind, _, _ in expected]


def test_with_suits_left_out_what_is_counted_is_what_every_filling_scores():
    chance = Random(2)
    pack = [card for card in PACK if card.rank in (4, 5, 6, 10, JACK, 12)]
    for _ in range(200):
        cards = [c if chance.random() < 0.6 else Card(c.rank) for c in chance.sample(pack, 5)]
        fillings = product(*([str(c)] if c.suit else [f"{c}{s}" for s in SUITS] for c in cards))
        totals = {scorer.total(way[:4], way[4]) for way in fillings if len(set(way)) == 5}
        score = score_hand(cards[:4], cards[4])
        assert hand_total(cards[:4], cards[4]) == score.total == min(totals)
        assert {score.total, *map(score.total_with, score.unsettled)} == totals


def test_every_set_of_five_ranks_has_a_key_of_its_own():
    sets = [five for five in combinations_with_replacement(RANKS, 5) if five[0] != five[4]]
    assert len({sum(RANK_KEYS[rank] for rank in five) for five in sets}) == len(sets) == 6175


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        ("555J5 nobs", 29),
        ("5H 5C 5D JS 5", 29),
        ("JJJJ5", 21),
        ("2 4 6 8 K flush", 4),
        ("2 4 6 8 K flush 5", 5),
        ("2 4 6 8 K crib flush", 5),
        ("2 4 6 J K flush 5", 6),
        ("2 4 6 J K flush nobs", 6),
        ("2H 4H 6H 8H", 4),
    ],
)
def test_words_and_the_pack_settle_missing_suits(typed, total):
    assert counted(typed).total == total


@pytest.mark.parametrize(
    "typed",
    [
        "2 4 6 8 K nobs",
        "2 4 6 JH KS nobs",
        "2 4 6 8 J nobs",
        "2 2 6 8 K flush",
        "2H 4S 6 8 K flush",
        "2 4 6 8 8 flush 5",
        "2H 4H 6H 8H KS crib flush",
        "2 4 6 JH KH no nobs",
    ],
)
def test_words_that_the_cards_rule_out_are_refused(typed):
    with pytest.raises(CribError, match="doesn't fit"):
        counted(typed)


@pytest.mark.parametrize(
    ("typed", "noted"),
    [
        ("2 3 K K Q", []),
        ("2H 3S 4 5 Q", []),
        ("2 4 6 8 K", ["A flush would add 4 or 5"]),
        ("2 4 6 8 8", ["A flush would add 4:"]),
        ("2 4 6 8 8 crib", []),
        ("5 5 J 2 3", ["Nobs would add 1"]),
        ("5 5 J 2 3 no nobs", []),
        ("5 5 J 2 J", ["A jack starter"]),
    ],
)
def test_a_note_is_given_only_where_it_could_matter(typed, noted):
    notes = notes_on(counted(typed))
    assert len(notes) == len(noted)
    assert all(map(str.startswith, notes, noted))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("2H 3S KD KC QH", "Fifteen two, fifteen four, fifteen six, and a pair is eight."),
        ("9 T T J 2", "A double run is eight."),
        ("T J Q Q K", "A double run of four is ten."),
        ("8 8 9 T 8", "A triple run is fifteen."),
        ("A A 2 2 3", "A double-double run is sixteen."),
        ("K K K 2 2", "A pair is two, and a pair royal is eight."),
        ("2H 4H 6H JH KH", "A flush is five, and one for his nob is six."),
        ("2 4 6 8 K", 'Nothing scores: a "nineteen" hand.'),
    ],
)
def test_the_count_is_spoken_as_at_a_table(typed, said):
    assert spoken_count(counted(typed)) == said


@pytest.mark.parametrize("score", [score_hand, hand_total])
def test_the_api_refuses_what_is_not_a_hand(score):
    a, b, c, d, e = parse_cards("2H 3S KD KC QH")
    five = Card(5)
    for hand, starter in [
        ((a, b, c, d), a),
        ((a, a, c, d), e),
        ((a, b, c), e),
        ((five,) * 4, five),
        ("2H 3S KD KC", "QH"),
        ((a, b, c, d), (e,)),
        ((a, b, c, d), None),
        (None, e),
    ]:
        with pytest.raises(CribError):
            score(hand, starter)


def test_the_public_api_is_these_five_names():
    names = ["CribError", "hand_total", "parse_cards", "score_hand", "score_play"]
    assert crib_counter.__all__ == names
    assert all(callable(getattr(crib_counter, name)) for name in names)


def test_cards_are_frozen_values():
    cards = parse_cards("10d 5")
    assert [str(card) for card in cards] == ["TD", "5"]
    assert pickle.loads(pickle.dumps(cards)) == copy.deepcopy(cards) == parse_cards("TD 5")
    with pytest.raises(AttributeError):
        cards[0].rank = 3
