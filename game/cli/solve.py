"""`yatzy solve`: what perfect solitaire play scores."""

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
    solution = solved(rules, home, args.fresh)
    rows = [
        (_("Rules"), rules_name(rules)),
        (_("Mean of perfect play"), decimal(solution.mean, 4)),
        (_("Standard deviation"), decimal(solution.sd, 2)),
    ]
    return Report({"mean": points_json(solution.mean), "sd": points_json(solution.sd)}, table(rows, "<<"))


def solved(rules: RuleSet, home: Home, fresh: bool = False) -> "Table":
    from game.ai import get_table

    with console.progress(_("Solving")) as show_progress:
        return get_table(rules, home.tables, show_progress, fresh)
