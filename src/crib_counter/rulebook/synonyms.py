"""Everyday words for the rulebook's own. Questions and topics are both read through them.

Each word stands for all its regular forms: "peek" covers "peeks", "peeked" and "peeking".
"""

from collections.abc import Iterator
from itertools import permutations

from crib_counter.cards import RANKS, Card
from crib_counter.text import in_words

# Words that tell nothing about which rule is meant.
FILLER = """
a about acceptable actually advise ago all allow allowed almost already also am an and answer any
anybody anymore anyone anything anyway anyways apparently apply are arent argue argument around as
ask at away basically be because been being believe bet big bit bunch but by came can case clarify
clearly come concerning confused consider correct correctly couple cribbage currently definitely
deny did didnt disagree discover dispute do does doesnt doing done dont dude during either else etc
even evening ever explain fact fair finally find fine for found friendly from gave get gets getting
give given goes gonna got gotten guess had hadnt halfway handle happen happened has hasnt have
havent he heard hed hello help her here hers hes hey hi him his home honestly how however i id idea
if ill illegal im in include info insist into involve is isnt issue it its ive just kind know legal
legit let like little made make may maybe me mean midway might mine morning much my need night no
normal not notice now of off official ok okay on onto or our permit please pls plz possible pretty
problem procedure proper properly pub put question quite read real realise realize really reason
recently reckon regarding regular remind require right rule ruling seem settle shall she shed shes
simply situation so some somebody someone something sometimes sorry sort standard still stuff such
suddenly supposed sure taught tell than thank thanks that thats the their them then there theres
these they theyd theyre theyve thing think this those though thought through to today told tonight
took trouble true try typical u understand until up ur usual usually valid versus very vs want was
wasnt wat way we wed weekend well went were werent weve what whatever whats whether which while why
will with wonder wont work would wouldnt yeah yes yesterday yet you your youre
""".split()
# The rulebook's word, then what else people call it.
_SYNONYMS = {
    # Who
    "opponent": "other player, other person, other guy, other side, someone else, wife, husband, "
    "dad, father, mum, mom, mother, brother, sister, son, daughter, grandpa, grandma, grandad, "
    "granddad, grandfather, grandmother, gran, nan, uncle, aunt, friend, buddy, mate, pal, "
    "girlfriend, boyfriend, neighbour, neighbor, roommate, kid, cousin, nephew, niece, grandson, "
    "granddaughter, grandkid, child, toddler, coworker, colleague, fiance, spouse, my partner, "
    "nana, granny, papa",
    "pone": "non dealer, nondealer, not the dealer, not dealing, didnt deal",
    "2 player": "2 handed, 2 of us, head to head",
    "player": "person, people, guy, folks",
    "league": "club night, the club, our club, my club, crib club, cribbage club",
    "partner": "partnership, team, teammate, 2 vs 2, 2 v 2, 2v2, 2 against 2, 2 on 2",
    "3player player": "3 people, 3 person, 3 handed, 3 of us, 3 way, threesome",
    "4player player": "4 people, 4 person, 4 handed, 4 of us, foursome",
    "5player player": "5 people, 5 person, 5 of us, 5 handed",
    "6player player": "6 people, 6 person, 6 of us",
    "self": "myself, yourself, himself, herself, themselves, own, alone, by myself",
    "who": "whos, whose, which player, which person, which of us",
    # The cards
    "pack": "deck",
    "starter": "starter card, start card, cut card, turn up card, turned up card, turnup, up "
    "card, upcard, flip card, flipped card, community card, shared card, common card, turn card, "
    "middle card, card in the middle, card that was cut, card you cut, card that was turned up, "
    "card turned up, card that is cut, card we cut, starting card, cut up card",
    "crib": "box, kitty",
    "jack": "knave, j",
    "queen": "q",
    "king": "k",
    "facecard": "face card, court card, picture card, royals",
    "suit": "hearts, spades, diamonds, clubs, suited",
    "colour": "color, red, black",
    "rank": "denomination",
    "61": "sixty 1",
    "90": "ninety",
    "121": "1 21, hundred and 21, hundred 21",
    "0": "nothing, nil, zilch, no points, no score, scoreless",
    # What scores
    "point": "pts, pt",
    "worth": "value, how many points, how much is, how much are, count as, count for",
    "trips": "3 of a kind, triplet, pair royal, royal pair, prial, 3 of the same, triple",
    "triple run": "triple run, treble run",
    "quads": "4 of a kind, double pair royal, 4 of the same",
    "run": "sequence, straight, consecutive",
    "combination": "combo",
    "pair": "pare",
    "heels": "nibs",
    "nobs": "knobs, nobbs",
    "skunk": "lurch",
    "renege": "renig, reneg, revoke",
    "misdeal": "misdealt, mis deal, mis dealt, redeal, re deal, redealt",
    "muggins": "mug",
    "wrap": "wraparound, loop",
    # The course of a game
    "deal": "dealt, hand out, give out, gave out",
    "shuffle": "reshuffle, re shuffle",
    "throw": "discard, threw, thrown, toss, dump, ditch, lay away, laid away, get rid of, put in "
    "the box, put away",
    "keep": "kept",
    "hold": "held",
    "have": "ended up with, end up with",
    "play": "lay, laid, put down, lay down, laid down, plonk",
    "theplay": "in the play, during the play, during play, in play, while playing, in pegging, in "
    "the pegging, during pegging, during the pegging, while pegging, when pegging, for pegging, "
    "pegging phase, pegging round, pegging part, play phase, were pegging, through pegging, "
    "through the play, of the play, on the table, in the count, during the count, when playing, "
    "pegging stage, playing phase, peg phase, middle of pegging, middle of the play, while we peg",
    "lead": "led, go first, goes first, went first, play first, lay first, play the first card, "
    "lay the first card, opening card, start the play, start the pegging, start pegging, begin "
    "the pegging, begin the play, first to play, first card played, start play, first to lay, "
    "first to go, put down the first card, first to put, opening lead, open with",
    "turn": "flip",
    "restart": "reset, start over, start again, back to 0, new count, from 0",
    "carry": "carry on, carry over, continue, keep going, span, across",
    "exceed": "go over, goes over, went over, gone over, go past, goes past, went past, go above, "
    "go beyond, overshoot, bust, busted",
    "exceed 31": "over 31, past 31, above 31, more than 31, pass 31, beyond 31",
    "exceed 121": "over 121, past 121, more than 121",
    "reach": "hit, land",
    "exact": "exactly, precise, on the nose, on the dot, right on, bang on",
    "win": "won, winner, peg out, go out, goes out, went out, victory, finish line",
    "lose": "lost, loser, loss, forfeit",
    "end": "finish, game over",
    "outofcards": "out of cards, no cards, no more cards, run out of cards, ran out of cards, "
    "ran out, empty hand",
    "left": "remain, leftover",
    "say": "said, call, announce, declare",
    "aloud": "out loud",
    "count aloud": "count out loud",
    "choose": "chose, decide, determine",
    "start": "begin, began",
    "must": "have to, has to, got to, forced, required, obliged, compulsory, mandatory, need to",
    "cannot": "cant, can not, couldnt, could not, unable, not able",
    "many": "number of",
    "too many": "too much, too far",
    "too few": "not enough, too little, fewer, less than",
    "too early": "too soon, premature",
    "high": "highest, higher, maximum, max, biggest, largest, top score",
    "low": "lowest, lower, smallest",
    "least": "minimum",
    "same": "identical, equal",
    "twice": "2 times, more than once, multiple times, reuse, repeated, over again",
    "several": "multiple, more than 1, different",
    "plus": "as well, on top of that, in addition, bonus, stack",
    "track": "lane",
    "peg": "marker, pin",
    "front": "forward, foremost",
    "back peg": "rear peg, trailing peg",
    "front peg": "leading peg, lead peg",
    "board": "pegboard, scoreboard",
    "move": "advance",
    "total": "sum, tally",
    "should": "best, good, smart, wise, better, ideal, recommend, bad idea, bad",
    "strategy": "tips, tactics, advice, hints",
    "version": "variant, variation",
    "5card version": "5 card cribbage, 5 card version, 5 card game, 5 card variant, 5 card rules",
    "7card version": "7 card cribbage, 7 card crib, 7 card version, 7 card game, "
    "7 card variant, 7 card rules",
    "beginner": "newbie, novice, noob, new to",
    # Mishaps
    "wrong": "mistake, mistaken, mistakenly, accident, accidentally, incorrect, error, wrongly, "
    "mess up, screw up, botch, goof, inadvertently, falsely, should have, shouldve, shouldnt "
    "have, was supposed to, wasnt supposed to, was meant to, instead, by accident, without "
    "meaning to, without thinking, rather than, oops, whoops",
    "count wrong": "miscount, misadd",
    "forget": "forgot, forgotten, miss, overlook, fail to, neglect, didnt notice, did not notice, "
    "didnt spot, didnt take, didnt claim, doesnt claim, doesnt notice, unclaimed, didnt see, did "
    "not see, never took, never claimed, didnt realise, didnt realize, remembered, didnt catch, "
    "doesnt see, fail to notice",
    "forget count": "didnt count, did not count, never counted, uncounted, wasnt counted, without "
    "counting, doesnt count, dont count",
    "forget peg": "didnt peg, did not peg, never pegged",
    "look": "peek, peep, peak, glance, check, view, sneak, snuck",
    "see": "saw, seen, glimpse",
    "expose": "face up, faceup, reveal, flash, visible, upside down",
    "takeback": "take back, took back, taken back, take it back, took it back, take them back, "
    "take a card back, take my card back, take the card back, take his card back, retract, undo, "
    "withdraw, retrieve, pull back, pick it back up, pick back up, back out of, have it back, get "
    "it back, take one back",
    "change": "swap, switch, exchange, replace, fix",
    "take": "steal, stole, grab, pull",
    "mix": "muddle, jumble, merge",
    "outofturn": "out of turn, not my turn, wasnt my turn, wasnt his turn, wasnt her turn, wasnt "
    "their turn, not his turn, not her turn, not their turn, went out of turn, go out of turn, "
    "goes out of turn",
    "knock": "bump, spill, tip over, kick, dislodge",
    "pegs out": "the pegs out, pegs fell out, pegs came out",
    "fall": "fell, fallen, drop",
    "gather": "collect, scoop",
    "penalty": "penalise, penalize, punish, punishment",
    "overpeg": "over peg, overcount, over count, overclaim, over claim",
    "underpeg": "under peg, undercount, under count, underclaim, under claim, shortchange, short "
    "change",
    "tie": "tied, dead heat, a draw",
    "late": "later, afterwards",
    "backwards": "reverse, wrong way, wrong direction",
}


def _cards_named() -> Iterator[tuple[str, str]]:
    """What a question is about, where it gives only the cards or spells out a count."""
    ranks = ["ace", *map(str, range(2, 11)), "jack", "queen", "king"]
    for names in (ranks, [Card(rank).face for rank in RANKS]):
        for low, middle, high in zip(names, names[1:], names[2:], strict=False):
            yield from ((" ".join(cards), "run") for cards in permutations((low, middle, high)))
            yield f"{low} {middle} {middle} {high}", "double run"
            yield f"{low} {low} {middle} {high}", "double run"
            yield f"{low} {middle} {high} {high}", "double run"
    for rank in ranks[:1] + ranks[5:]:
        yield from ((f"3 {rank}", "trips"), (f"4 {rank}", "quads"))
    for number, ordinal in enumerate("third fourth fifth sixth seventh eighth ninth".split(), 3):
        for noun in ("card", "player"):
            yield from ((f"{n} {noun}", f"{number}{noun} {noun}") for n in (number, ordinal))
    yield from ((in_words(count), str(count)) for count in range(21, 40))


MEANINGS = {
    **dict(_cards_named()),
    **{said: word for word, others in _SYNONYMS.items() for said in others.split(", ")},
}
