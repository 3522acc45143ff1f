"""While a card is in doubt, the table shows and says only what is certain."""

import re
from random import Random

import pytest
from helpers import TABLES, Keyboard, keyed, text
from independent.player import cards_laid, keep_deal
from independent.referee import Game

from crib_counter.rules import FIVE_CARD, SIX_CARD
from crib_counter.table.layout import Layout
from crib_counter.table.scoreboard import score_lines


class Watched(Keyboard):
    """A keyboard that notes the scoreboard, and the reply, after every key."""

    def press(self, keys):
        for key in keys:
            said = super().press(key)
            self.seen.append((self.shown, said))
        return text(self.reply.lines)


def referee_s_scores(happenings, start):
    """The true scores after each card, with any go that it takes."""
    scores, after_each = list(start), []
    for kind, seat, _, points in happenings:
        if kind in ("hand", "crib"):
            break
        scores[seat % len(scores)] += points
        after_each[len(after_each) - (kind == "last") :] = [] if kind == "go" else [list(scores)]
    return after_each


@pytest.mark.slow
@pytest.mark.parametrize("table", ["two", "three", "partners", "five-card"])
def test_in_a_blind_deal_no_score_is_too_high_none_falls_and_all_end_right(table):
    (names, target, five_card), behind = TABLES[table], 0
    for seed in range(60):
        game = Game(names, target, five_card)
        start, happenings = list(game.scores), next(game.happenings(Random(seed)))
        board = Watched(names=names, target=target, variant=FIVE_CARD if five_card else SIX_CARD)
        board.seen = []
        keep_deal(happenings, names, board)
        shown, laid = [scores for scores, _ in board.seen], cards_laid(happenings)
        for scores, true in zip(shown, referee_s_scores(happenings, start), strict=False):
            assert all(a <= b for a, b in zip(scores, true, strict=True)), board.pressed
            behind += scores != true
        for side in range(len(start)):
            assert [each[side] for each in shown] == sorted(each[side] for each in shown)
        assert shown[-1] == game.scores, board.pressed
        for (card, seat), (_, said) in zip(laid[1:], board.seen[1:], strict=False):
            called = re.findall(rf"^(.+): {card[0].replace('T', '10')}, ", said, re.MULTILINE)
            assert called in ([names[seat]], ["Someone"]), board.pressed
    assert behind


@pytest.mark.parametrize("table", ["two", "three", "partners"])
def test_every_go_that_is_called_was_said_and_every_point_for_one_was_taken(table):
    names, calls = TABLES[table][0], 0
    for seed in range(25):
        happenings, board = next(Game(names).happenings(Random(seed))), Keyboard(names=names)
        said = "\n".join(board.press(card[0]) for card, _ in cards_laid(happenings))
        for seat, name in enumerate(names):
            kinds = [kind for kind, who, _, _ in happenings if who == seat]
            lines = [row for row in said.splitlines() if row.startswith(f"{name}: ")]
            gos = [row for row in lines if row.startswith(f"{name}: go")]
            points = [row for row in lines if re.search("one for (the go|last)", row)]
            assert len(gos) <= kinds.count("go") and len(points) <= kinds.count("last")
            calls += len(points)
    assert calls >= 5


def test_the_scoreboard_has_the_least_score_and_beside_it_the_points_in_doubt():
    board = keyed("2kqj6897t")
    ann, bob = text(score_lines(board.table, 80)).splitlines()
    assert ann.split() == "Ann 1 120 to go +4 in doubt".split()
    assert bob.split() == "Bob 5 116 to go +4 in doubt".split()
    screen = text(Layout([], False).rows(board.table, (), 80, 21))
    assert screen.count("+4 in doubt") == 2
    lanes = [row[2:].replace(" ", "") for row in screen.splitlines() if "●" in row]
    assert [lane.index("●") for lane in lanes] == [1, 5]


def test_a_doubtful_card_s_call_has_its_count_and_points_and_no_player():
    assert Keyboard().press("2kq56") == "Someone: 6, thirty-one for two\nThe count restarts."
    assert keyed("2kq56").prompt == "Next lead>"


def test_the_card_that_settles_a_doubt_says_whose_the_points_were():
    assert "The 6 was Ann's. Pegs move: Ann from 0 to 2." in Keyboard().press("2kq562")


@pytest.mark.parametrize(
    "line",
    [
        *("score", "log", "why", "board", "bob +3", "undo\n/redo"),
        *("redeal", "set ann 50", "set ann 0", "drop 3", "fix 4 4"),
    ],
)
def test_no_reply_gives_a_doubtful_point_to_a_player(line):
    said = keyed("2kq56").press(f"/{line}\n")
    assert said and not re.search(r"Ann +\+?2\b|Ann: 6|Ann, 31|2-0|from 2|Ann.s\.", said)


def test_a_peg_that_is_set_during_a_doubt_is_no_longer_in_doubt():
    board = keyed("2kq56/set ann 50\n")
    assert (board.shown, board.table.standing.most) == ([50, 0], (50, 2))


def test_a_claim_for_a_doubtful_card_first_asks_whose_it_was():
    board = keyed("2kq56/muggins\n", muggins=True)
    assert board.prompt == "Ann's 6? (y/n)"
    board.press("n")
    assert board.shown == [2, 0]


@pytest.mark.parametrize("keys", ["2kq/5h6d\n", "2/kq56\n", "2/k q 5 6\n"])
def test_several_cards_on_a_line_are_as_doubtful_as_their_keys(keys):
    assert keyed(keys, "set ann 119").prompt.startswith("Ann's 6")
    assert keyed(keys).shown == [0, 0]


def test_a_peg_goes_back_only_from_a_known_hole():
    board = keyed("2kq56/ann -1\n")
    assert board.prompt == "Ann's 6? (y/n)"
    assert "Ann is on 0" in board.press("n")
    board.press("y")
    assert board.shown == [1, 0]
