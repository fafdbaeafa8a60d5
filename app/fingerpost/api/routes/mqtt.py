"""The site's MQTT broker."""

from pydantic import BaseModel, Field

from fingerpost.api.access import SiteToAdminister, keyed_router
from fingerpost.api.context import Db
from fingerpost.api.shapes import Body
from fingerpost.service.integrations.mqtt import settings
from fingerpost.store.brokers import Settings

router = keyed_router("MQTT")


class BrokerIn(Body):
    url: str = Field(max_length=300, examples=["mqtts://broker.example:8883"])
    username: str | None = None
    password: str | None = None
    ca_certificate: str | None = Field(
        None, max_length=2**19, description="In PEM. Without it, the system's are trusted."
    )
    prefix: str = Settings.prefix
    discovery_prefix: str | None = Field(
        Settings.discovery_prefix, description="Null turns Home Assistant discovery off."
    )


class Mqtt(BaseModel):
    broker: settings.BrokerStatus | None


@router.get("/mqtt")
def get_broker(db: Db, site: SiteToAdminister) -> Mqtt:
    return Mqtt(broker=settings.status(db, site))


@router.put("/mqtt")
def set_broker(db: Db, site: SiteToAdminister, body: BrokerIn) -> Mqtt:
    """Replace all the settings. `GET /mqtt` then tells whether the broker took them."""
    settings.save(db, site, Settings(**dict(body)))
    return get_broker(db, site)


@router.delete("/mqtt", status_code=204)
def delete_broker(db: Db, site: SiteToAdminister) -> None:
    """Stop publishing, and clear what the broker retains if it can be reached."""
    settings.remove(db, site)
