"""The console, and the public routes that exist for its sake."""

from fastapi import APIRouter

from fingerpost.api.console import floors, importing, page, phones, reports, stream, survey

ROUTERS: list[APIRouter] = [
    stream.lifetime,
    stream.router,
    survey.router,
    importing.router,
    reports.router,
    floors.router,
    phones.router,
    phones.public,
    page.router,
]
