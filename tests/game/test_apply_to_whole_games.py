"""Properties over seeded games of every variant."""

from random import Random

import pytest
from helpers import TABLES, Sitting
from independent.referee import Game

from crib_counter.record.contents import read_record, write_record
from crib_counter.rules import FIVE_CARD, SIX_CARD
from crib_counter.table.dialogue import say


def begin(table, seed):
    names, target, five_card = TABLES[table]
    rules = {"strict": seed % 2 == 1, "muggins": seed % 3 == 1}
    sitting = Sitting(
        names=names, target=target, variant=FIVE_CARD if five_card else SIX_CARD, **rules
    )
    return Game(names, target, five_card), sitting


def reread(record):
    return read_record(enumerate(write_record(record).splitlines(), 1), "record")


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_games_agree_with_an_independent_referee_however_they_are_typed(table):
    for seed in range(30):
        game, sitting = begin(table, seed)
        for lines in game.deals(Random(seed)):
            assert sitting.state.deal.dealer == game.dealer
            assert "Renege" not in "".join(map(sitting.say, lines))
            assert sitting.scores == game.scores, (seed, lines)
        assert sitting.scores[sitting.state.winner] == game.target


@pytest.mark.parametrize("table", TABLES)
def test_a_line_then_undo_is_the_identity_and_redo_puts_it_back(table):
    game, sitting = begin(table, 1)
    for lines in game.deals(Random(100)):
        for line in lines:
            before = sitting.table.history
            sitting.say(line)
            after = sitting.table.history
            sitting.say("undo")
            assert sitting.table.history == sitting.saved[-1].history == before
            sitting.say("redo")
            assert sitting.table.history == after


@pytest.mark.parametrize("table", TABLES)
def test_replay_equals_the_live_state_at_every_step(table):
    game, sitting = begin(table, 1)
    for lines in game.deals(Random(200)):
        sitting.say(*lines)
    sitting.say("rematch", "cut J")
    final = sitting.saved[-1]
    assert reread(final) == final
    assert [step.state for step in reread(final).history.steps] == [
        record.history.state for record in sitting.saved
    ]
    for record in sitting.saved[::15]:
        assert reread(record) == record


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_whatever_a_careless_table_gets_accepted_reads_back_the_same(table):
    names = TABLES[table][0]
    for seed in range(12):
        chance, (_, sitting) = Random(seed), begin(table, seed)

        def card(chance=chance):
            return chance.choice("A23456789TJQK") + chance.choice(["", "", "H", "S"])

        for _ in range(150):
            name, number = chance.choice(names), chance.randint(0, 12)
            four = " ".join(card() for _ in range(chance.choice([3, 4, 4, 4, 5])))
            some = [card(), card(), card(), f"{card()},{card()}", "go", "|", f"{name}: {card()}"]
            some += [f"{card()} claim {number}", f"{name} {number}", f"{name} -2", f"cut {card()}"]
            some += ["hand", f"hand {four}", f"hand {number}", f"crib {four} claim {number}", "n"]
            some += [f"hand {four} nobs", "redeal", "undo", "redo", f"drop {number}", "rematch"]
            some += [f"fix {number} {card()}", f"set {name} {number * 5}", "why", "log"]
            say(sitting.table, chance.choice(some))
            assert sitting.say("why")
        assert reread(sitting.saved[-1]).history == sitting.table.history
