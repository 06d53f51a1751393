"""Tags for the markup that forms and buttons repeat. Every template may use them."""

import secrets

from django import template
from django.forms.utils import flatatt
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def icon(name: str, label: str = "") -> SafeString:
    """Screen readers skip it, unless it has a label."""
    aria = {"role": "img", "aria-label": label} if label else {"aria-hidden": "true"}
    return format_html('<svg class="icon"{}><use href="#icon-{}"/></svg>', flatatt(aria), name)


@register.simple_tag
def hidden(**values: object) -> SafeString:
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', values.items())


@register.simple_tag
def form_key() -> SafeString:
    """Lets the server act once on a form that is sent twice."""
    return hidden(key=secrets.token_hex(8))


@register.simple_tag
def input_field(label: str, name: str, width: str = "", **attributes: object) -> SafeString:
    """A labelled input, of text unless it is given a `type`. `width` is a class."""
    html = '<label class="{}"><span>{}</span><input name="{}"{}></label>'
    classes = f"field {width}".strip()
    return format_html(html, classes, label, name, flatatt({"type": "text", **attributes}))


@register.simple_tag(takes_context=True)
def post_button(
    context: template.Context,
    label: str,
    *url: str,
    style: str | None = None,
    confirm: str | None = None,
    queued: bool = False,
    **values: object,
) -> SafeString:
    """A form of one button, which posts the values. The parts of `url` are joined."""
    form = flatatt({"action": "".join(url), "data-confirm": confirm, "data-queued": queued})
    inputs = CsrfTokenNode().render(context) + hidden(**values)
    html = '<form method="post"{}>{}<button{}>{}</button></form>'
    return format_html(html, form, inputs, flatatt({"class": style}), label)
