from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from prial.cli._analysis import (
    STDOUT,
    CasinoGame,
    DealerCard,
    Ranking,
    Strategy,
    check_writable,
    csv_rows,
    percent,
    print_table,
    with_side_bets,
)
from prial.cli._shared import Json, Rule, RulesFile, house_rules, print_json, say
from prial.errors import PrialError, quoted
from prial.games.casino.side_bets import SPOTS
from prial.games.registry import find_preset

if TYPE_CHECKING:
    from prial.analysis.casino.returns import Bet, Returns

_FIGURES: dict[str, Callable[["Bet"], str]] = {
    "house edge": lambda bet: percent(bet.house_edge),
    "hit rate": lambda bet: percent(bet.hit_rate),
    "standard deviation": lambda bet: f"{bet.standard_deviation:,.4f}",
}


@with_side_bets("{}, likewise.", pair_plus=1)
def rtp(
    game: CasinoGame = "casino",
    ranking: Ranking = None,
    strategy: Strategy = "best",
    dealer_card: DealerCard = False,
    ante: Annotated[int, typer.Option(help="The Ante, when bets are priced together.")] = 1,
    compare: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TABLE",
            help="Price another table beside this one: changes such as pair_plus=40-30-6-3-1"
            " (several split by ;), a .toml file of rules, or a game. Repeatable.",
        ),
    ] = None,
    par: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the PAR sheet as CSV.")
    ] = None,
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
    **side_bets: int,
) -> None:
    """The exact return of every bet at the casino, for any pay tables, as a PAR sheet.

    Give a pay table best hand first: --rule pair_plus=40-30-6-3-1 --rule ante_bonus=5-4-1
    """
    from prial.analysis.casino import par_sheet, returns
    from prial.analysis.casino.decisions import hand_values
    from prial.analysis.casino.layout import Layout

    if par and csv and par.resolve() == csv.resolve():
        raise PrialError("--par and --csv write different sheets, so each needs its own file")
    for path in (par, csv):
        if path and path != STDOUT:
            check_writable(path)
    house = house_rules(rules, rule)
    asked: dict[str, Any] = {"game": game, "rules": house, "ranking": ranking}
    asked |= {"strategy": strategy, "dealer_card": dealer_card, "ante": ante, **side_bets}
    found = returns.rtp(**asked)
    tables = {found.title: found}
    for other in compare or []:
        try:
            priced = returns.rtp(**asked | _changes(other, house))
        except PrialError as error:
            raise PrialError(f"--compare {quoted(other)}: {error}") from None
        tables[_name(priced, other, tables)] = priced
    if csv:
        with csv_rows(csv) as write:
            write(hand_values(Layout(game, house, ranking), dealer_card))
    if par:
        with csv_rows(par) as write:
            write([par_sheet.COLUMNS])
            for name, each in tables.items():
                write(par_sheet.rows(each, name))
    if STDOUT in (csv, par):
        return
    if as_json:
        others = [{"table": name} | each.as_dict() for name, each in tables.items()][1:]
        print_json(found.as_dict() | ({"compared": others} if others else {}))
    elif compare:
        _side_by_side(tables)
    else:
        _sheet(found)


def _changes(other: str, house: dict[str, Any]) -> dict[str, Any]:
    """The arguments of `rtp` by which a compared table differs from the first."""
    if other.lower().endswith(".toml"):
        changes = house_rules(Path(other), None)
    elif "=" in other:
        changes = house_rules(None, [each for each in other.split(";") if each.strip()])
    else:
        return {"game": find_preset(other).name, "rules": None, "ranking": None}
    return {"rules": house | changes} | ({"ranking": None} if "ranking" in changes else {})


def _name(priced: "Returns", other: str, taken: dict[str, "Returns"]) -> str:
    """It starts with the game's title, so a spreadsheet can't take it for a formula."""
    is_game = "=" not in other and not other.lower().endswith(".toml")
    name = priced.title if is_game else f"{priced.title} with {other}"
    return f"{name} ({len(taken) + 1})" if name in taken else name


def _sheet(found: "Returns") -> None:
    from prial.analysis.casino import par_sheet

    for sentence in par_sheet.terms(found).values():
        say(sentence)
    for title, bet in found.bets.items():
        say()
        say(f"{title}: nets exactly {bet.net} a chip.")
        for sentence in par_sheet.strategy(bet):
            say(sentence)
        if bet is not found.together:
            _outcomes(bet)
            for sentence in par_sheet.footnotes(bet):
                say(sentence)
            say(f"{_figures(bet).capitalize()}.")
    bets = [*found.spots.values(), found.together]
    print_table(
        ["", *(SPOTS[spot] for spot in found.spots), "together"],
        [
            ["return per first bet", *(percent(bet.rtp) for bet in bets)],
            ["return per chip wagered", *(percent(bet.rtp_per_wager) for bet in bets)],
            *([name, *map(shown, bets)] for name, shown in _FIGURES.items()),
        ],
    )
    say(
        f"The Ante returns {percent(found.ante.rtp, 2)} per Ante, setting its net against the Ante."
    )
    say(
        f"It returns {percent(found.ante.rtp_per_wager, 2)} per chip wagered, setting the same net"
        f" against Ante plus Play ({float(found.ante.wagered):.4f} antes a round)."
    )
    for side in found.rules.side_bets:
        fate = "It stands after a fold." if side.survives_fold else "Together, a fold forfeits it."
        say(f"{side.title} returns {percent(found.spots[side.name].rtp, 2)} either way. {fate}")


def _figures(bet: "Bet") -> str:
    return ", ".join(f"{name} {shown(bet)}" for name, shown in _FIGURES.items())


def _outcomes(bet: "Bet") -> None:
    rows = [
        [
            str(outcome),
            f"{outcome.ways:,}",
            percent(bet.chance(outcome)),
            f"{outcome.chips:+,}" if outcome.chips else "0",
            percent(bet.share_of_return(outcome)),
        ]
        for outcome in bet.outcomes
    ]
    total = ["total", f"{bet.ways:,}", percent(1), "", percent(bet.rtp)]
    print_table(["outcome", "combinations", "probability", "odds", "return"], [*rows, total])


def _side_by_side(tables: dict[str, "Returns"]) -> None:
    from prial.analysis.casino import par_sheet

    for number, (name, found) in enumerate(tables.items(), 1):
        say(f"{number}: {name}. {par_sheet.terms(found)['']}")
        say(f"   {' '.join(par_sheet.strategy(found.ante))}")
    # A column of cells for each table, by the bet and the row.
    columns = [_column(found) for found in tables.values()]
    rows = []
    for title in _merged(columns):
        cells = [column.get(title, {}) for column in columns]
        rows.append([title])
        rows += [[f"  {row}", *(cell.get(row, "–") for cell in cells)] for row in _merged(cells)]
    print_table(["", *map(str, range(1, len(tables) + 1))], rows)


def _merged(orders: Iterable[Iterable[str]]) -> list[str]:
    """Every name in them, each new one just before whatever follows it in its own order."""
    names: list[str] = []
    for order in orders:
        place = len(names)
        for name in reversed(list(order)):
            if name not in names:
                names.insert(place, name)
            place = names.index(name)
    return names


def _column(found: "Returns") -> dict[str, dict[str, str]]:
    odds = {SPOTS[spot]: table for spot, table in found.rules.pay_tables.items()}
    odds["Ante"] = {f"bonus for {hand}": paid for hand, paid in odds["Ante"].items()}
    return {
        title: {hand: f"{paid:,}" for hand, paid in odds.get(title, {}).items()}
        | {name: shown(bet) for name, shown in _FIGURES.items()}
        for title, bet in found.bets.items()
    }
