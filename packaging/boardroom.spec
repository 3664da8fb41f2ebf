"""The one PyInstaller recipe, for every system. `package.py` runs it, having drawn the icons."""

import re
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

ROOT = Path(SPECPATH).parent
ICONS = ROOT / "build" / "icons"
VERSION = metadata.version("boardroom")
FILE_TYPES = {"save": "boardroom", "box": "boardroom-box"}

UNUSED_MODULES = ["PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL", "PIL.ImageQt"]
UNUSED_MODULES += ["PIL.ImageTk", "numpy", "pydoc", "setuptools", "tkinter", "unittest"]
UNUSED_FILES = re.compile(
    r"Qt6?(Network|Pdf|Qml|Quick|VirtualKeyboard|EglFS|EglFsKms)|opengl32sw|_avif|libavif"
    r"|/translations/|/plugins/(tls|networkinformation|egldeviceintegrations|generic)/"
    r"|q(eglfs|linuxfb|minimal|minimalegl|vkkhrdisplay|vnc|direct2d|pdf|gtk3|tiff|webp|tga|wbmp)\b"
    r"|virtualkeyboard|lib(atk|cairo|datrie|gdk_pixbuf|pango|pixman|thai|krb5|k5crypto|gssapi)"
)

# Games are imported by name, so PyInstaller cannot find them for itself.
sources = [path for top in ("engines", "desktop") for path in (ROOT / top).rglob("*.py")]
modules = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in sources]
data = [
    (str(path), str(path.parent.relative_to(ROOT)))
    for path in (ROOT / "engines").rglob("*")
    if path.suffix in (".toml", ".json", ".md")
]
analysis = Analysis(
    [str(ROOT / "desktop" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=[module.removesuffix(".__init__") for module in modules],
    datas=data + copy_metadata("boardroom"),
    excludes=UNUSED_MODULES,
)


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


code = PYZ(analysis.pure)
programs = [program("boardroom", console=False)]
if sys.platform == "win32":
    # A windowed program has no standard output there, and the commands need one.
    programs.append(program("boardroom-console", console=True))
folder = COLLECT(*programs, used(analysis.binaries), used(analysis.datas), name="boardroom")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Boardroom.app",
        icon=str(ICONS / "boardroom.icns"),
        bundle_identifier="app.boardroom.Boardroom",
        version=VERSION,
        info_plist={
            "LSMinimumSystemVersion": "13.0",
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
