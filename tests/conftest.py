from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def shared_data():
    """The folder with the rules, the card corpus and the decks, which are not ours to ship."""
    if not SHARED_DATA.is_dir():
        pytest.skip("needs the reference data in ../shared/data")
    return SHARED_DATA


@pytest.fixture(scope="session", autouse=True)
def _no_downloaded_cards(tmp_path_factory):
    """A developer's own `anyorder cards update` must not reach the tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ANYORDER_DATA", str(tmp_path_factory.mktemp("data")))
        yield
