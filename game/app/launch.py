"""From the command line to the first screen, and out again however the game ends."""

import gc
import sys

from game.app import last_words
from game.app.navigator import Navigator
from game.app.program import Program
from game.app.window import NoWindow, Window
from game.engine import Game
from game.i18n import _
from game.rules import RuleSet
from game.scene import ShadersUnavailable
from game.store import Home, load_settings, write_crash_log
from game.text import excerpt

# Python hands the drawing thread back its turn this soon, while the solver runs.
_SWITCH_SECONDS = 0.001


def run(
    home: Home,
    *,
    game: Game | None = None,
    resume: bool = False,
    rules: RuleSet | None = None,
    seed: int | None = None,
    size: tuple[int, int] | None = None,
) -> int:
    sys.setswitchinterval(_SWITCH_SECONDS)
    settings = load_settings(home)
    try:
        window = Window(size or settings.window_size, fit_screen=size is None)
    except NoWindow as error:
        last_words.show_without_window(str(error))
        raise
    program = None
    try:
        program = Program(home, settings, window)
        _open_first_screen(program.navigator, game, resume, rules, seed)
        gc.freeze()
        program.run()
        if size is None and min(window.windowed_size) > 0:
            program.navigator.change_settings(window_size=window.windowed_size)
        return 0
    except ShadersUnavailable as error:
        message = str(error)
    except Exception as error:
        message = _crash_message(home, error)
    finally:
        if program:
            program.close()
    if sys.stderr:
        print(f"yatzy: {message}", file=sys.stderr, flush=True)
    last_words.show_in_window(window, message)
    return 1


def _open_first_screen(
    navigator: Navigator, game: Game | None, resume: bool, rules: RuleSet | None, seed: int | None
) -> None:
    navigator.named_rules, navigator.seed = rules, seed
    if game:
        navigator.start_game(game.rules, game.players)
    elif resume and (unfinished := navigator.games.unfinished()):
        navigator.resume_game(unfinished[0].id)
    else:
        if resume:
            navigator.tell(_("No game is unfinished."))
        if rules:
            navigator.change_settings(last_rules=rules.id)
        navigator.show_title()


def _crash_message(home: Home, error: Exception) -> str:
    cause = excerpt(f"{type(error).__name__}: {error}", 160)
    stopped = _("Yatzy met an unexpected error ({cause}) and must close.").format(cause=cause)
    log = write_crash_log(home, error)
    return f"{stopped} " + (
        _("The details are in {file}").format(file=log) if log else _("No log could be written.")
    )
