"""One rival's life, on top of the work that the stage gives its paws."""

import random
from collections.abc import Mapping
from typing import Any

import numpy as np
from panda3d.core import Quat

from game.cast import character
from game.match import events
from game.match.remarks import Mood, Remark
from game.scene.acting.attention import Attention
from game.scene.acting.blinks import Blinks
from game.scene.acting.face import FaceRig
from game.scene.acting.gaze import Gaze
from game.scene.acting.gestures import Step
from game.scene.acting.idling import Idling
from game.scene.acting.lips import Lips
from game.scene.acting.manner import REST, ActorCue, Trait, manner_of
from game.scene.acting.prompter import Prompter
from game.scene.acting.reaching import Reach
from game.scene.acting.reactions import Reactions
from game.scene.acting.stance import INDEX, OF_THE_FACE, Row, Stance, StanceSprings, row
from game.scene.stage.motion import Level
from game.scene.stage.puppet import Puppet
from game.scene.stage.situation import Situation

_LEAN, _JAW = INDEX["lean"], INDEX["jaw"]
_AT_REST = (REST, REST)
_SPARING = 0.35  # of the head's turn, for a rival that shakes the cup, leans on a paw or is to move little
_BLINKING_TURN = 22.0
_MOOD_LINGERS = 1.3
_CUE_MOODS = {ActorCue.GLOAT: Mood.HAPPY, ActorCue.REJOICE: Mood.HAPPY, ActorCue.GROAN: Mood.SAD}
_CROWDED_TRUNK = row({"lean": 0.45, "sway": 0.4, "twist": 0.4}, others=1.0)
_AT_WORK = row({"lean": 0.2, "sway": 0.5, "poke": 0.5}, others=1.0)
_NEXT_TO = 14.0  # from one head to its neighbour's, at most
_TIPPED, _RIGHTED = 0.9, -0.3  # the height of the cup's axis, from 1 when upright
_LONGEST_STEP = 0.25


class Actor:
    """Its stance is its mood's, under an attitude and a gesture, turned to what it watches, on springs."""

    def __init__(self, puppet: Puppet, rival_id: str, seat: int, measures: Mapping[str, Any]) -> None:
        manner, rng = manner_of(character(rival_id).looks.model), random.Random(f"{rival_id} {seat}")
        traits = manner.traits
        self._puppet, self._seat, self._head_share = puppet, seat, traits[Trait.HEAD_SHARE]
        self._rig, self._gaze = FaceRig(puppet.bones, measures), Gaze(puppet)
        self._left, self._right = (
            Reach(puppet, paw, manner.spots, traits[Trait.TEMPO]) for paw in (puppet.left, puppet.right)
        )
        self._reactions, self.prompter = Reactions(seat), Prompter(manner, rng)
        self._attention, self._blinks = Attention(rng, seat), Blinks(rng, traits[Trait.BLINK_SECONDS])
        self._idling, self._lips, self._life = Idling(manner, rng), Lips(), Level(1.0, 1.0)
        self._usual = row(manner.faces["usual"])
        self._moods = {mood: row(manner.faces["usual"] | manner.faces[mood]) for mood in Mood}
        self._mood, self._mood_left = self._usual, 0.0
        self._springs = StanceSprings(self._usual, traits[Trait.TEMPO], traits[Trait.FLOPPINESS])
        self.stance = Stance._make(self._usual.tolist())
        self._room = _CROWDED_TRUNK if puppet.left.crowded else row({}, 1.0)
        self._step: Step | None = None
        self._wave: Row | None = None
        self._my_turn = self._throwing = self._pouring = False
        self._thrower = seat
        self._clear_of_arm = row(manner.faces["pouring"])
        self._at_rest_in: Situation | None = None

    def hear(self, event: events.Event) -> None:
        self._at_rest_in = None
        if isinstance(event, events.DiceMoved):
            upright = Quat(*event.poses[0, 3:].tolist()).get_up().z
            self._pouring = self._my_turn and upright < (_RIGHTED if event.poured else _TIPPED)
            if event.poured:
                self.prompter.end(ActorCue.SHAKE)
                self._attention.watch_play(1.0)
            return
        self._follow_game(event)
        cue = self._reactions.cue(event)
        if cue:
            self.prompter.prompt(cue)
        if isinstance(event, events.Skipped | events.GameOpened) or getattr(event, "seconds", None) == 0:
            self.prompter.skip()
            self._lips.speak(())
        elif cue in _CUE_MOODS:  # the face answers at once, though the gesture waits for the paws
            self._feel(_CUE_MOODS[cue], 2.0)

    def _follow_game(self, event: events.Event) -> None:
        attention = self._attention
        match event:
            case events.GameOpened(game=game):
                self.prompter.end(*ActorCue)
                self._throwing = self._pouring = False
                self._my_turn = game.state.turn == self._seat and not game.state.finished
            case events.TurnBegan(seat=seat):
                self._my_turn = seat == self._seat
                self.prompter.end(ActorCue.THINK, *([ActorCue.FIDGET, ActorCue.SPEAK] * self._my_turn))
                if self._my_turn:
                    attention.watch_play(1.5)
                elif not self._lips.speaking:
                    attention.watch(seat, 1.3)
            case events.RollBegan(seat=seat):
                self._throwing, self._thrower = True, seat
                self.prompter.end(
                    ActorCue.THINK, *([ActorCue.GLOAT, ActorCue.GROAN, ActorCue.REJOICE] * self._my_turn)
                )
                attention.watch_play(4.0)
            case events.DiceLanded():
                self._throwing = self._pouring = False
                self.prompter.end_throw()
                attention.watch_play(0.9)
                if self._my_turn and self._mood_left <= 0:
                    self._feel(Mood.THINKING, 0.9)
            case events.HoldsChanged() | events.BoxChosen() if self._my_turn:
                self.prompter.end(ActorCue.THINK)
                attention.watch_play(1.1)
            case events.HoldsChanged() if not (self._lips.speaking or attention.on_play):
                attention.watch_play(0.7)
            case events.GameEnded():
                self._my_turn = False
                attention.watch(None, 8.0)

    def say(self, remark: Remark) -> None:
        self._at_rest_in = None
        seconds = max((each.start + each.seconds for each in remark.syllables), default=0.0)
        if remark.seat == self._seat:
            self._lips.speak(remark.syllables)
            self._feel(remark.mood, seconds + _MOOD_LINGERS)
            self._attention.watch(remark.to, seconds + 0.5)
            self.prompter.end(ActorCue.FIDGET, ActorCue.NOTICE, ActorCue.THINK)
            if remark.text and not self._my_turn:
                self.prompter.prompt(ActorCue.SPEAK)
        else:
            self._attention.watch(remark.seat, seconds + 0.3)

    def _feel(self, mood: Mood, seconds: float) -> None:
        self._mood, self._mood_left = self._moods[mood], seconds

    def update(self, dt: float, situation: Situation) -> bool:
        """Whether anything moved."""
        if situation.resting and situation == self._at_rest_in:
            return False
        dt, awake, lively = min(dt, _LONGEST_STEP), not situation.resting, not situation.reduced_motion
        self._life.target = awake
        self._life.advance(dt)
        self._mood_left -= dt
        idle = awake and lively and not (self._my_turn or self._throwing or self._lips.speaking)
        self.prompter.advance(dt, self._left.ready and self._right.ready, idle)
        step = self.prompter.performance.step

        spots = self._spots(step, situation)
        lounging = lively and spots == _AT_REST and not (self._my_turn or self._puppet.left.crowded)
        attitude = self.prompter.attitude if lounging else None
        target = self._wanted([each for each in (attitude, step) if each], lively)
        if awake:
            self._attention.advance(dt, situation)
        self._turn_to_look(target, situation, propped=bool(attitude and attitude.spots != _AT_REST))
        speech = self._lips.advance(dt)
        if speech:
            target += speech[1] if lively else speech[1] * OF_THE_FACE
        numbers = self._sprung(target, step, dt, lively)
        if life := self._life.value:
            numbers = numbers + self._idling.advance(dt, self.stance.breath_held, lively) * life
        if speech:
            numbers = numbers + speech[0]
        self._show(Stance._make(numbers.tolist()), attitude.spots if attitude else spots, dt, awake)
        self._at_rest_in = situation if not life and self._settled(target) else None
        return True

    def _wanted(self, steps: list[Step], lively: bool) -> Row:
        """Each step is laid over those before it."""
        target = (self._mood if self._mood_left > 0 else self._usual).copy()
        for step in steps:
            target = np.where(step.named, step.target, target)
        if not lively:
            target = np.where(OF_THE_FACE, target, self._usual)
        elif steps:
            target *= self._room * _AT_WORK if self._my_turn else self._room
            if any(step.named[_LEAN] for step in steps):  # it takes the place of the stage's lean
                target[_LEAN] -= self._puppet.attention
        if self._lips.speaking:
            target[_JAW] *= 0.15
        return target

    def _spots(self, step: Step | None, situation: Situation) -> tuple[str, str]:
        """Between neighbours, a throw needs the room of the thrower's paws and of those next to them."""
        if not step or situation.reduced_motion:
            return _AT_REST
        if not (self._throwing and self._puppet.left.crowded):
            return step.spots
        if self._my_turn:
            return _AT_REST
        root, (left, right) = self._puppet.root, step.spots
        thrower = root.get_relative_point(root.get_parent(), situation.heads[self._thrower])
        if thrower.xy.length() > _NEXT_TO:
            return left, right
        return (REST, right) if thrower.x > 0 else (left, REST)

    def _turn_to_look(self, target: Row, situation: Situation, propped: bool) -> None:
        # Nobody keeps its eyes on the player while another's dice roll.
        at_player = self.stance.at_player > 0.5 and (self._my_turn or not self._throwing)
        point = situation.player if at_player else self._attention.point(situation)
        sparing = propped or situation.reduced_motion or (self._my_turn and self._throwing)
        share = self._head_share * (_SPARING if sparing else 1.0)
        if self._gaze.aim(target, point, 1 - self.stance.absent, share) > _BLINKING_TURN:
            self._blinks.prompt()
        if self._pouring:
            target += self._clear_of_arm

    def _sprung(self, target: Row, step: Step | None, dt: float, lively: bool) -> Row:
        """A wave is too quick for the springs. They take over what is left of it when it is cut off."""
        if step is not self._step and self._wave is not None:
            self._springs.shift(self._wave)
            self._wave = None
        before, self._step = self._wave, step
        wave = self.prompter.performance.wave() if lively else None
        if wave is not None:
            wave *= self._life.value * self._room
            if self._lips.speaking:
                wave[_JAW] = 0.0
        self._wave = wave
        if wave is None:
            return self._springs.follow(target, dt)
        return (
            self._springs.follow(target, dt, None if before is None or not dt else (wave - before) / dt)
            + wave
        )

    def _show(self, stance: Stance, spots: tuple[str, str], dt: float, awake: bool) -> None:
        s = self.stance = stance
        posture = self._puppet.posture
        posture.lean, posture.twist, posture.tilt, posture.rise, posture.shrug = s[:5]
        self._left.advance(dt, spots[0], s.left_lift, s.left_slide, s.left_flap, s.left_curl)
        self._right.advance(dt, spots[1], s.right_lift, s.right_slide, s.right_flap, s.right_curl)
        blink = self._blinks.advance(dt, awake and s.breath_held < 0.5)
        self._rig.show(s, blink, self._gaze.eyes(s, self._attention.dart, dt))

    def _settled(self, target: Row) -> bool:
        performance = self.prompter.performance
        busy = self.prompter.waiting or (performance.step and not performance.holding)
        if busy or self._lips.speaking or self._mood_left > 0 or not self._blinks.open:
            return False
        return self._left.arrived and self._right.arrived and self._springs.settled(target)
