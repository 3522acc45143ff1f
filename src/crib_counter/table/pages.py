"""The table's replies that look something up, and change nothing.

Most hand the game's facts to a function that the command line calls too. The slower features are
imported when they are first asked for, so that a game doesn't wait for them to start.
"""

from collections.abc import Iterator, Sequence

from crib_counter.coach.chances import present_chance_lines
from crib_counter.display.board import board_lines, streets
from crib_counter.display.lines import line
from crib_counter.display.standing import result_lines, scores_text
from crib_counter.errors import Unreadable
from crib_counter.game.results import spread
from crib_counter.game.state import Deal, whose
from crib_counter.replay.log import log_lines
from crib_counter.replay.narration import doubt_lines, why_lines
from crib_counter.table.next_steps import what_happens_next
from crib_counter.table.position import Reply
from crib_counter.table.scoreboard import deal_lines, score_lines
from crib_counter.table.side_questions import count_answer, discard_answer, peg_answer, rules_answer
from crib_counter.table.table import Table


def board(table: Table, rest: str) -> Reply:
    """Show the scores and the board, for a terminal that doesn't keep them in view."""
    state, width = table.standing.state, table.width
    lanes = [row for street in streets(width)[:1] for row in board_lines(state, street)]
    return Reply([*score_lines(table, width), *lanes, *deal_lines(state)], "board")


def score(table: Table, rest: str) -> Reply:
    """Say who is ahead, and what happens next."""
    state = table.standing.state
    if state.winner is not None:
        return Reply(result_lines(state))
    lead, side = max((spread(state, side), side) for side in state.rules.sides)
    ahead = f"{state.rules.side_name(side)}: {lead} ahead" if lead else "Level"
    deal = f"Deal {state.deal.number}, {whose(state, state.deal.dealer, crib=True)}"
    standing = line(f"{scores_text(state.rules, state.pegs)}. {ahead}. {deal}.", style="strong")
    return Reply([standing, *doubt_lines(table.history), line(what_happens_next(table))])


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
    return Reply(rules_answer(topic, table.standing.state, table.width), "page")


def count(table: Table, text: str) -> Reply:
    return Reply(count_answer(table.read_command, text, table.standing.state, table.width), "page")


def peg(table: Table, text: str) -> Reply:
    return Reply(peg_answer(table.read_command, text, table.standing.state, table.width), "page")


def discard(table: Table, text: str) -> Reply:
    return Reply(
        discard_answer(table.read_command, text, table.standing.state, table.width), "page"
    )


def odds(table: Table, rest: str) -> Reply:
    return Reply(present_chance_lines(table.standing.state), "page")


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
