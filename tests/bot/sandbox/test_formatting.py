import html
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.sandbox.formatting import from_html, plain
from bot.sandbox.refusal import BadRequest

seeded = settings(derandomize=True, database=None, deadline=None)


def marked(content):
    units = content.text.encode("utf-16-le")
    return [
        (e.type, units[2 * e.offset : 2 * (e.offset + e.length)].decode("utf-16-le"))
        for e in content.entities
    ]


@pytest.mark.parametrize(
    ("source", "text", "entities"),
    [
        ("x &lt; 5 &amp; y > 2", "x < 5 & y > 2", []),
        ("A & B &nbsp; &#960; &#x3c0;", "A & B &nbsp; π π", []),
        ("🐘 <B>අලියා</b>", "🐘 අලියා", [("bold", "අලියා")]),
        ("<b>a <i>b</i></b>", "a b", [("bold", "a b"), ("italic", "b")]),
        ("\n <u> a </u>\n", "a", [("underline", "a")]),
        ("<s>a</>", "a", [("strikethrough", "a")]),
        ("<span class='tg-spoiler'>7</span>", "7", [("spoiler", "7")]),
        ("<blockquote expandable>a</blockquote>", "a", [("blockquote", "a")]),
        ('<a href="https://example.org/?a>b">a</a>', "a", [("text_link", "a")]),
        ('<a href="javascript:alert(1)">a</a>', "a", []),
        ("🐘 /help, O/L, 1/2", "🐘 /help, O/L, 1/2", [("bot_command", "/help")]),
        ("<code>/level ol</code>", "/level ol", [("code", "/level ol")]),
    ],
)
def test_html_becomes_text_and_entities(source, text, entities):
    content = from_html(source)
    assert (content.text, marked(content)) == (text, entities)


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("x < 5", 'Unsupported start tag "" at byte offset 2'),
        ("අ<br>", 'Unsupported start tag "br" at byte offset 3'),
        ("x <", "Unclosed start tag"),
        ("<a href='x>a</a>", "Unclosed start tag"),
        ("<b>a</b", "Unclosed end tag"),
        ("<b>a", 'end tag corresponding to start tag "b"'),
        ("a</b>", "Unexpected end tag"),
        ("<b><i>a</b></i>", 'expected "</i>", found "</b>"'),
        ("<span>a</span>", "must have class"),
        ("&#xd800;", "invalid Unicode"),
    ],
)
def test_faulty_html_is_refused(source, error):
    with pytest.raises(BadRequest, match=f"can't parse entities: .*{error}"):
        from_html(source)


@seeded
@given(st.text(st.characters(codec="utf-8") | st.sampled_from("<>&;#/'\"blt ")))
def test_escaped_text_stays_text(text):
    assert from_html(html.escape(text)) == plain(text)


PIECES = [
    "<b>",
    "</b>",
    "<code>",
    "</code>",
    "<a href=",
    "<",
    ">",
    "&#",
    "&lt;",
    "9",
    " ",
    "🐘",
    "/a",
]


@seeded
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_source_is_refused_or_has_entities_inside_its_text(source):
    with suppress(BadRequest):
        content = from_html(source)
        lengths = [len(words.encode("utf-16-le")) // 2 for _, words in marked(content)]
        assert lengths == [entity.length for entity in content.entities]
        assert all(lengths)
