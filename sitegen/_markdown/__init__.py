"""From Markdown to HTML: the `sitegen` extension, and whole documents."""
