"""Lists assets/ in resources.qrc and compiles that into desktop/resources_rc.py."""

import subprocess
import sys
from pathlib import Path

import PySide6

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    names = sorted(p.relative_to(ROOT).as_posix() for p in (ROOT / "assets").rglob("*.*"))
    lines = "".join(f"    <file>{name}</file>\n" for name in names)
    (ROOT / "resources.qrc").write_text(f"<RCC>\n  <qresource>\n{lines}  </qresource>\n</RCC>\n")
    qt = Path(PySide6.__file__).parent
    rcc = qt / "rcc.exe" if sys.platform == "win32" else qt / "Qt/libexec/rcc"
    # Qt on Windows cannot read rcc's default compression on Linux.
    command = [rcc, "-g", "python", "--compress-algo", "zlib", "resources.qrc"]
    subprocess.run([*command, "-o", "desktop/resources_rc.py"], cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
