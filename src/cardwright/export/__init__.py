"""A static site: the server's own pages, with Python in a worker where the server would be."""

from cardwright.export.folder import ExportError, earlier_files, write_site
from cardwright.export.site import build_site

__all__ = ["ExportError", "build_site", "earlier_files", "write_site"]
