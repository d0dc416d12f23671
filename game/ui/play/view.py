"""Everything that the play screen shows, as one value. When it differs, the screen is drawn again."""

import math
from dataclasses import dataclass

from game import ai
from game.engine import Write
from game.match.coach import Coach
from game.match.match import Activity, Match
from game.match.reactions import Moment
from game.ui.play.intent import Intent
from game.ui.play.prompts import Prompt, prompt_for
from game.ui.play.scorecard import CardView
from game.ui.shell import Shell


@dataclass(frozen=True)
class PlayView:
    card: CardView
    with_chances: bool
    prompt: Prompt
    may_roll: bool
    clock: int | None
    advice: tuple[ai.Advice, ...] | None  # empty while it is worked out
    solved: float  # how far the table that the hint waits for has come
    opponent: int | None  # the seat across the table
    mood: str
    speech: str
    moment: Moment | None
    unsaved: bool


def view_of(shell: Shell, match: Match, coach: Coach, intent: Intent) -> PlayView:
    state, players, settings = match.shown, match.game.players, shell.settings
    advice = tuple(coach.hint()) if coach.hint_wanted else None
    with_chances = settings.win_meter and len(players) > 1
    card = CardView(
        state._replace(held=()),  # the card doesn't show them, so a hold needn't wait for it
        players,
        may_write=match.waiting,
        marked=intent.pending.box if isinstance(intent.pending, Write) else match.aimed_box,
        advised=advice[0].choice.box if advice else None,
        last_written=match.last_written,
        chances=coach.win_chances() if with_chances else None,
    )
    prompt = (
        Prompt(intent.message, True)
        if intent.message
        else prompt_for(match, settings.tips_seen, shell.on_gamepad)
    )
    timed = state.rules.clock and not state.finished and not players[state.turn].level
    remark = match.reactions.remark
    in_turn = [seat % len(players) for seat in range(state.turn, state.turn + len(players))]
    opponent = remark.seat if remark else next((seat for seat in in_turn if players[seat].level), None)
    thinking = match.activity in (Activity.THINKING, Activity.STUDYING)
    return PlayView(
        card,
        with_chances,
        prompt,
        match.may_roll,
        clock=math.ceil(match.ledger.clock_left) if timed else None,
        advice=advice,
        solved=round(match.study.progress * 20) / 20 if advice == () and not match.study.table else 1.0,
        opponent=None if state.finished else opponent,
        mood=remark.mood if remark else "thinking" if thinking else "calm",
        speech=remark.text if remark and settings.banter else "",
        moment=match.reactions.moment,
        unsaved=match.ledger.unsaved,
    )
