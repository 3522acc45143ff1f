import pytest
from helpers import CASES, WHOLE_PLAY, Sitting

from crib_counter.game.results import is_finished, match_of, points_by_source, skunk
from crib_counter.rules import FIVE_CARD


@pytest.mark.parametrize("name", ["every_card", "hands_only", "three_players"])
def test_a_whole_game_ends_as_its_first_line_says(crib, name):
    game = (CASES / f"{name}.crib").read_text(encoding="utf-8")
    live = crib("game --json", stdin=game).json
    scores = ", ".join(f"{side['name']} {side['score']}" for side in live["sides"])
    assert game.startswith(f"# Ends {scores}.")
    assert crib("replay --json", CASES / f"{name}.crib").json == live


@pytest.mark.parametrize(
    ("target", "loser", "level"),
    [(121, 91, 0), (121, 90, 1), (121, 61, 1), (121, 60, 2), (61, 31, 0), (61, 30, 1), (61, 0, 1)],
)
def test_the_skunk_lines(target, loser, level):
    table = Sitting(f"set bob {loser}", f"set ann {target}", target=target)
    assert [skunk(table.state, side) for side in (0, 1)] == [0, level]


def test_each_of_two_losers_is_judged_apart_and_the_lowest_deals_next():
    table = Sitting("set b 100", "set c 80", "set a 121", names=("Ann", "Bob", "Cy"))
    assert [skunk(table.state, side) for side in range(3)] == [0, 0, 1]
    assert "Cy's crib" in table.say("rematch")


def test_partners_share_a_score(crib):
    standing = crib("game Ann Bob Cy Di --json", stdin="a2\nc3\ndi 4\nK 5").json
    assert [(s["name"], s["score"]) for s in standing["sides"]] == [
        ("Ann & Cy", 7),
        ("Bob & Di", 4),
    ]


def test_five_card_gives_pone_three_which_a_redeal_leaves():
    table = Sitting("a2", "b2", "redeal", variant=FIVE_CARD, target=61)
    assert table.scores == [0, 3]


def test_five_card_pays_the_go_when_the_show_begins():
    assert Sitting("cut 2", "K Q 9", "hand K 9 7", variant=FIVE_CARD, target=61).scores == [0, 4]


def test_a_match_is_won_by_games_and_the_loser_deals():
    table = Sitting("set b 80", "set a 121", best_of=3)
    assert not is_finished(table.state)
    assert "Bob's crib" in table.say("rematch")
    table.say("set a 100", "set b 121", "rematch", "set b 95")
    assert "The match goes to Ann" in table.say("set a 121")
    assert match_of(table.state) == (3, (2, 1), (5, 2), 0)
    assert is_finished(table.state)
    table.say("rematch")
    assert match_of(table.state).wins == (0, 0)


def test_the_summary_splits_each_score_into_play_hands_and_cribs():
    table = Sitting("set ann 100", "set bob 79", *WHOLE_PLAY)
    said = table.say("crib 5h5djsqc")
    assert "Ann wins! Ann 121, Bob 88." in said
    assert "Bob is skunked. Spread 33, 3 game points." in said
    assert points_by_source(table.state, 0) == {"play": 1, "hands": 4, "cribs": 16, "other": 100}


def test_points_past_the_game_hole_are_not_in_the_summary():
    table = Sitting("set bob 115", "cut q", "b2", "hand 23kk")
    assert points_by_source(table.state, 1) == {"play": 2, "hands": 4, "cribs": 0, "other": 115}


@pytest.mark.parametrize(
    "arguments",
    ["Ann", "A B C D E", "Ann Bob --to 100", "Ann Bob --best-of 2", "A B C --five-card", ""],
)
def test_a_table_that_cannot_be_is_refused_and_nothing_is_saved(crib, home, arguments):
    assert crib(f"game {arguments}").status == 2
    assert not home.exists()


def test_a_pipe_stops_at_the_first_refused_line_with_all_before_it_saved(crib):
    run = crib("game Ann Bob --dealer bob --json", stdin="a8\n\nb5\nKX\na2\n")
    assert run.status == 2
    assert run.err.startswith('Line 4: "KX"')
    assert run.json == {
        "sides": [
            {"name": "Ann", "score": 8, "back_peg": 0, "skunk": 0},
            {"name": "Bob", "score": 5, "back_peg": 0, "skunk": 0},
        ],
        "dealer": "Bob",
        "deal": 1,
        "winner": None,
    }
    assert crib("resume --json").json == run.json


def five_card(*lines):
    return Sitting(*lines, variant=FIVE_CARD, target=61)


def test_a_five_card_hand_can_prove_the_go_that_it_implied_false():
    table = five_card("cut 5h", "k q 9")
    said = table.say("hand k92")
    assert "Possible renege: Bob held 2 at 29" in said
    assert 'type "Ann +2"' in table.say("why")


def test_a_five_card_crib_remarks_on_hands_left_out_and_can_be_explained():
    table = five_card("cut 5h", "k q q")
    assert "Bob's hand wasn't counted" in table.say("crib 4")
    assert "one for the go" in table.say("why")


def test_five_card_hints_show_three_cards():
    assert "(hand 23k)" in five_card().refused("hand")


@pytest.mark.parametrize("names", ["Ann and Bob", "Ann vs Bob", "Ann & Bob", "Ann, and Bob"])
def test_a_word_between_two_names_is_no_player(crib, names):
    for run in (crib(f"game {names} --json"), crib("game --json", stdin=f"players: {names}")):
        assert [side["name"] for side in run.json["sides"]] == ["Ann", "Bob"]


def test_with_skunks_double_a_skunk_is_two_games_of_a_match(crib):
    game = "game Ann Bob --best-of 3 --skunks-double --json"
    assert crib(game, stdin="set b 91\nset a 121").json["match"]["wins"] == [1, 0]
    match = crib("resume --json", stdin="rematch\nset a 90\nset b 121").json["match"]
    assert (match["wins"], match["winner"]) == ([1, 2], "Bob")
