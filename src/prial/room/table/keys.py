"""Tokens, and the one-time links that move a seat to another device. Only digests are kept."""

import hashlib
import secrets
from collections.abc import Container
from datetime import timedelta

from prial.room.refusal import Refused
from prial.room.table.model import Claim, Key, Person, Play, Table, now

LINK_LIFE = timedelta(hours=1)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_key(first_hand: int = 1) -> tuple[str, Key]:
    token = secrets.token_urlsafe(24)
    return token, Key(digest(token), first_hand)


def holders(table: Table) -> dict[str | None, Person | None]:
    """Whom each good token's digest stands for. A spectator is nobody; so is a key in waiting."""
    found: dict[str | None, Person | None] = {None: None}
    for person in table.people.values():
        if person.key:
            found[person.key.digest] = person
        if person.next_key:
            found[person.next_key.digest] = None
    return found


def present(table: Table, token_digests: Container[str | None]) -> set[str]:
    """The people behind some connections, counting anyone who is waiting for a reclaimed seat."""
    return {
        person.id
        for person in table.people.values()
        for key in (person.key, person.next_key)
        if key and key.digest in token_digests
    }


def holder(table: Table, token_digest: str | None) -> Person | None:
    try:
        return holders(table)[token_digest]
    except KeyError:
        raise bad_token() from None


def bad_token() -> Refused:
    return Refused("bad_token", "That seat has moved to another device, or the token is wrong")


def seat_opened(person: Person | None, play: Play) -> int | None:
    """The seat in `play` whose cards this person's token may show."""
    if person and person.key and person.key.first_hand <= play.number:
        return play.seat_of(person)
    return None


def issue_link(person: Person, *, by_host: bool) -> str:
    code = secrets.token_urlsafe(24)
    person.claim = Claim(digest(code), now() + LINK_LIFE, by_host)
    return code


def redeem(table: Table, code: str) -> str:
    """Swap a link's code for the seat's new token. The old token stops working."""
    wanted = digest(code)
    for person in table.people.values():
        if (claim := person.claim) and claim.digest == wanted and now() < claim.expires:
            break
    else:
        raise Refused("not_found", "That link has been used or has expired: ask for another")
    person.claim = None
    if not claim.by_host and person.key:
        token, person.key = new_key(person.key.first_hand)
        return token
    # The host could be the one holding this link, so it opens nothing that is already dealt.
    token, person.next_key = new_key(table.hands + 1)
    table.say(
        f"{person.name}'s seat was reclaimed on another device, from the next hand.", lasting=True
    )
    if not table.is_in_hand(person):
        change_key(person)
    elif table.play and person.id not in table.present:
        table.play.excuse(person)  # the hand would otherwise wait for a device that is gone
    return token


def change_key(person: Person) -> None:
    if person.next_key:
        person.key, person.next_key = person.next_key, None
        person.claim, person.memory = None, {}
