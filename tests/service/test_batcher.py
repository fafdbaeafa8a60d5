import asyncio
from types import SimpleNamespace

from fingerpost.clock import now_ms
from fingerpost.errors import TooManyRequestsError, UnavailableError
from fingerpost.service.locating.batcher import Batcher
from fingerpost.service.locating.ingest import Delivery
from fingerpost.site.access import Role


def deliver(process, *senders, role=Role.GATEWAY, waited_ms=0):
    """Each sender is a device and its number of scans. They all arrive together."""

    async def together():
        batcher, key = Batcher(process), SimpleNamespace(id=1, role=role)
        waits = [
            batcher.submit(Delivery(key, "", name, [0] * size, now_ms() - waited_ms))
            for name, size in senders
        ]
        answers = await asyncio.gather(*waits, return_exceptions=True)
        await batcher.close()
        return answers

    return asyncio.run(together())


def echo(deliveries):
    return [[delivery.device] for delivery in deliveries]


def test_concurrent_deliveries_share_one_batch():
    batches = []
    answers = deliver(lambda batch: batches.append(batch) or echo(batch), ("a", 1), ("b", 1))
    assert answers == [["a"], ["b"]]
    assert len(batches) == 1


def test_a_fault_costs_only_the_delivery_that_provoked_it():
    def fragile(deliveries):
        return [[1 / len(delivery.scans)] for delivery in deliveries]

    good, bad = deliver(fragile, ("a", 1), ("b", 0))
    assert (good, type(bad)) == ([1], ZeroDivisionError)


def test_a_noisy_device_is_refused_while_others_are_served():
    *_, noisy, quiet = deliver(echo, *[("noisy", 1000)] * 5, ("quiet", 1))
    assert (type(noisy), quiet) == (TooManyRequestsError, ["quiet"])


def test_the_queue_is_bounded():
    answers = deliver(echo, *[(str(number), 1000) for number in range(21)])
    assert [type(answer) for answer in answers] == [list] * 20 + [UnavailableError]


def test_a_phone_has_one_share_whatever_names_it_uses():
    answers = deliver(echo, *[(name, 1000) for name in "abcde"], role=Role.PHONE)
    assert type(answers[-1]) is TooManyRequestsError


def test_what_has_waited_too_long_is_refused_without_another_wait():
    assert type(deliver(echo, ("a", 1), waited_ms=6000)[0]) is UnavailableError
