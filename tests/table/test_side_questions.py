"""The commands that the table shares with the command line give the same answers in both."""

import re
from random import Random

import pytest
from helpers import CASES, Sitting, text

from crib_counter.table.dialogue import say


def rows(page):
    return [row for row in page.splitlines() if row]


@pytest.mark.parametrize(
    "words",
    [
        "count 5 5 5 j 5 nobs",
        "count 7 2 6 claim 2",
        "count 4 5 6 6",
        "count 2h 4h 6h 8h ks --crib --claim 4 --explain",
        "peg 7 6 8 6 --claim 3",
        'peg K 7 "(17)" --holding 56q --score 2-0',
        "peg a: 5, b: 6, c: 7",
        "peg --last 4 9 --explain",
        "peg 5 5 5 --players Ann,Bob,Cy",
        "peg k q 5 go --five-card",
        'peg j --holding "5 6 7 10" --seen "2 3 8" --score 116-108',
        "discard 4 4 9 j q q --pone --score 103-96",
        "rules nobs",
        "rules how do you count 3-3-3-3-9",
        "rules",
    ],
)
def test_a_look_up_answers_as_it_does_outside(crib, words):
    table = Sitting("a2")
    before, outside = table.table.history, rows(crib(words).out)
    assert outside and rows(table.say(words))[: len(outside)] == outside
    assert table.table.history is before


ENDGAME = ("set ann 96", "set bob 103")  # Ann deals


@pytest.mark.parametrize(
    ("before", "words", "outside"),
    [
        ((), "discard 449jqq their crib", "discard 449jqq --pone --score 103-96"),
        ((), "discard 449jqq --dealer", "discard 449jqq --dealer --score 96-103"),
        ((), "peg --holding 567t", "peg --holding 567t --score 103-96"),
        ((), "peg j --holding 567t --seen 238", "peg j --holding 567t --seen 238 --score 96-103"),
        (("cut 8", "j"), "peg --holding 567t", "peg j --holding 567t --seen 8 --score 96-103"),
        (
            ("cut 8", "7 8"),
            "peg --holding 569 --seen 23",
            "peg 7 8 --holding 569 --seen 238 --score 103-98",
        ),
    ],
)
def test_advice_at_the_table_goes_by_the_game_s_scores(crib, before, words, outside):
    advice = rows(Sitting(*ENDGAME, *before).say(words))
    advice = [row for row in advice if not row.startswith("Nothing is pegged")]
    names = ["--players", "Bob,Ann"] if before else []
    assert "%" in "".join(advice)
    assert rows(crib(outside, *names).out)[-len(advice) :] == advice


def test_advice_is_given_on_a_play_that_the_game_has_not_seen():
    assert "lay the" in Sitting().say("peg 7 8 7 --holding 569")


def test_advice_is_given_on_a_play_with_counts_in_brackets():
    table = Sitting(*ENDGAME)
    assert table.say("peg K 7 (17) --holding 5 6 q") == table.say("peg K 7 --holding 5 6 q")


def test_a_play_that_names_its_leader_is_advised_at_that_player_s_score(crib):
    outside = rows(crib("peg ann: j --holding 567t --score 103-96").out)
    assert rows(Sitting(*ENDGAME).say("peg ann: j --holding 567t"))[:-1] == outside


PIECES = {
    "count": (
        ("555j5", "2 3 4 5", "7 2 6", "2h 4h 6h 8h ks", "5 5 5 5 5", "kx", ""),
        "--crib|--explain|--claim 8|--claim x|--cut 5|-sK|-s|--five-card|nobs|claim 4|is a crib",
    ),
    "peg": (
        ("4 9", "K 7 (17)", "K 7 (18-2)", "a: 5, b: 6, c: 7", "bob: 5 6", "k q 5 go", "go", ""),
        "--holding=56q|--holding 56q|--holding|--seen k2|--score 9-9|--score 9*-9|--score x|--last"
        "|--players 3|--players A,B|--from 25|--claim 2|--explain|--five-card",
    ),
    "discard": (
        ("55jqk2 my crib", "449jqq --pone", "55jqk2", "5 5", "555555", ""),
        "--dealer|--all|--score 9-9|--score 200-9|--score 9*-9|--opponent random|--opponent x",
    ),
}
STRAYS = ("-hh", "-h", "--help", "--json", "--", "-", "--x", "--file=x", "-1", "²", "(", ":")


@pytest.mark.parametrize("command", PIECES)
def test_any_line_is_answered_as_at_the_shell_or_refused(crib, capsys, command):
    """The game is to 61, so that the table has no scores to fill in."""
    chance, table, answered = Random(command), Sitting("a2", target=61).table, 0
    before, (cards, flags) = table.history, PIECES[command]
    for _ in range(150):
        more = chance.choices([*flags.split("|") * 3, *STRAYS], k=chance.randint(0, 2))
        more.sort(key=lambda piece: piece.startswith("-"))  # cards would run on after --holding
        words = " ".join([command, chance.choice(cards), *more])
        reply = say(table, words)
        assert table.history is before and capsys.readouterr() == ("", "")
        if reply.kind != "refused" and "To see more throws" not in text(reply.lines):
            answer = re.sub("\nNothing is pegged.*", "", text(reply.lines))
            assert rows(answer) == rows(crib(words).out), words
            answered += 1
    assert answered > 20


@pytest.mark.parametrize("command", PIECES)
def test_no_line_ends_a_game_whose_scores_and_starter_are_filled_in(command):
    chance, (cards, flags), answered = Random(command), PIECES[command], 0
    tables = [Sitting("a9", "b4", *lines).table for lines in ((), ("cut 5",), ("cut 5", "7 8"))]
    for _ in range(25 if command == "discard" else 150):
        more = chance.choices([*flags.split("|") * 3, *STRAYS], k=chance.randint(0, 2))
        table = chance.choice(tables)
        before = table.history
        reply = say(table, " ".join([command, chance.choice(cards), *more]))
        assert reply.lines and table.history is before
        answered += reply.kind != "refused"
    assert answered > 5


def test_cards_that_a_question_leaves_in_doubt_get_the_table_s_own_examples():
    said = Sitting().say("rules we played 4 5 6, can I play a 7 or a 3")
    assert rows(said)[-2:] == ["  count 2H 3S KD KC QH", "  peg 7 8 9"]


def test_a_game_that_the_coach_does_not_cover_gets_advice_for_points(crib):
    table = Sitting("set ann 55", target=61)
    assert table.say("discard 55jqk2 my crib") == crib("discard 55jqk2 my crib").out.rstrip()


def test_discard_answers_for_both_players_unless_told_whose_crib_it_is():
    said = Sitting().say("discard 5 5 j q k 2")
    assert "As dealer, throw" in said and "As pone, throw" in said


@pytest.mark.parametrize(
    "words",
    [
        *("peg 4 --help", "peg 4 --claim x", "peg 4 --claim", "peg 4 --holding", "peg"),
        *("peg a: 5, b: 6, c: 7 --holding 5 6 q", "count 555j5 -hh"),
        *("discard 5 5", "discard 55jqk2 --opponent kind", "discard 55jqk2 --score x"),
    ],
)
def test_a_bad_look_up_is_refused_and_prints_nothing_past_the_screen(capsys, words):
    assert Sitting().refused(words)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    "question",
    [
        *("how many points is 6 7 8 9 9", "why is 4 6 5 a run", "bob laid 7 8, is that 2?"),
        *("do you have to peg out exactly", "what if a jack is the starter"),
    ],
)
def test_a_question_at_a_terminal_is_answered_and_pegs_nothing(crib, question):
    table = Sitting("7", terminal=True)
    before = table.table.history
    assert rows(table.say(question)) == rows(crib("rules", question).out)
    assert table.table.history is before


def test_a_question_in_a_pipe_is_answered_and_pegs_nothing():
    table = Sitting()
    assert "Total 16" in table.say("how many points is 6 7 8 9 9")
    assert not table.table.history.steps


@pytest.mark.slow
def test_review_after_a_rematch_is_of_the_game_before_and_shows_its_progress(crib):
    played = (CASES / "every_card.crib").read_text(encoding="utf-8")
    outside = crib("review", CASES / "every_card.crib").out
    assert outside.strip() in crib("game", stdin=f"{played}\nrematch\nreview").out
    table, seen = Sitting("cut 5", "hand 555j", "next").table, []
    table.working = lambda *progress: seen.append(progress)
    assert text(say(table, "review").lines)
    assert seen[0][:2] == ("Reviewing", 0)
