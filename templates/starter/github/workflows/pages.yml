# Publishes the site on each push. In the repository's settings, set the source of Pages to
# GitHub Actions. What the site holds, the editor included, is set in sitegen.toml.
name: Publish the gallery

# sitegen's git URL and the commit to build with, so that the site changes only when you choose.
# A repository that is itself a copy of sitegen needs neither.
env:
  SITEGEN_URL: ""
  SITEGEN_COMMIT: ""

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - id: pages
        uses: actions/configure-pages@v6
      - name: Install sitegen
        run: |
          if [ -f sitegen/__init__.py ]; then
            pip install ".[pinned]"
          else
            pip install "sitegen-puzzles[pinned] @ git+${SITEGEN_URL:?fill it in}@${SITEGEN_COMMIT:?fill it in}"
          fi
      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: sitegen build --output site --base-url "$BASE_URL"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
