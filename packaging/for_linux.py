"""A .deb and a portable archive."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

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
    write_notices,
)

DEPENDS = "libegl1, libgl1, libxcb1, fontconfig, fonts-dejavu-core"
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
    run(sys.executable, *recipe("linux"))
    app = BUILD / "linux" / "boardroom"
    write_notices(app)
    _credit_system_libraries(app)
    return [_deb(app), _archive(app)]


def _credit_system_libraries(app: Path) -> None:
    """PyInstaller copies libraries from the building system, so their licences go along."""
    names = [f"*/{library.name}" for library in (app / "_internal").glob("*.so*")]
    owners = subprocess.run(["dpkg", "-S", *names], capture_output=True, text=True).stdout
    for package in {line.partition(":")[0] for line in owners.splitlines()}:
        if (terms := Path("/usr/share/doc", package, "copyright")).exists():
            shutil.copy(terms, app / "licences" / f"{package}.txt")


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
        "Depends": f"libc6 (>= {platform.libc_ver()[1]}), {DEPENDS}",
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
