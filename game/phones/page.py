"""Answers a browser's requests. A path is looked up in a table, and never reaches the disk."""

import gzip
from http import HTTPStatus
from pathlib import PurePosixPath

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from ..text.catalogue import shipped
from ..text.languages import ENGLISH, first_offered
from .messages import Files

SOCKET_PATH = "/play"
WORDS_PATH = "/words.json"  # answered with /CODE/words.json, in the phone's own language
_TYPES = {
    "": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
# The page runs only its own script, and no other site may show it in a frame.
_POLICY = "default-src 'self'; connect-src 'self' ws:; base-uri 'none'; frame-ancestors 'none'"
_KEPT_BY_BROWSER = (".svg", ".ttf")


def language_of(request: Request | None) -> str:
    """Return the code of the language that a phone asks for, in its address or its headers."""
    if request is None:
        return ENGLISH
    in_address = request.path.partition("?language=")[2]
    accepted = ",".join(request.headers.get_all("Accept-Language"))  # browsers list the best first
    return first_offered([in_address, *accepted.split(",")], shipped())


class Page:
    """The page's own files. Each is made and packed once, when it is first asked for."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._packed: dict[str, bytes] = {}

    def answer(self, request: Request) -> Response | None:
        """Return a file or a refusal, or None to let the page open its WebSocket."""
        path, headers = request.path.partition("?")[0], request.headers
        if path == SOCKET_PATH:
            own_origin = [f"http://{host}" for host in headers.get_all("Host")]
            is_own_page = len(own_origin) == 1 and headers.get_all("Origin") == own_origin
            return None if is_own_page else _response(HTTPStatus.FORBIDDEN)
        if path == WORDS_PATH and path not in self._files:
            path = f"/{language_of(request)}{path}"
        if path not in self._files:
            return _response(HTTPStatus.NOT_FOUND)
        if path not in self._packed:
            self._packed[path] = gzip.compress(self._files[path]())
        takes_gzip = "gzip" in "".join(headers.get_all("Accept-Encoding"))
        body = self._packed[path] if takes_gzip else gzip.decompress(self._packed[path])
        response, suffix = _response(HTTPStatus.OK, body), PurePosixPath(path).suffix
        response.headers["Content-Type"] = _TYPES[suffix]
        is_kept = suffix in _KEPT_BY_BROWSER
        response.headers["Cache-Control"] = "max-age=3600" if is_kept else "no-cache"
        if takes_gzip:
            response.headers["Content-Encoding"] = "gzip"
        return response


def _response(status: HTTPStatus, body: bytes = b"") -> Response:
    headers = {
        "Connection": "close",
        "Content-Length": str(len(body)),
        "Content-Security-Policy": _POLICY,
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status.value, status.phrase, Headers(headers), body)
