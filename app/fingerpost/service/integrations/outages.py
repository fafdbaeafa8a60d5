"""Saying why a receiver could not be reached, in words that hold no part of its address."""

import os
import socket
import ssl


class PeerError(OSError):
    """A refusal in the receiver's own protocol. The message is fit to show."""


def cause_of(error: BaseException) -> str:
    """Libraries wrap the system's error, which is the one that says most."""
    link: BaseException | None = error
    while link:
        match link:
            case PeerError():
                return str(link)
            case ssl.SSLCertVerificationError():
                return f"its certificate is not trusted: {link.verify_message}"
            case ssl.SSLWantReadError():
                pass
            case ssl.SSLError():
                return f"TLS failed ({link.reason}); does it speak TLS on this port?"
            case socket.gaierror():
                return "its name could not be looked up"
            case TimeoutError():
                return "it did not answer in time"
            case OSError(errno=int(number)):
                return os.strerror(number).lower()
        link = link.__cause__ or link.__context__
    return f"the connection failed ({type(error).__name__})"
