"""Every reason that is given for a card is true of the position, by the independent scorer."""

import re
from itertools import combinations
from random import Random

import pytest
from independent import scorer

from crib_counter.cards import PACK
from crib_counter.coach.lays import rank_lays, why_lay
from tools.players import at_random, play_out


def positions(chance, deals):
    """Yield each choice of some deals that were played at random, and half the time a score."""
    for _ in range(deals):
        pack, found = chance.sample(PACK[: chance.choice((36, 52))], 9), []

        def noted(play, held, seen, found=found):
            found.append((play, held, seen))
            return at_random(chance)(play, held, seen)

        play_out((noted, noted), (tuple(pack[:4]), tuple(pack[4:8])), [(pack[8],)] * 2)
        for position in found[1:]:  # the lead is slow, and is like any other card
            score = chance.randrange(112, 121), chance.randrange(112, 121)
            yield *position, chance.choice((None, score))


def ranks_named(words):
    return re.findall(r"[A2-9TJQK]", words.replace("ten-card", "TJQK").replace("10", "T"))


def total(pile):
    return sum(map(scorer.value, pile))


def check(reason, better, made, play, held, score):
    """Check one reason, and return its kind."""
    pile, them = [str(card) for card in play.on_table], 1 - play.turn
    best, worse = [*pile, str(better.card)], [*pile, str(made.card)]
    gos = [go.count for go in play.gos if go.seat == them]
    gone = [str(card)[0] for card in (*held, *(laid.card for laid in play.laid))]

    def could_reply(rank, on):
        denied = any(count + scorer.value(rank) <= 31 for count in gos)
        fits = total([*on, rank]) <= 31
        return play.holds_cards(them) and fits and not denied and gone.count(rank) < 4

    the_best, the_worse = f"The {better.card.face}", f"The {made.card.face}"
    if found := re.fullmatch(
        rf"{the_best} would have (made|won the game, with) .* for (\d+)\.", reason
    ):
        assert scorer.laid_points(best) == int(found[2])
        assert (found[1] != "made") == bool(score and score[0] + int(found[2]) >= 121)
        assert found[1] != "made" or int(found[2]) > scorer.laid_points(worse)
        return "points" if found[1] == "made" else "out"
    if found := re.fullmatch(
        rf"{the_worse} let the opponent score with (.*)\. {the_best} was safer\.", reason
    ):
        assert better.risk < made.risk
        for rank in ranks_named(found[1]):
            assert could_reply(rank, worse) and scorer.laid_points([*worse, rank])
        return "risk"
    if reason == f"{the_best} was likelier to win the go.":
        assert play.can_lay(them) and max(21, total(worse)) < total(best) < 31
        return "go"
    if reason == f"{the_best} would have won more often.":
        assert better.wins > made.wins + 0.003
        return "wins"
    gain = re.fullmatch(rf"{the_best} would have netted (.*) more by the end of the play\.", reason)
    assert float(gain[1]) == pytest.approx(better.net - made.net, abs=0.051)
    return "later"


@pytest.mark.slow
def test_every_reason_is_true_of_its_position():
    kinds = set()
    for play, held, seen, score in positions(Random(7), 40):
        for better, made in combinations(rank_lays(play, held, seen, score), 2):
            if better.wins > made.wins + 0.01 if score else better.net > made.net + 0.1:
                kinds.add(check(why_lay(better, made, play), better, made, play, held, score))
    assert kinds == {"out", "points", "risk", "go", "wins", "later"}
