"""Finds the `animalia` commands in a page's shell examples, without running a shell."""

import re
import shlex
from dataclasses import dataclass

_SHELLS = ("", "sh", "console")
_OPERATORS = {"|", "||", "&", "&&", ";", "(", ")", "<", ">", ">>", ">&"}
_ASSIGNMENT = re.compile(r"\w+=.*")


@dataclass
class Example:
    arguments: list[str]
    stdin: str
    # What a ```console block shows that it prints.
    output: str | None


def examples_in(page):
    for fence in page.fences:
        if fence.info not in _SHELLS:
            continue
        text = fence.content.replace("\\\n", "")
        if fence.info == "console":
            for line, output in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
                yield from _examples_on(line, output)
        else:
            for line in re.findall(r"^.*\banimalia .*", text, re.MULTILINE):
                yield from _examples_on(line, None)


def _examples_on(line, output):
    before = []
    for words in _simple_commands(line):
        if arguments := _arguments_of_animalia(words):
            stdin = before[1].replace("\\n", "\n") if before[:1] == ["printf"] else ""
            yield Example(arguments, stdin, output)
        before = words


def _simple_commands(line):
    lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    commands = [[]]
    for word in lexer:
        if word in _OPERATORS:
            commands.append([])
        else:
            commands[-1].append(word)
    return commands


def _arguments_of_animalia(words):
    """Elsewhere in a line, the word is the name of a user, a database or a folder."""
    for place, word in enumerate(words):
        if word == "animalia" or word.endswith("bin/animalia"):
            is_program = word != "animalia" or all(map(_ASSIGNMENT.fullmatch, words[:place]))
            if is_program:
                return words[place + 1 :]
    return None
