"""Which card to lay: for points or, when the score is known, to win."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from functools import partial
from typing import NamedTuple

from crib_counter.cards import TEN, VALUES, Card, Cards, cards_not_laid, check_pack, faces
from crib_counter.coach import board, search
from crib_counter.coach.chances import GAME, Score, behind_best, check_hole, percent
from crib_counter.coach.crib_values import Unseen, opponent_habits
from crib_counter.coach.holdings import dealer_is_next, evenly_spaced, likely_hands, piles_of
from crib_counter.coach.search import PileCard, lay_on, scorers, without
from crib_counter.coach.starters import ranks_of
from crib_counter.display.hand import item_name
from crib_counter.display.lines import BLANK, Line, fitted, line
from crib_counter.display.output import Report
from crib_counter.errors import Illegal
from crib_counter.notation.cards import read_cards
from crib_counter.rules import SIX_CARD
from crib_counter.scoring.items import Item, points_of
from crib_counter.scoring.lay import fits, score_card
from crib_counter.scoring.play import Play
from crib_counter.text import counted, listed, sentence, tidy

_MOST_HANDS = 700  # only a lead faces more; the likeliest of its 1,820 are nine cases in ten
_TEN_CARDS = {rank for rank, value in enumerate(VALUES) if value == TEN}
_TELLING = 0.2  # a difference in points that is worth giving as the reason


class Trap(NamedTuple):
    """A likely reply, and the card of ours that then scores at least as much as the reply did."""

    replies: frozenset[int]  # their ranks
    answer: Card
    items: tuple[Item, ...]


class LayOption(NamedTuple):
    """One card that could be laid, and what would come of it."""

    card: Card
    net: float  # our points less the opponent's, to the end of the play
    laid: PileCard
    items: tuple[Item, ...]  # what it scores at once
    threats: dict[int, int]  # the ranks that the opponent may hold and score with, to their points
    risk: float  # the chance that the opponent holds one
    back: float  # the mean points of the opponent's next card
    go: float  # the chance that the opponent has cards left, and none that fits
    trap: Trap | None
    out: bool  # whether it wins the game at once, which only the score can tell
    wins: float = 0  # the chance of winning, when the score is known


def lay_report(
    play: Play, holding: str, seen: str, width: int, score: Score | None = None
) -> Report:
    """Rank the cards of the player in turn, whose own score comes first in `score`.

    `holding` and `seen` are cards as they were typed.
    """
    known = read_cards(tidy(seen))
    held = _still_held(play, read_cards(tidy(holding)), known)
    note = "It plays for points, not for the board."
    if score:
        _check_pegs(play, score)
        starter = f"is the {known[-1].face}" if known else "may be any card"
        note = f"{board.WINS_NOTE} The starter {starter}."
    options = rank_lays(play, held, known, score)
    reasons = [_lay_reason(each) for each in options]
    if score and options and not options[0].out:
        named = {f"the {each.card.face}": each for each in options}
        reasons[0] += f" {board.board_reason(score, dealer_is_next(play), named, _edge)}"
    advice = [
        {
            "card": str(each.card),
            "net": round(each.net, 4),
            "points": each.laid.points,
            "risk": round(each.risk, 4),
            "reason": reason,
            **({"wins": round(each.wins, 3)} if score else {}),
        }
        for each, reason in zip(options, reasons, strict=True)
    ]
    name = play.players[play.turn]
    found: dict[str, object] = {"advice": advice, "advice_note": note}
    if not options:
        return Report([line(("strong", f"{name}: no card fits at {play.count}. Say go."))], found)
    best = f"{name}: {'lay' if play.count else 'lead'} the {options[0].card.face}."
    key = "Risk is the chance of a scoring reply. Net is your points less the opponent's"
    below = line(f"{key}, to the end of the play. {note}", style="quiet")
    table = _table(play, options, score, width)
    return Report([line(("strong", best), f" {reasons[0]}"), BLANK, *table, BLANK, below], found)


def check_star(play: Play, first_deals: bool | None) -> None:
    """Refuse a star, as in 114*-108, that gives the first score to the player who isn't in turn.

    `first_deals` is whether the star is on the first score, or None if there is no star.
    """
    if first_deals not in (None, dealer_is_next(play)):
        role = "the dealer" if dealer_is_next(play) else "pone"
        raise Illegal(f"The star marks the dealer, but it is {role}'s turn. Give that score first.")


def _still_held(play: Play, given: Cards, seen: Cards) -> Cards:
    """Return what the player in turn has left, which may be given as that or as the whole hand."""
    if (len(play.players), play.variant) != (2, SIX_CARD):
        raise Illegal("Advice on the play is for two players and six cards. Leave out --holding.")
    if play.over:
        raise Illegal("The play is over, so there is no card to choose. Give it up to your turn.")
    laid = play.laid_by(play.turn)
    held = cards_not_laid(given, laid) if len(given) == SIX_CARD.kept else given
    if len(held) != SIX_CARD.kept - len(laid):
        left = counted(SIX_CARD.kept - len(laid), "card")
        raise Illegal(
            f"It is {play.players[play.turn]}'s turn, with {left} left, but --holding has "
            f"{faces(given) or 'none'}. Give those cards, and every card and go before them."
        )
    if len(seen) > SIX_CARD.thrown(2) + 1:
        raise Illegal(f"--seen has {len(seen)} cards. Give only your throw and the starter.")
    check_pack((*(each.card for each in play.laid), *held, *seen))
    return held


def _check_pegs(play: Play, score: Score) -> None:
    """Refuse a score that is past the game, or less than a player has pegged in this deal."""
    for seat, hole in zip((play.turn, 1 - play.turn), score, strict=True):
        check_hole(play.players[seat], hole)
        pegged = sum(laid.points for laid in play.laid if laid.seat == seat)
        if hole < pegged:
            raise Illegal(
                f"{play.players[seat]} has pegged {pegged} in this deal, so can't be on {hole}. "
                f"Give the pegs as they stand now, with {play.players[play.turn]}'s first."
            )


def rank_lays(
    play: Play, held: Cards, seen: Cards = (), score: Score | None = None
) -> list[LayOption]:
    """Return the cards that fit, the best first: for points or, given the score, to win.

    `held` is all that the player in turn has left. `seen` is that player's throw and the starter.
    """
    hands = likely_hands(play, [card.rank for card in (*held, *seen)])
    pile, ranks = piles_of(play)[-1], bytes(ranks_of(held))
    likeliest = sorted(hands, key=lambda hand: -round(hand[1], 12))[:_MOST_HANDS]
    nets = search.best_reply(pile, ranks, likeliest, None)
    need, their_need = (GAME - hole for hole in score or (0, 0))
    possible, options = set(b"".join([hand for hand, _ in hands])), []
    for card in set(held):
        if laid := lay_on(pile, card.rank):
            cards = (*play.on_table, card)
            threats = {r: points for r, points in scorers(laid.pile).items() if r in possible}
            replies, safe = search.replies_to(laid.pile, likeliest), set(threats).isdisjoint
            live = {reply: w for reply, w in replies.items() if reply and reply.points < their_need}
            option = LayOption(
                card,
                nets[card.rank],
                laid,
                score_card(cards),
                threats,
                risk=sum([weight for hand, weight in hands if not safe(hand)]),
                back=sum(weight * reply.points for reply, weight in replies.items() if reply),
                go=replies.get(None, 0),
                trap=_trap(cards, without(ranks, card.rank), live) if laid.pile[0] else None,
                out=laid.points >= need,
            )
            options.append(option)
    # The net is rounded, so that an exact tie breaks the same way on every machine.
    options.sort(key=lambda each: (round(each.net, 9), each.laid.points, each.card), reverse=True)
    if not (score and options):
        return options

    keep, shown = (*play.laid_by(play.turn), *held), play.laid_by(1 - play.turn)
    throw, starter = seen[:-1], seen[-1] if seen else None
    dealer = dealer_is_next(play)
    unseen = Unseen((*keep, *shown, *throw), opponent_habits(dealer))
    wins = board.Board(dealer, unseen, starter, shown, heels=0).wins_with(keep, throw)
    hands = evenly_spaced(hands, _MOST_HANDS)
    by_rank = search.best_reply(pile, ranks, hands, partial(wins, score))
    options = [each._replace(wins=by_rank[each.card.rank]) for each in options]
    return sorted(board.best_first(options), key=lambda each: not each.out)


def is_choice(play: Play, held: Cards) -> bool:
    """Return whether more than one of the ranks held fits."""
    return len({card.rank for card in held if fits(card, play.count)}) > 1


def _trap(cards: Cards, held: bytes, replies: Mapping[PileCard, float]) -> Trap | None:
    """Return the trap that is worth most, by its chance and its points, once `cards` are laid."""
    # Replies of one value that let one card score the same are one trap.
    traps: defaultdict[tuple[int, ...], list[tuple[int, float]]] = defaultdict(list)
    for reply, weight in replies.items():
        for ours in set(held):
            if (points := scorers(reply.pile).get(ours, 0)) >= max(reply.points, 1):
                traps[ours, points, VALUES[reply.rank]].append((reply.rank, weight * points))
    if not traps:
        return None
    best = max(traps, key=lambda trap: sum(worth for _, worth in traps[trap]))
    ranks, answer = frozenset(rank for rank, _ in traps[best]), Card(best[0])
    return Trap(ranks, answer, score_card((*cards, Card(min(ranks)), answer)))


def _table(play: Play, options: Sequence[LayOption], score: Score | None, width: int) -> list[Line]:
    rows = [("Card", "Count", "Pegs", "Risk", "Net", "Wins" if score else "Behind")]
    for each in options:
        now = each.card.face, str(play.count + each.card.value), str(each.laid.points or "")
        risk = percent(each.risk) if each.threats else ""
        wins = "100%" if each.out else percent(each.wins)
        last = wins if score else behind_best(options[0].net - each.net)
        rows.append((*now, risk, f"{each.net:+z.2f}", last))
    return fitted(rows, "<>>>>>", width, spare=(1, 4 if score else 5))


def _lay_reason(option: LayOption) -> str:
    """Say what the card scores, risks and sets up."""
    if option.out:
        return f"It makes {_scores(option.items)}, which wins the game."
    facts = [f"makes {_scores(option.items)}"] if option.items else []
    if option.threats:
        facts.append(f"risks {_threats(option)} ({percent(option.risk)})")
    else:
        facts.append("offers no score in reply")
    if option.go > 1 / 2:
        facts.append("should win the go")
    reason = sentence(f"it {listed(facts)}")
    if not option.trap:
        return reason
    replies, answer, items = option.trap
    then = f"your {answer.face} makes {_scores(items)}"
    return f"{reason} If they answer with {_any_of(replies)}, {then}."


def _edge(best: LayOption, other: LayOption) -> str:
    if percent(best.risk) != percent(other.risk) and best.risk < other.risk:
        return f"Defend: it is less likely than the {other.card.face} to let them score."
    return "Attack: it pegs more now." if best.laid.points > other.laid.points else ""


def why_lay(better: LayOption, made: LayOption, play: Play) -> str:
    """Say, in whole sentences, what most sets the better card apart from the one that was laid."""
    the_better, the_made = f"The {better.card.face}", f"The {made.card.face}"
    if better.out:
        return f"{the_better} would have won the game, with {_scores(better.items)}."
    # A go can't be drawn from a player who has said it already, and isn't as good as thirty-one.
    go_matters = play.can_lay(1 - play.turn) and made.laid.pile != search.NO_PILE
    gains = {
        "points": better.laid.points - made.laid.points,
        "risk": made.back - better.back if made.risk > better.risk else 0,
        "go": better.go - made.go if go_matters else 0,
    }
    match max(gains, key=gains.__getitem__) if max(gains.values()) > _TELLING else None:
        case "points":
            return f"{the_better} would have made {_scores(better.items)}."
        case "risk":
            replies = _any_of(made.threats.keys())
            return f"{the_made} let the opponent score with {replies}. {the_better} was safer."
        case "go":
            return f"{the_better} was likelier to win the go."
    if better.wins > made.wins and not board.is_level(better, made):
        return f"{the_better} would have won more often."
    return (
        f"{the_better} would have netted {better.net - made.net:.1f} more by the end of the play."
    )


def _scores(items: tuple[Item, ...]) -> str:
    return f"{listed(map(item_name, items))} for {points_of(items)}"


def _threats(option: LayOption) -> str:
    """Return the scoring replies as a phrase, such as "6 from a 5, or 2 from a 9 or ten-card"."""
    groups: defaultdict[int, set[int]] = defaultdict(set)
    for rank, points in option.threats.items():
        groups[points].add(rank)
    return ", or ".join(f"{n} from {_any_of(groups[n])}" for n in sorted(groups, reverse=True))


def _any_of(ranks: Set[int]) -> str:
    tens = ["ten-card"] if ranks >= _TEN_CARDS else []
    names = [Card(rank).face for rank in sorted(ranks - _TEN_CARDS if tens else ranks)] + tens
    return f"{'an' if names[0] in ('A', '8') else 'a'} {listed(names, 'or')}"
