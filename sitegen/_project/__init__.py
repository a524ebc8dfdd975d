"""What a site is made from: settings, languages, and the bundled and project's own files."""
