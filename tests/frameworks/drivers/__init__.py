"""One small app for each framework, written as its own manual would have it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

from provider import GPT
from pydantic import BaseModel

SYSTEM_PROMPT = "You are the front desk of Acme. Keep it short."


def book_room(room: str) -> str:
    """Books a meeting room."""
    return f"Booked {room} until noon."


class Report(BaseModel):
    """The answer to the question."""

    answer: str
    ok: bool


@dataclass
class Driver(ABC):
    """One chat, with `SYSTEM_PROMPT` and the tool `book_room`."""

    url: str
    key: str
    # Where the chat is saved. Nothing else is shared with the driver that resumes it.
    file: Path
    model: str = GPT

    def __post_init__(self):
        self.start()

    @abstractmethod
    def start(self):
        """Makes the framework's client, with an empty history."""

    @abstractmethod
    async def ask(self, question):
        """Runs the next turn, and returns its answer."""

    @abstractmethod
    def stream(self, question):
        """Runs a turn, as an async iterator of the answer's pieces."""

    @abstractmethod
    async def report(self, question):
        """Runs a turn whose answer is a `Report`."""

    @abstractmethod
    async def save(self):
        """Writes the chat to `file`."""

    @abstractmethod
    async def load(self):
        """Reads the chat from `file`."""
