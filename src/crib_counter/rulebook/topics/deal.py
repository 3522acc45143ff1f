"""From the shuffle to the starter, and what goes wrong on the way."""

from crib_counter.rulebook.topics.topic import Example, Topic

TOPICS = (
    Topic(
        "values",
        "ace, ace high, ace low, face cards, court cards, ten-cards, king, queen, cards",
        "The ace is 1 and always low, never 11. Two to ten are worth their number. Jack, queen "
        "and king each count 10 towards a fifteen or the count, but keep their own ranks for "
        "pairs and runs.",
        "ACC rule 1.7",
        (Example("hand", "QH KS AD 3C 7H", "Q-K-A is no run."),),
    ),
    Topic(
        "shuffle",
        "reshuffle, pack, jokers",
        "The whole pack of 52 is shuffled before every deal, and the dealer shuffles last. There "
        "are no jokers.",
        "ACC rule 2 for the shuffle; common to all rule books",
        case="Bob may shuffle too, but Ann is dealing, so she shuffles after him.",
    ),
    Topic(
        "deal",
        "dealer, dealing, first deal, cut for deal, who deals, pone",
        "Each player cuts, and the lower card deals first; the ace is lowest. After that the deal "
        "alternates, and the crib with it. The non-dealer is called pone. The dealer gives six "
        "cards each, one at a time and face down, starting with pone or the dealer's left. Each "
        "throws two to the dealer's crib and keeps four.",
        "Common to all rule books; Hoyle for the order of dealing",
        case="Ann cuts a 4 and Bob a 9: Ann deals, and has the first crib.",
    ),
    Topic(
        "crib",
        "box, kitty, discard, throw",
        "The crib is the four cards thrown away, face down: two from each player, before the "
        "starter is cut. It belongs to the dealer, and takes no part in the play. The dealer "
        "turns it over and counts it last, with the starter. It scores like a hand, except that "
        "a flush needs all five cards.",
        "ACC rules 1.6 and 9.2",
        (Example("crib", "5H 5D JS QC 4S"),),
    ),
    Topic(
        "starter card",
        "cut card, who cuts",
        "The starter is the card turned up after the throw. Once everyone has thrown, pone cuts "
        "the pack and the dealer turns up the top card; among three or four, the dealer's left "
        "cuts. In the show it is the fifth card of every hand and of the crib. It plays no part "
        "in the play, except that a jack gives the dealer 2 for his heels.",
        "ACC rules 1.7, 6.1 and 6.3; league rules and Bicycle for three or four",
        (Example("hand", "2H 3S KD KC QH"),),
    ),
    Topic(
        "heels",
        "his heels, nibs, his nibs, starter, cut, turn up, jack cut, cut a jack, two for his heels",
        "The starter is the card turned up after the throw. If it is a jack, the dealer pegs 2 "
        "at once, and that can win the game. That jack is nobody's nobs.",
        "ACC rule 6.3",
        (Example("hand", "2C 4D 6H 8S JD", "His heels is no part of a hand."),),
    ),
)
MISHAPS = (
    Topic(
        "tied cut",
        "",
        "If both cut the same rank for the deal, both cut again. The lower card deals, and the "
        "ace is lowest.",
        "Hoyle",
        case='Both cut a 7, and then Bob cuts lower. If Ann was put down to deal: "dealer bob".',
    ),
    Topic(
        "misdeal",
        "wrong number of cards, redeal, too many cards, too few cards",
        "If the wrong number of cards is dealt, and it is seen before the cut, the same dealer "
        "deals again. There is no penalty, however often it happens, and the crib isn't lost. "
        "If a wrong number is found during the play, the usual remedy is to take back the deal's "
        "points and have the same player deal again. The full rule has many cases.",
        "ACC rule 4.4, read second-hand",
        case='Bob finds a fifth card in his hand. Type "redeal", and the same dealer deals again.',
    ),
    Topic(
        "exposed card",
        "",
        "If a card is exposed while dealing, or is found face up in the pack, the same dealer "
        "deals again. There is no penalty.",
        "Hoyle",
        case='Ann flips a card as she deals. Nothing need be typed; "redeal" clears any points.',
    ),
    Topic(
        "wrong dealer",
        "",
        "A deal out of turn can be stopped until the cards are picked up. After that the deal "
        "stands.",
        "One book of rules; the ACC's rule was not seen",
        case='Bob dealt in Ann\'s turn, and the cards are picked up. Type "dealer bob".',
    ),
    Topic(
        "wrong-size crib",
        "",
        "If the crib has the wrong number of cards and both hands are right, pone pegs 2 and the "
        "crib is put right. If a hand is wrong too, see misdeal.",
        "Hoyle",
        case='Ann\'s crib has five cards, and each hand has four. Type "bob +2".',
    ),
    Topic(
        "throw taken back",
        "",
        "A card thrown to the crib stays thrown. If a player picks it up, the opponent pegs 2.",
        "ACC rule 5.1",
        case='Bob picks up his throw to change it. It goes back; type "ann +2".',
    ),
    Topic(
        "crib seen",
        "",
        "Nobody may look at the crib before it is counted, not even the dealer. If a player "
        "does, the opponent pegs 2.",
        "ACC rule 5.2",
        case='Ann looks at her crib during the play. Type "bob +2".',
    ),
    Topic(
        "crib mixed up",
        "",
        "If the dealer picks up the crib as the hand, the opponent pegs 2, and before the play "
        "the cards are changed back. If the dealer mixes the hand and the crib together, neither "
        "is counted.",
        "ACC rule 5.2; one league's rule for mixing them",
        case='Ann picks up the crib: type "bob +2". If she mixes it with her hand: "hand 0" and '
        '"crib 0". If that hand is counted from the cards laid, take its points off: "ann -4".',
    ),
    Topic(
        "wrong cut",
        "early cut",
        "If the starter is turned before both have thrown, or the wrong player cuts, it goes "
        "back. The rest of the pack is shuffled, and pone cuts again. There is no penalty, and a "
        "jack cut by the wrong player scores nothing.",
        "ACC rule 6.1; for the wrong player, an ACC official's reading of it, second-hand",
        case='Ann deals, and cuts a jack herself. If it was typed, "undo"; then type the new cut.',
    ),
    Topic(
        "heels forgotten",
        "",
        "The dealer can peg 2 for his heels until the dealer lays a card, even after pone's "
        "lead. After that it is lost, and muggins never takes it.",
        "ACC rules 6.3 and 10.1 to 10.3",
        case='A jack that is typed as the cut is pegged for you. In time: "ann +2". Pegged too '
        'late: "ann -2".',
    ),
)
