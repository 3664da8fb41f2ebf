"""Runs Boardroom from this checkout, first setting up whatever is missing.

python run.py [ARGS]               the `boardroom` command; without ARGS, the app
python run.py test [PYTEST ARGS]   the tests
python run.py package SYSTEM       installers for linux, windows or macos, in dist/
"""

# Every Python must get as far as being told what to use, so this file keeps to Python 2's syntax.
# ruff: noqa: UP031
# mypy: allow-untyped-defs, allow-untyped-calls
import os
import platform
import runpy
import sys
import sysconfig

# The limits are those of the wheels of the PySide6 releases that pyproject.toml names.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
OLDEST_GLIBC = {"linux-x86_64": (2, 34), "linux-aarch64": (2, 39)}
WINDOWS = ("win-amd64", "win-arm64")
DARWIN_AHEAD_OF_MACOS = 9


def unmet_need():
    """What Boardroom needs and what it has found instead, or None if it can run here."""
    python, system = sys.version_info[:2], sysconfig.get_platform()
    if not OLDEST_PYTHON <= python <= NEWEST_PYTHON:
        wanted = "Python %d.%d to %d.%d" % (OLDEST_PYTHON + NEWEST_PYTHON)
        return wanted, "Python %d.%d.%d" % sys.version_info[:3]
    if platform.python_implementation() != "CPython":
        return "the ordinary Python from python.org", platform.python_implementation()
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "the ordinary build of Python", "the free-threaded build"
    if sys.maxsize < 2**32:
        return "a 64-bit Python", "a 32-bit one"
    if system in OLDEST_GLIBC:
        return _unmet_by_linux(OLDEST_GLIBC[system])
    if system.startswith("macosx"):
        return _unmet_by_macos(python)
    if system not in WINDOWS:
        return "a Python for Windows, macOS or Linux, on x86-64 or ARM64", "one for " + system
    return None


def _unmet_by_linux(oldest):
    wanted = "a Linux with glibc %d.%d or newer, such as Debian 13 or Ubuntu 24.04" % oldest
    library, version = platform.libc_ver()
    if library != "glibc":
        return wanted, "one without glibc"
    if tuple(map(int, version.split(".")[:2])) < oldest:
        return wanted, "one with glibc " + version
    return None


def _unmet_by_macos(python):
    # By the kernel's version, since macOS tells some builds of Python that it is 10.16.
    version = int(platform.release().split(".")[0]) - DARWIN_AHEAD_OF_MACOS
    if version < 13:
        return "macOS 13 or newer", "an older one"
    if version == 13 and python >= (3, 15):
        return "Python 3.11 to 3.14 on macOS 13", "Python %d.%d" % python
    return None


def main():
    need = unmet_need()
    if need is not None:
        sys.exit("Boardroom needs %s; this is %s." % need)
    root = os.path.dirname(os.path.realpath(__file__))
    runpy.run_path(os.path.join(root, "packaging", "checkout.py"), run_name="__main__")


if __name__ == "__main__":
    main()
