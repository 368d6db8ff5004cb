"""Debian's Firefox and WebKit, which Playwright can't drive, by the standard protocols instead.

Each gives `open(url)`, `evaluate(expression)` and `act(actions)`, which is real mouse or key input.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx
from websockets.sync.client import connect

from tests.server.sharing import eventually
from tests.support import PATIENCE, missing


def _program(name):
    return shutil.which(name) or missing(f"{name} isn't on the PATH")


@contextmanager
def _running(command, home, **options):
    env = {"PATH": os.environ["PATH"], "HOME": str(home)}
    with subprocess.Popen(command, env=env, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


class Firefox:
    """By WebDriver BiDi, which it speaks itself."""

    @classmethod
    @contextmanager
    def launch(cls, home):
        # With no names looked up, it calls nobody but our server.
        (home / "user.js").write_text('user_pref("network.dns.disabled", true);')
        command = [_program("firefox-esr"), "--headless", "--profile", home]
        command += ["--remote-debugging-port", "0", "about:blank"]
        with _running(command, home, stderr=subprocess.PIPE, text=True) as process:
            address = next(filter(None, (re.search(r"ws://\S+", line) for line in process.stderr)))
            with connect(f"{address[0]}/session", proxy=None, max_size=None) as channel:
                yield cls(channel)

    def __init__(self, channel):
        self._channel = channel
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **params):
        self._channel.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._channel.recv(2 * PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        answer = self._call(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def act(self, actions):
        self._call("input.performActions", context=self._tab, actions=[actions])


class WebKit:
    """By classic WebDriver, on a virtual screen."""

    @classmethod
    @contextmanager
    def launch(cls, home):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        screen = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
        with _running(screen, home, stdout=subprocess.PIPE, text=True) as xvfb:
            display = f"DISPLAY=:{xvfb.stdout.readline().strip()}"
            driver = ["env", display, _program("WebKitWebDriver"), f"--port={port}"]
            http = httpx.Client(
                base_url=f"http://127.0.0.1:{port}", timeout=2 * PATIENCE, trust_env=False
            )
            with _running(driver, home), http:
                yield cls(http)

    def __init__(self, http):
        def is_listening():
            with suppress(httpx.ConnectError):
                return http.get("/status")

        eventually(is_listening)
        self._http, self._session = http, "/session"
        self._session += "/" + self._call("", capabilities={})["sessionId"]

    def _call(self, path, **body):
        response = self._http.post(self._session + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def open(self, url):
        self._call("/url", url=url)

    def evaluate(self, expression):
        return self._call("/execute/sync", script=f"return {expression}", args=[])

    def act(self, actions):
        self._call("/actions", actions=[actions])
