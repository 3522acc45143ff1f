import csv
import shutil
import sys
from pathlib import Path
from random import Random

from independent.player import cards_laid, keep_deal, slip_and_mend
from independent.referee import Game

from crib_counter.cli.app import read_command
from crib_counter.display.lines import text_of
from crib_counter.game.history import History
from crib_counter.record.contents import Record
from crib_counter.rules import FIVE_CARD, SIX_CARD, Rules
from crib_counter.table.dialogue import say
from crib_counter.table.keypad import BACKSPACE, ESCAPE, LEFT, RIGHT, Keypad
from crib_counter.table.position import Reply
from crib_counter.table.prompt import guide_for, prompt_for
from crib_counter.table.table import Table

ROOT = Path(__file__).resolve().parents[1]
CASES = ROOT / "tests" / "cases"
CRIB = shutil.which("crib", path=str(Path(sys.executable).parent))
# Bob lays 2 3 K K and takes the go; Ann lays 4 9 9 Q and takes the last card. The starter is Q♥.
WHOLE_PLAY = ("cut QH", "2H 9C KD 4S 3S go go 9D KC QS")
NAMED_KEYS = {"<": BACKSPACE, "[": LEFT, "]": RIGHT, "~": ESCAPE}


def cases(name, delimiter="\t"):
    lines = (CASES / name).read_text(encoding="utf-8").splitlines()
    rows = csv.reader((line for line in lines if line[0] != "#"), delimiter=delimiter)
    return list(rows)[1:]


def scores(run):
    return [side["score"] for side in run.json["sides"]]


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
        self.table = Table(record, self.saved.append, read_command, terminal)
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
    """The same, at one key a card. Its keys go to the function that the screen's go to."""

    def __init__(self, *lines, **rules):
        super().__init__(*lines, terminal=True, **rules)
        self.table.on_screen = True
        self.table.keep_by_keys(True)
        self.pressed, self.reply = "", Reply([])
        self.play_answers = 0  # how many questions had to be answered before a play's end
        self.hand_keys = []  # the keys that each hand took at the show
        self.keys = Keypad(self.table)

    @property
    def laid(self):
        return " ".join(f"{each.player[0]}{each.card}" for each in self.state.deal.play.laid)

    @property
    def marked(self):
        """The place in the play of the first card that is marked as in doubt."""
        return next(iter(self.table.standing.doubtful_places), None)

    @property
    def shown(self):
        """The scores on the scoreboard."""
        return list(self.table.shown.state.scores)

    @property
    def guide(self):
        return text_of(guide_for(self.table))

    @property
    def held(self):
        return self.table.held.keys

    def press(self, keys):
        """The last reply. < is Backspace, [ and ] are Left and Right, and ~ is Escape."""
        for key in keys:
            in_play = self.state.deal.phase == "play" and self.table.question
            self.play_answers += bool(in_play) and key in "yn"
            self.reply = self.keys.press(NAMED_KEYS.get(key, key))
        self.pressed += keys
        assert len(self.pressed) < 3_000, f"The keys are going round in a loop: {self.prompt}"
        return text(self.reply.lines)


def keyed(keys, *lines, **rules):
    """A keyboard at which some lines were typed, and then these keys pressed."""
    board = Keyboard(*lines, **rules)
    board.press(keys)
    return board


def keep_by_keys(table, seed, referee=Game, **rules):
    """A whole game, with the independent referee, and the keyboard as each deal leaves it."""
    names, target, five_card = TABLES[table]
    game, variant = referee(names, target, five_card), FIVE_CARD if five_card else SIX_CARD
    board = Keyboard(names=names, target=target, variant=variant, **rules)
    for happenings in game.happenings(Random(seed)):
        keep_deal(happenings, names, board, claims=bool(rules))
        yield game, board


def deal_with_a_slip(table, slip, seed, later=3):
    """A first deal with a slip put right: the referee, the keyboard, and the correction's keys."""
    names, chance = TABLES[table][0], Random(seed)
    game, board = Game(names), Keyboard(names=names, first_dealer=int(slip == "wrong dealer"))
    happenings = next(game.happenings(chance))
    laid = cards_laid(happenings)
    at = 0 if slip.endswith(("cut", "dealer")) else chance.randrange(1, len(laid) - later)
    if slip == "wrong dealer":
        keys = "[d" * (len(names) - 1)
        board.press("".join(card[0] for card, _ in laid[: later + 1]) + keys)
    else:
        keys = slip_and_mend(slip, at, later, laid, board)
    if keys:
        keep_deal(happenings, names, board, keyed=at + later + 1)
    return game, board, keys
