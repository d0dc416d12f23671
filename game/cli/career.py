"""`yatzy rivals` and `yatzy profile`."""

from argparse import Namespace

from game.career.careers import Career, career_of, careers
from game.career.tour.stored import progress_of
from game.cast import characters
from game.cli import console
from game.cli.report import Report, table
from game.i18n import _
from game.match.cast import shown_name
from game.store import Home
from game.store.profiles import Profiles
from game.store.results import key_of
from game.text import BadInput, excerpt, suggestion, visible


def rivals(args: Namespace, home: Home) -> Report:
    data = [{"id": each.id, "name": each.name, "rating": each.rating} for each in characters()]
    rows = [(each.name, each.id, each.rating or "", _(each.blurb)) for each in characters()]
    return Report({"rivals": data}, table([(_("Name"), _("Id"), _("Rating"), ""), *rows], "<<><"))


def profile(args: Namespace, home: Home) -> Report:
    career = _career_named(args.name, home)
    if career.unreviewed:
        from game.career.reviewing import review_waiting_games

        with console.progress(_("Rating earlier games")) as report:
            for share in review_waiting_games(home, career.profile):
                report(share)
        career = career_of(home, career.profile)
    rating, tour = career.rating, progress_of(home, career.profile)
    data = {
        "name": career.profile.name,
        "games": career.games,
        "rating": rating and rating.value,
        "rating_margin": rating and rating.margin,
        "stars": tour.stars,
        "unlocked": [*tour.pieces, *(f"trophy-{place.room}" for place in tour.trophies)],
        "achievements": [each.id for each in career.achievements() if each.earned],
    }
    rows = [
        (_("Name"), shown_name(career.profile.person)),
        (_("Games"), career.games),
        (_("Rating"), f"{rating.value} ± {rating.margin} ({rating.band})" if rating else "–"),
        (_("Stars"), f"{tour.stars} / {tour.most_stars}"),
        (_("Achievements"), ", ".join(each.name for each in career.achievements() if each.earned) or "–"),
    ]
    return Report(data, table(rows, "<<"))


def _career_named(name: str | None, home: Home) -> Career:
    profiles = Profiles(home)
    if name is None:
        return career_of(home, profiles.current)
    every, wanted = careers(home, profiles), visible(name)
    by_name = {
        visible(spelling): each
        for each in every
        for spelling in (each.profile.name, shown_name(each.profile.person))
    }
    in_any_case = {spelling.casefold(): each for spelling, each in by_name.items()}
    earlier = next((each for each in every if key_of(wanted) in each.profile.ids), None)
    if found := by_name.get(wanted) or in_any_case.get(wanted.casefold()) or earlier:
        return found
    hint = suggestion(wanted, in_any_case) or f" ({excerpt(', '.join(by_name), 120)})"
    raise BadInput(_("there is no profile '{name}'").format(name=excerpt(name)) + hint)
