"""A game that an earlier release saved opens whole, with the meaning that it had."""

import shutil
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from helpers import ROOT

from crib_counter.cards import written
from crib_counter.errors import CribError
from crib_counter.game.entries import SkipPlay
from crib_counter.notation.cards import read_written
from crib_counter.notation.words import english_words
from crib_counter.record.contents import FORMAT, read_record, write_record
from crib_counter.record.file import load
from crib_counter.record.migration import LAST_OLD_FORMAT


def saved_again(lines, header="players: Ann, Bob"):
    return write_record(read_record(enumerate(f"{header}\n{lines}".split("\n")), "game"))


def outcome(lines):
    try:
        return saved_again(lines)
    except CribError:
        return "refused"


@pytest.mark.parametrize("version", range(LAST_OLD_FORMAT + 1))
@pytest.mark.parametrize(
    ("old", "clean"),
    [
        ("cut 5\nthat", "cut 5\nTH A T"),
        ("cut 5\n4 and at", "cut 5\n4 A T"),
        ("cut 5\nta", "cut 5\nT A."),
        ("cut 5\nat 4", "cut 5\nA T 4"),
        ("cut 5\nTad: tenth => Tad +2", "cut 5\nTad: T TH => Tad +2"),
        ("Tad 8\nset Tad 20", "Tad +8\nset Tad 20"),
        ("cut 5\n9 k chats", "cut 5\n9 KC AH TS"),
        ("cut 5\n6 9 jago go", "cut 5\n6 9 J A go go"),
        ("cut tend", "cut TD"),
        ("hand three fives and the fourth", "hand 5 5 5 4 cut TH"),
        ("hand 7 8 9 9 I got 10", "hand 7 8 9 9 cut T"),
        ("hand 7 8 9 9 and the cut is a king", "hand 7 8 9 9 cut K"),
    ],
)
def test_an_old_line_is_saved_again_in_today_s_words(version, old, clean):
    header = (f"crib record: {version}\n" if version else "") + "players: Ann, Tad"
    assert saved_again(old, header) == saved_again(clean, header)
    assert saved_again(old, header).startswith(f"crib record: {FORMAT}\n")


def test_every_word_that_spelt_cards_still_does():
    read = 0
    for word in english_words():
        try:
            cards = written(read_written(word))
        except CribError:
            continue
        assert outcome(f"cut 5\nBob: {word}") == outcome(f"cut 5\nBob: {cards}"), word
        read += 1
    assert read > 300


def test_a_damaged_line_is_reported_in_its_own_words():
    with pytest.raises(CribError, match='"Tad" is not a player'):
        saved_again("set Tad 5")


FORMAT_1 = ROOT / "tests/records/format-1.crib"


def in_today_s_format(path):
    return f"crib record: {FORMAT}\n" + path.read_text(encoding="utf-8").partition("\n")[2]


def test_every_released_format_has_a_saved_game():
    kept = {path.name for path in FORMAT_1.parent.glob("*.crib")}
    assert kept == {f"format-{version}.crib" for version in range(1, FORMAT + 1)}


def test_a_game_saved_in_format_1_opens_whole(crib):
    history = load(FORMAT_1).history
    assert len(history.steps) == 26
    assert all(step.overruled is None for step in history.steps)
    assert [game.pegs for game in history.games] == [((66, 64), (121, 42)), ((3, 0), (0, 0))]
    assert history.rules.terms == ["six-card", "to 121", "best of 3", "strict", "muggins"]
    shutil.copy(FORMAT_1, "old.crib")
    assert crib("resume old.crib --json", stdin="k").json["match"]["wins"] == [0, 1]
    assert Path("old.crib").read_bytes() == in_today_s_format(FORMAT_1).encode() + b"K => 0\n"


def test_a_game_saved_in_format_2_opens_whole():
    record = load(FORMAT_1.with_stem("format-2"))
    games = record.history.games
    assert [(game.winner, game.scores_known) for game in games] == [
        (1, True),
        (0, False),
        (None, True),
    ]
    assert [pegs.score for pegs in games[0].pegs] == [2, 121]
    assert (games[0].deal.dealer, games[2].match.wins, record.by_keys) == (1, (1, 2), True)
    assert write_record(record) == in_today_s_format(FORMAT_1.with_stem("format-2"))


def test_a_game_saved_in_format_3_opens_whole(crib):
    path = FORMAT_1.with_stem("format-3")
    record = load(path)
    assert [(g.winner, g.skunk_said) for g in record.history.games] == [(1, 0), (0, 1), (1, 2)]
    assert (record.order, len(record.comments)) == (1798313400000000000, 1)
    assert crib("replay --json", path).json["match"]["wins"] == [2, 3]
    assert write_record(record) == in_today_s_format(path)


def test_a_game_saved_in_format_4_opens_whole_with_its_doubt(crib):
    path = FORMAT_1.with_stem("format-4")
    record = load(path)
    state = record.history.state
    assert ([deal.skipped for deal in state.all_deals], state.scores) == ([True, False], (18, 8))
    assert "who laid the 6" in crib("replay --json", path).json["notes"][0]
    assert write_record(record) == in_today_s_format(path)


def test_two_pairs_who_each_played_as_one_keep_their_result(crib, tmp_path):
    record = "players: Ann & Cy, Bob & Di\ncut 5h\n2 3 4 5 6 7 8 9\nhand\nhand\ncrib 4"
    (tmp_path / "game.crib").write_text(record)
    assert [side["score"] for side in crib("replay game.crib --json").json["sides"]] == [22, 15]


# Each game was saved by the release in its name, which gave these scores in this deal.
BY_RELEASE = {
    "1.0.0-three-players": ({"Kate": 16, "Zoë": 33, "[bold]": 23}, 3),
    "1.1.0-a-v-in-a-name": ({"Mary V Smith": 112, "Tad": 116}, 13),
    "1.2.0-skipped-plays": ({"Ann": 6, "Bob": 11}, 3),
    "2.0.0-a-pair-as-one": ({"Ann & Cy": 112, "Bob": 116}, 13),
}


@pytest.mark.parametrize("name", BY_RELEASE)
def test_a_game_that_a_release_saved_has_the_result_that_it_gave(crib, name):
    standing = crib("replay --json", ROOT / f"tests/records/by_release/{name}.crib").json
    scores = {side["name"]: side["score"] for side in standing["sides"]}
    assert (scores, standing["deal"]) == BY_RELEASE[name]


def history_of(lines, header="crib record: 1\nplayers: Ann, Bob"):
    return read_record(enumerate([*header.split("\n"), *lines.split("; ")]), "game").history


@pytest.mark.parametrize(
    "lines",
    [
        "cut 2; K; Bob +2; Ann +0",
        "cut 2; K; Ann +0; hand K 5 6 9",
        "cut 2; K; Ann +0; hand 4; hand 2; crib 8; cut 3; 4; 5",
        "cut 2; K; Ann +0; next",
        "cut 2; K; Ann +0; redeal",
        "cut 2; K; Ann +0; crib 8",
        "cut 2; K; Ann +0; cut 3",
        "# Kept by keys.; cut 2; Bob +3; Ann +0; hand 4",
    ],
)
def test_a_skipped_play_is_migrated_wherever_it_stands(lines):
    assert history_of(lines) == history_of(lines.replace("Ann +0", "play = skipped"))


@pytest.mark.parametrize(
    "lines",
    [
        "cut 2; K; Ann +0; 5",  # the play went on
        "cut 2; K; Ann +0; Bob +2",
        "cut 2; K; Bob +0; hand 4",  # Bob isn't the dealer
        "# Kept by keys.; Ann +0; cut 2",
        "cut 2; K; hand 4; Ann +0; hand 2",
        "cut 2; Bob +8; Ann +0; crib 4",  # a hand of nothing, at a table that enters no play
        "cut 2; Ann +0",
        "rules: five-card; cut 2; K; Q; 5; Ann +0; hand K 5 9",  # the 5 is still owed its go
    ],
)
def test_0_points_that_were_no_skip_stay_as_they_are(lines):
    assert history_of(lines) == history_of(lines, "crib record: 4\nplayers: Ann, Bob")


def test_0_points_are_never_a_skip_in_format_4():
    history = history_of("cut 2; K; Ann +0; hand 4", "crib record: 4\nplayers: Ann, Bob")
    assert not history.state.deal.skipped


def test_taking_back_the_hand_after_a_skipped_play_leaves_the_play_skipped(crib):
    Path("old.crib").write_text(
        "crib record: 1\nplayers: Ann, Bob\ncut 2\nK\nBob +2\nAnn +0\nhand K 5 6 9\n"
    )
    crib("resume old.crib", stdin="undo\nk 4 6 8")
    assert Path("old.crib").read_text().endswith("play = skipped\nhand K 4 6 8 => 0\n")


def test_migrating_skips_never_changes_a_score():
    chance, skips = Random(1), 0
    lines = ["Ann +0", "Bob +0"] * 3 + "cut 2,cut J,K,Q,5,go,Bob +2,hand 4,crib 2,next".split(",")
    for _ in range(100):
        header = f"players: Ann, Bob\nrules: {chance.choice(['six-card', 'five-card'])}"
        kept = []
        for line in chance.choices(lines, k=20):
            with suppress(CribError):
                as_written = history_of("; ".join([*kept, line]), f"crib record: 4\n{header}")
                kept.append(line)
        migrated = history_of("; ".join(kept), header)
        assert [step.state.pegs for step in migrated.steps] == [
            step.state.pegs for step in as_written.steps
        ]
        skips += [step.entry for step in migrated.steps].count(SkipPlay())
    assert skips > 10
