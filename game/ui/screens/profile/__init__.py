"""A player's own pages: the rating, the rivals, the achievements, and the family's profiles."""

from game.ui.screens.profile.naming import NamePage
from game.ui.screens.profile.page import ACHIEVEMENTS_TAB, ProfilePage

__all__ = ["ACHIEVEMENTS_TAB", "NamePage", "ProfilePage"]
