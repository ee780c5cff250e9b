"""The exceptions that the native module raises."""

from typing import Literal

Kind = Literal["input", "target", "internal"]


class Error(Exception):
    """A compilation has failed. `kind` says whether the IR is at fault, or the target, or gcnc itself.

    `line` and `column` count from 1, in the input or library that `file` names. All are None where there is no place
    to name.
    """

    __module__ = "gcnc"

    def __init__(
        self,
        message: str,
        kind: Kind = "input",
        line: int | None = None,
        column: int | None = None,
        file: str | None = None,
    ) -> None:
        super().__init__(message, kind, line, column, file)
        self.message = message
        self.kind = kind
        self.line = line
        self.column = column
        self.file = file

    def __str__(self) -> str:
        return self.message if self.line is None else f"{self.file}:{self.line}:{self.column}: {self.message}"


class Fault(Exception):
    """An emulated kernel has broken a rule. The text names the instruction, and its source line if it has one."""

    __module__ = "gcnc"
