"""The review of a game, on one screen."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from crib_counter.cards import faces
from crib_counter.coach.chances import runs_on
from crib_counter.coach.choices import ENDGAME, SMALL, Choice, ThrowChoice, is_mistake
from crib_counter.coach.discards import why_throw
from crib_counter.coach.lays import why_lay
from crib_counter.coach.reasons import percent, signed
from crib_counter.coach.review import Review, review_game
from crib_counter.display.lines import BLANK, Line, clipped, columns, line, wrapped
from crib_counter.display.output import Report
from crib_counter.game.entries import Rematch
from crib_counter.game.history import History
from crib_counter.game.state import Deal
from crib_counter.text import counted

_FEW = 3
_AXIS = ("100% │", "     │", " 50% │", "     │", "  0% │")


def review_report(
    history: History,
    every: bool,
    width: int,
    progress: Callable[[Sequence[Deal]], Iterable[Deal]] = iter,
) -> Report:
    """Review the latest game, or the one before it if nothing has been played since a rematch."""
    game = history.state
    if history.steps and isinstance(game.last_entry, Rematch):
        game = history.games[-2]
    review = review_game(game, progress)
    return Report(review_lines(review, every, width), review_json(review))


def review_lines(review: Review, every: bool, width: int) -> list[Line]:
    parts = (
        [_title(review), *_chart(review, width), *_turn(review)],
        _players(review, width),
        [row for each in _mistakes(review, every) for row in wrapped(each, width, hang=2)],
        [line(" ".join(_notes(review)), style="quiet")],
    )
    return [each for part in parts if part for each in (BLANK, *part)][1:]


def _title(review: Review) -> Line:
    game, ahead = review.game, review.favourite
    (name, ours), (other, theirs) = (
        (game.rules.players[seat], game.score_of(seat)) for seat in (ahead, 1 - ahead)
    )
    result = f"{name} {ours}, {other} {theirs}{', unfinished' if game.winner is None else ''}."
    chart = f" {name}'s chance as each deal began:" if len(review.deals) > 1 else ""
    return line(f"Game {game.number}: " if game.in_match else "", ("strong", result), chart)


def _chart(review: Review, width: int) -> Iterator[Line]:
    """Each chance is written at its own height."""
    if len(review.deals) < 2:
        return
    labels = [*(str(each.deal.number) for each in review.deals), ""]  # the last is the win
    points = list(zip(labels, review.chances, strict=False))
    room, top = max(width - len(_AXIS[0]), 4), len(_AXIS) - 1
    cell = max(3, min(5, room // len(points)))
    for start in range(0, len(points), room // cell):
        part = points[start : start + room // cell]
        for row, axis in enumerate(_AXIS):
            blank = ("quiet", f"{'·' if 2 * row == top else '':>{cell}}")
            cells = [
                (f"side{review.favourite}", f"{_figure(label, chance):>{cell}}")
                if round(top * (1 - chance)) == row
                else blank
                for label, chance in part
            ]
            while cells and cells[-1][1].isspace():
                cells.pop()
            yield line(("quiet", axis), *cells)
        yield line("Deal  ", *(f"{label:>{cell}}" for label, _ in part if label), style="quiet")


def _figure(label: str, chance: float) -> str:
    return str(max(1, min(round(100 * chance), 99))) if label else "●"


def _turn(review: Review) -> list[Line]:
    if (number := review.turning_deal) is None:
        return []
    before, after = review.chances[number - 1 : number + 1]
    won = number == len(review.deals)
    return [
        line(
            ("strong", f"Deal {number} turned the game"),
            f", from {percent(before)} to {'the win' if won else percent(after)}.",
        )
    ]


def _players(review: Review, width: int) -> list[Line]:
    players = review.players
    luck: dict[str, list[float | None]]
    if all(each.cut_luck is not None for each in players):
        luck = {
            "Luck of the deal": [(each.luck or 0) - (each.cut_luck or 0) for each in players],
            "Luck of the cut": [each.cut_luck or 0 for each in players],
        }
    else:
        luck = {"Luck of the cards": [each.luck for each in players]}
    rows = [
        *((label, *(_cell(x, True) for x in figures)) for label, figures in luck.items()),
        ("Throws lost, at least", *(_cell(each.throws_lost) for each in players)),
        ("Lays lost", *(_cell(each.lays_lost) for each in players)),
    ]
    rows = [row for row in rows if row[1:] != (_cell(None),) * len(players)]
    names = (clipped(each.name, max(5, (width - 25) // 2)) for each in players)
    return columns([("Points", *names), *rows], "<>>", heading=True) if rows else []


def _cell(points: float | None, sign: bool = False) -> str:
    return "-" if points is None else signed(points, 1) if sign else f"{points:.1f}"


def _mistakes(review: Review, every: bool) -> list[Line]:
    mistakes, names = review.mistakes, review.game.rules.players
    if not mistakes and any(deal.choices for deal in review.deals):
        return [line(f"No choice is known to have cost {SMALL} of a point.", style="good")]
    lines = []
    for choice in mistakes if every else mistakes[:_FEW]:
        cost = f"{'at least ' if isinstance(choice, ThrowChoice) else ''}{choice.lost:.1f}"
        heading = f"Deal {choice.deal}, {names[choice.seat]} lost {cost}: "
        lines.append(line(("strong", heading), _account(choice)))
    if more := len(mistakes) - len(lines):
        lines.append(line(f"--all lists {more} more.", style="quiet"))
    return lines


def _account(choice: Choice) -> str:
    if isinstance(choice, ThrowChoice):
        return (
            f"kept {faces(choice.made.keep)}. If the throw was {faces(choice.made.throw)}, "
            f"{faces(choice.best.throw)} was better: {_reason(choice)}."
        )
    card = choice.made.card.face
    laid = f"laid {card} on {faces(choice.on_table)}" if choice.on_table else f"led {card}"
    return f"{laid}. The {choice.best.card.face} was better: {_reason(choice)}."


def _reason(choice: Choice) -> str:
    if isinstance(choice, ThrowChoice):
        return why_throw(choice.best, choice.made, choice.dealer)
    return why_lay(choice.best, choice.made)


def _notes(review: Review) -> Iterator[str]:
    """What was left out, and what keeping more would add."""
    deals = [each.deal for each in review.deals]
    # The last deal is cut short by the game's end, or is still being played.
    whole = deals[:-1] or [deal for deal in deals if not deal.play.laid]
    no_throws = sum(sum(bool(count.score) for count in deal.counts) < 3 for deal in whole)
    no_lays = sum(not deal.play.over for deal in whole)
    if any(map(runs_on, deals)):
        yield "The deals weren't all marked: type next after each to chart the chance of winning."
    if not any(deal.counts or deal.play.laid for deal in deals):
        yield "Keeping the cards would add each player's luck, and the throws and lays that cost."
        return
    yield f"These are estimates. Choices within {ENDGAME} holes of the game aren't judged."
    if not any(each.choices for each in review.deals) and not (no_throws or no_lays):
        yield "No choice could be judged yet, so any poor throws here count as luck."
    if no_throws:
        yield (
            f"Keeping the cards of both hands and the crib would add the throws of "
            f"{counted(no_throws, 'deal')}, which here count as luck."
        )
    if no_lays:
        yield f"Keeping the cards of the play would add the lays of {counted(no_lays, 'deal')}."


def review_json(review: Review) -> dict[str, object]:
    names, winner = review.game.rules.players, review.game.winner
    return {
        "players": [
            {key: _rounded(value) for key, value in each._asdict().items()}
            for each in review.players
        ],
        "deals": [
            {
                "number": each.deal.number,
                "dealer": names[each.deal.dealer],
                "scores": dict(zip(names, each.scores, strict=True)),
                "dealer_wins": each.chance(each.deal.dealer),
                "choices": [_choice_json(choice, names) for choice in each.choices],
            }
            for each in review.deals
        ],
        "winner": None if winner is None else names[winner],
        "turning_deal": review.turning_deal,
        "notes": list(_notes(review)),
    }


def _choice_json(choice: Choice, names: tuple[str, ...]) -> dict[str, object]:
    if isinstance(choice, ThrowChoice):
        kind, made, best = "throw", choice.made.throw, choice.best.throw
    else:
        kind, made, best = "lay", (choice.made.card,), (choice.best.card,)
    return {
        "player": names[choice.seat],
        "kind": kind,
        "made": list(map(str, made)),
        "best": list(map(str, best)),
        "lost": _rounded(choice.lost),
        "mistake": is_mistake(choice),
        "reason": _reason(choice) if is_mistake(choice) else None,
    }


def _rounded(value: object) -> object:
    return round(value, 4) if isinstance(value, float) else value
