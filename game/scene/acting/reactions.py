"""Which cue an event gives a rival. Nothing here looks at a throw before it has landed."""

from game.match import events
from game.scene.acting.manner import Cue

_GOOD_THROW, _BAD_THROW = 5.0, -4.0  # points of luck
_GOOD_TURN, _GOOD_BOX = 6.0, 25
_TIME_TO_THINK = 0.5


class Reactions:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._luck = 0.0  # of this turn
        self._tense = False

    def cue(self, event: events.Event) -> Cue | None:
        mine = getattr(event, "seat", None) == self._seat
        match event:
            case events.GameOpened(game=game) | events.GameEnded(game=game) if game.state.finished:
                winners = game.state.winners
                if self._seat >= len(game.players):  # a guest, who only watches
                    return Cue.APPLAUD
                return Cue.LOSE if self._seat not in winners else Cue.DRAW if winners[1:] else Cue.WIN
            case events.TurnBegan():
                self._luck = 0.0
            case events.RollBegan(tense=tense):
                self._tense = tense
                return Cue.TENSE if tense else Cue.SHAKE if mine else None
            case events.DiceLanded():
                return self._landed(event, mine)
            case events.ThinkingBegan(seconds=seconds) if mine and seconds > _TIME_TO_THINK:
                return Cue.THINK
            case events.HoldsChanged() if not mine:
                return Cue.NOTICE
            case events.BoxWritten(points=0):
                return Cue.GROAN if mine else Cue.PITY
            case events.BoxWritten(points=points) if points >= _GOOD_BOX or self._luck >= _GOOD_TURN:
                return Cue.GLOAT if mine else Cue.ADMIRE
            case events.AllAlike() | events.BonusEarned():
                return Cue.REJOICE if mine else Cue.APPLAUD
            case events.TimeRanOut():
                return Cue.PITY
        return None

    def _landed(self, event: events.DiceLanded, mine: bool) -> Cue | None:
        luck = (event.luck or 0.0) / max(event.state.rules.columns)
        self._luck += luck
        if self._tense:  # what it was worth in points says little about such a throw
            return Cue.EXHALE
        if luck >= _GOOD_THROW:
            return Cue.LUCKY if mine else Cue.ADMIRE
        if luck <= _BAD_THROW:
            return Cue.UNLUCKY if mine else None if event.state.rolls_left else Cue.PITY
        return None
