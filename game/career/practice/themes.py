"""The kinds of mistake that a player recognises. Puzzles are sorted by the same."""

from enum import StrEnum

from game.i18n import N_, _


class Theme(StrEnum):
    BONUS = "bonus"
    CHANCE = "chance"
    CHASING = "chasing_a_straight"
    MISSING = "missing_a_straight"
    ZERO = "zero"
    STOPPING = "stopping"
    KEEP = "keep"
    BOX = "box"
    RISK = "risk"

    @property
    def label(self) -> str:
        return _(_WORDS[self][0])

    @property
    def description(self) -> str:
        return _(_WORDS[self][1])


_WORDS = {
    Theme.BONUS: (N_("Forgetting the bonus"), N_("A move that leaves you worse placed for the bonus.")),
    Theme.CHANCE: (N_("Spending Chance early"), N_("Writing Chance when it is worth more kept for later.")),
    Theme.CHASING: (N_("Chasing a straight"), N_("Holding dice for a straight when there is better to do.")),
    Theme.MISSING: (N_("Passing up a straight"), N_("Leaving a straight that was worth going for.")),
    Theme.ZERO: (N_("The wrong box for a 0"), N_("Giving up the wrong box when the dice are poor.")),
    Theme.STOPPING: (N_("Stopping too soon"), N_("Writing a box when another throw is worth more.")),
    Theme.KEEP: (N_("Keeping the wrong dice"), N_("Throwing again with the wrong dice held.")),
    Theme.BOX: (N_("The wrong box"), N_("Writing the dice where they are worth less in the long run.")),
    Theme.RISK: (N_("Risk at the end"), N_("Playing safe when behind, or gambling when ahead.")),
}
