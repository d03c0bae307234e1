"""A program that was written against a release keeps working."""

import pytest
import yaml

from tests.release.interface import SECTIONS, breaks


@pytest.mark.parametrize("section", SECTIONS)
def test_all_that_was_released_is_still_there(release, section):
    if section == "routes":
        pytest.importorskip("starlette")
    released = yaml.safe_load((release / "interface.yaml").read_bytes())[section]
    assert released
    assert breaks(released, SECTIONS[section](release / "given")) == []


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        (["x=None"], ["x=None", "y=None"], []),
        (["needs x"], ["x=None"], []),
        ([".a", ".b[]"], [".a int", ".b[].c str"], []),
        (["x=None"], ["x=None", "needs y"], ["f: now needs y"]),
        (["[0] x", "[1] y"], ["[0] x", "[1] z", "[2] y"], ["f: lost [1] y"]),
        ([".a int"], [".a str"], ["f: lost .a int"]),
        ([".a"], [".ab int"], ["f: lost .a"]),
    ],
)
def test_what_counts_as_a_break(old, new, found):
    assert breaks({"f": old}, {"f": new, "g": ["needs x"]}) == found
