# Builds the desktop programs and the site, and attaches them to a tag's release. See docs/contributing/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      matrix:
        include:
          # An old system, since a program needs a C library as new as the one that built it.
          - { name: linux-x86_64, runner: ubuntu-latest, container: "rust:1-bookworm", program: quadcade }
          - { name: windows-x86_64, runner: windows-latest, program: quadcade.exe }
          - { name: macos-arm64, runner: macos-latest, program: quadcade }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      NAME: quadcade-${{ matrix.name }}
      PROGRAM: target/release/${{ matrix.program }}
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install --yes libudev-dev pkg-config
      - run: cargo build --release --locked --features gamepad
      - name: Check that it runs
        run: test "$("$PROGRAM" perft chess 3 | tail -n 1)" = 8902
      - name: Pack it
        run: |
          mkdir "$NAME" packed
          cp "$PROGRAM" LICENSE assets/licences.txt README.md CHANGELOG.md "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "packed/$NAME.zip" "$NAME"
          else
            tar -czf "packed/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: packed

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run unit site browser
        env:
          CHROMIUM: google-chrome
      # itch.io wants index.html at the top of the zip.
      - run: zip --junk-paths quadcade-site.zip dist/*
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: quadcade-site.zip

  publish:
    if: github.ref_type == 'tag'
    needs: [desktop, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: files
          merge-multiple: true
      - name: Attach the files, making the release if there is none
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" files/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
