"""The app's real Java core, in a process of its own, on a simulated radio and sensors."""

import json
import sqlite3
import subprocess
from contextlib import closing, suppress

import numpy as np

from fingerpost.motion.samples import SENSORS
from fingerpost.radio.bssid import format_bssid

SWEEP_MS = 3_000  # As in SimulatedPhone.
# All that Android 4.2 and the server have in common.
OLD_TLS = "-Djdk.tls.client.cipherSuites=TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA"


class Phone:
    def __init__(self, classpath, folder, *java_options):
        folder.mkdir()
        self._folder = folder
        self._command = ["java", "-XX:TieredStopAtLevel=1", *java_options, "-cp", classpath]
        self._command += ["org.fingerpost.support.RemotePhone", folder]
        self._process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(self._command, stdin=pipe, stdout=pipe, encoding="utf-8")

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()
        with suppress(BrokenPipeError):
            self._process.stdin.close()

    def __call__(self, *command):
        """The screen after the command."""
        print(json.dumps(command), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def pair(self, link):
        self("perform", "OPEN_LINK", link)
        return self("answer", "Pair")

    def hear(self, sweeps):
        """What the next sweeps will hear."""
        heard = [readings[["bssid", "rssi", "frequency"]].tolist() for readings in sweeps]
        self("hear", [[(format_bssid(mac), dbm, mhz) for mac, dbm, mhz in one] for one in heard])

    def sense(self, seconds):
        """What the sensors will report from now on, given as one `Samples` for each second."""
        motion = {name: [] for name in SENSORS}
        for end_s, samples in enumerate(seconds, 1):
            for name, replayed in motion.items():
                rows = getattr(samples, name)
                replayed += np.column_stack([1000 * end_s - rows[:, 0], rows[:, 1:]]).tolist()
        self("sense", motion)

    def queued_ids(self):
        with closing(sqlite3.connect(self._folder / "fingerpost.db")) as database:
            return [scan_id for [scan_id] in database.execute("SELECT id FROM queue")]
