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
NO_REAL_NAME = re.compile(r"\s*|(Gtk|Adw|Sm)[A-Z]\w*|(.+) \2")  # nothing, a type, or said twice
PAGES = {"Play", "Decks", "Lab"}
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


def walk(node, page):
    """Each node with its name and role. GTK 4.8 lists the pages that are not shown, too."""
    node.clearCache()
    name, role = node.name, node.getRoleName()
    if role == "panel" and name in PAGES and name != page:
        return
    yield node, name, role
    for child in node:
        if child is not None:
            yield from walk(child, page)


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
    def setUp(self):
        self.roles, self.nameless = set(), set()
        self.page = "Play"
        self.launch()
        wait_for("the tree", self.look)

    def tearDown(self):
        self.assertEqual(sorted(self.nameless), [])

    def read_tree(self):
        """Returns what has no real name."""
        self.seen = list(walk(self.application, self.page))
        self.roles |= {role for _, _, role in self.seen}
        return {f"{role} “{name}” in “{node.parent.name}”" for node, name, role in self.seen
                if role in NAMED_ROLES and NO_REAL_NAME.fullmatch(name)}

    def look(self):
        """In newer GTK a widget that goes while it is read has no name, so a second reading must agree."""
        if nameless := self.read_tree():
            self.nameless |= nameless & self.read_tree()
        return True

    def find(self, pattern, kind="button"):
        return [n for n, name, role in self.seen if role.endswith(kind) and re.match(pattern, name)]

    def press(self, pattern):
        self.find(pattern)[-1].queryAction().doAction(0)

    def visit(self, button, sign, page=None):
        self.press(button)
        self.page = page or self.page
        wait_for(sign, lambda: self.look() and self.find(sign))

    def take_step(self, button):
        verdict = self.find("", "status bar")[0]
        before = verdict.name
        self.press(button)
        wait_for(f"a step after {button}", lambda: verdict.clearCache() or verdict.name != before)
        wait_for("the tree", self.look)

    def first_option(self):
        """Newer GTK lists only the rows in view, and fewer boxes between a button and its key."""
        self.look()
        for key in self.find("1$", "label"):
            if button := pyatspi.findAncestor(key, lambda node: node.getRoleName().endswith("button")):
                return button.name
        self.press("Options$")
        return None

    def test_to_an_ending(self):
        self.visit("Missions$", "Start: The silence")
        self.press("Start: The silence")
        wait_for("the mission", lambda: self.application.childCount == 1 and self.look() and self.find("Override"))
        has_fought = False
        while not self.find("The engines catch|You reach an escape pod", "label"):
            if self.find("Edit Drone") and not has_fought:
                has_fought = True
                self.visit("Attack$", "Attack Drone")
                self.take_step("Attack ")
            self.take_step(re.escape(wait_for("the first option", self.first_option)))
        self.assertTrue(has_fought)
        self.assertLessEqual({"image", "level bar", "status bar"}, self.roles)

    def test_decks_and_dialogs(self):
        self.visit("Add an enemy", "Drone: ")
        self.take_step("Drone: ")
        for button, sign in [
            ("Add a hero", "Doctor: "),
            ("Board$", "Remove this hero"),
            ("Edit Drone", "Remove this enemy"),
            ("Missions$", "Start the campaign"),
        ]:
            self.visit(button, sign)
            self.press("Close$")
            wait_for("the dialog to close", lambda: self.application.childCount == 1)
            wait_for("the tree", self.look)
        self.visit("Decks$", "Look at the top 3", "Decks")
        self.take_step("Look at the top 3")
        self.assertTrue(self.find("Move to top: "))

    def test_lab(self):
        self.visit("Lab$", "Odds$", "Lab")
        heat_map = "Go First dice. Percent.* 3: 75, 62, 54, 49, 47[.]"
        wait_for("the odds", lambda: self.look() and self.find(heat_map, "image"))
        self.press("Tick cards$")
        self.visit("Combat$", "Weapon: ")
        self.visit("Playtest$", "Export CSV")
        self.visit("Balance$", "Find the best variant")
        self.visit("Design$", "Variants")
        self.visit("Variants", "Tick cards")
        self.visit("Tick cards", "Open Tick deck")
        self.visit("Open Tick deck", "Card 1, ")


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
        wait_for("the speech daemon", self.listens)
        self.start("orca")
        wait_for("Orca", lambda: "Screen reader on" in self.said())
        self.launch()
        subprocess.run(
            ["xdotool", "search", "--sync", "--onlyvisible", "--name", "Shipmate", "windowfocus"],
            check=True,
        )
        self.hear("v", "Vision", 1)

        # With this seed, the first two verdicts have the very same words.
        verdict = "Scout succeeds"
        self.hear("0", verdict, 1)
        self.hear("0", verdict, 2)
        self.hear("r", verdict, 3)
        self.hear("r", verdict, 4)
        self.hear("F2", "Speech is on", 1)
        self.hear("0", verdict, 5)
        self.hear("r", verdict, 6)
        self.hear("shift+Tab", "Board", 1)
        self.hear("F2", "Speech is off", 1)
        self.hear("r", verdict, 7)


if __name__ == "__main__":
    unittest.main()
