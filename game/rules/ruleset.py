"""A rule set as data, and the one piece of code that scores it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import Literal

from game.rules.dice import DICE_COUNT, NUMBERS, STAR, Dice
from game.rules.patterns import PATTERNS, five_alike

Points = int | Literal["matching", "all"]
Joker = Literal["none", "free", "forced"]


@dataclass(frozen=True)
class Box:
    id: str
    name: str
    pattern: str
    points: Points

    @property
    def number(self) -> int:
        """1 to 6 for an upper box, which counts toward the bonus; 0 for a lower one."""
        return PATTERNS[self.pattern].number


@dataclass(frozen=True)
class Card:
    """One seat's scores, in the order of the rule set's boxes; None is an open box."""

    scores: tuple[int | None, ...]
    extra: int = 0

    @cached_property
    def written(self) -> int:
        """Bit i is set when box i is written."""
        return sum(1 << index for index, score in enumerate(self.scores) if score is not None)

    @property
    def open_boxes(self) -> tuple[int, ...]:
        return tuple(index for index, score in enumerate(self.scores) if score is None)

    @property
    def full(self) -> bool:
        return None not in self.scores


@dataclass(frozen=True)
class RuleSet:
    id: str
    name: str
    boxes: tuple[Box, ...]
    description: str = ""
    rolls: int = 3
    bonus_at: int = 63
    bonus_points: int = 0
    extra_bonus: int = 0
    joker: Joker = "none"
    five_alike_is_full_house: bool = False
    four_alike_is_two_pairs: bool = False
    wild_dice: int = 0  # the last of the five
    starred_faces: tuple[int, ...] = (1,)
    forced_order: bool = False
    clock: int = 0  # seconds of thinking a turn

    # The card

    @cached_property
    def upper_boxes(self) -> tuple[int, ...]:
        return tuple(index for index, box in enumerate(self.boxes) if box.number)

    @cached_property
    def upper_bits(self) -> int:
        """The upper boxes, as in Card.written."""
        return sum(1 << box for box in self.upper_boxes)

    @cached_property
    def five_alike_box(self) -> int | None:
        """The box that the extra bonus and the joker depend on."""
        return next((i for i, box in enumerate(self.boxes) if box.pattern == "five_of_a_kind"), None)

    def upper_box(self, number: int) -> int | None:
        return self._box_of_number.get(number)

    @cached_property
    def _box_of_number(self) -> dict[int, int]:
        return {self.boxes[index].number: index for index in self.upper_boxes}

    def box_index(self, box_id: str) -> int | None:
        return next((index for index, box in enumerate(self.boxes) if box.id == box_id), None)

    def empty_card(self) -> Card:
        return Card((None,) * len(self.boxes))

    def upper_sum(self, card: Card) -> int:
        return sum(card.scores[index] or 0 for index in self.upper_boxes)

    def bonus(self, card: Card) -> int:
        return self.bonus_points if self.upper_sum(card) >= self.bonus_at else 0

    def bonus_in_reach(self, card: Card) -> bool:
        open_upper = (index for index in self.upper_boxes if card.scores[index] is None)
        most = sum(self.best_score(index) for index in open_upper)
        return self.bonus_points > 0 and self.upper_sum(card) + most >= self.bonus_at

    def total(self, card: Card) -> int:
        return sum(score or 0 for score in card.scores) + self.bonus(card) + card.extra

    # The dice

    def is_joker_die(self, die: int) -> bool:
        return die >= DICE_COUNT - self.wild_dice

    def value_of(self, die: int, face: int) -> int:
        """What a die's face is worth: its number, or STAR."""
        return STAR if self.is_joker_die(die) and face in self.starred_faces else face

    def values_of(self, faces: Dice) -> Dice:
        return tuple(self.value_of(*pair) for pair in enumerate(faces)) if self.wild_dice else faces

    # One box

    def score(self, box: int, dice: Dice, joker: bool = False) -> int:
        """What the dice are worth in a box. `joker` is the answer of `joker_scores`."""
        return self._best_reading(box, dice, joker)[0]

    def stars_stand_for(self, box: int, dice: Dice, joker: bool = False) -> Dice:
        """The numbers that the stars take in that box."""
        return self._best_reading(box, dice, joker)[1]

    def best_score(self, box: int) -> int:
        return self.score(box, (STAR,) * DICE_COUNT)

    def _best_reading(self, box: int, dice: Dice, joker: bool) -> tuple[int, Dice]:
        chosen = self.boxes[box]
        lenient = (self.five_alike_is_full_house and chosen.pattern == "full_house") or (
            self.four_alike_is_two_pairs and chosen.pattern == "two_pairs"
        )
        return _best_reading(chosen.pattern, chosen.points, lenient, joker, tuple(sorted(dice)))

    # The choice of box. `written` is Card.written.

    def is_repeat_five_alike(self, written: int, dice: Dice) -> bool:
        box = self.five_alike_box
        return box is not None and bool(written >> box & 1) and bool(five_alike(dice))

    def joker_scores(self, written: int, dice: Dice) -> bool:
        """Whether these dice fill a full house, a straight or two pairs as a joker."""
        if self.joker == "none" or not self.is_repeat_five_alike(written, dice):
            return False
        own = self.upper_box(five_alike(dice))
        return own is None or bool(written >> own & 1)

    def allowed_boxes(self, written: int, dice: Dice) -> tuple[int, ...]:
        open_boxes = _unwritten(written, len(self.boxes))
        if self.forced_order:
            return open_boxes[:1]
        if self.joker != "forced" or not self.is_repeat_five_alike(written, dice):
            return open_boxes
        own = self.upper_box(five_alike(dice))
        if own is not None and own in open_boxes:
            return (own,)
        return _unwritten(written | self.upper_bits, len(self.boxes)) or open_boxes

    def options(self, card: Card, dice: Dice) -> dict[int, int]:
        """The boxes that may be written, top first, with what each would score."""
        joker = self.joker_scores(card.written, dice)
        return {box: self.score(box, dice, joker) for box in self.allowed_boxes(card.written, dice)}

    def extra(self, card: Card, dice: Dice) -> int:
        """The extra bonus that these dice earn, whichever box they go in."""
        box = self.five_alike_box
        return self.extra_bonus if box is not None and card.scores[box] and five_alike(dice) else 0

    def write(self, card: Card, box: int, dice: Dice) -> Card:
        score = self.score(box, dice, self.joker_scores(card.written, dice))
        scores = (*card.scores[:box], score, *card.scores[box + 1 :])
        return Card(scores, card.extra + self.extra(card, dice))


@lru_cache(maxsize=256)
def _unwritten(written: int, boxes: int) -> tuple[int, ...]:
    return tuple(index for index in range(boxes) if not written >> index & 1)


def _score(pattern: str, points: Points, lenient: bool, joker: bool, dice: Dice) -> int:
    matching = PATTERNS[pattern].find(dice)
    if not matching and (lenient or (joker and PATTERNS[pattern].filled_by_joker)):
        matching = PATTERNS["four_of_a_kind" if pattern == "two_pairs" else "five_of_a_kind"].find(dice)
    if not matching:
        return 0
    return points if isinstance(points, int) else sum(matching if points == "matching" else dice)


@lru_cache(maxsize=1 << 15)
def _best_reading(pattern: str, points: Points, lenient: bool, joker: bool, dice: Dice) -> tuple[int, Dice]:
    numbers = tuple(value for value in dice if value != STAR)
    readings = combinations_with_replacement(NUMBERS, len(dice) - len(numbers))
    return max((_score(pattern, points, lenient, joker, numbers + stars), stars) for stars in readings)
