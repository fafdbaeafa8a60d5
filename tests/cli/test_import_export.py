import csv
import io
import shutil
from pathlib import Path

import pytest

from fingerpost.clock import DAY_MS, now_ms, to_iso
from fingerpost.service.surveying import rps
from tests.support.corridor import MACS, survey_csv


@pytest.fixture(autouse=True)
def _survey_file(fingerpost):
    Path("survey.csv").write_text(survey_csv())


def rows(result):
    return list(csv.reader(io.StringIO(result.stdout)))


def test_repeated_rows_are_kept_but_a_repeated_file_adds_nothing(fingerpost, db, monkeypatch):
    monkeypatch.setenv("FINGERPOST_DATABASE_URL", db.url)
    Path("survey.csv").write_text(survey_csv() + survey_csv().splitlines()[1])
    assert "Added 13 scans and 4 RPs" in fingerpost("import", "survey.csv", "survey.csv").stdout
    assert "Added 0 scans" in fingerpost("import", "survey.csv").stdout
    Path("survey.csv").write_text(survey_csv(scans_each=4))
    assert "Added 4 scans and 0 RPs" in fingerpost("import", "survey.csv").stdout


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_file_stays_a_repeat_after_its_rp_is_moved(fingerpost, db):
    Path("timed.csv").write_text(f"time,x,y,{MACS[0]}\n2026-05-01T12:00:00Z,10,20,-50\n")
    fingerpost("import", "timed.csv")
    rps.change(db, "default", 1, {"x": 11, "name": "door"})
    again = fingerpost("import", "timed.csv")
    assert "Added 0 scans and 0 RPs" in again.stdout
    assert "1 of those are stored at another RP" in again.stderr


def test_a_file_stays_a_repeat_after_its_device_is_erased(fingerpost):
    Path("one.csv").write_text(f"time,device,session,rp,{MACS[0]}\n2026-11-01,1,2026-11-01,a,-50\n")
    fingerpost("import", "one.csv")
    fingerpost("erase", "1")
    assert "Added 0 scans" in fingerpost("import", "one.csv").stdout
    _, (time, device, session, *_) = rows(fingerpost("export"))
    assert (time, device[:7], session) == ("", "erased-", "2026-11-01")


def test_an_erased_scan_hides_only_one_scan_and_only_at_its_rp(fingerpost):
    header = f"time,device,rp,{MACS[0]}\n"
    Path("alice.csv").write_text(header + "2026-11-01,alice,a,-50\n")
    Path("bob.csv").write_text(header + "2026-11-02,bob,b,-50\n")
    Path("more.csv").write_text(header + "2026-11-01,alice,a,-50\n2026-11-03,carol,a,-50\n")
    fingerpost("import", "alice.csv")
    fingerpost("erase", "alice")
    assert "Added 1 scans and 1 RPs" in fingerpost("import", "bob.csv").stdout
    assert "Added 1 scans" in fingerpost("import", "more.csv").stdout
    assert "Added 0 scans" in fingerpost("import", "alice.csv", "bob.csv", "more.csv").stdout
    assert "alice" not in fingerpost("export").stdout


@pytest.mark.parametrize("name", ["o.xlsx", "o.json", "o.JSON.gz", "o.csv.zip"])
def test_an_export_is_not_named_as_another_format_unless_one_is_given(fingerpost, name):
    fingerpost("import", "survey.csv")
    assert "writes csv or jsonl, not" in fingerpost("export", "--out", name, status=2).stderr
    assert not Path(name).exists()
    fingerpost("export", "--out", name, "--format", "jsonl")
    assert "Added 0 scans" in fingerpost("import", name).stdout


def timed(name, times_ms, rp="a"):
    lines = (f"{1_780_000_020_000 + ms},pixel,{rp},-50\n" for ms in times_ms)  # A whole minute.
    Path(name).write_text(f"time,device,rp,{MACS[0]}\n" + "".join(lines))
    return name


@pytest.mark.parametrize("grain_ms", [1000, 60_000])
@pytest.mark.parametrize("half", [0, 0.5], ids=["cut", "rounded"])
def test_a_copy_with_coarser_times_is_a_repeat(fingerpost, grain_ms, half):
    times_ms = range(0, 150_000, 700)
    fingerpost("import", timed("phone.csv", times_ms))
    coarse = [int(ms / grain_ms + half) * grain_ms for ms in reversed(times_ms)]
    assert "Added 0 scans" in fingerpost("import", timed("copy.csv", coarse)).stdout
    longer = timed("longer.csv", [*coarse, 60_000])
    assert "Would add 1 scans" in fingerpost("import", longer, "--dry-run").stdout
    assert "Added 1 scans" in fingerpost("import", timed("other.csv", [120_000], "b")).stdout


def test_a_slip_of_time_zone_is_pointed_out_and_can_be_undone(fingerpost):
    fingerpost("import", timed("right.csv", range(0, 6000, 1000)))
    before = fingerpost("export").stdout
    slip = timed("slip.csv", range(3_600_000, 3_606_000, 1000))
    assert "6 of the new scans equal stored ones" in fingerpost("import", slip).stderr
    assert "Would remove 6" in fingerpost("import", slip, "--undo", "--dry-run").stdout
    assert "Removed 6" in fingerpost("import", slip, "--undo").stdout
    assert fingerpost("export").stdout == before


def test_an_undone_import_leaves_no_rps_in_the_way_of_a_corrected_file(fingerpost):
    Path("wrong.csv").write_text(f"rp,x,y,floor,{MACS[0]}\nrp1,70,70,1,-50\n")
    fingerpost("import", "wrong.csv")
    fingerpost("import", "wrong.csv", "--undo")
    assert "Added 12 scans and 4 RPs" in fingerpost("import", "survey.csv").stdout


def test_a_new_site_is_pointed_out_once_it_is_made(fingerpost):
    command = "import", "survey.csv", "--site", "libary"
    said = [fingerpost(*command, *more).stderr for more in (["--dry-run"], [], [])]
    assert ["Made the new site 'libary'" in text for text in said] == [False, True, False]


def test_a_survey_from_the_future_is_refused_but_a_missing_time_zone_is_not(fingerpost):
    for name, ahead_ms in (("seoul.csv", DAY_MS * 9 // 24), ("slip.csv", 30 * DAY_MS)):
        Path(name).write_text(f"time,rp,{MACS[0]}\n{to_iso(now_ms() + ahead_ms)},a,-50\n")
    failure = fingerpost("import", "seoul.csv", "slip.csv", status=1).stderr
    assert "slip.csv, row 2: the time" in failure
    assert "is in the future" in failure
    assert "Added 1" in fingerpost("import", "seoul.csv").stdout
    assert "Added 1" in fingerpost("import", "slip.csv", "--column", "time=").stdout


def test_a_failed_import_or_a_dry_run_stores_nothing(fingerpost):
    Path("clash.csv").write_text(f"rp,x,y,floor,{MACS[0]}\nnew,30,30,1,-50\nrp1,70,70,1,-50\n")
    failure = fingerpost("import", "survey.csv", "clash.csv", "--site", "new", status=1)
    assert "clash.csv, row 3: RP 'rp1' is at" in failure.stderr
    assert "Would add 12" in fingerpost("import", "survey.csv", "--site", "new", "--dry-run").stdout
    assert "no site named 'new'" in fingerpost("export", "--site", "new", status=1).stderr


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl.gz"])
def test_an_export_imports_back_equal(fingerpost, name):
    fingerpost("import", "survey.csv")
    fingerpost("export", "--out", name)
    assert "Added 0 scans" in fingerpost("import", name).stdout
    fingerpost("import", name, "--site", "copy")
    assert fingerpost("export", "--site", "copy").stdout == fingerpost("export").stdout


def test_the_papers_table_plain_and_augmented(fingerpost):
    fingerpost("import", "survey.csv")
    _, *plain = rows(fingerpost("export", "paper"))
    _, *augmented = rows(fingerpost("export", "paper", "--augment", "paper", "--copies", 5))
    assert plain[0] == ["45", "57", "69", "81", *["0"] * 252, "rp0"]
    assert (len(augmented), augmented[::6]) == (72, plain)


def test_the_papers_table_imports_back_with_its_rps(fingerpost):
    fingerpost("import", "survey.csv")
    fingerpost("export", "paper", "--out", "paper.csv")
    fingerpost("export", "rps", "--out", "rps.csv")
    copy = "import", "paper.csv", "--rps", "rps.csv", "--site", "copy"
    assert "--positive-signals" in fingerpost(*copy, status=1).stderr
    fingerpost(*copy, "--positive-signals", "magnitude")
    assert fingerpost("export", "--site", "copy").stdout == fingerpost("export").stdout


def test_a_failed_export_leaves_the_old_file(fingerpost):
    fingerpost("export", "paper", "--out", "survey.csv", status=1)
    assert Path("survey.csv").read_text() == survey_csv()


def test_a_stopped_home_can_be_copied(fingerpost, home, monkeypatch):
    fingerpost("import", "survey.csv")
    monkeypatch.setenv("FINGERPOST_HOME", str(shutil.move(home, home.with_name("elsewhere"))))
    assert len(rows(fingerpost("export"))) == 13
