"""Results of the Tour, made up."""

from game.career.tour.progress import TourProgress
from game.engine import Mode
from game.store import Result, SeatResult


def result(table, win=False, loss=999.0, **scores):
    """A `win` of None is a draw. No feat is done, unless by `scores`."""
    total = {True: 101, None: 100, False: 99}[win]
    own = SeatResult("You", total, False, loss, 99, 0, 0, 0, "You", loss, tuple(scores.items()))
    rival = SeatResult(f"ai:{table.host}", 100, False, 0, 0, 0, 0, 0)
    faces = (0,) * 6
    return Result(
        "game", 0, "classic", "Classic", False, (own, rival), faces, faces, mode=Mode.TOUR, table=table.id
    )


def progress_after(*games):
    return TourProgress((game, game.seats[0]) for game in games)
