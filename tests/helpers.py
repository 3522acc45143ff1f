import csv
import shutil
import sys
from pathlib import Path
from random import Random

from independent.player import keep_deal
from independent.referee import Game

from crib_counter.display.lines import text_of
from crib_counter.game.history import History
from crib_counter.record.contents import Record
from crib_counter.rules import FIVE_CARD, SIX_CARD, Rules
from crib_counter.table.dialogue import say
from crib_counter.table.keys import Keys
from crib_counter.table.prompt import prompt_for
from crib_counter.table.table import Table

ROOT = Path(__file__).resolve().parents[1]
CASES = ROOT / "tests" / "cases"
CRIB = shutil.which("crib", path=str(Path(sys.executable).parent))
# Bob lays 2 3 K K and takes the go; Ann lays 4 9 9 Q and takes the last card. The starter is Q♥.
WHOLE_PLAY = ("cut QH", "2H 9C KD 4S 3S go go 9D KC QS")


def cases(name, delimiter="\t"):
    lines = (CASES / name).read_text(encoding="utf-8").splitlines()
    rows = csv.reader((line for line in lines if line[0] != "#"), delimiter=delimiter)
    return list(rows)[1:]


def text(lines):
    return "\n".join(map(text_of, lines))


# Names, the game hole, and whether it is five-card.
TABLES = {
    "two": (("Ann", "Bob"), 121, False),
    "awkward names": (("Jack", "Mary Ann"), 121, False),
    "three": (("Kate", "Zoë", "[bold]"), 121, False),
    "partners": (("Ann", "Bob", "Cy", "Di"), 121, False),
    "short": (("Ann", "Bob"), 61, False),
    "five-card": (("Ann", "Bob"), 61, True),
}


class Sitting:
    """A table with no terminal and no file."""

    def __init__(self, *lines, names=("Ann", "Bob"), terminal=False, **rules):
        self.saved = []
        record = Record(History.begin(Rules(tuple(names), **rules)))
        self.table = Table(record, self.saved.append, terminal)
        self.say(*lines)

    @property
    def state(self):
        return self.table.state

    @property
    def scores(self):
        return [pegs.score for pegs in self.state.pegs]

    @property
    def prompt(self):
        return text_of(prompt_for(self.table)).strip()

    def say(self, *lines):
        """The last reply. Every line must be taken."""
        said = ""
        for line in lines:
            reply = say(self.table, line)
            said = text(reply.lines)
            assert reply.kind != "refused", f"{line}: {said}"
        return said

    def refused(self, line):
        """The refusal, which must have changed nothing."""
        before, saves = self.table.history, len(self.saved)
        reply = say(self.table, line)
        assert reply.kind == "refused", text(reply.lines)
        assert self.table.history is before
        assert len(self.saved) == saves
        return text(reply.lines)


class Keyboard(Sitting):
    """The same, at one key a card."""

    def __init__(self, *lines, **rules):
        super().__init__(*lines, terminal=True, **rules)
        self.table.on_screen = True
        self.table.keep_by_keys(True)
        self.keys, self.pressed = Keys(self.table), ""

    def press(self, keys):
        """The last reply. < is Backspace."""
        for key in keys:
            assert key == "<" or self.keys.takes(key)
            reply = self.keys.back() if key == "<" else self.keys.press(key)
        self.pressed += keys
        return text(reply.lines)


def keep_by_keys(table, seed, referee=Game, **rules):
    """A whole game, with the independent referee, and the keyboard as each deal leaves it."""
    names, target, five_card = TABLES[table]
    game, variant = referee(names, target, five_card), FIVE_CARD if five_card else SIX_CARD
    board = Keyboard(names=names, target=target, variant=variant, **rules)
    for happenings in game.happenings(Random(seed)):
        keep_deal(happenings, names, board.press, lambda: board.prompt, claims=bool(rules))
        yield game, board
