"""Decides which gesture a rival makes, and when."""

import random
from itertools import cycle

from game.scene.acting.gestures import Performance, Step, steps_of
from game.scene.acting.manner import ActorCue, Manner, Trait

_ENDINGS = (ActorCue.WIN, ActorCue.LOSE, ActorCue.DRAW)
_OF_A_THROW = (ActorCue.SHAKE, ActorCue.TENSE)
# A gesture is not broken off for one that ranks lower.
_RANKS = {
    cue: rank
    for rank, cues in enumerate(
        (
            (ActorCue.NOTICE,),
            (ActorCue.FIDGET, ActorCue.SPEAK, ActorCue.THINK),
            (
                ActorCue.GREET,
                ActorCue.SHAKE,
                ActorCue.EXHALE,
                ActorCue.LUCKY,
                ActorCue.UNLUCKY,
                ActorCue.ADMIRE,
                ActorCue.PITY,
            ),
            (ActorCue.GLOAT, ActorCue.GROAN),
            (ActorCue.REJOICE, ActorCue.APPLAUD),
            (ActorCue.TENSE,),
            _ENDINGS,
        )
    )
    for cue in cues
}
_NEED_PAWS = (ActorCue.GLOAT, ActorCue.GROAN, *_ENDINGS)
_LONGEST_WAIT = 2.0  # for the paws to finish their work
# Onlookers do not all answer everything, nor all at once.
_CHANCES = {ActorCue.NOTICE: 0.3, ActorCue.ADMIRE: 0.8, ActorCue.PITY: 0.8}
_ONLOOKING = (*_CHANCES, ActorCue.APPLAUD)
_GREETING_DELAY, _CALM_BEFORE_FIDGET = 0.6, 1.4


class Prompter:
    def __init__(self, manner: Manner, rng: random.Random) -> None:
        self._manner, self._rng = manner, rng
        self.performance = Performance([])
        self.cue = ActorCue.FIDGET  # of that performance
        self.waiting: ActorCue | None = ActorCue.GREET
        self._delay = _GREETING_DELAY
        self._last: dict[ActorCue, str] = {}
        self._until_fidget = self._pause()
        self._attitudes = cycle([steps_of(manner, name)[-1] for name in manner.cues[ActorCue.LOUNGE]])
        self.attitude = next(self._attitudes)  # how it sits while it waits

    def prompt(self, cue: ActorCue) -> None:
        # Thinking waits for its turn instead.
        running = [self.cue] if self.performance.step and cue is not ActorCue.THINK else []
        if any(_RANKS[other] > _RANKS[cue] or other is cue for other in (*running, self.waiting) if other):
            return
        if self._rng.random() < _CHANCES.get(cue, 1.0):
            self.waiting = cue
            self._delay = self._rng.uniform(0.05, 0.35) if cue in _ONLOOKING else 0.0

    def end(self, *cues: ActorCue) -> None:
        if self.waiting in cues:
            self.waiting = None
        if self.cue in cues:
            self.performance = Performance([])

    def end_throw(self) -> None:
        self.end(*_OF_A_THROW)

    def skip(self) -> None:
        """Only a pose that stays is left."""
        if self.waiting in _ENDINGS:
            self._begin(self.waiting)
        self.waiting = None
        self.performance.finish()

    def advance(self, dt: float, paws_ready: bool, idle: bool) -> None:
        self.performance.advance(dt)
        self._until_fidget -= dt
        if self.waiting is ActorCue.THINK and self.performance.step:
            return
        if self.waiting:
            self._delay -= dt
            patience = _LONGEST_WAIT if self.waiting in _NEED_PAWS and not paws_ready else 0.0
            if self._delay <= -patience:
                self._begin(self.waiting)
        elif self.performance.step or not (idle and paws_ready):
            self._until_fidget = max(self._until_fidget, _CALM_BEFORE_FIDGET)
        elif self._until_fidget < 0:
            self._begin(ActorCue.FIDGET)
            self.attitude = next(self._attitudes)

    def _begin(self, cue: ActorCue) -> None:
        names = self._manner.cues[cue]
        self._last[cue] = self._rng.choice([name for name in names if name != self._last.get(cue)] or names)
        self.play(steps_of(self._manner, self._last[cue]), cue)

    def play(self, steps: list[Step], cue: ActorCue) -> None:
        self.cue, self.waiting = cue, None
        self.performance = Performance(steps, stays=cue in _OF_A_THROW or cue in _ENDINGS)
        if cue is ActorCue.FIDGET:
            self._until_fidget = sum(step.seconds for step in steps) + self._pause()

    def _pause(self) -> float:
        return self._manner.traits[Trait.FIDGET_SECONDS] * self._rng.uniform(0.5, 1.5)
