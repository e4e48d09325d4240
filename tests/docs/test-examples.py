#!/usr/bin/python3
"""Runs the console examples in the manual, and follows its links.

An xml block that starts with <!-- NAME --> is saved under that name first. In the expected output,
a line that is only an ellipsis stands for any lines.
"""

import os
import pathlib
import re
import subprocess
import sys
import tempfile

ROOT = pathlib.Path(__file__).resolve().parents[2]
PROGRAMS = os.path.dirname(os.path.abspath(sys.argv[1]))


def run_example(example, folder):
    command, *expected = example.splitlines()
    environment = dict(os.environ, PATH=f"{PROGRAMS}:{os.environ['PATH']}", XDG_DATA_HOME=folder)
    run = subprocess.run(["bash", "-c", command], cwd=folder, env=environment, capture_output=True, encoding="utf-8")
    pattern = "".join(r"(?:.*\n)*" if line == "…" else re.escape(line) + r" *\n" for line in expected)
    if run.returncode != 0 or not re.fullmatch(pattern, run.stdout):
        return f"“{command}” printed:\n{run.stdout}{run.stderr}"
    return None


def check_page(page):
    text = page.read_text(encoding="utf-8")
    for link in re.findall(r"\]\(([^)#:]+)[)#]", text):
        yield link, None if (page.parent / link).exists() else "There is no such file."

    with tempfile.TemporaryDirectory() as folder:
        for language, block in re.findall(r"^```(xml|console)\n(.*?)^```", text, re.M | re.S):
            if language == "xml":
                pathlib.Path(folder, block.split()[1]).write_text(block, encoding="utf-8")
                continue
            for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
                yield example.splitlines()[0], run_example(example, folder)


count = 0
for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
    for count, (name, problem) in enumerate(check_page(page), count + 1):
        print(f"{'not ok' if problem else 'ok'} {count} {page.name}: {name}")
        if problem:
            print(problem, file=sys.stderr)
print(f"1..{count}")
