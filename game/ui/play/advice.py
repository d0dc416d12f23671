"""The coach's answers as notes: the best move against the one that tempts, and "why not this?"."""

from collections.abc import Sequence

from game import ai
from game.i18n import _, decimal, percent
from game.ui.play.note import LineKind, Note, NoteLine, Section


def working() -> Section:
    return Section([NoteLine(LineKind.CAPTION, _("Working it out…"))])


def hint_note(advice: Sequence[ai.Advice]) -> Note:
    if not advice:
        return (working(),)
    best = advice[0]
    lines = [
        NoteLine(LineKind.TITLE, choice=best.choice),
        *(NoteLine(LineKind.POINT, each) for each in best.reasons),
    ]
    against = [doubted(_("Why not this?"), best.against)] if best.against else []
    return (Section(lines), *against, *([_next_best(advice, bool(against))] if len(advice) > 1 else []))


def why_not_note(contrast: ai.Contrast | None, may_roll: bool) -> Note:
    how = (
        _("Hold other dice, or choose a box, to ask about that move.")
        if may_roll
        else _("Choose a box to ask about it.")
    )
    if contrast is None:
        return (Section([NoteLine(LineKind.TITLE, _("Why not this?")), NoteLine(LineKind.SENTENCE, how)]),)
    verdict = doubted(_("Why not this?"), contrast)
    best = (
        []
        if is_as_good(contrast)
        else [NoteLine(LineKind.CAPTION, _("Best")), NoteLine(LineKind.MOVE, "", contrast.best)]
    )
    return verdict, Section([*best, NoteLine(LineKind.CAPTION, how)])


def doubted(caption: str, contrast: ai.Contrast) -> Section:
    """A move, and what is to be said against it."""
    verdict, *causes = contrast.reasons
    lines = [
        NoteLine(LineKind.CAPTION, caption),
        NoteLine(LineKind.MOVE, "", contrast.choice),
        NoteLine(LineKind.SENTENCE, verdict),
    ]
    return Section([*lines, *(NoteLine(LineKind.POINT, cause) for cause in causes)])


def is_as_good(contrast: ai.Contrast) -> bool:
    choice, best = contrast.choice, contrast.best
    return round(contrast.cost, 2) == 0 if best.win is None else choice.win == best.win


def _next_best(advice: Sequence[ai.Advice], spare: bool) -> Section:
    best, exact = advice[0].choice, advice[0].choice.exact
    if best.win is not None:
        title = _("Next best, and its chance to win")
    else:
        title = _("Next best, and its cost in points") if exact else _("Next best, and about what it costs")
    lines = [NoteLine(LineKind.CAPTION, title)]
    for other in advice[1:]:
        behind = decimal(-other.cost, 1 if other.cost >= 0.1 else 2)
        figure = behind if other.choice.win is None else percent(other.choice.win)
        lines.append(NoteLine(LineKind.MOVE, figure if exact else f"≈{figure}", other.choice))
    if best.box is None and best.win is None:
        lines.append(NoteLine(LineKind.CAPTION, _("Odds are for aiming at that box.")))
    return Section(lines, spare)
