"""The window's memory over every room and rival. A process of its own keeps the benchmark's tools out."""

import resource
import sys
from collections.abc import Iterable
from pathlib import Path

import psutil

from game import cast
from game.app.program import Program
from game.app.surface import Surface
from game.app.window import Window
from game.engine import UNNAMED, Rival
from game.rules import DEFAULT, built_in
from game.scene import ROOMS
from game.store import Home, Settings
from tools.benchmarks.frames import SIZE, match_of, open_game, pause, play


def _play_a_round(program: Program) -> None:
    match = match_of(program)
    match.roll()
    play(program, lambda: not match.animating)
    match.write(min(match.shown.options))
    play(program, lambda: match.waiting)


def _in_use_with(program: Program, rivals: Iterable[cast.Character]) -> int:
    program.navigator.start_game(built_in(DEFAULT), (UNNAMED, *(Rival(each.id) for each in rivals)))
    pause(program, 0.5)
    play(program, lambda: program.stage.loaded)
    pause(program, 0.5)
    return psutil.Process().memory_info().rss >> 20


def _lap(program: Program) -> list[int]:
    """The MiB in use at each table."""
    used = []
    for number, character in enumerate(cast.characters()):
        program.navigator.change_settings(theme=list(ROOMS)[number % len(ROOMS)])
        if number % 3:  # on its own, as from the settings; or else with the game, as in the Tour
            play(program, lambda: program.stage.loaded)
        used.append(_in_use_with(program, [character]))
    return used


def main(home: Home) -> None:
    window = Window(Surface(SIZE))
    with open_game(window, home, (UNNAMED, Rival("casual")), Settings()) as program:
        _play_a_round(program)
        for lap in range(3):
            program.navigator.change_settings(auto_low=lap == 2)  # as on a machine that misses frames
            used = _lap(program)
            print(f"every room and rival, lap {lap + 1}: {min(used)} to {max(used)} MiB (target 400)")
        print(f"at the very most: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MiB")
        program.navigator.change_settings(auto_low=False)
        print(f"and then with five rivals: {_in_use_with(program, cast.characters()[-5:])} MiB")
    window.destroy()


if __name__ == "__main__":
    main(Home(Path(sys.argv[1])))
