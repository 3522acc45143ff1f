"""The review of a game."""

from pathlib import Path
from random import Random

import pytest
from helpers import CASES, Sitting

from crib_counter import parse_cards
from crib_counter.coach.chances import dealer_wins
from crib_counter.coach.review import review_game
from crib_counter.coach.review_page import review_report
from crib_counter.display.lines import text_of, wrapped
from tools.players import adviser, any_throw, at_random, best_throw, play_game

USUAL_PONE, USUAL_DEALER, USUAL_CRIB = 8.13, 8.01, 4.79
# Ann deals. Bob leads a 5 from 4 5 J K, and Ann answers with a 9 where her king made fifteen.
BLUNDERS = ("cut 7", "5 9 4 8 go 2 go go j k k", "hand", "hand", "crib 3 6 8 q")


def reviewed(*lines):
    return review_game(Sitting(*lines).state)


def report(*lines, every=False):
    return review_report(Sitting(*lines).table.history, every, 80)


def choices(*lines, kind):
    deals = report(*lines).json["deals"]
    return [choice for deal in deals for choice in deal["choices"] if choice["kind"] == kind]


def screen(report, width=80):
    return [text_of(row) for each in report.lines for row in wrapped(each, width)]


@pytest.fixture(scope="module")
def game():
    """Ann takes the advice for points, and Bob plays at random."""
    chance = Random(1)
    return play_game(chance, (best_throw, any_throw(chance)), (adviser, at_random(chance)))


@pytest.fixture(scope="module")
def whole(game):
    return review_report(game, True, 80)


@pytest.mark.slow
def test_a_careful_player_is_told_from_one_who_plays_at_random(whole):
    careful, random = whole.json["players"]
    assert careful["throws_lost"] == pytest.approx(0)
    assert careful["lays_lost"] < 0.5
    assert min(random["throws_lost"], random["lays_lost"]) > 3
    assert screen(whole)[0] == whole.json["summary"]
    assert whole.json["summary"].startswith("Ann played better")


@pytest.mark.slow
def test_the_review_is_one_screen_and_all_lists_every_mistake(game, whole):
    assert len(screen(review_report(game, False, 80))) <= 24
    mistakes = [c for deal in whole.json["deals"] for c in deal["choices"] if c["mistake"]]
    assert sum(" lost " in row and row[:4] == "Deal" for row in screen(whole)) == len(mistakes)
    rows = screen(review_report(game, False, 40), 40)
    numbers = [int(each) for row in rows if row.startswith("Deal   ") for each in row.split()[1:]]
    assert numbers == [deal["number"] for deal in whole.json["deals"]]


@pytest.mark.slow
def test_the_json_adds_up(whole):
    for player in whole.json["players"]:
        for kind in ("throw", "lay"):
            lost = [
                choice["lost"]
                for deal in whole.json["deals"]
                for choice in deal["choices"]
                if (choice["player"], choice["kind"]) == (player["name"], kind)
            ]
            assert player[f"{kind}s_lost"] == pytest.approx(sum(lost), abs=0.01)


def test_a_bad_card_is_named_with_the_better_one_and_why():
    lead, reply, *_ = choices(*BLUNDERS, kind="lay")
    assert (lead["player"], lead["made"], lead["mistake"]) == ("Bob", ["5"], True)
    assert "After the 5, a 5 or ten-card would have scored." in lead["reason"]
    assert (reply["made"], reply["best"]) == (["9"], ["K"])
    assert reply["reason"] == "The K would have made a fifteen for 2."


def test_forced_cards_are_not_judged():
    lays = choices("cut 2", "9 k 9 go go k 9 k go go 9 k", kind="lay")
    assert lays == []


@pytest.mark.slow
def test_a_lay_is_judged_as_peg_would_advise(crib):
    advice = crib("peg 5 9 --holding 4jk --seen 7 --json").json["advice"]
    four = next(each["net"] for each in advice if each["card"] == "4")
    assert choices(*BLUNDERS, kind="lay")[2]["lost"] == pytest.approx(
        advice[0]["net"] - four, abs=1e-3
    )


def test_a_throw_is_judged_on_the_kindest_split():
    # Bob may have thrown the K and 9, and Ann the fives: neither can be blamed.
    kind = choices("cut 2", "hand 4 5 6 6", "hand a 2 3 4", "crib k 9 5 5", kind="throw")
    assert (kind[0]["made"], kind[0]["lost"]) == (["9", "K"], 0)
    # Whichever two he threw, he gave fives to Ann and kept nothing.
    found = report("cut 2", "hand a 8 10 k", "hand a 2 3 4", "crib 5 5 5 5")
    assert found.json["players"][1]["throws_lost"] > 8
    assert "Bob lost at least" in " ".join(screen(found))


@pytest.mark.parametrize("hand", ["2 6 9 k flush", "2 6 9 k claim 8", "2h 6h 9h kh"])
def test_a_flush_that_was_claimed_is_allowed_for(hand):
    def lost(hand):
        return choices("cut 7", f"hand {hand}", "hand 4", "crib 7 7 8 8", kind="throw")[0]["lost"]

    assert lost(hand) < lost("2 6 9 k") - 3.5


def test_a_poor_throw_names_only_the_cards_that_were_kept():
    lines = ("cut 7", "hand 2 6 9 k flush", "hand 4", "crib 5 5 5 5")
    said = " ".join(screen(report(*lines)))
    assert "kept 2 6 9 K. " in said and "5 5" not in said


@pytest.mark.slow
def test_small_differences_are_not_called_mistakes(whole):
    found = [choice for deal in whole.json["deals"] for choice in deal["choices"]]
    small = [choice for choice in found if 0 < choice["lost"] < 0.5]
    assert small
    assert not any(choice["mistake"] or choice["reason"] for choice in small)


def test_luck_is_the_show_against_the_usual():
    ann, bob = reviewed("hand 20", "hand 2", "crib 0").players
    assert ann.luck == pytest.approx(2 - USUAL_DEALER - USUAL_CRIB)
    assert bob == ("Bob", None, None, pytest.approx(20 - USUAL_PONE), None, None, None)


def test_a_poor_throw_is_not_bad_luck():
    bob = reviewed("cut 2", "hand a 8 10 k", "hand a 2 3 4", "crib 5 5 5 5").players[1]
    assert bob.luck == pytest.approx(0 - USUAL_PONE + bob.throws_lost)


def test_the_deal_that_turned_the_game_changed_the_favourite():
    level = ("hand 8", "hand 8", "crib 4")
    lines = (*level, "hand 0", "hand 29", "crib 24", *level, "bob 29", "bob 29")
    review = reviewed(*lines)
    assert (review.favourite, review.turning_deal) == (1, 2)
    assert review.chances[:2] == [1 - dealer_wins(0, 0), dealer_wins(8, 12)]
    assert "Deal 2 turned the game" in "".join(screen(report(*lines)))


@pytest.mark.slow
def test_a_game_kept_by_points_says_what_the_cards_would_add(crib):
    lines = ["Ann 25", "Bob 28"] * 4 + ["Ann 25"]
    crib("game Ann Bob", stdin="\n".join(lines))
    assert "Keeping the cards would add" in crib("review").out
    assert "type next" in crib("review").out
    found = crib("review --json").json
    assert (found["winner"], found["turning_deal"]) == ("Ann", None)
    assert {p[key] for p in found["players"] for key in ("luck", "throws_lost", "lays_lost")} == {
        None
    }


@pytest.mark.slow
def test_a_game_kept_by_hands_has_its_throws_but_no_lays(crib):
    found = crib("review --json", CASES / "hands_only.crib").json
    assert all(p["throws_lost"] > 0 and p["lays_lost"] is None for p in found["players"])
    assert "cards of the play would add" in found["notes"][-1]


@pytest.mark.parametrize(
    "header",
    [
        "players: Ann, Bob, Cy",
        "players: Ann, Bob\nrules: to 61",
        "players: Ann, Bob\nrules: five-card",
    ],
)
def test_other_games_are_not_reviewed(crib, header):
    Path("game.crib").write_text(f"{header}\n\nAnn 4\n", encoding="utf-8")
    run = crib("review game.crib")
    assert run.status == 2
    assert "covers two players, six cards, to 121" in run.err


def test_the_latest_game_of_a_match_is_reviewed_unless_another_is_named(crib):
    lines = ["set ann 121", "rematch", "set bob 121", "rematch"]
    crib("game Ann Bob --save match.crib", stdin="\n".join(lines))
    assert crib("review").out.startswith("Game 2: Bob 121, Ann 0.")
    assert crib("review match.crib:1 --json").json["winner"] == "Ann"


def test_a_rematch_with_nothing_played_gives_the_game_before():
    assert screen(report("set ann 121", "rematch"))[0] == "Ann 121, Bob 0."


def test_no_card_is_said_to_draw_a_go_that_was_said_already():
    lays = choices("cut 2", "8 t 8 2 go 3 8 2 7", kind="lay")
    after_the_go = next(each for each in lays if each["made"] == ["3"])
    assert after_the_go["reason"].startswith("The 2 would have netted")


@pytest.mark.slow
def test_a_game_thrown_away_comes_before_any_points_lost():
    # Bob needs 2 and passes over a fifteen. Ann then counts first, and goes out.
    found = report(*BLUNDERS, "set bob 119", "set ann 117", *BLUNDERS[:3])
    first, _, third = (row for row in screen(found) if " lost " in row and row[:4] == "Deal")
    assert (first[:17], third[:7]) == ("Deal 2, Bob lost ", "Deal 1,")
    assert "at 119-117, laid the 9 on 5. The K would have won" in first


@pytest.mark.slow
def test_the_endgame_is_judged_as_peg_would_advise_and_costs_no_points(crib):
    found = report("set ann 110", "set bob 113", *BLUNDERS[:2]).json
    reply = found["deals"][0]["choices"][1]
    advice = crib("peg 5 --holding 982k --seen 7 --score 110-113 --json").json["advice"]
    nine = next(each["wins"] for each in advice if each["card"] == "9")
    assert reply["chance_lost"] == pytest.approx(advice[0]["wins"] - nine, abs=0.002)
    assert (reply["made"], reply["best"], reply["lost"]) == (["9"], [advice[0]["card"]], 0)
    assert [player["lays_lost"] for player in found["players"]] == [None, None]
    assert found["players"][0]["endgame_lost"] >= reply["chance_lost"] - 0.001


@pytest.mark.slow
def test_a_game_that_ends_in_the_play_is_judged_without_the_last_card():
    # Ann passes over the fifteen that wins, and Bob pegs out before she has laid her fourth card.
    lays = choices("set ann 119", "set bob 117", "cut 2", "7 4 q 9 go go 6 8 7", kind="lay")
    slip = next(each for each in lays if each["made"] == ["4"])
    assert (slip["best"], slip["reason"]) == (
        ["8"],
        "The 8 would have won the game, with a fifteen for 2.",
    )


@pytest.mark.slow
def test_an_endgame_throw_is_judged_on_the_kindest_split():
    lines = ("set bob 108", "set ann 95", "cut 2", "hand a 8 10 k", "hand a 2 3 9", "crib 5 5 5 5")
    bob = choices(*lines, kind="throw")[0]
    assert (bob["mistake"], bob["lost"]) == (True, 0)
    assert bob["chance_lost"] > 0.3


@pytest.mark.slow
@pytest.mark.parametrize(("hole", "mistake"), [(85, True), (10, False)])
def test_in_a_lost_game_a_poor_throw_is_a_mistake_only_if_a_skunk_is_at_stake(hole, mistake):
    lines = (f"set bob {hole}", "set ann 118", "cut 2", "hand a 8 10 k", "hand 0", "crib 5 5 5 5")
    assert choices(*lines, kind="throw")[0]["mistake"] == mistake


def test_a_game_whose_favourite_never_changes_has_no_turning_deal():
    review = reviewed("hand 2", "hand 20", "crib 12", "hand 24", "hand 0", "crib 0", "set ann 121")
    assert min(review.chances) > 0.5 and review.turning_deal is None


@pytest.mark.slow
def test_earlier_choices_lose_a_chance_too():
    lead, reply, *_ = choices(*BLUNDERS, kind="lay")
    assert 0.01 < reply["chance_lost"] / reply["lost"] < 0.03
    assert lead["chance_lost"] / lead["lost"] == pytest.approx(
        reply["chance_lost"] / reply["lost"], abs=0.002
    )


@pytest.mark.slow
def test_a_throw_that_was_right_for_the_board_is_no_mistake():
    deal = ("cut 3", "hand 2 6 8 j", "hand 9 9 a 7", "crib q q k k")
    early = choices(*deal, kind="throw")[0]
    late = choices("set bob 100", "set ann 105", *deal, kind="throw")[0]
    assert (early["mistake"], late["mistake"]) == (True, False)
    assert (late["lost"], late["chance_lost"]) == (early["lost"], 0)


@pytest.mark.parametrize(
    ("lines", "summary"),
    [
        (("hand 20", "hand 2", "crib 0"), "Bob was luckier."),
        (("hand 8", "hand 8", "crib 4"), "It is too close to say who was luckier."),
        (
            ("cut 2", "hand a 8 10 k", "hand a 2 3 4", "crib 5 5 5 5"),
            "Ann played better and was luckier.",
        ),
        (("ann 4",), None),
    ],
)
def test_the_review_opens_with_all_that_the_record_can_tell(lines, summary):
    assert report(*lines).json["summary"] == summary


@pytest.mark.slow
@pytest.mark.parametrize(("hole", "skunk"), [(89, "skunk"), (59, "double skunk")])
def test_an_escape_is_no_mistake_and_passing_it_over_is_one(hole, skunk):
    pegs = (f"set ann {hole}", "set bob 118", "cut 2")
    escape = choices(*pegs, "8 7 k 3 go go q k q 9", kind="lay")[1]
    assert (escape["made"], escape["best"], escape["mistake"]) == (["7"], ["7"], False)

    found = report(*pegs, "8 k q 3 go go k 7 9 go go q")
    slip = found.json["deals"][0]["choices"][1]
    assert (slip["made"], slip["best"], slip["mistake"]) == (["K"], ["7"], True)
    assert slip["reason"] == f"The 7 would have escaped the {skunk}, with a fifteen for 2."
    assert found.json["players"][0]["skunk_lost"] >= slip["skunk_lost"] - 0.001 > 0.02
    assert f"in the chance to escape the {skunk}" in " ".join(screen(found))


@pytest.mark.slow
def test_the_card_that_was_laid_is_named_with_its_own_suit():
    for queens in ("QC JH go 3H go go QH KH", "QH JH go 3H go go QC KH"):
        history = Sitting("cut AS", f"AH 3S 2H {queens}").table.history
        (deal,) = review_game(history.state).deals
        laid = iter(each.card for each in deal.deal.play.laid)
        assert all(choice.made[0] in laid for choice in deal.choices)  # each in its turn
        assert f"laid the {parse_cards(queens[:2])[0].face} on A♥ 3♠ 2♥" in " ".join(
            screen(review_report(history, True, 80))
        )
