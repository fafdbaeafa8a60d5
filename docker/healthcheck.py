"""Succeeds if the server in this container is ready, whether it speaks HTTPS or plain HTTP."""

import sys

import httpx

for scheme in "http", "https":
    try:
        # Its own certificate is not being judged here, and nothing secret is sent.
        answer = httpx.get(f"{scheme}://127.0.0.1:8000/ready", verify=False, trust_env=False)
    except httpx.TransportError:
        continue
    sys.exit(not answer.is_success)
sys.exit(1)
