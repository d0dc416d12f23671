"""The window's memory over every room and rival. A process of its own keeps the benchmark's tools out."""

import resource
import sys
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


def _lap(program: Program) -> list[int]:
    """The MiB in use at each table."""
    used = []
    for number, character in enumerate(cast.characters()):
        program.navigator.change_settings(theme=list(ROOMS)[number % len(ROOMS)])
        if number % 3:  # on its own, as from the settings; or else with the game, as in the Tour
            play(program, lambda: program.stage.loaded)
        program.navigator.start_game(built_in(DEFAULT), (UNNAMED, Rival(character.id)))
        pause(program, 0.5)
        play(program, lambda: program.stage.loaded)
        pause(program, 0.5)
        used.append(psutil.Process().memory_info().rss >> 20)
    return used


def main(home: Home) -> None:
    window = Window(Surface(SIZE))
    with open_game(window, home, (UNNAMED, Rival("casual")), Settings()) as program:
        _play_a_round(program)
        for lap in range(3):
            program.navigator.change_settings(auto_low=lap == 2)  # as on a machine that misses frames
            used = _lap(program)
            print(f"every room and rival, lap {lap + 1}: {min(used)} to {max(used)} MiB (target 400)")
    window.destroy()
    print(f"at the very most: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MiB")


if __name__ == "__main__":
    main(Home(Path(sys.argv[1])))
