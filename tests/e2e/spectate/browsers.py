"""Headless Chromium and Firefox, as Selenium drivers that reach nothing but 127.0.0.1."""

import json
import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.remote.command import Command

from programs import PATIENCE


class Chromium(webdriver.Chrome):
    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                     "disable-background-networking", "disable-component-update", "no-proxy-server",
                     "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                     "disable-dev-shm-usage"]:
            options.add_argument(f"--{flag}")
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")  # it will not start as root otherwise
        options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
        super().__init__(service=Service(shutil.which("chromedriver")), options=options)

    def take_errors(self):
        return [entry for entry in self.get_log("browser") if entry["source"] != "network"]


class Marionette:
    """Runs Firefox, and passes Selenium's commands to it. Debian has no geckodriver to do that."""

    PREFERENCES = {
        "marionette.port": 0,
        "network.dns.disabled": True,
        "network.trr.mode": 5,  # no DNS over HTTPS either
        "network.proxy.type": 0,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "dom.ipc.processPrelaunch.enabled": False,
    }
    COMMANDS = {
        Command.NEW_SESSION: "WebDriver:NewSession",
        Command.GET: "WebDriver:Navigate",
        Command.W3C_EXECUTE_SCRIPT: "WebDriver:ExecuteScript",
        Command.W3C_EXECUTE_SCRIPT_ASYNC: "WebDriver:ExecuteAsyncScript",
        Command.FIND_ELEMENT: "WebDriver:FindElement",
        Command.CLICK_ELEMENT: "WebDriver:ElementClick",
        Command.W3C_ACTIONS: "WebDriver:PerformActions",
        Command.W3C_GET_CURRENT_WINDOW_HANDLE: "WebDriver:GetWindowHandle",
        Command.NEW_WINDOW: "WebDriver:NewWindow",
        Command.SWITCH_TO_WINDOW: "WebDriver:SwitchToWindow",
        Command.SET_WINDOW_RECT: "WebDriver:SetWindowRect",
        Command.CLOSE: "WebDriver:CloseWindow",
        Command.QUIT: "Marionette:Quit",
    }

    def __init__(self):
        self.home = tempfile.TemporaryDirectory()
        profile = Path(self.home.name)
        (profile / "user.js").write_text("".join(
            f'user_pref("{name}", {json.dumps(value)});\n'
            for name, value in self.PREFERENCES.items()))
        self.process = subprocess.Popen(
            ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile],
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
            env={"PATH": os.environ["PATH"], "HOME": self.home.name,
                 "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1", "MOZ_CRASHREPORTER_DISABLE": "1",
                 "MOZ_REMOTE_ALLOW_SYSTEM_ACCESS": "1"})  # to read its console

        port = profile / "MarionetteActivePort"
        deadline = time.monotonic() + PATIENCE
        while not (port.exists() and port.read_text()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                raise WebDriverException("Firefox did not start")
            time.sleep(0.05)
        with socket.create_connection(("127.0.0.1", int(port.read_text())), PATIENCE) as link:
            self.stream = link.makefile("rwb")
        self.receive()  # its greeting

    # A message is its length in bytes, a colon, and JSON.
    def receive(self):
        length = b""
        while (byte := self.stream.read(1)) not in b":":
            length += byte
        return json.loads(self.stream.read(int(length)))

    def execute(self, command, parameters):
        request = json.dumps([0, 0, self.COMMANDS.get(command, command), parameters]).encode()
        self.stream.write(b"%d:%s" % (len(request), request))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            raise WebDriverException(f"{command}: {error['error']}: {error['message']}")
        return result if isinstance(result, dict) and "value" in result else {"value": result}

    def close(self):
        self.stream.close()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.home.cleanup()


class Firefox(webdriver.Remote):
    def __init__(self):
        super().__init__(Marionette(), options=webdriver.FirefoxOptions())

    def take_errors(self):
        self.execute("Marionette:SetContext", {"value": "chrome"})
        messages = self.execute_script("""
            const messages = Services.console.getMessageArray();
            Services.console.reset();
            return messages.map(String);""")
        self.execute("Marionette:SetContext", {"value": "content"})
        return [text for text in messages if re.match(r"\[JavaScript Error.*/127\.0\.0\.1:", text)]
