"""Plays a short game of each kind in Firefox and in WebKit. docs/contributing.md says how."""

import shutil
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser import new_table
from tests.support.server_process import DUELLUM, ServerProcess
from tests.support.table_page import LOOK, TablePage


class DrivenTable(TablePage):
    """Playwright cannot drive a system's own Firefox or WebKit, and WebDriver can."""

    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, 60, 0.05, [WebDriverException])

    def look(self):
        return self._wait_until("true")

    def click(self, path):
        self.wait.until(lambda driver: driver.find_element(By.XPATH, path).click() or True)

    def press(self, key):
        self.click(f'//*[@data-key="{key}"]')

    def keep_hand(self):
        self.click('//button[normalize-space()="Keep this hand"]')
        self._wait_until("seen.asking !== 'mulligan'")

    def _wait_until(self, condition):
        script = f"const seen = ({LOOK})(); return seen && ({condition}) && seen;"
        return self.wait.until(lambda driver: driver.execute_script(script))


def firefox():
    options = webdriver.FirefoxOptions()
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def play(driver, server, pictures):
    name = f"{driver.name} {driver.capabilities['browserVersion']}"
    driver.set_window_size(1280, 900)
    driver.get(server.url)
    table = DrivenTable(driver)
    table.click('//button[normalize-space()="Play"]')
    table.wait_to_be_asked()
    token = driver.execute_script("return localStorage['duellum.token']")
    for rules in ("parallel", "lanes"):
        driver.get(f"{server.url}/table/{new_table(server, token, rules, 'random')}")
        for _ in range(12):
            table.move()
        driver.save_screenshot(pictures / f"{driver.name}-{rules}.png")
        table.play_to_the_end()
        print(f"{name} played {rules} to its end, at state {table.look()['number']}.", flush=True)


if __name__ == "__main__":
    command = (*DUELLUM, "serve", "--house", "health=6")
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), command=command) as server,
    ):
        for start in (firefox, webkit):
            with start() as driver:
                play(driver, server, Path(sys.argv[1]))
