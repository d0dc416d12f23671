"""The commands and their flags. Values stay text here; `values` reads them."""

import re
import sys
from argparse import SUPPRESS, ArgumentError, ArgumentParser, Namespace
from collections.abc import Collection, Sequence
from typing import Any, NoReturn

from game import __version__, cast
from game.engine import computer
from game.i18n import _
from game.text import BadInput, excerpt, nearest, suggestion

_MAX_ARGUMENTS = 100
_COMMAND = "COMMAND"
_EARLY_FLAGS = ("--players", "--rules", "--seed", "--size", "--speak")  # those with a value, before a command
_VALUE_MARK = "\0"  # no system lets an argument hold it


class Answered(Exception):
    """--help or --version was given. The message is the answer."""


class _Parser(ArgumentParser):
    """argparse speaks only English, so it is left to raise its errors, and we say what is wrong."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options, allow_abbrev=False, add_help=False, exit_on_error=False)
        self.flags: list[str] = []
        self.needed: dict[str, str] = {}  # by its name in the namespace, how it is spelt
        self.flag("-h", "--help", action="help", help=_("show this help"))

    def flag(self, *names: str, **options: Any) -> None:
        self.flags += names
        needed = options.pop("required", False)
        if "metavar" in options:
            options["type"] = _unmarked
        action = self.add_argument(*names, **options)
        if needed:
            self.needed[action.dest] = names[0]

    def word(self, name: str, **options: Any) -> None:
        action = self.add_argument(name, type=_unmarked, **options)
        if action.required:
            action.required = False
            self.needed[name] = options["metavar"]

    def error(self, message: str) -> NoReturn:
        raise BadInput(excerpt(message, 200))

    def print_help(self, file: object = None) -> NoReturn:
        raise Answered(self.format_help())


def _marked(word: str) -> str:
    """No flag begins with a digit, so "-1,2,3" is a wrong value and not an unknown flag."""
    return _VALUE_MARK + word if re.match(r"-\.?\d", word) else word


def _unmarked(word: str) -> str:
    return word.removeprefix(_VALUE_MARK)


def parse_arguments(argv: Sequence[str] | None) -> Namespace:
    words = list(sys.argv[1:] if argv is None else argv)
    if len(words) > _MAX_ARGUMENTS:
        message = _("more than {limit} arguments; if one is a *, put it in quotes")
        raise BadInput(message.format(limit=_MAX_ARGUMENTS))
    top, commands = _parsers()
    try:
        args, unknown = top.parse_known_args([_marked(word) for word in words])
    except ArgumentError as error:
        raise _misused(error.argument_name or "", words, commands) from None
    parser = commands.get(args.command, top)
    if args.version:
        raise Answered(f"Yatzy {__version__}")
    # A flag before the command belongs to the command.
    early = {flag: getattr(args, flag.lstrip("-")) for flag in _EARLY_FLAGS}
    early["--continue"] = args.resume or None
    unknown += [flag for flag, value in early.items() if value is not None and flag not in parser.flags]
    if unknown:
        raise _not_taken(parser, _unmarked(unknown[0]))
    if missing := [spelling for name, spelling in parser.needed.items() if getattr(args, name) is None]:
        message = _("'{command}' needs {arguments}")
        raise BadInput(message.format(command=parser.prog, arguments=", ".join(missing)))
    return args


def _misused(argument: str, words: list[str], commands: Collection[str]) -> BadInput:
    if argument == _COMMAND:
        pairs = zip(["", *words], words, strict=False)
        word = next((w for before, w in pairs if before not in _EARLY_FLAGS and not w.startswith("--")), "")
        message = _("there is no command '{name}'").format(name=excerpt(word))
        return BadInput(message + (suggestion(word, commands) or f" ({', '.join(commands)})"))
    flag = argument.rpartition("/")[2]
    given_one = flag == "--help" or any(word.startswith(flag + "=") for word in words)
    return BadInput(
        (_("{flag} takes no value") if given_one else _("{flag} needs a value")).format(flag=flag)
    )


def _not_taken(parser: _Parser, word: str) -> BadInput:
    flag = word.partition("=")[0]
    names = {each.lstrip("-"): each for each in parser.flags}
    closest = names.get(nearest(flag.lstrip("-"), names), "")
    if flag == closest:
        message = _("'{word}' goes after '{command}'")
    elif flag.startswith("--") and closest:
        message = _("'{command}' takes no '{word}'; did you mean '{nearest}'?")
    else:
        message = _("'{command}' takes no '{word}'; see '{command} --help'")
    return BadInput(message.format(command=parser.prog, word=excerpt(word), nearest=closest))


def _parsers() -> tuple[_Parser, dict[str, _Parser]]:
    top = _Parser(prog="yatzy", description=_("Yatzy on real dice. With no command, it opens the game."))
    _window_flags(top)
    group = top.add_subparsers(dest="command", metavar=_COMMAND, title=_("commands"), parser_class=_Parser)

    def command(name: str, summary: str, *flags: str) -> _Parser:
        parser = group.add_parser(name, help=summary, description=summary)
        for flag in (*flags, "--json"):
            parser.flag(flag, **shared[flag])
        return parser

    shared = _shared_flags()
    dice_help = _("the dice, such as 15523; * is a wild die's star")

    score = command("score", _("show what dice score in each box"), "--rules", "--card")
    score.word("dice", metavar="DICE", nargs="+", help=dice_help)

    score.flag("--first-throw", action="store_true", help=_("the dice are a turn's first throw"))

    throw = command("throw", _("throw dice with the game's physics"), "--rules", "--seed")
    throw.flag("--count", metavar="N", default="1", help=_("how many throws"))
    throw.flag("--strength", metavar="0..1", help=_("how hard to throw; it varies if not given"))

    solve = command("solve", _("work out the mean score of perfect play"), "--rules")
    solve.flag("--fresh", action="store_true", help=_("ignore stored tables"))

    advise = command("advise", _("rank every legal move"), "--rules", "--card")
    advise.word("dice", metavar="DICE", nargs="+", help=dice_help)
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
        command(name, summary).word("file", metavar="FILE", nargs="?", help=_("a saved game"))

    rules = command("rules", _("list the rule sets, or print one as a file to start from"), "--rules")
    rules.word("name", metavar="R", nargs="?", help=shared["--rules"]["help"])

    command("rivals", _("list the rivals, the weakest first"))
    profile = command("profile", _("show a player's games, rating and stars"))
    profile.word("name", metavar="NAME", nargs="?", help=_("a profile's name; the current one if not given"))

    puzzle = command("puzzle", _("show the puzzle of the day"))
    puzzle.flag("--date", metavar="DATE", help=_("another day, such as 2031-03-01"))

    command("self-check", _("check that this copy can throw, draw, play sound, save and solve"))
    return top, group.choices


def _window_flags(top: _Parser) -> None:
    shared = _shared_flags()
    rivals = ", ".join(computer(rival).name for rival in cast.ids())
    players_help = _("start at once with these players: names, {rivals}").format(rivals=rivals)
    top.flag("--version", action="store_true", help=_("show the version"))
    top.flag("--players", metavar="NAMES", help=players_help)
    top.flag("--rules", **shared["--rules"] | {"default": None})
    top.flag("--seed", **shared["--seed"] | {"default": None})
    top.flag("--size", metavar="WxH", help=_("the window's size, such as 1280x720"))
    top.flag("--speak", metavar="HOW", help=_("system speaks the game; print writes its words, a line each"))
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
