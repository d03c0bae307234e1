"""The board as attackers are declared."""

from dataclasses import replace

from anyorder.model.state import State
from anyorder.solver.board import solve_board


def board_facts(state: State, attacker: str) -> str:
    """The board on that player's turn, when nothing is attacking or blocking yet."""
    on_turn = state if state.active == attacker else replace(state, active=attacker)
    return solve_board(on_turn, more="declaring_attackers.").facts
