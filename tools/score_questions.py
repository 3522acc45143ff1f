"""Score the rulebook's search: python tools/score_questions.py FILE

Each line of FILE is a question, a tab, and the topics that would settle it, with "|" between them.
"none" in place of the topics means that the rulebook has no answer. A first line that starts with
"question" is a header. Every question that isn't settled is listed, and then come the totals.
"""

import sys
from collections import Counter
from pathlib import Path

from crib_counter import CribError
from crib_counter.rulebook.answers import answer
from crib_counter.rulebook.topics import topics

NONE = "none"
# What can become of a question that a topic answers.
SETTLED = "settled by the first answer"
DOUBTED = "wrongly admitted no answer, but showed the right topic"
GAVE_UP = "wrongly admitted no answer"
NAMED_NEXT = 'wrong topic, with the right one under "See also"'
WRONG = "wrong topic"
# What can become of a question that no topic answers.
ADMITTED = "admitted no answer"
NOT_ADMITTED = "gave a topic as if it were the answer"
OUTCOMES = {
    "Questions that a topic answers": (SETTLED, DOUBTED, GAVE_UP, NAMED_NEXT, WRONG),
    "Questions that no topic answers": (ADMITTED, NOT_ADMITTED),
}


def read_questions(path):
    """Yield each question, with the names of the topics that would settle it."""
    for row in Path(path).read_text(encoding="utf-8-sig").splitlines():
        question, _, names = row.partition("\t")
        if question.strip() and question.lower() != "question" and not row.startswith("#"):
            wanted = [name.strip().lower() for name in names.split("\t")[0].split("|")]
            if wanted != [NONE] and not set(wanted) <= topics().keys():
                raise SystemExit(f'Give topics\' names, or "{NONE}" alone, in the line: {row}')
            yield question, wanted


def outcome(question, wanted):
    """Return what became of the question, and the name of the topic that was shown."""
    try:
        topic, see_also, sure = answer(question)
    except CribError:
        return (ADMITTED if wanted == [NONE] else GAVE_UP), NONE
    if wanted == [NONE]:
        return (NOT_ADMITTED if sure else ADMITTED), topic.name
    if topic.name in wanted:
        return (SETTLED if sure else DOUBTED), topic.name
    if not sure:
        return GAVE_UP, topic.name
    return (NAMED_NEXT if set(see_also) & set(wanted) else WRONG), topic.name


def main(path):
    tally = Counter()
    for question, wanted in read_questions(path):
        kind, shown = outcome(question, wanted)
        tally[kind] += 1
        if kind not in (SETTLED, ADMITTED):
            print(f"{question} -> {shown}, for {' or '.join(wanted)}: {kind}")
    for heading, kinds in OUTCOMES.items():
        if total := sum(tally[kind] for kind in kinds):
            print(f"\n{heading}: {total}")
            for kind in kinds:
                print(f"{tally[kind]:5} {tally[kind] / total:4.0%}  {kind}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(sys.argv[1])
