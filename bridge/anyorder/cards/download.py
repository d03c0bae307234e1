"""Fetching Scryfall's bulk file of Oracle cards."""

import json
import re
import sys
import time
from http.client import HTTPException, HTTPResponse
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import NamedTuple
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from tqdm import tqdm

from anyorder.model.errors import InputError

ATTEMPTS = 3
PENALTY_SECONDS = 30  # how long Scryfall's 429 lasts, where it doesn't say
LONGEST_WAIT = 120
TIMEOUT_SECONDS = 60
LARGEST_FILE = 2**30


class Listing(NamedTuple):
    address: str
    date: str
    size: int | None


def read_listing(api: str) -> Listing:
    """What the service says of its newest file."""
    url = api.rstrip("/") + "/bulk-data/oracle_cards"
    with _open(url) as response:
        try:
            reply = json.loads(response.read(1_000_000))
            address, date = reply.get("jsonl_download_uri") or reply["download_uri"], reply["updated_at"][:10]
            if not isinstance(address, str) or not re.fullmatch(r"\d{4}-\d\d-\d\d", date):
                raise ValueError(date)
            return Listing(address, date, int(reply.get("compressed_size") or 0) or None)
        except (OSError, HTTPException, ValueError, AttributeError, KeyError, TypeError):
            raise InputError(f"{url}: the reply doesn't describe a bulk file") from None


def download(listing: Listing, path: Path) -> None:
    with _open(listing.address) as response, path.open("wb") as file:
        promised = response.length
        with tqdm(
            None, "Downloading", promised or listing.size, False, unit="B", unit_scale=True, disable=None
        ) as bar:
            try:
                while chunk := response.read(65536):
                    bar.update(file.write(chunk))
                    if file.tell() > LARGEST_FILE:
                        raise InputError(f"{listing.address}: over the limit of {LARGEST_FILE:,} bytes")
            except (OSError, HTTPException) as error:
                raise InputError(f"{listing.address}: the download was cut off: {error}") from None
        if promised is not None and file.tell() < promised:
            raise InputError(
                f"{listing.address}: the download was cut off at {file.tell():,} of {promised:,} bytes"
            )


def _open(url: str, attempts: int = ATTEMPTS) -> HTTPResponse:
    try:
        if urlsplit(url).scheme not in ("http", "https"):
            raise InputError(f"{url}: not an http or https address")
        request = Request(url, headers={"User-Agent": _user_agent(), "Accept": "application/json, */*;q=0.8"})
        response: HTTPResponse = urlopen(request, timeout=TIMEOUT_SECONDS)
    except HTTPError as error:
        error.close()
        asked = error.headers.get("Retry-After", "")
        wait = int(asked) if asked.isdecimal() else PENALTY_SECONDS
        if error.code != 429 or attempts == 1 or wait > LONGEST_WAIT:
            raise InputError(f"{url}: the service answered {error.code} {error.reason}") from None
        print(f"anyorder: the service asks us to slow down; waiting {wait} s", file=sys.stderr)
        time.sleep(wait)
        return _open(url, attempts - 1)
    except (OSError, HTTPException, ValueError) as error:
        raise InputError(
            f"{url}: can't be reached: {error.reason if isinstance(error, URLError) else error}"
        ) from None
    return response


def _user_agent() -> str:
    try:
        return f"anyorder/{version('anyorder')}"
    except PackageNotFoundError:
        return "anyorder"
