"""What a beginner is told."""

from crib_counter.rulebook.topics.topic import Example, Topic

BASICS = Topic(
    "basics",
    "beginner, how to play, learn, start, introduction",
    "Two players race to 121 points. Each is dealt six cards and throws two, face down, to the "
    "crib, an extra hand that belongs to the dealer. The other player is called pone. Pone cuts, "
    "and the dealer turns up the starter: in this deal, Q♥.",
    "ACC rules 1.7, 7.1 and 9.2",
    (
        Example(
            "play",
            "KD 5S 2H 4D 3S 6C go go KC 9H",
            "First comes the play. Pone leads, and you lay cards in turn, adding them up, never "
            "past 31. Who can't lay says go. Fifteens, pairs and runs score at once.",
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
    case="To try this deal yourself, a step at a time: crib learn",
)
POINTS = Topic(
    "points",
    "table of points, cheat sheet, what scores",
    "Everything that scores, and where. The show counts a hand or the crib with the starter.",
    "ACC rules 1.6, 1.7 and 6.3",
    rows=(
        ("Points for", "Play", "Show"),
        ("Fifteen", "2", "2 each"),
        ("Pair", "2", "2 each"),
        ("Three of a kind", "6", "6"),
        ("Four of a kind", "12", "12"),
        ("Run of 3 or more", "1 a card", "1 a card"),
        ("Flush in the hand", "-", "4"),
        ("Flush with starter", "-", "5"),
        ("Nobs", "-", "1"),
        ("Thirty-one", "2", "-"),
        ("Go, or last card", "1", "-"),
        ("His heels (at cut)", "2", "-"),
    ),
    case="To have a hand counted for you: crib count 2H 3S KD KC QH",
)
GLOSSARY = Topic(
    "glossary",
    "terms, jargon, words",
    "The players' words. Most have a topic of their own.",
    "Common usage",
    rows=(
        ("Word", "Meaning"),
        ("Pone", "The player who isn't dealing"),
        ("Throw", "The cards that you give to the crib"),
        ("Crib", "The dealer's extra hand; the box"),
        ("Starter", "The card turned up; the cut"),
        ("Heels", "A jack as the starter; nibs"),
        ("Play", "Laying cards in turn; pegging"),
        ("Count", "The running total in the play"),
        ("Go", "I can't lay without passing 31"),
        ("Show", "Counting the hands and the crib"),
        ("Ten-card", "A 10, jack, queen or king"),
        ("Pair royal", "Three of a kind"),
        ("Nobs", "The jack of the starter's suit"),
        ("Nineteen", "A hand that scores nothing"),
        ("Peg", "To score on the board"),
        ("Street", "A row of holes on the board"),
        ("Muggins", "Taking points that were missed"),
        ("Renege", "Saying go while able to lay"),
        ("Skunk", "A loss by a long way; a lurch"),
    ),
    case="For more on one of them: crib rules nobs",
)
THROW_TIPS = Topic(
    "throwing tips",
    "tips, strategy, advice, what to throw, what to keep",
    "Keep cards that score together, and that many starters help: 16 of the 52 cards count ten, "
    "so 31% of starters do. Send a five, a pair or neighbouring cards to your own crib. Keep "
    "fives and pairs out of the opponent's, but don't spoil a hand only to give the opponent "
    "worse cards.",
    "Common advice, not a rule",
    case="For the best throw from any six cards: crib discard 5 5 J Q K 2 my crib",
)
PLAY_TIPS = Topic(
    "pegging tips",
    "what to lead, what to lay",
    "In the play, take the points first: lay the card that makes 15, 31, a pair or a run. Defence "
    "can come later. When you come to it, remember that 16 of the 52 cards count ten, so a count "
    "of 5 or 21 is easy for the opponent to score from.",
    "Common advice, not a rule",
    (Example("play", "5 K", "Any ten-card answers the lead of a five."),),
)
TOPICS = (BASICS, POINTS, GLOSSARY, THROW_TIPS, PLAY_TIPS)
