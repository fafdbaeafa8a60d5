"""Fitting into what people already run: zones, webhooks, MQTT, FIND3's clients and geolocate."""

from fastapi import APIRouter

from fingerpost.api.context import Context
from fingerpost.api.integrations import anchor, geolocate, mqtt, webhooks, zones
from fingerpost.api.integrations.find3 import pushes
from fingerpost.api.integrations.find3 import routes as find3
from fingerpost.service import webhook_sender, zone_follower
from fingerpost.service.chores import Chore
from fingerpost.service.mqtt import chore as mqtt_chore

ROUTERS: list[APIRouter] = [
    module.router for module in (find3, pushes, geolocate, zones, anchor, webhooks, mqtt)
]


def chores(context: Context) -> list[Chore]:
    db = context.db
    return [*zone_follower.chores(db), webhook_sender.chore(db), mqtt_chore(db)]
