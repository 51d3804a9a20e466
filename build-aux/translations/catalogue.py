"""Reads .po and .pot files."""

import ast
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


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
    """Raises CalledProcessError, after gettext has said why, if the file is malformed."""
    # Whatever editor wrote the file, msgattrib gives it one layout.
    command = ["msgattrib", "--no-obsolete", "--no-wrap", "--force-po", str(path)]
    tidy = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    entries = {}
    for block in tidy.decode(errors="replace").strip().split("\n\n"):
        fields: dict[str, str] = {}
        keyword, is_fuzzy = "", False
        for line in block.split("\n"):
            if line.startswith("#"):
                is_fuzzy |= line.startswith("#, fuzzy")
            elif line.startswith('"'):
                fields[keyword] += ast.literal_eval(line)
            elif line:
                keyword, quoted = line.split(" ", 1)
                fields[keyword] = ast.literal_eval(quoted)
        if fields.get("msgid"):
            message = Message(fields["msgid"], fields.get("msgid_plural"), fields.get("msgctxt"))
            forms = [text for name, text in fields.items() if name.startswith("msgstr")]
            entries[message] = Translation(forms, is_fuzzy)
    return entries
