"""Starts Firefox or WebKit under Selenium, for as long as a `with` block lasts."""

import os
import subprocess
import warnings
from contextlib import contextmanager

from selenium import webdriver

from tests.other_browsers import programs


@contextmanager
def firefox():
    """A headless Firefox."""
    options = webdriver.FirefoxOptions()
    options.binary_location = programs.firefox()
    options.add_argument("--headless")
    options.set_preference("intl.accept_languages", "en-GB")
    with webdriver.Firefox(options, webdriver.FirefoxService(programs.geckodriver())) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKitGTK's own small browser, which cannot run without a display."""
    program = programs.from_debian("WebKitWebDriver")
    with _display() as display:
        environment = os.environ | display | {"LANGUAGE": "en_GB", "LC_ALL": "C.UTF-8"}
        service = webdriver.WebKitGTKService(program, env=environment)
        # Selenium warns about a call that it makes itself.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            driver = webdriver.WebKitGTK(service=service)
        with driver:
            yield driver


@contextmanager
def _display():
    """The variables that name a display: none if there is one, else those of a virtual one."""
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        yield {}
        return
    # Xvfb picks a free number, and prints it once it is ready.
    command = [programs.from_debian("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield {"DISPLAY": ":" + server.stdout.readline().strip()}
        finally:
            server.terminate()
