"""What every process of the service imports before it reads its settings."""

# ruff: noqa: F401
import gc

import a2wsgi
import celery.app.amqp
import celery.apps.worker
import celery.bin.celery
import django.contrib.admin
import django.core.management.commands.migrate
import django.core.wsgi
import django.test
import prometheus_client
import psycopg
import redis
import requests
import uvicorn
import xlsxwriter
import yaml
from django.conf import settings

import games.shapes.unions

assert not settings.configured
gc.freeze()
