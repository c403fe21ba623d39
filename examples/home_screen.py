"""A home screen in a terminal: open matches, invitations and notices, kept current.

python3 examples/home_screen.py --accept    # as a new guest, who accepts every invitation
BANANAMOTH_TOKEN=... python3 examples/home_screen.py
"""

import argparse
import os
import sys
from contextlib import suppress

from client import Client, Json, Refused

# Nothing tells that a turn has passed or a table has filled, so the lists are read this often.
REFRESH_SECONDS = 25


class HomeScreen:
    def __init__(self, me: Client) -> None:
        self.me = me
        # Before the lists: whatever happens while they load then comes as a notice.
        counts = me.get("me/notices/?limit=1")
        self.seq: int = counts["last_seq"]
        self.unread: int = counts["unread"]
        self.matches: list[Json] = []
        self.invitations: list[Json] = []
        self.players: list[Json] = []
        self._etag: str | None = None

    def refresh(self) -> None:
        page, self._etag = self.me.get_if_changed("me/matches/?limit=200", self._etag)
        if page is not None:
            self.matches = sorted(page["results"], key=lambda match: not match["your_turn"])
        self.invitations = self.me.get("me/invitations/")["results"]
        self.players = self.me.get("me/recent-players/?limit=5")["results"]

    def wait_for_notices(self) -> list[Json]:
        page = self.me.get(f"me/notices/?after={self.seq}&wait={REFRESH_SECONDS}")
        notices: list[Json] = page["results"]
        if notices:
            self.seq = notices[-1]["seq"]
        return notices

    def mark_read(self) -> None:
        self.unread = self.me.post("me/notices/read/", seq=self.seq)["unread"]

    def accept(self, invitation: Json) -> bool:
        try:
            self.me.post(f"me/invitations/{invitation['id']}/accept/")
        except Refused as refusal:  # The table has filled or started since the list was read.
            print(refusal)
            return False
        return True

    def text(self) -> str:
        lines = [f"== Home ({self.unread} unread)"]
        for match in self.matches:
            turn = ": your turn" if match["your_turn"] else ""
            lines.append(f"{match['game']} {match['code']}, {match['status']}{turn}")
        for one in self.invitations:
            where = one["game"] if one["kind"] == "match" else one["name"] or f"a {one['kind']}"
            inviter = one["inviter"]["display_name"]
            lines.append(f"{inviter} invites you to {where} as a {one['role']}")
        if self.players:
            lines.append("Played with: " + ", ".join(one["display_name"] for one in self.players))
        return "\n".join(lines)


def run(me: Client, accepts: bool) -> None:
    print("Your user_id:", me.get("me/")["id"])
    home, shown = HomeScreen(me), ""
    while True:
        home.refresh()
        if home.text() != shown:
            print(shown := home.text())
        if accepts and [one for one in home.invitations if home.accept(one)]:
            continue
        if notices := home.wait_for_notices():
            for notice in notices:
                if not notice["read"]:
                    print("*", notice["type"].replace("_", " "))
            home.mark_read()


def main() -> None:
    parser = argparse.ArgumentParser(description="Show a user's home screen, and keep it current.")
    parser.add_argument("--accept", action="store_true", help="accept every invitation")
    parser.add_argument("--name", default="Bao", help="of the guest, without BANANAMOTH_TOKEN")
    parser.add_argument("--server", default="http://127.0.0.1:8000")
    arguments = parser.parse_args()
    server, token = arguments.server, os.environ.get("BANANAMOTH_TOKEN")
    try:
        with suppress(KeyboardInterrupt):
            me = Client(server, token) if token else Client.guest(server, arguments.name)
            run(me, arguments.accept)
    except (ConnectionError, Refused) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
