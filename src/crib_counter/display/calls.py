"""The play in the words that players call out."""

from collections.abc import Sequence

from crib_counter.cards import faces
from crib_counter.display.hand import ENDINGS, item_name
from crib_counter.rules import opponent_of
from crib_counter.scoring.items import Item, points_of
from crib_counter.scoring.play import Go, GoPoint, IdleGo, Laid, PlayEvent, Renege, Restart
from crib_counter.text import in_words, listed


def call_of(event: PlayEvent, players: Sequence[str]) -> str:
    """Return one event of the play as a line of speech, such as "Ann: 7, fifteen for two"."""
    match event:
        case Laid():
            return f"{event.player}: {event.card.face}, {spoken_card(event.count, event.items)}"
        case Go(implied=True):
            return f"{players[event.seat]}: go (implied at {event.count})"
        case Go():
            return f"{players[event.seat]}: go"
        case GoPoint():
            return f"{players[event.seat]}: {item_name(event.item)}"
        case Restart():
            early = f", though any card fits at {event.ended_at}" if is_doubtful(event) else ""
            return f"The count restarts{early}. {players[event.leader]} leads."
        case IdleGo():
            return "What was typed here changes nothing: it is already allowed for."
        case Renege():
            return _renege(event, players)


def is_doubtful(event: PlayEvent) -> bool:
    """Return whether the players should look again at what happened."""
    return isinstance(event, Renege) or (isinstance(event, Restart) and event.early)


def spoken_card(count: int, items: Sequence[Item]) -> str:
    """Return the count and then the points as they are said, such as "twenty-four for three"."""
    scoring = [item for item in items if item.kind not in ENDINGS]
    call = in_words(count)
    if scoring:
        call += f" for {in_words(points_of(scoring))}"
    if any(item.kind in ("pair", "run") for item in scoring):
        call += f" ({listed(map(item_name, scoring))})"
    return ", and ".join([call, *(item_name(item) for item in items if item.kind in ENDINGS)])


def _renege(renege: Renege, players: Sequence[str]) -> str:
    go = renege.go
    opponent = players[opponent_of(go.seat, len(players))]
    how = "was taken to say" if go.implied else "said"
    return (
        "Was a card left out, or mistyped? If so, put that right. "
        f"If not, it is a renege: {players[go.seat]} {how} go at {go.count} while holding "
        f"{faces(renege.cards)}. The play stands unless you apply the rule: later cards go back "
        f"with their points, and {opponent} takes {renege.penalty} in all."
    )
