"""Serving the files that Vite built."""

import gzip
import os
from functools import lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

_PACKABLE = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class BuiltFiles(StaticFiles):
    """Each is compressed once. Doing so for each request would be work that nobody pays for."""

    async def check_config(self) -> None:
        """A missing folder is no fault here: the pages say how to build it."""

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        path, accepted = Path(full_path), Headers(scope=scope).get("accept-encoding", "")
        if path.suffix in _PACKABLE and "gzip" in accepted:
            body = _packed(path, stat_result.st_mtime_ns)
            response = Response(body, 200, {"Content-Encoding": "gzip"}, _PACKABLE[path.suffix])
        else:
            response = super().file_response(full_path, stat_result, scope, status_code)
        response.headers["Vary"] = "Accept-Encoding"
        return response


@lru_cache(maxsize=512)
def _packed(path: Path, modified: int) -> bytes:
    return gzip.compress(path.read_bytes())
