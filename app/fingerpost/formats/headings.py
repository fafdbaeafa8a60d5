"""What a column's heading, or a JSON key, says that it holds."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from fingerpost.errors import FingerpostError
from fingerpost.formats.cells import folded
from fingerpost.formats.report import listed, quoted
from fingerpost.radio.bssid import parse_bssid

Synonyms = dict[str, list[str]]


def _synonyms(**headings: str) -> Synonyms:
    return {field: text.split() for field, text in headings.items()}


# Where a file has several headings for one field, the one listed first wins.
POSITION = _synonyms(
    rp="rp rpname rpid rpno rpnumber referencepoint refpoint point pointid label location"
    " locationid room roomname place class",
    x="x posx xpos positionx coordx xcoord xcoordinate easting east longitude lon lng long",
    y="y posy ypos positiony coordy ycoord ycoordinate northing north latitude lat",
    floor="floor floorid floorname floorno floornumber storey story etage piso level",
    building="building buildingid buildingname",
)
SCAN = POSITION | _synonyms(
    time="time timestamp datetime scantime epoch unixtime ts t",
    date="date",
    device="device deviceid devicename phone phoneid",
    session="session sessionid",
    direction="direction orientation facing",
)
READING = _synonyms(
    bssid="bssid mac macaddress apmac apmacaddress ap apid apname accesspoint wap",
    rssi="rssi rss rssivalue dbm signal signalstrength signallevel strength level value",
    frequency="frequency freq",
    age_ms="agems",
    kind="kind",
)
LONG = READING | SCAN | _synonyms(scan="scan scanid scanno scannumber sample sampleid id")
PLACE = POSITION | {"rp": [*POSITION["rp"], "name", "id", "no", "number"]}

MAC = re.compile(
    r"(?<![0-9a-f])[0-9a-f]{2}([:\-._])[0-9a-f]{2}(?:\1[0-9a-f]{2}){4}(?![0-9a-f]|\1[0-9a-f]{2}\1)",
    re.IGNORECASE,
)
_NUMBERED_AP = re.compile(r"(?:w?ap|mac|bssid|rssi?|wifi|router)\d+")
_AXIS = re.compile(r"(?<![^\W_])[xy](?![^\W_])")
_UNIT = re.compile(
    r"(?<=\w)[ _]*(?:[ _]|[(\[])"
    r"(m|met(?:er|re)s?|cm|mm|ft|feet|ms|s|dbm?|mhz|ghz|deg|degrees|°|%|utc)[)\]]?$"
)
_KNOWN = {heading for headings in (*LONG.values(), PLACE["rp"]) for heading in headings}


@lru_cache(maxsize=1 << 14)
def plain(heading: str) -> str:
    """Without case, punctuation or leading zeros: `WAP_001` and `wap 1` are the same."""
    words = re.sub(r"[\W_]+", "", folded(heading))
    return re.sub(r"(?<!\d)0+(?=\d)", "", words)


def split_unit(heading: str) -> tuple[str, str | None]:
    """`X (cm)` is x, in cm."""
    text = folded(heading)[:200]
    unit = _UNIT.search(text)
    return (plain(text[: unit.start()]), unit[1]) if unit else (plain(text), None)


def mac_in(heading: str) -> int | None:
    """The MAC in a heading such as `a4:2b:b0:11:22:33` or `eduroam (A4-2B-B0-11-22-33)`."""
    if found := MAC.search(heading):
        return parse_bssid(found[0].replace("_", ":"))
    return parse_bssid(heading)


def names_an_ap(heading: str) -> bool:
    if heading.startswith("bluetooth"):  # FIND3 lists beacons beside APs.
        return False
    return mac_in(heading) is not None or bool(_NUMBERED_AP.fullmatch(split_unit(heading)[0]))


def names_a_field(heading: str) -> bool:
    return split_unit(heading)[0] in _KNOWN


def axis_in(heading: str) -> str | None:
    """The x or y in a heading such as `gt_x` or `Y-Koordinate`."""
    axis = _AXIS.search(heading.casefold())
    return axis[0] if axis else None


def find_fields(
    headings: Sequence[str], synonyms: Synonyms, chosen: Sequence[tuple[str, str]] = ()
) -> dict[str, int]:
    """The column of each field that is present, starting with those that the user has `chosen`."""
    spellings = [(plain(heading), split_unit(heading)[0]) for heading in headings]
    wanted = {field: [plain(heading)] if heading else [] for field, heading in chosen}
    wanted = {field: names for field, names in wanted.items() if field in synonyms}
    columns: dict[str, int] = {}
    for field, names in (wanted | {f: n for f, n in synonyms.items() if f not in wanted}).items():
        for name in names:
            found = [i for i, s in enumerate(spellings) if name in s and i not in columns.values()]
            if len(found) > 1:
                raise FingerpostError(
                    f"{len(found)} columns are headed {quoted(headings[found[0]])}; rename one"
                )
            if found:
                columns[field] = found[0]
                break
    return columns


def chosen_among(
    headings: Iterable[str], chosen: Sequence[tuple[str, str]]
) -> tuple[tuple[str, str], ...]:
    """The choices that name one of these headings."""
    spellings = {name for h in headings for name in (plain(h), split_unit(h)[0])}
    return tuple((field, name) for field, name in chosen if name and plain(name) in spellings)


def require_chosen(headings: Sequence[str], chosen: Sequence[tuple[str, str]]) -> None:
    for field, heading in chosen:
        if field not in LONG:
            raise FingerpostError(f"--column takes one of {', '.join(LONG)}, not {quoted(field)}")
        if heading and field not in find_fields(headings, {field: []}, chosen):
            raise FingerpostError(f"no column is headed {quoted(heading)}; see {listed(headings)}")
