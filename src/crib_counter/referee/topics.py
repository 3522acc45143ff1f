"""The text of the rules: the one source of `crib rules` and of docs/rules.md."""

from typing import Literal, NamedTuple

from crib_counter.rules import SIX_CARD, VARIANTS, Variant


class Example(NamedTuple):
    """Cards only. The scorer works out the points whenever the example is shown."""

    kind: Literal["hand", "crib", "play"]
    cards: str
    lead: str = ""
    claim: int | None = None
    variant: Variant = SIX_CARD


class Topic(NamedTuple):
    name: str
    aliases: str  # between commas
    text: str
    source: str
    examples: tuple[Example, ...] = ()
    case: str = ""  # an example that needs no cards


SOURCES = (
    "ACC rules are the American Cribbage Congress's tournament rules as published in 2010; a "
    "newer edition may differ. The wording is crib's own. crib is for home and club tables, not "
    "for sanctioned play."
)
_OTHER_GAMES = "Hoyle's Games Modernized; Bicycle's rules"

TOPICS = (
    Topic(
        "basics",
        "beginner, how to play, learn, start, introduction",
        "Two players race to 121 points. Each is dealt six cards and throws two, face down, to "
        "the crib, an extra hand that belongs to the dealer. The other player is called pone. "
        "Pone cuts, and the dealer turns up the starter: in this deal, Q♥.",
        "ACC rules 1.7, 7.1 and 9.2",
        (
            Example(
                "play",
                "KD 5S 2H 4D 3S 6C go go KC 9H",
                "First comes the play. Pone leads, and you lay cards in turn, adding them up, "
                "never past 31. Who can't lay says go. Fifteens, pairs and runs score at once.",
            ),
            Example(
                "hand",
                "2H 3S KD KC QH",
                "Then comes the show. Each takes their four cards back and counts them with the "
                "starter. Pone is first.",
            ),
            Example("hand", "4D 5S 6C 9H QH", "The dealer is next."),
            Example(
                "crib",
                "7C 8D JH AS QH",
                "Last, the dealer counts the crib. The deal then passes to the other player.",
            ),
        ),
    ),
    Topic(
        "values",
        "ace, ace high, ace low, face cards, court cards, ten-cards, king, queen, cards",
        "The ace is 1 and always low. Jack, queen and king each count 10 towards a fifteen or "
        "the count, but keep their own ranks for pairs and runs.",
        "ACC rule 1.7",
        (Example("hand", "QH KS AD 3C 7H", "Q-K-A is no run."),),
    ),
    Topic(
        "deal",
        "dealer, dealing, first deal, cut for deal, who deals, pone",
        "Each player cuts, and the lower card deals first. After that the deal alternates. Each "
        "gets six cards and throws two to the dealer's crib. The non-dealer is called pone.",
        "Common to all rule books",
        case="Ann cuts a 4 and Bob a 9: Ann deals, and has the first crib.",
    ),
    Topic(
        "crib",
        "box, kitty, discard, throw",
        "The crib is the four cards thrown away. It belongs to the dealer, who counts it last, "
        "with the starter. It scores like a hand, except that a flush needs all five cards.",
        "ACC rules 1.6 and 9.2",
        (Example("crib", "5H 5D JS QC 4S"),),
    ),
    Topic(
        "heels",
        "his heels, nibs, his nibs, starter, cut, turn up, jack cut, cut a jack, two for his heels",
        "The starter is the card turned up after the throw. If it is a jack, the dealer pegs 2 "
        "at once, and that can win the game. That jack is nobody's nobs.",
        "ACC rule 6.3",
        (Example("hand", "2C 4D 6H 8S JD", "His heels is no part of a hand."),),
    ),
    Topic(
        "play",
        "pegging, lead, who leads, restart, the count",
        "Pone leads. Players lay cards in turn and add them up; the count never passes 31. "
        "Making 15 or 31 is 2, and pairs and runs score too, so one card can earn several things. "
        "When nobody can lay, the count restarts with the next player who has cards. Nothing "
        "carries over a restart.",
        "ACC rules 1.7 and 7.1",
        (Example("play", "4 6 5"),),
    ),
    Topic(
        "go",
        "one for the go, last card, one for last, last, final card, pass",
        "Who can lay must. Who can't says go, and the others lay on for as long as they can. The "
        "last to lay below 31 takes 1, once. The final card of the play takes that 1 too, so a "
        "final card that makes 15 is 3.",
        "ACC rule 1.7",
        (Example("play", "T K 2 A go 3 4"),),
    ),
    Topic(
        "31",
        "thirty-one, thirty one for two",
        "A card that makes 31 takes 2 for it. There is no go on top, even for the final card of "
        "the play. A pair or run made by the same card still counts.",
        "ACC rule 1.7",
        (Example("play", "K Q T A"),),
    ),
    Topic(
        "runs in the play",
        "pegging runs, run in play, out of order, broken run",
        "A card scores the longest run that it completes with the cards just before it, at 1 a "
        "card. They may lie in any order, but a repeat or any other card among them breaks the "
        "run. The play has no double runs.",
        "ACC rule 1.7",
        (Example("play", "7 6 8 6", "The second 6 makes no run."),),
    ),
    Topic(
        "show",
        "counting, hand, scoring, order, who counts first, first count",
        "After the play each hand is counted with the starter: fifteens, pairs, runs, a flush "
        "and nobs. Pone's hand is first, then the dealer's, then the crib. The order matters, "
        "because the first to 121 wins there and then.",
        "ACC rules 1.7 and 9.2",
        (Example("hand", "2H 3S KD KC QH"),),
    ),
    Topic(
        "fifteens",
        "15, fifteen, fifteen two",
        "In the show, every different set of cards that adds up to 15 is 2. A card may be in "
        "many sets, but the same cards in another order are one set. In the play, bringing the "
        "count to 15 is 2.",
        "ACC rule 1.7",
        (Example("hand", "2S 4D 4C 5H TS"),),
    ),
    Topic(
        "pairs",
        "pair, pair royal, double pair royal, three of a kind, four of a kind, trips",
        "Two of a rank are 2. Three are a pair royal, for 6, and four a double pair royal, for "
        "12. Ten-cards of different ranks don't pair. In the play the cards must be laid one "
        "straight after another.",
        "ACC rule 1.7",
        (Example("play", "4 4 4"),),
    ),
    Topic(
        "runs",
        "run, sequence, straight, wrap around",
        "Three or more ranks in a row score 1 a card, in any suits. Only the longest run counts, "
        "not the shorter ones inside it. The ace is low, so Q-K-A is no run.",
        "ACC rule 1.7",
        (Example("hand", "TH JS QD QC KH"),),
    ),
    Topic(
        "double run",
        "triple run, double-double run, quadruple run, double run of four",
        "In the show, a repeated rank inside a run makes the run again. The named totals include "
        "their pairs, but not their fifteens: a double run is 8, a double run of four 10, a "
        "triple run 15 and a double-double run 16.",
        "ACC rule 1.7; the names are custom",
        (Example("hand", "8S 8C 9D TH 8H"),),
    ),
    Topic(
        "flush",
        "flushes, suits, same suit, crib flush",
        "Four of a suit in the hand is 4, and 5 if the starter matches. Three and the starter is "
        "nothing. A crib needs all five. There is no flush in the play.",
        "ACC rules 1.6 and 1.7",
        (Example("hand", "2H 4H 6H 8H KS"), Example("crib", "2H 4H 6H 8H KS")),
    ),
    Topic(
        "nobs",
        "knobs, nob, his nobs, one for his nob, jack, right jack, knave",
        "The jack of the starter's suit, held in a hand or the crib, is 1. A jack that is itself "
        "the starter is not nobs: see heels.",
        "ACC rule 1.7",
        (Example("hand", "JH 2C 6D 8S QH"),),
    ),
    Topic(
        "nineteen",
        "19, zero, nothing, impossible scores, 29, best hand, perfect hand",
        "No hand can score 19, so players say nineteen for a hand of nothing, and the pegs don't "
        "move. Nor can a hand score 25, 26, 27 or over 29.",
        "ACC rule 8.2, for the pegs; the name is custom",
        (Example("hand", "TH JH 2D 7H KS"), Example("hand", "5H 5C 5D JS 5S", "The best hand.")),
    ),
    Topic(
        "pegs",
        "board, back peg, front peg, holes, street",
        "Each side has two pegs. To score, the back peg leaps over the front one, so the gap "
        "between them shows the last score.",
        "ACC rule 8.1",
        case="With pegs on 12 and 20, a score of 6 moves the peg on 12 to 26.",
    ),
    Topic(
        "winning",
        "121, going out, pegging out, game hole, end of the game, next game, rematch",
        "The first side to reach 121 wins at that moment, whether at the cut, in the play or in "
        "the show. Nothing more is counted. By custom the loser deals the next game.",
        "ACC rule 9.2; the loser's deal is common custom",
        case="Pone on 115 shows 6 and wins, though the dealer is on 120 and holds 12.",
    ),
    Topic(
        "skunk",
        "lurch, lurched, skunked, double skunk, skunk line",
        "A loser on 90 or less is skunked; 91 is safe. On 60 or less it is a double skunk, which "
        "is a house rule. In a game to 61 the loser is skunked, or lurched, on 30 or less, and "
        "there is no double skunk.",
        f"ACC rule 1.6, read second-hand; the game to 61 from {_OTHER_GAMES}",
        case="121 to 90 is a skunk. 121 to 91 is not.",
    ),
    Topic(
        "game points",
        "match, best of, spread, tournament",
        "A win is 2 game points, a skunk 3 and a loss 0. The spread is 121 less the loser's "
        "score. As a house rule, crib gives 3 for a double skunk too, and among three players 3 "
        "if either loser is skunked.",
        "ACC rule 12.1",
        case="Winning 121 to 88 is 3 game points and a spread of 33.",
    ),
    Topic(
        "underpegging",
        "underclaim, undercount, missed points, pegged too few",
        "Points that a player fails to claim are lost. crib applies this only with --strict or "
        "--muggins; otherwise it pegs the true score.",
        "ACC rule 8.3",
        (Example("hand", "JH 5C 6D 8S QH", claim=4),),
    ),
    Topic(
        "muggins",
        "steal, stealing points, cutthroat",
        "Only where agreed beforehand (--muggins): the opponent takes points missed in the play, "
        "a hand or the crib, but never his heels. As a house rule, among three players the next "
        "one round takes them.",
        "ACC rules 10.1 to 10.3",
        (Example("hand", "2H 3S KD KC QH", "The opponent takes the difference.", claim=6),),
    ),
    Topic(
        "overpegging",
        "overclaim, overcount, pegged too many, strict, penalty",
        "The peg is put right, and the opponent takes the excess. crib gives the excess only "
        "with --strict. As a house rule, among three players the next one round takes it.",
        "Traditional law (Hoyle's Games); ACC rule 8.4 covers it, wording not confirmed",
        (Example("hand", "2S 4D 4C 5H TS", "The opponent takes the difference.", claim=8),),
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
    Topic(
        "renege",
        "reneging, revoke, false go, could have played",
        "Saying go while able to lay is a renege. Later cards go back with their points, and the "
        "opponent takes 2 for each card that could have been laid. crib reports it, and the "
        "players decide.",
        "ACC rule 7.3, read second-hand",
        (Example("play", "K Q 5 go go 3"),),
    ),
    Topic(
        "misdeal",
        "wrong number of cards, redeal, too many cards, too few cards",
        "If a wrong number of cards is found during the play, the usual remedy is to take back "
        "the deal's points and have the same player deal again. The full rule has many cases.",
        "ACC rule 4.4, read second-hand",
        case="Bob finds a fifth card in his hand. Type redeal, and the same dealer deals again.",
    ),
    Topic(
        "short game",
        "61, once around, sixty-one",
        "The six-card game to 61. The loser is lurched on 30 or less.",
        _OTHER_GAMES,
        case="crib game Ann Bob --to 61",
    ),
    Topic(
        "three players",
        "three-handed, 3 players, three",
        "Each is dealt five and throws one; the crib's fourth card comes from the pack. The "
        "player on the dealer's left leads, shows first and deals next. Each loser is judged for "
        "a skunk apart. As a house rule, the lowest score deals the next game.",
        _OTHER_GAMES,
        case="crib game Ann Bob Cy: Ann deals, and Bob leads.",
    ),
    Topic(
        "four players",
        "partners, partnerships, doubles, teams, 4 players, four",
        "Partners sit opposite each other and share a score. Each is dealt five and throws one. "
        "The player on the dealer's left leads, shows first and deals next.",
        _OTHER_GAMES,
        case="crib game Ann Bob Cy Di: Ann and Cy play Bob and Di.",
    ),
    *(
        Topic(
            each.name,
            each.aliases,
            each.text,
            _OTHER_GAMES,
            (Example("hand", each.example, variant=each),),
        )
        for each in VARIANTS[1:]
    ),
)
