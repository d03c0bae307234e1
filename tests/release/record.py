"""Has the anyorder that is imported write its interface and its stored formats. See README.md."""

import os
import shutil
import sys
from pathlib import Path

import yaml

from tests.browser.conftest import QUIET
from tests.release import interface, links
from tests.support.command import run, serving


def record(folder):
    given = folder / "given"
    os.environ["ANYORDER_DATA"] = str(folder / "data")
    os.environ.pop("ANYORDER_CORPUS", None)
    run("cards", "update", "--from", given / "cards.jsonl", "--date", "2026-01-02", check=True)
    run("sweep", folder / "atlas.sqlite", "--up-to", 2, "--jobs", 1, check=True)
    run("sweep", folder / "atlas.sqlite", "--csv", folder / "atlas.csv", "--every-source", check=True)
    run("sweep", folder / "singles.sqlite", "--up-to", 1, "--jobs", 1, check=True)
    imported = run("import", "puzzle.pzl", cwd=given, check=True).stdout
    (folder / "imported.yaml").write_text(imported, "utf-8")
    (folder / "link.txt").write_text(share(yaml.safe_load((given / "board.yaml").read_bytes())) + "\n")
    facts = {name: describe(given) for name, describe in interface.SECTIONS.items()}
    text = yaml.safe_dump(facts, sort_keys=False, width=200, allow_unicode=True)
    (folder / "interface.yaml").write_text(text, "utf-8")


def share(board):
    """The page rewrites its address once it has read the board."""
    from playwright.sync_api import sync_playwright

    with serving("--timeout", 60) as (_, address), sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET).new_page()
        page.goto(address + links.encode(board))
        page.wait_for_selector("#answer[data-status=answered]")
        return page.evaluate("location.hash")


if __name__ == "__main__":
    record(Path(sys.argv[1]).resolve())
