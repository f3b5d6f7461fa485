"""The little that the tests ask of a browser which Playwright cannot drive."""

import time

PATIENCE_S = 120


def wait_until(find, what):
    deadline = time.monotonic() + PATIENCE_S
    while not (found := find()):
        assert time.monotonic() < deadline, f"The browser never showed {what}"
        time.sleep(0.1)
    return found


class Driver:
    """A subclass has `goto`, `evaluate` and `click_element`."""

    def find(self, selector):
        script = "document.querySelector(arguments[0])"
        return wait_until(lambda: self.evaluate(script, selector), selector)

    def click(self, selector):
        [reference] = self.find(selector).values()
        self.click_element(reference)
