"""Who can open a link to this server, and at what address."""

from dataclasses import dataclass
from enum import StrEnum
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings

from rules.engine.things import Json


class Who(StrEnum):
    COMPUTER = "computer"
    WIFI = "wifi"
    ANYONE = "anyone"
    PROXIED = "proxied"
    """Reached by a name that the server was not told of: whoever can reach that name."""


@dataclass(frozen=True)
class Reach:
    base: str
    who: Who

    def view(self) -> Json:
        return {"base": self.base, "who": self.who}

    def personal_link(self, token: str) -> str:
        """The token rides in the fragment, which browsers never send, so no log or link preview sees it."""
        return f"{self.base}/in#{token}"


def reach_from(origin: str) -> Reach:
    """For someone whose browser shows `origin`. A link for others is never made of a loopback address."""
    if settings.PUBLIC_URL:
        return Reach(settings.PUBLIC_URL, Who.ANYONE)
    address = urlsplit(origin)
    if not is_loopback(address.hostname or ""):
        return Reach(origin, Who.WIFI if settings.LAN else Who.PROXIED)
    if settings.LAN and (lan := lan_address()):
        return Reach(f"http://{lan}:{address.port or 80}", Who.WIFI)
    return Reach(origin, Who.COMPUTER)


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def lan_address() -> str | None:
    """This computer's likeliest address on the local network. Those of containers and VPNs come last."""
    virtual = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "hyper-v", "virtual")
    found = [
        (any(word in adapter.nice_name.lower() for word in virtual), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    return min(found)[2] if found else None
