"""Everything that a server does besides answering requests."""

from fingerpost.service.chores import Chores
from fingerpost.service.integrations import mqtt, webhook_sender
from fingerpost.service.locating import privacy, zone_follower
from fingerpost.service.modelling import watching
from fingerpost.service.modelling.processes import TrainingProcesses
from fingerpost.store.database import Database


def start(db: Database, processes: TrainingProcesses) -> Chores:
    return Chores(
        [
            privacy.chore(db),
            zone_follower.chore(db),
            webhook_sender.chore(db),
            mqtt.chore(db),
            watching.chore(db, processes),
        ]
    )
