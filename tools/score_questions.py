"""How many questions the rulebook's first answer settles: python tools/score_questions.py FILE

Each line of FILE is a question, a tab, and the topics that would settle it, between "|". "none"
means that no rule should be given. A first line that starts with "question" is a header.
"""

import sys
from collections import Counter
from pathlib import Path

from crib_counter import CribError
from crib_counter.rulebook.lookup import answer
from crib_counter.rulebook.topics import topics

NONE = "none"


def read_questions(path):
    for row in Path(path).read_text(encoding="utf-8").splitlines():
        question, _, names = row.partition("\t")
        if question.strip() and question.lower() != "question":
            wanted = [name.strip().lower() for name in names.split("\t")[0].split("|")]
            if unknown := [name for name in wanted if name not in {*topics(), NONE}]:
                raise SystemExit(f'"{unknown[0]}" is not a topic, in the line: {row}')
            yield question, wanted


def outcome(question, wanted):
    """What became of the question, and the topic that was given."""
    try:
        found = answer(question)
    except CribError:
        return "settled" if NONE in wanted else "refused", NONE
    if found.topic.name in wanted:
        return "settled", found.topic.name
    return "named next" if set(found.see_also) & set(wanted) else "wrong", found.topic.name


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    tally = Counter()
    for question, wanted in read_questions(sys.argv[1]):
        kind, given = outcome(question, wanted)
        tally[kind] += 1
        if kind != "settled":
            print(f"{kind}: {question} -> {given}, not {' or '.join(wanted)}")
    for kind, count in tally.most_common():
        print(f"{kind}: {count} of {tally.total()} ({count / tally.total():.0%})")
