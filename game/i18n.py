"""Translation. Call `_` when the words are needed, not at import: the language can change in play."""

import gettext
import locale
import os
import re
import sys

from game.resources import resource

DOMAIN = "yatzy"
LANGUAGES = {"en": "English", "sv": "Svenska", "de": "Deutsch"}

_catalog = gettext.NullTranslations()
_language = "en"


def _system_preferences() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en")]
    if sys.platform == "darwin":
        # A program started from the Finder gets no LANG.
        return [line.strip(' ",') for line in _mac_preference("AppleLanguages").splitlines()]
    return []


def _mac_preference(name: str) -> str:
    import subprocess  # which is slow to load, and needed on macOS alone

    try:
        return subprocess.check_output(["defaults", "read", "-g", name], text=True, stderr=subprocess.DEVNULL)
    except (OSError, subprocess.SubprocessError):
        return ""


def system_country() -> str:
    """The two-letter code of the system's region, such as SE; empty when it names none."""
    if sys.platform == "win32":
        import ctypes

        code = ctypes.create_unicode_buffer(16)
        ctypes.windll.kernel32.GetUserDefaultGeoName(code, len(code))
        return code.value if code.value.isalpha() else ""  # a number stands for a part of the world
    if sys.platform == "darwin":
        return _country_of(_mac_preference("AppleLocale"))
    # Many keep English words, and set only the formats to their own country's.
    names = (os.environ.get(variable, "") for variable in ("LC_ALL", "LC_MONETARY", "LANG", "LANGUAGE"))
    return next(filter(None, map(_country_of, names)), "")


def _country_of(locale_name: str) -> str:
    """Of a name such as sv_SE.UTF-8, or en_US@rg=sezzzz, where macOS adds another region."""
    found = re.search(r"rg=([a-z]{2})", locale_name) or re.search(r"[_-]([A-Z]{2})\b", locale_name)
    return found[1].upper() if found else ""


def system_language() -> str:
    codes = (name[:2].lower() for name in _system_preferences())
    return next((code for code in codes if code in LANGUAGES), "en")


def set_language(code: str = "system") -> None:
    """Use a key of LANGUAGES; anything else follows the system."""
    global _catalog, _language
    _language = code if code in LANGUAGES else system_language()
    _catalog = gettext.translation(DOMAIN, resource("locale"), [_language], fallback=True)


def _(message: str) -> str:
    return _catalog.gettext(message) if message else ""


def N_(message: str) -> str:
    """Marks a constant for the catalogue; pass it through `_` where it is shown."""
    return message


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalog.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalog.pgettext(context, message)


def decimal(value: float, places: int = 1, signed: bool = False) -> str:
    """A number with the language's decimal mark and a true minus sign."""
    text = f"{round(value, places) + 0.0:{'+' if signed else ''}.{places}f}".replace("-", "−")
    return text if _language == "en" else text.replace(".", ",")


def percent(share: float, places: int = 0) -> str:
    return decimal(100 * share, places) + ("%" if _language == "en" else "\N{NO-BREAK SPACE}%")
