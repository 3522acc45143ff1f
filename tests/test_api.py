"""The Python API's errors suit a program."""

import pickle
from pathlib import Path

import pytest

from crib_counter import CribError, parse_cards, score_hand, score_play


def test_a_replay_and_the_api_give_no_advice_meant_for_a_table_or_a_shell(crib):
    Path("game.crib").write_text("players: Ann, Bob\na19\ncut 5\nhand 2468\nhand 2468\nnext")
    assert "undo" not in crib("replay game.crib").out.lower()
    Path("game.crib").write_text("players: Ann, Bob\ncut 5\ncut 6")
    assert "undo" not in crib("replay game.crib").err
    *hand, starter = parse_cards("2 3 4 5")
    with pytest.raises(CribError) as refusal:
        score_hand(hand, starter)
    assert (
        str(refusal.value) == "2 3 4: three cards are not a hand. Give four cards and the starter."
    )


@pytest.mark.parametrize("players", [None, [1, 2], 2.0, ["Ann", None], b"ab"])
def test_players_of_the_wrong_type_are_refused(players):
    with pytest.raises(CribError, match="a number or their names"):
        score_play("4 6", players=players)


@pytest.mark.parametrize("play", ["cy: 5", "5H 5H", "K go", "KX", "5 5 5 5 5"])
def test_an_error_survives_pickling(play):
    with pytest.raises(CribError) as refusal:
        score_play(play, players=["Ann", "Bob"])
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (type(copy), str(copy)) == (refusal.type, str(refusal.value))


@pytest.mark.parametrize("play", ["a a 2 2 3 3 4 4 5", "a a 2 2 3 3 4 pone: 4"])
def test_a_card_too_many_is_marked_as_a_possible_misdeal_and_names_no_command(play):
    with pytest.raises(CribError) as refusal:
        score_play(play)
    assert refusal.value.may_be_misdeal
    assert "redeal" not in str(refusal.value)
