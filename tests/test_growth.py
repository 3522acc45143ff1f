"""The table, the record and the engine each grow without breaking the others."""

import gc
import pickle
import tracemalloc
from pathlib import Path

import pytest
from helpers import ROOT, WHOLE_PLAY, Sitting, text

from crib_counter import CribError, parse_cards, score_hand, score_play
from crib_counter.display.lines import width_of
from crib_counter.game import apply, history
from crib_counter.game.entries import Rematch
from crib_counter.record import contents
from crib_counter.record.contents import Writer, read_record
from crib_counter.record.grammar import WORDS
from crib_counter.rules import FIVE_CARD
from crib_counter.table.commands import COMMANDS
from crib_counter.table.dialogue import say
from crib_counter.table.prompt import hints_for

TABLE_WORDS = {word for command in COMMANDS for word in (command.word, *command.aliases)}


def scores(run):
    return [side["score"] for side in run.json["sides"]]


def test_format_1_s_words_never_change():
    assert " ".join(sorted(WORDS)) == (
        "? board box count crib cut drop exit fix hand help log n next quit redeal redo rematch "
        "rule rules set starter u undo why"
    )


@pytest.mark.parametrize(
    "word", sorted({*TABLE_WORDS, "score", "back", "keys", "odds", "oops"} - WORDS)
)
def test_a_player_called_by_any_newer_word_can_start_reopen_and_go_on(crib, word):
    name = word.capitalize()
    begun = crib(f"game Zed {name} --save game.crib --json", stdin=f"{word} 8\n{word}: 7\n{word}2")
    assert (begun.status, scores(begun)) == (0, [0, 10])
    going_on = crib("resume game.crib --json", stdin=f"8\n{word} +3\nset {word} 20\n{name} -1")
    assert (going_on.status, scores(going_on)) == (0, [2, 19])
    assert crib("replay game.crib --json").json == going_on.json


REPLIES = {
    "keys": "needs a terminal's whole screen",
    "cut": "A second cut",
    "hand": "Bob's hand: 2 3 K K | Q = 8",
    "crib": "Ann's crib: 5 5 J Q | Q = 16",
    "next": "Deal 2: Bob's crib",
    "undo": "Undone: Ann +1",
    "redo": "Redone: Bob +1",
    "score": "Ann: 1 ahead",
    "why": "Those points were typed",
    "rules": "The jack of the starter's suit",
    "log": "  2  Bob +2",
    "fix": "is now Ann +6",
    "drop": "Dropped entry 3",
    "set": "set from 3 to 57",
    "dealer": "It is Bob's crib",
    "muggins": "straight after the card",
    "redeal": "Ann from 3 to 0",
    "misdeal": 'type "redeal"',
    "rematch": "This game isn't over",
    "count": "Total 28",
    "peg": "Pone 5, Dealer 0",
    "discard": "chosen from six cards",
    "odds": "Ann 56%",
    "review": "Ann 3, Bob 2, unfinished",
    "board": "118 to go",
    "help": "retype entry 3",
}


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.word)
def test_each_command_does_its_own_job(command):
    table = Sitting("a2", "b2", "cut q", "a1", "b1", "undo")
    reply = say(table.table, command.example.partition(",")[0])
    assert (reply.kind == "quit") == (command.word == "quit")
    assert command.word == "quit" or REPLIES[command.word] in text(reply.lines)


def test_a_replay_and_the_api_give_no_advice_meant_for_a_table_or_a_shell(crib):
    Path("game.crib").write_text("players: Ann, Bob\na19\ncut 5\nhand 2468\nhand 2468\nnext")
    assert "undo" not in crib("replay game.crib").out.lower()
    Path("game.crib").write_text("players: Ann, Bob\ncut 5\ncut 6")
    assert "undo" not in crib("replay game.crib").err
    *hand, starter = parse_cards("2 3 4 5")
    with pytest.raises(CribError) as refusal:
        score_hand(hand, starter)
    assert (
        str(refusal.value) == "2 3 4: three cards are not a hand. Give four cards and the starter."
    )


@pytest.mark.parametrize("players", [None, [1, 2], 2.0, ["Ann", None], b"ab"])
def test_players_of_the_wrong_type_are_refused(players):
    with pytest.raises(CribError, match="a number or their names"):
        score_play("4 6", players=players)


@pytest.mark.parametrize("play", ["cy: 5", "5H 5H", "K go", "KX", "5 5 5 5 5"])
def test_an_error_survives_pickling(play):
    with pytest.raises(CribError) as refusal:
        score_play(play, players=["Ann", "Bob"])
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (type(copy), str(copy)) == (refusal.type, str(refusal.value))


@pytest.mark.parametrize("names", ["", "Ann Bob"])
def test_a_piped_record_brings_its_rules(crib, names):
    record = "players: Ann, Bob\nrules: to 61, muggins\nset ann 60\ncut q\nhand 23kk claim 6"
    run = crib(f"game {names} --json", stdin=record)
    assert (scores(run), run.json["winner"]) == ([61, 6], "Ann")


def test_a_saved_game_can_be_piped_in_whole(crib):
    saved = ROOT / "tests/records/format-1.crib"
    assert crib("game --json", stdin=saved.read_bytes()).json == crib("replay --json", saved).json


@pytest.mark.parametrize(
    ("command", "header"),
    [
        ("game --strict", "players: Ann, Bob\nrules: muggins"),
        ("game Ann Bob", "players: Ann, Bob\nrules: lowball"),
        ("game Ann Bob", "\nplayers: Ann, Cy"),
        ("resume", "players: Ann, Bob\nrules: to 61"),
    ],
)
def test_a_piped_header_that_contradicts_the_game_is_refused(crib, command, header):
    crib("game Ann Bob", stdin="a2")
    run = crib(command, stdin=header)
    assert (run.status, run.err[:7]) == (2, "Line 2:")


def test_set_leaves_the_deal_before_as_it_ended():
    deal = Sitting("a4", "next", "set ann 57").state.deal
    assert (deal.start[0].score, deal.redeal_to[0].score) == (4, 57)


def test_fixing_a_rematch_keeps_its_date():
    table = Sitting("set a 121", "rematch 2026-01-03", "fix 2 rematch")
    assert table.state.date.day == 3


def test_five_card_has_its_own_possible_scores_but_a_saved_count_stands(crib):
    table = Sitting(variant=FIVE_CARD, target=61)
    assert "no hand scores over 20" in table.refused("hand 29")
    table.say("hand 20", "hand 19", "crib 29")
    Path("old.crib").write_text("players: Ann, Bob\nrules: five-card\nhand 29 => Bob +29")
    assert scores(crib("replay old.crib --json")) == [0, 32]


@pytest.mark.parametrize("names", [("Gina", "Gordon"), ("Sean", "Seth"), ("Lola", "Logan")])
def test_the_hint_offers_points_that_work(names):
    table = Sitting(names=names, terminal=True)
    table.say(hints_for(table.table)[1][0])
    assert table.scores == [0, 2]


@pytest.mark.slow
@pytest.mark.parametrize("lines", ["a+1\na-1", "next\nnext", "set a 121\nrematch"])
def test_memory_grows_in_step_with_the_record(lines):
    def peak(times):
        record = enumerate(["players: Ann, Bob", *lines.split("\n") * times], 1)
        gc.collect()  # empties the free lists, whose use is not traced
        tracemalloc.start()
        read_record(record, "long")
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(1000) < 6 * peak(250)


@pytest.mark.parametrize(("line", "applied"), [("a2", 1), ("fix 1 set bob 99", 2), ("fix 1 b1", 2)])
def test_a_change_to_one_game_applies_no_other_game_again(line, applied):
    table, calls = Sitting(*["set bob 100", "set ann 121", "rematch"] * 20, "b1"), []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            history, "apply", lambda *given: calls.append(given[1]) or apply.apply(*given)
        )
        table.say(line)
    assert sum(not isinstance(entry, Rematch) for entry in calls) == applied
    lines = enumerate(contents.write_record(table.saved[-1]).splitlines(), 1)
    assert read_record(lines, "again").history == table.table.history


def test_a_save_words_only_the_new_entry(monkeypatch):
    table, writer, worded = Sitting(*WHOLE_PLAY), Writer(), []
    writer.write(table.saved[-1])
    table.say("hand")
    monkeypatch.setattr(contents, "write_step", lambda step: worded.append(step) or "hand")
    writer.write(table.saved[-1])
    assert worded == [table.table.history.steps.last]


def test_a_comment_typed_at_the_table_is_saved(crib):
    crib("game Ann Bob --save game.crib", stdin="# Friday\na2 # lucky\nwhy # tea\nKX # refused")
    assert Path("game.crib").read_text().endswith("\n# Friday\n# lucky\nAnn +2\n# tea\n")


def test_widths_are_the_terminal_s():
    assert [width_of(each) for each in ("👍🏽", "花子", "Zoë", "5♥")] == [2, 4, 3, 2]
