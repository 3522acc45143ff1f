import pytest
from helpers import cases

from crib_counter import CribError, score_play


def points(play):
    return [laid.points for laid in play.plays]


@pytest.mark.parametrize(("typed", "each", "totals", "why"), cases("plays.tsv"))
def test_plays_that_others_got_wrong(crib, typed, each, totals, why):
    report = crib(f"peg {typed} --json").json
    assert [row["points"] for row in report["plays"]] == list(map(int, each.split())), why
    assert list(report["totals"].values()) == list(map(int, totals.split()))
    assert all(row["points"] == sum(i["points"] for i in row["items"]) for row in report["plays"])


def test_the_json_has_a_row_for_each_card(crib):
    assert crib("peg 4D --json").json == {
        "plays": [{"player": "Pone", "card": "4D", "count": 4, "points": 0, "items": []}],
        "totals": {"Pone": 0, "Dealer": 0},
        "notes": [],
        "claim": None,
        "claims": [],
    }


def test_the_go_and_the_last_card_are_items_of_the_card_that_earned_them():
    kinds = [[item.kind for item in laid.items] for laid in score_play("4 7 4 J go 5 7 8 9").plays]
    assert kinds == [[], [], ["fifteen"], [], ["go"], [], ["fifteen"], ["run", "last_card"]]


def test_thirty_one_on_the_final_card_is_two_and_no_more():
    assert points(score_play("K Q A T K Q A T"))[-1] == 2
    assert points(score_play("K Q T A", last=True)) == [0, 0, 0, 2]


def test_an_implied_go_is_said(crib):
    assert "Dealer: go (implied at 30)" in score_play("T Q K K").notes
    out = crib("peg T Q K K").out
    assert "(implied)" in out
    assert "one for the go" in out
    assert "The count restarts. Dealer leads." in out


@pytest.mark.parametrize("typed", ["K Q 5 | 9", "K Q 5 go go 9", "K Q 5 go go go 9", "KQ5gogo9"])
def test_a_count_ends_alike_however_that_is_typed(typed):
    play = score_play(typed)
    assert points(play) == [0, 0, 1, 0]
    assert (play.plays[-1].player, play.plays[-1].count) == ("Dealer", 9)


def test_a_bar_is_taken_at_its_word_at_a_low_count_but_remarked_on():
    play = score_play("K Q | Q")
    assert points(play) == [0, 1, 0]
    assert "any card fits at 20" in play.notes[0]


def test_a_name_implies_the_gos_before_it():
    play = score_play("K Q 5 mary ann: 2", players=["Mary Ann", "Ann"])
    assert [(laid.player, laid.count) for laid in play.plays[2:]] == [
        ("Mary Ann", 25),
        ("Mary Ann", 27),
    ]


def test_among_three_a_player_who_said_go_is_skipped_until_the_restart(crib):
    plays = crib("peg K Q 5 go A 2 go A 9 --players Ann,Bob,Cy --json").json["plays"]
    assert [row["player"] for row in plays] == ["Ann", "Bob", "Cy", "Bob", "Cy", "Cy", "Ann"]


def test_four_players_lay_sixteen_cards():
    play = score_play("A A A A 2 2 2 2 3 3 3 3 4 4 4 4", players=4)
    assert list(play.totals.values()) == [2 + 1, 2 + 2 + 2, 6 + 6 + 6 + 2, 12 + 12 + 12 + 6 + 1]


def test_five_card_play_ends_with_its_first_count():
    assert points(score_play("K Q 5 go go", five_card=True)) == [0, 0, 1]
    with pytest.raises(CribError, match="ends with its first count"):
        score_play("K Q 5 9", five_card=True)


def test_a_card_that_proves_a_go_false_stands_and_is_reported():
    play = score_play("K Q 5 go go 3 9 2")
    assert len(play.plays) == 6
    (ruling,) = play.notes
    assert "Dealer said go at 25 while holding 3 2." in ruling
    assert "Pone takes 4 in all" in ruling


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("K Q A go", "no go at 21"),
        ("go", "too soon"),
        ("5 pone: 6", "Dealer's turn"),
        ("dealer: 5", "Pone's lead"),
        ("cut: 5", "not a player"),
        ("5 dealer:", "needs a card"),
        ("7 15", "count said aloud"),
        ("5H 5H", "given twice"),
        ("A A A A 2 2 2 2 3", "all 8 cards are laid"),
        ("5 claim 2 6", "final card"),
        ("", "No cards"),
    ],
)
def test_an_impossible_play_is_refused(typed, cause):
    with pytest.raises(CribError, match=cause):
        score_play(typed)


@pytest.mark.parametrize("players", ["1", "5", "Ann", "Ann,ann"])
def test_the_players_are_two_to_four_different_people(crib, players):
    run = crib("peg 5 --players", players)
    assert (run.status, run.out) == (2, "")
