"""The show at a terminal: no command words, and a question where a point hangs on it."""

from dataclasses import replace
from typing import Literal, NamedTuple

from crib_counter.errors import Ambiguous, CribError, Unreadable
from crib_counter.game.apply import apply
from crib_counter.game.entries import Cut, Entry, Show
from crib_counter.game.events import Counted
from crib_counter.game.expected import expected
from crib_counter.game.showing import places_in_hand
from crib_counter.game.state import State
from crib_counter.language.commands import split_command
from crib_counter.language.points import checked_claim, read_points
from crib_counter.language.reading import read_entry, read_show
from crib_counter.notation.hands import read_card
from crib_counter.render.hand import hand_cards
from crib_counter.scoring.show import HandScore
from crib_counter.text import pattern

_NUMBER = pattern(r"(?:claim ?)?([0-9]{1,2})")
_ANSWERS = {"y": True, "yes": True, "nobs": True, "n": False, "no": False}


class Question(NamedTuple):
    about: Literal["claim", "nobs"]
    entry: Show
    whose: str
    score: HandScore

    @property
    def subject(self) -> str:
        return f"{self.whose}: {hand_cards(self.score)}"

    def answered(self, line: str, state: State) -> Show:
        if self.about == "nobs":
            if line.lower() not in _ANSWERS:
                raise Unreadable("Is the jack of the starter's suit? Type y or n; undo goes back.")
            return replace(self.entry, words=self.entry.words._replace(nobs=_ANSWERS[line.lower()]))
        if number := _NUMBER.fullmatch(line):
            return replace(self.entry, claim=checked_claim(int(number[1])))
        named = read_points(line, state) if state.deal.play.over else None
        if isinstance(named, Show):
            return replace(self.entry, claim=named.claim)
        raise Unreadable(f"What is claimed for {self.whose}? Type the number; undo goes back.")


def read_at_terminal(line: str, state: State) -> Entry | None:
    """As `read_entry`, with the shortcuts. None for Enter where there is nothing to count."""
    due = expected(state)
    if not line:
        return Show() if due.what == "hand" and state.deal.known_hand(due.seat) else None
    if split_command(line)[0] or due.what not in ("starter", "hand", "crib"):
        return read_entry(line, state)
    if points := read_points(line, state):
        return points
    in_show = state.deal.play.over or bool(state.deal.counts)
    if due.what != "starter" and line.isdecimal() and len(line) <= 2:
        if in_show:
            raise Ambiguous(f"{line} could be cards or points. For points, type {due.what} {line}.")
        return read_entry(line, state)
    try:
        return Cut(read_card(line)) if due.what == "starter" else _bare_show(line, state)
    except CribError:
        if in_show and not line.lower().endswith("go"):
            raise
    return read_entry(line, state)


def _bare_show(line: str, state: State) -> Show:
    """The next count; or the crib, where the hands are known and these can't be meant as one."""
    entry = read_show(line, state, crib=not state.uncounted)
    known, cards = state.known_uncounted, entry.cards
    if not known or len(known) < len(state.uncounted):
        return entry
    # A forgotten go swaps cards between the hands, and a slip of the finger changes one.
    laid = tuple(each.card for each in state.deal.play.laid)
    swapped = len(places_in_hand(cards, laid)) == len(cards)
    mistyped = len(places_in_hand(cards, state.deal.known_hand(known[0]))) >= len(cards) - 1
    return entry if swapped or mistyped else read_show(line, state, crib=True)


def in_turn(entry: Entry, state: State) -> list[Entry]:
    """The entry; but a crib follows its known hands one by one, if any needs a question."""
    known = state.known_uncounted
    if not (isinstance(entry, Show) and entry.crib and state.deal.starter):
        return [entry]
    apply(state, entry)  # so that a crib that will be refused is refused before any hand is pegged
    hands = [Show() for _ in known if len(known) == len(state.uncounted)]
    for hand in hands:
        if question_for(hand, state):
            return [*hands, entry]
        state = apply(state, hand).state
        if state.winner is not None:
            break
    return [entry]


def question_for(entry: Entry, state: State) -> Question | None:
    if not isinstance(entry, Show):
        return None
    counts = [e.counted for e in apply(state, entry).events if isinstance(e, Counted)]
    if not counts or counts[-1].crib != entry.crib or not (score := counts[-1].score):
        return None
    whose = state.whose(counts[-1].seat, entry.crib)
    if state.rules.claims_count and entry.claim is None:
        return Question("claim", entry, whose, score)
    if score.nobs_possible and counts[-1].points == score.total:
        return Question("nobs", entry, whose, score)
    return None
