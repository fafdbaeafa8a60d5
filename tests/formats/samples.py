from fingerpost.radio.bssid import format_bssid

A, B, C = "a4:2b:b0:11:22:33", "00:11:22:33:44:55", "c8:d7:19:aa:bb:0c"


def levels(scans):
    return [{format_bssid(bssid): dbm for bssid, dbm, _, _ in s.readings.tolist()} for s in scans]


def contents(scans):
    return [
        (scan.device, scan.time_ms, scan.label, heard)
        for scan, heard in zip(scans, levels(scans), strict=True)
    ]
