"""Turns a match's events and remarks into sounds."""

import math

from game.audio.player import Sounds
from game.cast import character
from game.engine import Game, Rival, Seat
from game.match import events
from game.match.cues import Cue
from game.match.remarks import Remark
from game.match.seating import bearings, turn_of_throw
from game.physics import Impact, Poses
from game.physics.layout import TRAY_INRADIUS

_SEAT_WIDTH = 0.8  # how far to the side a seat at the side is heard
_HOLD_GAP = 0.06  # between the dice that a rival moves together
_LAST_TICKS = 3
# Shares of an event's seconds, at which the stage shows what is heard.
_PAW_LETS_GO = 0.9
_SCOOP_BEFORE_A_THROW, _SCOOP_IN_A_PASS = (0.62, 0.85), (0.85, 1.1)
_LONGEST_SCOOP = 0.7  # the rest of a tense roll is its build-up
_SCOOPED_STRENGTH = 0.3


class GameSounds:
    """Nothing is chosen by what the dice will show, so no sound can give a throw away."""

    def __init__(self, sounds: Sounds) -> None:
        self._sounds = sounds
        self._players: tuple[Seat, ...] = ()
        self._bearings: tuple[int, ...] = ()
        self._guest: Rival | None = None
        self._turn: int | None = None
        self._skipping = False
        self._build_up_at_pour = False
        self._throw_turn = 0
        self._dice_out = 0  # how many lie on the table

    def hear(self, event: events.Event) -> None:
        if (seconds := getattr(event, "seconds", None)) is not None:
            self._skipping = not seconds
        match event:
            case events.GameOpened(game):
                self._sounds.stop_game_sounds()
                self._players = game.players
                self._bearings = bearings([*game.players, *filter(None, [self._guest])])
                self._turn, self._skipping = None, False
                self._dice_out = len(game.state.faces)
            case events.Skipped():
                self._sounds.stop_game_sounds()
                self._skipping = True
            case events.TurnBegan(seat):
                if self._turn not in (None, seat) and not self._is_rival(seat) and not self._skipping:
                    self._sounds.play(Cue.TURN, delay=event.seconds)
                self._scoop(self._dice_out, event.seconds, _SCOOP_IN_A_PASS)
                self._turn, self._dice_out = seat, 0
            case events.GameEnded(game):
                self._sounds.play(self._ending(game))
            case events.AllAlike(seat) | events.BonusEarned(seat):
                # A person's own luck is worth hearing even in a hurry.
                if not (self._skipping and self._is_rival(seat)):
                    self._sounds.play(Cue.ALL_ALIKE if isinstance(event, events.AllAlike) else Cue.BONUS)
            case events.ClockTicked(_seat, left, whole):
                self._tick(left, whole)
            case events.TimeRanOut():
                self._sounds.play(Cue.TIME_UP)
            case _ if not self._skipping:
                self._hear_move(event)
        if isinstance(event, events.RollBegan):
            self._dice_out = max(self._dice_out, len(event.dice))

    def say(self, remark: Remark) -> None:
        speaker = (*self._players, self._guest)[remark.seat]
        voice = character(speaker.id).looks.voice if isinstance(speaker, Rival) else None
        self._sounds.speak(remark, voice, self._side(remark.seat))

    def set_guest(self, rival_id: str | None) -> None:
        """Before the game opens. A guest takes a place without playing, as the seat after the last."""
        self._guest = Rival(rival_id) if rival_id else None

    def _hear_move(self, event: events.Event) -> None:
        match event:
            case events.RollBegan():
                self._throw_turn = turn_of_throw(self._bearings[event.seat], event.by_hand)
                if self._dice_out:
                    self._scoop(len(event.dice), min(event.seconds, _LONGEST_SCOOP), _SCOOP_BEFORE_A_THROW)
                # A hand may shake for longer than the build-up lasts.
                self._build_up_at_pour = event.tense and event.by_hand
                if event.tense and not event.by_hand:
                    self._sounds.play(Cue.BUILD_UP)
            case events.DiceMoved():
                if event.poured and self._build_up_at_pour:
                    self._build_up_at_pour = False
                    self._sounds.play(Cue.BUILD_UP)
                for impact in event.impacts:
                    x = _across(impact, event.poses, self._bearings[event.seat] + self._throw_turn)
                    self._sounds.impact(impact.material, impact.strength, x, impact.time)
            case events.DiceLanded():
                self._sounds.fade_out(Cue.BUILD_UP)
                self._sounds.play(Cue.CUP_DOWN, x=self._side(event.seat))
            case events.HoldsChanged():
                changes = [
                    now for was, now in zip(event.before.held, event.state.held, strict=True) if was != now
                ]
                start = _PAW_LETS_GO * event.seconds if self._is_rival(event.seat) else 0.0
                for index, held in enumerate(changes):
                    cue, delay = Cue.HOLD if held else Cue.RELEASE, start + index * _HOLD_GAP
                    self._sounds.play(cue, delay, 1 / math.sqrt(len(changes)), self._side(event.seat))
            case events.BoxWritten() if event.points:
                digits = len(str(abs(event.points)))
                for digit in range(digits):
                    self._sounds.play(Cue.WRITE, event.seconds * digit / digits, x=self._side(event.seat))
                self._sounds.play(Cue.COUNT, event.seconds)
            case events.BoxWritten():
                self._sounds.play(Cue.ZERO, x=self._side(event.seat))

    def _scoop(self, dice: int, seconds: float, shares: tuple[float, float]) -> None:
        """One die after another strikes the bottom of the cup."""
        first, last = shares
        for die in range(dice if seconds else 0):
            share = first + (last - first) * die / dice
            self._sounds.impact("cup", _SCOOPED_STRENGTH, 0.0, share * seconds)

    def _tick(self, left: int, whole: int) -> None:
        """A heartbeat that grows through the turn. The clock joins it halfway."""
        self._sounds.play(Cue.PULSE, strength=1 - 0.65 * left / whole)
        if left <= _LAST_TICKS:
            self._sounds.play(Cue.LAST_TICK)
        elif left <= whole / 2:
            self._sounds.play(Cue.TICK)

    def _ending(self, game: Game) -> Cue:
        winner, *others = game.state.winners
        if others:
            return Cue.DRAW
        watching = all(isinstance(player, Rival) for player in self._players)
        return Cue.LOSE if self._is_rival(winner) and not watching else Cue.WIN

    def _is_rival(self, seat: int) -> bool:
        return isinstance(self._players[seat], Rival)

    def _side(self, seat: int) -> float:
        return round(_SEAT_WIDTH * math.sin(math.radians(self._bearings[seat])), 3)


def _across(impact: Impact, poses: Poses, bearing: int) -> float:
    """How far to the player's right a blow falls. It knows only its x, so the nearest die lends its y."""
    dice = poses[1:, :2] / TRAY_INRADIUS
    y = dice[abs(dice[:, 0] - impact.x).argmin(), 1]
    return float(impact.x * math.cos(math.radians(bearing)) - y * math.sin(math.radians(bearing)))
