"""`yatzy advise`: every legal move, best first."""

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from game.cli import values
from game.cli.position import position_of
from game.cli.report import Report, dice_json, points_json, table
from game.cli.solve import solved
from game.i18n import _, decimal, percent
from game.rules import RuleSet
from game.store import Home

if TYPE_CHECKING:
    from game.ai import Choice


def advise(args: Namespace, home: Home) -> Report:
    rules = values.rules_of(args, home)
    card, dice = position_of(args, rules)
    rolls_left = values.whole_number("--rolls-left", args.rolls_left, 0, rules.rolls - 1)
    against = None
    if args.against is not None:
        against = values.whole_number("--against", args.against, 0, values.MAX_TOTAL)

    from game import ai

    choices = ai.advise(solved(rules, home), card, dice, rolls_left, against)
    best = max(choice.expected for choice in choices)
    rows = [(_("Move"), _("Expected total"), _("Cost"), "" if against is None else _("Chance to win"))]
    rows += [
        (
            ai.describe(rules, choice),
            decimal(choice.expected, 2),
            decimal(best - choice.expected, 2),
            "" if choice.win is None else percent(choice.win, 2),
        )
        for choice in choices
    ]
    return Report({"moves": [choice_json(rules, choice) for choice in choices]}, table(rows, "<>>>"))


def choice_json(rules: RuleSet, choice: "Choice") -> dict[str, Any]:
    data: dict[str, Any] = (
        {"keep": dice_json(choice.keep or ())} if choice.box is None else {"box": rules.boxes[choice.box].id}
    )
    if choice.jokers:
        data["jokers"] = dice_json(choice.jokers)
    data["expected"] = points_json(choice.expected)
    if choice.win is not None:
        data["win"] = round(float(choice.win), 8)
    return data
