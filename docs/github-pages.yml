# Save as .github/workflows/pages.yml in the repository that holds your sitegen.toml.
name: Publish the gallery

on:
  push:
    branches: [main]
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
        uses: actions/configure-pages@v5
      - name: Install sitegen
        # From the git URL in requirements.txt, or else from this repository, if it is sitegen's.
        run: |
          if [ -f requirements.txt ]; then pip install -r requirements.txt; else pip install .; fi
      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: sitegen build --output site --base-url "$BASE_URL"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
