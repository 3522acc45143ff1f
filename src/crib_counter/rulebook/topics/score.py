"""The board, the end of a game, wrong claims, and what goes wrong with the pegs."""

from crib_counter.rulebook.topics.topic import OTHER_GAMES, Example, Topic

TOPICS = (
    Topic(
        "pegs",
        "board, back peg, front peg, holes, street",
        "The board keeps the score, at one hole a point. Each side has two pegs, which start off "
        "the track. To score, the back peg leaps over the front one, so the front peg shows the "
        "total and the gap between them shows the last score.",
        "ACC rule 8.1",
        case="With pegs on 12 and 20, a score of 6 moves the peg on 12 to 26.",
    ),
    Topic(
        "winning",
        "121, going out, pegging out, game hole, end of the game, next game, rematch",
        "The first side to reach or pass 121 wins at that moment, whether at the cut, in the "
        "play or in the show, and by a go or his heels too. The score needn't be exact. Nothing "
        "more is counted, so there are no ties: pone counts first, and may win before the dealer "
        "counts. By custom the loser deals the next game.",
        "ACC rule 6.3 for his heels; common to all rule books; the loser's deal is common custom",
        case="Pone on 115 shows 6 and wins, though the dealer is on 120 and holds 12.",
    ),
    Topic(
        "stink hole",
        "120, dead hole",
        "Most players mean hole 120, one short of the game. Any point wins from there. Barring a "
        "win from it by a go or his heels is a house rule, which crib doesn't apply.",
        "Custom",
        case='If your house bars it, and Bob wins from 120 by a go: "undo", then go on by points.',
    ),
    Topic(
        "skunk",
        "lurch, lurched, skunked, double skunk, skunk line",
        "A loser on 90 or less is skunked; 91 is safe. On 60 or less it is a double skunk, which "
        "is a house rule. In a game to 61 the loser is skunked, or lurched, on 30 or less, and "
        "there is no double skunk. In many homes a skunk counts as two games (--skunks-double), "
        "and in some a double skunk as three or four.",
        f"ACC rule 1.6, read second-hand; the game to 61 from {OTHER_GAMES}; two games is custom",
        case="121 to 90 is a skunk. 121 to 91 is not.",
    ),
    Topic(
        "game points",
        "match, best of, spread, tournament",
        "A win is 2 game points, a skunk 3 and a loss 0. The spread is 121 less the loser's "
        "score. Standings go by game points, then games won, then spread. As a house rule, crib "
        "gives 3 for a double skunk too, and among three players 3 if either loser is skunked.",
        "ACC rule 12.1; standings from ACC practice, read second-hand",
        case="Winning 121 to 88 is 3 game points and a spread of 33.",
    ),
)
CLAIMS = (
    Topic(
        "underpegging",
        "underclaim, undercount, missed points, pegged too few",
        "Points that a player fails to claim or to peg are lost: the lower score stands. The "
        "opponent takes them only if muggins was agreed. crib applies this only with --strict or "
        "--muggins; otherwise it pegs the true score.",
        "ACC rule 8.3",
        (Example("hand", "JH 5C 6D 8S QH", claim=4),),
    ),
    Topic(
        "muggins",
        "steal, stealing points, cutthroat",
        "Only where agreed beforehand (--muggins): the opponent takes points missed in the play, "
        "a hand or the crib, but never his heels or a penalty. It takes no more than the holes "
        "that could have been pegged, which crib reads as stopping at the game hole: on 115, "
        "holding 20 and claiming 4 gives the opponent 2. As a house rule, among three players "
        "the next one round takes them.",
        "ACC rules 10.1 to 10.3, and 10.4.a for the most that it takes",
        (Example("hand", "2H 3S KD KC QH", "The opponent takes the difference.", claim=6),),
        case='Bob lays a card and misses its score. Type "claim 0" after the card.',
    ),
    Topic(
        "overpegging",
        "overclaim, overcount, pegged too many, strict, penalty",
        "When a player claims or pegs too many points, the peg is put right, and the opponent "
        "takes the excess. crib gives the excess only with --strict. As a house rule, among "
        "three players the next one round takes it.",
        "Traditional law (Hoyle's Games); ACC rule 8.4 covers it, wording not confirmed",
        (Example("hand", "2S 4D 4C 5H TS", "The opponent takes the difference.", claim=8),),
        case='Bob pegged 2 too many. Type "bob -2", and in strict play "ann +2".',
    ),
    Topic(
        "false claim of game",
        "false claim, claiming game, false win",
        "When an overclaim would have won the game, three things follow in order. The offender "
        "goes to the true score. The opponent takes the overclaim, measured up to hole 121. The "
        "offender goes back 15. crib applies this only with --strict.",
        "ACC rule 8.4",
        case="On 110, holding 8 and claiming 12: the offender ends on 103; the opponent gains 3.",
    ),
)
MISHAPS = (
    Topic(
        "wrong peg",
        "",
        "If a player pegs with the opponent's peg, the opponent pegs 2.",
        "ACC rule 8, read second-hand",
        case='Bob moves Ann\'s peg. Type "ann +2"; "set ann 57" puts a peg on any hole.',
    ),
    Topic(
        "front peg lifted",
        "",
        "If a player lifts their own front peg instead of the back one, it goes behind the "
        "other, which becomes the score.",
        "Hoyle",
        case='Bob has pegs on 57 and 63, and lifts the one on 63. Type "set bob 57".',
    ),
    Topic(
        "pegging backwards",
        "",
        "If a player pegs the wrong way along the board, point it out. What was lost by it can't "
        "be taken by muggins.",
        "ACC rule 10.3",
        case="crib's own pegs haven't gone back; \"board\" shows them. To agree with the real "
        'board: "set bob 57".',
    ),
    Topic(
        "pegs knocked out",
        "",
        "Pegs that are knocked out go back where both players agree.",
        "League rule",
        case='Type "board" to see where they were, or "set bob 57" to agree on another hole.',
    ),
)
