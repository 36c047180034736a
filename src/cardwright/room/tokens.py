"""A token is the secret that speaks for a person at one table. Only its digest is kept."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
