"""Webhooks for zone events."""

from typing import Annotated

from fastapi import Query, Response
from pydantic import BaseModel, Field

from fingerpost.api.access import SiteToAdminister, keyed_router
from fingerpost.api.context import Db
from fingerpost.api.routes.zones import ZoneEvent
from fingerpost.api.shapes import (
    DEFAULT_PAGE_SIZE,
    MAX_ID,
    Body,
    Created,
    NextPage,
    PageSize,
    PathId,
    Time,
    next_page,
    optional_time,
)
from fingerpost.clock import to_iso
from fingerpost.service.integrations import webhooks
from fingerpost.service.integrations.destinations import MAX_URL_LENGTH
from fingerpost.site.names import Name
from fingerpost.store.webhooks import State

router = keyed_router("webhooks")


class WebhookIn(Body):
    url: str = Field(max_length=MAX_URL_LENGTH)
    name: Name | None = Field(None, description="A reminder, since the address is never shown.")


class NewWebhook(Created):
    secret: str = Field(description="Signs each message. It cannot be shown again.")


class Webhooks(BaseModel):
    webhooks: list[webhooks.WebhookStatus]


class WebhookDelivery(BaseModel):
    id: int
    event: int | None = Field(description="Null for a test message.")
    about: ZoneEvent | None = Field(description="That event.")
    created: Time
    state: State
    attempts: int
    attempted: Time | None
    result: str | None = Field(description="What came of the last attempt.")


class WebhookDeliveries(BaseModel):
    deliveries: list[WebhookDelivery]
    next: NextPage


@router.get("/webhooks")
def list_webhooks(db: Db, site: SiteToAdminister) -> Webhooks:
    return Webhooks(webhooks=webhooks.every(db, site))


@router.post("/webhooks", status_code=201)
def add_webhook(db: Db, site: SiteToAdminister, body: WebhookIn) -> NewWebhook:
    """Post each of the site's zone events to this address from now on."""
    webhook_id, secret = webhooks.add(db, site, body.url, body.name)
    return NewWebhook(id=webhook_id, secret=secret)


@router.delete("/webhooks/{webhook_id}", status_code=204)
def delete_webhook(db: Db, site: SiteToAdminister, webhook_id: PathId) -> None:
    webhooks.remove(db, site, webhook_id)


@router.post("/webhooks/{webhook_id}/test", status_code=202, response_class=Response)
def send_test_message(db: Db, site: SiteToAdminister, webhook_id: PathId) -> None:
    """Queue a message of the type `test`, which is tried once."""
    webhooks.send_test(db, site, webhook_id)


@router.post("/webhooks/{webhook_id}/retry", status_code=202, response_class=Response)
def retry_webhook(db: Db, site: SiteToAdminister, webhook_id: PathId) -> None:
    """Queue the failed messages again, and end any pause."""
    webhooks.retry(db, site, webhook_id)


@router.get("/webhooks/{webhook_id}/deliveries")
def list_deliveries(
    db: Db,
    site: SiteToAdminister,
    webhook_id: PathId,
    cursor: Annotated[int | None, Query(ge=1, le=MAX_ID)] = None,
    limit: PageSize = DEFAULT_PAGE_SIZE,
) -> WebhookDeliveries:
    """Newest first."""
    messages = webhooks.log(db, site, webhook_id, cursor, limit + 1)
    deliveries = [
        WebhookDelivery(
            id=message.id,
            event=message.event_id,
            about=ZoneEvent.model_validate(event.fields()) if event else None,
            created=to_iso(message.created_ms),
            state=message.state,
            attempts=message.attempts,
            attempted=optional_time(message.attempted_ms),
            result=message.result,
        )
        for message, event in messages[:limit]
    ]
    following = next_page(messages, limit, lambda row: row[0].id)
    return WebhookDeliveries(deliveries=deliveries, next=following)
