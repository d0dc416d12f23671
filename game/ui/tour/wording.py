"""A table in words."""

from game.career.tour.progress import Standing, Star, TourProgress
from game.career.tour.route import TourTable, tables
from game.i18n import _, ngettext
from game.rules.wording import rules_name


def goal(table: TourTable, star: Star) -> str:
    if star is Star.WIN:
        series = _("Win the best of {games}").format(games=2 * table.wins_needed - 1)
        return series if table.wins_needed > 1 else _("Win the game")
    if star is Star.WELL:
        return ngettext(
            "Lose at most {count} point to mistakes, without hints",
            "Lose at most {count} points to mistakes, without hints",
            table.well,
        ).format(count=table.well)
    return table.feat.words(table.rules)


def spoken_goal(table: TourTable, star: Star, earned: bool) -> str:
    return (_("Star earned: {goal}") if earned else _("Star to earn: {goal}")).format(goal=goal(table, star))


def facts(table: TourTable, standing: Standing) -> str:
    parts = [_("House twist") if table.twist else rules_name(table.rules)]
    if table.position:
        rounds = ngettext("the last {count} round", "the last {count} rounds", table.rounds)
        parts.append(rounds.format(count=table.rounds))
    if len(table.rivals) > 1:
        parts.append(_("{count} players").format(count=len(table.rivals) + 1))
    minutes = _("about {minutes} min a game") if table.wins_needed > 1 else _("about {minutes} min")
    length = minutes.format(minutes=max(1, round(table.seconds / 60)))
    return " · ".join([*parts, series_score(standing) if standing.in_series else length])


def series_score(standing: Standing) -> str:
    if standing.wins == standing.losses:
        words = _("The series is level at {wins}–{losses}")
    elif standing.wins > standing.losses:
        words = _("You lead the series {wins}–{losses}")
    else:
        words = _("You trail the series {wins}–{losses}")
    return words.format(wins=standing.wins, losses=standing.losses)


def what_opens(progress: TourProgress, table: TourTable) -> str:
    """For a table that is closed."""
    if short := progress.stars_short(table):
        words = ngettext("{count} more star opens “{table}”.", "{count} more stars open “{table}”.", short)
        return words.format(count=short, table=_(table.name))
    return _("Play “{table}” first.").format(table=_(tables()[tables().index(table) - 1].name))
