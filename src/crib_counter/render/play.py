"""A scored play."""

from crib_counter.api import PlayScore
from crib_counter.render.hand import items_json
from crib_counter.render.lines import BLANK, Line, clipped, fitted, line, text_of, width_of
from crib_counter.scoring.items import Item
from crib_counter.scoring.play import Go, GoPoint, Laid, PlayEvent, Renege
from crib_counter.text import listed
from crib_counter.wording.play import call_of, is_doubtful
from crib_counter.wording.show import item_name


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
