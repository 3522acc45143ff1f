"""Finding the game that someone means, and opening it."""

import os

from books import MATCH, keep
from helpers import CASES

from crib_counter.book import games as book
from crib_counter.record.folder import Book


def test_a_game_is_picked_by_number_name_or_path(crib, home):
    path = keep(home, "club.crib", MATCH)
    keep(home, "2025.crib", "date: 2025-01-01\nplayers: Cy, Di\nc8")

    def scores(game):
        return [side["score"] for side in crib(f"replay {game} --json").json["sides"]]

    for game in ("", "1", "club", "club.crib", "CLUB", path):
        assert scores(game) == [121, 12]
    assert scores("2") == scores("club:2") == [8, 121]
    assert scores("4") == scores("2025") == [8, 0]
    assert [crib(f"replay {game}").out.count("Scoresheet") for game in ("club", "2")] == [3, 1]
    for game, cause in (("5", "has 4 games"), ("0", "no game 0"), ("club:4", "has 3 games")):
        assert cause in crib(f"replay {game}").err


def test_the_scoresheet_has_a_row_a_deal(crib):
    rows = crib("replay", CASES / "every_card.crib").out.partition("Scoresheet\n")[2].splitlines()
    assert rows[0].split() == "Deal Dealer Play Hand Crib Ann Play Hand Crib Bob".split()
    assert rows[1].split() == "1 Ann 5 6 8 19 1 2 - 3".split()
    assert rows[-1].split() == "12 Bob - - - 114 2 3 - 121".split()


def test_the_regulars_come_from_a_glance_at_an_unread_book(crib, home):
    for day in range(1, 21):
        path = keep(
            home, f"{day}.crib", f"date: 2026-01-{day:02}\nplayers: Ann, B{day}\nrules: to 61"
        )
        os.utime(path, (day, day))
    players, rules = book.regulars(Book())
    assert (players[:3], rules.players, rules.target) == (["Ann", "B20", "B19"], ("Ann", "B20"), 61)
    assert "B1" not in players
    crib("history")
    assert "B1" in book.regulars(Book()).players
