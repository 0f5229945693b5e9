"""This computer's addresses, and opening a port on one."""

import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

# The names of adapters that lead to a virtual machine, a container or a VPN, and to no phone.
_VIRTUAL = re.compile(
    "virtual|veth|virbr|br-|bridge|vmnet|vmware|vbox|vnic|parallels|hyper-v"
    "|docker|podman|waydroid|lxc|lxd|cni"
    "|vpn|tun|tap|wg|wireguard|tailscale|zerotier|^zt|^feth|hamachi"
)
_WIFI_OR_CABLE = re.compile(r"^(en|eth|wl)|wi-?fi|wireless|wlan|802\.11|ethernet|gbe")


def own_addresses() -> list[str]:
    """Return this computer's IPv4 addresses on a network, the likeliest to reach a phone first."""
    doubts = {}
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                doubts[str(address)] = (  # the gravest first
                    bool(_VIRTUAL.search(name)),
                    str(address).endswith(".1"),  # a network that this computer made itself
                    not _WIFI_OR_CABLE.search(name),
                    not address.is_private,
                    not str(address).startswith("192.168."),
                )
    return sorted(doubts, key=lambda address: doubts[address])


def open_port(address: str, ports: Iterable[int]) -> socket.socket:
    """Listen on the first of these ports that is free, or else on any. May raise `OSError`."""
    for port in ports:
        with suppress(OSError):
            return socket.create_server((address, port))
    return socket.create_server((address, 0))
