"""Importing files of scans and of RPs. The reader is large, so it loads when first called."""

from dataclasses import asdict, replace
from typing import Annotated, Literal

from fastapi import Depends, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import AfterValidator, BaseModel, Field

from fingerpost.api.access import SiteToAdminister, keyed_router
from fingerpost.api.context import Db
from fingerpost.api.turns import TurnToImport
from fingerpost.api.upload import Uploads, described, uploaded
from fingerpost.formats import option_text as text
from fingerpost.formats.options import ReadOptions
from fingerpost.formats.report import Report
from fingerpost.service import sites
from fingerpost.service.surveying import rps
from fingerpost.site.names import Name
from fingerpost.site.place import Label
from fingerpost.store.database import Database

router = keyed_router("survey")


class Understood(BaseModel):
    name: str
    scans: int
    notes: list[str] = Field(description="How the file was understood.")
    warnings: list[str]


class ImportOut(BaseModel):
    added: int
    already_stored: int
    stored_elsewhere: int = Field(description="Those already stored, but at another RP.")
    at_other_times: int = Field(description="Those added that repeat others in all but the time.")
    new_rps: int
    files: list[Understood]


class RpImportOut(BaseModel):
    rps: int = Field(description="How many the file lists, new or not.")
    warnings: list[str]


def _options(
    column: Annotated[
        tuple[Annotated[str, AfterValidator(text.parse_column)], ...],
        Query(description="FIELD=HEADING, such as rp=Raum."),
    ] = (),
    sheet: str | None = None,
    encoding: Annotated[str, AfterValidator(text.parse_encoding)] | None = None,
    positive_signals: Annotated[str, AfterValidator(text.parse_signal_scale)] | None = None,
    not_heard: Annotated[str, AfterValidator(text.parse_not_heard)] | None = None,
    decimal: Literal["point", "comma"] | None = None,
    date_order: Literal["dmy", "mdy", "ymd"] | None = None,
    time_zone: Annotated[str, AfterValidator(text.parse_time_zone)] | None = None,
    metres: bool = False,
    degrees_from: Annotated[str, AfterValidator(text.parse_lat_lon)] | None = None,
    two_positions: Literal["mean", "split"] | None = None,
) -> ReadOptions:
    """Each is the option of `fingerpost import` with that name."""
    return ReadOptions(**locals())


Options = Annotated[ReadOptions, Depends(_options)]


@router.post(
    "/survey/import",
    openapi_extra=described(
        file="Scans. Repeat it for more files; those named `folder/file` are read as that folder.",
        rps="A table of RP coordinates.",
        macs="A table of the files' AP names and their MACs.",
    ),
)
async def import_scans(
    request: Request,
    db: Db,
    site: SiteToAdminister,
    options: Options,
    _: TurnToImport,
    dry_run: bool = False,
) -> ImportOut:
    """Add survey scans as `fingerpost import` does, with its options: all or nothing.

    A repeat adds nothing. An error names the file, row and column.
    """
    async with uploaded(request, "file", "rps", "macs") as files:
        return await run_in_threadpool(_import_scans, db, site, files, options, dry_run)


@router.post("/rps/import", openapi_extra=described(file="A table of rp, x, y and floor."))
async def import_rps(
    request: Request,
    db: Db,
    site: SiteToAdminister,
    options: Options,
    _: TurnToImport,
    floor: Annotated[Name | None, Query(description="For positions that name none.")] = None,
) -> RpImportOut:
    """Add RPs from a table, all or none."""
    async with uploaded(request, "file") as files:
        return await run_in_threadpool(_import_rps, db, site, files, options, floor)


def _import_scans(
    db: Database, site: str, uploads: Uploads, options: ReadOptions, dry_run: bool
) -> ImportOut:
    from fingerpost.formats.reader import read_scans
    from fingerpost.service.surveying.importing import import_survey

    sites.require(db, site)  # Unlike the command, this makes no site.
    options = replace(
        options, rps=next(iter(uploads["rps"]), None), macs=next(iter(uploads["macs"]), None)
    )
    files = [read_scans(path, options) for path in uploads["file"]]
    result = import_survey(db, site, files, dry_run)
    understood = [
        Understood(name=path.name, scans=len(file.scans), notes=file.notes, warnings=file.warnings)
        for path, file in zip(uploads["file"], files, strict=True)
    ]
    return ImportOut(files=understood, **asdict(result))


def _import_rps(
    db: Database, site: str, uploads: Uploads, options: ReadOptions, floor: str | None
) -> RpImportOut:
    from fingerpost.formats.reader import read_places

    report = Report()
    places = [place for path in uploads["file"] for place in read_places(path, options, report)]
    labels = [Label(p.name, p.floor or (None if p.x is None else floor), p.x, p.y) for p in places]
    return RpImportOut(rps=len(rps.add(db, site, labels)), warnings=report.warnings)
