"""Reads .po and .pot files."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import polib


class Message(NamedTuple):
    text: str
    plural: str | None = None
    context: str | None = None

    def __str__(self) -> str:
        return f'"{self.text}"' + (f" ({self.context})" if self.context else "")


@dataclass(frozen=True)
class Translation:
    forms: list[str]
    is_fuzzy: bool


def read(path: Path) -> dict[Message, Translation]:
    """Raises OSError or UnicodeError if the file is absent or malformed."""
    entries = {}
    # Given a name that is no file's, polib would take it for the text.
    for entry in polib.pofile(str(path.resolve(strict=True))):
        if not entry.obsolete:
            forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
            message = Message(entry.msgid, entry.msgid_plural or None, entry.msgctxt)
            entries[message] = Translation(forms, entry.fuzzy)
    return entries
