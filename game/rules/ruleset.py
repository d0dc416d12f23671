"""A rule set as data, and what it says of a card and of the dice."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from game.rules.card import Box, Card
from game.rules.dice import DICE_COUNT, NUMBERS, STAR, Dice
from game.rules.patterns import PATTERNS
from game.rules.scoring import Payment, best_reading

Joker = Literal["none", "free", "forced"]
Order = Literal["free", "down", "up"]


@dataclass(frozen=True)
class RuleSet:
    id: str
    name: str
    boxes: tuple[Box, ...]  # column after column; give the first column, and the others are copied from it
    description: str = ""
    rolls: int = 3
    bonus_at: int = 63
    bonus_points: int = 0
    extra_bonus: int = 0
    joker: Joker = "none"
    five_alike_is_full_house: bool = False
    four_alike_is_two_pairs: bool = False
    wild_dice: int = 0  # the last of the dice
    starred_faces: tuple[int, ...] = (1,)
    forced_order: bool = False
    clock: int = 0  # seconds of thinking a turn
    dice: int = DICE_COUNT
    saved_rolls: bool = False
    columns: tuple[int, ...] = (1,)  # each column's multiplier
    column_orders: tuple[Order, ...] = ()  # a column that has none is free
    first_throw_wins: bool = False

    def __post_init__(self) -> None:
        count = len(self.columns)
        rows = [box for box in self.boxes if box.column == 0]
        object.__setattr__(self, "boxes", tuple(box.in_column(n) for n in range(count) for box in rows))
        object.__setattr__(self, "column_orders", (*self.column_orders, *["free"] * count)[:count])

    # The card

    @cached_property
    def rows(self) -> tuple[Box, ...]:
        """The boxes of the first column. Box i stands in row `i % len(rows)`."""
        return self.boxes[: len(self.boxes) // len(self.columns)]

    def column_boxes(self, column: int) -> range:
        return range(column * len(self.rows), (column + 1) * len(self.rows))

    @cached_property
    def orders(self) -> tuple[Order, ...]:
        """The order in which each column is written: `forced_order` makes them all run down."""
        return tuple("down" if self.forced_order else order for order in self.column_orders)

    @cached_property
    def upper_boxes(self) -> tuple[int, ...]:
        """The number boxes of every column."""
        return tuple(index for index, box in enumerate(self.boxes) if box.number)

    @cached_property
    def upper_bits(self) -> int:
        """The upper boxes, as in Card.written."""
        return sum(1 << box for box in self.upper_boxes)

    @cached_property
    def upper_boxes_by_column(self) -> tuple[tuple[int, ...], ...]:
        columns = map(self.column_boxes, range(len(self.columns)))
        return tuple(tuple(box for box in column if self.boxes[box].number) for column in columns)

    def upper_box(self, number: int, column: int = 0) -> int | None:
        return next((i for i in self.upper_boxes_by_column[column] if self.boxes[i].number == number), None)

    def box_index(self, box_id: str) -> int | None:
        return self._index_of_id.get(box_id)

    @cached_property
    def _index_of_id(self) -> dict[str, int]:
        return {box.id: index for index, box in enumerate(self.boxes)}

    @cached_property
    def needed_boxes(self) -> dict[int, int]:
        """For each box that has `needs`, the box that must hold points first."""
        return {index: self._index_of_id[box.needs] for index, box in enumerate(self.boxes) if box.needs}

    def is_locked(self, card: Card, box: int) -> bool:
        """Whether the box takes only a 0, because the one that it needs holds no points."""
        return box in self.needed_boxes and not card.scores[self.needed_boxes[box]]

    def empty_card(self) -> Card:
        return Card((None,) * len(self.boxes))

    # Sums

    def multiplier(self, box: int) -> int:
        return self.columns[self.boxes[box].column]

    def upper_sum(self, card: Card, column: int = 0) -> int:
        return sum(card.scores[index] or 0 for index in self.upper_boxes_by_column[column])

    def column_bonus(self, card: Card, column: int) -> int:
        """Before the column's multiplier."""
        return self.bonus_points if self.upper_sum(card, column) >= self.bonus_at else 0

    def bonus(self, card: Card) -> int:
        """What the bonuses of all the columns add to the total."""
        return sum(times * self.column_bonus(card, column) for column, times in enumerate(self.columns))

    def bonus_in_reach(self, card: Card, column: int = 0) -> bool:
        upper = self.upper_boxes_by_column[column]
        most = sum(self.best_score(box, first_throw=True) for box in upper if self._can_yet_score(card, box))
        return self.bonus_points > 0 and self.upper_sum(card, column) + most >= self.bonus_at

    def _can_yet_score(self, card: Card, box: int) -> bool:
        if card.scores[box] is not None:
            return False
        return not self.is_locked(card, box) or self._can_yet_score(card, self.needed_boxes[box])

    def column_total(self, card: Card, column: int) -> int:
        """The column's boxes and its bonus, multiplied."""
        points = sum(card.scores[box] or 0 for box in self.column_boxes(column))
        return self.columns[column] * (points + self.column_bonus(card, column))

    def total(self, card: Card) -> int:
        return sum(self.column_total(card, column) for column in range(len(self.columns))) + card.extra

    # The dice

    def turn_rolls(self, card: Card) -> int:
        """The rolls with which this seat starts a turn."""
        return self.rolls + card.saved

    def is_wild_die(self, die: int) -> bool:
        return die >= self.dice - self.wild_dice

    is_joker_die = is_wild_die  # its name in the first release

    def value_of(self, die: int, face: int) -> int:
        """What a die's face is worth: its number, or STAR."""
        return STAR if self.is_wild_die(die) and face in self.starred_faces else face

    def values_of(self, faces: Dice) -> Dice:
        return tuple(self.value_of(*pair) for pair in enumerate(faces)) if self.wild_dice else faces

    # One box, whatever the card holds

    def score(self, box: int, dice: Dice, joker: bool = False, first_throw: bool = False) -> int:
        """What the dice are worth in a box that is not locked. `joker` is the answer of `joker_scores`."""
        return best_reading(self._payments[joker, first_throw][box], tuple(sorted(dice)))[0]

    def stars_stand_for(self, box: int, dice: Dice, joker: bool = False) -> Dice:
        """The numbers that the stars take in that box."""
        return best_reading(self._payments[joker, False][box], tuple(sorted(dice)))[1]

    def best_score(self, box: int, first_throw: bool = False) -> int:
        return self.score(box, (STAR,) * self.dice, first_throw=first_throw)

    @cached_property
    def _payments(self) -> dict[tuple[bool, bool], tuple[Payment, ...]]:
        return {
            (joker, first_throw): tuple(self._payment(box, joker, first_throw) for box in self.boxes)
            for joker in (False, True)
            for first_throw in (False, True)
        }

    def _payment(self, box: Box, joker: bool, first_throw: bool) -> Payment:
        lenient = (self.five_alike_is_full_house and box.pattern == "full_house") or (
            self.four_alike_is_two_pairs and box.pattern == "two_pairs"
        )
        stand_ins = PATTERNS[box.pattern].stand_ins if lenient or joker else ()
        return Payment((box.pattern, *stand_ins), box.points, box.plus + first_throw * box.first_throw_plus)

    # The extra bonus and the joker. `written` is Card.written.

    @cached_property
    def five_alike_box(self) -> int | None:
        """The first column's box that they depend on: the one for six alike, or else for five."""
        for pattern in ("six_of_a_kind", "five_of_a_kind"):
            if found := [index for index, box in enumerate(self.rows) if box.pattern == pattern]:
                return min(found, key=lambda index: bool(self.rows[index].needs))
        return None

    @cached_property
    def five_alike_boxes(self) -> tuple[int, ...]:
        """That box in every column."""
        first = self.five_alike_box
        return () if first is None else tuple(range(first, len(self.boxes), len(self.rows)))

    @cached_property
    def alike_count(self) -> int:
        """How many dice alike that box asks for; all of them, on a card without one."""
        box = self.five_alike_box
        return self.dice if box is None else len(PATTERNS[self.boxes[box].pattern].example)

    def alike_number(self, dice: Dice) -> int:
        """The highest number that `alike_count` of the dice show or can stand for; 0 if there is none."""
        short = self.alike_count - dice.count(STAR)
        return next((number for number in reversed(NUMBERS) if dice.count(number) >= short), 0)

    def is_repeat_five_alike(self, written: int, dice: Dice) -> bool:
        """Whether the dice make that hand when no column has its box open any more."""
        boxes = self.five_alike_boxes
        return bool(boxes and all(written >> box & 1 for box in boxes) and self.alike_number(dice))

    def joker_scores(self, written: int, dice: Dice) -> bool:
        """Whether these dice fill a full house, a straight or pairs as a joker."""
        if self.joker == "none" or not self.is_repeat_five_alike(written, dice):
            return False
        number = self.alike_number(dice)
        return all(written >> box & 1 for box in self.upper_boxes if self.boxes[box].number == number)

    def extra(self, card: Card, dice: Dice) -> int:
        """The extra bonus that these dice earn, whichever box they go in. No column multiplies it."""
        if not self.extra_bonus or not self.is_repeat_five_alike(card.written, dice):
            return 0
        return self.extra_bonus if any(card.scores[box] for box in self.five_alike_boxes) else 0

    # The choice of box

    def boxes_in_turn(self, written: int) -> tuple[int, ...]:
        """The open boxes that their columns' orders allow next."""
        return _boxes_in_turn(written, len(self.rows), self.orders)

    def allowed_boxes(self, written: int, dice: Dice) -> tuple[int, ...]:
        in_turn = self.boxes_in_turn(written)
        if self.joker != "forced" or not self.is_repeat_five_alike(written, dice):
            return in_turn
        number = self.alike_number(dice)
        own = tuple(box for box in in_turn if self.boxes[box].number == number)
        return own or tuple(box for box in in_turn if not self.boxes[box].number) or in_turn

    def options(self, card: Card, dice: Dice, first_throw: bool = False) -> dict[int, int]:
        """The boxes that may be written, in the card's order, with what each would hold."""
        payments = self._payments[self.joker_scores(card.written, dice), first_throw]
        ordered = tuple(sorted(dice))
        return {
            box: 0 if self.is_locked(card, box) else best_reading(payments[box], ordered)[0]
            for box in self.allowed_boxes(card.written, dice)
        }

    def write(self, card: Card, box: int, dice: Dice, first_throw: bool = False, rolls_left: int = 0) -> Card:
        joker = self.joker_scores(card.written, dice)
        score = 0 if self.is_locked(card, box) else self.score(box, dice, joker, first_throw)
        scores = (*card.scores[:box], score, *card.scores[box + 1 :])
        return Card(scores, card.extra + self.extra(card, dice), rolls_left if self.saved_rolls else 0)


@lru_cache(maxsize=1024)
def _boxes_in_turn(written: int, rows: int, orders: tuple[Order, ...]) -> tuple[int, ...]:
    found: list[int] = []
    for column, order in enumerate(orders):
        open_boxes = [box for box in range(column * rows, (column + 1) * rows) if not written >> box & 1]
        found += {"free": open_boxes, "down": open_boxes[:1], "up": open_boxes[-1:]}[order]
    return tuple(found)
