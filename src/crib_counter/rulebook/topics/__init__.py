"""The text of the rules: the one source of `crib rules`, `crib learn` and docs/rules.md."""

from crib_counter.rulebook.topics import deal, games, play, primer, score, show

SOURCES = (
    "ACC rules are the American Cribbage Congress's tournament rules as published in 2010; a "
    "newer edition may differ. The wording is crib's own. crib is for home and club tables, not "
    "for sanctioned play."
)
GROUPS = {
    "Start here": primer.TOPICS,
    "The deal": deal.TOPICS,
    "The play": play.TOPICS,
    "The show": show.TOPICS,
    "The score": score.TOPICS,
    "Wrong claims": score.CLAIMS,
    "Deal mishaps": deal.MISHAPS,
    "Later mishaps": (*play.MISHAPS, *show.MISHAPS, *score.MISHAPS),
    "Other games": games.TOPICS,
}
TOPICS = tuple(topic for group in GROUPS.values() for topic in group)
BY_NAME = {topic.name: topic for topic in TOPICS}
