"""Brings the .po files in step with the source, compiles them, and lists what is left to translate.

Run as `python -m tools.translations`. The exit status is 1 while anything is listed.
"""

import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.career.practice.lessons import lessons
from game.career.tour import route
from game.cast import characters
from game.i18n import DOMAIN, LANGUAGES
from game.rules.library import BUILT_IN, built_in
from game.rules.wording import CONTEXT
from game.scene.render import piece_sets
from game.scene.rooms import ROOMS

SOURCE = Path(__file__).resolve().parent.parent / "game"
TRANSLATED = [code for code in LANGUAGES if code != "en"]

_KEYWORDS = {name: DEFAULT_KEYWORDS[name] for name in ("_", "N_", "ngettext", "pgettext")}


def source_messages(source: Path = SOURCE) -> Catalog:
    """Every message, with the files that use it."""
    template = Catalog()
    for path in sorted(source.rglob("*.py"), key=Path.as_posix):
        place = path.relative_to(source.parent).as_posix()
        for _line, text, _comments, context in extract_from_file("python", path, _KEYWORDS):
            template.add(text, locations=[(place, 0)], context=context)
    for rules in map(built_in, BUILT_IN):
        for text in (rules.name, rules.description, *(box.name for box in rules.boxes)):
            template.add(text, locations=[("game/rules/builtin", 0)], context=CONTEXT)
    for rival in characters():
        for text in (rival.title, rival.blurb, *(text for lines in rival.lines for text in lines.say)):
            template.add(text, locations=[(f"game/cast/{rival.id}.toml", 0)])
    for text in (text for lesson in lessons() for text in lesson.texts):
        template.add(text, locations=[("game/career/practice/course", 0)])
    for room, name in ROOMS.items():
        template.add(name, locations=[(f"models/rooms/{room}/room.toml", 0)])
    for piece_set, name in piece_sets().items():
        template.add(name, locations=[(f"models/sets/{piece_set}.toml", 0)])
    for text, context, place in route.texts():
        template.add(text, locations=[(place, 0)], context=context)
    return template


def po_file(language: str) -> Path:
    return SOURCE / "locale" / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def read(path: Path) -> Catalog:
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    output = BytesIO()
    write_mo(output, catalog)
    return output.getvalue()


def update(path: Path, template: Catalog) -> Catalog:
    """Rewrites a .po file and its .mo. A message whose English has changed starts again, empty."""
    catalog = read(path)
    known = {(old.context, old.id): old.string for old in catalog if old.id and not old.fuzzy}
    for old in list(catalog):
        catalog.delete(old.id, old.context)
    for new in template:
        if new.id:
            empty = ("",) * catalog.num_plurals if new.pluralizable else ""
            text = known.get((new.context, new.id), empty)
            catalog.add(new.id, text, locations=new.locations, context=new.context)
    with path.open("wb") as output:
        write_po(output, catalog, width=110, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(catalog))
    return catalog


def problems(catalog: Catalog, template: Catalog) -> Iterator[str]:
    for wanted in template:
        if wanted.id and (problem := _problem(wanted, catalog.get(wanted.id, wanted.context))):
            yield f"{problem}: {wanted.id!r} ({wanted.locations[0][0]})"


def _problem(wanted: Message, found: Message | None) -> str | None:
    if found is None or found.fuzzy or found.id != wanted.id or not all(_forms(found.string)):
        return "untranslated"
    english = _forms(wanted.id)
    for index, text in enumerate(_forms(found.string)):
        if _fields(text) != _fields(english[min(index, len(english) - 1)]):
            return "the {fields} differ"
    return None


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _fields(text: str) -> set[tuple[str | None, ...]] | None:
    """None when a brace is unmatched."""
    try:
        return {part[1:] for part in Formatter().parse(text) if part[1] is not None}
    except ValueError:
        return None


def main() -> int:
    template = source_messages()
    left = [
        f"{language}: {problem}"
        for language in TRANSLATED
        for problem in problems(update(po_file(language), template), template)
    ]
    print("\n".join(left) or f"All {len(template)} messages are translated.")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
