"""The sheet that says what each climate means, and the way to it from wherever one is named."""

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.crown import climate_art
from desktop.games.john_company.sheets.parts import open_sheet
from desktop.games.john_company.sketch import CLIMATES, CompanySketch
from desktop.table.layout import Detail
from desktop.table.paint import theme
from engines.core.wording import capitalised, listed
from engines.john_company.crown.vocabulary import Climate
from engines.john_company.wording import climates
from engines.john_company.wording.climates import Topic

READ = "climate read"
"""In the draft: the climate that the sheet explains, if not the present one."""
TOPICS_WIDTH = 150


def about_climate(sketch: CompanySketch, climate: Climate, topic: Topic | None = None) -> Detail:
    words = sketch.words
    lines = [words.gist(climate), *([words.habit(climate, topic)] if topic else [])]
    title = f"The Crown's climate: {words.climate(climate)}"
    return Detail(title, "\n".join(lines), footnote="Click for all that it means.")


def offer_climates(sketch: CompanySketch, piece: str) -> None:
    sketch.offer_sheet(CLIMATES, "Read what the Crown's climate means", piece)


def lay_climates(sketch: CompanySketch) -> None:
    assert sketch.board.crown is not None
    words, present = sketch.words, sketch.board.crown.climate
    read: Climate = sketch.sight.draft.get(READ, present)
    remark = f"It is now the {words.climate(present)}. Each climate has its own prices for favors."
    tabs, table = open_sheet(sketch, "The Crown's climates", remark).rows(44, ..., gap=8)
    for climate, tab in zip(Climate, tabs.grid(len(Climate), len(Climate), 8), strict=True):
        id, name = f"climate {climate}", words.climate(climate)
        tone = style.VIOLET if climate is read else style.SLATE
        sketch.button(id, tab, name, art=climate_art(climate), tone=tone)
        sketch.set_draft(f"Read about the {name}", {READ: climate}, piece=id, quiet=True)
    lines = {topic.value: climates.habit(sketch.components, read, topic) for topic in Topic}
    laws = listed(map(words.law, climates.laws_backed(sketch.components, read)))
    lines["Parliament"] = f"backs {laws}. On some other laws it goes by its holdings"
    heights = [...] * len(Topic)
    for (title, clause), row in zip(lines.items(), table.rows(*heights, 64), strict=True):
        head, text = row.columns(TOPICS_WIDTH, ..., gap=10)
        sketch.write(f"climate {title}", head, title, style.RED, theme.serif(18), "left")
        sketch.write(f"habit {title}", text, f"{capitalised(clause)}.", style.INK, align="left")
