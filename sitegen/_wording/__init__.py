"""From phrases to sentences: the catalogues, and the verdicts and captions spelt with them."""
