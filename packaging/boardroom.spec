"""The one PyInstaller recipe, for every system. `package.py` runs it, having drawn the icons."""

import json
import re
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import PyInstaller
from PyInstaller.depend.bindepend import binary_dependency_analysis
from PyInstaller.utils.hooks import copy_metadata

ROOT = Path(SPECPATH).parent
PACKAGES = (ROOT / "engines", ROOT / "desktop")
ICONS = ROOT / "build" / "icons"
VERSION = metadata.version("boardroom")
FILE_TYPES = {"save": "boardroom", "box": "boardroom-box"}

UNUSED_MODULES = ["PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL", "PIL.ImageQt"]
UNUSED_MODULES += ["PIL.ImageTk", "numpy", "pydoc", "setuptools", "tkinter", "unittest"]
UNUSED_FILES = re.compile(
    r"Qt6?(Network|Pdf|Qml|Quick|VirtualKeyboard|EglFS|EglFsKms)|opengl32sw|_avif|libavif"
    r"|/translations/|/plugins/(tls|networkinformation|egldeviceintegrations|generic)/"
    r"|q(eglfs|linuxfb|minimal|minimalegl|vkkhrdisplay|vnc|direct2d|pdf|gtk3|tiff|webp|tga|wbmp)\b"
    # Windows 10 and later have the last two themselves.
    r"|virtualkeyboard|ucrtbase|api-ms-win-"
)

own_files = [path for package in PACKAGES for path in package.rglob("*") if path.is_file()]
# Games are imported by name, so PyInstaller cannot find them for itself.
sources = [path for path in own_files if path.suffix == ".py"]
modules = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in sources]
# miniaudio and OpenSkill import these from compiled code. The second has a hash in its name.
modules += ["_cffi_backend"]
modules += [f.name.partition(".")[0] for f in metadata.files("openskill") if "__mypyc" in f.name]
data = [
    (str(path), str(path.parent.relative_to(ROOT)))
    for path in own_files
    if path.suffix not in (".py", ".pyc") and not path.name.startswith(".")
]
analysis = Analysis(
    [str(ROOT / "desktop" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=[module.removesuffix(".__init__") for module in modules],
    datas=data + copy_metadata("boardroom"),
    excludes=UNUSED_MODULES,
)


def from_python(entries):
    return [entry for entry in entries if Path(entry[1]).is_relative_to(sys.base_prefix)]


if sys.platform == "linux":
    # A newer system's graphics and sound drivers may not load beside the builder's older libraries.
    # Only what Qt needs for X11 goes along, since many desktops lack some of it.
    analysis.exclude_system_libraries(["libxcb-*", "libxkbcommon*"])
    # Python's own libffi or Expat may have lost its place to the system's copy of the same name.
    analysis.binaries += from_python(binary_dependency_analysis(from_python(analysis.binaries)))


def used(entries):
    return [
        entry
        for entry in entries
        if not UNUSED_FILES.search(Path(entry[0]).as_posix())
        # pip notes there where the checkout was.
        and Path(entry[0]).name not in ("direct_url.json", "RECORD")
    ]


def program(name, console):
    icon = str(ICONS / "boardroom.ico") if sys.platform == "win32" else None
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


def list_contents(entries):
    """Tells licences.py which files of others are frozen, and where each came from."""
    files = [
        {"name": shipped_name(name, source, kind), "source": source, "kind": kind}
        for name, source, kind in entries
        # A namespace package has "-" for a source.
        if kind != "SYMLINK" and source != "-" and not name.startswith("boardroom")
        if not any(map(Path(source).is_relative_to, PACKAGES))
    ]
    contents = {
        "python": sys.base_prefix,
        "site": sysconfig.get_path("purelib"),
        "standard_library": sysconfig.get_path("stdlib"),
        "files": files,
    }
    Path(workpath, "contents.json").write_text(json.dumps(contents), "utf-8")


def shipped_name(name, source, kind):
    if not kind.startswith("PYMODULE"):
        return Path(name).as_posix()
    return name.replace(".", "/") + ("/__init__" if Path(source).stem == "__init__" else "")


files = used(analysis.binaries) + used(analysis.datas)
launcher = ("PyInstaller's launcher", PyInstaller.__file__, "EXECUTABLE")
list_contents([*files, *analysis.pure, *analysis.scripts, launcher])

code = PYZ(analysis.pure)
programs = [program("boardroom", console=False)]
if sys.platform == "win32":
    # A windowed program has no standard output there, and the commands need one.
    programs.append(program("boardroom-console", console=True))
folder = COLLECT(*programs, files, name="boardroom")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Boardroom.app",
        icon=str(ICONS / "boardroom.icns"),
        bundle_identifier="app.boardroom.Boardroom",
        version=VERSION,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.board-games",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": f"Boardroom {kind}",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeIconFile": "boardroom.icns",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [f"app.boardroom.{kind}"],
                }
                for kind in FILE_TYPES
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": f"app.boardroom.{kind}",
                    "UTTypeDescription": f"Boardroom {kind}",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": [suffix]},
                }
                for kind, suffix in FILE_TYPES.items()
            ],
        },
    )
