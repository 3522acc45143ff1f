"""Why one card or throw is better than another, in a player's terms."""


def percent(chance: float) -> str:
    """An estimate is never shown as a certainty."""
    whole = round(100 * round(chance, 3))
    return "under 1%" if whole < 1 else "over 99%" if whole > 99 else f"{whole}%"


def signed(points: float, places: int) -> str:
    return f"{points:+z.{places}f}"


def behind_best(gap: float) -> str:
    return "best" if gap < 1e-9 else f"{gap:.2f}"
