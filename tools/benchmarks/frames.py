"""The parts of the window's benchmark that run the game in this process, to count its frames."""

import resource
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from statistics import mean, quantiles

import psutil

from game import cast
from game.app.program import Program
from game.app.surface import Surface
from game.app.window import Window
from game.engine import UNNAMED, Rival, Seat
from game.match.match import Match
from game.rules import DEFAULT, built_in
from game.scene import ROOMS
from game.store import Home, Settings
from game.ui.kit.fonts import Fonts
from tools.window.display import Hands

SIZE = (1280, 720)
PARTS = ("throws", "python", "memory")
_ROUNDS = 3


@contextmanager
def _game(window: Window, home: Home, seats: Sequence[Seat], settings: Settings) -> Iterator[Program]:
    program = Program(home, settings, window, Fonts())
    program.navigator.start_game(built_in(DEFAULT), seats)
    try:
        _play(program, lambda: program.stage.loaded and _match(program).study.done)
        yield program
    finally:
        program.close()


def _match(program: Program) -> Match:
    assert program.navigator.match is not None
    return program.navigator.match


def _play(program: Program, done: Callable[[], object]) -> tuple[int, float]:
    """The frames drawn and the seconds gone."""
    began, frames = time.perf_counter(), 0
    while not done():
        frames += program.tick()
    return frames, time.perf_counter() - began


@contextmanager
def reporting_withheld_time() -> Iterator[None]:
    """On a virtual machine, how much of the processor time that was wanted went to others."""
    since = psutil.cpu_times()
    yield
    now = psutil.cpu_times()
    stolen, used = now.steal - since.steal, now.user + now.system - since.user - since.system
    print(f"the host withheld {stolen / (stolen + used):.0%} of the processor time")


def _pause(program: Program, seconds: float) -> None:
    until = time.perf_counter() + seconds
    _play(program, lambda: time.perf_counter() > until)


def throws(window: Window, home: Home, settings: Settings) -> None:
    """Against Bruno: from ROLL until the dice stand in their row, and his whole turns."""
    own, his = [], []
    with _game(window, home, (UNNAMED, Rival("casual")), settings) as program:
        match = _match(program)
        for _round in range(_ROUNDS):
            while match.shown.rolls_left:
                _pause(program, 0.7)
                match.roll()
                own.append(_play(program, lambda: not match.animating))
            match.write(min(match.shown.options))
            his.append(_play(program, lambda: match.waiting))
        if program.navigator.settings.auto_low:
            print("the automatic setting dropped to low")
    for name, runs in (("a throw", own), ("a rival's turn", his)):
        frames, seconds = zip(*runs, strict=True)
        print(
            f"{settings.quality}, {settings.speed}, {name}: {sum(frames) / sum(seconds):.0f} frames/s; "
            f"{mean(seconds):.2f} s, from {min(seconds):.2f} to {max(seconds):.2f}"
        )


def own_python(window: Window, home: Home) -> None:
    """All but the drawing, at 144 frames a second of game time, through a round of five rivals."""
    rivals = [Rival(each.id) for each in cast.characters()[-5:]]
    with _game(window, home, (*rivals, UNNAMED), Settings(quality="high")) as program:
        match, costs = _match(program), []
        while not match.waiting:
            began = time.thread_time()
            program.step(1 / 144)
            costs.append(1000 * (time.thread_time() - began))
    most = quantiles(costs, n=100)[-1]
    print(f"Python a frame, five rivals: mean {mean(costs):.1f} ms, 99% within {most:.1f} (target 4)")


def memory(window: Window, home: Home) -> None:
    with _game(window, home, (UNNAMED,), Settings()) as program:
        for lap in range(3):
            program.navigator.change_settings(auto_low=lap == 2)  # as on a machine that misses frames
            used = []
            for number, character in enumerate(cast.characters()):
                program.navigator.change_settings(theme=list(ROOMS)[number % len(ROOMS)])
                if number % 3:  # in view, as from the settings; or else in the dark, as in the Tour
                    _play(program, lambda: program.stage.loaded)
                program.navigator.start_game(built_in(DEFAULT), (UNNAMED, Rival(character.id)))
                _pause(program, 0.5)
                _play(program, lambda: program.stage.loaded)
                _pause(program, 0.5)
                used.append(psutil.Process().memory_info().rss >> 20)
            print(f"every room and rival, lap {lap + 1}: {min(used)} to {max(used)} MiB (target 400)")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    print(f"at the very most, while a room was loaded: {peak} MiB")


def measure(parts: Sequence[str], hands: Hands, home: Home) -> None:
    window = Window(Surface(SIZE))
    hands.focus(window.win.get_window_handle().get_int_handle())
    if "memory" in parts:
        memory(window, home)
    if "throws" in parts:
        for settings in (Settings(), Settings(quality="low"), Settings(speed="fast")):
            with reporting_withheld_time():
                throws(window, home, settings)
    if "python" in parts:
        own_python(window, home)
    window.destroy()
