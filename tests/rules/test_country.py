import ctypes
import subprocess
import sys
from types import SimpleNamespace

import pytest

from game.i18n import system_country


@pytest.mark.parametrize(
    ("environment", "country"),
    [
        ({"LANG": "sv_FI.UTF-8"}, "FI"),
        ({"LANG": "en_US.UTF-8", "LC_MONETARY": "de_AT@euro"}, "AT"),
        ({"LC_ALL": "es_AR", "LC_MONETARY": "de_DE", "LANG": "en_US"}, "AR"),
        ({"LANG": "C.UTF-8", "LANGUAGE": "nb_NO:en"}, "NO"),
        ({"LANG": "C.UTF-8"}, ""),
        ({}, ""),
    ],
)
def test_linux_names_its_country_in_the_environment(monkeypatch, environment, country):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr("os.environ", environment)
    assert system_country() == country


@pytest.mark.parametrize(
    ("name", "country"),
    [("en_SE\n", "SE"), ("en_US@rg=dezzzz\n", "DE"), ("zh-Hans_CN\n", "CN"), ("en\n", "")],
)
def test_macos_names_it_in_a_preference(monkeypatch, name, country):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(subprocess, "check_output", lambda command, **_: {"AppleLocale": name}[command[-1]])
    assert system_country() == country


@pytest.mark.parametrize(("name", "country"), [("JP", "JP"), ("419", "")])
def test_windows_is_asked_for_its_home_region(monkeypatch, name, country):
    kernel32 = SimpleNamespace(GetUserDefaultGeoName=lambda buffer, _size: setattr(buffer, "value", name))
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    assert system_country() == country
