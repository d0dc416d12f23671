"""The commands that open the window."""

from argparse import Namespace

from game.cli import values
from game.cli.report import Report, table
from game.engine import Game, Setup
from game.i18n import _
from game.store import Home
from game.store.profiles import Profiles
from game.text import BadInput, excerpt


def play(args: Namespace, home: Home) -> int:
    if args.resume and (args.players, args.rules, args.seed) != (None, None, None):
        raise BadInput(_("--continue takes its players, rules and seed from the saved game"))
    seed = values.seed_of(args)
    size = None if args.size is None else values.window_size(args.size)
    rules = None if args.rules is None else values.rules_of(args, home)
    speak = args.speak and args.speak.strip().lower()
    if speak not in (None, "system", "print"):
        raise BadInput(_("--speak is system or print, not '{given}'").format(given=excerpt(args.speak)))
    game = None
    if args.players is not None:
        seats = Profiles(home).seated(values.players_of(args))
        game = Game.begin(Setup(rules or values.rules_of(args, home), seats, seed=seed))

    from game.app import run

    return run(home, game=game, resume=args.resume, rules=rules, seed=seed, size=size, speak=speak)


def self_check(args: Namespace, home: Home) -> Report:
    from game import app

    checks = app.self_check()
    return Report(checks, table(checks.items(), "<<"))
