"""The commands and their flags. Values stay text here; `values` reads them."""

import re
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Any, NoReturn

from game import __version__
from game.i18n import _
from game.text import BadInput, excerpt, nearest

_MAX_ARGUMENTS = 100


class Answered(Exception):
    """--help or --version was given. The message is the answer."""


class _Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options, allow_abbrev=False, add_help=False)
        self.flags: list[str] = []
        # No flag begins with a digit, so "-1,2,3" is a wrong value and not an unknown flag.
        self._negative_number_matcher = re.compile(r"-\.?\d")
        self.flag("-h", "--help", action="help", help=_("show this help"))

    def flag(self, *names: str, **options: Any) -> None:
        self.flags += names
        self.add_argument(*names, **options)

    def error(self, message: str) -> NoReturn:
        """argparse speaks only English, so what it most often says is said again in our words."""
        if found := re.match(r"the following arguments are required: (.+)", message):
            message = _("'{command}' needs {arguments}").format(command=self.prog, arguments=found[1])
        elif found := re.match(r"argument (\S+): expected one argument", message):
            message = _("{flag} needs a value").format(flag=found[1])
        raise BadInput(excerpt(message, 200))

    def print_help(self, file: object = None) -> NoReturn:
        raise Answered(self.format_help())


def parse_arguments(argv: Sequence[str] | None) -> Namespace:
    words = list(sys.argv[1:] if argv is None else argv)
    if len(words) > _MAX_ARGUMENTS:
        message = _("more than {limit} arguments; if one is a *, put it in quotes")
        raise BadInput(message.format(limit=_MAX_ARGUMENTS))
    top, commands = _parsers()
    if words and not words[0].startswith("-") and words[0] not in commands:
        message = _("there is no command '{name}'; did you mean '{nearest}'?")
        raise BadInput(message.format(name=excerpt(words[0]), nearest=nearest(words[0], commands)))
    args, unknown = top.parse_known_args(words)
    parser = commands.get(args.command, top)
    if args.version:
        raise Answered(f"Yatzy {__version__}")
    # A flag before the command belongs to the command.
    early = {"--players": args.players, "--rules": args.rules, "--seed": args.seed, "--size": args.size}
    early["--continue"] = args.resume or None
    unknown += [flag for flag, value in early.items() if value is not None and flag not in parser.flags]
    if unknown:
        raise _not_taken(parser, unknown[0])
    return args


def _not_taken(parser: _Parser, word: str) -> BadInput:
    flag = word.partition("=")[0]
    closest = nearest(flag, parser.flags)
    if flag == closest:
        message = _("'{word}' goes after '{command}'")
    elif flag.startswith("--") and closest[:3] == flag[:3].lower():
        message = _("'{command}' takes no '{word}'; did you mean '{nearest}'?")
    else:
        message = _("'{command}' takes no '{word}'; see '{command} --help'")
    return BadInput(message.format(command=parser.prog, word=excerpt(word), nearest=closest))


def _parsers() -> tuple[_Parser, dict[str, _Parser]]:
    top = _Parser(prog="yatzy", description=_("Yatzy on real dice. With no command, it opens the game."))
    _window_flags(top)
    group = top.add_subparsers(dest="command", metavar="COMMAND", title=_("commands"), parser_class=_Parser)

    def command(name: str, summary: str, *flags: str) -> _Parser:
        parser = group.add_parser(name, help=summary, description=summary)
        for flag in (*flags, "--json"):
            parser.flag(flag, **shared[flag])
        return parser

    shared = _shared_flags()
    dice_help = _("five dice, such as 15523; * is a joker's star")

    score = command("score", _("show what dice score in each box"), "--rules", "--card")
    score.add_argument("dice", metavar="DICE", nargs="+", help=dice_help)

    score.flag("--first-throw", action="store_true", help=_("the dice are a turn's first throw"))

    throw = command("throw", _("throw dice with the game's physics"), "--rules", "--seed")
    throw.flag("--count", metavar="N", default="1", help=_("how many throws"))
    throw.flag("--strength", metavar="0..1", help=_("how hard to throw; it varies if not given"))

    solve = command("solve", _("work out the mean score of perfect play"), "--rules")
    solve.flag("--fresh", action="store_true", help=_("ignore stored tables"))

    advise = command("advise", _("rank every legal move"), "--rules", "--card")
    advise.add_argument("dice", metavar="DICE", nargs="+", help=dice_help)
    advise.flag("--rolls-left", metavar="N", required=True, help=_("how many rolls the turn has left"))
    advise.flag("--against", metavar="TOTAL", help=_("rank by the chance to beat this finished total"))

    simulate = command("simulate", _("let computer players play each other"), "--rules", "--seed")
    simulate.flag("--players", metavar="LEVELS", default=SUPPRESS, help=_("such as ai:expert,ai:casual"))
    simulate.flag("--games", metavar="N", default="100", help=_("how many games"))
    simulate.flag("--dice", metavar="physics|random", default="physics", help=_("how the dice are thrown"))

    for name, summary in (
        ("show", _("show the latest game, or a saved one")),
        ("review", _("split a finished game into par, luck and mistakes")),
    ):
        command(name, summary).add_argument("file", metavar="FILE", nargs="?", help=_("a saved game"))

    rules = command("rules", _("list the rule sets, or print one as a file to start from"), "--rules")
    rules.add_argument("name", metavar="R", nargs="?", help=shared["--rules"]["help"])

    command("self-check", _("check that this copy can throw, draw, play sound, save and solve"))
    return top, group.choices


def _window_flags(top: _Parser) -> None:
    shared = _shared_flags()
    players_help = _("start at once with these players: names, ai:novice, ai:casual, ai:expert, ai:champion")
    top.flag("--version", action="store_true", help=_("show the version"))
    top.flag("--players", metavar="NAMES", help=players_help)
    top.flag("--rules", **shared["--rules"] | {"default": None})
    top.flag("--seed", **shared["--seed"] | {"default": None})
    top.flag("--size", metavar="WxH", help=_("the window's size, such as 1280x720"))
    top.flag("--continue", dest="resume", action="store_true", help=_("go on with the latest game at once"))


def _shared_flags() -> dict[str, dict[str, Any]]:
    # SUPPRESS keeps a value that was given before the command.
    return {
        "--rules": {"metavar": "R", "default": SUPPRESS, "help": _("a rule set's id, or a rule file")},
        "--seed": {"metavar": "N", "default": SUPPRESS, "help": _("the same number gives the same throws")},
        "--card": {
            "metavar": "BOXES",
            "action": "append",
            "default": [],
            "help": _("the boxes already written, such as ones=3,yatzy=50"),
        },
        "--json": {"action": "store_true", "help": _("print one JSON object")},
    }
