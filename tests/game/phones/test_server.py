"""The server's guards, tried against our own server on loopback."""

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
from game.phones.invitation import invitation_file
from game.phones.messages import Join, Press
from game.phones.phones import Phones
from game.settings.settings import PhoneSettings
from game.storage.folder import DataFolder
from game.text.characters import tidy_name
from tools.phone import Phone, soon

LOOPBACK = PhoneSettings(address="127.0.0.1", port=0)


@pytest.fixture
def switch_on(tmp_path):
    """Starts the phones of a game whose data is in tmp_path, ending the last one's."""
    running = []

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
    return soon(lambda: (device_of(phones, phone), Press("mine")) in phones.poll(0))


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
    assert soon(lambda: bad.is_closed) and phones.poll(0) == [] and still_plays(phones, good)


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


def test_a_crowd_is_turned_away_but_a_seated_phone_gets_back_in(phones, monkeypatch):
    monkeypatch.setattr(server, "MOST_PHONES", 2)
    seated, _ = guest(phones), guest(phones)
    phones.remember(device_of(phones, seated))
    assert guest(phones).bye == "crowded"
    again = guest(phones, "", seated.token)
    assert soon(lambda: seated.is_closed) and seated.bye == "elsewhere"
    assert still_plays(phones, again)


def test_a_removed_phone_has_no_way_back_without_the_new_code(phones):
    good, bad, old_secret = guest(phones), guest(phones), phones.invitation.secret
    phones.remember(device_of(phones, bad))
    phones.remove(device_of(phones, bad))
    assert soon(lambda: bad.is_closed) and bad.bye == "removed"
    assert guest(phones, old_secret, bad.token).bye == "wrong_code"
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
    assert soon(lambda: phones.poll(0)) == [(*phones.lines, Join(kept, 1))]
    assert tidy_name(kept) == kept


def test_a_restart_keeps_the_address_and_tokens_and_switching_off_forgets_them(switch_on, tmp_path):
    phones = switch_on()
    phone, link = guest(phones), phones.link
    device = device_of(phones, phone)
    phones.remember(device)
    phones = switch_on()
    stored = (tmp_path / "phones.json").read_text()
    assert json.loads(stored)["format"] == 2 and phone.token not in stored
    assert phones.link == link and device_of(phones, guest(phones, "", phone.token)) == device

    port = phones.address.port
    phones.switch_off()
    assert soon(lambda: "phones" not in [thread.name for thread in threading.enumerate()])
    with socket.create_server(("127.0.0.1", port)):  # it is free again
        phones = switch_on()
    assert guest(phones, link.partition("#")[2], phone.token).bye == "wrong_code"
    assert device_of(phones, guest(phones)) != device


@pytest.mark.parametrize("text", ["", "{", '{"format": 1, "guests": 3}', '{"format": 3}'])
def test_a_damaged_or_newer_file_does_not_stop_a_party(switch_on, tmp_path, text):
    (tmp_path / "phones.json").write_text(text)
    assert guest(switch_on()).token


def test_a_port_that_is_taken_gets_another(switch_on):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        _, taken = other_program.getsockname()
        phones = switch_on(PhoneSettings(address="127.0.0.1", port=taken))
        assert phones.address.port != taken and guest(phones).token


def test_the_host_steps_through_the_addresses_with_the_likeliest_first(switch_on, monkeypatch):
    def adapter(name, *addresses):
        ips = [SimpleNamespace(ip=ip, is_IPv4=isinstance(ip, str)) for ip in addresses]
        return SimpleNamespace(nice_name=name, ips=ips)

    def open_on_loopback(address, ports):
        if address == "10.0.0.7":
            raise OSError("the cable has just been pulled")
        return socket.create_server(("127.0.0.1", 0))

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "10.0.0.7", "169.254.3.3"),
        adapter("Wi-Fi", ("fe80::1", 0, 3), "192.168.1.20"),
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(network, "open_port", open_on_loopback)
    phones = switch_on(PhoneSettings(port=0))
    first, early = phones.address, guest(phones)
    assert first.host == "192.168.1.20"
    phones.step_address()
    assert soon(lambda: phones.trouble) == "10.0.0.7" and not phones.link
    phones.step_address()
    assert soon(lambda: phones.address).host == "172.17.0.1" and still_plays(phones, early)
    phones.step_address()
    assert soon(lambda: phones.address == first)
    adapters.clear()
    assert network.own_addresses() == ["127.0.0.1"]
