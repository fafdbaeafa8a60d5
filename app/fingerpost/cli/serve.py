"""`fingerpost serve`."""

import logging.config
import os
import sys
from pathlib import Path
from urllib.parse import urlsplit

import click

from fingerpost.cli.common import EXISTING_FILE, database

logger = logging.getLogger(__name__)


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets phones in.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, metavar="N")
@click.option("--workers", type=click.IntRange(1, 256), default=1, show_default=True, metavar="N")
@click.option("--certificate", type=EXISTING_FILE, help="A PEM certificate, in place of its own.")
@click.option("--certificate-key", type=EXISTING_FILE, help="That certificate's private key.")
@click.option("--plain-http", is_flag=True, help="No TLS, behind a proxy that provides it.")
@click.option("--public-url", metavar="URL", help="The address to put in pairing links.")
@click.option(
    "--retention-days",
    type=click.IntRange(0, 36_500),
    metavar="N",
    help="How long the log keeps scans: 90 by default, 0 for ever.",
)
def serve(
    host: str,
    port: int,
    workers: int,
    certificate: Path | None,
    certificate_key: Path | None,
    plain_http: bool,
    public_url: str | None,
    retention_days: int | None,
) -> None:
    """Run the server: plain HTTP on loopback, HTTPS on any other address."""
    from fingerpost.api import server
    from fingerpost.api.logs import log_config
    from fingerpost.service.access import address, keys
    from fingerpost.service.locating import privacy

    if bool(certificate) != bool(certificate_key) or (certificate and plain_http):
        raise click.UsageError(
            "give --certificate with --certificate-key, and without --plain-http"
        )
    https = bool(certificate) or not (plain_http or address.is_loopback(host))
    public_url = public_url and address.checked_url(public_url)
    if retention_days is not None:  # Workers are other processes.
        os.environ[privacy.RETENTION_VARIABLE] = str(retention_days)
    days = privacy.retention_days()
    db = database()
    listener = server.listen(host, port)
    url = public_url or address.url_for(host, listener.getsockname()[1], https)

    tls, pin = None, None
    if https:
        from fingerpost.service.access.certificate import own_certificate, pin_of

        if not (certificate and certificate_key):
            certificate, certificate_key = own_certificate(urlsplit(url).hostname or host)
        tls, pin = server.Tls(certificate, certificate_key), pin_of(certificate)

    logging.config.dictConfig(log_config())
    keys.create_first_admin(db, _deliver_admin_key)
    db.close()
    logger.info("Logged scans are kept for %s.", f"{days} days" if days else "ever")
    if pin:
        logger.info("Browsers will warn once of the self-signed certificate, %s", certificate)
    with address.advertising(address.Address(url, pin)):
        logger.info("Serving at %s, with the API described at %s/docs", url, url)
        server.run(listener, workers, tls)


def _deliver_admin_key(secret: str) -> None:
    from fingerpost.home import create_private, home_folder

    if sys.stderr.isatty():
        click.echo(f"Your admin key, shown only this once: {secret}", err=True)
    else:  # Anything but a terminal is probably a log.
        path = create_private(home_folder() / "admin.key")
        path.write_text(secret + "\n")
        logger.info("Your admin key is in %s", path)
