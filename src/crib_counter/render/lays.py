"""Which card to lay."""

from collections.abc import Sequence

from crib_counter.coach.lays import LayOption
from crib_counter.render.lines import BLANK, Line, fitted, line
from crib_counter.scoring.play import Play
from crib_counter.wording.coach import behind_best, lay_reason, percent, signed

_FOR_POINTS = "It plays for points, not for the board."


def lay_lines(play: Play, options: Sequence[LayOption], width: int) -> list[Line]:
    name = play.players[play.turn]
    if not options:
        return [line(f"{name}: no card fits at {play.count}. Say go.", style="strong")]
    best = options[0]
    rows = [("Card", "Count", "Pegs", "Risk", "Net", "Behind")]
    for each in options:
        behind = behind_best(best.net - each.net)
        now = each.card.face, str(each.makes), str(each.points or "")
        risk = percent(each.risk) if each.threats else ""
        rows.append((*now, risk, signed(each.net, 2), behind))
    advice = f"{name}: {'lay' if play.count else 'lead'} the {best.card.face}."
    return [
        line(("strong", advice), f" {lay_reason(best)}"),
        BLANK,
        *fitted(rows, "<>>>>>", width, spare=(1, 5)),
        BLANK,
        line(
            "Risk is the chance of a scoring reply. Net is your points less the opponent's, "
            f"to the end of the play. {_FOR_POINTS}",
            style="quiet",
        ),
    ]


def lay_json(options: Sequence[LayOption]) -> dict[str, object]:
    advice = [
        {
            "card": str(each.card),
            "net": round(each.net, 4),
            "points": each.points,
            "risk": round(each.risk, 4),
            "reason": lay_reason(each),
        }
        for each in options
    ]
    return {"advice": advice, "advice_note": _FOR_POINTS}
