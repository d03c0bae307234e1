"""The `v1` share link: a scenario as JSON, in base64url."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode

MARK = "#v1="


def encode(scenario):
    return MARK + urlsafe_b64encode(json.dumps(scenario).encode()).decode().rstrip("=")


def decode(link):
    return json.loads(urlsafe_b64decode(link.partition(MARK)[2].strip() + "=="))
