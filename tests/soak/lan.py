"""Two machines and a switch, made of network namespaces. Nothing here touches the real network."""

import ctypes
import os
import subprocess
from contextlib import ExitStack
from pathlib import Path

ADDRESSES = {"host": "192.168.77.1", "guest": "192.168.77.2"}
_CLONE_NEWNET = 0x40000000


class Lan(ExitStack):
    def build(self):
        for machine in ("switch", *ADDRESSES):
            subprocess.run(["ip", "netns", "add", self._name(machine)], check=True)
            self.callback(subprocess.run, ["ip", "netns", "delete", self._name(machine)])
        self._ip("switch", "link add name lan up type bridge")
        for machine, address in ADDRESSES.items():
            cable = f"type veth peer name eth0 netns {self._name(machine)}"
            self._ip("switch", f"link add name to-{machine} up master lan {cable}")
            self._ip(machine, f"address add {address}/24 broadcast + dev eth0")
            self._ip(machine, "link set eth0 up")
            self._ip(machine, "link set lo up")

    def move_thread_to(self, machine):
        """Its new sockets, threads and processes are then on that machine."""
        with Path("/run/netns", self._name(machine)).open() as namespace:
            if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), _CLONE_NEWNET):
                raise OSError(ctypes.get_errno(), "Can't enter the network namespace")

    def cut(self):
        """At the switch, so that both machines still see a cable and packets just vanish."""
        self._ip("switch", "link set to-guest nomaster")

    def mend(self):
        self._ip("switch", "link set to-guest master lan")

    def _name(self, machine):
        return f"dixit-{os.getpid()}-{machine}"

    def _ip(self, machine, command):
        subprocess.run(["ip", "-n", self._name(machine), *command.split()], check=True)
