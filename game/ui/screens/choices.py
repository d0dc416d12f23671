"""What a new game can be made of, and how a game is summed up in a line."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from game.cast import characters
from game.engine import UNNAMED, Game, Person, Rival, Seat, seat_players
from game.i18n import _, ngettext, system_country
from game.match.cast import seat_names
from game.rules import BUILT_IN, DEFAULT, RuleSet, built_in, house_rules, rules_key, usual_rules
from game.rules.wording import rules_name
from game.store.profiles import Profiles
from game.text import BadInput
from game.ui.shell import Shell

DEFAULT_RIVAL = Rival("casual")


def rule_sets(shell: Shell) -> tuple[list[RuleSet], list[str]]:
    """The built-in sets, the player's own and the command line's; and a line, told once, per broken file."""
    house = house_rules(shell.home.rules)
    for problem in house.problems:
        shell.tell(problem, once=True)
    found = [*map(built_in, BUILT_IN), *house.found.values()]
    if shell.named_rules is not None and shell.named_rules not in found:
        found.append(shell.named_rules)
    return found, house.problems


def local_rules() -> RuleSet | None:
    """The usual game of the system's country, where it has one of its own."""
    rules = usual_rules(system_country())
    return None if rules.id == DEFAULT else rules


def has_chosen_rules(shell: Shell) -> bool:
    return shell.settings.rules_chosen or shell.settings.last_rules != DEFAULT


def preset_rules(shell: Shell, among: Sequence[RuleSet], local: RuleSet | None) -> RuleSet:
    """Those last chosen, or on a first start the country's."""
    if local and not has_chosen_rules(shell):
        return local
    last = shell.settings.last_rules
    # A player's own rules come last, and win an id that they share with a built-in set.
    return next(
        (rules for rules in reversed(among) if last in (rules_key(rules), rules.id)), built_in(DEFAULT)
    )


def usual_players(shell: Shell) -> tuple[Seat, ...]:
    with suppress(BadInput):
        return seat_players(shell.settings.last_players)
    return (UNNAMED, DEFAULT_RIVAL)


def remember_players(shell: Shell, players: Sequence[Seat]) -> None:
    shell.change_settings(last_players=tuple(player.name for player in players))


def rule_options(among: Sequence[RuleSet]) -> list[tuple[RuleSet, str]]:
    return [(rules, rules_name(rules)) for rules in among]


def rival_options() -> list[tuple[Rival, str]]:
    return [(Rival(each.id), f"{each.name} · {_(each.title)}") for each in characters()]


def is_you(players: Sequence[Seat], seat: int) -> bool:
    """Whether a seat is spoken to rather than of: it is the only person, or the one with no name."""
    player = players[seat]
    return isinstance(player, Person) and (player.unnamed or sum(isinstance(p, Person) for p in players) == 1)


def named_today(shell: Shell, game: Game) -> Game:
    return replace(game, players=Profiles(shell.home).named_today(game.players))


def game_heading(game: Game) -> str:
    heading = _("{rules}, round {round} of {rounds}")
    return heading.format(rules=rules_name(game.rules), round=game.state.round, rounds=len(game.rules.boxes))


def headline(game: Game) -> str:
    """Of a finished game."""
    state, names = game.state, seat_names(game.players)
    if len(names) == 1:
        return ngettext("{count} point", "{count} points", state.totals[0]).format(count=state.totals[0])
    if len(state.winners) > 1:
        return _("A draw")
    winner = state.winners[0]
    if is_you(game.players, winner):
        return _("You win!")
    return _("{name} wins").format(name=names[winner])


def standings(players: Sequence[Seat], totals: Sequence[int], seats: slice = slice(None)) -> str:
    each = [f"{name} {total}" for name, total in zip(seat_names(players), totals, strict=True)]
    return "  ·  ".join(each[seats])
