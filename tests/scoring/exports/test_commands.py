import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError

from accounts.models import User
from scoring.exports import reading
from tests.scoring.exports.downloads import exporter, fetch, read_ndjson, read_sheets
from tests.support.people import Person, ok


def test_the_command_writes_what_the_api_gives(world, clock, tmp_path, capsys):
    world.moth().finish_moth()
    world.banana()
    path = tmp_path / "Seats.CSV"
    call_command("export", "seats", path, "--game", "moth", "--since", "31 Jan 2026")
    through_api = fetch(exporter(world), "seats.csv", everything="true", game="moth")
    assert path.read_bytes() == through_api.content
    assert "--updated-since 2026-01-31T17:55:00.000Z" in capsys.readouterr().out
    call_command("export", "matches", tmp_path / "all.xlsx")
    assert len(read_sheets((tmp_path / "all.xlsx").read_bytes())["matches"]) == 2


def test_standard_output_holds_only_the_export(world, capsysbinary):
    party = world.moth()
    call_command("export", "matches", "-", "--format", "ndjson")
    assert [row["match_id"] for row in read_ndjson(capsysbinary.readouterr().out)] == [party.id]


@pytest.mark.parametrize("name", ["matches.csv", "matches.xlsx", "matches.parquet"])
def test_a_broken_export_leaves_the_earlier_file_alone(world, tmp_path, monkeypatch, name):
    def break_off(*_):
        yield None, None
        raise OperationalError("the database is gone")

    world.moth()
    (path := tmp_path / name).write_text("last night's")
    monkeypatch.setattr(reading, "_ranges", break_off)
    with pytest.raises(CommandError, match="broke off"):
        call_command("export", "matches", path)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "last night's"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["matches.txt"], "csv, ndjson, xlsx"),
        (["matches.csv", "--updated-since", "01/02/2026"], "--updated-since: .* is ambiguous"),
        (["nowhere/matches.csv"], "Can't write .*No such file"),
    ],
)
def test_bad_arguments_are_refused_by_name(db, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CommandError, match=cause):
        call_command("export", "matches", *arguments)
    assert list(tmp_path.iterdir()) == []


def test_granting_and_revoking_the_permission(world, capsys):
    login = {"username": "Ada", "password": "six moths in the garden"}
    ada = Person(world, **ok(world.nobody.post("accounts/", login), 201))
    for action, status, holders in (("grant", 200, "Ada\n"), ("revoke", 403, "")):
        call_command("export_permission", action, "ada")
        assert ada.get("exports/matches.csv?everything=true").status_code == status
        capsys.readouterr()
        call_command("export_permission", "list")
        assert capsys.readouterr().out == holders
    assert not User.objects.get().is_staff


def test_the_permission_command_says_what_it_could_not_do(db):
    User.objects.create_superuser("root")
    with pytest.raises(CommandError, match="still has the right"):
        call_command("export_permission", "revoke", "root")
    with pytest.raises(CommandError, match="No account has the username 'bao'"):
        call_command("export_permission", "grant", "bao")
