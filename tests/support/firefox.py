"""Drives an ordinary Firefox through Marionette, its built-in WebDriver server.

Playwright drives only its own build of Firefox, and Debian 12 has no geckodriver for Selenium.
"""

import contextlib
import json
import socket
import subprocess

from tests.support.webdriver import PATIENCE_S, Driver, wait_until

PREFERENCES = {
    "marionette.port": 0,  # Any free port, which Firefox then writes in the profile.
    "network.dns.disabled": True,  # The site is at 127.0.0.1, and nothing else is to be asked.
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "ui.prefersReducedMotion": 1,
}


class Firefox(Driver):
    def __init__(self, stream):
        self.stream = stream
        self.receive()  # The greeting.
        self.command("NewSession")

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def command(self, name, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error, error["message"]
        return result.get("value")

    def goto(self, url):
        self.command("Navigate", url=url)

    def evaluate(self, expression, *arguments):
        return self.command("ExecuteScript", script=f"return {expression}", args=arguments)

    def click_element(self, reference):
        self.command("ElementClick", id=reference)


@contextlib.contextmanager
def launched(program, profile):
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    announced = profile / "MarionetteActivePort"
    with subprocess.Popen(command) as process:
        try:
            port = wait_until(lambda: announced.exists() and announced.read_text(), "its port")
            with socket.create_connection(("127.0.0.1", int(port)), PATIENCE_S) as connection:
                yield Firefox(connection.makefile("rwb"))
        finally:
            process.terminate()
