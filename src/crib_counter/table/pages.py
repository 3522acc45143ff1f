"""The replies that look something up and change nothing."""

from crib_counter.cards import faces
from crib_counter.english import counted
from crib_counter.game.apply import Step
from crib_counter.game.entries import WORKED_OUT
from crib_counter.game.events import Counted, Dealt, Pegged, Ruled
from crib_counter.game.history import History
from crib_counter.game.state import State
from crib_counter.language.commands import BARE_LINES, COMMANDS
from crib_counter.language.writing import write_entry, write_points
from crib_counter.notation.hands import read_hand
from crib_counter.referee.claims import judge_hand
from crib_counter.referee.mistakes import facts
from crib_counter.referee.rulebook import find_topic
from crib_counter.referee.show_mistakes import show_mistakes
from crib_counter.render.board import board_lines
from crib_counter.render.disputes import explain_lines, play_facts, reason_lines, verdict_line
from crib_counter.render.hand import hand_cards, hand_lines, item_rows
from crib_counter.render.lines import Line, indented, line
from crib_counter.render.narration import step_lines
from crib_counter.render.rules import topic_lines, topics_lines
from crib_counter.render.scoreboard import deal_lines, score_lines
from crib_counter.scoring.calls import call_of
from crib_counter.scoring.notes import notes_on
from crib_counter.scoring.play import GoPoint, Laid
from crib_counter.scoring.show import count_hand
from crib_counter.scoring.spoken import item_name, spoken_count

_HELP_CELL = 38


def help_page(width: int) -> list[Line]:
    rows = [*BARE_LINES, *((command.example, command.meaning) for command in COMMANDS)]
    down = -(-len(rows) // (2 if width >= 2 * _HELP_CELL else 1))
    cells = [line(("strong", f"{example:13}"), f"{meaning:25}") for example, meaning in rows]
    return [tuple(span for cell in cells[row::down] for span in cell) for row in range(down)]


def board_page(state: State, width: int) -> list[Line]:
    return [
        *score_lines(state, width),
        *board_lines(state, width),
        *filter(None, deal_lines(state)),
    ]


def rules_page(topic: str, width: int) -> list[Line]:
    return topic_lines(find_topic(topic)) if topic else topics_lines(width)


def count_page(text: str, state: State) -> list[Line]:
    """A hand with no starter of its own borrows the deal's."""
    hand = read_hand(text, state.rules.variant.kept)
    if hand.starter is None and state.deal.starter:
        hand = read_hand(text, state.rules.variant.kept, starter=state.deal.starter)
    score = count_hand(hand.cards, hand.starter, hand.crib, hand.words)
    lines = [*filter(None, hand_lines(score)), line("Nothing is pegged.", style="quiet")]
    if hand.claim is None:
        return lines
    claim = judge_hand(score, hand.claim)
    return [verdict_line(claim), *lines, *reason_lines(claim)]


def log_page(history: History) -> list[Line]:
    rows = [line(("quiet", f"{n:3}  "), logged(step)) for n, step in enumerate(history.steps, 1)]
    return rows or [line("There are no entries yet.")]


def logged(step: Step) -> str:
    """An entry as it could be typed again, and whose cards and points it came to."""
    players = step.state.rules.players
    text = write_entry(step.entry, players)
    laid = [event for event in step.events if isinstance(event, Laid)]
    asides = [f"{laid[0].player}, {laid[0].count}"] if len(laid) == 1 else []
    if step.points and isinstance(step.entry, WORKED_OUT):
        asides.append(write_points(step.points, players))
    return f"{text}  ({'; '.join(asides)})" if asides else text


def why_page(history: History) -> list[Line]:
    """The last line that laid a card, counted a hand or moved a peg."""
    for step in reversed(history.steps):
        if any(isinstance(event, Laid | GoPoint | Counted) for event in step.events):
            return _why_cards(step)
        if any(isinstance(event, Pegged) for event in step.events):
            typed = not isinstance(step.entry, WORKED_OUT)
            return [*step_lines(step), *[line("Those points were typed, with no cards.")] * typed]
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
            whose, score = state.whose(event.counted.seat, event.counted.crib), event.counted.score
            if score is None:
                lines.append(line(f"{whose} was typed as {event.counted.points}, with no cards."))
                continue
            lines += [line(f"{whose}: {hand_cards(score)}", style="strong"), *item_rows(score)]
            lines += [line(spoken_count(score)), *map(line, notes_on(score))]
            explained += facts(show_mistakes(score))
        elif isinstance(event, Ruled):
            lines += [verdict_line(event.claim), *reason_lines(event.claim)]
    if any(isinstance(event, Laid | GoPoint) for event in step.events):
        laid = (state.deals[-1] if Dealt() in step.events else state.deal).play.laid
        cards = max(1, sum(isinstance(event, Laid) for event in step.events))
        explained += play_facts(laid, first=len(laid) - cards)
    return [*lines, *explain_lines(list(dict.fromkeys(explained)))]
