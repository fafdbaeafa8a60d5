"""Webhooks, MQTT and FIND3's clients."""
