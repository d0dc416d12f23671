"""Runs one command, and turns every way that it can end into a line and an exit status."""

import json
from argparse import Namespace
from collections.abc import Sequence

from game.cli import console
from game.cli.arguments import Answered, parse_arguments
from game.cli.report import Report
from game.i18n import _, set_language
from game.store import Home, load_settings, write_crash_log
from game.text import BadInput, excerpt

_FAILED = 1
_BAD_INPUT = 2
_PIPE_CLOSED = 141  # as a shell reports SIGPIPE


def run(argv: Sequence[str] | None) -> int:
    console.prepare()
    home = Home.locate()
    try:
        set_language()
        if (language := load_settings(home).language) != "system":
            set_language(language)
        status = _run_command(argv, home)
    except BadInput as error:
        # A file that was just set aside may be the cause, so its notice belongs to the same line.
        console.tell(" ".join([*home.take_notices(), str(error)]))
        status = _BAD_INPUT
    except console.PipeClosed:
        status = _PIPE_CLOSED
    except console.Unwritable as error:
        console.tell(_("can't write the output: {reason}").format(reason=error))
        status = _FAILED
    except Exception as error:
        console.tell(_crash_line(home, error))
        status = _FAILED
    finally:
        for notice in home.take_notices():
            console.tell(notice)
    return status


def _run_command(argv: Sequence[str] | None, home: Home) -> int:
    try:
        args = parse_arguments(argv)
    except Answered as answer:
        console.write(str(answer))
        return 0
    if args.command is None:
        from game.cli.play import play

        return play(args, home)
    report = _report(args, home)
    console.write(json.dumps(report.data, allow_nan=False) if args.json else report.text)
    return 0


def _report(args: Namespace, home: Home) -> Report:
    """Each command is imported only when it runs: most need neither numpy nor Panda3D."""
    match args.command:
        case "score":
            from game.cli.score import score as command
        case "rules":
            from game.cli.rule_sets import rule_sets as command
        case "throw":
            from game.cli.throw import throw as command
        case "solve":
            from game.cli.solve import solve as command
        case "advise":
            from game.cli.advise import advise as command
        case "simulate":
            from game.cli.simulate import simulate as command
        case "show":
            from game.cli.show import show as command
        case "review":
            from game.cli.review import review as command
        case "rivals":
            from game.cli.career import rivals as command
        case "profile":
            from game.cli.career import profile as command
        case "puzzle":
            from game.cli.puzzle import puzzle as command
        case _:
            from game.cli.play import self_check as command
    return command(args, home)


def _crash_line(home: Home, error: Exception) -> str:
    cause = excerpt(f"{type(error).__name__}: {error}", 160)
    if log := write_crash_log(home, error):
        return _("an unexpected error ({cause}); the details are in {file}").format(cause=cause, file=log)
    return _("an unexpected error ({cause}); no log could be written").format(cause=cause)
