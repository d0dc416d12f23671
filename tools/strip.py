"""Draws a stretch of a game as one sheet of frames, without a window: `python -m tools.strip Ann,ai:casual`.

People's turns are played for them: they hold their commonest number, and write the best score.
"""

import argparse
import tempfile
from pathlib import Path
from statistics import mode

from PIL import Image, ImageDraw

from game.engine import Game, seat_players
from game.match.events import Listener
from game.match.match import Activity, Match
from game.match.thinker import Thinker
from game.rules import RuleSet, find_rules
from game.scene import DEFAULT_ROOM, QUALITIES, Stage
from game.store import Games, Home
from tools.preview import next_frame, offscreen_window
from tools.window.offstage import offstage_match, run_until

STEP = 1 / 60
_PERSON_WAITS = 1.2


class Rehearsal:
    """A match that plays itself, in time that passes only when it is told to."""

    def __init__(
        self, home: Home, rules: RuleSet, players: str, hear: Listener, seed: int = 1, speed: str = "normal"
    ) -> None:
        self.thinker = Thinker(home.tables)
        saved = Games(home).new(Game.new(rules, seat_players(players.split(","))), seed)
        self.match: Match = offstage_match(home, saved, self.thinker, hear, speed)
        self._waited = 0.0

    def step(self, dt: float = STEP) -> None:
        match = self.match
        run_until(match, lambda: not match.stalled)
        match.update(dt)
        self._waited = self._waited + dt if not match.animating else 0.0
        if self._waited > _PERSON_WAITS:
            self._waited = _PERSON_WAITS - 0.35
            self._play_for_person()

    @property
    def over(self) -> bool:
        return self.match.activity is Activity.OVER

    def close(self) -> None:
        self.match.close()
        self.thinker.close()

    def _play_for_person(self) -> None:
        match, state = self.match, self.match.shown
        wrong = [
            die for die, face in enumerate(state.faces) if (face == mode(state.faces)) != state.held[die]
        ]
        if match.may_roll and wrong:
            match.toggle_hold(wrong[0])
        elif match.may_roll:
            match.roll()
        else:
            match.write(max(state.options, key=state.options.__getitem__))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("players", help="as for the game's --players")
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--speed", default="normal")
    parser.add_argument("--room", default=DEFAULT_ROOM)
    parser.add_argument("--quality", choices=QUALITIES, default="low")
    parser.add_argument("--start", type=float, default=0.0, help="the first frame's time, in seconds")
    parser.add_argument("--every", type=float, default=0.25, help="seconds from frame to frame")
    parser.add_argument("--grid", type=int, nargs=2, default=(6, 5), metavar=("ACROSS", "DOWN"))
    parser.add_argument("--size", type=int, nargs=2, default=(340, 250), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--home", type=Path, help="a folder that keeps solved rules between runs")
    parser.add_argument("--output", "-o", type=Path, default=Path("strip.png"))
    options = parser.parse_args()
    (across, down), (width, height) = options.grid, options.size
    window = offscreen_window((width, height))
    stage, sheet = (
        Stage(window, options.room, options.quality),
        Image.new("RGB", (across * width, down * height)),
    )
    with tempfile.TemporaryDirectory() as folder:
        home, rules = Home(options.home or Path(folder)), find_rules(options.rules)
        rehearsal = Rehearsal(home, rules, options.players, stage.hear, options.seed, options.speed)
        while not stage.loaded:
            stage.update(1.0)
        now = 0.0
        for frame in range(across * down):
            while now < options.start + frame * options.every - STEP / 2:
                rehearsal.step()
                stage.update(STEP)
                now += STEP
            corner = (frame % across * width, frame // across * height)
            sheet.paste(Image.fromarray(next_frame(window)), corner)
            ImageDraw.Draw(sheet).text((corner[0] + 4, corner[1] + 2), f"{now:.2f}")
        rehearsal.close()
    sheet.save(options.output, compress_level=1)


if __name__ == "__main__":
    main()
