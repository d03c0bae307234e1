"""Reading a text file that a person wrote, in whatever their editor saves."""

import codecs
import re
from pathlib import Path

from anyorder import limits
from anyorder.model.errors import InputError

_MARKS = (
    *((mark, "utf-32") for mark in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)),
    *((mark, "utf-16") for mark in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)),
    (codecs.BOM_UTF8, "utf-8"),
)


def read_text(path: Path | str) -> str:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', error)}") from None
    return plain_text(data, str(path))


def plain_text(data: bytes | str, file: str) -> str:
    """The text with ordinary line ends and spaces, and no byte order mark."""
    limits.enforce(len(data), limits.FILE_BYTES, "bytes in a file (file size)", file)
    text = data if isinstance(data, str) else _decode(data, file)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"{file}:{line}: this is not a text file (it holds a zero byte)")
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    if "```" in text:
        text = re.sub(r"(?m)^```\w*$", "", text)  # pasted from a chat or a forum
    return text if text.isascii() else re.sub("[\u00a0\u2000-\u200a\u202f\u3000]", " ", text)


def _decode(data: bytes, file: str) -> str:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and 0 in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ("utf-8", "cp1252"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
    raise InputError(f"{file}:{line}: this is not text in UTF-8 or UTF-16")
