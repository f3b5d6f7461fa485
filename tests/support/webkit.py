"""Drives WebKitGTK, which has Safari's engine, through its WebDriver server."""

import contextlib
import http.client
import json
import os
import shutil
import signal
import socket
import subprocess

from tests.support.webdriver import PATIENCE_S, Driver, wait_until

PROGRAMS = ("xvfb-run", "WebKitWebDriver")  # It cannot run without a screen.


def is_installed():
    return all(map(shutil.which, PROGRAMS))


class WebKit(Driver):
    def __init__(self, port):
        self.port = port
        self.path = "/session"
        self.path += "/" + self.command("", capabilities={})["sessionId"]

    def command(self, name, **parameters):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_S)
        with contextlib.closing(connection):
            connection.request("POST", self.path + name, json.dumps(parameters).encode())
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == http.HTTPStatus.OK, value
        return value

    def goto(self, url):
        self.command("/url", url=url)

    def evaluate(self, expression, *arguments):
        return self.command("/execute/sync", script=f"return {expression}", args=arguments)

    def click_element(self, reference):
        self.command(f"/element/{reference}/click")


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def launched(home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    env = os.environ | {"HOME": str(home), "TMPDIR": str(home)}
    with subprocess.Popen(command, env=env, start_new_session=True) as process:
        try:
            wait_until(lambda: _is_listening(port), "its port")
            yield WebKit(port)
        finally:
            os.killpg(process.pid, signal.SIGTERM)  # The screen, the server and the browser.
