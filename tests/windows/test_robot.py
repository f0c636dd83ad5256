import json
import os
import subprocess
import zipfile
from pathlib import Path

RELEASED = Path(__file__).parents[1] / "released/format-1.zip"


def test_many_processes_make_one_registry_and_never_share_a_name(adivina):
    minting = [adivina.start("robot", "mint", "200", stdout=subprocess.PIPE) for _ in range(6)]
    lines = [line for process in minting for line in process.communicate()[0].splitlines()]
    assert len({line.split()[1] for line in lines}) == 1200
    adivina.run("robot", "verify")
    assert os.listdir("fleet") == ["robots.db"]


def test_a_backup_replaces_the_one_before(adivina):
    for count in (3, 6):
        adivina.run("robot", "mint", "3")
        adivina.run("robot", "backup", "copia.db")
        assert adivina.json("robot", "status", "--registry", "copia.db")["in_use"] == count


def test_nothing_is_written_over_the_registry(adivina):
    adivina.run("robot", "mint", "3")
    adivina.refusal(2, "robot", "list", "--csv", "-o", "FLEET/Robots.db")
    adivina.refusal(2, "robot", "backup", "FLEET/Robots.db")
    assert adivina.json("robot", "status")["in_use"] == 3


def test_exports_come_back_and_labels_are_made(adivina):
    adivina.run("robot", "name", "--add", "-", stdin="añil-1\r\n007\r\n".encode())
    robots = adivina.json("robot", "list")
    for file in ["out.csv", "out.xlsx"]:
        adivina.run("robot", "list", "-o", file)
        adivina.run("robot", "import", file, "--registry", f"{file}.db")
        assert adivina.json("robot", "list", "--registry", f"{file}.db") == robots
    adivina.run("robot", "labels", "-o", "labels.pdf")
    assert Path("labels.pdf").read_bytes().startswith(b"%PDF")


def test_a_pattern_in_single_quotes_is_not_misread(adivina):
    assert "quotes" in adivina.refusal(2, "robot", "init", "--pattern", "'[A-Z]{3}'")


def test_a_registry_of_the_first_release_is_migrated(adivina):
    with zipfile.ZipFile(RELEASED) as archive:
        name = next(name for name in archive.namelist() if name.endswith("robots.db"))
        Path("old.db").write_bytes(archive.read(name))
    before = adivina.json("robot", "list", "--registry", "old.db")
    adivina.run("robot", "name", "--add", "new", "--registry", "old.db")
    assert adivina.json("robot", "list", "--registry", "old.db")[:-1] == before


def test_a_station_and_a_site(adivina, monkeypatch):
    monkeypatch.setenv("ADIVINA_TOKEN", adivina.json("robot", "token", "bench")["token"])
    serve = ["serve", "--registry", "fleet\\robots.db", "--listen", "127.0.0.1:0", "--json"]
    with adivina.start(*serve, stdout=subprocess.PIPE) as site:
        try:
            url = json.loads(site.stdout.readline())["url"]
            name = adivina.text("robot", "name", "--add", "a", "--registry", url)
            assert adivina.text("robot", "name", "a") == name
        finally:
            site.kill()
