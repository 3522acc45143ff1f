"""The replies that look something up and change nothing."""

from itertools import takewhile
from typing import Any

from crib_counter.cards import faces
from crib_counter.coach.chances import present_chance_lines
from crib_counter.display.board import board_lines, streets
from crib_counter.display.calls import call_of
from crib_counter.display.hand import (
    hand_cards,
    item_name,
    item_rows,
    notes_on,
    spoken_count,
    verdict_line,
)
from crib_counter.display.lines import Line, indented, line
from crib_counter.display.standing import result_lines, scores_text
from crib_counter.disputes.counting import count_report
from crib_counter.disputes.mistakes import facts, show_mistakes
from crib_counter.disputes.verdicts import explain_lines, play_facts, reason_lines
from crib_counter.errors import Unreadable
from crib_counter.game.apply import Step
from crib_counter.game.due import what_is_due
from crib_counter.game.entries import WORKED_OUT
from crib_counter.game.events import Counted, Dealt, Pegged, Ruled
from crib_counter.game.history import History
from crib_counter.game.results import spread
from crib_counter.game.state import whose
from crib_counter.replay.narration import step_lines
from crib_counter.rulebook.answers import rules_lines, topic_lines
from crib_counter.rulebook.topics import topics
from crib_counter.scoring.play import GoPoint, Laid
from crib_counter.table.log import log_lines
from crib_counter.table.scoreboard import deal_lines, next_text, score_lines
from crib_counter.table.table import Reply, Table
from crib_counter.text import counted


def board(table: Table, rest: str) -> Reply:
    state, width = table.state, table.width
    lanes = [row for street in streets(width)[:1] for row in board_lines(state, street)]
    return Reply([*score_lines(state, width), *lanes, *deal_lines(state)], "board")


def score(table: Table, rest: str) -> Reply:
    state = table.state
    if state.winner is not None:
        return Reply(result_lines(state))
    lead, side = max((spread(state, side), side) for side in state.rules.sides)
    ahead = f"{state.rules.side_name(side)}: {lead} ahead" if lead else "Level"
    deal = f"Deal {state.deal.number}, {whose(state, state.deal.dealer, crib=True)}"
    standing = line(f"{scores_text(state.rules, state.pegs)}. {ahead}. {deal}.", style="strong")
    return Reply([standing, line(next_text(state, what_is_due(state, table.by_keys)))])


def misdeal(table: Table, rest: str) -> Reply:
    how = line('To take back this deal and deal again, type "redeal".', style="strong")
    return Reply([how, *topic_lines(topics()["misdeal"])], "page")


def log(table: Table, rest: str) -> Reply:
    if rest.lower() not in ("", "all"):
        raise Unreadable("Type log for this game, or log all for every game of the record.")
    return Reply(log_lines(table.history, bool(rest), table.width), "log")


def rules(table: Table, topic: str) -> Reply:
    return Reply(rules_lines(topic, table.width), "page")


def count(table: Table, text: str) -> Reply:
    state = table.state
    report = count_report(text, state.rules.variant, turned=state.deal.starter)
    return Reply([*filter(None, report.lines), line("Nothing is pegged.", style="quiet")], "page")


def peg(table: Table, text: str) -> Reply:
    from crib_counter.disputes.pegging import peg_report

    text, flags = _take_flags(text, "players last claim explain holding seen")
    example = f"{table.state.rules.players[0]} +2"
    note = line(f"Nothing is pegged. To move a peg, type {example}.", style="quiet")
    return Reply([*peg_report(text, table.width, **flags).lines, note], "page")


def discard(table: Table, text: str) -> Reply:
    """With no word of whose crib it is, either player may be asking: each gets the best throw."""
    from crib_counter.coach.discards import WhoseCrib, discard_report

    text, flags = _take_flags(text, "dealer pone opponent")
    try:
        return Reply(discard_report(text, table.width, **flags).lines, "page")
    except WhoseCrib:
        both = (
            discard_report(f"{text} {whose} crib", table.width, **flags)
            for whose in ("my", "their")
        )
        best = [each for page in both for each in takewhile(bool, page.lines)]
        more = line("For every throw, add my crib or their crib.", style="quiet")
        return Reply([*best, more], "page")


def _take_flags(text: str, known: str) -> tuple[str, dict[str, Any]]:
    """Split "4 9 --holding 5 6 q" into its words and its flags. A value runs to the next flag."""
    words, *given = f" {text}".split(" --")
    flags: dict[str, Any] = {}
    for flag in given:
        name, _, value = flag.replace("=", " ").partition(" ")
        if name not in known.split():
            raise Unreadable(
                f"No such option: --{name}. Put the cards first, and then any options."
            )
        if name == "claim" and not value.isdecimal():
            raise Unreadable("--claim needs the points that were claimed: --claim 2.")
        flags[name] = int(value) if name == "claim" and value.isdecimal() else value or True
    return words, flags


def odds(table: Table, rest: str) -> Reply:
    return Reply(present_chance_lines(table.state), "page")


def review(table: Table, rest: str) -> Reply:
    # The coach is slow to import, and a game shouldn't wait for it to start.
    from crib_counter.coach.review import review_game
    from crib_counter.coach.review_page import review_lines

    if rest.lower().lstrip("-") not in ("", "all"):
        raise Unreadable("Type review for the costliest choices, or review all for every one.")
    return Reply(review_lines(review_game(table.state), bool(rest), table.width), "page")


def why(table: Table, rest: str) -> Reply:
    return Reply(_why_lines(table.history), "page")


def _why_lines(history: History) -> list[Line]:
    """The last line that laid a card, counted a hand or moved a peg."""
    for step in reversed(history.steps):
        if any(isinstance(event, Laid | GoPoint | Counted) for event in step.events):
            return _why_cards(step)
        if any(isinstance(event, Pegged) for event in step.events):
            if isinstance(step.entry, WORKED_OUT):
                return step_lines(step)
            return [*step_lines(step), line("Those points were typed, with no cards.")]
    return [line("Nothing has been scored yet.")]


def _why_cards(step: Step) -> list[Line]:
    state, lines, explained = step.state, [], []
    for event in step.events:
        if isinstance(event, Laid | GoPoint):
            lines.append(line(call_of(event, state.rules.players), style="strong"))
            items = event.items if isinstance(event, Laid) else (event.item,)
            lines += indented(
                line(f"{faces(item.cards)}: {item_name(item)}, {counted(item.points, 'point')}")
                for item in items
            )
        elif isinstance(event, Counted):
            name, score = whose(state, event.counted.seat, event.counted.crib), event.counted.score
            if score is None:
                lines.append(line(f"{name} was typed as {event.counted.points}, with no cards."))
                continue
            lines += [line(f"{name}: {hand_cards(score)}", style="strong"), *item_rows(score)]
            lines += [line(spoken_count(score)), *map(line, notes_on(score))]
            explained += facts(show_mistakes(score))
        elif isinstance(event, Ruled):
            lines += [verdict_line(event.claim), *reason_lines(event.claim)]
    if any(isinstance(event, Laid | GoPoint) for event in step.events):
        laid = (state.deals.last if Dealt() in step.events else state.deal).play.laid
        cards = max(1, sum(isinstance(event, Laid) for event in step.events))
        explained += play_facts(laid, first=len(laid) - cards)
    return [*lines, *explain_lines(list(dict.fromkeys(explained)))]
