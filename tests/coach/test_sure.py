"""A win is called sure just when a plain search of every card that may be held finds it so."""

from itertools import combinations
from random import Random

import pytest
from independent import scorer

from crib_counter.cards import PACK
from crib_counter.coach.lay_options import rank_lays
from crib_counter.coach.order import SURE
from crib_counter.coach.throw_options import rank_throws
from tools import endgames, reference

pytestmark = pytest.mark.slow


def count(pile):
    return sum(map(scorer.value, pile))


def fitting(pile, hand):
    return [card for card in hand if count([*pile, card]) <= 31]


def sure_cards(play, held, seen, score):
    """Return the cards that win against every hand, however it is laid. All cards have suits."""
    *throw, starter = map(str, seen)
    shown = [str(card) for card in play.laid_by(1 - play.turn)]
    keep = [str(card) for card in (*play.laid_by(play.turn), *held)]
    dealer = play.laid[0].seat != play.turn
    unseen = [card for card in scorer.PACK if card not in (*shown, *keep, *throw, starter)]
    counted = scorer.total(keep, starter)
    if dealer:
        counted += min(
            scorer.total([*throw, *two], starter, True) for two in combinations(unseen, 2)
        )

    def lay(pile, held, card, hands, need, their_need):
        pile, left = [*pile, card], [each for each in held if each != card]
        return turn(pile, left, hands, need - scorer.laid_points(pile), their_need, True, False)

    def turn(pile, held, hands, need, their_need, we_laid_last, ours):
        """`hands` has what is left of each hand that the opponent may have, and its count."""
        if need <= 0 or their_need <= 0:
            return need <= 0
        if not (pile or held or hands[0][0]):
            return counted >= need and not (dealer and max(n for _, n in hands) >= their_need)
        if ours and fitting(pile, held):
            return any(lay(pile, held, c, hands, need, their_need) for c in fitting(pile, held))
        by_rank, stuck = {}, [(hand, n) for hand, n in hands if not fitting(pile, hand)]
        for hand, n in hands:
            for card in fitting(pile, hand):
                by_rank.setdefault(card[0], []).append(([c for c in hand if c != card], n))
        for rank, left in by_rank.items():
            points = scorer.laid_points([*pile, rank])
            if not turn([*pile, rank], held, left, need, their_need - points, False, True):
                return False
        if not stuck:
            return True
        if fitting(pile, held):
            return turn(pile, held, stuck, need, their_need, we_laid_last, True)
        go = 0 if count(pile) == 31 else 1
        needs = (need - go, their_need) if we_laid_last else (need, their_need - go)
        return turn([], held, stuck, *needs, we_laid_last, not we_laid_last)

    gos = [go.count for go in play.gos if go.seat != play.turn]
    may_hold = [card for card in unseen if all(go + scorer.value(card) > 31 for go in gos)]
    hands = [
        (rest, scorer.total([*shown, *rest], starter))
        for rest in combinations(may_hold, 4 - len(shown))
    ]
    pile, held = [str(card) for card in play.on_table], [str(card) for card in held]
    needs = 121 - score[0], 121 - score[1]
    return {card for card in fitting(pile, held) if lay(pile, held, card, hands, *needs)}


def game_chance(option):
    return next(iter(option.chances.values()))


def test_a_card_is_sure_when_no_hand_can_stop_it_and_then_it_comes_first():
    chance, wanted = Random(9), {"none": 8, "some": 8, "all": 8}  # by how many cards are sure
    for _ in range(3000):
        if not any(wanted.values()):
            break
        position = endgames.any_lay(chance)
        if not position or len(position[0].laid_by(1 - position[0].turn)) < 2:
            continue
        options = rank_lays(*position)
        said = {str(each.card) for each in options if game_chance(each) == SURE}
        kind = "none" if not said else "all" if len(said) == len(options) else "some"
        if wanted[kind] and game_chance(options[0]) > 0.95:
            assert said == sure_cards(*position), position
            assert not said or str(options[0].card) in said
            wanted[kind] -= 1
    assert not any(wanted.values())


@pytest.mark.parametrize(
    ("play", "sure"),
    [("kh qs 5h go 2h ac", True), ("kh qs 5h go 2h ah", False), ("k q 5 go 2 a", False)],
)
def test_a_win_is_not_sure_while_the_opponent_may_have_a_flush(crib, play, sure):
    advice = crib(f"peg {play} --holding 78k --seen '9 9 5d' --score 114-114 --json").json["advice"]
    assert advice[0]["sure"] == sure


@pytest.mark.parametrize(
    ("flags", "sure"),
    [("--pone --score 115-95", True), ("--pone --score 115-117", False)],
)
def test_a_throw_is_sure_if_its_hand_is_enough_and_the_opponent_cannot_peg_out(crib, flags, sure):
    options = crib(f"discard 5 5 j q 2 3 {flags} --json").json["options"]
    assert options[0]["sure"] == sure
    assert all(each["min"] >= 6 for each in options if each["sure"])


def test_no_throw_that_is_called_sure_loses_a_simulated_deal():
    chance, sure = Random(10), 0
    for _ in range(12):
        six, dealer = tuple(chance.sample(PACK, 6)), chance.random() < 0.5
        score = chance.randrange(114, 121), chance.randrange(70, 104)
        simulated = reference.throw_chances(six, dealer, score, 200, chance)
        for option in rank_throws(six, dealer, True, score):
            if game_chance(option) == SURE:
                assert simulated[option.throw] == 1
                sure += 1
    assert sure > 20
