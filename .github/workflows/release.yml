# A tag such as v0.2.0 gets a release, with the archive whose program needs nothing else installed.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: ./run test
      - run: ./run archive
      - uses: actions/upload-artifact@v4
        with:
          name: archive
          path: build/gridcheck-linux-x86_64.tar.gz
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archive
      - name: Try it on another system than the one that built it
        run: |
          tar -xzf gridcheck-linux-x86_64.tar.gz
          gridcheck-linux-x86_64/bin/gridcheck check --cases 200
      - name: Attach it, to a new release unless the tag has one
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" gridcheck-linux-x86_64.tar.gz --clobber
