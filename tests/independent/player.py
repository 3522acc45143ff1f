"""Someone who keeps a game at one key a card, with no go typed and their eyes on the cards.

They look at the screen only once the play is over. The `board` that they use has `press` for keys,
`prompt` and `guide` for what it asks, and `marked` for the place of the first card in doubt.
"""

import re
from itertools import pairwise

from independent.scorer import items, value

SLIPS = ("wrong card", "extra card", "missed card", "wrong player", "wrong cut", "missed cut")


def keep_deal(happenings, names, board, claims=False, keyed=0):
    """Key a deal, whose first `keyed` cards are in already."""
    laid = cards_laid(happenings)
    board.press("".join(card[0] for card, _ in laid[keyed:]))
    say_who_laid(laid, names, board)
    while happenings[-1][0] == "last" and not board.prompt.startswith("Game over"):
        board.press("g")  # only a go that wins the game has no card after it to imply it
        say_who_laid(laid, names, board)
    for kind, _, cards, points in happenings:
        if kind in ("hand", "crib"):
            before = len(board.pressed)
            count(kind == "crib", cards, laid, names, str(points) if claims else "", board)
            if kind == "hand":
                board.hand_keys.append(board.pressed[before:])


def cards_laid(happenings):
    """The starter and the cards of the play, each with its seat."""
    return [(cards[0], seat) for kind, seat, cards, _ in happenings if kind in ("cut", "card")]


def say_who_laid(laid, names, board):
    """Answer any question about a card, and return the keys that it took."""
    answers = ""
    while (name := board.prompt.partition("'s ")[0]) in names and "? (y/n)" in board.prompt:
        if "nobs?" in board.prompt or "flush:" in board.prompt:
            break
        seat = asked_about(laid, board.table.question.subject, board.marked or 0)
        answers += "y" if name == names[seat] else "n"
        board.press(answers[-1])
    return answers


def asked_about(laid, question, earliest=0):
    """Return the seat that laid the card which a question names."""
    found = re.match(
        r"After the (\w+)\W?, at (\d+):.* laid the (\w+)", question.replace("the 10", "the T")
    )
    count = 0
    for place, ((before, _), (card, seat)) in enumerate(pairwise(laid)):
        if (before[0], str(count), card[0]) == found.groups() and place >= earliest:
            return seat
        count = count + value(card) if count + value(card) <= 31 else value(card)
    raise AssertionError(f"No such card was laid: {question}")


def count(crib, cards, laid, names, claim, board, whole=False):
    """Peg a hand or the crib. With `whole`, its cards are keyed even if they were laid."""
    *hand, starter = cards
    scored = {kind: points for kind, _, points in items(hand, starter, crib)}
    rest = [card[0] for card in hand if whole or card not in dict(laid)]
    while not rest and board.prompt.startswith("Count") and (claim or "flush" in scored):
        board.press("g")  # in five-card, or the claim's digits would be cards
        say_who_laid(laid, names, board)
    if not rest and board.guide.startswith("Key the"):
        rest = [card[0] for card in hand]
    board.press("".join(rest))
    say_who_laid(laid, names, board)
    while board.prompt.startswith("Is ") and not _shows(hand, board.prompt):
        board.press("n")
    if board.prompt.startswith("Is "):
        board.press("f" if "flush" in scored else "y")
    else:
        board.press(claim)
        if "flush" in scored or "nobs?" not in board.prompt:
            board.press("f" if "flush" in scored else "\n")
        else:
            board.press("y" if "nobs" in scored else "n")
    answered = say_who_laid(laid, names, board)
    if answered and not (crib or board.state.deal.counts or board.table.question):
        if board.state.winner is None:  # in five-card, that Enter only brought the question
            count(crib, cards, laid, names, claim, board)
        return
    while board.prompt.startswith(("nobs", "Points claimed")) or "flush:" in board.prompt:
        if board.prompt.startswith("Points claimed"):
            board.press(f"{claim}\n")
        else:
            about_nobs = board.prompt.startswith("nobs")
            yes = "nobs" in scored if about_nobs else scored["flush"] == len(cards)
            board.press("y" if yes else "n")


def _shows(hand, prompt):
    shown = prompt.partition("'s hand ")[2].partition("?")[0].replace("10", "T")
    return sorted(shown.split()) == sorted(card[0] for card in hand)


def slip_and_mend(slip, at, later, laid, board):
    """Key the starter and some cards with a slip, and put it right `later` cards afterwards.

    `laid` has cards with their seats, the starter first. It returns the keys of the correction,
    or None if this slip can't be made at place `at`. [ stands for Left.
    """
    ranks = "".join(card[0] for card, _ in laid)
    rank, rest = ranks[at], ranks[at + 1 : at + 1 + later]
    other = "3" if rank == "2" else "2"
    made, mend = {
        "wrong card": (other, "[" + rank),
        "extra card": (rank + other, "[x"),
        "missed card": ("", "i" + rank),
        "wrong player": (rank, "[o"),
    }[slip.replace("cut", "card")]
    board.press(ranks[:at] + made)
    if slip == "wrong player":
        if board.marked != at - 1:
            return None
        if board.state.deal.play.laid[-1].seat == laid[at][1]:
            board.press("<g" + rank)  # a go that nobody said
    board.press(rest)
    if len(board.state.deal.play.laid) != len(ranks[:at] + made + rest) - 1:
        return None  # the slip has ended the play, or was a fifth card of its rank
    board.press(keys := "[" * len(rest) + mend)
    return keys
