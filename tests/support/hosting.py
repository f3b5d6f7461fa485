"""A static host for tests: it serves a site under a sub-path, and can be made to misbehave."""

import contextlib
import threading
from http import HTTPStatus
from pathlib import Path

from stecq_site.server import Handler, Server

SUB_PATH = "/shelf/stecq/"
CAUSES = {
    "cut": "Check the connection.",
    "stall": "It stopped arriving.",
    "hidden": "It is not on the site, which may have been updated.",
}
"""What a reader is told of each of a host's faults."""


class SubPathHandler(Handler):
    def translate_path(self, path):
        inside = path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "no/such/file"
        return super().translate_path(f"/{inside}")

    def send_head(self):
        self.directory = str(self.server.site)
        if self.server.down:
            self.close_connection = True
            return None
        if self.server.hidden and self.server.hidden in self.path:
            return self.send_error(HTTPStatus.NOT_FOUND)
        self.server.requests.append(self.path.removeprefix(SUB_PATH))
        if any(part and part in self.path for part in (self.server.cut, self.server.stall)):
            del self.headers["If-Modified-Since"]  # Or there would be no body to spoil.
        return super().send_head()

    def copyfile(self, source, outputfile):
        stall = self.server.stall and self.server.stall in self.path
        if stall or (self.server.cut and self.server.cut in self.path):
            content = source.read()
            outputfile.write(content[: len(content) // 2])
            self.close_connection = True
            if stall:
                self.server.stalled.set()
                self.rfile.read()  # Until the browser hangs up.
        else:
            super().copyfile(source, outputfile)


class Host(Server):
    """Assign `site` to deploy another folder, and `down` to hang up on every request.

    The rest apply to each file whose path contains the text assigned: `cut` hangs up half-way
    through it, `stall` falls silent there and sets `stalled`, and `hidden` denies that it exists.
    """

    down = False
    cut = stall = hidden = None

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), SubPathHandler)
        self.site = Path(site)
        self.requests = []
        self.stalled = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"


@contextlib.contextmanager
def hosted(site):
    with Host(site) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
