"""Each of the table's commands does its job, and none gets in the way of a player's name."""

import pytest
from helpers import Sitting, scores, text

from crib_counter.record.grammar import WORDS
from crib_counter.table.commands import COMMANDS
from crib_counter.table.dialogue import say
from crib_counter.table.prompt import hints_for

TABLE_WORDS = {word for command in COMMANDS for word in (command.word, *command.aliases)}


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


@pytest.mark.parametrize("names", [("Gina", "Gordon"), ("Sean", "Seth"), ("Lola", "Logan")])
def test_the_hint_offers_points_that_work(names):
    table = Sitting(names=names, terminal=True)
    table.say(hints_for(table.table)[1][0])
    assert table.scores == [0, 2]
