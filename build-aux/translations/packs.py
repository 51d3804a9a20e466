"""Prints the words of the built-in packs as a template, since xgettext reads no TOML."""

import json
import tomllib
from collections.abc import Iterator
from pathlib import Path

COMMENTS = {
    "name": "the name of a built-in puzzle, in a narrow list. Keep it short.",
    "description": "what a built-in puzzle shows.",
    "author": "who made a built-in puzzle.",
}


def words() -> Iterator[tuple[Path, str, str]]:
    """Yields each manifest, key and text."""
    for path in sorted(Path("puzzles").glob("*/pack.toml")):
        manifest = tomllib.loads(path.read_text(encoding="utf-8"))
        yield from ((path, key, manifest[key]) for key in COMMENTS if manifest.get(key))


def main() -> None:
    print('msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"')
    notes: dict[str, list[str]] = {}
    for path, key, text in words():
        notes.setdefault(text, [f"#. Translators: {COMMENTS[key]}"]).append(f"#: {path}:1")
    for text, lines in notes.items():
        print("", *lines, f"msgid {json.dumps(text, ensure_ascii=False)}", 'msgstr ""', sep="\n")


if __name__ == "__main__":
    main()
