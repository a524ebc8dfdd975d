"""What every page is laid out with: templates, static files, the theme and the header."""
