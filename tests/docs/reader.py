"""Someone who has what a page takes for granted, and types what it says."""

import re
import shlex
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import httpx

from fingerpost.formats.reader import read_scans
from fingerpost.radio.survey import survey_of
from fingerpost.training.measurement import calibrated
from tests.integrations.peers import PASSWORD
from tests.support import corridor
from tests.support.api import bearer
from tests.support.programs import program

BRIEFLY = {"train": ["--steps", 60], "adapt": ["--steps", 60]}


class Reader:
    def __init__(self, fingerpost, url, request):
        self.fingerpost, self.fixture = fingerpost, request.getfixturevalue
        self.finally_ = request.addfinalizer
        self.url, self.key = url, fingerpost("keys", "create", "--role", "admin").stdout.strip()
        self.client = httpx.Client(base_url=url, headers=bearer(self.key), trust_env=False)
        self.stand_ins = {r"http://127\.0\.0\.1:8000|https://fingerpost\.example": url}
        self.stand_ins[r"(\$|\bADMIN_|\b)KEY\b"] = self.key
        self.output = ""

    def type(self, command):
        for placeholder, stand_in in self.stand_ins.items():
            command = re.sub(placeholder, stand_in, command)
        for url in re.findall(r"\b(?:https?|mqtts?)://[^\s\"']+", command):
            assert urlsplit(url).hostname == "127.0.0.1", f"{url} needs a stand-in"
        words = shlex.split(command, comments=True)
        environment = dict([words.pop(0).split("=", 1)]) if "=" in words[0] else {}
        name, *arguments = [str(*Path().glob(word)) if "*" in word else word for word in words]
        if name == "curl":
            curl = [program("curl", "curl"), "--silent", "--fail-with-body", "--noproxy", "*"]
            self.output += subprocess.check_output([*curl, *arguments], text=True)
        else:
            if not {"--rollback", "--schedule"} & set(arguments):
                arguments += BRIEFLY.get(arguments[0], [])
            self.output += self.fingerpost(*arguments, env=environment, input=PASSWORD).stdout

    def has_a_survey_and_a_model(self):
        survey = Path("survey.csv")
        survey.write_text(corridor.survey_csv(scans_each=6))
        self.fingerpost("import", survey)
        model = calibrated(corridor.model(), survey_of(read_scans(survey).scans), "file")
        Path("model").write_bytes(model.to_bytes())
        self.fingerpost("models", "upload", "model", "--activate")
        self.stand_ins |= {
            "a4:2b:b0:11:22:33": corridor.MACS[0],
            "a4:2b:b0:11:22:34": corridor.MACS[1],
        }
