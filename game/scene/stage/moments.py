"""The moments that matter, each with a look of its own. With reduced motion only their light is left."""

import math
from collections.abc import Callable

from panda3d.core import Vec3

from game.match import events
from game.scene.render import Sprite
from game.scene.stage import flourishes
from game.scene.stage.flourishes import GOLDEN_LIGHT, RED_LIGHT, glow, ripple, swell
from game.scene.stage.hourglass import Hourglass
from game.scene.stage.motion import Level, Pose, Route, Track, about, ease, hop
from game.scene.stage.places import Place
from game.scene.stage.tabletop import Tabletop

_ALIKE_SECONDS, _BONUS_SECONDS, _END_SECONDS, _TIME_UP_SECONDS = 1.6, 1.5, 4.5, 1.0
_CHANGE_SECONDS = 0.45  # a puff covers the change to another seat's cup
_LAST_TICKS = 3
_HEARTBEAT = 0.5
_MIDDLE = Vec3()


class TableMoments:
    def __init__(self, tabletop: Tabletop) -> None:
        self._tabletop = tabletop
        self.lively = True
        self.hourglass: Hourglass | None = None
        self._hush = Level(0.35)  # the room darkens round a throw that matters
        self.gloom = 0.0
        self._beat = 0.0
        self._owner = tabletop.owner
        self._tracks = {layer: Track() for layer in ("dice", "bonus", "end", "clock", "cup")}
        self._sprites: dict[str, list[Sprite]] = {}

    @property
    def spotlight(self) -> float:
        return ease(self._hush.value)

    @property
    def sprites(self) -> list[Sprite]:
        sprites = [sprite for layer in self._sprites.values() for sprite in layer]
        if hush := ease(self._hush.value):
            sprites.append(glow(_MIDDLE, 8.0, GOLDEN_LIGHT, 0.2 * hush))
            if self.lively:
                ring = ripple(_MIDDLE, 7.0, GOLDEN_LIGHT, self._beat / _HEARTBEAT % 1)
                sprites.append(ring._replace(strength=0.6 * ring.strength * hush))
        return sprites

    def hear(self, event: events.Event) -> None:
        match event:
            case events.RollBegan(tense=tense, seconds=seconds):
                self._tracks["dice"].finish()
                self._hush.target, self._beat = tense and seconds > 0, 0.0
            case events.DiceLanded():
                self._hush.target = 0
            case events.TurnBegan(seat=seat):
                self._tracks["dice"].finish()
                if self.hourglass and self._tabletop.places[seat].near:
                    self.hourglass.turn()
            case events.AllAlike():
                self._play("dice", _ALIKE_SECONDS, self._all_alike)
            case events.BonusEarned(seat=seat):
                middle = self._tabletop.places[seat].seat.place * 0.06 + Vec3(0, 0, 0.5)
                self._play("bonus", _BONUS_SECONDS, lambda share: self._bonus(middle, share))
            case events.ClockTicked(left=left, whole=whole):
                self._tick(left, whole)
            case events.TimeRanOut():
                if self.hourglass and self.lively:
                    self.hourglass.rattle(16, 0.9)
                self._play("clock", _TIME_UP_SECONDS, self._time_up)
            case events.GameEnded(game=game):
                self._end([self._tabletop.places[seat] for seat in game.state.winners])
            case events.Skipped():
                self.stop()

    def stop(self) -> None:
        self._hush.target = 0
        self.advance(math.inf)

    def advance(self, dt: float) -> bool:
        if self._owner is not self._tabletop.owner:
            self._owner = self._tabletop.owner
            if self.lively:
                self._play(
                    "cup",
                    _CHANGE_SECONDS,
                    lambda share: flourishes.puff(self._tabletop.cup.pose.place, share),
                )
        moved = self._hush.advance(dt) or bool(self._hush.value and self.lively)
        self._beat += min(dt, 1.0)
        for track in self._tracks.values():
            moved |= track.advance(dt)
        return moved | bool(self.hourglass and self.hourglass.advance(dt))

    def _play(self, layer: str, seconds: float, draw: Callable[[float], list[Sprite]]) -> None:
        def step(share: float) -> None:
            self._sprites[layer] = draw(share)

        def route() -> Route:
            yield seconds, step
            del self._sprites[layer]

        self._tracks[layer].play(route())

    def _all_alike(self, share: float) -> list[Sprite]:
        """Once lined up, the dice leap in turn. Each somersaults in its own column."""
        dice = [self._tabletop.dice[index] for index in self._tabletop.order]
        feet = [die.pose.place - Vec3(0, 0, die.pose.size / 2) for die in dice]
        share = max(share - 0.15, 0.0) / 0.85
        for column, die in enumerate(dice):
            own = min(max((share - 0.07 * column) / 0.4, 0.0), 1.0) if self.lively else 1.0
            along = ((die.bound_for or Pose(_MIDDLE)).turn * self._tabletop.holder.frame.turn).get_right()
            die.leap, die.somersault = 2.2 * hop(own), about(along, 360 * ease((own - 0.05) / 0.9) % 360)
        sprites = [glow(foot, 2.3, GOLDEN_LIGHT, 0.8 * swell(share, 0.2, 0.5)) for foot in feet]
        return sprites + flourishes.sparks(feet, share) if self.lively else sprites

    def _bonus(self, middle: Vec3, share: float) -> list[Sprite]:
        sprites = [glow(_MIDDLE, 7.0, GOLDEN_LIGHT, 0.35 * swell(share))]
        return sprites + flourishes.stars(middle, 5.2, share) if self.lively else sprites

    def _tick(self, left: int, whole: int) -> None:
        if not self.hourglass:
            return
        self.hourglass.run_to((left - 1) / whole)
        urgent, foot = left <= _LAST_TICKS, self._tabletop.near.hourglass
        colour = RED_LIGHT if urgent else GOLDEN_LIGHT
        if urgent and self.lively:
            self.hourglass.rattle(6, 0.35)

        def pulse(share: float) -> list[Sprite]:
            sprites = [glow(foot, 3.2, colour, 0.6 * swell(share, 0.1, 0.8))]
            if self.lively:
                sprites.append(ripple(foot, 2.8, colour, share))
            return [*sprites, glow(_MIDDLE, 8.0, colour, 0.3 * urgent * swell(share, 0.1, 0.8))]

        self._play("clock", 0.6, pulse)

    def _time_up(self, share: float) -> list[Sprite]:
        self.gloom = 0.7 * swell(share, 0.08, 0.6)
        sprites = [
            glow(spot, size, RED_LIGHT, 0.7 * swell(share, 0.05, 0.7))
            for spot, size in ((_MIDDLE, 9.0), (self._tabletop.near.hourglass, 4.0))
        ]
        if self.lively:  # the rings close in
            sprites += [
                ripple(_MIDDLE, 7.5, RED_LIGHT, min(max(1 - 1.6 * share + lag, 0.0), 1.0)) for lag in (0, 0.3)
            ]
        return sprites

    def _end(self, winners: list[Place]) -> None:
        """A person's win showers the table. A rival's dims the room, and the confetti is all its own."""
        people = any(place.near for place in winners)

        def draw(share: float) -> list[Sprite]:
            if len(winners) > 1:
                return [glow(_MIDDLE, 8.0, GOLDEN_LIGHT, 0.3 * swell(share))]
            if people:
                sprites = [glow(_MIDDLE, 9.0, GOLDEN_LIGHT, 0.45 * swell(share, 0.05, 0.7))]
                source, spread, count = Vec3(0, -1, 0.5), 9.0, 190
            else:
                self.gloom = 0.8 * swell(share, 0.12, 0.4)
                sprites, spread, count = [], 6.5, 70
                source = winners[0].seat.place * 0.5
            if self.lively:
                sprites += flourishes.confetti(source, spread, count, _END_SECONDS, share)
            return sprites

        self._play("end", _END_SECONDS, draw)
