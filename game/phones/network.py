"""This computer's addresses, and opening a port on one."""

import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

THIS_COMPUTER = "127.0.0.1"  # no phone can reach it
# Parts of the names of adapters that lead to a virtual machine or a VPN, and not to the Wi-Fi.
_VIRTUAL = ("docker", "veth", "virbr", "br-", "vmnet", "vmware", "virtual", "vbox", "tun", "tap")
_VPN = ("vpn", "wg", "wireguard", "tailscale", "zerotier")


def own_addresses() -> list[str]:
    """Return this computer's IPv4 addresses, with the likeliest to reach a phone first."""
    found = {}
    for adapter in ifaddr.get_adapters():
        is_virtual = any(part in adapter.nice_name.lower() for part in (*_VIRTUAL, *_VPN))
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                is_home_network = str(address).startswith("192.168.")
                found[str(address)] = is_virtual, not address.is_private, not is_home_network
    return sorted(found, key=lambda address: found[address]) or [THIS_COMPUTER]


def open_port(address: str, ports: Iterable[int]) -> socket.socket:
    """Listen on the first of these ports that is free, or else on any. May raise `OSError`."""
    for port in ports:
        with suppress(OSError):
            return socket.create_server((address, port))
    return socket.create_server((address, 0))
