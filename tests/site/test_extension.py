"""Lines such as `{{ name key=value }}` become blocks, and nothing else does."""

import pytest
from markdown import Markdown

from stecq_edition import load_edition
from stecq_site.blocks import BlockError, PageContext, parse_options, render_block
from stecq_site.extension import StecqExtension


def convert(text):
    def draw(name, options, md):
        pairs = (f"{key}:{value}" for key, value in parse_options(options).items())
        return f"<x-{name}>*{'|'.join(pairs)}*</x-{name}>"

    return Markdown(extensions=["pymdownx.superfences", StecqExtension(draw)]).convert(text)


@pytest.mark.parametrize(
    ("line", "drawn"),
    [
        ("{{ table }}", "<x-table>**</x-table>"),
        ("{{table}}  ", "<x-table>**</x-table>"),
        ("{{ table game=her compact=true }}", "<x-table>*game:her|compact:true*</x-table>"),
        ('{{ chart title="Who wins? a=b" }}', "<x-chart>*title:Who wins? a=b*</x-chart>"),
    ],
)
def test_a_block_stands_alone_and_is_not_read_as_markdown(line, drawn):
    html = convert(f"Before\n{line}\nAfter").replace("\n", "")
    assert html == f'<p>Before</p><div class="block">{drawn}</div><p>After</p>'


@pytest.mark.parametrize(
    "text", ["```\n{{ table }}\n```", "    {{ table }}", "`{{ table }}`", "Write {{ table }} so."]
)
def test_a_page_can_quote_a_block(text):
    assert "{{ table }}" in convert(text)


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("entires", "", "no block 'entires'.*entries"),
        ("entries", "colour=red", "colour"),
        ("table", "her", "key=value"),
        ("table", 'game="her', "left open"),
    ],
)
def test_an_unknown_block_or_a_wrong_option_is_named(name, options, cause):
    with pytest.raises(BlockError, match=cause):
        render_block(name, options, PageContext("", load_edition(), None, str))
