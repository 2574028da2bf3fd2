import socket
from types import SimpleNamespace

import pytest

from components import launcher, network, server
from components.frame.parts import take_away
from components.frame.parts.take_away import reachable_address

LAN = "192.0.2.7"  # Reserved for documentation; nothing here connects to it.


def test_flags_pass_through_to_streamlit():
    flags = ["--server.port", "8600", "--theme.base=dark"]
    assert launcher.streamlit_arguments(flags) == ["run", str(launcher.APP), *flags]


def test_lan_listens_everywhere_and_names_its_own_address(monkeypatch):
    monkeypatch.setattr(launcher, "lan_addresses", lambda: [LAN])
    flags = launcher.streamlit_arguments(["--lan"])[2:]
    assert flags == ["--server.address=0.0.0.0", f"--browser.serverAddress={LAN}"]


def test_lan_without_a_network_says_so(monkeypatch, capsys):
    monkeypatch.setattr(launcher, "lan_addresses", list)
    with pytest.raises(SystemExit):
        launcher.streamlit_arguments(["--lan"])
    assert "not connected" in capsys.readouterr().err


@pytest.mark.parametrize(("listening", "printed"), [("0.0.0.0", True), ("127.0.0.1", False)])
def test_the_students_address_is_printed_only_if_it_works(monkeypatch, capsys, listening, printed):
    options = {"server.address": listening, "server.port": 8502, "server.baseUrlPath": "stats/"}
    monkeypatch.setattr(server.st, "get_option", options.get)
    monkeypatch.setattr(server, "lan_addresses", lambda: [LAN])
    server.announce()
    assert (f"http://{LAN}:8502/stats\n" in capsys.readouterr().out) == printed


def test_real_adapters_come_first_and_useless_ones_not_at_all(monkeypatch):
    adapters = {"lo": "127.0.0.1", "docker0": "198.51.100.1", "wlan0": LAN, "eth0": "203.0.113.5"}
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in adapters.items()
    }
    states = {name: SimpleNamespace(isup=name != "eth0") for name in adapters}
    monkeypatch.setattr(network.psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(network.psutil, "net_if_stats", lambda: states)
    assert network.lan_addresses() == [LAN, "198.51.100.1"]


@pytest.mark.parametrize(
    ("page", "listening", "shared"),
    [
        ("http://localhost:8501/clt", "127.0.0.1", None),
        ("http://localhost:8501/clt", "0.0.0.0", f"http://{LAN}:8501/clt"),
        ("http://127.0.0.1:8501/a/clt", None, f"http://{LAN}:8501/a/clt"),
        ("https://stats.example/clt", "127.0.0.1", "https://stats.example/clt"),  # Behind a proxy.
    ],
)
def test_share_gives_the_address_that_students_can_reach(monkeypatch, page, listening, shared):
    monkeypatch.setattr(take_away, "lan_addresses", lambda: [LAN])
    assert reachable_address(page, listening) == shared
