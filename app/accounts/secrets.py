"""Passwords, tokens and the codes that people copy by hand."""

import hashlib
import re
import secrets
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from app.refusal import Refusal

MIN_PASSWORD = 8
MAX_PASSWORD = 256
_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # no 0/O or 1/I/L to confuse

HASHER = PasswordHasher()


def hash_password(password: str) -> str:
    if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
        raise Refusal(
            "A password needs from %(least)s to %(most)s characters.",
            least=MIN_PASSWORD,
            most=MAX_PASSWORD,
        )
    return HASHER.hash(_composed(password))


def password_matches(hashed: str | None, password: str) -> bool:
    """Takes as long without a hash, so that timing does not tell who has an account."""
    try:
        return HASHER.verify(hashed or _decoy(), _composed(password[: MAX_PASSWORD + 1]))
    except VerificationError:
        return False


def _composed(password: str) -> str:
    """Keyboards differ in whether ñ is one character or two."""
    return unicodedata.normalize("NFKC", password)


@cache
def _decoy() -> str:
    return HASHER.hash(new_token())


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def new_code(groups: int) -> str:
    return tidy_code("".join(secrets.choice(_ALPHABET) for _ in range(4 * groups)))


def tidy_code(typed: str) -> str:
    """As `ABCD-2345`, however it was typed."""
    return "-".join(re.findall(".{1,4}", re.sub("[^A-Z0-9]", "", typed[:100].upper())))
