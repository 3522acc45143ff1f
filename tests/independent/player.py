"""Someone who keeps a game at one key a card, types no go, and answers what the screen asks."""

from independent.scorer import items


def keep_deal(happenings, names, press, prompt, claims=False, keyed=0):
    """`press` takes one key, and `prompt` gives the prompt. The first `keyed` cards are in."""
    laid = []
    for at, (kind, seat, cards, points) in enumerate(happenings):
        if kind in ("cut", "card"):
            laid += cards
            if len(laid) <= keyed:
                continue
            press(cards[0][0])
            while prompt().endswith("(y/n)"):
                press("y" if prompt().startswith(f"{names[seat]}'s") else "n")
        elif kind == "last" and at == len(happenings) - 1:
            # Only a go that wins the game has no card after it to imply it.
            while not prompt().startswith("Game over"):
                press("g")
        elif kind in ("hand", "crib"):
            _count(kind == "crib", cards, laid, str(points) if claims else "", press, prompt)


def _count(crib, cards, laid, claim, press, prompt):
    *hand, starter = cards
    scored = {kind: points for kind, _, points in items(hand, starter, crib)}
    rest = [card[0] for card in hand if card not in laid]
    while claim and not rest and prompt().startswith("Count"):
        press("g")  # or the claim's digits would be cards
    for key in [*rest, *claim]:
        press(key)
    press("f" if "flush" in scored else "\n")
    while prompt().endswith("(y/n)"):
        yes = "nobs" in scored if prompt().startswith("nobs") else scored["flush"] == len(cards)
        press("y" if yes else "n")


SLIPS = ("wrong card", "extra card", "missed card", "wrong player", "wrong cut", "missed cut")


def slip_and_mend(slip, at, later, cards, names, press, prompt):
    """Key the starter and some cards with a slip, and put it right `later` cards afterwards.

    `cards` are ranks with their seats, the starter first. It returns the keys of the correction,
    or None if this slip can't be made at place `at`. [ stands for Left.
    """

    def answer(truth, lie=False):
        answers = ""
        while prompt().endswith("(y/n)"):
            name, _, face = prompt().removesuffix("? (y/n)").rpartition("'s ")
            seats = {seat for rank, seat in truth if rank == face.replace("10", "T")}
            if len(seats) != 1:
                return None  # two players laid that rank, and the prompt alone can't say which
            answers += "y" if (names[seats.pop()] == name) != lie else "n"
            press(answers[-1])
        return answers

    (rank, seat), rest = cards[at], cards[at + 1 : at + 1 + later]
    other = "3" if rank == "2" else "2"
    made, mend = {
        "wrong card": ([(other, seat)], "[" + rank),
        "extra card": ([(rank, seat), (other, seat)], "[x"),
        "missed card": ([], "i" + rank),
        "wrong player": ([(rank, seat)], "[o"),
    }[slip.replace("cut", "card")]
    for place, card in enumerate([*cards[:at], *made, *rest]):
        if place and not prompt().startswith("Count") and not prompt().endswith("leads>"):
            return None  # the slip has ended the play, or the game
        lie = slip == "wrong player" and place == at
        press(card[0])
        if answer([card], lie) == "" and lie:
            return None
    keys = "[" * len(rest) + mend
    press(keys)
    answers = answer(cards[max(1, at) : at + 1 + later])
    return None if answers is None else keys + answers
