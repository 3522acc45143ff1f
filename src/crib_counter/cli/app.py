"""Every command's arguments and help. The shell completions are generated from these."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from crib_counter import __version__

Json = Annotated[bool, Option("--json", help="Print JSON, and nothing else.")]
Claimed = Annotated[int | None, Option("--claim", min=0, metavar="N", help="Rule on a claim.")]
Explain = Annotated[bool, Option("--explain", help="Say what only looks as if it scores.")]
FiveCard = Annotated[bool, Option("--five-card", help="Five-card cribbage: hands of three.")]
Words = list[str] | None


def count(
    cards: Annotated[Words, Argument(metavar="CARDS", help="The hand, then the starter.")] = None,
    starter: Annotated[
        str | None, Option("--starter", "--cut", "-s", metavar="CARD", help="The starter.")
    ] = None,
    crib: Annotated[bool, Option("--crib", help="Count it as the crib.")] = False,
    claim: Claimed = None,
    explain: Explain = False,
    five_card: FiveCard = False,
    file: Annotated[
        str | None, Option("--file", metavar="FILE", help="A hand a line; - is standard input.")
    ] = None,
    json: Json = False,
) -> int:
    """Count a hand or crib, point by point.

    Suits are optional. With no starter, it shows what each cut would bring.

    \b
    Examples:
      crib count 2H 3S KD KC --starter QH
      crib count 555J5 nobs
      crib count 8 8 9 10 cut 8 --claim 18
      crib count 4 5 6 6
    """
    from crib_counter.cli.counting import Counter

    counter = Counter(crib, explain, five_card, json)
    return counter.run(" ".join(cards or ()), starter, claim, file)


def peg(
    plays: Annotated[Words, Argument(metavar="PLAYS", help="Cards as laid, and gos.")] = None,
    players: Annotated[
        str, Option("--players", metavar="N|NAMES", help="How many, or who; the first leads.")
    ] = "2",
    last: Annotated[bool, Option("--last", help="The final card takes its 1.")] = False,
    claim: Claimed = None,
    explain: Explain = False,
    five_card: FiveCard = False,
    json: Json = False,
) -> int:
    """Score the play, card by card.

    A card that doesn't fit implies the gos before it. A claim is about the final card.

    \b
    Examples:
      crib peg 4 7 4 J go 5 7 8 9
      crib peg 7 6 8 6 --claim 3
      crib peg 5 5 5 --players Ann,Bob,Cy
    """
    from crib_counter.cli.pegging import run

    return run(" ".join(plays or ()), players, last, claim, explain, five_card, json)


def game(
    names: Annotated[Words, Argument(metavar="NAMES", help="Two to four, in seat order.")] = None,
    dealer: Annotated[
        str | None, Option("--dealer", metavar="NAME", help="Who deals first.")
    ] = None,
    save: Annotated[
        str | None, Option("--save", metavar="FILE", help="Keep the record in this new file.")
    ] = None,
    to: Annotated[int | None, Option("--to", metavar="61|121", help="The game hole.")] = None,
    five_card: FiveCard = False,
    best_of: Annotated[int, Option("--best-of", metavar="N", help="Play a match.")] = 1,
    strict: Annotated[bool, Option("--strict", help="Claims stand, or are penalized.")] = False,
    muggins: Annotated[bool, Option("--muggins", help="Opponents take missed points.")] = False,
    json: Json = False,
) -> int:
    """Keep the score of a live game.

    Type points (a8), hands, or every card. Each line is saved as you go.

    \b
    Examples:
      crib game Ann Bob
      crib game Ann Bob Cy --dealer Cy
      crib game "Mary Ann" Bob --best-of 3 --muggins
    """
    from crib_counter.cli.playing import new_game
    from crib_counter.rules import Rules, variant_of

    variant = variant_of(five_card)
    rules = Rules((), 0, variant, variant.target if to is None else to, best_of, strict, muggins)
    return new_game(names or [], dealer, rules.checked(), save, json)


def resume(
    file: Annotated[str | None, Argument(metavar="FILE", help="A saved game.")] = None,
    salvage: Annotated[
        bool, Option("--salvage", help="Go on from a damaged record's good part, in a new file.")
    ] = False,
    json: Json = False,
) -> int:
    """Go on with the latest unfinished game.

    \b
    Examples:
      crib resume
      crib resume friday.crib
    """
    from crib_counter.cli.playing import resume_game

    return resume_game(file, salvage, json)


def replay(
    file: Annotated[str, Argument(metavar="FILE", help="A saved or hand-written game.")],
    json: Json = False,
) -> int:
    """Read a record back, deal by deal.

    \b
    Examples:
      crib replay friday.crib
    """
    from crib_counter.cli.records import run_replay

    return run_replay(file, json)


def rules(
    topic: Annotated[Words, Argument(metavar="TOPIC", help="In your own words.")] = None,
    json: Json = False,
) -> int:
    """State a rule, with its source.

    \b
    Examples:
      crib rules
      crib rules basics
      crib rules last card
    """
    from crib_counter.cli.rulings import run

    return run(" ".join(topic or ()), json)


def discard(
    cards: Annotated[Words, Argument(metavar="CARDS", help="The six dealt.")] = None,
    dealer: Annotated[bool, Option("--dealer", help="It is your crib.")] = False,
    pone: Annotated[bool, Option("--pone", help="It is the opponent's crib.")] = False,
    opponent: Annotated[
        Literal["skilled", "random"], Option("--opponent", help="How the opponent throws.")
    ] = "skilled",
    json: Json = False,
) -> int:
    """Rank the throws from six cards.

    \b
    Examples:
      crib discard 5H 5C 5S JD 4C 4D --dealer
      crib discard A2678K --pone
    """
    from crib_counter.cli.coaching import run_discard

    return run_discard(" ".join(cards or ()), dealer, pone, opponent, json)


def odds(
    crib: Annotated[bool, Option("--crib", help="For the crib.")] = False,
    throws: Annotated[bool, Option("--throws", help="What each throw is worth.")] = False,
    json: Json = False,
) -> int:
    """Show how often each score comes.

    \b
    Examples:
      crib odds
      crib odds --throws
    """
    from crib_counter.cli.coaching import run_odds

    return run_odds(crib, throws, json)


def drill(
    seed: Annotated[int | None, Option("--seed", metavar="N", help="Repeat a drill.")] = None,
    hands: Annotated[int, Option("--hands", min=1, metavar="N", help="How many.")] = 10,
) -> int:
    """Practise counting.

    \b
    Examples:
      crib drill
      crib drill --hands 5 --seed 7
    """
    from crib_counter.cli.drilling import run

    return run(seed, hands)


def history(json: Json = False) -> int:
    """List past games, newest first.

    \b
    Examples:
      crib history
    """
    from crib_counter.cli.records import run_history

    return run_history(json)


def stats(
    names: Annotated[Words, Argument(metavar="NAMES", help="Only these players' games.")] = None,
    json: Json = False,
) -> int:
    """Show who is ahead over the years.

    \b
    Examples:
      crib stats
      crib stats Ann Bob
    """
    from crib_counter.cli.records import run_stats

    return run_stats(names or [], json)


def completions(shell: Annotated[Literal["bash", "zsh", "fish"], Argument(metavar="SHELL")]) -> int:
    """Print a completion script for bash, zsh or fish.

    \b
    Examples:
      crib completions bash
    """
    from crib_counter.cli.completions import script

    print(script(shell), end="")
    return 0


COMMANDS: dict[str, Callable[..., int]] = {
    command.__name__: command
    for command in (
        *(count, peg, game, resume, replay, rules),
        *(discard, odds, drill, history, stats, completions),
    )
}


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"crib {__version__}")
        raise typer.Exit


def _crib(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """The referee and scoreboard for cribbage played with real cards.

    \b
    Examples:
      crib count 2H 3S KD KC --starter QH
      crib game Ann Bob
      crib count --help
    """


def build(names: Iterable[str]) -> typer.Typer:
    """With only these commands, since typer inspects each one that it is given at every start."""
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_crib)
    for name in names:
        app.command(name)(COMMANDS[name])
    return app
