"""Scoring a play as it was typed, for `crib peg` and for the table."""

from collections.abc import Iterator, Sequence

from crib_counter.api import PlayScore, names_of, score_typed_play
from crib_counter.cards import Card
from crib_counter.display.calls import call_of, is_doubtful
from crib_counter.display.hand import ENDINGS, item_name, items_json
from crib_counter.display.lines import BLANK, Line, clipped, columns, line, paragraphs
from crib_counter.display.output import WRONG_CLAIM, Report
from crib_counter.disputes.counting import all_claims, naming_rules
from crib_counter.disputes.verdicts import disputed
from crib_counter.errors import Ambiguous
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
from crib_counter.text import counted, listed


def peg_report(
    text: str,
    width: int,
    variant: Variant = SIX_CARD,
    *,
    players: str = "2",
    last: bool = False,
    start: int = 0,
    claims: Sequence[int] = (),
    explain: bool = False,
    holding: str | None = None,
    seen: str | None = None,
    score: str | None = None,
) -> Report:
    """Score the play in `text`, rule on any claim, and with `holding` say which card to lay.

    `score` is the pegs as they stand, the player in turn first.
    """
    seats = int(players) if players.isdecimal() and len(players) < 9 else players
    if holding is None and (seen is not None or score is not None):
        flag = "--score" if seen is None else "--seen"
        raise Ambiguous(f'{flag} is for advice. Give the cards in hand too: --holding "5 6 q".')
    if holding is not None and start:
        raise Ambiguous("Advice needs every card of the count. Give them in place of --from.")
    plain = COUNT_AFTER_CARD.sub(" ", text)
    if holding is not None and not (text.strip() or last or explain or claims):
        scored = PlayScore(Play(names_of(seats, variant), variant, turn=0), ())
    else:
        with naming_rules(text, "peg"):
            scored = score_typed_play(plain, seats, last, variant, start)
    wrong = list(_wrong_brackets(text, scored))
    notes = [note for note in (start_note(start), _whose_card(scored, start)) if note]
    lines = _play_lines(scored, notes, width) if scored.plays else []
    report = Report(lines, _play_json(scored, [*wrong, *notes]))
    report = disputed(report, scored.plays, all_claims(scored.claimed, claims), explain)
    if wrong:
        lines = paragraphs([line(each, style="alert") for each in wrong], report.lines)
        report = Report(lines, report.json, WRONG_CLAIM)
    if holding is None:
        return report
    from crib_counter.coach.chances import first_deals, read_score
    from crib_counter.coach.lays import check_star, lay_report

    pegs = None if score is None else read_score(score)
    check_star(scored.play, first_deals(score))
    advice = lay_report(scored.play, holding, seen or "", width, pegs)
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


def _play_lines(score: PlayScore, notes: list[str], width: int) -> list[Line]:
    """Return the table of the play, the totals, and anything that the players should check."""
    totals = ", ".join(f"{name} {points}" for name, points in score.totals.items())
    lines = [*play_rows(score, width), BLANK, line(f"Totals: {totals}", style="strong")]
    pone = "Pone is the player who didn't deal, and so leads." if "Pone" in score.totals else None
    lines += [line(note, style="quiet") for note in (score.go_owed, *notes, pone) if note]
    reneges = [event for event in score.events if isinstance(event, Renege)]
    return lines + [line(call_of(each, score.play.players), style="alert") for each in reneges]


def start_note(start: int) -> str | None:
    unknown = f"The cards that made the first {start} aren't known"
    return f"{unknown}, so a pair or a run with them can't be seen." if start else None


def _wrong_brackets(text: str, score: PlayScore) -> Iterator[str]:
    """Yield a sentence for each count in brackets, such as (24-2), that the cards deny."""
    for found in COUNT_AFTER_CARD.finditer(text):
        so_far = COUNT_AFTER_CARD.sub(" ", text[: found.start()])
        moves = read_moves(so_far, score.play.players)
        laid = score.plays[sum(isinstance(move.what, Card) for move in moves) - 1]
        plain = points_of(item for item in laid.items if item.kind not in ENDINGS)
        may_be_last = laid is score.plays[-1] and laid.count != THIRTY_ONE
        allowed = (plain, laid.points, plain + GO_POINTS * may_be_last)
        if int(found[1]) != laid.count or int(found[2] or plain) not in allowed:
            true = f"{laid.count}, for {counted(laid.points, 'point')}"
            yield f"{found[0]} after the {laid.card.face} is wrong: the count is {true}."


def _whose_card(score: PlayScore, start: int) -> str | None:
    """Return a note on the first card that another player may have laid, after an untyped go."""
    play = Play(score.play.players, score.play.variant, turn=0, unseen=start)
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
