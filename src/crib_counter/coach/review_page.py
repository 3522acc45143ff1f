"""The review of a game, as one screen and as JSON."""

from collections.abc import Iterator

from crib_counter.cards import faces
from crib_counter.coach.board_words import aim
from crib_counter.coach.chances import percent, runs_on
from crib_counter.coach.judging import SKUNK_WORTH, Choice, Loss
from crib_counter.coach.review import PlayerReview, Progress, Review, review_game
from crib_counter.display.lines import Line, clipped, fitted, line, paragraphs, wrapped
from crib_counter.display.output import Report
from crib_counter.game.entries import Rematch
from crib_counter.game.history import History
from crib_counter.text import counted

_FEW = 3
_AXIS = ("100% │", "     │", " 50% │", "     │", "  0% │")
_CLEARLY_BETTER, _CLEARLY_LUCKIER = 1.5, 4  # the least gaps, in points, that tell players apart
_POINTS_A_GAME = 40  # in a close game a point is worth about a fortieth of the chance of winning


def review_report(history: History, every: bool, width: int, progress: Progress = iter) -> Report:
    """Review the latest game, or the one before it if nothing has been played since a rematch."""
    game = history.state
    if history.steps and isinstance(game.last_entry, Rematch):
        game = history.games[-2]
    review = review_game(game, progress)
    summary, notes, mistakes = _summary(review), list(_notes(review)), review.mistakes
    shown = mistakes if every else mistakes[:_FEW]
    accounts = [_account(choice, game.rules.players[choice.seat]) for choice in shown]
    if not mistakes and any(deal.choices for deal in review.deals):
        accounts = [line("No choice is known to have been a mistake.", style="good")]
    more = [f"--all lists {len(mistakes) - len(shown)} more."] if shown != mistakes else []
    opening = [line(summary, style="strong")] if summary else []
    lines = paragraphs(
        [*opening, *_story(review, width)],
        _players(review, width),
        [row for each in accounts for row in wrapped(each, width, hang=2)],
    )
    lines.append(line(" ".join([*more, *notes]), style="quiet"))
    return Report(lines, _json(review) | {"notes": notes, "summary": summary})


def _summary(review: Review) -> str | None:
    """Say who played better and who was luckier, as far as the record can tell either."""
    one, other = review.players
    questions = (
        ("played better", _all_lost(other), _all_lost(one), _CLEARLY_BETTER),
        ("was luckier", one.luck, other.luck, _CLEARLY_LUCKIER),
    )
    praise: dict[str, list[str]] = {}  # what is said of each player, by name
    too_close = []
    for what, for_one, for_other, clear_gap in questions:
        if for_one is None or for_other is None:
            continue
        if abs(for_one - for_other) < clear_gap:
            too_close.append(what)
        else:
            praise.setdefault(one.name if for_one > for_other else other.name, []).append(what)
    said = [f"{name} {' and '.join(whats)}" for name, whats in praise.items()]
    if too_close:
        said.append(f"{'it' if said else 'It'} is too close to say who {' or '.join(too_close)}")
    return f"{', and '.join(said)}." if said else None


def _all_lost(player: PlayerReview) -> float | None:
    """Return all that a player's choices cost, in points, or None if none could be judged."""
    known = [lost for lost in (player.throws_lost, player.lays_lost) if lost is not None]
    if player.endgame_lost is not None:
        chance = player.endgame_lost + SKUNK_WORTH * (player.skunk_lost or 0)
        known.append(_POINTS_A_GAME * chance)
    return sum(known) if known else None


def _story(review: Review, width: int) -> Iterator[Line]:
    """Yield the result, the chart of the game, and the deal that turned it."""
    game, ahead = review.game, review.favourite
    name, other = game.rules.players[ahead], game.rules.players[1 - ahead]
    result = f"{name} {game.score_of(ahead)}, {other} {game.score_of(1 - ahead)}"
    result += ", unfinished." if game.winner is None else "."
    chart = f" {name}'s chance as each deal began:" if len(review.deals) > 1 else ""
    yield line(f"Game {game.number}: " if game.in_match else "", ("strong", result), chart)
    if chart:
        yield from _chart(review, width)
    if number := review.turning_deal:
        before, after = map(percent, review.chances[number - 1 : number + 1])
        after = "the win" if number == len(review.deals) else after
        yield line(("strong", f"Deal {number} turned the game"), f", from {before} to {after}.")


def _chart(review: Review, width: int) -> Iterator[Line]:
    """Yield a chart of the favourite's chances, in as many parts as the width calls for."""
    numbers = [each.deal.number for each in review.deals]
    chances = review.chances  # a finished game has one more than it has deals, for the win
    figures = [str(max(1, min(round(100 * chance), 99))) for chance in chances[: len(numbers)]]
    marks = list(zip([*figures, "●"], chances, strict=False))
    room = max(width - len(_AXIS[0]), 4)
    cell = max(3, min(5, room // len(marks)))
    across = room // cell
    for start in range(0, len(numbers), across):
        part = slice(start, start + across)
        for row in range(len(_AXIS)):
            yield _chart_row(row, marks[part], cell, style=f"side{review.favourite}")
        yield line("Deal  ", *(f"{number:>{cell}}" for number in numbers[part]), style="quiet")


def _chart_row(row: int, marks: list[tuple[str, float]], cell: int, style: str) -> Line:
    """Return a row of the chart, with each mark whose chance is at its height."""
    bottom = len(_AXIS) - 1
    filler = "·" if row == bottom / 2 else ""
    cells = []
    for mark, chance in marks:
        if round(bottom * (1 - chance)) == row:
            cells.append((style, mark.rjust(cell)))
        else:
            cells.append(("quiet", filler.rjust(cell)))
    while cells and cells[-1][1].isspace():
        cells.pop()
    return line(("quiet", _AXIS[row]), *cells)


def _players(review: Review, width: int) -> list[Line]:
    """Return the table of each player's totals, without the rows that the record can't tell."""
    players = review.players
    luck = {"Luck of the cards": [each.luck for each in players]}
    if all(each.cut_luck is not None for each in players):
        luck = {
            "Luck of the deal": [(each.luck or 0) - (each.cut_luck or 0) for each in players],
            "Luck of the cut": [each.cut_luck for each in players],
        }
    rows = [
        *((label, *(_cell(x, "+z.1f") for x in figures)) for label, figures in luck.items()),
        ("Throws lost, at least", *(_cell(each.throws_lost, ".1f") for each in players)),
        ("Lays lost", *(_cell(each.lays_lost, ".1f") for each in players)),
        ("Endgame chance lost", *(_cell(each.endgame_lost, ".0%") for each in players)),
        ("Skunk chance lost", *(_cell(each.skunk_lost, ".0%") for each in players)),
    ]
    rows = [row for row in rows if row[1:] != ("-", "-")]
    names = (clipped(each.name, max(5, (width - 25) // 2)) for each in players)
    return fitted([("Points", *names), *rows], "<>>", width) if rows else []


def _cell(figure: float | None, form: str) -> str:
    return "-" if figure is None else format(figure, form)


def _account(choice: Choice, name: str) -> Line:
    """Return the line that says what a mistake cost, what was better, and why."""
    made, beside, loss = faces(choice.made), faces(choice.beside), choice.loss
    cost = _cost(loss)
    if choice.kind == "throw":
        cost, done = f"at least {cost}", f"kept {beside}"
    else:
        done = f"laid the {made} on {beside}" if beside else f"led the {made}"
    heading = f"Deal {choice.deal}, {name} lost {cost}: "
    when = "" if loss.cases else "at {}-{}, ".format(*choice.score)
    return line(("strong", heading), f"{when}{done}. {choice.reason}")


def _cost(loss: Loss) -> str:
    """Return what a mistake lost, in whatever it was judged by."""
    if loss.race and loss.race.skunk:
        return f"{loss.skunk:.0%} in the chance to {aim(loss.race)}"
    return f"{loss.points:.1f} ({percent(loss.chance)})" if loss.cases else f"{loss.chance:.0%}"


def _notes(review: Review) -> Iterator[str]:
    """Yield what the review had to leave out, and what keeping more would add."""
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
    yield "These are estimates. A percentage is a chance of winning."
    if not any(each.choices for each in review.deals) and not (no_throws or no_lays):
        yield "No choice could be judged yet, so any poor throws here count as luck."
    if no_throws:
        added = f"the throws of {counted(no_throws, 'deal')}, which here count as luck"
        yield f"Keeping the cards of both hands and the crib would add {added}."
    if no_lays:
        yield f"Keeping the cards of the play would add the lays of {counted(no_lays, 'deal')}."


def _json(review: Review) -> dict[str, object]:
    names, winner = review.game.rules.players, review.game.winner
    return {
        "players": [
            {key: round(x, 4) if isinstance(x, float) else x for key, x in each._asdict().items()}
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
    }


def _choice_json(choice: Choice, names: tuple[str, ...]) -> dict[str, object]:
    return {
        "player": names[choice.seat],
        "kind": choice.kind,
        "made": list(map(str, choice.made)),
        "best": list(map(str, choice.best)),
        "lost": round(choice.loss.points, 4),
        "chance_lost": round(choice.loss.chance, 3),
        "skunk_lost": None if choice.loss.skunk is None else round(choice.loss.skunk, 3),
        "mistake": choice.loss.mistake,
        "reason": choice.reason if choice.loss.mistake else None,
    }
