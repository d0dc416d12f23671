"""A rival tells what a page shows in writing."""

import re

from game.match.remarks import Mood
from game.match.syllables import LONGEST
from game.ui.shell import Shell

_SENTENCE = re.compile(r"\S.*?(?:[.!?]+[”“]?(?=\s)|$)")
_SECONDS_A_LETTER = 0.055
_BREATH = 0.35


class Telling:
    """Gives the voice and the mouth one sentence after another."""

    def __init__(self, shell: Shell, seat: int, text: str, delay: float) -> None:
        self._shell, self._seat = shell, seat
        self._sentences, self._wait = _SENTENCE.findall(text), delay

    def update(self, dt: float) -> None:
        self._wait -= dt
        if self._wait <= 0 and self._sentences:
            sentence = self._sentences.pop(0)
            self._shell.say(self._seat, sentence, Mood.HAPPY if "!" in sentence else Mood.CALM, bubble=False)
            self._wait = min(LONGEST, len(sentence) * _SECONDS_A_LETTER) + _BREATH
