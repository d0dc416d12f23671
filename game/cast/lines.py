"""What a rival may say, and when. docs/rivals.md says what each occasion and fact promises."""

from dataclasses import dataclass
from enum import StrEnum, auto
from string import Formatter

from game.formats import Damaged, Name
from game.formats.declared import cannot_be


class Occasion(StrEnum):
    """`my` is the speaker's, and `your` is another seat's: a person's or a rival's."""

    TITLE = auto()
    GREETING = auto()
    RESUMED = auto()
    MY_GOOD_ROLL = auto()
    YOUR_GOOD_ROLL = auto()
    MY_BAD_ROLL = auto()
    YOUR_BAD_ROLL = auto()
    MY_ALL_ALIKE = auto()
    YOUR_ALL_ALIKE = auto()
    MY_GOOD_BOX = auto()
    YOUR_GOOD_BOX = auto()
    MY_ZERO = auto()
    YOUR_ZERO = auto()
    MY_BONUS = auto()
    YOUR_BONUS = auto()
    MY_LEAD = auto()
    YOUR_LEAD = auto()
    NECK_AND_NECK = auto()
    MY_LAST_TURN = auto()
    YOUR_LAST_TURN = auto()
    YOUR_TIME_UP = auto()
    PRAISED = auto()
    CONSOLED = auto()
    WON = auto()
    LOST = auto()
    DRAW = auto()


class Fact(StrEnum):
    DUEL = auto()
    FIVE_DICE = auto()
    TO_PERSON = auto()
    FIRST_MEETING = auto()
    I_WON_LAST = auto()
    YOU_WON_LAST = auto()
    FINAL_TURN = auto()
    ALREADY_AHEAD = auto()
    OUT_OF_REACH = auto()
    ON_POINTS = auto()
    NARROW = auto()
    WIDE = auto()
    AT_ONCE = auto()


FIELDS = {"name", "box", "points", "gap", "need"}


@dataclass(frozen=True)
class Lines:
    on: Occasion
    say: tuple[Name, ...]
    when: tuple[Fact, ...] = ()  # all of them must hold
    to: Name | None = None  # the id of the one rival that these lines are for

    def __post_init__(self) -> None:
        for text in self.say:
            if not fields_of(text) <= FIELDS:
                raise Damaged(cannot_be("say", text))


def fields_of(text: str) -> set[str]:
    """A line is said only where each of its {fields} has a value."""
    parts = Formatter().parse(text)
    return {name + (spec or "") for _words, name, spec, _conversion in parts if name is not None}
