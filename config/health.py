from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from apikit.problems import WRONG_METHOD, Problem
from apikit.responses import json_response, problem_response


@csrf_exempt
def healthz(request: HttpRequest) -> HttpResponse:
    """200 while this process can reach the database; a failure becomes a 503 like any other."""
    if request.method not in ("GET", "HEAD"):
        response = problem_response(request, Problem(WRONG_METHOD))
        response["Allow"] = "GET, HEAD"
        return response
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return json_response(b'{"status":"ok"}')
