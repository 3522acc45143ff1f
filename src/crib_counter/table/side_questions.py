"""`count`, `peg`, `discard` and `rules`, asked during a game. Their answers peg nothing.

A line is read into the same request as at the shell, and the table fills in what the game knows:
the starter and the scores. The code that answers is imported when it is first asked for, so that a
game doesn't wait for it to start.
"""

from collections.abc import Callable
from itertools import takewhile
from typing import TYPE_CHECKING

from crib_counter.api import PlayScore
from crib_counter.coach.chances import Score, is_covered
from crib_counter.display.lines import Line, line
from crib_counter.errors import Unreadable
from crib_counter.game.state import State
from crib_counter.notation.cards import read_cards
from crib_counter.notation.names import full_name
from crib_counter.rules import SIX_CARD
from crib_counter.text import tidy

if TYPE_CHECKING:
    from crib_counter.coach.discard_request import DiscardRequest
    from crib_counter.disputes.pegging import PegRequest

# Given a name such as "count" and the rest of a line, this returns that command's request.
ReadCommand = Callable[[str, str], object]


def rules_answer(topic: str, state: State, width: int) -> list[Line]:
    """Answer a question on the rules, and score any cards that it holds."""
    from crib_counter.disputes.questions import answer_question

    answer = answer_question(topic, width, state.rules.variant, state.deal.starter)
    return answer.with_examples(before_each="").lines


def count_answer(read_command: ReadCommand, text: str, state: State, width: int) -> list[Line]:
    """Count any hand. One with no starter of its own borrows this deal's."""
    from crib_counter.disputes.counting import CountRequest, count_report

    request = read_command("count", text)
    assert isinstance(request, CountRequest)
    if not request.cards.strip():
        raise Unreadable("No cards were given. Type a hand after the word: count 5 5 5 J 5.")
    if state.rules.variant != SIX_CARD:
        request = request._replace(variant=state.rules.variant)
    lines = count_report(request._replace(turned=state.deal.starter)).lines
    return [*filter(None, lines), line("Nothing is pegged.", style="quiet")]


def peg_answer(read_command: ReadCommand, text: str, state: State, width: int) -> list[Line]:
    """Score any play. With --holding, also say which card to lay at the game's scores."""
    from crib_counter.disputes.pegging import PegRequest, advice_report, peg_report, requested_play

    request = read_command("peg", text)
    assert isinstance(request, PegRequest)
    is_this_kind_of_game = request.variant == SIX_CARD and request.players == 2
    if request.holding is not None and is_this_kind_of_game and _advises_by_the_board(state):
        if not request.play and state.deal.phase == "play":
            return advice_report(_about_this_play(request, state), state.deal.play, width).lines
        if request.score is None:
            request = request._replace(score=_scores_after(requested_play(request), state))
    note = line("Nothing is pegged. To peg points, type a name and a number.", style="quiet")
    return [*peg_report(request, width).lines, note]


def discard_answer(read_command: ReadCommand, text: str, state: State, width: int) -> list[Line]:
    """Rank the throws at the game's scores. Unless told whose crib it is, answer both players."""
    from crib_counter.coach.discard_request import DiscardRequest
    from crib_counter.coach.discards import WhoseCrib

    request = read_command("discard", text)
    assert isinstance(request, DiscardRequest)
    try:
        return _throw_lines(request, state, width)
    except WhoseCrib:
        as_dealer = _throw_lines(request._replace(dealer=True), state, width)
        as_pone = _throw_lines(request._replace(pone=True), state, width)
    more = line('To see more throws, add "my crib" or "their crib".', style="quiet")
    return [*_first_paragraph(as_dealer), *_first_paragraph(as_pone), more]


def _throw_lines(request: "DiscardRequest", state: State, width: int) -> list[Line]:
    if request.score is None and _advises_by_the_board(state):
        seat = state.deal.dealer if request.is_own_crib() else 1 - state.deal.dealer
        request = request._replace(score=_scores_for(seat, state))
    return request.report(width).lines


def _first_paragraph(lines: list[Line]) -> list[Line]:
    return list(takewhile(bool, lines))


def _advises_by_the_board(state: State) -> bool:
    """Return whether the coach can advise by this game's scores."""
    return is_covered(state.rules) and state.winner is None


def _scores_for(seat: int, state: State) -> Score:
    return state.score_of(seat), state.score_of(1 - seat)


def _about_this_play(request: "PegRequest", state: State) -> "PegRequest":
    """Fill in the scores and the starter, for advice on the cards that are on the table."""
    deal, seen = state.deal, request.seen
    lacks_starter = len(read_cards(tidy(seen))) in (0, SIX_CARD.thrown(2))
    if deal.starter and lacks_starter:
        seen = f"{seen}, {deal.starter}"
    return request._replace(seen=seen, score=request.score or _scores_for(deal.play.turn, state))


def _scores_after(typed: PlayScore, state: State) -> Score | None:
    """Return the game's scores after a typed play, with those of the player in turn first.

    Nobody stands below what they pegged in it, though the game may not have been told of it. A play
    that names three or four players can't be this game's, and has no scores.
    """
    if len(typed.play.players) != 2:
        return None
    standing = _scores_for(_leader_of(typed, state), state)
    leader, other = map(max, standing, typed.totals.values())
    return (leader, other) if typed.play.turn == 0 else (other, leader)


def _leader_of(typed: PlayScore, state: State) -> int:
    """Return the seat that leads a typed play: the non-dealer's, unless its names say otherwise."""
    first, second = (full_name(name, state.rules.players) for name in typed.play.players)
    if first is not None:
        return first
    return 1 - (state.deal.dealer if second is None else second)
