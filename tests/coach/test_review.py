"""The review of a game."""

from pathlib import Path
from random import Random

import pytest
from helpers import CASES, Sitting, text

from crib_counter.coach.chance_table import USUAL_CRIB, USUAL_DEALER, USUAL_PONE
from crib_counter.coach.chances import dealer_wins
from crib_counter.coach.review import review_game
from crib_counter.coach.review_page import review_json, review_lines
from crib_counter.display.lines import text_of, wrapped
from tools.players import adviser, any_throw, at_random, best_throw, play_game

# Ann deals. Bob leads a 5 from 4 5 J K, and Ann answers with a 9 where her king made fifteen.
BLUNDERS = ("cut 7", "5 9 4 8 go 2 go go j k k", "hand", "hand", "crib 3 6 8 q")


def reviewed(*lines):
    return review_game(Sitting(*lines).state)


def choices(*lines, kind):
    deals = review_json(reviewed(*lines))["deals"]
    return [choice for deal in deals for choice in deal["choices"] if choice["kind"] == kind]


def screen(review, width=80, every=False):
    lines = review_lines(review, every, width)
    return [text_of(row) for each in lines for row in wrapped(each, width)]


@pytest.fixture(scope="module")
def careful_against_random():
    chance = Random(1)
    game = play_game(chance, (best_throw, any_throw(chance)), (adviser, at_random(chance)))
    return review_game(game.state)


def test_a_careful_player_is_told_from_one_who_plays_at_random(careful_against_random):
    careful, random = careful_against_random.players
    assert careful.throws_lost == pytest.approx(0)
    assert careful.lays_lost < 0.5
    assert min(random.throws_lost, random.lays_lost) > 3
    assert {choice.seat for choice in careful_against_random.mistakes} == {1}


def test_the_review_is_one_screen_and_all_lists_every_mistake(careful_against_random):
    review = careful_against_random
    assert len(screen(review)) <= 24
    assert sum(" lost " in row and row[:4] == "Deal" for row in screen(review, every=True)) == len(
        review.mistakes
    )
    narrow = [row.split()[1:] for row in screen(review, width=40) if row.startswith("Deal   ")]
    assert [int(number) for row in narrow for number in row] == [
        d.deal.number for d in review.deals
    ]


def test_the_json_adds_up(careful_against_random):
    found = review_json(careful_against_random)
    for player in found["players"]:
        for kind in ("throw", "lay"):
            lost = [
                choice["lost"]
                for deal in found["deals"]
                for choice in deal["choices"]
                if (choice["player"], choice["kind"]) == (player["name"], kind)
            ]
            assert player[f"{kind}s_lost"] == pytest.approx(sum(lost), abs=0.01)


def test_a_bad_card_is_named_with_the_better_one_and_why():
    lead, reply, *_ = choices(*BLUNDERS, kind="lay")
    assert (lead["player"], lead["made"], lead["mistake"]) == ("Bob", ["5"], True)
    assert "the 5 risked 2 from a 5 or ten-card" in lead["reason"]
    assert (reply["made"], reply["best"]) == (["9"], ["K"])
    assert reply["reason"] == "it makes a fifteen for 2"


def test_forced_cards_are_not_judged():
    lays = choices("cut 2", "9 k 9 go go k 9 k go go 9 k", kind="lay")
    assert lays == []


def test_a_lay_is_judged_as_peg_would_advise(crib):
    advice = crib("peg 5 9 --holding 4jk --seen 7 --json").json["advice"]
    four = next(each["net"] for each in advice if each["card"] == "4")
    assert choices(*BLUNDERS, kind="lay")[2]["lost"] == pytest.approx(
        advice[0]["net"] - four, abs=1e-3
    )


def test_choices_near_the_game_are_not_judged():
    assert reviewed("set ann 105", *BLUNDERS).deals[0].throws
    assert not reviewed("set ann 106", *BLUNDERS).deals[0].choices
    heels = reviewed("set ann 104", "cut j", *BLUNDERS[1:]).deals[0]
    assert (len(heels.throws), heels.lays) == (2, ())


def test_a_throw_is_judged_on_the_kindest_split():
    # Bob may have thrown the K and 9, and Ann the fives: neither can be blamed.
    kind = choices("cut 2", "hand 4 5 6 6", "hand a 2 3 4", "crib k 9 5 5", kind="throw")
    assert (kind[0]["made"], kind[0]["lost"]) == (["9", "K"], 0)
    # Whichever two he threw, he gave fives to Ann and kept nothing.
    review = reviewed("cut 2", "hand a 8 10 k", "hand a 2 3 4", "crib 5 5 5 5")
    assert review.players[1].throws_lost > 8
    assert "Bob lost at least" in text(review_lines(review, False, 80))


@pytest.mark.parametrize("hand", ["2 6 9 k flush", "2 6 9 k claim 8", "2h 6h 9h kh"])
def test_a_flush_that_was_claimed_is_allowed_for(hand):
    def lost(hand):
        return choices("cut 7", f"hand {hand}", "hand 4", "crib 7 7 8 8", kind="throw")[0]["lost"]

    assert lost(hand) < lost("2 6 9 k") - 3.5


def test_the_suit_of_a_claimed_flush_is_not_made_up():
    lines = ("cut 7", "hand 2 6 9 k flush", "hand 4", "crib 5 5 5 5")
    assert "kept 2 6 9 K. If the throw was 5 5," in " ".join(screen(reviewed(*lines)))


def test_small_differences_are_not_called_mistakes(careful_against_random):
    found = [c for deal in review_json(careful_against_random)["deals"] for c in deal["choices"]]
    small = [choice for choice in found if 0 < choice["lost"] < 0.5]
    assert small
    assert not any(choice["mistake"] or choice["reason"] for choice in small)


def test_luck_is_the_show_against_the_usual():
    ann, bob = reviewed("hand 20", "hand 2", "crib 0").players
    assert ann.luck == pytest.approx(2 - USUAL_DEALER - USUAL_CRIB)
    assert bob == ("Bob", None, None, pytest.approx(20 - USUAL_PONE), None)


def test_a_poor_throw_is_not_bad_luck():
    bob = reviewed("cut 2", "hand a 8 10 k", "hand a 2 3 4", "crib 5 5 5 5").players[1]
    assert bob.luck == pytest.approx(0 - USUAL_PONE + bob.throws_lost)


def test_the_deal_that_turned_the_game_did_most_for_the_winner():
    level = ("hand 8", "hand 8", "crib 4")
    review = reviewed(*level, "hand 0", "hand 29", "crib 24", *level, "bob 29", "bob 29")
    assert (review.favourite, review.turning_deal) == (1, 2)
    assert review.chances[:2] == [1 - dealer_wins(0, 0), dealer_wins(8, 12)]
    assert "Deal 2 turned the game" in "".join(screen(review))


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
