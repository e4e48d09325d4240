#!/usr/bin/python3
"""The window as a screen reader meets it: through AT-SPI alone, and through the real Orca."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

PROGRAM = sys.argv.pop(1)
SPEECH = Path.home() / "speech"
TYPE_NAME = re.compile(r"(Gtk|Adw|Sm)[A-Z]\w*")
NAMED_ROLES = {
    "check box", "dialog", "entry", "frame", "image", "level bar", "push button", "radio button",
    "spin button", "status bar", "text", "toggle button",
}


def wait_for(what, probe):
    """The probe's first true answer. The limit is only there to name what hung."""
    limit = time.monotonic() + 60
    while time.monotonic() < limit:
        GLib.MainContext.default().iteration(False)
        try:
            if answer := probe():
                return answer
        except GLib.Error:
            pass  # A widget went while it was being read.
        time.sleep(0.02)
    raise AssertionError(f"Waited in vain for {what}")


def walk(node):
    node.clearCache()
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


class WindowTest(unittest.TestCase):
    def start(self, *command, **options):
        process = subprocess.Popen(command, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def launch(self):
        folder = tempfile.mkdtemp(dir=Path.home())
        strict = {**os.environ, "G_DEBUG": "fatal-warnings"}
        self.process = self.start(PROGRAM, "--seed", "1", f"{folder}/game", env=strict)
        self.application = wait_for("the window", self.find_application)

    def find_application(self):
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.process.pid:
                return application if application.childCount > 0 else None
        return None


class Mission(WindowTest):
    def find(self, pattern):
        return [node for node in walk(self.application) if re.match(pattern, node.name)]

    def buttons(self, pattern):
        return [node for node in self.find(pattern) if node.getRoleName().endswith("button")]

    def step(self):
        numbers = self.find(r"\d+( · .*)?$")
        return next((n.name for n in numbers if n.parent.getRoleName() == "status bar"), "0")

    def press(self, pattern):
        wait_for(pattern, lambda: self.buttons(pattern))[-1].queryAction().doAction(0)

    def take_step(self, pattern):
        before = self.step()
        self.press(pattern)
        wait_for(f"a step after {pattern}", lambda: self.step() != before)
        self.check_names()

    def check_names(self):
        for node in walk(self.application):
            role = node.getRoleName()
            self.roles.add(role)
            if role in NAMED_ROLES or node.getState().contains(pyatspi.STATE_FOCUSABLE):
                if not node.name.strip() or TYPE_NAME.fullmatch(node.name):
                    self.nameless.add(f"{role} “{node.name}” in “{node.parent.name}”")

    def visit(self, button, sign):
        self.press(button)
        wait_for(sign, lambda: self.buttons(sign))
        self.check_names()

    def setUp(self):
        self.roles, self.nameless = set(), set()
        self.launch()

    def tearDown(self):
        self.assertEqual(sorted(self.nameless), [])

    def test_to_an_ending(self):
        self.visit("Mission$", "Start: ")
        self.take_step("Start: ")
        while not self.buttons("Start: "):
            if self.buttons("Fight \\d"):
                self.visit("Fight \\d", "Attack ")
                while self.buttons("Attack "):
                    self.take_step("Attack ")
                self.visit("Mission$", "1: ")
            self.take_step("1: ")
        self.assertTrue(self.find("The engines catch|You reach an escape pod"))
        self.assertLessEqual({"image", "level bar", "status bar"}, self.roles)

    def test_decks_and_dialogs(self):
        self.visit("Add an enemy", "Drone: ")
        self.take_step("Drone: ")
        for button, sign in [
            ("Add a hero", "Doctor: "),
            ("Edit the board", "Remove this hero"),
            ("Edit Drone", "Remove this enemy"),
            ("Rate this variant", "Save the rating"),
        ]:
            self.visit(button, sign)
            self.press("Close$")
            wait_for("the dialog to close", lambda: self.application.childCount == 1)
        self.visit("Decks$", "Look at the top 3")
        self.take_step("Look at the top 3")
        self.assertTrue(self.buttons("Move to top: "))


class Orca(WindowTest):
    def listens(self):
        with socket.socket(socket.AF_UNIX) as connection:
            return connection.connect_ex(str(SPEECH / "socket")) == 0

    def said(self):
        return (SPEECH / "said").read_text()

    def hear(self, key, words, times):
        subprocess.run(["xdotool", "key", key], check=True)
        wait_for(f"“{words}” after {key}", lambda: self.said().count(words) >= times)
        self.assertEqual(self.said().count(words), times, self.said())

    def test_each_verdict_is_said_once(self):
        if subprocess.run(["pgrep", "-u", str(os.getuid()), "-x", "orca"]).returncode == 0:
            self.skipTest("Orca runs only once for each user")
        self.start(Path(__file__).with_name("speech-daemon"))
        self.addCleanup(lambda: print(self.said()))
        wait_for("the speech daemon", self.listens)
        self.start("orca")
        wait_for("Orca", lambda: "Screen reader on" in self.said())
        self.launch()
        subprocess.run(
            ["xdotool", "search", "--sync", "--onlyvisible", "--name", "Shipmate", "windowfocus"],
            check=True,
        )
        wait_for("Orca to find the verdict", lambda: "A new game" in self.said())

        # Against no obstacle, the verdict can come in the very same words twice running.
        verdict = "uccess."
        self.hear("0", verdict, 1)
        self.hear("0", verdict, 2)
        self.hear("r", verdict, 3)
        self.hear("r", verdict, 4)
        self.hear("F2", "Speech is on", 1)
        self.hear("0", verdict, 5)
        self.hear("r", verdict, 6)
        self.hear("F2", "Speech is off", 1)
        self.hear("r", verdict, 7)


if __name__ == "__main__":
    unittest.main()
