"""Finds a line that is true and has not been heard lately, and the mood that goes with it."""

import random
from collections.abc import Container, Mapping, Set
from dataclasses import dataclass

from game.cast import character
from game.cast.lines import Fact, Occasion, fields_of
from game.match.remarks import Mood

_PARTICULAR = 4  # how much likelier a line is for each thing that it knows of the game

# They are good sports: sorry at anyone's misfortune, and never sour at another's luck.
_MOODS = {
    Mood.SAD: (
        Occasion.MY_BAD_ROLL,
        Occasion.YOUR_BAD_ROLL,
        Occasion.MY_ZERO,
        Occasion.YOUR_ZERO,
        Occasion.LOST,
    ),
    Mood.THINKING: (
        Occasion.YOUR_LEAD,
        Occasion.NECK_AND_NECK,
        Occasion.MY_LAST_TURN,
        Occasion.YOUR_LAST_TURN,
    ),
    Mood.CALM: (
        Occasion.YOUR_GOOD_ROLL,
        Occasion.YOUR_GOOD_BOX,
        Occasion.YOUR_BONUS,
        Occasion.YOUR_TIME_UP,
        Occasion.CONSOLED,
        Occasion.DRAW,
    ),
}


@dataclass(frozen=True)
class Opening:
    """One rival's chance to speak."""

    rival: str
    seat: int
    occasion: Occasion
    facts: Set[Fact]
    fields: Mapping[str, object]
    to: int | None = None
    to_rival: str | None = None

    @property
    def mood(self) -> Mood:
        if Fact.OUT_OF_REACH in self.facts and self.occasion is Occasion.MY_LAST_TURN:
            return Mood.SAD
        return next((mood for mood, occasions in _MOODS.items() if self.occasion in occasions), Mood.HAPPY)


def choose_line(opening: Opening, heard: Container[str], rng: random.Random) -> str | None:
    """In English, with its fields still to fill. None when every line that fits has been heard."""
    weights = {
        text: _PARTICULAR ** (len(lines.when) + bool(lines.to) + bool(fields_of(text) - {"name"}))
        * (_PARTICULAR if opening.occasion is Occasion.GREETING and lines.when else 1)
        for lines in character(opening.rival).lines
        if lines.on is opening.occasion
        and opening.facts >= set(lines.when)
        and lines.to in (None, opening.to_rival)
        for text in lines.say
        if fields_of(text) <= opening.fields.keys() and text not in heard
    }
    return rng.choices(list(weights), list(weights.values()))[0] if weights else None
