import io
import json
import tracemalloc

import pytest

from crib_counter.files import numbered_lines


def test_the_worked_example_is_itemized(crib):
    assert crib("count 2H 3S KD KC --starter QH") == (
        0,
        "Hand  2♥ 3♠ K♦ K♣    Starter  Q♥\n\n"
        "  Fifteen  2♥ 3♠ K♦   2   2\n"
        "  Fifteen  2♥ 3♠ K♣   2   4\n"
        "  Fifteen  2♥ 3♠ Q♥   2   6\n"
        "  Pair     K♦ K♣      2   8\n\n"
        "Fifteen two, fifteen four, fifteen six, and a pair is eight.\nTotal 8\n",
        "",
    )


@pytest.mark.parametrize("starter", ["--starter QH", "-s QH", "--cut QH", "QH", "'| QH'"])
def test_the_json_has_the_promised_keys(crib, starter):
    report = crib(f"count 2H 3S KD KC {starter} --json").json
    assert report.pop("items")[0] == {"kind": "fifteen", "cards": ["2H", "3S", "KD"], "points": 2}
    assert report == {
        "hand": ["2H", "3S", "KD", "KC"],
        "starter": "QH",
        "crib": False,
        "total": 8,
        "spoken": "Fifteen two, fifteen four, fifteen six, and a pair is eight.",
        "notes": [],
        "one_in": None,
        "claim": None,
        "claims": [],
    }


def test_people_are_shown_a_ten_as_10(crib):
    assert "10♦" in crib("count TD 2 3 4 5").out


def test_a_five_card_hand_is_three_and_its_crib_four(crib):
    assert crib("count 2H 4H 8H KS --five-card --json").json["total"] == 3
    assert crib("count 2H 4H 8H KH --five-card --json").json["total"] == 4
    assert crib("count 2H 4H 6H 8H KS --five-card --crib --json").json["total"] == 0
    assert crib("count 2H 4H 6H 8H KS --five-card").status == 2


@pytest.mark.parametrize(
    "arguments",
    ["", "2 3 4 5 6 -s 7", "2H 3 4 5 -s 2H", "2 3 4 5 -s 66", "2 3 4 5 6 --claim x", "5 --file -"],
)
def test_a_refusal_goes_to_standard_error_with_status_2(crib, arguments):
    run = crib(f"count {arguments} --json")
    assert (run.status, run.out) == (2, "")
    assert run.err


def test_markup_and_escapes_in_a_refused_word_stay_text(crib):
    assert "\x1b" not in crib("count", "\x1b]0;x\x07 2 3 4").err
    assert "\x1b" not in crib("count", "--\x1b[31m").err
    assert '"spades" has a suit' in crib("count", ":spades:").err


def test_a_list_is_counted_past_its_bad_lines(crib):
    hands = "2H 3S KD KC QH claim 8\n\n# a comment\nKX\n2H 4H 6H 8H KS crib claim 4\n"
    run = crib("count --file - --json", stdin=hands)
    reports = [json.loads(line) for line in run.out.splitlines()]
    assert [(r["line"], r["total"], r["claim"]["verdict"]) for r in reports] == [
        (1, 8, "correct"),
        (5, 0, "over"),
    ]
    assert run.status == 2
    assert 'line 4: "KX" is not a card' in run.err


def test_a_list_ends_1_for_a_wrong_claim_and_0_otherwise(crib):
    assert crib("count --file -", stdin="555J5 claim 20\n23kkq").status == 1
    assert crib("count --file -", stdin="23kkq") == (0, "1: 2 3 K K | Q = 8\n", "")


@pytest.mark.parametrize(
    ("typed", "status", "total"),
    [("7 2 6 --claim 2", 0, 2), ("7h 2h 6h claim 5", 1, 2), ("4 5 6 --claim 5", 0, 5)],
)
def test_three_cards_with_a_claim_get_what_they_hold(crib, typed, status, total):
    run = crib(f"count {typed} --json")
    assert (run.status, run.json["total"]) == (status, total)
    assert f"These three cards score {total}." in crib(f"count {typed}").out


def test_a_spreadsheet_s_error_cell_is_no_comment(crib):
    run = crib("count --file -", stdin="5,5,5,J,#N/A\n#REF!,5,5,J,5\n")
    assert (run.status, run.out, run.err.count("is not a card")) == (2, "", 2)


def test_an_endless_line_is_refused_in_constant_memory_and_the_next_is_read():
    assert list(numbered_lines(io.BytesIO(b"5"), "list")) == [(1, "5")]  # loads what it needs
    stream = io.BufferedReader(io.BytesIO(b"5" * 50_000_000 + b"\r\n23kkq"))
    tracemalloc.start()
    lines = list(numbered_lines(stream, "list"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert lines == [(1, "5" * 1001), (2, "23kkq")]
    assert peak < 10_000_000


def test_three_cards_with_a_claim_are_settled_at_the_table_too(crib):
    at_table = crib("game Ann Bob", stdin="count 7 2 6 claim 2\n")
    assert (at_table.status, "These three cards score 2." in at_table.out) == (0, True)
