"""A stand-in for Scryfall on loopback."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer


class Service(HTTPServer):
    def __init__(self, body, listing):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.body = body
        self.listing = {**listing, "jsonl_download_uri": f"{self.url}/file"}
        self.refusals = []  # (status, Retry-After) for the next requests
        self.sent = None  # how much of the body to send
        self.states_length = True
        self.requests = []


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        service = self.server
        service.requests.append((self.path, self.headers))
        if service.refusals:
            status, wait = service.refusals.pop(0)
            self.send_response(status)
            if wait:
                self.send_header("Retry-After", wait)
            self.end_headers()
            return
        listing = self.path == "/bulk-data/oracle_cards"
        body = json.dumps(service.listing).encode() if listing else service.body
        self.send_response(200)
        if service.states_length:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body if listing else body[: service.sent])

    def log_message(self, *_):
        pass


@contextmanager
def serving(body, listing, monkeypatch):
    with Service(body, listing) as service:
        monkeypatch.setenv("ANYORDER_API", service.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        thread = threading.Thread(target=service.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield service
        finally:
            service.shutdown()
            thread.join()
