"""A name that one Python accepts is accepted by the others, whose Unicode is older or newer."""

import unicodedata
from pathlib import Path

import pytest

from crib_counter.text import printable

NEWER = {
    "an emoji of Unicode 15": "Ann\U0001fa77",
    "letters of Unicode 15": "\U00011f12\U00011f26",
    "a character that no Unicode has yet": "Ann\U0003fff0",
}


@pytest.mark.parametrize("name", NEWER.values(), ids=NEWER)
def test_a_game_opens_whatever_unicode_its_names_need(crib, name):
    Path("game.crib").write_text(f"players: {name}, Bob\n{name} +8\n", encoding="utf-8")
    first = crib("replay game.crib --json").json["sides"][0]
    assert (first["name"], first["score"]) == (name, 8)
    assert name in crib("replay game.crib").out


@pytest.mark.parametrize("name", ["\U0001fa77", "\U0001f642", "Ann\x1b[2J", "Ann\u202e"])
def test_a_name_with_no_letter_or_with_a_control_character_is_refused(crib, name):
    assert crib("game Bob", name).status == 2


def test_every_character_that_a_terminal_acts_on_is_spelt_out():
    for character in map(chr, range(0x10000)):
        acts = unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        reorders = (
            unicodedata.bidirectional(character) in "LRE RLE PDF LRO RLO LRI RLI FSI PDI".split()
        )
        if acts or reorders:
            assert printable(character).startswith("\\")
