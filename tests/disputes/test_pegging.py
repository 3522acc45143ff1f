"""Several claims at once, and a play as people remember it."""

import pytest
from helpers import Sitting


@pytest.mark.parametrize(
    ("command", "opening", "verdicts"),
    [
        ("count 7789k --claim 12 --claim 14", "12 is right and 14 is wrong", "correct over"),
        ("count 7789k --claim 14 --claim 12", "12 is right and 14 is wrong", "over correct"),
        ("count 7789k --claim 10 --claim 14", "Both are wrong: it is 12", "under over"),
        ("peg 6 4 5 --claim 3 --claim 5", "5 is right and 3 is wrong", "under correct"),
    ],
)
def test_each_claim_gets_its_verdict_and_any_wrong_one_ends_1(crib, command, opening, verdicts):
    run, answer = crib(command), crib(f"{command} --json").json
    assert run.status == 1 and run.out.startswith(opening)
    assert run.out.count("Likely") == len([v for v in verdicts.split() if v != "correct"])
    assert [each["verdict"] for each in answer["claims"]] == verdicts.split()
    assert answer["claim"] == answer["claims"][-1]


@pytest.mark.parametrize(
    ("play", "counts", "points"),
    [
        ("25 A A go A", [26, 27, 28], [0, 2, 6]),
        ("21 Q 5 K", [31, 5, 15], [2, 0, 2]),
        ("10 5", [15], [2]),
        ("20 7 8 7", [27, 8, 15], [1, 0, 2]),
    ],
)
def test_a_play_can_start_from_a_count(crib, play, counts, points):
    answer = crib(f"peg --json --explain --from {play}").json
    assert [(each["count"], each["points"]) for each in answer["plays"]] == list(
        zip(counts, points, strict=True)
    )
    assert any("can't be seen" in note for note in answer["notes"])


@pytest.mark.parametrize("play", ["25 K", "31 A", "25 go 4", "5 4 --holding 6"])
def test_a_play_that_cannot_start_from_that_count_is_refused(crib, play):
    assert crib(f"peg --from {play}").status == 2


@pytest.mark.parametrize(
    "play", ["K 7 (17) 7 (24-2)", "7 (7) 8 (15 for 2)", "K Q 8 (28-1) 9 (9)", "K Q 8 (28-1)"]
)
def test_counts_in_brackets_are_read_as_counts(crib, play):
    assert crib("peg", play).status == 0


@pytest.mark.parametrize(
    ("play", "wrong"), [("K 7 (18) 7 (24-2)", "(18)"), ("K 7 7 (24-4)", "(24-4)")]
)
def test_a_wrong_bracket_is_named(crib, play, wrong):
    run = crib("peg --json", play)
    assert run.status == 1
    assert [note.split()[0] for note in run.json["notes"]] == [wrong]


def test_the_json_notes_a_card_that_could_be_either_player_s(crib):
    assert "either player's" in crib("peg K Q 5 6 --json").json["notes"][0]


def test_the_table_answers_a_sentence_and_never_lays_a_count_as_a_card():
    table = Sitting("cut 2", terminal=True)
    assert "Both are wrong" in table.say("I say 12 she says 14 for 4 5 5 6 with a king")
    assert "scores 5" in table.say("we pegged 6 4 5")
    assert table.refused("7 (7)") and not table.state.deal.play.laid
