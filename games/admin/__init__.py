"""The admin site: the dispute desk, and read-only views whose actions call services."""

from django.contrib import admin

from games.admin import audit, disputes, login, matches, records, users

__all__ = ["audit", "disputes", "matches", "records", "users"]

admin.site.site_header = admin.site.site_title = "bananamoth"
admin.site.enable_nav_sidebar = False  # The lists need the width.
admin.site.login_form = login.LoginForm
admin.site.index_title = "Administration"
