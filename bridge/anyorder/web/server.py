"""Listens until it is told to stop, and leaves no worker behind."""

import asyncio
import socket
from collections.abc import Collection

import uvicorn

from anyorder.web.app import create_app
from anyorder.web.pool import Pool


def serve(listener: socket.socket, seconds: float, hosts: Collection[str]) -> None:
    pool = Pool()

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await pool.warm_up()
            await super().startup(sockets)

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            await pool.close()  # first, or uvicorn would wait for a slow solve
            await super().shutdown(sockets)

    app = create_app(pool, seconds, hosts)
    config = uvicorn.Config(
        app, log_level="warning", lifespan="off", ws="none", proxy_headers=False, timeout_graceful_shutdown=1
    )
    asyncio.run(Server(config).serve([listener]))
