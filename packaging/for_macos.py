"""An app in a disk image, signed and notarised if the environment holds the credentials."""

import os
import platform
import sys
from pathlib import Path

from workshop import BUILD, DIST, VERSION, fresh, recipe, run, write_notices

IDENTITY = "MACOS_SIGNING_IDENTITY"
NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_PASSWORD"}


def build() -> list[Path]:
    if sys.platform != "darwin":
        sys.exit("The macOS app can only be built on macOS; the release workflow does so.")
    run(sys.executable, *recipe("macos"))
    volume = fresh(BUILD / "dmg")
    app = volume / "Boardroom.app"
    run("ditto", BUILD / "macos" / app.name, app)
    write_notices(app / "Contents" / "Resources")
    write_notices(volume)
    (volume / "Applications").symlink_to("/Applications")

    identity = os.environ.get(IDENTITY)
    # Even without an identity it is signed afresh, since the notices have changed it.
    signature = (
        ("--timestamp", "--options", "runtime", "--sign", identity) if identity else ("--sign", "-")
    )
    run("codesign", "--force", "--deep", *signature, app)
    image = DIST / f"Boardroom-{VERSION}-macos-{platform.machine()}.dmg"
    run(
        "hdiutil",
        "create",
        "-ov",
        "-format",
        "UDZO",
        "-volname",
        "Boardroom",
        "-srcfolder",
        volume,
        image,
    )
    if identity:
        run("codesign", "--timestamp", "--sign", identity, image)
    if identity and all(map(os.environ.get, NOTARY.values())):
        account = [word for flag, name in NOTARY.items() for word in (flag, os.environ[name])]
        run("xcrun", "notarytool", "submit", image, "--wait", *account)
        run("xcrun", "stapler", "staple", image)
    return [image]
