"""What the sound files are called and how loud they are played. `tools.sounds` makes them to match."""

from game.match.cues import Cue

# Every effect's file peaks at full scale, so each level below is the peak that it is played at.
IMPACT_LEVELS = {"die": 0.42, "felt": 0.46, "wood": 0.48, "cup": 0.38}
CUE_LEVELS = {
    Cue.CLICK: 0.14,
    Cue.REFUSE: 0.16,
    Cue.ACHIEVEMENT: 0.24,
    Cue.STAR: 0.24,
    Cue.UNLOCK: 0.28,
    Cue.FINALE: 0.4,
    Cue.RIGHT: 0.22,
    Cue.WRONG: 0.17,
    Cue.TURN: 0.11,
    Cue.BUILD_UP: 0.24,
    Cue.CUP_DOWN: 0.17,
    Cue.HOLD: 0.26,
    Cue.RELEASE: 0.2,
    Cue.WRITE: 0.18,
    Cue.ZERO: 0.2,
    Cue.COUNT: 0.09,
    Cue.BONUS: 0.3,
    Cue.ALL_ALIKE: 0.38,
    Cue.PULSE: 0.26,
    Cue.TICK: 0.13,
    Cue.LAST_TICK: 0.22,
    Cue.TIME_UP: 0.28,
    Cue.WIN: 0.38,
    Cue.LOSE: 0.26,
    Cue.DRAW: 0.26,
}

# Heard on every turn, so their pitch varies a little. The others must stay in tune.
VARIED_CUES = (Cue.HOLD, Cue.RELEASE, Cue.WRITE, Cue.CLICK, Cue.CUP_DOWN)
# The music and the background make way for these.
FANFARES = (
    Cue.STAR,
    Cue.UNLOCK,
    Cue.FINALE,
    Cue.BUILD_UP,
    Cue.BONUS,
    Cue.ALL_ALIKE,
    Cue.ACHIEVEMENT,
    Cue.TIME_UP,
    Cue.WIN,
    Cue.LOSE,
    Cue.DRAW,
)

# A hard blow is brighter as well as louder, so each material has takes of both kinds.
TAKES = 6

# OpenAL starts sounds only between blocks of this length, which would turn a rattle into a buzz. So each
# impact's file opens with its own share of a block of silence. (Seeking into a file instead makes OpenAL
# fade it in, which takes the edge off the blow.)
BLOCK_SECONDS = 1024 / 44100


def impact_level(material: str, strength: float) -> float:
    """In proportion to the blow, from a floor that keeps the faintest audible."""
    return IMPACT_LEVELS[material] * (0.03 + 0.97 * strength)


def impact_file(material: str, hard: bool, take: int) -> str:
    return f"{material}-{'hard' if hard else 'soft'}-{take + 1}.wav"


def cue_file(cue: Cue) -> str:
    return f"{cue}.flac"


def music_file(room_id: str) -> str:
    return f"{room_id}-music.ogg"


def background_file(room_id: str) -> str:
    return f"{room_id}-background.ogg"


def voice_file(voice: str) -> str:
    return f"{voice}-voice.toml"


def every_file() -> list[str]:
    """The effects, which are all kept in memory."""
    return [cue_file(cue) for cue in CUE_LEVELS] + [
        impact_file(material, hard, take)
        for material in IMPACT_LEVELS
        for hard in (False, True)
        for take in range(TAKES)
    ]
