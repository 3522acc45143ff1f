"""The show, and what goes wrong in it."""

from crib_counter.rulebook.topics.topic import Example, Topic

TOPICS = (
    Topic(
        "show",
        "counting, hand, scoring, order, who counts first, first count",
        "After the play each player takes back their four cards and counts them with the "
        "starter: fifteens, pairs, runs, a flush and nobs. A card can be used again in any "
        "combination that differs by at least one card. Pone's hand is first, then the dealer's, "
        "then the crib. The order matters, because the first to 121 wins there and then.",
        "ACC rules 1.7 and 9.2",
        (Example("hand", "2H 3S KD KC QH"),),
    ),
    Topic(
        "fifteens",
        "15, fifteen, fifteen two",
        "In the show, every different set of cards that adds up to 15 is 2, whether it has two "
        "cards or all five. A card may be in many sets, but the same cards in another order are "
        "one set. In the play, bringing the count to 15 is 2.",
        "ACC rule 1.7",
        (Example("hand", "2S 4D 4C 5H TS"),),
    ),
    Topic(
        "pairs",
        "pair, pair royal, double pair royal, three of a kind, four of a kind, trips",
        "Two of a rank are 2. Three are a pair royal, for 6, and four a double pair royal, for "
        "12. Ten-cards of different ranks, such as a king and a queen, don't pair. In the play "
        "the cards must be laid one straight after another, within one count.",
        "ACC rule 1.7",
        (Example("play", "4 4 4"),),
    ),
    Topic(
        "runs",
        "run, sequence, straight, wrap around",
        "Three or more ranks in a row score 1 a card, in any suits: 3, 4, or 5 for a run of "
        "five. The starter can be one of them. Only the longest run counts, not the shorter ones "
        "inside it. The ace is low, so A-2-3 is a run, and Q-K-A and K-A-2 are not.",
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
        "The jack of the starter's suit, held in a hand or the crib, is 1 in the show. A jack "
        "that is itself the starter is not nobs: it is his heels, or nibs, and gives the dealer "
        "2 at once.",
        "ACC rule 1.7",
        (Example("hand", "JH 2C 6D 8S QH"),),
    ),
    Topic(
        "nineteen",
        "19, zero, nothing, impossible scores, 29, best hand, perfect hand",
        "No hand can score 19, so players say nineteen for a hand of nothing, and the pegs don't "
        "move. Nor can a hand score 25, 26, 27 or over 29. The best hand, 29, is three fives and "
        "a jack, with the five of the jack's suit as the starter.",
        "ACC rule 8.2, for the pegs; the name is custom",
        (Example("hand", "TH JH 2D 7H KS"), Example("hand", "5H 5C 5D JS 5S", "The best hand.")),
    ),
    Topic(
        "saying the count",
        "calls",
        'A hand is said as a running total, fifteens first: "fifteen two, fifteen four, and a '
        'pair is six". In the play, say the count and then the points: "fifteen for two", '
        '"twenty-four for three", "one for the go", "one for last". Jacks are "two for his '
        'heels" and "one for his nob".',
        "Custom",
        (Example("hand", "JH 5C 5D 8S QH"),),
    ),
)
MISHAPS = (
    Topic(
        "dealer counts first",
        "",
        "If the dealer counts before pone, the points go back, pone counts, and the dealer pegs "
        "again. There is no penalty.",
        "ACC rule 9.2",
        case='Ann deals and pegs her hand first. Type "undo", then Bob\'s hand, then hers.',
    ),
    Topic(
        "hand forgotten",
        "crib forgotten",
        "A hand or a crib that is forgotten is lost once the cards are gathered.",
        "League rule",
        case='Ann forgets her crib, and the cards are gathered. Type "crib 0"; for a hand, '
        '"hand 0". If that hand is counted from the cards laid, take its points off: "ann -4".',
    ),
)
