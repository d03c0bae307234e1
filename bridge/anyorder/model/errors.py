"""The errors that users can cause. Anything else is a fault of the program."""


class AnyorderError(Exception):
    """The base of the errors below."""


class InputError(AnyorderError):
    """Bad input. The message gives `file:line: cause` where there is a file."""


class LimitError(AnyorderError):
    """A stated limit was passed. The message names it."""
