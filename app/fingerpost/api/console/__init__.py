"""The console and its live stream."""

from fastapi import APIRouter

ROUTERS: list[APIRouter] = []
