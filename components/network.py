"""Where other devices can reach this computer. Nothing here sends a packet."""

import ipaddress
import socket

import psutil

EVERY_INTERFACE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, those of real network adapters first."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running
        and entry.family == socket.AF_INET
        and not is_loopback(entry.address)
        and not ipaddress.ip_address(entry.address).is_link_local
    ]
    return [address for _, address in sorted(found, key=lambda each: each[0])]
