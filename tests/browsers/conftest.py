"""Firefox and WebKitGTK, driven by Selenium. `make test-browsers` runs this folder."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver

from tests.browsers.window import Window
from tests.web.page import LAPTOP, PHONE

SCREENSHOTS = Path(__file__).parents[2] / "build" / "screenshots"
# Selenium is neither to download drivers nor to report its use.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
# The tests reach 127.0.0.1 by number, so Firefox needs no names. Its own services go quiet too.
QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
}


def program(advice, *names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"Needs {names[0]} on the PATH: {advice}", pytrace=False)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("apt-get install firefox-esr", "firefox-esr", "firefox")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    driver = program("it is on conda-forge, or `cargo install geckodriver`", "geckodriver")
    service = webdriver.FirefoxService(driver, service_args=["--host", "127.0.0.1"])
    return webdriver.Firefox(options, service)


def webkit():
    driver = program("apt-get install webkit2gtk-driver", "WebKitWebDriver")
    service = webdriver.WebKitGTKService(driver, service_args=["--host=127.0.0.1"])
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(scope="session", params=[firefox, webkit])
def drivers(request):
    """Two of one browser. Each test's server has a port, and so a storage, of its own."""
    with request.param() as first, request.param() as second:
        print(first.capabilities["browserName"], first.capabilities["browserVersion"])
        yield first, second


def window_for(request, driver, size):
    window = Window(driver, SCREENSHOTS / request.node.callspec.id)
    window.resize(size)
    yield window
    window.screenshot(f"{request.node.originalname}-ended-{request.fixturename}")
    window.open("about:blank")


@pytest.fixture
def laptop(request, drivers):
    yield from window_for(request, drivers[0], LAPTOP)


@pytest.fixture
def phone(request, drivers):
    """As narrow as the browser allows, and still with a mouse."""
    yield from window_for(request, drivers[1], PHONE)
