import gzip
import json
import shutil
import socket
from types import SimpleNamespace

import pytest

from anyorder.cards import compiling, download
from anyorder.cards.library import current
from anyorder.cli.main import main
from tests.input.invented import DATE, card
from tests.input.service import serving

NEW = [card("Dune", "Land", text="{T}: Add {C}{W}{W}."), card("Mesa", "Land")]
LINES = "".join(json.dumps(each) + "\n" for each in NEW).encode()


def atomic(name, kind, **fields):
    return {"name": name, "type": kind, "layout": "normal", **fields}


ATOMIC = {
    "meta": {"date": "2026-05-06"},
    "data": {
        "Dune": [atomic("Dune", "Land", text=NEW[0]["oracle_text"], legalities={"commander": "Legal"})],
        "Vex": [atomic("Vex", "Planeswalker", text="[+1]: Hum.", loyalty="3")],
        "Up // Out": [
            atomic("Up // Out", "Sorcery", faceName=name, side=side, layout="aftermath", manaCost=cost)
            for name, side, cost in (("Out", "b", "{B}"), ("Up", "a", "{W}"))
        ],
    },
}


@pytest.fixture(autouse=True)
def data(invented_library, invented_data, tmp_path, monkeypatch):
    monkeypatch.setenv("ANYORDER_DATA", str(shutil.copytree(invented_data, tmp_path / "data")))
    return tmp_path / "data"


@pytest.fixture
def service(monkeypatch):
    with serving(gzip.compress(LINES), {"updated_at": "2026-09-10T21:03:00+00:00"}, monkeypatch) as running:
        yield running


@pytest.fixture
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr(download, "time", SimpleNamespace(sleep=seconds.append))
    return seconds


def refused(capsys, *arguments):
    """What a failed update says. The old cards must still be in use."""
    assert main(["cards", "update", *map(str, arguments)]) == 2
    assert (current().date, bool(current().find("Grove")), current().find("Dune")) == (DATE, True, None)
    return capsys.readouterr().err


def test_an_update_switches_over(service, data):
    assert main(["cards", "update"]) == 0
    assert (current().date, current().find("Grove")) == ("2026-09-10", None)
    assert current().oracle_text(current().find("Dune")) == NEW[0]["oracle_text"]
    assert len(list(data.glob("library-*"))) == 1
    for _, headers in service.requests:
        assert headers["User-Agent"].startswith("anyorder") and headers["Accept"]


def test_a_days_file_is_fetched_once(service, capsys):
    assert main(["cards", "update"]) == main(["cards", "update", "--api", service.url]) == 0
    assert [path for path, _ in service.requests].count("/file") == 1
    assert "up to date" in capsys.readouterr().out


def test_a_429_is_honored(service, waits):
    service.refusals = [(429, None), (429, "7")]
    assert main(["cards", "update"]) == 0
    assert waits == [30, 7]


@pytest.mark.parametrize("refusals", [[(429, "1")] * 3, [(429, "86400")], [(500, None)]])
def test_a_service_that_keeps_refusing_changes_nothing(service, waits, capsys, refusals):
    service.refusals = list(refusals)
    assert str(refusals[0][0]) in refused(capsys)
    assert len(service.requests) == len(refusals)


@pytest.mark.parametrize("states_length", [True, False])
def test_a_download_that_is_cut_off_changes_nothing(service, capsys, states_length):
    service.sent, service.states_length = len(service.body) - 5, states_length
    assert "cut off" in refused(capsys)


def test_a_listing_must_name_a_web_address(service, capsys, tmp_path):
    (tmp_path / "local").write_bytes(LINES)
    service.listing["jsonl_download_uri"] = (tmp_path / "local").as_uri()
    assert "not an http or https address" in refused(capsys)
    service.listing = {"object": "error"}
    assert "doesn't describe a bulk file" in refused(capsys)


def test_a_service_that_is_down_changes_nothing(capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "can't be reached" in refused(capsys, "--api", f"http://127.0.0.1:{deaf.getsockname()[1]}")


def test_a_failure_just_before_the_switch_changes_nothing(service, capsys, monkeypatch):
    def full(*_):
        raise OSError("the disk is full")

    monkeypatch.setattr(compiling, "write_store", full)
    assert "the disk is full" in refused(capsys)


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda body: b"\xef\xbb\xbf" + body])
@pytest.mark.parametrize("body", [LINES, json.dumps(NEW, indent=1).encode(), json.dumps(ATOMIC).encode()])
def test_every_published_format_is_read(tmp_path, body, pack):
    (tmp_path / "cards").write_bytes(pack(body))
    assert main(["cards", "update", "--from", str(tmp_path / "cards")]) == 0
    assert "add(" in current().find("Dune").face.abilities[0].term


def test_mtgjson_is_respelled(tmp_path):
    (tmp_path / "cards").write_text(json.dumps(ATOMIC))
    assert main(["cards", "update", "--from", str(tmp_path / "cards")]) == 0
    library = current()
    assert library.date == "2026-05-06"
    assert library.find("Dune").card.legal_in_commander
    assert library.oracle_text(library.find("Vex")) == "+1: Hum."
    split = library.find("Out").card
    assert [(face.name, face.colors, face.abilities) for face in split.faces] == [
        ("Up", "W", ()),
        ("Out", "B", ()),
    ]


def test_the_stored_text_can_be_compiled_again(data):
    before = list(current().cards())
    next(data.glob("library-*")).unlink()
    assert main(["cards", "update", "--from", str(data / "oracle-text.jsonl")]) == 0
    assert (current().date, list(current().cards())) == (DATE, before)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "no card"),
        (b"[]", "no card"),
        (b"<html>", "cards:1: not a line of JSON"),
        (LINES[:-9], "cards:2: not a line of JSON"),
        (json.dumps(NEW).encode()[:-9], "cut off"),
        (b'[{"name": "Dune"}]', "entry 1 is not a card"),
        (b'{"data": {"SET": {"cards": []}}}', "not MTGJSON's AtomicCards"),
        (b'{"name": "Dune", "type_line": "Land", "colors": 3}', "wrong kind"),
    ],
)
def test_a_bad_file_changes_nothing(tmp_path, capsys, body, cause):
    (tmp_path / "cards").write_bytes(body)
    assert cause in refused(capsys, "--from", tmp_path / "cards")
