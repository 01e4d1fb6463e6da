"""A stretch of network that a test can cut."""

import select
import socket
import socketserver
import threading


class Relay(socketserver.ThreadingTCPServer):
    """Passes connections on to the test's server. While `cut` is set, it drops them all."""

    def __init__(self, test):
        super().__init__(("127.0.0.1", 0), None)
        self.target = ("127.0.0.1", int(test.address.split(":")[1]))
        self.address = "%s:%d" % self.server_address
        self.cut = False
        threading.Thread(target=self.serve_forever, args=[0.02]).start()
        test.addCleanup(self.close)

    def finish_request(self, request, client_address):
        with socket.create_connection(self.target) as server:
            other = {request: server, server: request}
            while not self.cut:
                for end in select.select(list(other), [], [], 0.02)[0]:
                    try:
                        data = end.recv(65536)
                        other[end].sendall(data)
                    except ConnectionError:
                        return
                    if not data:
                        return

    def close(self):
        self.cut = True
        self.shutdown()
        self.server_close()
