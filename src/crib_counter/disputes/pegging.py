"""Scoring a play as it was typed, for `crib peg` and for the table."""

from crib_counter.api import PlayScore, names_of, score_typed_play
from crib_counter.cards import Card
from crib_counter.display.calls import call_of, is_doubtful
from crib_counter.display.hand import item_name, items_json
from crib_counter.display.lines import BLANK, Line, clipped, columns, line, paragraphs
from crib_counter.display.output import Report
from crib_counter.disputes.verdicts import disputed
from crib_counter.errors import Ambiguous
from crib_counter.notation.hands import one_claim
from crib_counter.rules import SIX_CARD, Variant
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
from crib_counter.text import listed


def peg_report(
    text: str,
    width: int,
    variant: Variant = SIX_CARD,
    *,
    players: str = "2",
    last: bool = False,
    claim: int | None = None,
    explain: bool = False,
    holding: str | None = None,
    seen: str | None = None,
    score: tuple[int, int] | None = None,
) -> Report:
    """Score the play in `text`, rule on any claim, and with `holding` say which card to lay.

    `score` is the pegs as they stand, the player in turn first.
    """
    seats = int(players) if players.isdecimal() and len(players) < 9 else players
    if holding is None and (seen is not None or score is not None):
        flag = "--score" if seen is None else "--seen"
        raise Ambiguous(f'{flag} is for advice. Give the cards in hand too: --holding "5 6 q".')
    if holding is not None and not (text.strip() or last or explain or claim is not None):
        scored = PlayScore(Play(names_of(seats, variant), variant, turn=0), ())
    else:
        scored = score_typed_play(text, seats, last, variant)
    said = one_claim(scored.claimed, claim)
    report = Report(_play_lines(scored, width) if scored.plays else [], _play_json(scored))
    report = disputed(report, scored.plays, said, explain)
    if holding is None:
        return report
    from crib_counter.coach.lays import lay_report

    advice = lay_report(scored.play, holding, seen or "", width, score)
    return Report(paragraphs(report.lines, advice.lines), report.json | advice.json, report.status)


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


def _play_lines(score: PlayScore, width: int) -> list[Line]:
    """Return the table of the play, the totals, and anything that the players should check."""
    totals = ", ".join(f"{name} {points}" for name, points in score.totals.items())
    lines = [*play_rows(score, width), BLANK, line(f"Totals: {totals}", style="strong")]
    lines += [line(note, style="quiet") for note in (score.go_owed, _whose_card(score)) if note]
    reneges = [event for event in score.events if isinstance(event, Renege)]
    return lines + [line(call_of(each, score.play.players), style="alert") for each in reneges]


def _whose_card(score: PlayScore) -> str | None:
    """Return a note on the first card that another player may have laid, after an untyped go."""
    play = Play(score.play.players, score.play.variant, turn=0)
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


def _play_json(score: PlayScore) -> dict[str, object]:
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
    return {"plays": plays, "totals": score.totals, "notes": list(score.notes), "claim": None}
