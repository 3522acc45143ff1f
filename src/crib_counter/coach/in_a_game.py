"""`peg` and `discard` during a game, where the scores and the cards on the table are known."""

from functools import partial
from itertools import takewhile

from crib_counter.api import score_play
from crib_counter.coach.chances import first_deals, is_covered, read_score
from crib_counter.coach.discards import WhoseCrib, read_dealt
from crib_counter.coach.lays import check_star, lay_report
from crib_counter.display.lines import Line, line
from crib_counter.display.output import Report
from crib_counter.game.state import State
from crib_counter.notation.cards import read_cards
from crib_counter.rules import SIX_CARD


def peg_lines(command: partial[Report], state: State, width: int) -> list[Line]:
    """Score any play. With --holding, also say which card to lay at the game's scores."""
    deal, flags = state.deal, command.keywords
    play, score = " ".join(flags["plays"] or ()), flags["score"]
    usual = flags["variant"] == SIX_CARD and flags["players"] == "2"
    if flags["holding"] is not None and usual and _by_the_board(state):
        if not play and deal.phase == "play":
            # No play was typed, so the question is about the cards that are on the table.
            seen = flags["seen"] or ""
            if deal.starter and len(read_cards(seen)) in (0, 2):
                seen += f" {deal.starter}"
            pegs = read_score(score) if score else _scores_for(deal.play.turn, state)
            check_star(deal.play, first_deals(score))
            return lay_report(deal.play, flags["holding"], seen, width, pegs).lines
        score = score or "{}-{}".format(*_scores_after(play, state))
    note = line("Nothing is pegged. To peg points, type a name and a number.", style="quiet")
    return [*command(width=width, score=score).lines, note]


def discard_lines(command: partial[Report], state: State, width: int) -> list[Line]:
    """Rank the throws at the game's scores. Unless told whose crib it is, answer both players."""
    flags = command.keywords

    def page(*whose_crib: str) -> list[Line]:
        words, score = [*(flags["cards"] or ()), *whose_crib], flags["score"]
        if score is None and _by_the_board(state):
            _, deals = read_dealt(" ".join(words), flags["dealer"], flags["pone"])
            seat = state.deal.dealer if deals else 1 - state.deal.dealer
            score = "{}-{}".format(*_scores_for(seat, state))
        return command(cards=words, width=width, score=score).lines

    try:
        return page()
    except WhoseCrib:
        best = [each for whose in ("my", "their") for each in takewhile(bool, page(whose, "crib"))]
        more = line('To see more throws, add "my crib" or "their crib".', style="quiet")
        return [*best, more]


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
