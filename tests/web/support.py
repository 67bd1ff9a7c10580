"""Running the site for a test, and judging a page in the browser."""

from contextlib import contextmanager
from threading import Thread

from ruleproof.web.server import address, listen, make_server

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}

AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


@contextmanager
def serving(app, port=0):
    """Serves on loopback from a thread, and gives the address."""
    listener = listen("127.0.0.1", port)
    server = make_server(app, listener)
    thread = Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield address(listener)
    finally:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda: server.asyncore.close_all(server._map))
        thread.join(5)


def watch_console(page):
    page.console_errors = errors = []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(str(error)))


def sideways_scroll(page):
    return page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")


def assert_sound(page):
    """No console error so far, no sideways scroll, and no violation that axe-core can find."""
    from axe_playwright_python.sync_playwright import Axe

    assert page.console_errors == [], f"{page.url}: {page.console_errors}"
    assert sideways_scroll(page) == 0, f"{page.url} scrolls sideways"
    options = {"runOnly": AXE_TAGS, "resultTypes": ["violations"], "preload": False}
    violations = Axe().run(page, options=options).response["violations"]
    found = [(v["id"], node["html"], node["failureSummary"]) for v in violations for node in v["nodes"]]
    assert found == [], f"{page.url}: {found[:5]}"
