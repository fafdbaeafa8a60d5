"""The `fingerpost` command's entry point."""

import errno
from typing import Any

import click

from fingerpost.cli.adapt import adapt, health
from fingerpost.cli.anchor import anchor
from fingerpost.cli.demo import demo
from fingerpost.cli.evaluate import evaluate
from fingerpost.cli.export import export
from fingerpost.cli.floors import floors
from fingerpost.cli.importing import import_files
from fingerpost.cli.keys import keys, pair
from fingerpost.cli.models import models
from fingerpost.cli.mqtt import mqtt
from fingerpost.cli.predict import predict
from fingerpost.cli.scan import scan
from fingerpost.cli.serve import serve
from fingerpost.cli.sites import sites, status
from fingerpost.cli.train import train
from fingerpost.cli.upkeep import backup, erase, restore
from fingerpost.cli.webhooks import webhooks
from fingerpost.cli.zones import zones
from fingerpost.errors import FingerpostError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except FingerpostError as error:
            raise click.ClickException(str(error)) from None
        except OSError as error:
            if error.errno == errno.EPIPE:  # click ends quietly when a reader stops reading.
                raise
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}") from None


@click.group(
    cls=_Commands,
    commands=[
        adapt,
        anchor,
        backup,
        demo,
        erase,
        evaluate,
        export,
        floors,
        health,
        import_files,
        keys,
        models,
        mqtt,
        pair,
        predict,
        restore,
        scan,
        serve,
        sites,
        status,
        train,
        webhooks,
        zones,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="fingerpost")
def main() -> None:
    """Indoor positioning from Wi-Fi scans: import a survey, train, serve.

    State is kept in the folder FINGERPOST_HOME, or in the database FINGERPOST_DATABASE_URL.
    """
