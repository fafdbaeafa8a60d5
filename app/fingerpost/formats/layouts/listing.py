"""The paper's text files: a MAC and a signal on each line, in a file or a folder per RP."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from fingerpost.formats import limits
from fingerpost.formats.access_points import looks_like_mac
from fingerpost.formats.cells import as_number
from fingerpost.formats.draft import Draft
from fingerpost.formats.headings import MAC, POSITION, READING, mac_in, split_unit
from fingerpost.formats.kinds import other_kind_on
from fingerpost.formats.labels import PlaceTable
from fingerpost.formats.layouts.repeats import Line, join_until_repeat, run_together
from fingerpost.formats.report import Report, listed, location, problem, quoted
from fingerpost.formats.source import decode, lines, read_bytes
from fingerpost.formats.table import is_signal

_WORD = re.compile(r"[^\s,;|=\"'()\[\]]+")
_NUMBER = r"[−-]?\d{1,3}(?:\.\d+)?(?![\d.:])"
_LABELLED = re.compile(
    rf"(?:rssi?|level|signal)[ \t:=\"']\W{{0,2}}?({_NUMBER})|({_NUMBER}) ?dbm", re.I
)
_SYSTEM_FILES = {"thumbs.db", "desktop.ini", "__macosx"}


def is_listing(text: str, file: str) -> bool:
    """Whether lines that each hold one MAC also hold its signal."""
    wifi = (line for line in _first_lines(text, file) if not other_kind_on(line))
    with_mac = [(macs, signal) for macs, signal in map(_split, wifi) if macs]
    return bool(with_mac) and all(len(macs) == 1 and signal for macs, signal in with_mac[:2])


def read_listing(text: str, path: Path, draft: Draft) -> None:
    draft.report.notes.append(f"layout: a reading per line, at RP {quoted(_stem(path))}")
    if any(
        MAC.search(line) and len(_WORD.findall(line)) > 2 for line in _first_lines(text, path.name)
    ):
        draft.report.warnings.append(
            f"{path.name}: with no header, only MACs and signals were read, and the file's name "
            "is taken for the RP"
        )
    if _add_scans(text, path.name, {"rp": _stem(path)}, draft):
        _warn_of_guessed_ends([path.name], draft)


def read_folder(folder: Path, draft: Draft, places: PlaceTable | None) -> None:
    files = _files(folder, draft)
    root = folder.resolve().name
    routes = [(root, *file.relative_to(folder).parts[:-1], _stem(file)) for file in files]
    depth = _rp_depth(routes, places)
    size, guessed, empty, rps = 0, [], [], dict[str, None]()
    for path, route in zip(files, routes, strict=True):
        file = f"{root}/{path.relative_to(folder).as_posix()}"
        data = read_bytes(path)
        size += len(data)
        limits.require_within(size, limits.MAX_FILE_BYTES, "bytes", root)
        at = min(depth, len(route) - 1)
        session = "/".join(route[1:at] + route[at + 1 : -1])
        before = len(draft.records)
        text = decode(data, file, draft.options.encoding, Report())
        if _add_scans(text, file, {"rp": route[at], "session": session}, draft):
            guessed.append(file)
        if len(draft.records) == before:
            empty.append(file)
        else:
            rps[route[at]] = None
    draft.report.notes.append(f"layout: {len(files):,} text files, at the RPs {listed(rps)}")
    _warn_of_guessed_ends(guessed, draft)
    if empty:
        draft.report.warnings.append(f"{root}: found no readings in {listed(empty)}")
    if places is None and max(map(len, routes), default=0) > 3:
        draft.report.warnings.append(
            f"{root}: the outer folders ({listed(rps)}) were taken for RPs; "
            "with --rps, the folders that its table names are"
        )


def _first_lines(text: str, file: str) -> Iterator[str]:
    return islice(filter(str.strip, lines(text, file)), 20)


def _files(folder: Path, draft: Draft) -> list[Path]:
    tables = {path.resolve() for path in (draft.options.rps, draft.options.macs) if path}
    files = [
        path
        for path in folder.rglob("*")
        if path.is_file()
        and path.resolve() not in tables
        and not any(
            part.startswith(".") or part.lower() in _SYSTEM_FILES
            for part in path.relative_to(folder).parts
        )
    ]
    # RP 2 comes before RP 10.
    return sorted(files, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(20), str(path)))


def _stem(path: Path) -> str:
    """Without extensions, but `2.14.txt` is room 2.14."""
    return re.sub(r"(?<=.)(?:\.[a-z]{2,4})?(?:\.gz)?$", "", path.name, flags=re.IGNORECASE)


def _rp_depth(routes: list[tuple[str, ...]], places: PlaceTable | None) -> int:
    """Which step of each path names the RP: the one that the table of RPs knows best."""
    if places is None:
        return 1
    depths = range(max(map(len, routes), default=1))
    named = [sum(bool(places.find(r[min(d, len(r) - 1)])) for r in routes) for d in depths]
    return named.index(max(named)) if any(named) else 1


def _add_scans(text: str, file: str, fields: dict[str, str], draft: Draft) -> bool:
    """Returns whether the ends of scans had to be guessed from APs that repeat."""
    blocks = list(_blocks(text, file, draft))
    guessed = run_together(blocks)
    if guessed:
        blocks = [[line] for block in blocks for line in block]
    # Joining also mends a scan that a stray empty line has cut in two.
    for scan in join_until_repeat(blocks, file):
        heard = [(line.bssid, line.signal) for line in scan if line.bssid and line.signal]
        index = draft.add_scan(file, scan[0].row, fields)
        draft.add_row(index, [bssid for bssid, _ in heard], [signal for _, signal in heard])
    return guessed


def _blocks(text: str, file: str, draft: Draft) -> Iterator[list[Line]]:
    """Runs of readings, between empty lines and titles."""
    block: list[Line] = []
    for row, line in enumerate(lines(text, file), 1):
        if kind := other_kind_on(line):
            draft.left_out[kind] += 1
            continue
        macs, signal = _split(line)
        if len(macs) == 1 and signal:
            block.append(Line(row, macs[0], draft.signal(signal, file, row)))
            continue
        if _heads_a_table(line):
            cause = "this is the header of a table; give such files by name, and not their folder"
            raise problem(location(file, row), cause)
        if macs or (is_signal(signal or "") and any(map(looks_like_mac, _WORD.findall(line)))):
            cause = f"expected one MAC address and its signal, not {quoted(line.strip())}"
            if file != draft.name:  # It is one of a folder's.
                cause += "; if these are tables, give them by name, and not their folder"
            raise problem(location(file, row), cause)
        if block:
            yield block
            block = []
    if block:
        yield block


def _heads_a_table(line: str) -> bool:
    """Whether it has a column for the position, which a path would silently overrule."""
    headings = {split_unit(cell)[0] for cell in re.split(r"[,;\t]", line[:1000])}
    has_aps = not headings.isdisjoint(READING["bssid"]) or len(MAC.findall(line)) > 1
    return has_aps and not headings.isdisjoint(POSITION["rp"] + POSITION["x"])


def _split(line: str) -> tuple[list[int], str | None]:
    """The MACs on a line, and the one number that can be a signal."""
    spelled = [match[0] for match in MAC.finditer(line)]
    rest = MAC.sub("|", line)
    if spelled and not re.search(r',[ "]*\||\|[ "]*,', rest):  # Commas do not separate here.
        rest = re.sub(r"(?<=\d),(?=\d)", ".", rest)
    words = _WORD.findall(rest)
    macs = [mac for word in spelled or words if (mac := mac_in(word)) is not None]
    if labelled := _LABELLED.search(rest):
        return macs, labelled[1] or labelled[2]
    numbers = {word: n for word in words if (n := as_number(word.strip(":"))) is not None}
    small = [word for word, number in numbers.items() if abs(number) <= 255]
    found = [word for word in small if numbers[word] < 0] or small
    return macs, found[0].strip(":") if len(found) == 1 else None


def _warn_of_guessed_ends(files: list[str], draft: Draft) -> None:
    if files:
        draft.report.warnings.append(
            f"{draft.name}: no empty lines divide the scans in {listed(files)}, "
            "so a new one starts where an AP repeats"
        )
