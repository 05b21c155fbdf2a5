"""Drives an ordinary Firefox, which Playwright cannot, through the WebDriver built into it."""

import base64
import json
import socket
import subprocess
import time

_PATIENCE_SECONDS = 60
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_PREFERENCES = {
    "marionette.port": 0,
    # Tests name 127.0.0.1 alone, so this keeps Firefox from calling home.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.newtabpage.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "pdfjs.disabled": True,
    "fission.autostart": False,
}
#: The first thing on show, in the open dialog if there is one, whose name has these words.
_FIND = """
    const [selector, words] = arguments;
    const spoken = (node) => node.ariaHidden ? ""
        : node.data ?? [...node.childNodes].map(spoken).join("");
    const names = (each) => [each.ariaLabel, spoken(each), each.querySelector("img")?.alt,
        ...[...(each.labels ?? [])].map((label) => label.textContent)].map((n) => n?.trim());
    const scope = document.querySelector("dialog[open]") ?? document;
    const all = [...scope.querySelectorAll(selector)]
        .filter((each) => each.type === "file" || (each.checkVisibility() && !each.disabled));
    const found = all.find((each) => names(each).includes(words))
        ?? all.find((each) => names(each).some((name) => name?.includes(words)));
    found?.scrollIntoView({ block: "center" });
    return found;
"""


class Refused(Exception):
    """What Firefox answered to a command."""


class Firefox:
    """Each action waits for its control, and is made of real clicks and keys."""

    def __init__(self, program, profile):
        self.downloads = profile / "downloads"
        self.downloads.mkdir()
        chosen = _PREFERENCES | {"browser.download.dir": str(self.downloads)}
        lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in chosen.items())
        (profile / "user.js").write_text("".join(lines))
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
        quiet = subprocess.DEVNULL
        self._process = subprocess.Popen(command, stdout=quiet, stderr=quiet)
        try:
            told = profile / "MarionetteActivePort"
            port = _until("Firefox starts", lambda: told.exists() and told.read_text())
            with socket.create_connection(("127.0.0.1", int(port)), _PATIENCE_SECONDS) as line:
                self._line = line.makefile("rwb")
            self._receive()
            self.send("NewSession")
            self.send("SetWindowRect", width=1280, height=1000)
        except BaseException:
            self._process.kill()
            raise

    def close(self):
        self._line.close()
        self._process.terminate()
        self._process.wait()

    def goto(self, url):
        self.send("Navigate", url=url)

    def reload(self):
        self.send("Refresh")

    def evaluate(self, script, *arguments):
        """`script` is the body of a function."""
        return self.send("ExecuteScript", script=script, args=arguments)

    def click(self, name, among="button, a, summary, label"):
        self._act(among, name, lambda id: self.send("ElementClick", id=id))

    def fill(self, label, text):
        def retype(id):
            self.send("ElementClear", id=id)
            self.send("ElementSendKeys", id=id, text=text)

        self._act("input, textarea", label, retype)

    def choose_file(self, label, path):
        self._act("input", label, lambda id: self.send("ElementSendKeys", id=id, text=str(path)))

    def value(self, label):
        return self._act(
            "input, textarea",
            label,
            lambda id: self.send("GetElementProperty", id=id, name="value"),
        )

    def wait_for(self, words, within="body"):
        self._act(within, words, lambda _: None)

    def downloaded(self, name):
        path = self.downloads / name
        return _until(f"{name} is downloaded", lambda: path.exists() and path.read_bytes())

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.send("TakeScreenshot", full=True, hash=False)))

    def send(self, command, **parameters):
        body = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._line.write(b"%d:%s" % (len(body), body))
        self._line.flush()
        _, _, error, result = self._receive()
        if error:
            raise Refused(f"{error['error']}: {error['message']}")
        return (result or {}).get("value")

    def _receive(self):
        digits = b""
        while (digit := self._line.read(1)).isdigit():
            digits += digit
        return json.loads(self._line.read(int(digits)))

    def _act(self, selector, words, act):
        def attempt():
            found = self.evaluate(_FIND, selector, words)
            return found and [act(found[_ELEMENT])]

        return _until(f'"{words}" is in {selector}', attempt)[0]


def _until(what, attempt):
    deadline, refusal = time.monotonic() + _PATIENCE_SECONDS, None
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except Refused as error:
            # The page may have drawn the control afresh since it was found.
            refusal = error
        time.sleep(0.1)
    raise AssertionError(f"Gave up waiting until {what}.") from refusal
