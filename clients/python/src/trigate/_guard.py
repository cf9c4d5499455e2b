"""Scanning code before a tool or an executor runs it."""

import json
import os
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from inspect import BoundArguments, Parameter, signature
from typing import Any, Protocol, TypeAlias

from . import _schemas as api
from ._flow import Flow
from ._gates import Gates

Approve: TypeAlias = Callable[[str, api.Scan], bool | Awaitable[bool]]

_SCANNED = ("script", "code", "command", "commands", "cmd")
_WORDS = ("args", "argv", "arguments")
_LANGUAGES: dict[str, api.Language | None] = {
    "": None,
    **dict.fromkeys(("python", "python3", "py"), "python"),
    **dict.fromkeys(("bash", "sh", "shell"), "bash"),
}


class Block(Protocol):
    @property
    def code(self) -> str: ...
    @property
    def language(self) -> str: ...


@dataclass(frozen=True)
class CodeBlock:
    """Code for an executor. Any object with these two attributes will do."""

    code: str
    language: str = ""


@dataclass(frozen=True)
class Guard:
    """Its `objection` flows give what to tell the model in place of a result, or None if the code may run."""

    gates: Gates
    block_on_review: bool
    approve: Approve | None

    def tool(
        self, tool: Callable[..., Any], name: str | None, language: api.Language | None
    ) -> Callable[..., Flow[Any]]:
        shape = signature(tool)
        tool_name = name or str(getattr(tool, "__name__", type(tool).__name__))

        def guarded(*args: Any, **kwargs: Any) -> Flow[Any]:
            arguments = _arguments_of(shape.bind(*args, **kwargs))
            objection = yield from self.objection_to_call(tool_name, arguments, language)
            return objection or (yield tool(*args, **kwargs))

        return guarded

    def executor(self, execute: Callable[..., Any], name: str | None) -> Callable[..., Flow[Any]]:
        def guarded(blocks: Sequence[Block], *args: Any, **kwargs: Any) -> Flow[Any]:
            blocks = list(blocks)
            for block in blocks:
                if objection := (yield from self.objection_to_block(block, name)):
                    return objection
            return (yield execute(blocks, *args, **kwargs))

        return guarded

    def objection_to_call(
        self, name: str, arguments: Mapping[str, Any], language: api.Language | None = None
    ) -> Flow[str | None]:
        request = api.ScanScript(tool_name=name, arguments=dict(arguments), language=language)
        scan = yield from self.gates.judge(request)
        # Beside no code, a `language` may well be French. The tenant's rules replace this guess at code.
        has_code = not scan.has_tool_rules and any(key.lower() in _SCANNED for key in arguments)
        if has_code and (objection := _objection_to_language(str(arguments.get("language") or ""))):
            return objection
        return (yield from self._objection(request, scan, json.dumps(request.arguments, ensure_ascii=False)))

    def objection_to_block(self, block: Block, name: str | None) -> Flow[str | None]:
        if objection := _objection_to_language(block.language):
            return objection
        language = _LANGUAGES[block.language.lower()]
        request = api.ScanScript(script=block.code, language=language, tool_name=name)
        scan = yield from self.gates.judge(request)
        return (yield from self._objection(request, scan, block.code))

    def _objection(self, request: api.ScanScript, scan: api.Scan, code: str) -> Flow[str | None]:
        if scan.decision == "ALLOW" or scan.log_only is True:
            return None
        if scan.decision == "NEEDS_REVIEW":
            # Only True is consent: a person's "no" is truthy too.
            may_run = (yield self.approve(code, scan)) is True if self.approve else not self.block_on_review
            if may_run:
                return None
        language = request.language or (scan.findings[0].language if scan.findings else "unknown")
        reasons = dict.fromkeys(f"{finding.rule_id}: {finding.recommendation}" for finding in scan.findings)
        return _blocked(language, scan.decision, " ".join(reasons))


def _arguments_of(call: BoundArguments) -> dict[str, Any]:
    """All that are JSON, by name: the gateway's policy says which hold code."""
    call.apply_defaults()
    given: list[tuple[str, Any]] = []
    for name, value in call.arguments.items():
        kind = call.signature.parameters[name].kind
        if kind is Parameter.VAR_KEYWORD:
            given += value.items()
        elif kind is not Parameter.VAR_POSITIONAL or name in _SCANNED:
            given.append((name, value))
        elif value:
            given.append(("args", value))

    arguments: dict[str, Any] = {}
    for name, value in given:
        if name in _WORDS and not value:
            continue
        # The gateway reads one list of words, and would pass over a second.
        if name in arguments or (name in _WORDS and not arguments.keys().isdisjoint(_WORDS)):
            raise TypeError(f"`{name}` cannot be scanned: another argument stands in its place")
        is_code = name.lower() in (*_SCANNED, *_WORDS, "language")
        try:
            # The tenant's policy may name any argument, so bytes and paths must not go unsent.
            text = json.dumps(value, allow_nan=False, default=None if is_code else _as_text)
            arguments[name] = json.loads(text)
        except (TypeError, ValueError) as error:
            # The others, such as `self`, need not be JSON.
            if is_code:
                raise TypeError(f"`{name}` cannot be scanned: it is not JSON") from error
    return arguments


def _as_text(value: Any) -> str:
    """Raises `TypeError` for anything but bytes and paths."""
    return os.fsencode(value).decode(errors="replace")


def _objection_to_language(language: str) -> str | None:
    if language.lower() in _LANGUAGES:
        return None
    return _blocked(language.lower(), "DENY", "only Python and Bash can be scanned")


def _blocked(language: str, decision: str, reasons: str) -> str:
    return f"TOOL_SAFETY_BLOCKED [{language}] {decision} ({reasons})"
