"""`fingerpost export`."""

import re
from datetime import datetime
from pathlib import Path
from typing import Literal

import click

from fingerpost.cli.common import NEW_FILE, SEED, database, name, site_option, text_output
from fingerpost.clock import to_ms

_FORMATS = {
    "survey": ("csv", "jsonl"),
    "fixes": ("csv", "jsonl", "geojson"),
    "rps": ("csv", "geojson"),
    "zones": ("geojson",),
    "paper": ("csv",),
}
_SUFFIXES = {".jsonl": "jsonl", ".ndjson": "jsonl", ".geojson": "geojson", ".csv": "csv"}
_FOREIGN_SUFFIX = re.compile(
    r"\.(xls[xmb]?|ods|json|tsv|xml|html?|pdf|ya?ml|parquet|npy|npz|mat|h5|db|sqlite3?"
    r"|km[lz]|gpx|gpkg|shp|zip|tar|tgz|7z|bz2|xz|zst)(\.gz)?$"
)


def _time_ms(text: str) -> int:
    return to_ms(datetime.fromisoformat(text))


def _format_named(out: Path, what: str) -> str:
    foreign = _FOREIGN_SUFFIX.search(out.name.lower())
    if foreign and (what, foreign[1]) != ("zones", "json"):  # GeoJSON is JSON.
        raise click.UsageError(
            f"`export {what}` writes {' or '.join(_FORMATS[what])}, not {foreign[1]}; "
            "name --out so, or give --format"
        )
    named = [_SUFFIXES[suffix] for suffix in map(str.lower, out.suffixes) if suffix in _SUFFIXES]
    return named[-1] if named else _FORMATS[what][0]


@click.command()
@click.argument("what", type=click.Choice(list(_FORMATS)), default="survey")
@site_option
@click.option("--out", type=NEW_FILE, default="-", help="A file; standard output by default.")
@click.option(
    "--format", "kind", type=click.Choice(_FORMATS["fixes"]), help="By default, as --out is named."
)
@click.option("--device", type=name, metavar="NAME", help="fixes: only this device's.")
@click.option("--since", type=_time_ms, metavar="TIME", help="fixes: from this ISO 8601 time.")
@click.option("--until", type=_time_ms, metavar="TIME", help="fixes: before this time.")
@click.option("--smooth", is_flag=True, help="fixes: improve each by the scans after it.")
@click.option("--augment", type=click.Choice(["paper", "murn"]), help="paper: add new rows.")
@click.option("--copies", type=click.IntRange(0, 10**6), metavar="N", help="New rows per scan.")
@click.option("--seed", type=SEED, default=0, metavar="N", help="For the augmentation.")
def export(
    what: str,
    site: str,
    out: Path,
    kind: str | None,
    device: str | None,
    since: int | None,
    until: int | None,
    smooth: bool,
    augment: Literal["paper", "murn"] | None,
    copies: int | None,
    seed: int,
) -> None:
    """Write the survey, logged fixes, RPs, zones, or the paper's 257-column CSV."""
    from fingerpost.formats import geojson, writers
    from fingerpost.service import earth
    from fingerpost.service.locating import positions, zones
    from fingerpost.service.surveying import exporting, rps, survey
    from fingerpost.site.fix import FIX_FIELDS

    kind = kind or _format_named(out, what)
    jsonl = kind == "jsonl"
    if what != "fixes" and (smooth or (device, since, until) != (None, None, None)):
        raise click.UsageError("--device, --since, --until and --smooth go with `export fixes`")
    if what != "paper" and (augment, copies) != (None, None):
        raise click.UsageError("--augment and --copies go with `export paper`")
    if kind not in _FORMATS[what]:
        raise click.UsageError(f"`export {what}` writes {' or '.join(_FORMATS[what])} only")

    db, period = database(), positions.Period(since, until)
    fixes = positions.smoothed if smooth else positions.logged
    with text_output(out) as file:
        if kind == "geojson":
            anchor = earth.required_anchor(db, site)
            if what == "zones":
                geojson.write_zones(zones.every(db, site), anchor, file)
            elif what == "rps":
                geojson.write_places(
                    (found.rp.place for found in rps.every(db, site)), anchor, file
                )
            else:
                geojson.write_fixes(fixes(db, site, device, period), anchor, file)
        elif what == "paper":
            exporting.export_paper_csv(
                survey.snapshot(db, site).survey, augment, copies, seed, file
            )
        elif what == "rps":
            writers.write_places_csv((found.rp.place for found in rps.every(db, site)), file)
        elif what == "survey" and jsonl:
            writers.write_survey_jsonl(survey.snapshot(db, site).survey.scans, file)
        elif what == "survey":
            writers.write_survey_csv(survey.snapshot(db, site).survey.heard().scans, file)
        else:
            rows = (fix.fields() for fix in fixes(db, site, device, period))
            writers.write_jsonl(rows, file) if jsonl else writers.write_csv(FIX_FIELDS, rows, file)
