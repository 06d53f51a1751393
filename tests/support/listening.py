"""A mail server and a chat of the tests' own, on loopback."""

import json
import socket
import threading
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from aiosmtpd.controller import Controller


class MailServer:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.url = f"mailto://127.0.0.1:{port}?from=referee@club.test"
        self.controller = Controller(self, "127.0.0.1", port, server_hostname="club.test")
        self.received, self.refused, self.refusing = [], 0, False
        self.meanwhile = lambda: None

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 - aiosmtpd's name
        await server.loop.run_in_executor(None, self.meanwhile)
        if self.refusing:
            self.refused += 1
            return "451 Try later"
        message = message_from_bytes(envelope.content, policy=policy.default)
        message.recipients = envelope.rcpt_tos
        self.received.append(message)
        return "250 OK"

    @property
    def subjects(self):
        return [message["Subject"] for message in self.received]


@pytest.fixture
def mail():
    server = MailServer()
    server.controller.start()
    yield server
    server.controller.stop()


class Chat(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Post)
        self.url = f"json://club:hunter2@127.0.0.1:{self.server_port}/hook"
        self.received, self.status = [], 200


class Post(BaseHTTPRequestHandler):
    def do_POST(self):
        posted = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.server.status == 200:
            self.server.received.append(posted)
        self.send_response(self.server.status)
        self.end_headers()

    def log_message(self, *said):
        pass


@pytest.fixture
def chat():
    with Chat() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
