"""A host that compresses as public ones do, counts what it sends, and can be made slow."""

import contextlib
import gzip
import io
import threading
import time
from pathlib import Path
from typing import NamedTuple

from stecq_site.server import Handler, Server

ALREADY_PACKED = (".zip", ".bin", ".woff2", ".png")
PACKET = 16_384


class Sent(NamedTuple):
    path: str
    bytes: int
    asked_at: float
    """Seconds since the epoch, which the browser can tell too."""


class Connection(NamedTuple):
    latency: float = 0
    bytes_a_second: float | None = None


class MeteredHandler(Handler):
    def send_head(self):
        asked_at, file = time.time(), Path(self.translate_path(self.path))
        time.sleep(self.server.connection.latency)
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file():
            return super().send_head()
        unchanged = "If-None-Match" in self.headers  # A site never changes while it is measured.
        body = b"" if unchanged else self.server.body_of(file)
        self.send_response(304 if unchanged else 200)
        self.send_header("ETag", '"1"')
        if not unchanged:
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Length", str(len(body)))
            if file.suffix not in ALREADY_PACKED:
                self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.server.sent.append(Sent(self.path, len(body), asked_at))
        return io.BytesIO(body)

    def copyfile(self, source, outputfile):
        rate = self.server.connection.bytes_a_second
        while packet := source.read(PACKET if rate else -1):
            if rate:
                self.server.wait_for_line(len(packet) / rate)
            outputfile.write(packet)


class MeteredHost(Server):
    connection = Connection()

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), MeteredHandler)
        self.site = Path(site).resolve()
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent = []
        self._bodies, self._line, self._line_free_at = {}, threading.Lock(), 0

    def body_of(self, file):
        if file not in self._bodies:
            content = file.read_bytes()
            packed = file.suffix in ALREADY_PACKED
            self._bodies[file] = content if packed else gzip.compress(content, 6)
        return self._bodies[file]

    def wait_for_line(self, duration):
        """All requests share one line, packet by packet."""
        with self._line:
            self._line_free_at = done = max(self._line_free_at, time.monotonic()) + duration
        time.sleep(max(0, done - time.monotonic()))

    @contextlib.contextmanager
    def over(self, connection):
        """Serve over this connection, and yield the list of what is sent meanwhile."""
        self.connection, self.sent = connection, []
        try:
            yield self.sent
        finally:
            self.connection = Connection()


@contextlib.contextmanager
def metered(site):
    with MeteredHost(site) as host:
        for file in host.site.glob("assets/**/*.*"):  # Now, so that no reader waits for it.
            host.body_of(file)
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
