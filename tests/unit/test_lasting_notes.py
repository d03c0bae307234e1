"""A default of a listed effect is noted where it decided the answer, and nowhere else."""

import pytest

from anyorder.questions.ask import ask
from anyorder.scenario.load import load_text

NEW_BEAR = "{card: Grizzly Bears, entered_this_turn: true}"
DECORUM = "{card: Disrupt Decorum, controller: bob}"
BEAR = "inspect: Grizzly Bears"


def notes(yours, effects, check, theirs=""):
    players = f"{{you: {{battlefield: [{yours}]}}, bob: {{battlefield: [{theirs}]}}}}"
    (scenario,) = load_text(f"players: {players}\neffects: [{effects}]\nchecks: [{{{check}}}]", "test.yaml")
    answer = ask(scenario.state, scenario.checks[0].question)
    assert not answer.unread
    return answer.notes


@pytest.mark.parametrize(
    ("yours", "effects", "check"),
    [
        ("Mutavault", "Overrun, Mutavault", "inspect: Mutavault"),
        (NEW_BEAR, DECORUM, "attacks: you"),
        ("{card: Grizzly Bears, timestamp: 9}", "{card: Overrun, timestamp: 5}", BEAR),
    ],
)
def test_a_permanent_that_may_have_joined_the_set_later_is_noted(yours, effects, check):
    (note,) = notes(f"{yours}, Fervor", effects, check)
    assert "affected" in note


@pytest.mark.parametrize(
    ("yours", "effects", "check", "theirs"),
    [
        ("Mutavault", "Mutavault, Overrun", "inspect: Mutavault", ""),
        ("Mutavault", "{card: Overrun, affected: []}, Mutavault", "inspect: Mutavault", ""),
        ("Mutavault, Grizzly Bears", "Overrun, Mutavault", BEAR, ""),
        ("", "Overrun, {card: Mutavault, controller: bob}", "inspect: Mutavault", "Mutavault"),
        ("Grizzly Bears", DECORUM, "attacks: you", ""),
        (NEW_BEAR, DECORUM, "attacks: you", ""),
        (NEW_BEAR, "{card: Giant Growth, targets: [Grizzly Bears]}", BEAR, ""),
        ("Craterhoof Behemoth, Grizzly Bears", "{card: Craterhoof Behemoth, x: 2}", BEAR, ""),
    ],
)
def test_a_default_that_decided_nothing_is_not_noted(yours, effects, check, theirs):
    assert notes(yours, effects, check, theirs) == ()


def test_an_x_that_is_read_from_the_present_board_is_noted():
    (note,) = notes("Craterhoof Behemoth, Grizzly Bears", "Craterhoof Behemoth", BEAR)
    assert "Craterhoof Behemoth" in note
