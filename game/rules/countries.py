"""The game that most families of a country grew up with."""

from game.rules.library import DEFAULT, built_in
from game.rules.ruleset import RuleSet

_COUNTRIES = {
    "scandinavian": "AX DK FI FO GL IS NO SE",
    "german": "AT CH DE LI",
    "tournament": "AU CA GB IE NL NZ US",
    "generala": "AR BO CL CO EC PE PY UY VE",
    "club": "JP KR",
}


def usual_rules(country: str) -> RuleSet:
    """`country` is a two-letter code, such as SE. Any other text gives the default rules."""
    found = (rules_id for rules_id, codes in _COUNTRIES.items() if country.upper() in codes.split())
    return built_in(next(found, DEFAULT))
