"""The cast's passwords, which the server and a launcher both derive from the operator's key."""

import hmac

from overheard_client.protocol.strings import name_key


def cast_password(operator_key: str, name: str) -> str:
    """It opens this one character, and gives away neither the key nor another's password."""
    return hmac.new(operator_key.encode(), f"cast:{name_key(name)}".encode(), "sha256").hexdigest()
