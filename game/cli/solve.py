"""`yatzy solve`: what perfect solitaire play scores, or an estimate's play where no exact table fits."""

from argparse import Namespace
from typing import TYPE_CHECKING

from game.cli import console
from game.cli.report import Report, points_json, table
from game.cli.values import rules_of
from game.i18n import _, decimal
from game.rules import RuleSet
from game.rules.wording import rules_name
from game.store import Home

if TYPE_CHECKING:
    from game.ai import Table


def solve(args: Namespace, home: Home) -> Report:
    rules = rules_of(args, home)
    solution = solved(rules, home, args.fresh, however_long=True)
    rows = [
        (_("Rules"), rules_name(rules)),
        (_("Mean of perfect play"), decimal(solution.mean, 4))
        if solution.exact
        else (_("Mean of the estimate's play"), about(decimal(solution.mean, 1))),
        (
            _("Standard deviation"),
            decimal(solution.sd, 2) if solution.exact else about(decimal(solution.sd, 0)),
        ),
    ]
    data = {"mean": points_json(solution.mean), "sd": points_json(solution.sd), "exact": solution.exact}
    return Report(data, table(rows, "<<"))


def about(figure: str) -> str:
    return _("about {figure}").format(figure=figure)


def points_text(points: float, exact: bool, signed: bool = False) -> str:
    return decimal(points, 2, signed) if exact else about(decimal(points, 1, signed))


def solved(rules: RuleSet, home: Home, fresh: bool = False, however_long: bool = False) -> "Table":
    from game.ai import get_table

    with console.progress(_("Solving")) as show_progress:
        return get_table(rules, home.tables, show_progress, fresh, however_long)
