"""`yatzy rules`: the rule sets at hand, or one of them as a whole file."""

from argparse import Namespace

from game.cli import console
from game.cli.report import Report, table
from game.i18n import _
from game.rules import BUILT_IN, RuleSet, built_in, find_rules, house_rules, rules_key, to_json_data, to_toml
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
    taken = {rules.id for rules in house.found.values()}
    found: list[tuple[str, RuleSet, str | None]] = [
        (rules_key(rules) if rules.id in taken else rules.id, rules, None)
        for rules in map(built_in, BUILT_IN)
    ]
    found += [(rules.id, rules, str(path)) for path, rules in house.found.items()]
    listed = [
        {"id": name, "name": rules.name, "description": rules.description, "file": file}
        for name, rules, file in found
    ]
    rows = [(name, rules_name(rules), rules_description(rules)) for name, rules, _file in found]
    where = _("Your own rule files go in {folder}").format(folder=plain(str(home.rules)))
    text = table([(_("Id"), _("Name"), ""), *rows], "<<<") + "\n\n" + where
    return Report({"rules": listed, "folder": str(home.rules)}, text)
