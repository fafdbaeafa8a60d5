"""The server's log: sentences on a terminal, and a JSON object per line anywhere else."""

import sys
from typing import Any


def log_config() -> dict[str, Any]:
    """There is no access log, and libraries say nothing below a warning, since the addresses
    that they would print can hold keys and name devices.
    """
    as_json = {
        "()": "pythonjsonlogger.json.JsonFormatter",
        "format": "%(levelname)s %(name)s %(message)s",
        "rename_fields": {"levelname": "level", "name": "logger"},
        "timestamp": "time",
    }
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"line": {"format": "%(message)s"} if sys.stderr.isatty() else as_json},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"fingerpost": {"level": "INFO"}},
    }
