"""The table's replies that look something up, and change nothing.

Most hand the game's facts to a function that the command line calls too. The slower features are
imported when they are first asked for, so that a game doesn't wait for them to start.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from crib_counter.api import score_play
from crib_counter.coach.chances import is_covered, present_chance_lines, read_score
from crib_counter.display.board import board_lines, streets
from crib_counter.display.lines import Line, line
from crib_counter.display.standing import result_lines, scores_text
from crib_counter.disputes.counting import count_report
from crib_counter.disputes.questions import question_report
from crib_counter.errors import Unreadable
from crib_counter.game.results import spread
from crib_counter.game.state import Deal, State, whose
from crib_counter.notation.cards import read_cards
from crib_counter.replay.narration import why_lines
from crib_counter.rules import FIVE_CARD
from crib_counter.table.edits import log_lines
from crib_counter.table.scoreboard import deal_lines, due_text, score_lines
from crib_counter.table.table import Reply, Table
from crib_counter.text import pattern, quoted

# The flags that take a value, each with a pattern for it.
_FLAG_VALUES = {
    "claim": "[0-9]{1,9}",
    "opponent": "skilled|random",
    **dict.fromkeys(("players", "holding", "seen", "score"), ".+"),
}
_FLAG_READERS: dict[str, Callable[[str], object]] = {"claim": int, "score": read_score}


def board(table: Table, rest: str) -> Reply:
    """Show the scores and the board, for a terminal that doesn't keep them in view."""
    state, width = table.state, table.width
    lanes = [row for street in streets(width)[:1] for row in board_lines(state, street)]
    return Reply([*score_lines(state, width), *lanes, *deal_lines(state)], "board")


def score(table: Table, rest: str) -> Reply:
    """Say who is ahead, and what happens next."""
    state = table.state
    if state.winner is not None:
        return Reply(result_lines(state))
    lead, side = max((spread(state, side), side) for side in state.rules.sides)
    ahead = f"{state.rules.side_name(side)}: {lead} ahead" if lead else "Level"
    deal = f"Deal {state.deal.number}, {whose(state, state.deal.dealer, crib=True)}"
    standing = line(f"{scores_text(state.rules, state.pegs)}. {ahead}. {deal}.", style="strong")
    return Reply([standing, line(due_text(table, "next"))])


def misdeal(table: Table, rest: str) -> Reply:
    from crib_counter.rulebook.answers import topic_lines
    from crib_counter.rulebook.topics import topics

    how = line('To take back this deal and deal again, type "redeal".', style="strong")
    return Reply([how, *topic_lines(topics()["misdeal"])], "page")


def log(table: Table, rest: str) -> Reply:
    if rest.lower() not in ("", "all"):
        raise Unreadable("Type log for this game, or log all for every game of the record.")
    return Reply(log_lines(table.history, bool(rest), table.width), "log")


def rules(table: Table, topic: str) -> Reply:
    """Answer a question on the rules, and score any cards that it holds."""
    variant, starter = table.state.rules.variant, table.state.deal.starter
    return Reply(question_report(topic, table.width, variant, starter).lines, "page")


def count(table: Table, text: str) -> Reply:
    """Count any hand. One with no starter of its own borrows this deal's."""
    text, flags = _take_flags(text, "crib claim explain")
    report = count_report(text, table.state.rules.variant, turned=table.state.deal.starter, **flags)
    return Reply([*filter(None, report.lines), line("Nothing is pegged.", style="quiet")], "page")


def peg(table: Table, text: str) -> Reply:
    """Score any play. With --holding, also say which card to lay at the game's scores."""
    from crib_counter.coach.lays import lay_report
    from crib_counter.disputes.pegging import peg_report

    state, deal = table.state, table.state.deal
    text, flags = _take_flags(text, "players last claim explain holding seen score five-card json")
    if flags.pop("five-card", False):
        flags["variant"] = FIVE_CARD
    elif "holding" in flags and "players" not in flags and _by_the_board(state):
        if not text and deal.phase == "play":
            # No play was typed, so the question is about the cards that are on the table.
            seen = flags.get("seen", "")
            if deal.starter and len(read_cards(seen)) in (0, 2):
                seen += f" {deal.starter}"
            pegs = flags.get("score") or _scores_for(deal.play.turn, state)
            advice = lay_report(deal.play, flags["holding"], seen, table.width, pegs)
            return Reply(advice.lines, "page")
        flags.setdefault("score", _scores_after(text, state))
    note = line("Nothing is pegged. To peg points, type a name and a number.", style="quiet")
    return Reply([*peg_report(text, table.width, **flags).lines, note], "page")


def discard(table: Table, text: str) -> Reply:
    """Rank the throws at the game's scores. Unless told whose crib it is, answer both players."""
    from crib_counter.coach.discards import WhoseCrib, discard_report, read_dealt

    state = table.state
    text, flags = _take_flags(text, "dealer pone opponent score json")

    def page(words: str) -> list[Line]:
        _, deals = read_dealt(words, "dealer" in flags, "pone" in flags)
        seat = state.deal.dealer if deals else 1 - state.deal.dealer
        pegs = _scores_for(seat, state) if _by_the_board(state) else None
        return discard_report(words, table.width, **{"score": pegs, **flags}).lines

    try:
        return Reply(page(text), "page")
    except WhoseCrib:
        both = (page(f"{text} {whose} crib") for whose in ("my", "their"))
        best = [each for lines in both for each in takewhile(bool, lines)]
        more = line('To see every throw, add "my crib" or "their crib".', style="quiet")
        return Reply([*best, more], "page")


def _by_the_board(state: State) -> bool:
    """Return whether the coach can advise by this game's scores."""
    return is_covered(state.rules) and state.winner is None


def _scores_for(seat: int, state: State) -> tuple[int, int]:
    return state.score_of(seat), state.score_of(1 - seat)


def _scores_after(play: str, state: State) -> tuple[int, int]:
    """Return the scores after a typed play, with those of the player in turn first.

    The non-dealer leads it. Nobody stands below what they pegged in it, though it may be a play
    that the game has not been told of.
    """
    pone, dealer = _scores_for(1 - state.deal.dealer, state)
    if not play:
        return pone, dealer
    typed = score_play(play)
    by_pone, by_dealer = typed.totals.values()
    pone, dealer = max(pone, by_pone), max(dealer, by_dealer)
    return (dealer, pone) if typed.play.turn else (pone, dealer)


def _take_flags(text: str, known: str) -> tuple[str, dict[str, Any]]:
    """Split "4 9 --holding 5 6 q" into its words and its flags. A value runs to the next flag."""
    words, *given = f" {text}".split(" --")
    flags: dict[str, Any] = {}
    for flag in given:
        name, _, value = flag.replace("=", " ").partition(" ")
        if name not in known.split() or not pattern(_FLAG_VALUES.get(name, ".*")).fullmatch(value):
            options = ", ".join(f"--{each}" for each in known.split())
            raise Unreadable(f"{quoted('--' + flag)} can't be read. The options are {options}.")
        if name in _FLAG_VALUES:
            flags[name] = _FLAG_READERS.get(name, str)(value)
        else:
            flags[name], words = True, f"{words} {value}"
    flags.pop("json", None)  # the table always answers in words
    return words.strip(), flags


def odds(table: Table, rest: str) -> Reply:
    return Reply(present_chance_lines(table.state), "page")


def review(table: Table, rest: str) -> Reply:
    from crib_counter.coach.review_page import review_report

    def with_progress(deals: Sequence[Deal]) -> Iterator[Deal]:
        for done, deal in enumerate(deals):
            table.working("Reviewing", done, len(deals))
            yield deal

    if rest.lower().lstrip("-") not in ("", "all"):
        raise Unreadable('Type "review" for the costliest choices, or "review all" for every one.')
    return Reply(review_report(table.history, bool(rest), table.width, with_progress).lines, "page")


def why(table: Table, rest: str) -> Reply:
    return Reply(why_lines(table.history), "page")
