import os

from prial.analysis.showdowns.variants import variant_of
from prial.cli._analysis import percent, print_table
from prial.cli._shared import Game, Json, Rule, RulesFile, house_rules, print_json, say
from prial.cli.rank import TurnedUp
from prial.games.registry import find_preset


def frequencies(
    game: Game,
    turned_up: TurnedUp = None,
    rules: RulesFile = None,
    rule: Rule = None,
    as_json: Json = False,
) -> None:
    """Count the hands of each kind, exactly."""
    # Starting threads for linear algebra, which counting never uses, takes a tenth of the time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from prial import analysis

    found = analysis.frequencies(game, house_rules(rules, rule), turned_up=turned_up)
    if as_json:
        print_json(found.as_dict())
        return
    preset = find_preset(game, house_rules(rules, rule))
    reword = preset.words.reword
    _print_counts(
        "hand", {reword(kind): count for kind, count in found.counts.items()}, found.hands
    )
    if variant_of(preset).turns_up and not turned_up:
        say("Each hand is counted with every card that could be turned up. --turned-up names one.")
    if found.eight_lows:
        _print_counts("low", found.lows | {"(eight or better)": found.eight_lows}, found.hands)


def _print_counts(title: str, counts: dict[str, int], hands: int) -> None:
    rows = [
        [kind, f"{count:,}", percent(count / hands), f"{hands / count:,.1f}"]
        for kind, count in counts.items()
        if count
    ]
    print_table([title, f"of {hands:,}", "chance", "1 in"], rows)
