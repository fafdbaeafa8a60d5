"""The survey as the paper's table."""

from typing import TextIO

from fingerpost.errors import FingerpostError
from fingerpost.formats.writers import write_paper_csv
from fingerpost.radio.fingerprint import select_columns
from fingerpost.radio.readings import clean
from fingerpost.radio.survey import Survey
from fingerpost.training.augmentation import COPIES, AugmentedSurvey, Method

_ROWS_AT_ONCE = 4096


def export_paper_csv(
    survey: Survey, method: Method | None, copies: int | None, seed: int, out: TextIO
) -> None:
    """With a method, each scan is followed by `copies` new rows: those that training draws."""
    survey = survey.heard()
    readings = [scan.readings for scan in survey.scans]
    heard = clean(readings)
    if not len(heard.bssid):
        raise FingerpostError("this site has no survey scans to export")
    if copies is None:
        copies = COPIES[method] if method else 0
    columns = select_columns(readings)
    table = AugmentedSurvey(
        columns.fingerprints(heard), survey.place, method or "paper", copies, seed
    )
    batches = (
        (levels, [survey.places[index].name for index in places.tolist()])
        for levels, places in table.in_order(_ROWS_AT_ONCE)
    )
    write_paper_csv(columns.bssids, columns.width, batches, out)
