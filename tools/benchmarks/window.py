"""The real window at 1280×720 on a virtual display, beside Debian's Kiriki. Run it on a quiet machine."""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import Any

import psutil
from Xlib import X

from game import ai
from game.app.program import Program
from game.app.surface import Surface
from game.app.window import Window
from game.engine import Player, computer
from game.match.match import Activity, Match
from game.rules import DEFAULT, built_in
from game.store import Home, Settings
from game.ui.kit.fonts import Fonts
from game.ui.kit.geometry import Rect
from tools.window.display import Hands, virtual_display

SIZE = (1280, 720)
YATZY = (sys.executable, "-m", "game", "--size", "1280x720")
_STARTS = 7
_TURNS = 4
_IDLE_SECONDS = 15
_KEY_PRESSES = 20
_KIRIKIS_DICE = Rect(60, 0, 1, 300)
_THE_NAME = Rect(400, 340, 480, 1)
_FIRST_DIE = Rect(262, 290, 1, 300)  # in the row and on the rail
_OPEN_BOXES = Rect(1150, 90, 1, 580)
_THE_TRAY = Rect(600, 520, 500, 1)


def _wait_for(condition: Callable[[], Any], nap: float = 0.004) -> Any:
    deadline = time.monotonic() + 60
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(nap)
    return found


@contextmanager
def _running(hands: Hands, *command: str) -> Iterator[tuple[psutil.Process, Any]]:
    """The process and its window, once that is on the screen."""
    root = hands.x.screen().root
    root.change_attributes(event_mask=X.SubstructureNotifyMask)
    hands.x.sync()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            yield psutil.Process(process.pid), _wait_for(lambda: _newly_mapped(hands))
        finally:
            process.kill()


def _newly_mapped(hands: Hands) -> Any:
    events = [hands.x.next_event() for _event in range(hands.x.pending_events())]
    return next((event.window for event in events if event.type == X.MapNotify), None)


def _pixels(window: Any, rect: Rect) -> bytes:
    return window.get_image(*map(int, rect), X.ZPixmap, 0xFFFFFF).data


def _start_up(hands: Hands, command: Sequence[str], *strips: Rect) -> list[float]:
    """Seconds until the window is there, and then until each strip of it shows something."""
    began = time.perf_counter()
    with _running(hands, *command) as (_process, window):
        seconds = [time.perf_counter() - began]
        for strip in strips:
            _wait_for(partial(_is_painted, window, strip))
            seconds.append(time.perf_counter() - began)
    time.sleep(0.5)
    return seconds


def _is_painted(window: Any, strip: Rect) -> bool:
    return len(set(_pixels(window, strip))) > 8


def first_frames(hands: Hands, kiriki: str) -> None:
    runs = [
        _start_up(hands, [kiriki], _KIRIKIS_DICE) + _start_up(hands, YATZY, _THE_NAME, _THE_TRAY)
        for _start in range(_STARTS + 1)
    ]
    peer, peer_painted, window, first, table = map(median, zip(*runs[1:], strict=True))
    print(f"Kiriki: window {peer:.2f} s, painted {peer_painted:.2f} s")
    print(f"Yatzy: window {window:.2f} s, first frame {first:.2f} s, table {table:.2f} s")
    print(f"first frame against Kiriki's window: {first / peer:.1f} times (target 2)")


def while_waiting(hands: Hands) -> None:
    """After a round against the champion, with dice to choose from."""
    with _running(hands, *YATZY, "--players", "Ann,ai:champion") as (process, window):
        hands.focus(window.id)
        for key, seconds in (("Up", 2), ("space", 3), ("h", 1), ("Up", 1), ("Return", 14), ("space", 8)):
            hands.key(key)
            time.sleep(seconds)
        process.cpu_percent()
        time.sleep(_IDLE_SECONDS)
        print(f"CPU while waiting {process.cpu_percent():.1f}% (target 2)")
        for key, strip in (("1", _FIRST_DIE), ("Down", _OPEN_BOXES)):
            delays = [_answer_time(hands, window, key, strip) for _press in range(_KEY_PRESSES)]
            print(
                f"key {key} to picture: median {median(delays):.0f} ms, worst {max(delays):.0f} (target 50)"
            )
        peak = next(
            line for line in Path(f"/proc/{process.pid}/status").read_text().splitlines() if "HWM" in line
        )
        print(f"memory {process.memory_info().rss >> 20} MiB, peak {int(peak.split()[1]) >> 10} (target 300)")


def _answer_time(hands: Hands, window: Any, key: str, strip: Rect) -> float:
    time.sleep(random.uniform(0.5, 0.6))
    before, began = _pixels(window, strip), time.perf_counter()
    hands.key(key)
    _wait_for(lambda: _pixels(window, strip) != before, 0.002)
    return 1000 * (time.perf_counter() - began)


def throws(window: Window, home: Home, quality: str, speed: str) -> None:
    program = Program(home, Settings(quality=quality, speed=speed), window, Fonts())
    program.navigator.start_game(built_in(DEFAULT), [Player("Ann")])
    match = program.navigator.match
    assert match is not None
    frames, seconds, cpu = 0, [], 0.0
    for _turn in range(_TURNS):
        while match.shown.rolls_left:
            _rest(program, match)
            began, cpu_before = time.perf_counter(), time.process_time()
            match.roll()
            while match.animating:
                frames += program.tick()
            seconds.append(time.perf_counter() - began)
            cpu += time.process_time() - cpu_before
        match.write(min(match.shown.options))
    program.close()
    print(
        f"{quality}, {speed}: {frames / sum(seconds):.0f} frames/s, {1000 * cpu / frames:.1f} ms CPU each; "
        f"ROLL to choosing {mean(seconds):.2f} s, at most {max(seconds):.2f} s"
    )


def opponent_turns(window: Window, home: Home) -> None:
    program = Program(home, Settings(quality="medium"), window, Fonts())
    program.navigator.start_game(built_in(DEFAULT), [computer("expert")])
    match = program.navigator.match
    assert match is not None
    seconds = []
    while match.activity is not Activity.OVER and not match.shown.finished:
        began, card = time.perf_counter(), match.shown.card
        while match.shown.card == card:
            program.tick()
        seconds.append(time.perf_counter() - began)
    program.close()
    print(f"an opponent's turn: {min(seconds):.1f} to {max(seconds):.1f} s (target 5 to 10)")


def _rest(program: Program, match: Match) -> None:
    until = time.perf_counter() + 0.5
    while time.perf_counter() < until or match.study.table is None:
        program.tick()


def main() -> None:
    parts = sys.argv[1:] or ["start", "waiting", "throws", "opponent"]
    kiriki = shutil.which("kiriki", path=f"{os.environ['PATH']}:/usr/games")
    if kiriki is None:
        sys.exit("install Debian's kiriki, the baseline")
    if "DBUS_SESSION_BUS_ADDRESS" not in os.environ:
        sys.exit("Kiriki needs a session bus: put dbus-run-session before this command")
    # An installed program starts from compiled bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder, virtual_display(*SIZE) as name:
        os.environ.update(DISPLAY=name, YATZY_HOME=folder, ALSOFT_DRIVERS="null", LANGUAGE="en")
        home, hands = Home.locate(), Hands(name)
        ai.get_table(built_in(DEFAULT), home.tables)
        if "start" in parts:
            first_frames(hands, kiriki)
        if "waiting" in parts:
            while_waiting(hands)
        window = Window(Surface(SIZE))
        if "throws" in parts:
            for quality, speed in (("medium", "normal"), ("low", "normal"), ("medium", "fast")):
                throws(window, home, quality, speed)
        if "opponent" in parts:
            opponent_turns(window, home)
        window.destroy()


if __name__ == "__main__":
    main()
