import json
import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from adivina import InputError, NoAnswerError, UnknownRobotError
from adivina.names import Registry


def test_a_name_lasts_until_a_reset(command):
    fleet = Registry(Path("fleet.db"), by="line 1")
    first = fleet.name("serial-0042", add=True)
    assert re.fullmatch("[A-Z]{2}[0-9]{3}", first)
    robot = ["robot", "--registry", "fleet.db"]
    assert command(*robot, "name", "serial-0042").stdout == f"{first}\n"

    fleet.reset(first, reason="repaired")
    assert fleet.whois(first) is None
    assert fleet.name("serial-0042") != first
    fleet.remove("serial-0042")
    assert (fleet.status().in_use, fleet.status().retired) == (0, 2)
    history = json.loads(command(*robot, "show", "serial-0042", "--json").stdout)["history"]
    assert (history[0]["wiped_by"], history[0]["reason"]) == ("line 1", "repaired")


def test_only_adding_makes_a_registry_or_a_robot():
    fleet = Registry("fleet.db")
    with pytest.raises(InputError, match="fleet.db"):
        fleet.name("a")
    assert os.listdir() == []
    fleet.name("a", add=True)
    with pytest.raises(UnknownRobotError):
        fleet.name("b")


def test_another_file_is_left_alone():
    Path("notes.txt").write_text("not a registry")
    with pytest.raises(InputError):
        Registry("notes.txt").name("a", add=True)
    assert Path("notes.txt").read_text() == "not a registry"


def test_a_change_of_folder_keeps_the_registry(monkeypatch):
    fleet = Registry("fleet.db")
    minted = fleet.mint(3, batch="monday")
    os.mkdir("elsewhere")
    monkeypatch.chdir("elsewhere")
    assert fleet.mint(3, batch="monday") == minted


def test_names_run_out_after_a_warning(command):
    command("robot", "--registry", "fleet.db", "init", "--pattern", "[0-9]")
    fleet = Registry("fleet.db")
    with pytest.warns(UserWarning, match="100%"):
        fleet.mint(10)
    with pytest.raises(NoAnswerError):
        fleet.name("one more", add=True)


def test_threads_share_a_registry_that_none_has_made_yet():
    fleet = Registry("fleet.db")
    with ThreadPoolExecutor(8) as pool:
        names = list(pool.map(lambda number: fleet.name(str(number % 20), add=True), range(40)))
    assert names[:20] == names[20:]
    assert len(set(names)) == 20


def test_a_station_names_robots_at_a_site(site, command, monkeypatch):
    issued = command("robot", "--registry", "fleet.db", "token", "line-1", "--json")
    monkeypatch.setenv("ADIVINA_TOKEN", json.loads(issued.stdout)["token"])
    name = Registry(json.loads(site)["url"]).name("serial-0042", add=True)
    assert Registry("fleet.db").whois(name) == "serial-0042"
