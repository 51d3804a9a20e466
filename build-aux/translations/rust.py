"""Finds the gettext calls in Rust code by Rust's own rules, as a check on xgettext."""

import re
from collections.abc import Iterator

from catalogue import Message

TOKEN = re.compile(
    r"""
      //[^\n]* | /\*.*?\*/                      # comments
    | [bc]?r(?P<hashes>\#*)".*?"(?P=hashes)     # a raw string
    | "(?:\\.|[^"\\])*"                         # a string
    | '(?:\\.[^']*|[^'\\])'                     # a character, but no lifetime
    | \w+ | \S
    """,
    re.VERBOSE | re.DOTALL,
)
ESCAPE = re.compile(r"\\(?:u\{([0-9a-fA-F_]+)\}|x([0-9a-fA-F]{2})|\n\s*|(.))")
PARAMETERS = {"gettext": ["text"], "ngettext": ["text", "plural"], "pgettext": ["context", "text"]}


def unescape(escape: re.Match[str]) -> str:
    if digits := escape[1] or escape[2]:
        return chr(int(digits.replace("_", ""), 16))
    letter = escape[3] or ""
    return {"n": "\n", "r": "\r", "t": "\t", "0": "\0"}.get(letter, letter)


def string(token: str) -> str | None:
    if token.startswith('"'):
        return ESCAPE.sub(unescape, token[1:-1])
    if token.startswith(('r"', "r#")):
        return token[1:].strip("#")[1:-1]
    return None


def calls(code: str) -> Iterator[tuple[int, Message | None]]:
    """Yields the line and the message of each call; None where the message is no literal."""
    found = [match for match in TOKEN.finditer(code) if not match[0].startswith(("//", "/*"))]
    tokens = [match[0] for match in found]
    for index, name in enumerate(tokens):
        if name not in PARAMETERS:
            continue
        line = code.count("\n", 0, found[index].start()) + 1
        after = tokens[index + 1 : index + 5]
        if after[:1] == ["("]:
            texts = zip(PARAMETERS[name], map(string, after[1::2]), strict=False)
            fields = {parameter: text for parameter, text in texts if text is not None}
            yield line, Message(**fields) if len(fields) == len(PARAMETERS[name]) else None
        elif after[:1] == [")"]:  # As in `.map(gettext)`.
            yield line, None
