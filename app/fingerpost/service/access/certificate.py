"""The server's own TLS certificate, which phones pin when they pair."""

import ipaddress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from fingerpost.errors import FingerpostError
from fingerpost.home import create_private, home_folder

# A new certificate would mean pairing every phone again.
_LIFETIME = timedelta(days=30 * 365)


def own_certificate(host: str) -> tuple[Path, Path]:
    """The certificate's file and its key's, made on first use."""
    certificate, key = home_folder() / "certificate.pem", home_folder() / "certificate.key"
    if not (certificate.exists() and key.exists()):
        private = rsa.generate_private_key(65537, 2048)  # Every Android version can use RSA.
        pem = serialization.Encoding.PEM
        create_private(key).write_bytes(
            private.private_bytes(
                pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
            )
        )
        certificate.write_bytes(_self_signed(private, host).public_bytes(pem))
    return certificate, key


def pin_of(path: Path) -> str | None:
    """None for a certificate from an authority: phones check those, and they get renewed."""
    try:
        certificate = x509.load_pem_x509_certificate(path.read_bytes())
    except ValueError:
        raise FingerpostError(f"{path} is not a PEM certificate") from None
    self_signed = certificate.issuer == certificate.subject
    return certificate.fingerprint(hashes.SHA256()).hex() if self_signed else None


def _self_signed(key: rsa.RSAPrivateKey, host: str) -> x509.Certificate:
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Fingerpost")])
    hosts = dict.fromkeys([host, "localhost", "127.0.0.1"])
    now = datetime.now(UTC)
    return (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + _LIFETIME)
        .add_extension(x509.SubjectAlternativeName(map(_general_name, hosts)), critical=False)
        .sign(key, hashes.SHA256())
    )


def _general_name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(host))
    except ValueError:
        return x509.DNSName(host.encode("idna").decode())
