import sys
from itertools import combinations
from statistics import fmean

import pytest
from helpers import WHOLE_PLAY
from independent import scorer

from crib_counter.display import output

DEAL = "\n".join([*WHOLE_PLAY, "hand claim 6", "crib 5h5djsqc"])


@pytest.fixture
def save(home):
    home.mkdir()

    def write(day, lines, players="Ann, Bob"):
        text = f"date: 2026-01-{day:02}\nplayers: {players}\n{lines}\n"
        (home / f"{31 - day}.crib").write_text(text)

    return write


def players(run):
    return {player["name"]: player for player in run.json["players"]}


def test_with_no_games_there_is_nothing_to_report(crib):
    assert crib("history --json") == (0, '{"games": []}\n', "")
    assert "no saved games" in crib("stats").out


def test_history_is_newest_first_with_each_game_of_a_match(crib, save, home):
    save(1, "set a 121\nrematch 2026-01-03\nset b 121")
    save(2, "a8")
    games = crib("history --json").json["games"]
    assert [(game["date"][:10], game["winner"]) for game in games] == [
        ("2026-01-03", "Bob"),
        ("2026-01-02", None),
        ("2026-01-01", "Ann"),
    ]
    assert games[1]["file"] == str(home.resolve() / "29.crib")
    assert "Bob won, double skunk" in crib("history").out
    assert crib("replay 29.crib").status == 0


def test_wins_skunks_game_points_spread_and_streaks(crib, save):
    save(1, "set a 100\nset b 121")
    save(2, "set b 90\nset a 121")
    save(3, "set b 110\nset a 121", players="bob, ANN")
    save(4, "set a 121", players="Ann, Cy")
    save(5, "a8")
    run = crib("stats ann bob --json")
    assert (run.json["games"], run.json["unfinished"]) == (3, 1)
    (rivals,) = run.json["head_to_head"]
    assert rivals["sides"][0] == {
        "name": "Ann",
        "wins": 2,
        "losses": 1,
        "skunks": 1,
        "skunked": 0,
        "game_points": 5,
        "spread": -21 + 31 + 11,
        "streak": 2,
        "best_streak": 2,
    }
    assert "Ann 2, Bob 1 (game points 5-2, spread +21)" in crib("stats").out


def test_means_leave_out_a_last_deal_cut_short(crib, save):
    save(1, f"{DEAL}\nset ann 120\ncut 5s\nhand 5h5c5djs")
    ann, bob = players(crib("stats --json")).values()
    assert ann["hand_as_dealer"] == {"mean": 4, "count": 1}
    assert ann["crib"] == {"mean": 16, "count": 1}
    assert ann["hand_as_pone"] == {"mean": None, "count": 0}
    assert (ann["pegging_as_dealer"]["mean"], bob["pegging_as_pone"]["mean"]) == (1, 1)
    assert [hand["total"] for hand in ann["best_hands"]] == [29, 16, 4]
    assert (bob["hand_as_pone"]["mean"], bob["points_missed"]) == (8, 2)


def test_points_without_cards_count_only_where_their_kind_is_known(crib, save):
    save(1, "b2\nb8\na6\ncrib 4\na3\nb1\nhand 12\nhand 2\ncrib 0")
    ann, bob = players(crib("stats --json")).values()
    assert (ann["crib"]["mean"], bob["crib"]["mean"]) == (4, 0)
    assert (ann["hand_as_dealer"]["count"], ann["hand_as_pone"]["mean"]) == (0, 12)
    assert (ann["pegging_as_dealer"]["count"], ann["pegging_as_pone"]["mean"]) == (0, 3)


def test_luck_is_the_score_less_the_mean_over_starters(crib, save):
    save(1, DEAL)
    hand = ["2H", "3S", "KD", "KC"]
    mean = fmean(scorer.total(hand, cut) for cut in scorer.PACK if cut not in hand)
    luck = players(crib("stats --json"))["Bob"]["luck_of_the_cut"]
    assert luck == {"mean": round(8 - mean, 4), "count": 1}


@pytest.mark.parametrize("command", ["stats", "history"])
def test_a_damaged_record_is_named_and_the_rest_are_counted(crib, save, command):
    save(1, "set a 121")
    save(2, "KX")
    run = crib(command)
    assert run.status == 0
    assert "29.crib, line 3" in run.err
    assert "Ann" in run.out


def test_a_progress_bar_comes_only_after_a_second(monkeypatch, capsys):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    for step, shown in ((0.01, False), (0.4, True)):
        monkeypatch.setattr(output, "monotonic", (n * step for n in range(99)).__next__)
        assert list(output.with_progress(range(9), "Reading")) == list(range(9))
        assert ("Reading" in capsys.readouterr().err) == shown


def test_standings_go_by_game_points_then_wins_then_spread_and_ties_share_a_rank(crib):
    games = "Al,Zed,90 Al,Zed,90 Bo,Zed,120 Bo,Zed,120 Bo,Zed,120 Cy,Zed,99 Di,Zed,100 Ed,Zed,100"
    crib("add --file -", stdin="\n".join(["Winner,Loser,Loser score", *games.split()]))
    ranks = [(row["rank"], row["name"]) for row in crib("stats --json").json["standings"]]
    assert ranks == [(1, "Bo"), (2, "Al"), (3, "Cy"), (4, "Di"), (4, "Ed"), (6, "Zed")]
    assert crib("stats --csv").out.splitlines()[1] == "1,Bo,3,3,6,3,0,0,0,3,3,1.0"


def test_means_for_three_and_four_players_are_kept_apart(crib, save):
    save(1, "hand 2\nhand 4\ncrib 6")
    save(2, "b1\nhand 8\nhand 9\nhand 10\ncrib 12", players="Ann, Bob, Cy")
    save(3, "hand 1\nhand 2\nhand 3\nhand 14\ncrib 16", players="Ann, Bob, Cy, Di")
    ann, bob = list(players(crib("stats --json")).values())[:2]
    sizes = (ann, ann["three_players"], ann["four_players"])
    assert [each["hand_as_dealer"]["mean"] for each in sizes] == [4, 10, 14]
    assert [each["crib"]["mean"] for each in sizes] == [6, 12, 16]
    assert bob["three_players"]["pegging_as_pone"] == {"mean": 1, "count": 1}
    assert "with three players" in crib("stats").out


def test_rivalries_past_the_tenth_are_counted(crib):
    crib("add --file -", stdin="\n".join(["Winner,Loser", *(f"Ann,Mr {n}" for n in "ABCDEFGHIJK")]))
    assert "And 1 more." in crib("stats Ann").out


def test_thirty_players_have_a_row_each_within_80_columns(crib):
    names = [f"Bartholomew {chr(65 + n % 26)}{'ab'[n // 26]}" for n in range(30)]
    rows = [f"{one},{other}" for one, other in combinations(names, 2)][::4]
    crib("add --file -", stdin="\n".join(["Winner,Loser", *rows]))
    lines = crib("stats").out.splitlines()
    assert max(map(len, lines)) <= 80
    assert all(name in "".join(lines[2:32]) for name in names)
    assert len(lines) < 80
