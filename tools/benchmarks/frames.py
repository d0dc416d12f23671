"""The parts of the window's benchmark that run the game in this process, to count its frames."""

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
from game.store import Home, Settings
from game.ui.kit.fonts import Fonts

SIZE = (1280, 720)
PARTS = ("throws", "python")
_ROUNDS = 3


@contextmanager
def open_game(window: Window, home: Home, seats: Sequence[Seat], settings: Settings) -> Iterator[Program]:
    program = Program(home, settings, window, Fonts())
    program.navigator.start_game(built_in(DEFAULT), seats)
    try:
        play(program, lambda: program.stage.loaded and match_of(program).study.done)
        yield program
    finally:
        program.close()


def match_of(program: Program) -> Match:
    assert program.navigator.match is not None
    return program.navigator.match


def play(program: Program, done: Callable[[], object]) -> tuple[int, float]:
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


def pause(program: Program, seconds: float) -> None:
    until = time.perf_counter() + seconds
    play(program, lambda: time.perf_counter() > until)


def throws(window: Window, home: Home, settings: Settings) -> None:
    """Against Bruno: from ROLL until the dice stand in their row, and his whole turns."""
    own, his = [], []
    with open_game(window, home, (UNNAMED, Rival("casual")), settings) as program:
        match = match_of(program)
        for _round in range(_ROUNDS):
            while match.shown.rolls_left:
                pause(program, 0.7)
                match.roll()
                own.append(play(program, lambda: not match.animating))
            match.write(min(match.shown.options))
            his.append(play(program, lambda: match.waiting))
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
    with open_game(window, home, (*rivals, UNNAMED), Settings(quality="high")) as program:
        match, costs = match_of(program), []
        while not match.waiting:
            began = time.thread_time()
            program.step(1 / 144)
            costs.append(1000 * (time.thread_time() - began))
    most = quantiles(costs, n=100)[-1]
    print(f"Python a frame, five rivals: mean {mean(costs):.1f} ms, 99% within {most:.1f} (target 4)")


def measure(parts: Sequence[str], focus: Callable[[int], None], home: Home) -> None:
    window = Window(Surface(SIZE))
    focus(window.win.get_window_handle().get_int_handle())
    if "throws" in parts:
        for settings in (Settings(), Settings(quality="low"), Settings(speed="fast")):
            with reporting_withheld_time():
                throws(window, home, settings)
    if "python" in parts:
        own_python(window, home)
    window.destroy()
