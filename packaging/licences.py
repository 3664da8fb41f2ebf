"""Finds the licence of every file that an installer ships, and stops the build if one has none."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from fnmatch import fnmatchcase
from importlib import metadata
from pathlib import Path, PurePosixPath

import msgspec
from workshop import BUILD, HERE, ROOT, fresh

KEPT = HERE / "notices"
INDEX = tomllib.loads((KEPT / "index.toml").read_text("utf-8"))
LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|AUTHORS", re.IGNORECASE)


class File(msgspec.Struct):
    name: str
    source: str
    # As PyInstaller has it: a shared library is a BINARY, and a compiled module an EXTENSION.
    kind: str


class Contents(msgspec.Struct):
    """What boardroom.spec lists: the frozen files of others, and the Python that froze them."""

    python: str
    site: str
    standard_library: str
    files: list[File]


@dataclass(frozen=True)
class Package:
    name: str
    texts: tuple[Path, ...]
    # A wheel or a Python carries others' libraries. One from conda or dpkg is a single work.
    bundles: bool

    def text(self) -> bytes:
        return b"\n".join(path.read_bytes() for path in self.texts)

    def covers(self, file: File) -> bool:
        if self.texts and self.bundles and file.kind == "BINARY":
            library = re.escape(_library(file))
            return bool(re.search(rf"(?i)\b(lib)?{library}\d*\b".encode(), self.text()))
        return bool(self.texts)


def frozen(system: str) -> Contents:
    listing = BUILD / f"{system}-work" / "boardroom" / "contents.json"
    return msgspec.json.decode(listing.read_bytes(), type=Contents)


def write_notices(folder: Path, contents: Contents) -> None:
    """Adds NOTICE and the licences, with a list of the files that each licence applies to."""
    texts, applies = find(contents)
    licences = fresh(folder / "licences")
    for name, text in texts.items():
        (licences / name).write_bytes(text)
    lines = [f"{name}: {', '.join(sorted(applies[name]))}\n" for name in sorted(applies)]
    (licences / "CONTENTS.txt").write_text("".join(lines), "utf-8")
    for font in (ROOT / "assets" / "fonts").glob("*.txt"):
        shutil.copy(font, licences)
    shutil.copy(ROOT / "NOTICE", folder / "NOTICE.txt")


def find(contents: Contents) -> tuple[dict[str, bytes], dict[str, set[str]]]:
    """Each licence's text by its file name, and the names of the licences for each shipped file."""
    owners = _conda_files(_local(contents.python)) | _wheel_files(_local(contents.site))
    packages: dict[str, Package] = {}
    applies: dict[str, set[str]] = {}
    unlicensed = []
    for file in contents.files:
        source = _local(file.source)
        owner = owners.get(_key(source)) or _python(source, contents) or _debian_package(source)
        found = _kept(file) + ([owner] if owner and owner.covers(file) else [])
        if not found:
            unlicensed.append(f"  {file.name}, from {source}")
        # Windows and macOS would take `OpenSSL.txt` and `openssl.txt` for one file.
        names = [packages.setdefault(each.name.casefold(), each).name + ".txt" for each in found]
        applies.setdefault(file.name, set()).update(names)
    if unlicensed:
        advice = "Leave each out in boardroom.spec, or give it a text in packaging/notices."
        sys.exit("\n".join(["No licence was found for:", *unlicensed, advice]))
    return {f"{package.name}.txt": package.text() for package in packages.values()}, applies


def _kept(file: File) -> list[Package]:
    return [
        Package(name, (KEPT / f"{name}.txt",), bundles=False)
        for group in INDEX["kept"]
        if any(fnmatchcase(f"/{file.name}".lower(), f"*/{each}") for each in group["files"])
        for name in group["texts"]
    ]


def _library(file: File) -> str:
    """The name by which a wheel's licence file would call a library: png for libpng16-1d.so.16."""
    stem = re.split(r"[-.]", PurePosixPath(file.name).name.lower())[0]
    name = stem.removeprefix("lib").rstrip("0123456789")
    return str(INDEX["known-as"].get(name, name))


def _wheel_files(site: Path) -> dict[str, Package]:
    owners: dict[str, Package] = {}
    for wheel in metadata.distributions(path=[str(site)]):
        files = wheel.files or []
        about = [file for file in files if file.parts[0].endswith(".dist-info")]
        texts = tuple(site / file for file in about if LICENCE_FILE.match(file.name))
        package = Package(f"{wheel.name}-{wheel.version}", texts, bundles=True)
        owners |= {_key(site / file): package for file in files}
    return owners


def _conda_files(prefix: Path) -> dict[str, Package]:
    owners: dict[str, Package] = {}
    for path in prefix.glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        found = Path(record["extracted_package_dir"], "info", "licenses").rglob("*")
        texts = [
            text
            for text in sorted(found)
            if text.is_file() and text.suffix.lower() not in (".docx", ".rtf")
        ]
        package = Package(f"{record['name']}-{record['version']}", tuple(texts), bundles=False)
        owners |= {_key(prefix / file): package for file in record["files"]}
    return owners


def _python(source: Path, contents: Contents) -> Package | None:
    # Windows keeps the compiled modules of the standard library beside it.
    folders = _local(contents.standard_library), _local(contents.python) / "DLLs"
    if any(map(source.is_relative_to, folders)) and "site-packages" not in source.parts:
        return Package("Python", (KEPT / "Python.txt",), bundles=True)
    return None


def _debian_package(source: Path) -> Package | None:
    if not shutil.which("dpkg"):
        return None
    # dpkg knows a file by one path, though /lib and /usr/lib are the same folder.
    real = str(source.resolve())
    search = ["dpkg", "--search", real, real.removeprefix("/usr")]
    name = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
    terms = Path("/usr/share/doc", name, "copyright")
    return Package(name, (terms,), bundles=False) if name and terms.exists() else None


def _local(path: str) -> Path:
    """Under wine, drive Z: is the root of this system."""
    return Path(path if os.name == "nt" else path.replace("\\", "/").removeprefix("Z:"))


def _key(path: Path) -> str:
    # Windows finds a library by the spelling of whatever imports it.
    return os.path.realpath(path).casefold()
