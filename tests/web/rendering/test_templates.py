"""The check that every other test relies on: an undefined name in a template does not go unseen."""

import pytest
from django.template import engines


@pytest.mark.parametrize(
    "source",
    [
        "{{ gone }}",
        "{{ word.gone|default:'-' }}",
        "{% if word.gone %}{% endif %}",
        "{% if not gone or word %}{% endif %}",
        "{% if word|add:gone %}{% endif %}",
        "{% for each in word.gone %}{% endfor %}",
        "{% with other=gone %}{% endwith %}",
        "{% firstof gone word %}",
        "{% include 'questions/preview.html' with hint=gone %}",
        "{% blocktranslate %}{{ gone }}{% endblocktranslate %}",
    ],
)
def test_an_undefined_name_is_noted_and_the_page_is_still_drawn(source, template_notes):
    engines["django"].from_string(source).render({"word": "here"})
    noted = template_notes.read_text()
    template_notes.write_text("")
    assert "gone" in noted


def test_an_optional_name_keeps_its_value_or_is_none():
    source = '{% optional "word" "absent" %}{{ word }} {{ absent.title|default:"-" }}'
    assert engines["django"].from_string(source).render({"word": "here"}) == "here -"
