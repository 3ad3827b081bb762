# While changesets are pending, this keeps a "Version packages" pull request open. Merging it
# publishes. It stays idle until the repository variable PUBLISH is "true" and NPM_TOKEN is set.
name: Release

on:
  push:
    branches: [main]

concurrency: release

jobs:
  release:
    if: vars.PUBLISH == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm test
      - run: npm run check:packages
      - uses: changesets/action@v1
        with:
          version: npm run release:version
          publish: npm run release:publish
          title: Version packages
          commit: Version packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
