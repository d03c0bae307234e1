"""Builders for instructions that change a permanent's status."""

from anyorder.model.terms import Term
from anyorder.oracle.chart import Noted


def _set(subject: Term, status: str) -> Noted:
    return Noted(("until", ("set_status", subject, status)), "changes", "permanents")


def phases_out(subject: Term, *_duration: object) -> Noted:
    return _set(subject, "phased_out")


def turned_face_down(subject: Term) -> Noted:
    return _set(subject, "face_down")
