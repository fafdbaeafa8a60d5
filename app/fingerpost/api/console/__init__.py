"""The console, and the public routes that exist for its sake."""

from fastapi import APIRouter

from fingerpost.api.console import importing, page, phones, stream, survey

ROUTERS: list[APIRouter] = [
    stream.lifetime,
    stream.router,
    survey.router,
    importing.router,
    phones.router,
    phones.public,
    page.router,
]
