"""A scored play."""

from crib_counter.api import PlayScore, names_of, score_typed_play
from crib_counter.display.calls import call_of, is_doubtful
from crib_counter.display.hand import item_name, items_json
from crib_counter.display.lines import BLANK, Line, clipped, fitted, line, text_of, width_of
from crib_counter.display.output import Report
from crib_counter.disputes.verdicts import disputed, play_facts
from crib_counter.errors import Ambiguous
from crib_counter.game.claims import Claim
from crib_counter.notation.hands import one_claim
from crib_counter.rules import SIX_CARD, Variant
from crib_counter.scoring.items import Item
from crib_counter.scoring.play import Go, GoPoint, Laid, Play, PlayEvent, Renege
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
    report = Report(play_lines(scored, width) if scored.plays else [], play_json(scored))
    verdict = None if said is None else Claim(scored.plays, said)
    report = disputed(report, verdict, play_facts(scored.plays) if explain else None)
    if holding is None:
        return report
    from crib_counter.coach.lays import lay_report

    advice = lay_report(scored.play, holding, seen or "", width, score)
    above = [*report.lines, BLANK] if report.lines else []
    return Report([*above, *advice.lines], report.json | advice.json, report.status)


def play_lines(score: PlayScore, width: int) -> list[Line]:
    players = score.play.players
    cells = [_cells(event, players, width) for event in score.events]
    heading = ("", "Card", "Count", "Pegs")
    table = iter(fitted([heading, *(row[:4] for row in cells if row)], "<<>>", width, ()))
    lines = [next(table)]
    edge = width_of(text_of(lines[0]))
    for event, row in zip(score.events, cells, strict=True):
        if row:
            start = next(table)
            gap = " " * (edge - width_of(text_of(start)) + 2) if row[4] else ""
            lines.append((*start, *line(gap + row[4])))
        elif not isinstance(event, Renege):
            lines.append(
                line(call_of(event, players), style="alert" if is_doubtful(event) else "quiet")
            )
    totals = ", ".join(f"{name} {points}" for name, points in score.totals.items())
    lines += [BLANK, line(f"Totals: {totals}", style="strong")]
    if score.go_owed:
        lines.append(line(score.go_owed, style="quiet"))
    return lines + [
        line(call_of(e, players), style="alert") for e in score.events if isinstance(e, Renege)
    ]


def _cells(event: PlayEvent, players: tuple[str, ...], width: int) -> tuple[str, ...]:
    if not isinstance(event, Laid | Go | GoPoint):
        return ()
    name = clipped(players[event.seat], width // 4 + 4)
    if isinstance(event, Laid):
        return name, event.card.face, str(event.count), str(event.points or ""), _why(event.items)
    if isinstance(event, Go):
        return name, "go", "", "", "(implied)" if event.implied else ""
    return name, "", "", str(event.item.points), _why((event.item,))


def _why(items: tuple[Item, ...]) -> str:
    several = len(items) > 1
    return listed(
        f"{item_name(item)} ({item.points})" if several and item.points > 1 else item_name(item)
        for item in items
    )


def play_json(score: PlayScore) -> dict[str, object]:
    return {
        "plays": [
            {
                "player": laid.player,
                "card": str(laid.card),
                "count": laid.count,
                "points": laid.points,
                "items": items_json(laid.items),
            }
            for laid in score.plays
        ],
        "totals": score.totals,
        "notes": list(score.notes),
        "claim": None,
    }
