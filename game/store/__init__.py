"""Everything that is kept on disk: games, history, settings, house rules and logs."""

from game.store.achievements import Achievement
from game.store.crash_log import write_crash_log
from game.store.games import Games
from game.store.history import HighScore, History, Statistics
from game.store.home import Home
from game.store.results import Result, SeatResult, count_faces
from game.store.rule_files import delete_house_rules, save_house_rules, was_saved_by_the_game
from game.store.saves import SavedGame, read_game
from game.store.settings import Settings, load_settings, save_settings

__all__ = [
    "Achievement",
    "Games",
    "HighScore",
    "History",
    "Home",
    "Result",
    "SavedGame",
    "SeatResult",
    "Settings",
    "Statistics",
    "count_faces",
    "delete_house_rules",
    "load_settings",
    "read_game",
    "save_house_rules",
    "save_settings",
    "was_saved_by_the_game",
    "write_crash_log",
]
