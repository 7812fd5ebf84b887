"""Lets a limit that protects other people outlive an erasure, without keeping the id."""

import hashlib
import secrets
from collections.abc import Container


def new_alias() -> int:
    """Returns a random id to stand for an erased person, which is negative so that it is nobody's."""
    return -1 - secrets.randbits(62)


def masked(user_id: int) -> int:
    """Returns a one-way hash of the id, which is negative like every other stand-in for an erased person."""
    return -1 - (int.from_bytes(hashlib.sha256(f"limit:{user_id}".encode()).digest()[:8]) >> 2)


def is_among(user_id: int, people: Container[int]) -> bool:
    return user_id in people or masked(user_id) in people
