"""Ranking the cards that the player in turn can lay. It plays for points, not for the board."""

from collections import defaultdict
from collections.abc import Sequence, Set
from typing import NamedTuple

from crib_counter.cards import KING, TEN, VALUES, Card, Cards, check_pack, faces
from crib_counter.coach.chances import Score
from crib_counter.coach.holdings import likely_hands, piles_of
from crib_counter.coach.piles import Holding, PileCard, scorers, step, without
from crib_counter.coach.reasons import behind_best, percent, signed
from crib_counter.coach.search import careful, nets
from crib_counter.coach.starters import ranks_of
from crib_counter.display.hand import item_name
from crib_counter.display.lines import BLANK, Line, fitted, line
from crib_counter.display.output import Report
from crib_counter.errors import Illegal
from crib_counter.game.show import places_in_hand
from crib_counter.notation.cards import read_cards
from crib_counter.rules import SIX_CARD
from crib_counter.scoring.items import Item, points_of
from crib_counter.scoring.lay import fits, score_card
from crib_counter.scoring.play import Play
from crib_counter.text import counted, listed, sentence, tidy

_FOR_POINTS = "It plays for points, not for the board."
_TEN_CARDS = set(range(TEN, KING + 1))
_TELLING = 0.2  # a difference in points that is worth giving as the reason


class Trap(NamedTuple):
    """A likely reply, and the card of ours that then scores, at least as much as the reply did."""

    replies: frozenset[int]  # ranks
    answer: Card
    items: tuple[Item, ...]


class LayOption(NamedTuple):
    card: Card
    net: float  # our points less the opponent's, to the end of the play
    makes: int  # the count
    items: tuple[Item, ...]  # what it scores at once
    threats: dict[int, int]  # the ranks that the opponent may hold and score with, to their points
    risk: float  # the chance that the opponent holds one
    back: float  # the mean points of the opponent's next card
    go: float  # the chance that the opponent has cards left, and none that fits
    trap: Trap | None

    @property
    def points(self) -> int:
        return points_of(self.items)


def lay_report(
    play: Play, holding: str, seen: str, width: int, score: Score | None = None
) -> Report:
    """Rank the cards of the player in turn. `holding` and `seen` are cards as they were typed."""
    known = read_cards(tidy(seen))
    options = rank_lays(play, still_held(play, read_cards(tidy(holding)), known), known)
    return Report(lay_lines(play, options, width), lay_json(options))


def still_held(play: Play, given: Cards, seen: Cards) -> Cards:
    """What the player in turn has left, given as that or as the whole hand, and checked."""
    if (len(play.players), play.variant) != (2, SIX_CARD):
        raise Illegal("Advice on the play is for two players and six cards. Leave out --holding.")
    if play.over:
        raise Illegal("The play is over, so there is no card to choose. Give it up to your turn.")
    laid = play.laid_by(play.turn)
    places = places_in_hand(laid, given) if len(given) == SIX_CARD.kept else {}
    held = tuple(card for at, card in enumerate(given) if at not in places)
    if len(given) - len(places) != SIX_CARD.kept - len(laid):
        left = counted(SIX_CARD.kept - len(laid), "card")
        raise Illegal(
            f"It is {play.players[play.turn]}'s turn, with {left} left, but --holding has "
            f"{faces(given) or 'none'}. Give those cards, and every card and go before them."
        )
    if len(seen) > SIX_CARD.thrown(2) + 1:
        raise Illegal(f"--seen has {len(seen)} cards. Give only your throw and the starter.")
    check_pack((*(each.card for each in play.laid), *held, *seen))
    return held


def rank_lays(play: Play, held: Cards, seen: Cards = ()) -> list[LayOption]:
    """The cards that fit, best first. `held` is all that the player in turn has left."""
    hands = likely_hands(play, [card.rank for card in (*held, *seen)])
    pile, ranks = piles_of(play)[-1], bytes(ranks_of(held))
    net, possible = nets(pile, ranks, hands), set(b"".join(hand for hand, _ in hands))
    options = []
    for card in set(held):
        if laid := step(pile, card.rank):
            cards = (*play.on_table, card)
            threats = {r: points for r, points in scorers(laid.pile).items() if r in possible}
            replies = [(careful(laid.pile, hand), weight) for hand, weight in hands if hand]
            option = LayOption(
                card,
                net[card.rank],
                play.count + card.value,
                score_card(cards),
                threats,
                risk=sum(weight for hand, weight in hands if not threats.keys().isdisjoint(hand)),
                back=sum(weight * reply.points for reply, weight in replies if reply),
                go=sum(weight for reply, weight in replies if not reply),
                trap=_trap(cards, without(ranks, card.rank), replies) if laid.pile[0] else None,
            )
            options.append(option)
    # Rounded, so that an exact tie breaks the same way on every machine.
    return sorted(options, key=lambda o: (round(o.net, 9), o.points, o.card), reverse=True)


def is_choice(play: Play, held: Cards) -> bool:
    """Whether more than one rank fits."""
    return len({card.rank for card in held if fits(card, play.count)}) > 1


def _trap(cards: Cards, held: Holding, replies: list[tuple[PileCard | None, float]]) -> Trap | None:
    """The one that is worth most, by its chance and its points."""
    # Replies of one value that let one card score the same are one trap.
    traps: defaultdict[tuple[int, ...], list[tuple[int, float]]] = defaultdict(list)
    for reply, weight in replies:
        for ours in set(held):
            if reply and (points := scorers(reply.pile).get(ours, 0)) >= max(reply.points, 1):
                traps[ours, points, VALUES[reply.rank]].append((reply.rank, weight * points))
    if not traps:
        return None
    best = max(traps, key=lambda trap: sum(worth for _, worth in traps[trap]))
    ranks, answer = frozenset(rank for rank, _ in traps[best]), Card(best[0])
    return Trap(ranks, answer, score_card((*cards, Card(min(ranks)), answer)))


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


def lay_reason(option: LayOption) -> str:
    """What the card scores, risks and sets up."""
    facts = [f"makes {_scores(option.items)}"] if option.items else []
    if option.threats:
        facts.append(f"risks {_threats(option)} ({percent(option.risk)})")
    else:
        facts.append("offers no score in reply")
    if option.go > 1 / 2:
        facts.append("should win the go")
    reason = sentence(f"it {listed(facts)}")
    return f"{reason} {sentence(_set_up(option.trap))}" if option.trap else reason


def why_lay(better: LayOption, made: LayOption) -> str:
    """The largest thing that sets the better card apart at once, or else what it leads to."""
    gains = {
        "points": better.points - made.points,
        "risk": made.back - better.back,
        "go": better.go - made.go,
    }
    match max(gains, key=gains.__getitem__) if max(gains.values()) > _TELLING else None:
        case "points":
            return f"it makes {_scores(better.items)}"
        case "risk":
            return f"the {made.card.face} risked {_threats(made)} ({percent(made.risk)})"
        case "go":
            return "it is likelier to draw a go"
    if better.trap and better.trap != made.trap:
        return _set_up(better.trap)
    return f"the {made.card.face} does more later in the play"


def _scores(items: tuple[Item, ...]) -> str:
    return f"{listed(map(item_name, items))} for {points_of(items)}"


def _set_up(trap: Trap) -> str:
    return f"after {_any_of(trap.replies)}, the {trap.answer.face} makes {_scores(trap.items)}"


def _threats(option: LayOption) -> str:
    """Like "6 from a 5, or 2 from a 9 or ten-card"."""
    groups = []
    for points in sorted(set(option.threats.values()), reverse=True):
        ranks = {rank for rank, worth in option.threats.items() if worth == points}
        groups.append(f"{points} from {_any_of(ranks)}")
    return ", or ".join(groups)


def _any_of(ranks: Set[int]) -> str:
    tens = ["ten-card"] if ranks >= _TEN_CARDS else []
    names = [Card(rank).face for rank in sorted(ranks - _TEN_CARDS if tens else ranks)] + tens
    return f"{'an' if names[0] in ('A', '8') else 'a'} {listed(names, 'or')}"
