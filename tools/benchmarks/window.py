"""The real window at 1280×720 on a virtual display, beside Debian's Kiriki. Run it on a quiet machine."""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

import numpy as np
import psutil
from Xlib import X

from game import ai
from game.rules import DEFAULT, built_in
from game.store import Home, Settings, load_settings, save_settings
from game.ui.kit.geometry import Rect
from tools.benchmarks import frames
from tools.window.display import Hands, virtual_display

YATZY = (sys.executable, "-m", "game", "--size", "1280x720")
_STARTS = 7
_RESTED_AFTER, _IDLE_SECONDS = 30, 15
_KEY_PRESSES = 20
_PATIENCE = 60.0
_DARK = 10  # of 255
_PLAIN_CHANGE = 60  # of 255; the firelight flickers by less
_KIRIKIS_DICE = Rect(60, 0, 1, 300)
_MENU = Rect(90, 0, 1, 720)
_ROOM = Rect(640, 620, 600, 1)  # across the tray, where no speech bubble comes
_NEAR_DICE = Rect(200, 430, 200, 210)
_OPEN_BOXES = Rect(1150, 90, 1, 580)


def _wait_for(condition: Callable[[], Any], nap: float = 0.004) -> Any:
    deadline = time.monotonic() + _PATIENCE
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


def _pixels(window: Any, rect: Rect) -> np.ndarray:
    """Blue, green and red."""
    data = window.get_image(*map(int, rect), X.ZPixmap, 0xFFFFFF).data
    return np.frombuffer(data, np.uint8).reshape(-1, 4)[:, :3].astype(int)


def _kiriki_starts(hands: Hands, kiriki: str) -> list[float]:
    began = time.perf_counter()
    with _running(hands, kiriki) as (_process, window):
        mapped = time.perf_counter() - began
        _wait_for(lambda: len(np.unique(_pixels(window, _KIRIKIS_DICE))) > 8)
        return [mapped, time.perf_counter() - began]


def _yatzy_starts(hands: Hands, home: Home) -> list[float]:
    """Seconds until Play is drawn and a key has been acted on, and until the room is nine tenths lit."""
    save_settings(home, Settings())
    began = time.perf_counter()
    with _running(hands, *YATZY) as (_process, window):
        hands.focus(window.id)
        _wait_for(lambda: (np.diff(_pixels(window, _MENU)[:, ::2]) > 40).sum() > 30)
        hands.key("m")
        _wait_for(lambda: load_settings(home).muted)
        answered, light = time.perf_counter() - began, []
        until = _PATIENCE
        while (now := time.perf_counter() - began) < until:
            light.append((now, _pixels(window, _ROOM).mean()))
            if light[-1][1] > _DARK:
                until = min(until, now + 1)
            time.sleep(0.02)
    time.sleep(0.5)
    return [answered, next(when for when, level in light if level >= 0.9 * light[-1][1])]


def start_up(hands: Hands, home: Home, kiriki: str) -> None:
    runs = [_kiriki_starts(hands, kiriki) + _yatzy_starts(hands, home) for _start in range(_STARTS + 1)]
    with patch.dict(os.environ, MESA_SHADER_CACHE_DISABLE="true"):
        first_menu, first_room = _yatzy_starts(hands, home)
    save_settings(home, Settings())
    peer, peer_painted, menu, room = map(median, zip(*runs[1:], strict=True))
    print(f"Kiriki: window {peer:.2f} s, painted {peer_painted:.2f} s")
    print(f"Yatzy: the menu answers at {menu:.2f} s, {menu / peer:.1f} times Kiriki's window (target 4)")
    print(f"the room is there {room - menu:.2f} s later (target 1)")
    print(f"no shader cache: the menu at {first_menu:.2f} s, the room {first_room - first_menu:.2f} s later")


def while_waiting(hands: Hands) -> None:
    """After a round against the champion, with dice to choose from."""
    with _running(hands, *YATZY, "--players", "Ann,ai:champion") as (process, window):
        hands.focus(window.id)
        for key, seconds in (("Up", 3), ("space", 4), ("h", 1), ("Up", 1), ("Return", 14), ("space", 5)):
            hands.key(key)
            time.sleep(seconds)
        for key, area in (("1", _NEAR_DICE), ("Down", _OPEN_BOXES)):
            delays = [_answer_time(hands, window, key, area) for _press in range(_KEY_PRESSES)]
            print(
                f"key {key} to picture: median {median(delays):.0f} ms, worst {max(delays):.0f} (target 70)"
            )
        print(f"CPU after 30 s without input: {_cpu_after(process, _RESTED_AFTER):.1f}% (target 2)")
        hands.key("Down")
        hands.focus(None)
        print(f"CPU in the background: {_cpu_after(process, 8):.1f}% (target 2)")
        status = Path(f"/proc/{process.pid}/status").read_text().splitlines()
        peak = int(next(line for line in status if "HWM" in line).split()[1]) >> 10
        print(f"memory {process.memory_info().rss >> 20} MiB, peak {peak} (target 400)")


def _cpu_after(process: psutil.Process, seconds: float) -> float:
    time.sleep(seconds)
    return process.cpu_percent(_IDLE_SECONDS)


def _answer_time(hands: Hands, window: Any, key: str, area: Rect) -> float:
    time.sleep(random.uniform(0.5, 0.6))
    before, began = _pixels(window, area), time.perf_counter()
    hands.key(key)
    _wait_for(lambda: np.abs(_pixels(window, area) - before).max() > _PLAIN_CHANGE, 0.003)
    return 1000 * (time.perf_counter() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["start", "waiting", "memory", *frames.PARTS])
    parts = parser.parse_args().parts
    kiriki = shutil.which("kiriki", path=f"{os.environ['PATH']}:/usr/games")
    if kiriki is None:
        sys.exit("install Debian's kiriki, the baseline")
    if "DBUS_SESSION_BUS_ADDRESS" not in os.environ:
        sys.exit("Kiriki needs a session bus: put dbus-run-session before this command")
    # An installed program starts from compiled bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder, virtual_display(*frames.SIZE) as name:
        os.environ.update(DISPLAY=name, YATZY_HOME=folder, ALSOFT_DRIVERS="null", LC_ALL="C.UTF-8")
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the game's own entry sets it
        home, hands = Home.locate(), Hands(name)
        ai.get_table(built_in(DEFAULT), home.tables)
        outside = {"start": partial(start_up, hands, home, kiriki), "waiting": partial(while_waiting, hands)}
        for part in filter(outside.__contains__, parts):
            with frames.reporting_withheld_time():
                outside[part]()
        if "memory" in parts:
            subprocess.run([sys.executable, "-m", "tools.benchmarks.memory", folder], check=True)
        frames.measure([part for part in parts if part in frames.PARTS], hands.focus, home)


if __name__ == "__main__":
    main()
