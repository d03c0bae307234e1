"""What the page is told when there is no answer."""

import re
from typing import Any

from anyorder.report.markup import tag

FILE = "<page>"
_PLACE = re.compile(rf"{FILE}(:\d+)?: ")


def refusal(message: str) -> dict[str, Any]:
    """The page has no file, so the message loses its file and line."""
    message = _PLACE.sub("", message)
    parts = tag("p", "error", class_="status"), tag("p", message, class_="headline")
    return {"status": "error", "headline": message, "html": tag("article", parts, class_="result error")}
