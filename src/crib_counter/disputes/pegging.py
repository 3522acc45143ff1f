"""Scoring a play as it was typed, for `crib peg` and for the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from crib_counter.api import PlayScore, names_of, score_typed_play
from crib_counter.cards import Card
from crib_counter.display.calls import call_of, is_doubtful
from crib_counter.display.hand import ENDINGS, item_name, items_json
from crib_counter.display.lines import BLANK, Line, clipped, columns, line, paragraphs
from crib_counter.display.output import WRONG_CLAIM, Report
from crib_counter.disputes.counting import all_claims, pointing_to_rules
from crib_counter.disputes.verdicts import disputed
from crib_counter.notation.cards import without_articles
from crib_counter.notation.plays import COUNT_AFTER_CARD, read_moves
from crib_counter.rules import GO_POINTS, SIX_CARD, THIRTY_ONE, Variant
from crib_counter.scoring.items import points_of
from crib_counter.scoring.play import (
    Go,
    GoPoint,
    Laid,
    Play,
    PlayEvent,
    Renege,
    could_lay,
    make_moves,
)
from crib_counter.text import counted, listed, tidy


class PegRequest(NamedTuple):
    """What `peg` was asked, at the shell or at the table."""

    play: str  # as it was typed, with any names, gos and counts in brackets
    variant: Variant = SIX_CARD
    players: int | str = 2  # how many, or their names
    last: bool = False
    start: int = 0
    claims: tuple[int, ...] = ()
    explain: bool = False
    # The rest is for advice on which card to lay.
    holding: str | None = None
    seen: str = ""
    score: tuple[int, int] | None = None  # the player in turn first
    first_deals: bool | None = None  # whether a star marked the first score, if there was a star


def peg_report(request: PegRequest, width: int) -> Report:
    """Score the play, rule on any claim, and say which card to lay if cards are held."""
    scored = requested_play(request)
    wrong_counts = list(_wrong_brackets(request.play, scored))
    claims = all_claims(scored.claimed, request.claims)
    report = play_report(scored, width, claims, request.explain, wrong_counts)
    if request.holding is None:
        return report
    advice = advice_report(request, scored.play, width)
    return Report(paragraphs(report.lines, advice.lines), report.json | advice.json, report.status)


def requested_play(request: PegRequest) -> PlayScore:
    """Return the play, scored. Advice on a lead needs no cards to have been laid."""
    variant = request.variant
    is_about_a_play = request.play.strip() or request.last or request.explain or request.claims
    if request.holding is not None and not is_about_a_play:
        return PlayScore(Play(names_of(request.players, variant), variant, turn=0), ())
    with pointing_to_rules(request.play, "peg"):
        text = _without_counts(request.play)
        return score_typed_play(text, request.players, request.last, variant, request.start)


def _without_counts(text: str) -> str:
    """Return a typed play as the notation reads it, with no counts in brackets and no articles."""
    return without_articles(tidy(COUNT_AFTER_CARD.sub(" ", text)))


def play_report(
    scored: PlayScore,
    width: int,
    claims: Sequence[int],
    explain: bool,
    wrong_counts: Sequence[str] = (),
) -> Report:
    """Show a play that has been scored, after any of its counts that were typed wrongly."""
    notes = [note for note in (start_note(scored), _whose_card(scored)) if note]
    lines = _play_lines(scored, notes, width) if scored.plays else []
    report = Report(lines, _play_json(scored, [*wrong_counts, *notes]))
    report = disputed(report, scored.plays, claims, explain)
    if not wrong_counts:
        return report
    alerts = [line(each, style="alert") for each in wrong_counts]
    return Report(paragraphs(alerts, report.lines), report.json, WRONG_CLAIM)


def advice_report(request: PegRequest, play: Play, width: int) -> Report:
    """Say which of the cards held to lay next in this play."""
    from crib_counter.coach.lays import check_star, lay_report

    check_star(play, request.first_deals)
    return lay_report(play, request.holding or "", request.seen, width, request.score)


def play_rows(score: PlayScore, width: int) -> list[Line]:
    """Return the play as a table, with a row for each card, go and restart."""
    players = score.play.players
    rows = [_cells(event, players, width) for event in score.events]
    heading = ("", "Card", "Count", "Pegs", "")
    table = iter(columns([heading, *filter(None, rows)], "<<>><", heading=1))
    lines = [next(table)]
    for event, row in zip(score.events, rows, strict=True):
        if row:
            lines.append(next(table))
        elif not isinstance(event, Renege):
            style = "alert" if is_doubtful(event) else "quiet"
            lines.append(line(call_of(event, players), style=style))
    return lines


def _play_lines(score: PlayScore, notes: list[str], width: int) -> list[Line]:
    """Return the table of the play, the totals, and anything that the players should check."""
    totals = ", ".join(f"{name} {points}" for name, points in score.totals.items())
    lines = [*play_rows(score, width), BLANK, line(f"Totals: {totals}", style="strong")]
    pone = "Pone is the player who didn't deal, and so leads." if "Pone" in score.totals else None
    lines += [line(note, style="quiet") for note in (score.go_owed, *notes, pone) if note]
    reneges = [event for event in score.events if isinstance(event, Renege)]
    return lines + [line(call_of(each, score.play.players), style="alert") for each in reneges]


def start_note(score: PlayScore) -> str | None:
    """Return a warning, if the play began at a count whose cards weren't given."""
    if not (start := _start_of(score)):
        return None
    return (
        f"The cards that made the first {start} aren't known, so a pair or a run with them can't "
        "be seen."
    )


def _start_of(score: PlayScore) -> int:
    """Return the count that the play's first card was laid on."""
    return score.plays[0].count - score.plays[0].card.value if score.plays else 0


def _wrong_brackets(text: str, score: PlayScore) -> Iterator[str]:
    """Yield a sentence for each count in brackets, such as (24-2), that the cards deny."""
    for found in COUNT_AFTER_CARD.finditer(text):
        moves = read_moves(_without_counts(text[: found.start()]), score.play.players)
        laid = score.plays[sum(isinstance(move.what, Card) for move in moves) - 1]
        plain = points_of(item for item in laid.items if item.kind not in ENDINGS)
        allowed = [plain, laid.points]
        if laid is score.plays[-1] and laid.count != THIRTY_ONE:
            allowed.append(plain + GO_POINTS)  # it may have been the last card
        if int(found[1]) != laid.count or int(found[2] or plain) not in allowed:
            true = f"{laid.count}, for {counted(laid.points, 'point')}"
            yield f"{found[0]} after the {laid.card.face} is wrong: the count is {true}."


def _whose_card(score: PlayScore) -> str | None:
    """Return a note on the first card that another player may have laid, after an untyped go."""
    play = Play(score.play.players, score.play.variant, turn=0, unseen=_start_of(score))
    for move in score.moves:
        if isinstance(move.what, Card) and move.seat is None:
            names = [play.players[seat] for seat in could_lay(play, move.what)]
            if len(names) > 1:
                return (
                    f"Past 21, a card could be either player's. The {move.what.face} laid on "
                    f"{play.count} was taken to be {names[0]}'s. If it wasn't, type go before "
                    f'it, or the name: "{names[1]}: {move.what}".'
                )
        play, _ = make_moves(play, [move])
    return None


def _cells(event: PlayEvent, players: tuple[str, ...], width: int) -> tuple[str, ...]:
    """Return an event's player, card, count, points and reason; or nothing, if it has no row."""
    if not isinstance(event, Laid | Go | GoPoint):
        return ()
    name = clipped(players[event.seat], width // 4 + 4)
    if isinstance(event, Go):
        return name, "go", "", "", "(implied)" if event.implied else ""
    if isinstance(event, GoPoint):
        return name, "", "", str(event.item.points), item_name(event.item)
    several = len(event.items) > 1
    why = listed(
        f"{item_name(item)} ({item.points})" if several and item.points > 1 else item_name(item)
        for item in event.items
    )
    return name, event.card.face, str(event.count), str(event.points or ""), why


def _play_json(score: PlayScore, notes: list[str]) -> dict[str, object]:
    plays = [
        {
            "player": laid.player,
            "card": str(laid.card),
            "count": laid.count,
            "points": laid.points,
            "items": items_json(laid.items),
        }
        for laid in score.plays
    ]
    return {"plays": plays, "totals": score.totals, "notes": [*score.notes, *notes]}
