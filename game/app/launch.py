"""From the command line to the first screen, and out again however the game ends."""

import gc
import sys
from dataclasses import replace

from game.app.program import Program
from game.app.surface import NoWindow, Surface
from game.app.window import Window
from game.engine import Game
from game.i18n import _
from game.rules import RuleSet
from game.store import Home, Settings, load_settings, save_settings, write_crash_log
from game.text import excerpt
from game.ui.kit.fonts import Fonts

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
    speak: str | None = None,
) -> int:
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.disable()  # loading makes many objects and no garbage
    settings = load_settings(home)
    is_usual = settings.window_size == Settings().window_size
    try:
        surface = Surface(size or settings.window_size, fit_screen=size is None, zoomed=not size and is_usual)
    except NoWindow as error:
        from game.app.fatal_message import show_without_window

        show_without_window(str(error))
        raise
    window, fonts = Window(surface), Fonts()
    program = None
    try:
        program = Program(home, settings, window, fonts, speak)
        program.navigator.begin(game, resume, rules, seed)
        program.show_first_frame()
        while program.running and not program.theatre.built:
            program.tick()
        gc.freeze()
        gc.enable()
        program.run()
        if size is None and window.windowed_size != surface.opened_size:
            save_settings(home, replace(load_settings(home), window_size=window.windowed_size))
        return 0
    except Exception as error:
        message = _last_words(home, error)
    finally:
        if program:
            program.close()
    from game.app.fatal_message import show_in_window

    if sys.stderr:
        print(f"yatzy: {message}", file=sys.stderr, flush=True)
    show_in_window(window, fonts, message)
    return 1


def _last_words(home: Home, error: Exception) -> str:
    from game.scene import ShadersUnavailable

    if isinstance(error, ShadersUnavailable):
        return str(error)
    cause = excerpt(f"{type(error).__name__}: {error}", 160)
    stopped = _("Yatzy met an unexpected error ({cause}) and must close.").format(cause=cause)
    log = write_crash_log(home, error)
    return f"{stopped} " + (
        _("The details are in {file}").format(file=log) if log else _("No log could be written.")
    )
