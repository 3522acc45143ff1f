"""Which two of six cards to throw: for points or, when the score is known, to win."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from crib_counter.cards import PACK, Cards, check_pack, faces
from crib_counter.coach import board, starters
from crib_counter.coach.chances import Score, behind_best, check_hole, percent
from crib_counter.coach.crib_values import Unseen, opponent_habits
from crib_counter.coach.holdings import evenly_spaced, weigh_hands
from crib_counter.coach.search import NO_PILE, THEM, US, LikelyHands, play_out
from crib_counter.coach.starters import ranks_of, starters_that_help, totals_with, with_mixed_suits
from crib_counter.display.lines import BLANK, Line, fitted, line
from crib_counter.display.output import Report
from crib_counter.errors import Ambiguous, Illegal
from crib_counter.notation.cards import read_cards
from crib_counter.rules import FIFTEEN, HEELS_POINTS, SIX_CARD
from crib_counter.scoring.lay import count_of
from crib_counter.scoring.show import count_hand
from crib_counter.text import counted, listed, pattern, tidy

_THROWN = 2
_DEALT = SIX_CARD.kept + _THROWN
_SHOWN = 5  # throws, unless all are asked for
_OPPOSING_HANDS = 400  # how many each keep is pegged against, when the score is known
_FIRST_LOOK, _PLAINLY_WORSE = 40, 0.06  # hands, and the chance by which they can rule a throw out
_S = "['\u2019]?s"
_MINE = r"(?:my|our)(?: own)?|own"
_THEIRS = rf"their|his|her|not (?:my|our)|(?:the |my )?(?:opponent|opp)(?:{_S}?|s['\u2019])?"
_WHOSE = pattern(
    rf"[,;(]? ?\b(?:and )?(?:(?:it{_S}|it is|for|to|into|in|on|with) )?"
    rf"(?:(?:(?P<mine>{_MINE})|{_THEIRS})[ -](?:crib|box|deal)"
    rf"|(?:as|i['\u2019]?m|i am) (?:the )?(?:(?P<dealer>dealer|dealing)|pone))\b[,;:).]?"
)


class ThrowOption(NamedTuple):
    """One throw, and what it is worth in mean points."""

    keep: Cards
    throw: Cards
    hand: float
    least: int
    most: int
    crib: float
    net: float  # the hand plus our own crib, or less the opponent's
    wins: float = 0  # the chance of winning, when the score is known


class WhoseCrib(Ambiguous):
    """Nothing says whose crib it is."""


def discard_report(
    dealt: Cards, dealer: bool, width: int, *, opponent: str, score: Score | None, every: bool
) -> Report:
    """Rank the throws from six cards. `score` is as the deal began."""
    options = rank_throws(dealt, dealer, opponent == "skilled", score)
    best, reason = options[0], throw_reason(options, dealer, score)
    how = "as a good player does" if opponent == "skilled" else "at random"
    notes = [
        f"The opponent is taken to throw {how}.",
        *([] if all(card.suit for card in dealt) else [starters.SUITS_ASSUMED]),
        board.WINS_NOTE if score else "Pegging and the position on the board aren't counted.",
    ]
    role, net = ("dealer", "hand plus your crib") if dealer else ("pone", "hand less their crib")
    distinct = _distinct(options)
    more = "" if every or not distinct[_SHOWN:] else " --all shows every throw."
    lines = [
        line(f"As {role}, throw {faces(best.throw)} and keep {faces(best.keep)}.", style="strong"),
        line(reason),
        BLANK,
        *_table(distinct[: None if every else _SHOWN], score, width),
        BLANK,
        line(f"Net is your {net}, in mean points. ", " ".join(notes), more, style="quiet"),
    ]
    found = {"reason": reason, "dealer": dealer, "opponent": opponent, "notes": notes}
    return Report(lines, {"options": _options_json(options, score), **found})


def read_dealt(text: str, dealer: bool = False, pone: bool = False) -> tuple[Cards, bool]:
    """Return the cards, and whether the words or the flags say that the crib is the player's."""
    text = tidy(text)
    own = {bool(said["mine"] or said["dealer"]) for said in _WHOSE.finditer(text)}
    own |= {whose for whose, given in ((True, dealer), (False, pone)) if given}
    if len(own) != 1:
        raise (Ambiguous if own else WhoseCrib)(
            'Whose crib is it? Give one of "my crib" (--dealer) and "their crib" (--pone). '
            "A star on a score marks the dealer, and must agree."
        )
    return read_cards(tidy(_WHOSE.sub(" ", text))), own.pop()


def rank_throws(
    cards: Cards, dealer: bool, skilled: bool, score: Score | None = None, made: Cards = ()
) -> list[ThrowOption]:
    """Return the fifteen throws, the best first: for points or, given the score, to win.

    If only the best and the one `made` are wanted, those that are plainly worse may be left out.
    """
    if len(cards) != _DEALT:
        raise Illegal(
            f"A throw is chosen from six cards, not {counted(len(cards), 'card')} "
            f"({faces(cards) or 'none given'}). Give all six, with no starter."
        )
    check_pack(cards)
    filled = with_mixed_suits(cards)
    unseen = Unseen(filled, opponent_habits(dealer, skilled))
    cuts = [card for card in PACK if card not in filled]
    # Throws that look alike as typed are pooled, so that the suits filled in favour none of them.
    alike: dict[Cards, list[tuple[Cards, Cards, list[int], float]]] = {}
    for places in combinations(range(_DEALT), _THROWN):
        (keep, throw), (kept, thrown) = _split(cards, places), _split(filled, places)
        totals = totals_with(kept, cuts, flushes=keep == kept)
        crib = unseen.crib_mean(thrown, flushes=throw == thrown)
        alike.setdefault(tuple(sorted(throw)), []).append((keep, throw, totals, crib))
    options = []
    for pool in alike.values():
        totals = [total for _, _, each, _ in pool for total in each]
        hand, crib = fmean(totals), fmean(each for *_, each in pool)
        net = hand + crib if dealer else hand - crib
        options += [
            ThrowOption(k, t, hand, min(totals), max(totals), crib, net) for k, t, _, _ in pool
        ]
    options.sort(key=lambda option: -round(option.net, 9))
    return _to_win(options, dealer, unseen, score, made) if score else options


def _split(cards: Cards, thrown: tuple[int, ...]) -> tuple[Cards, Cards]:
    kept = tuple(card for at, card in enumerate(cards) if at not in thrown)
    return kept, tuple(cards[at] for at in thrown)


def _to_win(
    options: list[ThrowOption], dealer: bool, unseen: Unseen, score: Score, made: Cards
) -> list[ThrowOption]:
    """Rank the throws again, by the chance of winning."""
    check_hole("you", score[0])
    check_hole("the opponent", score[1])
    dealt = (*options[0].keep, *options[0].throw)
    hands = evenly_spaced(weigh_hands(ranks_of(dealt), not dealer), _OPPOSING_HANDS)
    deal = board.Board(dealer, unseen, None, (), heels=HEELS_POINTS * (US if dealer else THEM))

    wins_with = cache(deal.wins_with)

    def rated(option: ThrowOption, hands: LikelyHands) -> ThrowOption:
        wins, held = wins_with(option.keep, option.throw), bytes(ranks_of(option.keep))
        chance = 0.0
        for hand, weight in hands:
            play = (hand, held, THEM) if dealer else (held, hand, US)  # pone leads
            chance += weight * wins(score, play_out(NO_PILE, *play, False), hand)
        return option._replace(wins=chance)

    if made:
        rough = [rated(option, evenly_spaced(hands, _FIRST_LOOK)) for option in options]
        if all(not board.TIE / 2 < option.wins < 1 - board.TIE / 2 for option in rough):
            return board.best_first(rough)  # the game is as good as over
        least = max(option.wins for option in rough) - _PLAINLY_WORSE
        options = [option for option in rough if option.wins >= least or option.throw == made]
    return board.best_first([rated(option, hands) for option in options])


def throw_reason(options: Sequence[ThrowOption], dealer: bool, score: Score | None = None) -> str:
    """Say why the first of the throws is the best."""
    best = options[0]
    held, dealt = count_hand(best.keep, None).total, (*best.keep, *best.throw)
    points = f"{counted(held, 'point')} already" if held else "no points yet"
    helped = f"{starters_that_help(best.keep, dealt)} of the {len(PACK) - len(dealt)} starters"
    hand = f"You keep {points}, and {helped} add a fifteen, a pair or a run"
    if score:
        named = {f"throwing {faces(each.throw)}": each for each in _distinct(options)}
        return f"{hand}. {board.board_reason(score, dealer, named, partial(_edge, dealer))}"
    throw, gifts = faces(best.throw), listed(_good_for_a_crib(best.throw))
    if gifts:
        hand += f"; {throw} sends {gifts} to {'your own' if dealer else 'their'} crib"
    if dealer and not gifts and any(each.crib > best.crib for each in options):
        return f"{hand}; a better throw for your crib would cost more than it gains."
    if not dealer and any(each.crib < best.crib for each in options):
        return f"{hand}; a safer throw would cost more than it saves."
    return f"{hand}." if dealer else f"{hand}; no other throw gives their crib less."


def _edge(dealer: bool, best: ThrowOption, other: ThrowOption) -> str:
    if not dealer and round(other.crib - best.crib, 1) > 0:
        return f"Defend: this throw gives their crib {other.crib - best.crib:.1f} less."
    if best.least > other.least:
        return f"This hand is sure of {best.least}."
    return f"Attack: this hand can reach {best.most}." if best.most > other.most else ""


def _good_for_a_crib(throw: Cards) -> list[str]:
    low, high = sorted(card.rank for card in throw)
    if low == high:
        return ["a pair of fives" if low == 5 else "a pair"]
    gifts = {
        "a five": 5 in (low, high),
        "a fifteen": count_of(throw) == FIFTEEN,
        "neighbouring cards": high - low == 1,
    }
    return [gift for gift, given in gifts.items() if given]


def _distinct(options: Sequence[ThrowOption]) -> list[ThrowOption]:
    """Return each throw once. Without suits, several of the fifteen can be the same cards."""
    firsts = {tuple(sorted(option.throw)): option for option in reversed(options)}
    return [option for option in options if firsts[tuple(sorted(option.throw))] is option]


def _table(options: Sequence[ThrowOption], score: Score | None, width: int) -> list[Line]:
    measure = "Wins" if score else "Behind"
    rows = [("Throw", "Keep", "Hand", "Least", "Most", "Crib", "Net", measure)]
    for each in options:
        cards = faces(each.throw), faces(each.keep)
        hand = f"{each.hand:.2f}", str(each.least), str(each.most)
        last = percent(each.wins) if score else behind_best(options[0].net - each.net)
        rows.append((*cards, *hand, f"{each.crib:.2f}", f"{each.net:.2f}", last))
    return fitted(rows, "<<>>>>>>", width, spare=(1, 3, 4))


def _options_json(options: Sequence[ThrowOption], score: Score | None) -> list[dict[str, object]]:
    most = max(each.net for each in options)
    return [
        {
            "keep": list(map(str, each.keep)),
            "throw": list(map(str, each.throw)),
            "hand": round(each.hand, 4),
            "min": each.least,
            "max": each.most,
            "crib": round(each.crib, 4),
            "net": round(each.net, 4),
            "behind": round(most - each.net, 4),
            **({"wins": round(each.wins, 3)} if score else {}),
        }
        for each in options
    ]
