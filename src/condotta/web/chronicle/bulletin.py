"""How things stand, for the club's group chat: as one picture, and as text. All of it is public."""

from base64 import b64encode
from functools import cached_property

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_GET

from condotta.club.deadlines.time_zones import moment_in_words
from condotta.club.language import in_words
from condotta.club.models import Backdrop, Game
from condotta.club.play.battle_dates import dated_battles
from condotta.kernel.words import Phrase, Words, listed, say
from condotta.web.access.guards import for_visitors
from condotta.web.access.visitors import Visitor
from condotta.web.chronicle import flattening, painter, poster
from condotta.web.chronicle.contents import spectator_screen
from condotta.web.game.actions import side_page
from condotta.web.game.screen import Screen
from condotta.web.plugins import chronicler_for
from condotta.web.rendering.downloads import file_name, named_after


class Bulletin:
    def __init__(self, game: Game) -> None:
        self.game, self._play = game, game.open()
        self._screen = spectator_screen(game, self._play)

    @cached_property
    def contents(self) -> poster.Contents:
        screen = self._screen
        return poster.Contents(
            title=self.game.title,
            date=in_words(screen.date),
            standings=[
                poster.PosterRow([each.side.number], each.name, in_words(each.figure))
                for each in chronicler_for(screen, "").standings(self._play)
            ],
            battles=[
                poster.PosterRow(
                    [screen.sides[seat].number for seat in each.sides],
                    in_words(each.title),
                    in_words(moment_in_words(each.date) if each.date else say("No date yet")),
                    in_words(listed(screen.sides[seat].name for seat in each.sides)),
                )
                for each in dated_battles(self.game, self._play)
            ],
            status=in_words(screen.status),
            deadlines=[in_words(each.words) for each in screen.due_dates],
        )

    def as_text(self) -> str:
        contents = self.contents
        blocks: list[list[Words]] = [
            [contents.title, contents.date],
            [say("Standings"), *(_item(row.name, row.figure) for row in contents.standings)],
            [contents.status, *contents.deadlines],
        ]
        if pending := [_item(f"{row.name} ({row.note})", row.figure) for row in contents.battles]:
            blocks.insert(2, [say("Battles to be fought"), *pending])
        return "\n\n".join("\n".join(map(in_words, filter(None, block))) for block in blocks)

    def as_svg(self) -> str:
        images = Backdrop.objects.filter(game=self.game).values_list("image", flat=True)
        backdrop = "".join(flattening.EMBEDDED + b64encode(image).decode() for image in images)
        chronicler = chronicler_for(self._screen, backdrop)
        drawing = chronicler.draw(self._play)
        markup = drawing.whole() if drawing else ""
        context = {"poster": poster.lay_out(self.contents, markup), "sprites": chronicler.sprites}
        styles = ("condotta/tokens.css", "condotta/heraldry.css", *chronicler.styles)
        page = render_to_string("chronicle/poster.html", context)
        return flattening.flattened(page, (*styles, "chronicle/poster.css"))


def _item(name: str, figure: str) -> Phrase:
    return Phrase("• {name} — {figure}", {"name": name, "figure": figure})


@require_GET
@for_visitors
def show(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    context = {
        "text": Bulletin(visitor.game).as_text(),
        "file_name": file_name(named_after(visitor.game, say("Bulletin")), "png"),
    }
    return side_page(request, Screen(visitor), "chronicle/bulletin.html", **context)


@require_GET
@for_visitors
def picture(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    return HttpResponse(painter.paint(Bulletin(visitor.game).as_svg()), "image/png")
