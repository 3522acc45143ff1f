"""Every reason that is given for a card is true of the position, by the independent scorer."""

import re
from itertools import combinations
from random import Random

import pytest
from independent import scorer

from crib_counter.cards import PACK
from crib_counter.coach.lay_options import LayRater
from crib_counter.coach.lay_reasons import why_more_chance, why_more_points
from crib_counter.coach.order import SURE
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
            behind = chance.choice((0, 0, 30))  # a third of the scores are near the skunk line
            score = chance.randrange(112, 121) - behind, chance.randrange(112, 121)
            yield *position, chance.choice((None, score))


def ranks_named(words):
    return re.findall(r"[A2-9TJQK]", words.replace("ten-card", "TJQK").replace("10", "T"))


def total(pile):
    return sum(map(scorer.value, pile))


def check(reason, better, made, play, held, race=None):
    """Check one reason, and return the kinds of thing that it says."""
    pile, them = [str(card) for card in play.on_table], 1 - play.turn
    best, worse = [*pile, str(better.card)], [*pile, str(made.card)]
    gos = [go.count for go in play.gos if go.seat == them]
    gone = [str(card)[0] for card in (*held, *(laid.card for laid in play.laid))]

    def could_reply(rank, on):
        denied = any(count + scorer.value(rank) <= 31 for count in gos)
        fits = total([*on, rank]) <= 31
        return play.holds_cards(them) and fits and not denied and gone.count(rank) < 4

    said = set()

    def says(kind, pattern):
        found = re.search(pattern, reason)
        said.update([kind] if found else [])
        return found

    assert reason.startswith(f"The {better.card.face} ")
    if found := says("out", r"have (won the game|escaped the skunk), with .* for (\d+)\.$"):
        assert scorer.laid_points(best) == int(found[2]) >= race.needs[0]
        assert race.escaping == (found[1] == "escaped the skunk")
    if found := says("points", r"would have made .* for (\d+)\.$"):
        assert scorer.laid_points(best) == int(found[1]) > scorer.laid_points(worse)
    if found := says("risk", rf"After the {made.card.face}, (.*) would have scored\.$"):
        assert better.risk < made.risk
        for rank in ranks_named(found[1]):
            assert could_reply(rank, worse) and scorer.laid_points([*worse, rank])
    if says("go", r"was likelier to win the go\.$"):
        assert play.can_lay(them) and max(21, total(worse)) < total(best) < 31
    if found := says("chance", r"was (sure|likelier) to (win|escape the skunk)\."):
        assert (found[1] == "sure") == (better.chances[race] == SURE)
        assert race.escaping == (found[2] != "win")
    if found := says("later", r"would have netted (.*) more by the end of the play\.$"):
        assert float(found[1]) == pytest.approx(better.net - made.net, abs=0.051)
    assert said, reason
    return said


@pytest.mark.slow
def test_every_reason_is_true_of_its_position():
    kinds = set()
    for play, held, seen, score in positions(Random(7), 40):
        rater = LayRater(play, held, seen)
        for better, made in combinations(rater.ranked(score), 2):
            if not score and better.net > made.net + 0.1:
                kinds |= check(why_more_points(better, made, play), better, made, play, held)
            for race, chance in better.chances.items():
                if chance > made.chances[race] + 0.01:
                    reason = why_more_chance(better, made, race, rater)
                    kinds |= check(reason, better, made, play, held, race)
    assert kinds == {"out", "points", "risk", "go", "chance", "later"}
