from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from prial.cards import RANK_NAMES, RANKS
from prial.cli._analysis import STDOUT, Ranking, Strategy, csv_rows, percent, print_table
from prial.cli._shared import Json, Rule, RulesFile, house_rules, print_json, say

if TYPE_CHECKING:
    from prial.analysis.casino.returns import Bet, Returns


def rtp(
    ranking: Ranking = "brag",
    strategy: Strategy = "best",
    dealer_card: Annotated[
        bool, typer.Option("--dealer-card", help="The player sees one of the dealer's cards.")
    ] = False,
    ante: Annotated[int, typer.Option(help="The Ante, when both bets are priced together.")] = 1,
    pair_plus: Annotated[int, typer.Option(help="Pair Plus, likewise.")] = 1,
    csv: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Write every hand's value of Play and Fold, for an Ante of 1 alone, whatever"
            " the stakes and strategy.",
        ),
    ] = None,
    rules: RulesFile = None,
    rule: Rule = None,
    as_json: Json = False,
) -> None:
    """The exact return of casino Brag, for any pay tables.

    Give a pay table best hand first: --rule pair_plus=40-30-6-3-1 --rule ante_bonus=5-4-1
    """
    from prial.analysis.casino import returns
    from prial.analysis.casino.decisions import Casino

    house = house_rules(rules, rule)
    found = returns.rtp(
        house,
        ranking=ranking,
        strategy=strategy,
        dealer_card=dealer_card,
        ante=ante,
        pair_plus=pair_plus,
    )
    if csv:
        with csv_rows(csv) as write:
            write(returns.hand_values(Casino(house, ranking), dealer_card))
    if csv == STDOUT:
        return
    if as_json:
        print_json(found.as_dict())
    else:
        _report(found, f"Ante {ante:,} with Pair Plus {pair_plus:,}")


def _report(found: "Returns", together: str) -> None:
    _rules(found)
    _heading("Ante", found.ante)
    _outcomes(found.ante)
    _heading("Pair Plus", found.pair_plus)
    _outcomes(found.pair_plus)
    _heading(f"{together}, both lost on a fold", found.together)
    bets = found.ante, found.pair_plus, found.together
    print_table(
        ["", "Ante", "Pair Plus", "together"],
        [
            ["return per first bet", *(percent(bet.rtp) for bet in bets)],
            ["return per chip wagered", *(percent(bet.rtp_per_wager) for bet in bets)],
            ["house edge", *(percent(bet.house_edge) for bet in bets)],
            ["standard deviation", *(f"{bet.standard_deviation:,.4f}" for bet in bets)],
            ["hit rate", *(percent(bet.hit_rate) for bet in bets)],
        ],
    )
    say(
        f"The Ante returns {percent(found.ante.rtp, 2)} per Ante, setting its net against the Ante."
    )
    say(
        f"It returns {percent(found.ante.rtp_per_wager, 2)} per chip wagered, setting the same net"
        f" against Ante plus Play ({float(found.ante.wagered):.4f} antes a round)."
    )
    say(f"Pair Plus returns {percent(found.pair_plus.rtp, 2)} either way.")


def _rules(found: "Returns") -> None:
    from prial.analysis.casino.three_cards import order_of

    order, rules = order_of(found.ranking), found.rules
    high = RANK_NAMES[RANKS.index(rules.qualifier)]
    say(f"{found.ranking.title()} ranking. The dealer qualifies with {high}-high or better.")
    for title, table in (("The Ante Bonus", rules.ante_bonus), ("Pair Plus", rules.pair_plus)):
        lines = zip(order.kinds, map(table.odds, order.lines), strict=True)
        paid = [f"{kind} {odds:,}" for kind, odds in lines if odds is not None]
        say(f"{title} pays {', '.join(reversed(paid)) or 'nothing'}.")
    say()


def _heading(title: str, bet: "Bet") -> None:
    say(f"{title}: nets exactly {bet.net} a chip.")
    for advice, ranks in bet.advice_by_dealer_card.items():
        say(f"If the dealer shows {', '.join(ranks)}: {advice}.")
    if bet.border and not bet.border_by_dealer_card:
        say(f"Strategy: {bet.border}.")


def _outcomes(bet: "Bet") -> None:
    rows = [
        [
            f"{outcome.hand}, {outcome.ending}" if outcome.ending else outcome.hand,
            f"{outcome.chips:+,}" if outcome.chips else "0",
            f"{outcome.ways:,}",
            percent(outcome.ways / bet.ways),
        ]
        for outcome in bet.outcomes
    ]
    print_table(["outcome", "wins", f"of {bet.ways:,}", "chance"], rows)
