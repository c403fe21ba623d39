"""Checking a match's settings, and changing a lobby's options."""

from uuid import UUID

from accounts.models import User
from apikit import parsing
from apikit.languages import phrase
from apikit.problems import Invalid
from apikit.shapes import Json
from games import referee
from games.engine.protocol import Game, Options
from games.lobby import limits, roster
from games.referee.snapshot import Snapshot

NOT_OFFERED = phrase("This game can't be played with {cards} cards.")
SERVER_IS_BLIND = phrase("The server can't see physical cards. Choose `table` or `referee`.")
NOTHING_TO_FIX = phrase("The server does not deal physical cards. Leave this option out.")
ONLY_VIRTUAL = phrase("This needs virtual cards. Leave this option out.")
BOTS_NEED_IT = phrase("The bots can't play without this. Remove them first.")


def check_settings(game: Game, options: Options, cards: str, judge: str) -> None:
    if cards not in game.rules:
        raise Invalid.field("cards", NOT_OFFERED, cards=cards)
    if cards == "physical" and judge == "server":
        raise Invalid.field("judge", SERVER_IS_BLIND)
    if cards == "physical" and options.fixes_chance:
        raise Invalid.field(f"options.{min(options.secret_names)}", NOTHING_TO_FIX)
    for name in options.virtual_names:
        if cards == "physical" and not options.is_default(name):
            raise Invalid.field(f"options.{name}", ONLY_VIRTUAL)


def change(match_id: UUID, host: User, changes: Json) -> Snapshot:
    with referee.locked(match_id, host.pk) as sitting:
        snapshot, match = sitting.snapshot, sitting.match
        roster.require_host(snapshot, host)
        roster.require_lobby(sitting)
        merged = snapshot.game.options.merged(match.options, changes)
        options = parsing.validate(snapshot.game.options, merged, within="options")
        check_settings(snapshot.game, options, match.cards, match.judge)
        if snapshot.has_bots and (lacking := lacking_for_bots(snapshot.game, options)):
            raise Invalid.field(f"options.{min(lacking)}", BOTS_NEED_IT)
        limits.count_change(match, host.pk)
        roster.store_options(sitting, options)
    return snapshot


def lacking_for_bots(game: Game, options: Options) -> Json:
    needs = game.bot.needs if game.bot else {}
    return {name: value for name, value in needs.items() if getattr(options, name) != value}
