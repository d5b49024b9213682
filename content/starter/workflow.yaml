# Publishes this folder on GitHub Pages. In the repository's settings:
# 1. Under Pages, set Source to GitHub Actions.
# 2. Under Secrets and variables, add an Actions variable HEISTPRESS_REPOSITORY,
#    with the https address that you cloned heistpress from.
# Anyone can read a public repository, and so the notes in its heist files.
name: Publish heists

on:
  push:
    branches: [main, master]
  # Each day, for heists whose `date` or `reveal` has come. The time is UTC.
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - id: pages
        uses: actions/configure-pages@v6
      - name: Install heistpress
        env:
          REPOSITORY: ${{ vars.HEISTPRESS_REPOSITORY }}
        run: |
          sudo apt-get update
          sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
          pip install "git+${REPOSITORY:?Set HEISTPRESS_REPOSITORY: see the top of this workflow}"
      - name: Build the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: heistpress site . --base-url "$BASE_URL" -o output/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: output/site
      - id: deploy
        uses: actions/deploy-pages@v5
