"""The commands that connect a site to other systems."""

import click

from fingerpost.cli.anchor import anchor
from fingerpost.cli.mqtt import mqtt
from fingerpost.cli.webhooks import webhooks
from fingerpost.cli.zones import zones

COMMANDS: list[click.Command] = [anchor, mqtt, webhooks, zones]
