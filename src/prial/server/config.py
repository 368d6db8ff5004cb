"""How a server was started, and the addresses that follow from that."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from prial.errors import PrialError


@dataclass(frozen=True)
class Config:
    public_url: str | None = None  # the proxy's address
    lan_url: str | None = None
    key: str | None = None  # needed to create a table

    def invitation(self, request: HTTPConnection, table_id: str) -> str:
        """The link that works for friends, even when the host is on the server's own machine."""
        url = request.base_url
        own = f"{'https' if url.is_secure else 'http'}://{url.netloc}"
        is_local = url.hostname in ("localhost", "127.0.0.1", "::1")
        return f"{self.public_url or (is_local and self.lan_url) or own}/t/{table_id}"

    def is_own_origin(self, request: HTTPConnection) -> bool:
        """Browsers always name the page that opened a socket. Programs needn't."""
        origin, host = request.headers.get("origin"), request.headers.get("host")
        return origin in (None, self.public_url, f"http://{host}", f"https://{host}")


def read_public_url(text: str) -> str:
    """The origin that browsers will send for this address."""
    wrong = PrialError("--public-url takes an address with no path, like https://cards.example.org")
    try:
        url = urlsplit(text.strip().lower())
    except ValueError:
        raise wrong from None
    if url.scheme not in ("http", "https") or not url.netloc or url.path.strip("/") or url.query:
        raise wrong
    return f"{url.scheme}://{url.netloc.removesuffix(':443' if url.scheme == 'https' else ':80')}"


def home_addresses() -> list[str]:
    """This machine's addresses, from its interfaces: the likeliest to be the home network first."""
    found = [
        ip.ip
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    # Home routers hand out 192.168 and 10; container bridges and VPNs mostly take the rest.
    return sorted(found, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
