"""`yatzy rules`: the rule sets at hand, or one of them as a whole file."""

from argparse import Namespace

from game.cli import console
from game.cli.report import Report, table
from game.i18n import _
from game.rules import BUILT_IN, built_in, find_rules, house_rules, to_json_data, to_toml
from game.rules.wording import rules_description, rules_name
from game.store import Home
from game.text import plain


def rule_sets(args: Namespace, home: Home) -> Report:
    name = args.rules if args.name is None else args.name
    if name is None:
        return _listing(home)
    rules = find_rules(name, home.rules)
    return Report(to_json_data(rules), to_toml(rules))


def _listing(home: Home) -> Report:
    house = house_rules(home.rules)
    for problem in house.problems:
        console.tell(problem)
    found = [(None, built_in(rules_id)) for rules_id in BUILT_IN] + list(house.found.items())
    listed = [
        {"id": rules.id, "name": rules.name, "description": rules.description, "file": path and str(path)}
        for path, rules in found
    ]
    rows = [(rules.id, rules_name(rules), rules_description(rules)) for _path, rules in found]
    where = _("Your own rule files go in {folder}").format(folder=plain(str(home.rules)))
    text = table([(_("Id"), _("Name"), ""), *rows], "<<<") + "\n\n" + where
    return Report({"rules": listed, "folder": str(home.rules)}, text)
