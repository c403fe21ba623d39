from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"
    periodic_jobs = (("accounts.reset_mail.send_due", 1),)
