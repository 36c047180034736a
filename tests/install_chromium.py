"""Sees to it that the browser tests have a Chromium. `make test` runs this first."""

import os
import shutil
import subprocess
import sys


def succeeds(*command):
    return subprocess.run(command, check=False).returncode == 0


def from_debian(package):
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not root or not shutil.which("apt-get"):
        return False
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    succeeds("apt-get", "update", "-qq")
    return succeeds("apt-get", "install", "-y", "-qq", package)


if __name__ == "__main__":
    present = shutil.which("chromium") or shutil.which("chromium-browser")
    present = present or (from_debian("chromium") and shutil.which("chromium"))
    if not present and not succeeds(sys.executable, "-m", "playwright", "install", "chromium"):
        sys.exit("The browser tests need Chromium: install it, and put it on PATH.")
