"""An app in a disk image, signed and notarised if the environment holds the credentials."""

# macholib has no types, and PyInstaller installs it only on macOS.
# mypy: disable-error-code="import-not-found,import-untyped"

import os
import platform
import plistlib
import sys
from pathlib import Path

from licences import frozen, write_notices
from macholib.mach_o import CPU_TYPE_NAMES, LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX
from macholib.MachO import MachO
from macholib.util import is_platform_file
from workshop import BUILD, DIST, VERSION, fresh, recipe, run

IDENTITY = "MACOS_SIGNING_IDENTITY"
NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_PASSWORD"}


def build() -> list[Path]:
    run(sys.executable, *recipe("macos"))
    volume = fresh(BUILD / "dmg")
    app = volume / "Boardroom.app"
    run("ditto", BUILD / "macos" / app.name, app)
    state_minimum(app, platform.machine())
    for folder in (app / "Contents" / "Resources", volume):
        write_notices(folder, frozen("macos"))
    (volume / "Applications").symlink_to("/Applications")

    identity = os.environ.get(IDENTITY)
    # Even without an identity it is signed afresh, since its contents have changed.
    signature = (
        ("--timestamp", "--options", "runtime", "--sign", identity) if identity else ("--sign", "-")
    )
    run("codesign", "--force", "--deep", *signature, app)
    image = DIST / f"Boardroom-{VERSION}-macos-{platform.machine()}.dmg"
    layout = ("-format", "UDZO", "-volname", "Boardroom", "-srcfolder", volume)
    # It fails with "Resource busy" while the system is scanning the new files.
    run("hdiutil", "create", "-ov", *layout, image, tries=6)
    if identity:
        run("codesign", "--timestamp", "--sign", identity, image)
    if identity and all(map(os.environ.get, NOTARY.values())):
        account = [word for flag, name in NOTARY.items() for word in (flag, os.environ[name])]
        run("xcrun", "notarytool", "submit", image, "--wait", *account)
        run("xcrun", "stapler", "staple", image)
    return [image]


def state_minimum(app: Path, architecture: str) -> None:
    """Has the app ask for the oldest macOS that all of its binaries are built for."""
    files = [path for path in app.rglob("*") if path.is_file() and is_platform_file(path)]
    major, minor = max(minimum(path, architecture) for path in files)
    plist = app / "Contents" / "Info.plist"
    info = plistlib.loads(plist.read_bytes()) | {"LSMinimumSystemVersion": f"{major}.{minor}"}
    plist.write_bytes(plistlib.dumps(info))
    print(f"The app needs macOS {major}.{minor} on {architecture}.", file=sys.stderr)


def minimum(binary: Path, architecture: str) -> tuple[int, int]:
    versions = [
        command.minos if load.cmd == LC_BUILD_VERSION else command.version
        for part in MachO(binary, allow_unknown_load_commands=True).headers
        if CPU_TYPE_NAMES[part.header.cputype].lower() == architecture
        for load, command, _ in part.commands
        if load.cmd in (LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX)
    ]
    if not versions:
        sys.exit(f"{binary} is not built for macOS on {architecture}.")
    return versions[0] >> 16, versions[0] >> 8 & 0xFF
