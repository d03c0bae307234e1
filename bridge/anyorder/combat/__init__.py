"""Solving and counting declarations of attackers, over the tables that `asp/combat/tables.lp` derives."""
