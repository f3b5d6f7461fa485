"""A clumsy reader's gestures. The second press lands after the table has answered the first.

Each press carries its own time, so a gesture is as quick on a slow machine as on a fast one.
"""

import time

GAP_S = 0.2
ANSWERED = """async () => {
    while (document.querySelector("[data-busy]")) await new Promise((go) => setTimeout(go, 4));
}"""
ENTER = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}


def _twice(control, press, gap=GAP_S):
    page = control.page
    devtools, start = page.context.new_cdp_session(page), time.time()
    for number in range(2):
        for method, event in press(number):
            devtools.send(f"Input.{method}", event | {"timestamp": start + number * gap})
        page.evaluate(ANSWERED)
    devtools.detach()


def _aim_at(control):
    control.scroll_into_view_if_needed()
    control.page.mouse.move(0, 0)
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def double_click(control):
    """The count of clicks stays at one, as it does where the system's own limit is short."""
    event = _aim_at(control) | {"button": "left", "clickCount": 1}
    steps = [("dispatchMouseEvent", event | {"type": t}) for t in ("mousePressed", "mouseReleased")]
    _twice(control, lambda _: steps)


def double_tap(control):
    point = _aim_at(control)
    down = {"type": "touchStart", "touchPoints": [point]}
    up = {"type": "touchEnd", "touchPoints": []}
    _twice(control, lambda _: [("dispatchTouchEvent", down), ("dispatchTouchEvent", up)])


def _enter(*, repeat=False):
    return "dispatchKeyEvent", ENTER | {"type": "keyDown", "text": "\r", "autoRepeat": repeat}


def _focus(control):
    control.focus()
    control.page.keyboard.press("Shift")


def double_enter(control):
    _focus(control)
    _twice(control, lambda _: [_enter(), ("dispatchKeyEvent", ENTER | {"type": "keyUp"})])


def held_enter(control):
    """The key begins to repeat too late to be taken for a double press."""
    _focus(control)
    _twice(control, lambda number: [_enter(repeat=bool(number))], gap=30)
