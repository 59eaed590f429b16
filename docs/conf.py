"""Sphinx's settings for `make docs`.

The source folder is the repository's root, so that pages can link to the changelog and the
measurements with the same relative paths that work on a code host.
"""

import re

from pygments.lexers.html import XmlLexer
from pygments.lexers.special import TextLexer
from sphinx.application import Sphinx

project = "Overheard"
root_doc = "docs/index"
include_patterns = ["docs/**.md", "CHANGELOG.md", "CONTRIBUTING.md", "benchmarks/RESULTS.md"]
# Without these, Sphinx would walk through them to look for pages.
exclude_patterns = [".*", "build", "**/node_modules", "**/__pycache__"]

extensions = ["myst_parser"]
myst_heading_anchors = 4
highlight_language = "text"
# Smart quotes would turn the `--` of an option into a dash.
smartquotes = False

html_theme = "furo"
html_title = "Overheard"
html_show_copyright = False
html_show_sourcelink = False
html_use_index = False


def add_navigation(app: Sphinx, page: str, source: list[str]) -> None:
    """Make the sidebar from the home page: a group for each heading, and a page for each bullet.

    A page that the home page does not list is in no group, which fails the build.
    """
    if page != root_doc:
        return
    for section in source[0].split("\n## ")[1:]:
        heading = section.partition("\n")[0]
        pages = "\n".join(re.findall(r"^- \[.*?\]\((\S+)\.md\)", section, re.MULTILINE))
        source[0] += f"\n```{{toctree}}\n:hidden:\n:caption: {heading}\n\n{pages}\n```\n"


def setup(app: Sphinx) -> None:
    app.connect("source-read", add_navigation)
    # A code host draws Mermaid charts. The site shows their text, since drawing fetches a script.
    app.add_lexer("mermaid", TextLexer)
    # Pygments knows neither name.
    app.add_lexer("ftl", TextLexer)
    app.add_lexer("svg", XmlLexer)
