"""Otto's lessons, each a file in the folder `course`. They are played by the classic rules."""

import tomllib
from dataclasses import dataclass, field
from functools import cache

from game.career.practice.bank import RULES
from game.career.practice.puzzles import set_position
from game.engine import State, start
from game.formats import structure
from game.resources import resource
from game.rules import Card, built_in

TEACHER = "expert"


@dataclass(frozen=True)
class Exercise:
    """With `dice` it is a set position, which has right answers. Without, it is a whole turn."""

    ask: str
    praise: str  # for the right answer, or at the end of a whole turn
    dice: tuple[int, ...] = ()
    rolls_left: int = 0
    answers: tuple[str, ...] = ()
    card: dict[str, int] = field(default_factory=dict)
    rival: dict[str, int] = field(default_factory=dict)  # the teacher's own card, which is full
    play_on: bool = False  # after the right answer, to the end of the turn

    @property
    def state(self) -> State:
        rules = built_in(RULES)
        if not self.dice:
            return start(rules, 1)
        scores = (self.rival, self.card) if self.rival else (self.card,)
        cards = tuple(Card(tuple(each.get(box.id) for box in rules.boxes)) for each in scores)
        return set_position(rules, cards, self.dice, self.rolls_left)


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    summary: str
    picture: tuple[int, ...]  # dice
    exercises: tuple[Exercise, ...]

    @property
    def texts(self) -> list[str]:
        """In English; `_` translates them."""
        spoken = (text for each in self.exercises for text in (each.ask, each.praise))
        return [self.title, self.summary, *spoken]


@cache
def lessons() -> tuple[Lesson, ...]:
    """In the order of their files' names, such as 2-bonus.toml."""
    return tuple(
        structure({"id": path.stem.partition("-")[2], **tomllib.loads(path.read_text("utf-8"))}, Lesson)
        for path in sorted(resource("career/practice/course").glob("*.toml"))
    )
