"""The record's text: as crib saves it, as people write it, and damaged."""

import csv
import io
from pathlib import Path

import pytest
from helpers import CASES, ROOT

from crib_counter.record.file import load

FORMAT_1 = ROOT / "tests/records/format-1.crib"


def written(text, name="game.crib"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return Path(name)


def test_only_a_new_record_is_given_an_order(crib):
    old = written("players: Ann, Bob\n# Order: 2\na8")
    crib("resume", old, stdin="b1")
    assert (load(old).order, load(old).comments) == (0, ((0, "# Order: 2"),))
    crib("game Ann Bob --save new.crib", stdin="a8")
    order = load(Path("new.crib")).order
    crib("resume new.crib", stdin="b1\nundo\nundo\nb2")
    assert load(Path("new.crib")).order == order > 0
    crib("game --save copy.crib", stdin=Path("new.crib").read_text())
    assert Path("copy.crib").read_text().count("# Order") == 1


def test_replay_tells_the_game_deal_by_deal(crib):
    out = crib("replay", CASES / "every_card.crib").out
    assert "Deal 2: Bob's crib. Ann 19, Bob 3." in out
    assert "Ann: 5♠, fifteen for two  +2 → 2" in out
    assert "Bob wins! Ann 114, Bob 121." in out


def test_recorded_points_stand_and_replay_says_where_the_cards_disagree(crib):
    path = written("players: Ann, Bob\ncut QH => 0\nhand 2H 3S KD KC => Bob +10\nAnn +1\n")
    assert "it has Bob +10, they give Bob +8" in crib("replay", path).out
    standing = crib("resume --json", path, stdin="fix 3 a2\na1").json
    assert [side["score"] for side in standing["sides"]] == [3, 10]
    assert "Entry 2" in crib("replay --json", path).json["notes"][0]


def test_a_recorded_win_stands_though_the_cards_fall_short(crib):
    path = written("players: Ann, Bob\nset ann 115\ncut K\ncrib 2468 => Ann +6\n")
    standing = crib("replay --json", path).json
    assert (standing["winner"], standing["deal"]) == ("Ann", 1)


def test_going_on_with_a_hand_written_game_keeps_its_comments(crib):
    path = written("# Friday\nplayers: Ann, Bob\ncut 5H # a good one\n\n4D\n# tea\n")
    crib("resume", path, stdin="KS")
    assert path.read_text().endswith(
        "# Friday\n# a good one\ncut 5H => 0\n4D => 0\n# tea\nKS => 0\n"
    )


def test_a_damaged_record_is_named_by_line_left_alone_and_can_be_salvaged(crib):
    damaged = b"players: Ann, Bob\nAnn +8\nBob +5\n" + b"#" * 64 + b"\n\0\0\0\nAnn +2\n"
    path = written(damaged)
    for command in ("replay", "resume"):
        run = crib(command, path)
        assert run.status == 2
        assert "game.crib, line 5" in run.err
        assert "crib resume game.crib --salvage" in run.err
    standing = crib("resume game.crib --salvage --json", stdin="b1").json
    assert [side["score"] for side in standing["sides"]] == [8, 6]
    assert crib("replay game-salvaged.crib --json").json == standing
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crib record: 5\nanything at all", "from a newer crib"),
        ("Friday's game\nAnn 8", "too soon. A record starts with"),
        ("Ann 8\nplayers: Ann, Bob", 'line 1: "Ann 8" could be an entry'),
        ("rule: muggins\nplayers: Ann, Bob", 'line 1: Write "rules:"'),
        ("players: Ann, Bob\ndate: 3/4/2025", "4 March or 3 April"),
        ("players: Ann, Bob\ndate: today", "another day each day"),
        ("players: Ann, Bob\nAnn - 8", "type Ann +8; to take 8 off, Ann -8"),
        ("# only a comment", "A record starts with"),
        ("players: Ann", "line 1: Cribbage is for two to four"),
        ("players: Ann, Bob\nplayers: Cy, Di", "line 2"),
        ("players: Ann, Bob\nrules: lowball", '"lowball" is not a rule'),
        ("players: Ann, Bob\nrules: to 61, to 121", "one rule twice"),
        ("players: Ann, Bob\ndate: friday", "not a date"),
        ("players: Ann, Bob\na2\nundo", "line 3: undo is for the prompt"),
        ("players: Ann, Bob\ncut J => Ann", "not what was pegged"),
        ("players: Ann, Bob\n=> Ann +2", "no entry before it"),
        ("players: Ann, Bob\nset a 121\nb2", "line 3: The game is over"),
        ("players: Ann, Bob\n" + "5" * 1001, "line 2: The line is over the limit"),
        ("players: Ann, Bob\n" + "\n" * (1 << 20), "limit of 1 MB"),
    ],
    ids=lambda value: value[-20:].strip(),
)
def test_a_record_that_cannot_be_followed_is_refused_with_its_cause(crib, text, cause):
    run = crib("replay", written(text))
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def as_sheet(text, delimiter=",", quoting=csv.QUOTE_MINIMAL):
    sheet = io.StringIO()
    writer = csv.writer(sheet, delimiter=delimiter, quoting=quoting)
    writer.writerows([row, "", ""] for row in text.splitlines())
    return sheet.getvalue()


SAVED_AS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 LE, unmarked": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE, unmarked": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.replace(" ", "\u00a0").encode("cp1252"),
    "capitals": str.upper,
    "small letters": str.lower,
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "blank rows": lambda text: "\n" + text.replace("\n", "\n \n,,\n"),
    "no final newline": str.rstrip,
    "comma sheet": as_sheet,
    "semicolon sheet": lambda text: as_sheet(text, ";", csv.QUOTE_ALL),
    "tab sheet": lambda text: as_sheet(text, "\t"),
}


@pytest.mark.parametrize("form", SAVED_AS)
@pytest.mark.parametrize("clean", [FORMAT_1, CASES / "hands_only.crib"], ids=["saved", "written"])
def test_a_record_as_people_save_it_gives_the_clean_result(crib, clean, form):
    path = written(SAVED_AS[form](clean.read_text(encoding="utf-8")))
    before = path.read_bytes(), path.stat().st_mtime_ns
    expected = crib("replay", clean).out.lower()
    assert crib("replay", path).out.lower() == expected
    assert crib("resume", path).status == 0
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_hand_list_as_people_save_it_gives_the_clean_result(crib, form):
    clean = "# Zoë's hands\n2H 3S KD KC, cut QH claim 8\n555J5 nobs\n2h 4h 6h 8h ks crib\n"
    saved = SAVED_AS[form](clean)
    for run in (crib("count --file", written(saved)), crib("count --file -", stdin=saved)):
        totals = [row.split(" = ")[1] for row in run.out.splitlines() if " = " in row]
        assert (run.status, totals) == (0, ["8", "29", "0"])


@pytest.mark.parametrize("command", ["replay", "resume", "count --file"])
def test_what_is_not_a_text_file_gets_a_clear_refusal(crib, command):
    Path("folder").mkdir()
    for path, cause in [
        (written("", "empty"), "is empty"),
        ("folder", "is a folder"),
        ("missing", "There is no file"),
        (written(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" * 50, "picture"), "not a text file"),
    ]:
        run = crib(command, path)
        assert (run.status, run.out) == (2, "")
        assert cause in run.err


def test_a_game_that_began_by_naming_its_dealer_opens(crib):
    crib("game Ann Bob", stdin="dealer bob\na2\n")
    assert crib("resume --json").json["dealer"] == "Bob"


def test_the_loser_deals_next_though_no_scores_were_kept(crib):
    assert crib("game Ann Bob --json", stdin="winner = bob\nrematch").json["dealer"] == "Ann"


def test_a_game_saved_under_a_hidden_name_is_still_in_the_book(crib, home):
    home.mkdir()
    crib("game Ann Bob --save", home / ".x.crib", stdin="a8")
    assert crib("resume --json").json["sides"][0]["score"] == 8
