"""The play, and what goes wrong in it."""

from crib_counter.rulebook.topics.topic import Example, Topic

TOPICS = (
    Topic(
        "play",
        "pegging, lead, who leads, restart, the count",
        "Pone, the non-dealer, leads. Players lay cards in turn, each in front of themselves, and "
        "add them up; the count never passes 31. Making 15 or 31 is 2, and pairs and runs score "
        "too, so one card can earn several things. When nobody can lay, the count restarts from "
        "0, led by the next player with cards after the one who laid last. Nothing carries over "
        "a restart: no run and no pair.",
        "ACC rules 1.7 and 7.1",
        (Example("play", "4 6 5"),),
    ),
    Topic(
        "go",
        "one for the go, last card, one for last, last, final card, pass",
        "A player who can lay a card must. One who can't without passing 31 says go, and the "
        "others lay on for as long as they can, scoring as usual. The last to lay below 31 takes "
        "1, once, and the next player leads a new count. The final card of the play takes that 1 "
        "too, so a final card that makes 15 is 3. A card that makes 31 takes 2 instead of the 1.",
        "ACC rule 1.7",
        (Example("play", "T K 2 A go 3 4"),),
    ),
    Topic(
        "31",
        "thirty-one, thirty one for two",
        "A card that makes 31 takes 2 for it. There is no go on top, even after the opponent's "
        "go or for the final card of the play. A pair or run made by the same card still counts. "
        "The count never passes 31: it restarts, and the next player leads.",
        "ACC rule 1.7",
        (Example("play", "K Q T A"),),
    ),
    Topic(
        "runs in the play",
        "pegging runs, run in play, out of order, broken run",
        "A card scores the longest run that it completes with the cards just before it, at 1 a "
        "card, whoever laid them. They may lie in any order, but a repeat or any other card "
        "among them breaks the run. The play has no double runs. Nothing carries over a restart: "
        "a run ends with its count, at 31 or when the go is taken.",
        "ACC rule 1.7",
        (Example("play", "7 6 8 6", "The second 6 makes no run."),),
    ),
    Topic(
        "out of cards",
        "",
        "When one player has no cards left, the other lays on alone, through new counts if need "
        "be. Fifteens, pairs and runs among those cards score as usual, and so do the go and the "
        "last card.",
        "ACC rule 1.7",
        (Example("play", "K Q 5 go A 2 8 7 9", "The dealer lays the last three alone."),),
    ),
    Topic(
        "dealer always pegs",
        "",
        "With two players the dealer always pegs at least 1 in the play, by a go or the last "
        "card if nothing else, unless the game ends first. That isn't so with three or four.",
        "Hoyle; checked by simulation",
        case="A dealer on 120 wins in the play, unless pone gets to 121 first.",
    ),
)
MISHAPS = (
    Topic(
        "renege",
        "reneging, revoke, false go, could have played",
        "Saying go while able to lay is a renege. Later cards go back with their points, and the "
        "opponent takes 2 for each card that could have been laid. crib reports it, and the "
        "players decide.",
        "ACC rule 7.3, read second-hand",
        (Example("play", "K Q 5 go go 3"),),
        case='Bob reneges with one card. Type "undo" back to his go, then "ann +2".',
    ),
    Topic(
        "card taken back",
        "",
        "A card is played once it is let go, and can't be taken back or changed. It goes back "
        "only if it would take the count past 31.",
        "ACC rule 7.1",
        case='A card past 31 is picked up again. If a card was only typed wrongly: "undo".',
    ),
    Topic(
        "wrong lead",
        "",
        "If the dealer leads out of turn, the cards and their points go back, with no penalty. "
        "Once a third card is down, the order stands.",
        "ACC rule 7.1",
        case='Ann deals and leads, and Bob answers. If both cards were typed: "undo 2".',
    ),
    Topic(
        "slip in the play",
        "wrong count, out of turn",
        "No ruling was found for a count that is called wrongly in the play, or for a card laid "
        "out of turn after the lead. Friendly tables put it right and go on.",
        "None found",
        case='Type "log" to list the entries, then "fix 2 6" to retype one or "drop 2" to remove '
        "it.",
    ),
)
