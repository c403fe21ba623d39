"""A mail server on loopback that speaks enough SMTP for a client, and keeps what it gets."""

import base64
import email
import email.policy
import re
import socketserver
import threading


class _Conversation(socketserver.StreamRequestHandler):
    def say(self, text):
        self.wfile.write(f"{text}\r\n".encode())

    def handle(self):
        server, recipients = self.server, []
        self.say("220 loopback")
        while line := self.rfile.readline().decode().strip():
            match line.upper().split()[0]:
                case "EHLO":
                    self.say("250-loopback\r\n250-STARTTLS\r\n250 AUTH PLAIN")
                case "STARTTLS":
                    self.say("220 go on")
                    self.request = server.tls.wrap_socket(self.request, server_side=True)
                    self.setup()
                case "AUTH":
                    server.log_ins.append(base64.b64decode(line.split()[2]).decode())
                    self.say("235 welcome")
                case "RCPT":
                    recipients.append(re.search("<(.*)>", line)[1])
                    self.say("250 ok")
                case "DATA":
                    self.say("354 go on")
                    self.receive(recipients)
                case "QUIT":
                    self.say("221 bye")
                    self.request.close()
                    return
                case _:
                    self.say("250 ok")

    def receive(self, recipients):
        lines = [line.removeprefix(b".") for line in iter(self.rfile.readline, b".\r\n")]
        message = email.message_from_bytes(b"".join(lines), policy=email.policy.default)
        message.recipients = recipients
        if self.server.refuses:
            self.say(f"451 not now: {recipients[0]} {links_in(message)[0]}")
        else:
            self.server.messages.append(message)
            self.say("250 queued")


class MailServer(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Conversation)
        self.port, self.tls, self.refuses = self.server_address[1], None, False
        self.messages, self.log_ins = [], []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def links_in(message):
    return re.findall(r"^https?://\S+", message.get_content(), re.MULTILINE)
