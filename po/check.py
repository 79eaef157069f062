#!/usr/bin/env python3
"""Checks the translations against the sources as they are now.

Usage: check.py lists|LANGUAGE XGETTEXT_OPTION...
"""
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import NamedTemporaryFile

PO = Path(__file__).resolve().parent
ROOT = PO.parent
SOURCES = ("src/**/*.[ch]", "resources/**/*.ui", "data/app.*.in")

# What a player types is the same in every language: a throw's key, or an option.
TYPED = re.compile(r"\([RPSLK]\)|--[a-z-]+")


def run(*command: str, text: str | None = None) -> str:
    result = subprocess.run(command, cwd=ROOT, input=text, stdout=subprocess.PIPE, encoding="utf-8")
    if result.returncode != 0:
        sys.exit(f"{command[0]} found faults")
    return result.stdout


def read_list(name: str) -> set[str]:
    return set((PO / name).read_text().split())


def extract(files: Iterable[str], options: list[str]) -> str:
    return run("xgettext", "--output=-", *options, *sorted(files))


def check_lists(options: list[str]) -> Iterator[str]:
    sources = (str(path.relative_to(ROOT)) for pattern in SOURCES for path in ROOT.glob(pattern))
    locations = re.findall(r"^#: (.*)", extract(sources, options), re.MULTILINE)
    with_text = set(" ".join(locations).split())
    listed = read_list("POTFILES")

    for name in sorted(with_text - listed):
        yield f"POTFILES lacks {name}"
    for name in sorted(listed - with_text):
        yield f"POTFILES lists {name}, which is missing or has nothing to translate"
    for name in sorted(read_list("LINGUAS") ^ {path.stem for path in PO.glob("*.po")}):
        yield f"{name} needs both a line in LINGUAS and a catalogue"


def check_entry(entry: str) -> Iterator[str]:
    """Takes one message of a catalogue, with each of its strings on a single line."""
    source = re.search(r'^(?:#~ )?msgid "(.*)"$', entry, re.MULTILINE)
    if not source:
        return
    forms = re.findall(r'^msgstr\S* "(.*)"$', entry, re.MULTILINE)

    if source[0].startswith("#~"):
        yield f"no longer in the sources: {source[1]}"
    elif re.search(r"^#,.*fuzzy", entry, re.MULTILINE):
        yield f"fuzzy: {source[1]}"
    elif not all(forms):
        yield f"not translated: {source[1]}"
    elif any(typed not in form for typed in TYPED.findall(source[1]) for form in forms):
        yield f"a key or an option is changed: {source[1]}"


def check_catalogue(language: str, options: list[str]) -> Iterator[str]:
    catalogue = PO / f"{language}.po"
    if re.search(r"^#: .*:\d", catalogue.read_text(encoding="utf-8"), re.MULTILINE):
        yield "has line numbers, which change with every edit of the sources"

    with NamedTemporaryFile("w", encoding="utf-8") as template:
        template.write(extract(read_list("POTFILES"), options))
        template.flush()
        merged = run("msgmerge", "--quiet", "--no-fuzzy-matching", str(catalogue), template.name)

    for entry in merged.replace('"\n"', "").replace('"\n#~ "', "").split("\n\n"):
        yield from check_entry(entry)
    run("msgfmt", "--check", "--check-accelerators=_", "--output-file=/dev/null", "-", text=merged)


def main(subject: str, *options: str) -> int:
    status = 0
    for fault in (check_lists(list(options)) if subject == "lists"
                  else check_catalogue(subject, list(options))):
        print(f"{subject}: {fault}")
        status = 1
    return status


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.exit(main(*sys.argv[1:]))
