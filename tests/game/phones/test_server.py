"""The server's guards, tried against our own server on loopback."""

import asyncio
import json
import socket
import threading
import time
from contextlib import suppress
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.disk.places import Places
from game.phones import door, limits, network, server
from game.phones.invitation import Keys, invitation_file, new_keys
from game.phones.messages import Join, Press
from game.phones.phones import Phones
from game.settings.settings import PhoneSettings
from game.storage.folder import DataFolder
from game.text.characters import tidy_name
from tools.phone import Phone, soon

LOOPBACK = PhoneSettings(address="127.0.0.1", port=0)


@pytest.fixture
def switch_on(tmp_path, monkeypatch):  # so that mocks of the network outlast the server
    """Starts the phones of a game whose data is in tmp_path, ending the last one's."""
    running = []
    monkeypatch.setattr(server, "CHECK_SECONDS", 0.02)

    def close():
        for each in running:
            each.close()
        running.clear()

    def switch_on(settings=LOOPBACK):
        close()
        folder = DataFolder(Places(tmp_path))
        phones = Phones(folder)
        running.extend((phones, folder))
        phones.switch_on(settings, lambda: {"/": lambda: b"the page"})
        phones.wait()
        return phones

    yield switch_on
    close()


@pytest.fixture
def phones(switch_on):
    return switch_on()


def guest(phones, key=None, token=""):
    phone = Phone(phones.address.port, phones.invitation.secret if key is None else key, token)
    soon(lambda: phone.bye or device_of(phones, phone))
    return phone


def device_of(phones, phone):
    return next((n for n, line in phones.lines.items() if line.guest.token == phone.token), None)


def still_plays(phones, phone):
    phone.send(do="press", key="mine")
    return soon(lambda: (device_of(phones, phone), Press("mine")) in phones.poll())


def get(phones, path):
    connection = HTTPConnection("127.0.0.1", phones.address.port, timeout=5)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.read()


def test_the_secret_or_the_code_lets_a_phone_in_and_nothing_else_does(phones):
    secret, code = phones.invitation.secret, phones.invitation.code
    assert guest(phones, secret).token and guest(phones, f" {code.lower()} ").token
    assert guest(phones, "").bye == guest(phones, "", token="made up").bye == "needs_code"
    assert {guest(phones, key).bye for key in (secret[:-1], "AAAAA", "\ud800")} == {"wrong_code"}
    assert len(phones.lines) == 2


@pytest.mark.parametrize(
    "typed",
    [
        "bckpx",
        "Bckpx. ",
        "B C\u00a0K-P\u3000X",
        "ｂｃＫｐｘ。",
        "вскрх",
        "ΒCΚΡΧ",
        "\u200f\u202aBCK\u200bPX\u202c",
        "8çkpx",
    ],
    ids=ascii,
)
def test_the_code_is_taken_however_a_keyboard_writes_it(typed):
    keys = Keys("the secret", "BCKPX")
    assert door.KeyCheck().match(typed, [keys], "a phone") == keys


def test_reloading_an_old_link_is_not_guessing(phones):
    assert {guest(phones, new_keys().secret).bye for _ in range(7)} == {"old_link"}
    assert guest(phones, phones.invitation.code).token


def test_guessing_codes_is_throttled_and_the_qr_code_still_works(phones, monkeypatch):
    answers = [guest(phones, "AAAAA").bye for _ in range(7)]
    assert answers == ["wrong_code"] * 5 + ["too_many_tries"] * 2
    assert guest(phones, phones.invitation.code).bye == "too_many_tries"
    assert guest(phones).token
    monkeypatch.setattr(door, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + 61))
    assert guest(phones, phones.invitation.code).token


def test_many_senders_share_one_limit(tmp_path):
    file = invitation_file(DataFolder(Places(tmp_path), background=False))
    entrance, reasons = door.Door(file), []
    for sender in range(25):
        with pytest.raises(door.TurnedAway) as refusal:
            entrance.admit(door.Hello("AAAAA", ""), f"sender {sender}")
        reasons.append(str(refusal.value))
    assert reasons == ["wrong_code"] * 20 + ["too_many_tries"] * 5


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.test", "http://127.0.0.1:1"])
def test_another_origin_is_refused(phones, origin):
    address = f"ws://{phones.address}/play"
    with pytest.raises(InvalidStatus, match="403"), connect(address, origin=origin, proxy=None):
        pass


def test_only_the_pages_own_paths_exist(phones):
    assert get(phones, "/") == get(phones, "/?from=camera") == (200, b"the page")
    for path in ("/../main.py", "/%2e%2e/main.py", "//", "/phones.json", "/assets/phone/", "*"):
        assert get(phones, path) == (404, b"")


@pytest.mark.parametrize(
    "data",
    [
        "not json",
        "[" * 500,
        b'{"do": "press", "key": "binary"}',
        '{"do": "press", "key": 1}',
        '{"do": "join", "name": "Ada", "look": 12}',
        '{"do": "join", "name": ["Ada"], "look": 1}',
        '{"do": "hello", "key": "", "token": ""}',
        '{"do": "options"}',
        json.dumps({"do": "press", "key": "x" * 600}),
    ],
    ids=lambda data: str(data[:30]),
)
def test_a_malformed_message_drops_its_sender_only(phones, data):
    good, bad = guest(phones), guest(phones)
    bad.socket.send(data)
    assert soon(lambda: bad.is_closed) and phones.poll() == [] and still_plays(phones, good)


@pytest.mark.parametrize("kind", ["messages", "pings"])
def test_a_flood_drops_its_sender_only(phones, kind):
    good, bad = guest(phones), guest(phones)
    with suppress(ConnectionClosed):
        for number in range(500):
            if kind == "pings":
                bad.socket.ping(f"{number:100}")
            else:
                bad.send(do="press", key="")
    assert soon(lambda: bad.is_closed) and still_plays(phones, good)


def test_idle_connections_make_way_for_players(phones):
    good = guest(phones)
    address = "127.0.0.1", phones.address.port
    idle = [socket.create_connection(address, 3) for _ in range(limits.MOST_STRANGERS + 10)]
    with suppress(ConnectionResetError):
        assert idle[0].recv(1) == b""
    assert guest(phones).token and still_plays(phones, good)
    for each in idle:
        each.close()


def seat(phones, phone, *others):
    device = device_of(phones, phone)
    phones.remember(device, {device, *others})
    return device


def test_the_oldest_page_without_a_seat_makes_room(phones, monkeypatch):
    monkeypatch.setattr(server, "MOST_PHONES", 3)
    seated, gone_home, younger = guest(phones), guest(phones), guest(phones)
    seat(phones, gone_home)
    seat(phones, seated)
    new = guest(phones)
    assert soon(lambda: gone_home.is_closed) and gone_home.bye == "idle"
    assert all(still_plays(phones, each) for each in (seated, younger, new))


def test_a_crowd_is_turned_away_but_a_seated_phone_gets_back_in(phones, monkeypatch):
    first, second = guest(phones), guest(phones)
    seat(phones, second, seat(phones, first))
    monkeypatch.setattr(server, "MOST_PHONES", 1)
    assert guest(phones).bye == "crowded"
    first.close()
    soon(lambda: len(phones.lines) == 1)
    assert still_plays(phones, guest(phones, "", first.token))
    again = guest(phones, "", second.token)
    assert soon(lambda: second.is_closed) and second.bye == "elsewhere"
    assert still_plays(phones, again)


def test_no_coming_and_going_costs_a_sleeping_phone_its_token(phones, monkeypatch):
    monkeypatch.setattr(door, "MOST_GUESTS", 3)
    sleeper = guest(phones)
    device = seat(phones, sleeper)
    sleeper.close()
    for _ in range(6):
        seat(phones, passing := guest(phones), device)
        passing.close()
    assert len(phones.invitation.guests) == 3
    assert device_of(phones, guest(phones, "", sleeper.token)) == device


def test_a_removed_phone_has_no_way_back_without_the_new_code(phones):
    good, bad, old_secret = guest(phones), guest(phones), phones.invitation.secret
    seat(phones, bad)
    phones.remove(device_of(phones, bad))
    assert soon(lambda: bad.is_closed) and bad.bye == "removed"
    assert guest(phones, old_secret, bad.token).bye == "old_link"
    assert still_plays(phones, good) and guest(phones).token


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<b>{0}%s</b>", "<b>{0}%s</b>"),
        (" a\n\tb\0\u202e\ud800\ue000 ", "a b"),
        ("Zoe\u0308", "Zoë"),
        ("علی\u200cرضا\u200f", "علی\u200cرضا"),
        ("\u3164\u200d\u2800", ""),
        ("सी" * 13, "सी" * 12),
        ("x" * 40, "x" * 12),
    ],
    ids=ascii,
)
def test_names_stay_text(phones, typed, kept):
    guest(phones).send(do="join", name=typed, look=1)
    assert soon(lambda: phones.poll()) == [(*phones.lines, Join(kept, 1))]
    assert tidy_name(kept) == kept


def test_a_restart_keeps_the_address_and_tokens_and_switching_off_keeps_tokens(switch_on, tmp_path):
    phones = switch_on()
    phone, link = guest(phones), phones.link
    device = seat(phones, phone)
    phones = switch_on()
    assert soon(lambda: phone.is_closed) and not phone.bye  # so the page keeps trying
    stored = (tmp_path / "phones.json").read_text()
    assert json.loads(stored)["format"] == 2 and phone.token not in stored
    assert phones.link == link and device_of(phones, guest(phones, "", phone.token)) == device

    port, page = phones.address.port, guest(phones)
    phones.switch_off()
    assert soon(lambda: page.is_closed) and page.bye == "off"
    assert soon(lambda: "phones" not in [thread.name for thread in threading.enumerate()])
    with socket.create_server(("127.0.0.1", port)):  # it is free again
        phones = switch_on()
    assert guest(phones, link.partition("#")[2]).bye == "old_link"
    assert device_of(phones, guest(phones, "", phone.token)) == device


@pytest.mark.parametrize("text", ["", "{", '{"format": 1, "guests": 3}', '{"format": 3}'])
def test_a_damaged_or_newer_file_does_not_stop_a_party(switch_on, tmp_path, text):
    (tmp_path / "phones.json").write_text(text)
    assert guest(switch_on()).token


def test_a_port_that_is_taken_gets_another(switch_on):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        _, taken = other_program.getsockname()
        phones = switch_on(PhoneSettings(address="127.0.0.1", port=taken))
        assert phones.address.port != taken and guest(phones).token


def test_the_server_keeps_off_the_loop_that_windows_gives_by_default(switch_on, monkeypatch):
    """That one closes the port when an `accept` fails."""
    monkeypatch.delattr(asyncio, "new_event_loop")
    monkeypatch.delattr(asyncio.events, "new_event_loop")
    assert guest(switch_on()).token


@pytest.fixture
def adapters(monkeypatch):
    """The computer's made-up addresses, by adapter. Whichever is opened, it is really loopback."""
    addresses, open_port = {"lo": "127.0.0.1", "eth9": "169.254.3.3"}, network.open_port

    def get_adapters():
        return [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
            for name, ip in list(addresses.items())
        ]

    def open_on_loopback(address, ports):
        if address == addresses.get("broken"):
            raise OSError("the cable has just been pulled")
        return open_port("127.0.0.1", [])

    monkeypatch.setattr(network.ifaddr, "get_adapters", get_adapters)
    monkeypatch.setattr(network, "open_port", open_on_loopback)
    return addresses


def shows(phones, host):
    return soon(lambda: phones.link.startswith(f"http://{host}:"))


@pytest.mark.parametrize(
    ("other", "its_address", "wifi"),
    [
        ("bridge100", "192.168.64.1", "en0"),
        ("waydroid0", "192.168.240.1", "wlan0"),
        ("ztks5abcde", "192.168.192.5", "wlp3s0"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.80.7", "Intel(R) Wi-Fi 6 AX201"),
        ("unheard of", "192.168.5.9", "wlan0"),
        ("unheard of", "192.168.5.1", "Marvell AVASTAR"),
    ],
)
def test_the_wifi_comes_before_a_virtual_adapter(adapters, other, its_address, wifi):
    adapters.update({other: its_address, wifi: "10.0.0.7"})
    assert network.own_addresses() == ["10.0.0.7", its_address]


def test_the_code_follows_the_network_and_is_never_for_this_computer_alone(switch_on, adapters):
    phones = switch_on(PhoneSettings(port=0))
    assert phones.trouble and not phones.link
    adapters["docker0"] = "172.17.0.1"
    assert shows(phones, "172.17.0.1")
    adapters["wlan0"] = "10.0.0.7"
    assert shows(phones, "10.0.0.7") and not phones.trouble
    device, old_port = seat(phones, phone := guest(phones)), phones.address.port
    adapters["wlan0"] = "10.0.0.8"
    assert shows(phones, "10.0.0.8")
    assert device_of(phones, guest(phones, "", phone.token)) == device
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", old_port))
    adapters.clear()
    assert soon(lambda: phones.trouble) and not phones.link


def test_an_address_that_cannot_be_opened_is_tried_again(switch_on, adapters):
    adapters["broken"] = "10.0.0.7"
    phones = switch_on(PhoneSettings(address="10.0.0.7", port=0))
    assert phones.trouble == "10.0.0.7"
    adapters.clear()
    assert shows(phones, "10.0.0.7") and guest(phones).token


def test_the_host_steps_through_the_addresses_with_the_likeliest_first(switch_on, adapters):
    adapters.update({"docker0": "172.17.0.1", "broken": "10.0.0.7", "Wi-Fi": "192.168.1.20"})
    phones = switch_on(PhoneSettings(port=0))
    first, early = phones.address, guest(phones)
    assert first.host == "192.168.1.20"
    phones.step_address()
    assert soon(lambda: phones.trouble) == "10.0.0.7" and not phones.link
    phones.step_address()
    assert shows(phones, "172.17.0.1") and still_plays(phones, early)
    phones.step_address()
    assert soon(lambda: phones.address == first)
    phones.step_address()
    soon(lambda: phones.trouble)
    phones.step_address()
    assert shows(phones, "172.17.0.1")
    assert switch_on(PhoneSettings(port=0)).address.host == "172.17.0.1"
