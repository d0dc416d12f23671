"""Everything that the play screen shows, as one value. When it differs, the screen is drawn again."""

import math
from dataclasses import dataclass

from game import ai
from game.engine import Person, Rival, Write
from game.match.help import Help
from game.match.match import Match
from game.ui.key_names import KeyNames
from game.ui.play.card_plan import CardPlan
from game.ui.play.intent import Intent
from game.ui.play.prompts import Prompt, need_in_words, prompt_for
from game.ui.play.scorecard import CardView
from game.ui.shell import Shell


@dataclass(frozen=True)
class PlayView:
    card: CardView
    prompt: Prompt
    may_roll: bool
    clock: int | None
    advice: tuple[ai.Advice, ...] | None  # empty while it is worked out
    why_not: tuple[ai.Contrast | None] | None  # once it is asked for
    why_not_key: str
    needs: tuple[str, ...]
    unsaved: bool


def view_of(
    shell: Shell,
    match: Match,
    help: Help,
    intent: Intent,
    plan: CardPlan,
    advised: ai.Choice | None,
    pictures: tuple[str, ...],
) -> PlayView:
    state, players, written, table = match.shown, match.game.players, match.last_written, match.study.table
    advice = help.hint if help.hint_wanted else None
    card = CardView(
        state._replace(held=()),  # the card doesn't show them, so a hold needn't wait for it
        players,
        pictures,
        plan,
        may_write=match.waiting,
        marked=intent.pending.box if isinstance(intent.pending, Write) else match.aimed_box,
        advised=advised.box if advised else None,
        last_written=(written.seat, written.box) if written else None,
        chances=help.win_chances,
        exact=table is None or table.exact,
    )
    keys = KeyNames(shell.settings, shell.device)
    prompt = (
        Prompt(intent.message, True) if intent.message else prompt_for(match, shell.settings.tips_seen, keys)
    )
    timed = state.rules.clock and not state.finished and isinstance(players[state.turn], Person)
    # Several rivals fill the view, and a longer list would cover a face. Each seat is told in its turn.
    needs = match.needs[:1] if sum(isinstance(player, Rival) for player in players) > 1 else match.needs
    return PlayView(
        card,
        prompt,
        match.may_roll,
        clock=math.ceil(match.clock_left) if timed else None,
        advice=advice,
        why_not=(help.contrast,) if help.why_not_wanted else None,
        why_not_key=keys.of("why_not"),
        needs=tuple(need_in_words(match.game, need) for need in needs if not match.is_practice),
        unsaved=match.unsaved,
    )
