"""The integrations's routes and background work."""

from fastapi import APIRouter

from fingerpost.api.context import Context
from fingerpost.service.chores import Chore

ROUTERS: list[APIRouter] = []


def chores(context: Context) -> list[Chore]:
    return []
