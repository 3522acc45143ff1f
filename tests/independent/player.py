"""Someone who keeps a game at one key a card, types no go, and answers what the screen asks."""

from independent.scorer import items


def keep_deal(happenings, names, press, prompt, claims=False):
    """`press` takes one key, and `prompt` gives the prompt as it now stands."""
    laid = []
    for at, (kind, seat, cards, points) in enumerate(happenings):
        if kind == "cut":
            press(cards[0][0])
        elif kind == "card":
            laid += cards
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
    while claim and not rest and ", at " in prompt():
        press("g")  # or the claim's digits would be cards
    for key in [*rest, *claim]:
        press(key)
    press("f" if "flush" in scored else "\n")
    while prompt().endswith("(y/n)"):
        yes = "nobs" in scored if prompt().startswith("nobs") else scored["flush"] == len(cards)
        press("y" if yes else "n")
