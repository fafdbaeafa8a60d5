"""`fingerpost export`."""

from datetime import datetime
from pathlib import Path
from typing import Literal

import click

from fingerpost.cli.common import NEW_FILE, SEED, database, name, site_option, text_output
from fingerpost.clock import to_ms


def _time_ms(text: str) -> int:
    return to_ms(datetime.fromisoformat(text))


@click.command()
@click.argument("what", type=click.Choice(["survey", "fixes", "rps", "paper"]), default="survey")
@site_option
@click.option("--out", type=NEW_FILE, default="-", help="A file; standard output by default.")
@click.option(
    "--format", "kind", type=click.Choice(["csv", "jsonl"]), help="By default, as --out is named."
)
@click.option("--device", type=name, metavar="NAME", help="fixes: only this device's.")
@click.option("--since", type=_time_ms, metavar="TIME", help="fixes: from this ISO 8601 time.")
@click.option("--until", type=_time_ms, metavar="TIME", help="fixes: before this time.")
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
    augment: Literal["paper", "murn"] | None,
    copies: int | None,
    seed: int,
) -> None:
    """Write the survey, logged fixes, RPs, or the paper's 257-column CSV."""
    from fingerpost.formats import writers
    from fingerpost.service import exporting, positions, rps, survey
    from fingerpost.site.fix import FIX_FIELDS

    jsonl = kind == "jsonl" if kind else bool({".jsonl", ".ndjson"} & set(out.suffixes))
    if what != "fixes" and (device, since, until) != (None, None, None):
        raise click.UsageError("--device, --since and --until go with `export fixes`")
    if what != "paper" and (augment, copies) != (None, None):
        raise click.UsageError("--augment and --copies go with `export paper`")
    if what in ("paper", "rps") and jsonl:
        raise click.UsageError(f"`export {what}` writes CSV only")

    db = database()
    with text_output(out) as file:
        if what == "paper":
            exporting.export_paper_csv(
                survey.snapshot(db, site).survey, augment, copies, seed, file
            )
        elif what == "rps":
            writers.write_places_csv((found.rp.place for found in rps.every(db, site)), file)
        elif what == "survey":
            write = writers.write_survey_jsonl if jsonl else writers.write_survey_csv
            write(survey.snapshot(db, site).survey.scans, file)
        else:
            fixes = positions.logged(db, site, device, positions.Period(since, until))
            rows = (fix.fields() for fix in fixes)
            writers.write_jsonl(rows, file) if jsonl else writers.write_csv(FIX_FIELDS, rows, file)
