"""The routes and background work that look after a site's map."""

from fastapi import APIRouter

from fingerpost.api.context import Context
from fingerpost.api.drift import routes
from fingerpost.service.chores import Chore
from fingerpost.service.watching import watching_chore

ROUTERS: list[APIRouter] = [routes.router]


def chores(context: Context) -> list[Chore]:
    return [watching_chore(context.db, context.training)]
