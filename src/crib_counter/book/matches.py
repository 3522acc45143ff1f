"""Taking a record apart into its games, and putting games together as one record."""

from collections.abc import Sequence
from itertools import pairwise

from crib_counter.book.games import GameAddress
from crib_counter.errors import FileProblem
from crib_counter.game.chain import chain_of
from crib_counter.game.entries import WORKED_OUT, Rematch, SetDealer
from crib_counter.game.history import History
from crib_counter.record.contents import Record
from crib_counter.rules import Rules
from crib_counter.text import counted, pattern

# A match has this comment for each deleted game, so that games can come back in any order.
_GAP = pattern(r"# Game ([1-9][0-9]{0,5}) of this match was deleted\.")


def games_in(record: Record) -> list[Record | None]:
    """Return each game of a record with its own comments, and None for each that was deleted."""
    steps = list(record.history.steps)
    firsts = [at + 1 for at, step in enumerate(steps) if isinstance(step.entry, Rematch)]
    comments = [(after, text) for after, text in record.comments if not _GAP.fullmatch(text)]
    games: list[Record | None] = []
    for first, end in pairwise([0, *firsts, len(steps) + 1]):
        start = steps[first - 1].state if first else record.history.start
        own = tuple((after - first, text) for after, text in comments if first <= after < end)
        history = History(start, chain_of(steps[first : end - 1]))
        games.append(record._replace(history=history, comments=own))
    for gap in sorted(int(got[1]) for _, text in record.comments if (got := _GAP.fullmatch(text))):
        games.insert(gap - 1, None)
    return games


def joined(games: Sequence[Record | None], rules: Rules) -> Record:
    """Return one record of these games. Each keeps its date, dealer, points and comments."""
    gaps = [number for number, game in enumerate(games, 1) if not game]
    comments = [(0, f"# Game {number} of this match was deleted.") for number in gaps]
    history = None
    for game in filter(None, games):
        start, steps = game.history.start, list(game.history.steps)
        dealer = start.deal.dealer
        if steps and isinstance(steps[0].entry, SetDealer):
            dealer = steps.pop(0).state.deal.dealer
        if history is None:
            history = History.begin(rules._replace(first_dealer=dealer), start.date)
        else:
            history = history.then(Rematch(start.date))
        began = len(history.steps)
        if history.state.deal.dealer != dealer:
            history = history.then(SetDealer(dealer))
        for step in steps:
            pegged = step.points if isinstance(step.entry, WORKED_OUT) else None
            history = history.then(step.entry, pegged)
        shift = len(history.steps) - len(game.history.steps)
        comments += [(max(began, after + shift), text) for after, text in game.comments]
    assert history
    return game._replace(history=history, comments=tuple(comments))


def addressed_game(games: Sequence[Record | None], address: GameAddress) -> tuple[int, Record]:
    """Return the addressed game and its place in the list. Deleted games have no number."""
    present = [(at, game) for at, game in enumerate(games) if game]
    number = 1 if address.number is None else address.number
    if not 1 <= number <= len(present):
        has = f"{address.path.name} has {counted(len(present), 'game')}"
        raise FileProblem(f"{has}, and no game {number}. Its first game is number 1.")
    return present[number - 1]


def addressed_part(record: Record, address: GameAddress) -> History:
    """Return the history of the addressed game, or of the whole record if no game is numbered."""
    if address.number is None:
        return record.history
    return addressed_game(games_in(record), address)[1].history
