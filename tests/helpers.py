import csv
import shutil
import sys
from pathlib import Path

from crib_counter.game.history import History
from crib_counter.record.contents import Record
from crib_counter.render.lines import text_of
from crib_counter.rules import Rules
from crib_counter.table.dialogue import say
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
