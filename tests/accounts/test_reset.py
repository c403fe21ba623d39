import runpy
import ssl

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import reset_mail
from accounts.models import ResetRequest, User
from config.env import mail as mail_settings
from tests.privacy.mail import MailServer, links_in
from tests.privacy.support import PASSWORD, account, log_in, places_of
from tests.support.people import ok, refusal
from tests.support.programs import self_signed

NEW = "seven ripe bananas"
PUBLIC_URL = "https://games.example.org"


@pytest.fixture
def read_settings(monkeypatch):
    def read(**given):
        values = {"EMAIL_FROM": "Moth <moth@example.org>", "PUBLIC_URL": PUBLIC_URL} | given
        for name, value in values.items():
            monkeypatch.setenv(f"BANANAMOTH_{name}", value)
        found = runpy.run_path(mail_settings.__file__)
        return {name: value for name, value in found.items() if name.isupper() and name[0] != "_"}

    return read


@pytest.fixture
def use_mail(settings, read_settings):
    def use(url):
        for name, value in read_settings(EMAIL_URL=url).items():
            setattr(settings, name, value)
        settings.PUBLIC_URL = PUBLIC_URL
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"

    return use


@pytest.fixture
def mail(use_mail):
    with MailServer() as server:
        use_mail(f"smtp://127.0.0.1:{server.port}")
        yield server


def ask(world, email, **options):
    return world.nobody.post("password-resets/", {"email": email}, **options)


def code_for(person, mail):
    ok(ask(person.world, person.email), 204)
    reset_mail.send_due()
    [link] = links_in(mail.messages.pop())
    return link.removeprefix(f"{PUBLIC_URL}/#/reset/")


def confirm(world, code, password=NEW):
    return world.nobody.post("password-resets/confirm/", {"code": code, "password": password})


def test_a_link_from_the_mail_sets_the_password_once_and_logs_everyone_out(world, mail):
    ada = account(world, email="Ada@Example.org")
    headers = {"Host": "elsewhere.invalid", "Accept-Language": "fa"}
    ok(ask(world, " ADA@example.ORG ", headers=headers), 204)
    assert mail.messages == []
    reset_mail.send_due(), reset_mail.send_due()
    [message] = mail.messages
    assert (message.recipients, message["From"]) == ([ada.email], "Moth <moth@example.org>")
    assert "گذرواژه" in message["Subject"]
    assert ada.user["username"] in message.get_content()
    origin, code = links_in(message)[0].split("/#/reset/")
    assert origin == PUBLIC_URL
    assert places_of(code.rpartition("-")[2]) == {}

    assert "password" in ok(confirm(world, code, "password"), 400)["errors"]
    ok(confirm(world, f" {code}\n"), 204)
    assert refusal(confirm(world, code, PASSWORD)) == (409, "bad_reset_code")
    assert refusal(ada.get("me/")) == (401, "bad_token")
    assert refusal(log_in(ada)) == (401, "bad_credentials")
    ok(log_in(ada, NEW), 201)


def test_an_unknown_address_costs_the_same_queries_and_gets_the_same_answer(world, mail):
    seen = []
    for email in (account(world).email, "nobody@example.org"):
        with CaptureQueriesContext(connection) as queries:
            answer = ask(world, email)
        assert not [query for query in queries if "accounts_user" in query["sql"]]
        seen.append((answer.status_code, answer.content, list(answer.headers), len(queries)))
    assert seen[0] == seen[1]
    reset_mail.send_due()
    assert (len(mail.messages), ResetRequest.objects.count()) == (1, 0)


@pytest.mark.parametrize("spoiler", ["time", "password", "address", "suspension", "deletion"])
def test_a_link_ends_with_what_it_was_made_for(world, mail, clock, spoiler):
    ada = account(world)
    code = code_for(ada, mail)
    {
        "time": lambda: clock.advance(30 * 60 + 1),
        "password": lambda: ada.post("me/password/", {"old_password": PASSWORD, "password": NEW}),
        "address": lambda: ada.delete("me/email/"),
        "suspension": lambda: User.objects.update(is_active=False),
        "deletion": lambda: ada.delete("me/"),
    }[spoiler]()
    assert refusal(confirm(world, code)) == (409, "bad_reset_code")


def test_a_code_fits_only_its_own_account(world, mail):
    owner, _, signature = code_for(account(world), mail).partition("-")
    other = account(world).user["id"].replace("-", "")
    for code in (f"{other}-{signature}", owner, f"{owner}-x-y", f"{owner}-é-é", "-", "\0"):
        assert refusal(confirm(world, code)) == (409, "bad_reset_code")


def test_accounts_that_share_an_address_get_one_mail(world, mail):
    people = [account(world, email="both@example.org") for _ in range(2)]
    ok(ask(world, "both@example.org"), 204)
    reset_mail.send_due()
    [message] = mail.messages
    ok(confirm(world, links_in(message)[1].rpartition("/")[2]), 204)
    assert [log_in(person, NEW).status_code for person in people] == [401, 201]


def test_a_refused_mail_is_tried_again_for_a_while_and_logs_no_secret(world, mail, clock, caplog):
    ada, mail.refuses = account(world), True
    ok(ask(world, ada.email), 204)
    reset_mail.send_due(), reset_mail.send_due()
    assert caplog.messages == ["A mail for a password reset was not sent: SMTPDataError 451"]
    clock.advance(10 * 60)
    ok(ask(world, ada.email), 204)
    reset_mail.send_due()
    mail.refuses = False
    clock.advance(5 * 60)
    reset_mail.send_due()
    assert (len(mail.messages), ResetRequest.objects.count()) == (1, 0)


def test_mails_are_limited_by_recipient_and_by_who_asks(world, mail, settings, clock):
    settings.RATES = settings.RATES | {"mails": (2, 3600), "mails_per_address": (3, 3600)}
    emails = ["a@example.org", "A@example.org", "a@EXAMPLE.org", "b@example.org", "c@example.org"]
    assert [ask(world, email).status_code for email in emails] == [204, 204, 429, 204, 429]


def test_without_a_mail_server_the_refusal_says_so(world):
    assert refusal(ask(world, account(world).email)) == (409, "mail_not_set_up")


def test_the_password_goes_only_to_a_server_with_a_trusted_certificate(
    world, mail, use_mail, tmp_path, monkeypatch
):
    files = self_signed(tmp_path, "IP:127.0.0.1")
    mail.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    mail.tls.load_cert_chain(*files)
    use_mail(f"smtp+tls://moth%40example.org:p%2Fw@127.0.0.1:{mail.port}")
    ada = account(world)
    ok(ask(world, ada.email), 204)
    reset_mail.send_due()
    assert (mail.log_ins, mail.messages) == ([], [])
    monkeypatch.setenv("SSL_CERT_FILE", str(files[0]))
    assert code_for(ada, mail)
    assert mail.log_ins == ["\0moth@example.org\0p/w"]


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"EMAIL_URL": "imap://u:hunter2@mail.invalid:143"}, "EMAIL_URL must"),
        ({"EMAIL_URL": "smtps://u:hunter2/x@mail.invalid"}, "EMAIL_URL must"),
        ({"EMAIL_URL": "smtps://u:hunter2@mail.invalid:port"}, "EMAIL_URL must"),
        ({"EMAIL_URL": "smtps://u:hunter2@"}, "EMAIL_URL must"),
        ({"EMAIL_URL": "smtp://u:hunter2@mail.invalid"}, "unencrypted"),
        ({"EMAIL_URL": "smtps://u:hunter2@mail.invalid", "EMAIL_FROM": ""}, "EMAIL_FROM"),
        ({"EMAIL_URL": "smtps://u:hunter2@mail.invalid", "PUBLIC_URL": ""}, "PUBLIC_URL"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_without_the_password(read_settings, given, named):
    with pytest.raises(ImproperlyConfigured, match=named) as refused:
        read_settings(**given)
    assert "hunter2" not in str(refused.value)
    assert "\n" not in str(refused.value)
