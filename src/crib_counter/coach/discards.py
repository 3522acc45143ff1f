"""Ranking the fifteen throws from six cards."""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from crib_counter.cards import PACK, Cards, check_pack, faces
from crib_counter.coach.chances import Score
from crib_counter.coach.crib_values import AT_RANDOM, Habits, Unseen, habits_from
from crib_counter.coach.reasons import behind_best, signed
from crib_counter.coach.starters import (
    SUITS_ASSUMED,
    cuts_for,
    starters_that_help,
    with_mixed_suits,
)
from crib_counter.coach.tables import DEALER_THROWS, PONE_THROWS
from crib_counter.display.lines import BLANK, Line, fitted, line
from crib_counter.display.output import Report
from crib_counter.errors import Ambiguous, Illegal
from crib_counter.notation.cards import read_cards
from crib_counter.rules import FIFTEEN, SIX_CARD
from crib_counter.scoring.lay import count_of
from crib_counter.scoring.show import count_hand
from crib_counter.text import counted, listed, pattern, tidy

_THROWN = 2
_DEALT = SIX_CARD.kept + _THROWN
_S = "['\u2019]?s"
_MINE = r"(?:my|our)(?: own)?|own"
_THEIRS = rf"their|his|her|not (?:my|our)|(?:the |my )?(?:opponent|opp)(?:{_S}?|s['\u2019])?"
_WHOSE = pattern(
    rf"[,;(]? ?\b(?:and )?(?:(?:it{_S}|it is|for|to|into|in|on|with) )?"
    rf"(?:(?:(?P<mine>{_MINE})|{_THEIRS})[ -](?:crib|box|deal)"
    rf"|(?:as|i['\u2019]?m|i am) (?:the )?(?:(?P<dealer>dealer|dealing)|pone))\b[,;:).]?"
)
_NOT_COUNTED = "Pegging and the position on the board aren't counted."


class ThrowOption(NamedTuple):
    keep: Cards
    throw: Cards
    hand: float
    least: int
    most: int
    crib: float
    net: float


def discard_report(
    text: str,
    width: int,
    *,
    dealer: bool = False,
    pone: bool = False,
    opponent: str = "skilled",
    score: Score | None = None,
) -> Report:
    """Rank the throws from the six cards in `text`."""
    dealt, dealer = read_dealt(text, dealer, pone)
    options = rank_throws(dealt, dealer, skilled=opponent == "skilled")
    lines = discard_lines(options, dealer, opponent, width)
    return Report(lines, discard_json(options, dealer, opponent))


def opponent_habits(dealer: bool, skilled: bool = True) -> Habits:
    """How the other player throws, when we are, or are not, the dealer."""
    return habits_from(PONE_THROWS if dealer else DEALER_THROWS) if skilled else AT_RANDOM


def rank_throws(cards: Cards, dealer: bool, skilled: bool) -> list[ThrowOption]:
    """Best first."""
    if len(cards) != _DEALT:
        raise Illegal(
            f"A throw is chosen from six cards, not {counted(len(cards), 'card')} "
            f"({faces(cards) or 'none given'}). Give all six, with no starter."
        )
    check_pack(cards)
    filled = with_mixed_suits(cards)
    unseen = Unseen(filled, opponent_habits(dealer, skilled))
    # Throws that look alike as typed are pooled, so that the suits filled in favour none of them.
    alike: dict[Cards, list[tuple[Cards, Cards, list[int], float]]] = {}
    for places in combinations(range(_DEALT), _THROWN):
        (keep, throw), (kept, thrown) = _split(cards, places), _split(filled, places)
        totals = [cut.total for cut in cuts_for(kept, filled, False, flushes=keep == kept)]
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
    return sorted(options, key=lambda option: -round(option.net, 9))


def _split(cards: Cards, thrown: tuple[int, ...]) -> tuple[Cards, Cards]:
    kept = tuple(card for at, card in enumerate(cards) if at not in thrown)
    return kept, tuple(cards[at] for at in thrown)


class WhoseCrib(Ambiguous):
    """Nothing says whose crib it is."""


def read_dealt(text: str, dealer: bool = False, pone: bool = False) -> tuple[Cards, bool]:
    """The cards, and whether the crib is the player's own, by the words or by the flags."""
    text = tidy(text)
    own = {bool(said["mine"] or said["dealer"]) for said in _WHOSE.finditer(text)}
    own |= {whose for whose, given in ((True, dealer), (False, pone)) if given}
    if len(own) != 1:
        raise (Ambiguous if own else WhoseCrib)(
            'Whose crib is it? Give one of "my crib" (--dealer) and "their crib" (--pone).'
        )
    return read_cards(tidy(_WHOSE.sub(" ", text))), own.pop()


def throw_reason(best: ThrowOption, dealer: bool) -> str:
    """One sentence. What it says of other throws holds only for the best."""
    held, dealt = count_hand(best.keep, None).total, (*best.keep, *best.throw)
    points = f"{counted(held, 'point')} already" if held else "no points yet"
    helped = f"{starters_that_help(best.keep, dealt)} of the {len(PACK) - len(dealt)} starters"
    hand = f"You keep {points}, and {helped} add a fifteen, a pair or a run"
    throw, gifts = faces(best.throw), listed(_good_for_a_crib(best.throw))
    if dealer and gifts:
        return f"{hand}; {throw} sends {gifts} to your own crib."
    if dealer:
        return f"{hand}; a better throw for your crib than {throw} would cost more than it gains."
    if gifts:
        return f"{hand}; {throw} gives the opponent {gifts}, but don't spoil a hand to avoid that."
    return f"{hand}; {throw} keeps fives and pairs out of the opponent's crib."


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


def _discard_notes(options: Sequence[ThrowOption], opponent: str) -> list[str]:
    how = "as a good player does" if opponent == "skilled" else "at random"
    suited = all(card.suit for card in (*options[0].keep, *options[0].throw))
    assumed = [] if suited else [SUITS_ASSUMED]
    return [f"The opponent is taken to throw {how}.", *assumed, _NOT_COUNTED]


def discard_lines(
    options: Sequence[ThrowOption], dealer: bool, opponent: str, width: int
) -> list[Line]:
    best = options[0]
    rows = [("Throw", "Keep", "Hand", "Least", "Most", "Crib", "Net", "Behind")]
    # Without suits, several throws can be the same cards.
    for each in {tuple(sorted(option.throw)): option for option in options}.values():
        cards = faces(each.throw), faces(each.keep)
        hand = f"{each.hand:.2f}", str(each.least), str(each.most)
        behind = behind_best(best.net - each.net)
        rows.append((*cards, *hand, f"{each.crib:.2f}", f"{each.net:.2f}", behind))
    role, net = ("dealer", "hand plus your crib") if dealer else ("pone", "hand less their crib")
    return [
        line(f"As {role}, throw {faces(best.throw)} and keep {faces(best.keep)}.", style="strong"),
        line(throw_reason(best, dealer)),
        BLANK,
        *fitted(rows, "<<>>>>>>", width, spare=(1, 3, 4)),
        BLANK,
        line(
            f"Net is your {net}, in mean points. ",
            " ".join(_discard_notes(options, opponent)),
            style="quiet",
        ),
    ]


def discard_json(options: Sequence[ThrowOption], dealer: bool, opponent: str) -> dict[str, object]:
    return {
        "options": [
            {
                "keep": list(map(str, each.keep)),
                "throw": list(map(str, each.throw)),
                "hand": round(each.hand, 4),
                "min": each.least,
                "max": each.most,
                "crib": round(each.crib, 4),
                "net": round(each.net, 4),
                "behind": round(abs(options[0].net - each.net), 4),
            }
            for each in options
        ],
        "reason": throw_reason(options[0], dealer),
        "dealer": dealer,
        "opponent": opponent,
        "notes": _discard_notes(options, opponent),
    }


def why_throw(better: ThrowOption, made: ThrowOption, dealer: bool) -> str:
    crib = "own crib" if dealer else "opponent's crib"
    hand, thrown = signed(better.hand - made.hand, 1), signed(better.crib - made.crib, 1)
    return f"{hand} in hand, {thrown} in {crib}"
