"""A .deb and a portable archive."""

import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

from licences import frozen, write_notices
from workshop import (
    BUILD,
    DIST,
    HERE,
    ICONS,
    LOGO,
    PROJECT,
    VERSION,
    fresh,
    need,
    recipe,
    run,
)

FONTS = "fontconfig, fonts-dejavu-core"
# miniaudio loads whichever of these it finds. Without them the app is silent.
SOUND = "libpulse0, libasound2t64 | libasound2"
DESKTOP_FILES = {
    HERE / "linux" / "boardroom.desktop": "applications",
    HERE / "linux" / "boardroom.xml": "mime/packages",
    ICONS / "boardroom.png": "icons/hicolor/256x256/apps",
    LOGO: "icons/hicolor/scalable/apps",
}


def build() -> list[Path]:
    if sys.platform != "linux":
        sys.exit("The Linux packages can only be built on Linux.")
    need("dpkg-deb", "Build on Debian or Ubuntu.")
    need("objdump", "Install the package binutils.")
    run(sys.executable, *recipe("linux"))
    app = BUILD / "linux" / "boardroom"
    write_notices(app, frozen("linux"))
    return [_deb(app), _archive(app)]


def requirements(app: Path) -> tuple[str, set[str]]:
    """The oldest glibc that all of the app's binaries run on, and the libraries that it lacks."""
    files = [path for path in app.rglob("*") if path.is_file()]
    binaries = [path for path in files if path.read_bytes().startswith(b"\x7fELF")]
    headers = subprocess.check_output(["objdump", "--private-headers", *binaries], text=True)
    glibc = max(int(minor) for minor in re.findall(r"\bGLIBC_2\.(\d+)", headers))
    needed = set(re.findall(r"NEEDED +(\S+)", headers))
    return f"2.{glibc}", needed - {path.name for path in binaries}


def _depends(app: Path) -> str:
    glibc, libraries = requirements(app)
    print(f"The app needs glibc {glibc}.", file=sys.stderr)
    paths = [f"*/{platform.machine()}-linux-gnu/{library}" for library in libraries]
    owners = subprocess.run(["dpkg", "--search", *paths], stdout=subprocess.PIPE, text=True)
    if owners.returncode:
        sys.exit("The app links to the libraries above. Install them, then build again.")
    packages = {line.partition(":")[0] for line in owners.stdout.splitlines()} - {"libc6"}
    return ", ".join([f"libc6 (>= {glibc})", *sorted(packages), FONTS])


def _add_desktop_files(share: Path) -> None:
    for file, folder in DESKTOP_FILES.items():
        (share / folder).mkdir(parents=True, exist_ok=True)
        shutil.copy(file, share / folder)


def _deb(app: Path) -> Path:
    tree = fresh(BUILD / "deb")
    shutil.copytree(app, tree / "opt" / "boardroom", symlinks=True)
    _add_desktop_files(tree / "usr" / "share")
    (fresh(tree / "usr" / "bin") / "boardroom").symlink_to("/opt/boardroom/boardroom")
    shutil.copy(app / "NOTICE.txt", fresh(tree / "usr/share/doc/boardroom") / "copyright")
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = {
        "Package": "boardroom",
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": "The Boardroom developers",
        "Section": "games",
        "Priority": "optional",
        "Installed-Size": sum(file.lstat().st_size for file in tree.rglob("*")) // 1024,
        "Depends": _depends(app),
        "Recommends": SOUND,
        "Description": PROJECT["description"],
    }
    fields = "".join(f"{name}: {value}\n" for name, value in control.items())
    (fresh(tree / "DEBIAN") / "control").write_text(fields, "utf-8")
    deb = DIST / f"boardroom_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zgzip", "-z6", "--build", tree, deb)
    return deb


def _archive(app: Path) -> Path:
    _add_desktop_files(app / "share")
    shutil.copy(HERE / "linux" / "add-to-menu", app)
    name = DIST / f"boardroom-{VERSION}-linux-{platform.machine()}"
    return Path(
        shutil.make_archive(str(name), "gztar", app.parent, app.name, owner="root", group="root")
    )
