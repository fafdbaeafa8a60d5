"""The tables of zones, webhooks and MQTT."""
