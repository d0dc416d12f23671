"""What a table asks for its third star."""

from dataclasses import dataclass
from typing import Annotated

from game.formats import Between, Name
from game.i18n import _
from game.rules import RuleSet
from game.rules.wording import cell_name
from game.store import Result, SeatResult

_Points = Annotated[int, Between(0, 100_000)]


@dataclass(frozen=True)
class Feat:
    """Everything that is given must hold in one game."""

    boxes: tuple[Name, ...] = ()  # each must hold points
    points: _Points = 1  # the least that each of them must hold
    bonus: bool = False
    no_zeros: bool = False
    five_alike: bool = False
    total: _Points = 0
    margin: _Points = 0  # over the best of the rivals

    def is_done(self, game: Result, seat: SeatResult, zeros_at_start: int) -> bool:
        scores = dict(seat.scores)
        lead = seat.total - max(other.total for other in game.seats if other is not seat)
        return (
            all(scores.get(box, 0) >= self.points for box in self.boxes)
            and (not self.bonus or bool(seat.bonus))
            and (not self.no_zeros or (seat.zeros == zeros_at_start and game.won_at_once is None))
            and (not self.five_alike or seat.five_alikes > 0)
            and seat.total >= self.total
            and (not self.margin or lead >= self.margin)
        )

    def words(self, rules: RuleSet) -> str:
        names = [cell_name(rules, [each.id for each in rules.boxes].index(box)) for box in self.boxes]
        boxes = ", ".join(names[:-1])
        boxes = _("{first} and {last}").format(first=boxes, last=names[-1]) if boxes else "".join(names)
        in_boxes = _("Score {points} or more in {boxes}") if self.points > 1 else _("Score in {boxes}")
        parts = (
            (self.boxes, in_boxes.format(points=self.points, boxes=boxes)),
            (self.bonus, _("Earn the bonus")),
            (self.no_zeros, _("Write no zero")),
            (self.five_alike, _("End a turn with five alike")),
            (self.total, _("Finish on {points} or more").format(points=self.total)),
            (self.margin, _("Win by {points} or more").format(points=self.margin)),
        )
        return ". ".join(words for asked, words in parts if asked)
