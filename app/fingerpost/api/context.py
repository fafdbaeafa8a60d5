"""What a running server shares between its requests."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.requests import HTTPConnection

from fingerpost.api.turns import Parser
from fingerpost.service.locating.batcher import Batcher
from fingerpost.service.locating.broadcast import Broadcast
from fingerpost.service.locating.ingest import Ingest
from fingerpost.service.modelling.processes import TrainingProcesses
from fingerpost.site.access import Key
from fingerpost.store.database import Database


class Context:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.parser = Parser()
        self.ingest = Ingest(db)
        self.batcher = Batcher(self.ingest.process)
        self.broadcast = Broadcast(db)
        self.training = TrainingProcesses(db)
        self.known_keys: dict[str, Key] = {}  # By digest.

    async def close(self) -> None:
        await self.batcher.close()
        self.training.stop()
        self.db.close()


def context_of(request: HTTPConnection) -> Context:
    context: Context = request.app.state.context
    return context


async def _context(request: Request) -> Context:
    return context_of(request)


async def _database(request: Request) -> Database:
    return context_of(request).db


Shared = Annotated[Context, Depends(_context)]
Db = Annotated[Database, Depends(_database)]
