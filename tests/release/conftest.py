import shutil
from pathlib import Path

import pytest

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/interface.yaml"))


@pytest.fixture(scope="module", params=RELEASES, ids=lambda path: path.name)
def release(request, tmp_path_factory):
    """A copy of what a release wrote, with its cards in use as the user's own."""
    copy = shutil.copytree(request.param, tmp_path_factory.mktemp("release") / request.param.name)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ANYORDER_DATA", str(copy / "data"))
        patch.delenv("ANYORDER_CORPUS", raising=False)
        # No address at all, so that no test can fall back on the real service.
        patch.setenv("ANYORDER_API", "none")
        yield copy
