import configparser
import gzip
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from game import __version__
from game.cli.arguments import Answered, parse_arguments
from installers.linux import package
from installers.project import BuildError, filled, write


@pytest.fixture
def share(tmp_path):
    package.write_desktop_files(tmp_path)
    return tmp_path


def help_on(*command):
    with pytest.raises(Answered) as answer:
        parse_arguments([*command, "--help"])
    return str(answer.value)


def test_the_manual_page_has_every_command_and_flag(share):
    page = gzip.decompress((share / "man/man6/yatzy.6.gz").read_bytes()).decode().replace("\\-", "-")
    commands = re.findall(r"^    ([a-z-]+)\s", help_on(), re.MULTILINE)
    assert {"score", "self-check"} <= set(commands)
    assert [command for command in commands if f"\\fB{command}\\fR" not in page] == []
    flags = re.findall(r"--[a-z-]+", help_on() + "".join(map(help_on, commands)))
    assert set(re.findall(r"--[a-z-]+", page)) == set(flags)


def test_the_menu_entry_its_icons_and_the_appstream_data_agree(share):
    (metainfo,) = (share / "metainfo").iterdir()
    component = ElementTree.parse(metainfo)
    entry = configparser.ConfigParser()
    entry.read(share / "applications" / component.findtext("launchable"), "utf-8")
    assert entry["Desktop Entry"]["Exec"] == "/usr/games/yatzy"
    assert (share / f"icons/hicolor/48x48/apps/{entry['Desktop Entry']['Icon']}.png").is_file()
    assert component.find("releases/release").get("version") == __version__


def test_no_template_field_is_left_unfilled(share):
    for file in (file for file in share.rglob("*") if file.is_file() and file.suffix != ".png"):
        text = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
        assert not re.search(rb"@[A-Z]+@", text), file.name


def test_dependencies_are_read_from_the_programs(tmp_path, monkeypatch):
    shutil.copy("/bin/true", tmp_path)
    assert package.dependencies(tmp_path) == ["libc6 (>= 2.17)"]
    monkeypatch.setattr(package, "_PACKAGE_OF", {})
    with pytest.raises(BuildError, match="libc"):
        package.dependencies(tmp_path)


@pytest.mark.parametrize(
    ("given", "language"),
    [({"LANG": "C"}, "C"), ({"LANG": "sv_XX.UTF-8"}, "sv_XX.UTF-8"), ({"LANG": "C.UTF-8"}, "")],
)
def test_the_launcher_works_through_a_link_and_always_in_utf8(tmp_path, given, language):
    folder = tmp_path / "Spel på prov"
    write(folder / "yatzy", filled("linux/yatzy.sh", program="lib/yatzy"), 0o755)
    write(folder / "lib/yatzy", '#!/bin/sh\nprintf "%s\\n" "$(locale charmap)" "$LANGUAGE" "$@"\n', 0o755)
    (tmp_path / "link").symlink_to(folder / "yatzy")
    output = subprocess.check_output(
        [tmp_path / "link", "Åsa Ek", "*"], env=given | {"PATH": "/usr/bin:/bin"}
    )
    assert output.decode().splitlines() == ["UTF-8", language, "Åsa Ek", "*"]
