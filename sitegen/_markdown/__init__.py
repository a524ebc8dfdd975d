"""From Markdown to HTML.

A document loses its `comments`, is parsed by `syntax`, and passes through `prepare` and `render`;
start reading at `document`. Only `extension`, which is for MkDocs, uses Python-Markdown.
"""
