"""Scenario files to states and checks."""
