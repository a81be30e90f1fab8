"""A proxy on loopback that breaks connections to a test's own server."""

import selectors
import socket
import threading
from contextlib import suppress

from sqlalchemy import make_url

from tests.support.servers import HOST


class Proxy:
    """`url` leads to the database through it. One thread serves all connections, so packets have an order."""

    def __init__(self, url):
        target = make_url(url)
        self._target, self._listener = (HOST, target.port), socket.create_server((HOST, 0))
        self.url = target.set(port=self._listener.getsockname()[1]).render_as_string()
        self.down = False
        self.cut_packet = None
        self._passes, self._refusals, self._then_refuse = -1, 0, 0
        self._peers, self._lock, self._open = {}, threading.RLock(), True
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._listener, selectors.EVENT_READ)
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def cut(self):
        """Close every connection."""
        with self._lock:
            for end in list(self._peers):
                self._close(end)

    def cut_after(self, packets, *, then_refuse=0):
        """Pass so many packets, either way, and lose the next with every connection. None for never."""
        with self._lock:
            self._passes = -1 if packets is None else packets
            self._then_refuse, self._refusals, self.cut_packet = then_refuse, 0, None

    def _serve(self):
        while self._open:
            for key, _ in self._selector.select(0.05):
                with self._lock:
                    if key.fileobj is self._listener:
                        self._accept()
                    elif key.fileobj in self._peers:
                        self._forward(key.fileobj)

    def _accept(self):
        client, _ = self._listener.accept()
        if self.down or self._refusals:
            self._refusals = max(self._refusals - 1, 0)
            client.close()
            return
        server = socket.create_connection(self._target)
        self._peers |= {client: server, server: client}
        for end in client, server:
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._selector.register(end, selectors.EVENT_READ)

    def _forward(self, end):
        peer = self._peers[end]
        with suppress(OSError):
            if packet := end.recv(1 << 16):
                self._passes -= 1
                if self._passes == -1:
                    self.cut_packet, self._refusals = packet, self._then_refuse
                    self.cut()
                else:
                    peer.sendall(packet)
                return
        self._close(end)
        self._close(peer)

    def _close(self, end):
        del self._peers[end]
        self._selector.unregister(end)
        end.close()

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._open = False
        self._thread.join()
        self.cut()
        self._selector.close()
        self._listener.close()
