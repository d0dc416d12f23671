"""What the opponents say, and the face they make as they say it.

A line must be true wherever its occasion can arise. So none names a box, a number, the standings or a turn
to come, and none assumes one rival, an earlier game, or that five alike will score.
"""

import random
from typing import Literal

from game.i18n import N_, _

Occasion = Literal[
    "greeting",
    "own_great",
    "own_terrible",
    "own_five_alike",
    "own_bonus",
    "your_great",
    "your_terrible",
    "your_five_alike",
    "your_bonus",
    "won",
    "lost",
    "draw",
]
Script = dict[Occasion, tuple[str, ...]]

# An eager young rabbit.
_PIPPA: Script = {
    "greeting": (
        N_("Ooh, dice! I'm all ears."),
        N_("I've read nearly all the rules!"),
        N_("I brought my lucky feet. All four!"),
    ),
    "own_great": (
        N_("That's good, isn't it? It looks good!"),
        N_("Did I do that?"),
        N_("My ears are tingling!"),
        N_("Wait till I tell my sisters!"),
        N_("Hop, hop, hooray!"),
        N_("Nobody bump the table!"),
    ),
    "own_terrible": (
        N_("Oh, turnips."),
        N_("Can that one be a practice?"),
        N_("Maybe I shook it upside down."),
        N_("Even my whiskers are drooping."),
        N_("But I asked them so nicely!"),
        N_("Is there a prize for trying?"),
    ),
    "own_five_alike": (
        N_("They match! They ALL match!"),
        N_("Five! I counted twice!"),
        N_("Quick, somebody paint a picture!"),
    ),
    "own_bonus": (
        N_("There's a bonus? For me?"),
        N_("Extra points! Where did they come from?"),
        N_("A bonus! I'll keep it for ever."),
    ),
    "your_great": (
        N_("Wow! Will you teach me that?"),
        N_("Is it all in the wrist?"),
        N_("I'm taking notes!"),
        N_("Ooh, that's a pretty one!"),
        N_("I nearly fell off my cushion!"),
        N_("Hooray! Oh. We're not a team?"),
    ),
    "your_terrible": (
        N_("Oh no! Would a carrot help?"),
        N_("I get those all the time."),
        N_("It was a lovely shake, though!"),
        N_("Naughty dice!"),
        N_("I'll cover my eyes for that one."),
        N_("You can borrow my lucky clover."),
    ),
    "your_five_alike": (
        N_("All five! Is that magic?"),
        N_("Can I have your autograph?"),
        N_("So it really does happen!"),
    ),
    "your_bonus": (
        N_("Ooh, how do I get one of those?"),
        N_("So that's what the top half is for!"),
        N_("A bonus! Well done, you!"),
    ),
    "won": (N_("I won? I won! I WON!"), N_("Count it again, I like this bit!"), N_("Best evening ever!")),
    "lost": (
        N_("That was fun! Again? Again!"),
        N_("I learnt loads. I think."),
        N_("One more before bedtime? Please?"),
    ),
    "draw": (N_("The same score! We're twins!"), N_("A draw! Does everyone get cake?")),
}

# A cosy bear.
_BRUNO: Script = {
    "greeting": (
        N_("Pull up a chair. The kettle's on."),
        N_("Dice and good company. Lovely."),
        N_("Mind the cup, it may be a bit sticky."),
    ),
    "own_great": (
        N_("Sweet as honey."),
        N_("Ho ho! That'll do nicely."),
        N_("It's the lucky jumper, you know."),
        N_("Not bad for these old paws."),
        N_("That calls for a biscuit."),
        N_("Well worth staying awake for."),
    ),
    "own_terrible": (
        N_("Ah, crumbs."),
        N_("Wake me in the spring."),
        N_("I've dropped a stitch there."),
        N_("All paws, that's me."),
        N_("Cold porridge, that one."),
        N_("Never mind. There's still cake."),
    ),
    "own_five_alike": (
        N_("Five alike! Well, bless my buttons."),
        N_("The whole honey pot!"),
        N_("I'll knit that into a scarf."),
    ),
    "own_bonus": (
        N_("A little something put by for winter."),
        N_("Slow and steady fills the jar."),
        N_("The bonus! Jam on top."),
    ),
    "your_great": (
        N_("Oh, well thrown, my friend!"),
        N_("Now that warms the heart."),
        N_("I nearly spilt my tea!"),
        N_("That's a beauty, that is."),
        N_("Save a bit of luck for an old bear."),
        N_("You've earned the comfy chair."),
    ),
    "your_terrible": (
        N_("There, there. Have a biscuit."),
        N_("Happens to the best of us."),
        N_("That one needs a bear hug."),
        N_("I'll put the kettle on."),
        N_("Chin up. They're only dice."),
        N_("Oof. That stings like a bee."),
    ),
    "your_five_alike": (
        N_("All five! I'll fetch the good honey."),
        N_("Well, unravel my jumper!"),
        N_("One to tell the grandcubs about."),
    ),
    "your_bonus": (
        N_("The bonus! Nicely tucked away."),
        N_("Stitch by stitch, and there it is."),
        N_("A second helping! Good for you."),
    ),
    "won": (
        N_("Well, fancy that. Cocoa's on me."),
        N_("A win, and then a nap. Perfect."),
        N_("Life in the old bear yet!"),
    ),
    "lost": (
        N_("Beaten fair and square. More tea?"),
        N_("Ah well. I came for the company."),
        N_("A grand game, all the same."),
    ),
    "draw": (N_("A draw! We'll share the last bun."), N_("Even, like a good pair of mittens.")),
}

# A dry, scholarly owl.
_OTTO: Script = {
    "greeting": (
        N_("Good evening. I have done the sums."),
        N_("Shall we? I am up all night anyway."),
        N_("Ah, some applied mathematics."),
    ),
    "own_great": (
        N_("Most satisfactory."),
        N_("Comfortably above average."),
        N_("I shall permit myself one hoot."),
        N_("Mere chance. But I accept."),
        N_("One for the textbooks."),
        N_("This is my delighted face."),
    ),
    "own_terrible": (
        N_("The dice have not read my book."),
        N_("Hm. The wrong end of the curve."),
        N_("I shall put that in a footnote."),
        N_("My feathers are not ruffled. Much."),
        N_("I had hoped it was my spectacles."),
        N_("The theory remains sound."),
    ),
    "own_five_alike": (
        N_("Five alike. The dice are unanimous."),
        N_("Hoo! Ahem. Pardon me."),
        N_("No variance at all. How restful."),
    ),
    "own_bonus": (
        N_("The bonus. It all adds up."),
        N_("Arithmetic is its own reward. Plus this."),
        N_("The bonus, duly carried over."),
    ),
    "your_great": (
        N_("Full marks."),
        N_("That turned my head. All the way."),
        N_("Noted, with some envy."),
        N_("A splendid outlier."),
        N_("I raise an eyebrow. Both, in fact."),
        N_("May I cite that throw?"),
    ),
    "your_terrible": (
        N_("Statistically, someone had to."),
        N_("I blame the dice, not the scholar."),
        N_("My condolences. In writing, if you like."),
        N_("Let us call that a rounding error."),
        N_("Chance has no manners."),
        N_("Too small a sample to judge you by."),
    ),
    "your_five_alike": (
        N_("Five alike. A rare specimen!"),
        N_("My spectacles have misted up."),
        N_("I counted. It is indeed all five."),
    ),
    "your_bonus": (
        N_("The bonus. Sound bookkeeping."),
        N_("Someone has done their homework."),
        N_("I checked your sum. The bonus stands."),
    ),
    "won": (
        N_("Which was to be demonstrated."),
        N_("A pleasing result. Do come again."),
        N_("Thank you. It was, I believe, a hoot."),
    ),
    "lost": (
        N_("I concede. The figures are clear."),
        N_("Fascinating. I must revise my book."),
        N_("Beaten. How very educational."),
    ),
    "draw": (N_("Both sides of the equation agree."), N_("A draw. How beautifully symmetrical.")),
}

# A sly, elegant fox.
_VERA: Script = {
    "greeting": (
        N_("Do sit down. I hardly ever bite."),
        N_("I play to win, darling. Do you?"),
        N_("Ah, a challenger. How delicious."),
    ),
    "own_great": (
        N_("Oh, this old thing?"),
        N_("Fortune has such good taste."),
        N_("Do try not to stare."),
        N_("That goes rather well with my coat."),
        N_("Was that my tail wagging? Never."),
        N_("Exquisite, if I say so myself."),
    ),
    "own_terrible": (
        N_("We shall not speak of this."),
        N_("How frightfully common."),
        N_("Those grapes were sour anyway."),
        N_("Call it dramatic tension."),
        N_("I am smiling. This is a smile."),
        N_("Immune to charm, these dice."),
    ),
    "own_five_alike": (
        N_("Five alike. I do love a matching set."),
        N_("Like a string of pearls."),
        N_("You may applaud now."),
    ),
    "own_bonus": (
        N_("The bonus. One must accessorise."),
        N_("A little treat, from me to me."),
        N_("I never leave a bonus lying about."),
    ),
    "your_great": (
        N_("My, my. You have teeth."),
        N_("Now you have my attention."),
        N_("I should have liked that one myself."),
        N_("Stylish. I approve."),
        N_("Careful, I may start to admire you."),
        N_("Luck suits you, darling."),
    ),
    "your_terrible": (
        N_("Oh, you deserved better."),
        N_("I saw nothing, darling."),
        N_("Wear it with confidence."),
        N_("Even I wouldn't wish you that."),
        N_("Fortune is a dreadful flirt."),
        N_("Such a waste of a fine throwing arm."),
    ),
    "your_five_alike": (
        N_("All five? You magnificent thing."),
        N_("I am green. It clashes with the fur."),
        N_("Bravo. I don't say that often."),
    ),
    "your_bonus": (
        N_("The bonus? How cunning of you."),
        N_("Neatly pocketed."),
        N_("Are you sure you aren't part fox?"),
    ),
    "won": (N_("Outfoxed, darling. Another?"), N_("A pleasure. Mostly mine."), N_("I did enjoy the chase.")),
    "lost": (
        N_("Outfoxed! Me! How thrilling."),
        N_("I bow. I also demand a rematch."),
        N_("Defeat. Not my colour at all."),
    ),
    "draw": (N_("A draw. We must settle this."), N_("An equal? How intriguing.")),
}


LINES: dict[str, Script] = {"novice": _PIPPA, "casual": _BRUNO, "expert": _OTTO, "champion": _VERA}

# They are good sports: glad at anyone's luck, sorry at anyone's misfortune.
_SAD_OCCASIONS = ("own_terrible", "your_terrible", "lost")
_CALM_OCCASIONS = ("your_great", "your_bonus", "draw")


def mood_for(occasion: Occasion) -> str:
    """The portrait that goes with a remark."""
    if occasion in _SAD_OCCASIONS:
        return "sad"
    return "calm" if occasion in _CALM_OCCASIONS else "happy"


class Banter:
    """Deals each occasion's lines like a shuffled pack, so none returns until all have been heard."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._packs: dict[tuple[str, Occasion], list[str]] = {}
        self._dealt: dict[tuple[str, Occasion], int] = {}

    def remark(self, level: str, occasion: Occasion) -> str | None:
        """A translated line not yet heard, or None when the opponent has none left."""
        key = (level, occasion)
        if key not in self._packs:
            lines = LINES[level][occasion]
            self._packs[key] = self._rng.sample(lines, len(lines))
        dealt = self._dealt.get(key, 0)
        if dealt == len(self._packs[key]):
            return None
        self._dealt[key] = dealt + 1
        return _(self._packs[key][dealt])

    def new_game(self) -> None:
        """Lets exhausted occasions start over, with the line heard longest ago."""
        self._dealt = {key: dealt for key, dealt in self._dealt.items() if dealt < len(self._packs[key])}
