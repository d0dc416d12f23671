"""The values of flags, and their limits."""

import math
import re
from argparse import Namespace

from game.engine import Seat, seat_players
from game.i18n import _
from game.rules import DEFAULT, RuleSet, find_rules
from game.store import Home
from game.store.saves import MAX_SEED
from game.store.settings import MIN_WINDOW_SIDE
from game.text import BadInput, excerpt

MAX_THROWS = 100_000
MAX_GAMES = 1_000_000
MAX_TOTAL = 10_000_000  # more than any house rules can give
MIN_SIDE, MAX_SIDE = MIN_WINDOW_SIDE, 8192


def whole_number(name: str, text: str, low: int, high: int) -> int:
    if not re.fullmatch(r"\s*\+?[0-9]{1,30}\s*", text) or not low <= int(text) <= high:
        message = _("{name} must be a whole number from {low} to {high}, not '{given}'")
        raise BadInput(message.format(name=name, low=low, high=high, given=excerpt(text)))
    return int(text)


def share(name: str, text: str) -> float:
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        value = math.nan
    if not 0 <= value <= 1:
        message = _("{name} must be a number from 0 to 1, not '{given}'")
        raise BadInput(message.format(name=name, given=excerpt(text)))
    return value


def window_size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
    if not sides or not all(MIN_SIDE <= int(side) <= MAX_SIDE for side in sides.groups()):
        message = _("--size must be like 1280x720, each side from {low} to {high}, not '{given}'")
        raise BadInput(message.format(low=MIN_SIDE, high=MAX_SIDE, given=excerpt(text)))
    return int(sides[1]), int(sides[2])


def seed_of(args: Namespace) -> int | None:
    return None if args.seed is None else whole_number("--seed", args.seed, 0, MAX_SEED)


def rules_of(args: Namespace, home: Home) -> RuleSet:
    return find_rules(DEFAULT if args.rules is None else args.rules, home.rules)


def players_of(args: Namespace) -> tuple[Seat, ...]:
    return seat_players(args.players.split(","))
