"""Turns the program's own --help into a man page and shell completions, so that they cannot fall behind it."""

import re
import subprocess
import textwrap
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Entry:
    name: str
    value: str
    meaning: str

    def choices(self) -> list[str]:
        return self.value.split("|") if "|" in self.value and self.value.islower() else []


@dataclass
class Command:
    words: list[str]
    summary: str
    usage: str
    arguments: list[Entry]
    options: list[Entry]
    subcommands: list[Entry]


def entries(section: str) -> list[Entry]:
    meaning_column = 30
    found = []
    for block in re.split(r"\n(?= {2,10}\S)", "\n" + section)[1:]:
        head, _, rest = block.partition("\n")
        fits = head[meaning_column - 1 : meaning_column] == " " and not head.endswith(" ")
        head, rest = (head[:meaning_column], head[meaning_column:] + rest) if fits else (head, rest)
        name, value = [*head.replace("-h,", "").split(), ""][:2]
        value = "" if value in ("Excludes:", "Needs:", "REQUIRED") else value
        found.append(Entry(name, value, " ".join(rest.split())))
    return found


def read(program: Path, words: tuple[str, ...] = ()) -> list[Command]:
    """That command, and all below it."""
    text = subprocess.run([program, *words, "--help"], check=True, capture_output=True, text=True).stdout
    summary, usage, *_ = re.split(r"\n\n+", text)
    # An option group's sections are indented further.
    own_part, *groups = re.split(r"^\[Option Group.*\n", text, flags=re.MULTILINE)
    flat = "\n".join([own_part, *map(textwrap.dedent, groups)])
    sections = re.findall(r"^([A-Z]+):\n((?: .*\n)*)", flat, re.MULTILINE)
    arguments, options, below = (
        [entry for title, body in sections if title == wanted for entry in entries(body)]
        for wanted in ("POSITIONALS", "OPTIONS", "SUBCOMMANDS")
    )
    if missing := set(re.findall(r"^ +(--[\w-]+)", text, re.MULTILINE)) - {option.name for option in options}:
        raise SystemExit(f"The help of {' '.join(words)} was misread; {', '.join(missing)} would be missing.")
    own = Command(
        list(words), " ".join(summary.split()), "taxoscope" + usage.split("taxoscope")[-1], arguments, options, below
    )
    return [own, *(command for entry in below for command in read(program, (*words, entry.name)))]


def man_page(commands: list[Command]) -> str:
    def plain(text: str) -> str:
        return "\\&" + "".join(c if c.isascii() else f"\\[u{ord(c):04X}]" for c in text.replace("-", "\\-"))

    lines = ['.TH TAXOSCOPE 1 "" Taxoscope', ".SH NAME", "taxoscope \\- identify photos against any label hierarchy"]
    for command in commands:
        lines += [f".SH {' '.join(command.words).upper() or 'SYNOPSIS'}", ".B " + plain(command.usage.strip())]
        lines += [".PP", plain(command.summary)]
        for entry in command.arguments + command.options + command.subcommands:
            if entry.name != "--help":
                lines += [".TP", f"\\fB{plain(entry.name)}\\fR {plain(entry.value)}", plain(entry.meaning)]
    lines += [".SH EXIT STATUS", "0 when done, even where single photos were skipped; 1 on failure; 2 on wrong usage."]
    return "\n".join([*lines, ".SH SEE ALSO", "The manual, in the window's Help menu.", ""])


def offers(commands: list[Command]) -> str:
    """Shell code that sets $offered from $line, the words so far, and $last, the one before the cursor."""
    choices = {option.name: option.choices() for command in commands for option in command.options if option.choices()}
    by_command = ""
    for command in reversed(commands):  # the longest first
        names = " ".join(entry.name for entry in command.subcommands + command.options)
        by_command += f'    "{" ".join(command.words)}"*) offered="{names}" ;;\n'
    by_option = "".join(f'    {name}) offered="{" ".join(values)}" ;;\n' for name, values in choices.items())
    return f"    case $line in\n{by_command}    esac\n    case $last in\n{by_option}    esac\n"


def bash_completion(commands: list[Command]) -> str:
    return f"""_taxoscope() {{
    local line="${{COMP_WORDS[*]:1:COMP_CWORD-1}}" last=$3 offered
{offers(commands)}    [[ $2 != -* && $offered == -* ]] || mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$2")
}}
complete -o default -F _taxoscope taxoscope
"""


def zsh_completion(commands: list[Command]) -> str:
    return f"""#compdef taxoscope
    local line="${{words[2,CURRENT-1]}}" last=${{words[CURRENT-1]}} offered
{offers(commands)}    [[ $PREFIX != -* && $offered == -* ]] || compadd -- ${{=offered}}
    _files
"""
