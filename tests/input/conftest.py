import json

import pytest

from anyorder.cards.compiling import install
from anyorder.cards.gather import gather
from tests.input.invented import CARDS, DATE


@pytest.fixture(scope="session")
def invented_data(tmp_path_factory):
    """A user's data directory that holds the invented cards."""
    directory = tmp_path_factory.mktemp("data")
    source = directory / "cards.json"
    source.write_text(json.dumps(CARDS))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ANYORDER_DATA", str(directory))
        install(gather(source), DATE)
    return directory


@pytest.fixture(autouse=True)
def invented_library(invented_data, monkeypatch):
    monkeypatch.setenv("ANYORDER_DATA", str(invented_data))
    monkeypatch.delenv("ANYORDER_CORPUS", raising=False)
    # No address at all, so that no test can fall back on the real service.
    monkeypatch.setenv("ANYORDER_API", "none")


@pytest.fixture
def shipped_library(invented_library, tmp_path, monkeypatch):
    monkeypatch.setenv("ANYORDER_DATA", str(tmp_path / "no-data"))
