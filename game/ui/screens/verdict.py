"""How a seat's dice and decisions went, in plain words."""

import math

from game import ai
from game.engine import Game
from game.i18n import N_, _, ngettext

# Both are shares of what a round is worth, so that they suit a short game and any rules.
_USUAL_LUCK = 0.8  # one round's standard deviation; a whole classic game's is 55 points
_COSTLY = 0.2  # about 4 points in the classic game
_DICE = (
    (1.2, N_("Wonderful dice")),
    (0.35, N_("Good dice")),
    (-0.35, N_("Ordinary dice")),
    (-1.0, N_("Poor dice")),
    (-math.inf, N_("Dreadful dice")),
)


def verdict(game: Game, seat: int, review: ai.SeatReview) -> str:
    start = game.setup.first_state()
    rounds = len(start.cards[seat].open_boxes)
    if game.state.won_at_once:
        rounds -= len(game.state.cards[seat].open_boxes)
    rounds = max(rounds, 1)
    worth = max(1.0, (review.par - start.totals[seat]) / rounds)
    luck = review.luck / (_USUAL_LUCK * worth * math.sqrt(rounds))
    costs = [mistake.cost for mistake in review.mistakes if not mistake.to_win]
    costly = sum(cost >= _COSTLY * worth for cost in costs)
    if costly:
        moves = ngettext("{count} costly move", "{count} costly moves", costly).format(count=costly)
    elif sum(costs) < _COSTLY * worth / 2:
        moves = _("nearly perfect play") if costs else _("perfect play")
    else:
        moves = _("no costly move")
    index, dice = next((index, words) for index, (least, words) in enumerate(_DICE) if luck >= least)
    lucky, ordinary = index < 2, index == 2
    at_odds = not ordinary and lucky == bool(costly)
    return (_("{dice}, but {moves}.") if at_odds else _("{dice}, and {moves}.")).format(
        dice=_(dice), moves=moves
    )
