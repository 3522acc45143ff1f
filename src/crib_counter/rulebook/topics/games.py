"""Other forms of the game."""

from crib_counter.rulebook.topics.topic import OTHER_GAMES, Example, Topic
from crib_counter.rules import VARIANTS

TOPICS = (
    Topic(
        "short game",
        "61, once around, sixty-one",
        "The six-card game to 61. The loser is lurched on 30 or less, and there is no double "
        "skunk.",
        OTHER_GAMES,
        case="crib game Ann Bob --to 61",
    ),
    Topic(
        "three players",
        "three-handed, 3 players, three",
        "Each is dealt five and throws one; the crib's fourth card comes from the pack. The "
        "player on the dealer's left cuts, leads, shows first and deals next. The game is to 121, "
        "and each loser is judged for a skunk apart. As a house rule, the lowest score deals the "
        "next game.",
        OTHER_GAMES,
        case="crib game Ann Bob Cy: Ann deals, and Bob leads.",
    ),
    Topic(
        "four players",
        "partners, partnerships, doubles, teams, 4 players, four",
        "Partners sit opposite each other and share a score, to 121. Each is dealt five and "
        "throws one. The player on the dealer's left cuts, leads, shows first and deals next.",
        OTHER_GAMES,
        case="crib game Ann Bob Cy Di: Ann and Cy play Bob and Di.",
    ),
    *(
        Topic(
            each.name,
            each.aliases,
            each.text,
            OTHER_GAMES,
            (Example("hand", each.example, variant=each),),
        )
        for each in VARIANTS[1:]
    ),
    Topic(
        "unsupported games",
        "seven-card, lowball, variants",
        "crib doesn't support seven-card cribbage, lowball (losing cribbage), solitaire or games "
        "for more than four, and has no rules for them. It keeps the six-card game for two, "
        "three or four players, to 121 or 61, and five-card cribbage for two.",
        "crib's own limits",
        case="For the games that it does keep: crib game --help",
    ),
)
