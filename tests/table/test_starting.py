"""Starting a game, and picking one to go on with."""

import pytest
from helpers import CRIB

from crib_counter.display import terminal as shell
from crib_counter.record.file import load
from crib_counter.table import sitting, starting


def pretend_to_type(monkeypatch):
    for module in (starting, sitting, shell):
        monkeypatch.setattr(module, "at_terminal", lambda: True)


@pytest.fixture
def rules_after(crib, tmp_path, monkeypatch):
    """What was asked at a plain terminal, and the rules that the answers gave."""

    def start(flags, typed):
        pretend_to_type(monkeypatch)
        run = crib(f"game --save new.crib {flags}", stdin=typed)
        rules = load(tmp_path / "new.crib").history.rules
        return run.err, ", ".join([*rules.players, *rules.terms])

    return start


@pytest.mark.parametrize(
    ("flags", "typed", "agreed"),
    [
        ("", "\n\n", "Cy, Di, five-card, to 61, muggins"),
        ("", "y\n\n", "Cy, Di, five-card, to 61, muggins"),
        ("--strict", "\n\n", "Cy, Di, six-card, to 121, strict"),
        ("--to 121", "\n\n", "Cy, Di, six-card, to 121"),
        ("", "Ann Bob Cy\n\n", "Ann, Bob, Cy, six-card, to 121"),
    ],
)
def test_plain_game_offers_the_last_players_and_rules(crib, rules_after, flags, typed, agreed):
    crib("game Cy Di --five-card --muggins --dealer Di", stdin="c8")
    asked, rules = rules_after(flags, typed)
    assert "(Enter: Cy, Di; " in asked
    assert rules == agreed


def test_players_who_cannot_play_by_the_flags_are_not_offered(crib, rules_after):
    crib("game Ann Bob Cy", stdin="a8")
    asked, rules = rules_after("--five-card", "\nCy Di\n\n")
    assert "Who is playing? (Ann, Bob)" in asked
    assert rules == "Cy, Di, five-card, to 61"


def test_a_mistyped_name_is_remarked_on_where_it_can_be_seen(crib, terminal, home):
    crib("game Ann Dave", stdin="a8")
    screen = terminal(CRIB, "game", "Ann", "Dvae")
    screen.shows("Ann v Dvae", "Did you mean Dave?")
    assert screen.send("quit\r").status() == 0
    assert len(list(home.glob("*.crib"))) == 1
    run = crib("game Ann Dvae --json", stdin="a1")
    assert (run.status, run.json["dealer"]) == (0, "Ann")
    assert run.err == "Dvae is a new player. Did you mean Dave?\n"


@pytest.mark.parametrize("name", ["2", "friday", "friday.crib", "./friday.crib"])
def test_resume_takes_a_number_a_name_or_a_path(crib, tmp_path, name):
    (tmp_path / "friday.crib").write_text("date: 2020-01-01\nplayers: Cy, Di\nCy +3\n")
    crib("resume friday.crib")
    crib("game Ann Bob", stdin="a8")
    assert crib("resume --json", name).json["dealer"] == "Cy"


def test_a_match_goes_on_from_its_last_game(crib):
    crib("game Ann Bob --best-of 3 --save m.crib", stdin="set a 121\nrematch\nb2")
    assert "which is game 2" in crib("resume m:1").err
    assert not crib("resume m:2").err


@pytest.mark.parametrize("typed", ["quit\n", "Ann Bob\nQuit\n", ""])
def test_either_question_can_be_left(crib, home, monkeypatch, typed):
    pretend_to_type(monkeypatch)
    run = crib("game", stdin=typed)
    assert (run.status, "not a" in run.err, home.exists()) == (130, False, False)


@pytest.mark.parametrize(
    ("game", "typed", "offered"),
    [
        ("Ann Bob", "set a 115\na8", True),
        ("Ann Bob", "a8", False),
        ("Ann Bob", "winner = Ann", False),
        ("Ann Bob Cy", "set a 121", False),
        ("Ann Bob --to 61", "set a 61", False),
    ],
)
def test_a_review_is_offered_on_leaving_where_it_would_work(crib, game, typed, offered):
    last = crib(f"game {game}", stdin=typed).out.splitlines()[-1]
    assert last.startswith("  crib review ") == offered
    assert crib(last.removeprefix("  crib ")).status == 0


@pytest.mark.parametrize(
    "names",
    [
        '"Ann v Bob & Cy"',
        '"Ann V Bob & Cy"',
        '"Ann vs. Bob&Cy"',
        '"Ann and Cy against Bob"',
        '"Ann, Cy v Bob"',
        '"Ann v Bob, Cy"',
        '"Ann & Cy, Bob"',
        '"Ann & Cy v Bob & Di & Ed"',
        'Ann v "Bob & Cy"',
        "Ann v Bob and Cy",
    ],
)
def test_uneven_sides_are_called_uneven(crib, home, names):
    run = crib(f"game {names}", stdin="a8")
    assert (run.status, "are uneven" in run.err, home.exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("names", "sides"),
    [
        ('"Ann v Bob"', ["Ann", "Bob"]),
        ('"Ann and Bob"', ["Ann", "Bob"]),
        ('"Ann v Bob v Cy"', ["Ann", "Bob", "Cy"]),
        ('"Ann & Cy v Bob & Di"', ["Ann & Cy", "Bob & Di"]),
        ('"Mary V Smith" Bob', ["Mary V Smith", "Bob"]),
        ('"Mary V Smith, Bob"', ["Mary V Smith", "Bob"]),
        ('"R&B, Cy"', ["R&B", "Cy"]),
        ('Ann "Bob & Cy"', ["Ann", "Bob & Cy"]),
    ],
)
def test_names_in_quotes_give_the_sides_that_they_say(crib, names, sides):
    assert [side["name"] for side in crib(f"game {names} --json").json["sides"]] == sides


def test_two_words_in_quotes_are_one_name_and_the_refusal_says_so(crib):
    assert '"Mary Ann" is one name' in crib('game "Mary Ann"').err


def test_resuming_a_written_game_puts_it_in_the_book_with_its_names_whole(crib, tmp_path):
    (tmp_path / "friday.crib").write_text("players: Zoë, Bob\nset Zoë 121", encoding="utf-8")
    assert crib("resume friday.crib").status == 0
    assert "Zoë" in crib("history").out
