"""Room codes, and the secret by which a device is known."""

import hashlib
import secrets

# Nothing that can be mistaken for something else from the back row, and no vowel to spell with.
_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
_LENGTH = 8


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def read_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed[: 4 * _LENGTH])).upper()


def spelt(code: str) -> str:
    return f"{code[:4]}-{code[4:]}"


def new_secret() -> str:
    return secrets.token_hex(16)


def device_in(code: str, secret: str) -> str:
    """What the store keeps. It opens nothing, and differs from room to room."""
    return hashlib.sha256(f"{code} {secret}".encode()).hexdigest()
