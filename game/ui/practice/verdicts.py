"""What is said of a move that has been played, in a quiz, a retry or a replay."""

from game import ai
from game.career.practice.mining import answer_for
from game.career.practice.puzzles import answer_of, unheld
from game.career.practice.slips import PlayedMove, slip_in
from game.engine import Roll, State, Write
from game.i18n import _
from game.ui.play.advice import doubted
from game.ui.play.note import LineKind, Note, NoteLine, Section


def is_good(table: ai.Table, state: State, move: Roll | Write) -> bool:
    return slip_in(table, PlayedMove(0, state, move)) is None


def against(table: ai.Table, state: State, move: Roll | Write, caption: str) -> tuple[Section, ai.Choice]:
    """The move with its verdict, and the best move."""
    contrast = ai.why_not(table, state, move)
    assert contrast is not None
    return doubted(caption, contrast), contrast.best


def comment(table: ai.Table, state: State, move: Roll | Write) -> Note:
    """Of the player's own move, with the better one if there is one."""
    verdict, best = against(table, state, move, _("You played"))
    return (verdict,) if is_good(table, state, move) else (verdict, better(best))


def better(best: ai.Choice) -> Section:
    return Section([NoteLine(LineKind.CAPTION, _("Better")), NoteLine(LineKind.MOVE, "", best)])


def in_favour(table: ai.Table, state: State, move: Roll | Write, spare: bool = False) -> Note:
    """Why a best move is that, and why not the one that tempts."""
    advice, answer = ai.hint(table, unheld(state)), answer_of(state, move)
    own = next((each for each in advice if answer_for(state, each.choice) == answer), advice[0])
    lines = [
        NoteLine(LineKind.MOVE, "", own.choice),
        *(NoteLine(LineKind.POINT, each) for each in own.reasons),
    ]
    tempts = (
        [doubted(_("Why not this?"), advice[0].against)._replace(spare=spare)] if advice[0].against else []
    )
    return Section(lines), *tempts
