"""Shows that this copy can throw, draw, sound, solve and save. It leaves the player's files alone."""

import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from game import ai
from game.app.program import Program
from game.app.surface import Surface
from game.app.voices import speech_library
from game.app.window import Window
from game.engine import UNNAMED, Rival
from game.match.cues import Cue
from game.match.match import Match
from game.rules import DEFAULT, built_in
from game.store import Games, Home, Settings
from game.ui.kit.fonts import Fonts

_PATIENCE = 60.0
_FEWEST_COLORS = 500
_SMALL_CARD = 4


class CheckFailed(RuntimeError):
    pass


def check_everything() -> dict[str, Any]:
    with tempfile.TemporaryDirectory(prefix="yatzy-check-", ignore_cleanup_errors=True) as folder:
        scratch = Home(Path(folder))
        window = Window(Surface((960, 600), fit_screen=True))
        program = Program(scratch, Settings(), window, Fonts())
        try:
            return _check(program, scratch)
        finally:
            program.close()


def _check(program: Program, scratch: Home) -> dict[str, Any]:
    rules = built_in(DEFAULT)
    shipped = (table := ai.load_table(rules, None)) is not None and table.exact
    program.navigator.start_game(rules, (UNNAMED, Rival("expert")))
    match = program.navigator.match
    assert match is not None
    match.roll()
    _play_out(program, match)
    saved = Games(scratch).latest().game.state
    if not saved.faces or saved.faces != match.shown.faces:
        raise CheckFailed("the saved dice are not those that were thrown")
    house_rules = replace(rules, boxes=rules.boxes[-_SMALL_CARD:], bonus_points=0)
    return {
        "throw": list(saved.faces),
        "draw": _drawn(program),
        "sound": _sounded(program),
        "speech": "loaded" if speech_library() else "no library",
        "save": "read back",
        "solve": round(ai.solve(house_rules).mean, 4),
        "solvers": 1,
        "tables": "shipped" if shipped else "solved on first need",
    }


def _play_out(program: Program, match: Match) -> None:
    deadline = time.monotonic() + _PATIENCE
    while match.animating or not program.stage.loaded:
        if time.monotonic() > deadline:
            raise CheckFailed("the throw never ended")
        program.tick()


def _drawn(program: Program) -> str:
    program.window.draw()
    picture = program.window.win.get_screenshot()
    pixels = picture.get_ram_image_as("RGBA").get_data() if picture else b""
    if len(np.unique(np.frombuffer(pixels, np.uint32))) < _FEWEST_COLORS:
        raise CheckFailed("the window stayed blank")
    return program.window.win.get_gsg().get_driver_renderer()


def _sounded(program: Program) -> str:
    if not program.theatre.sounds.available:
        return "no device"
    program.theatre.sounds.play(Cue.BONUS)
    if not program.theatre.sounds.playing:
        raise CheckFailed("a sound did not start")
    return "played"
