# A tag such as v0.2.0 becomes a release with the portable archive and the wheel.
name: release
on:
  push:
    tags: ['v[0-9]*']
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-24.04
    # Debian offers a newer LLVM than the runner does.
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: tools/install.sh --portable
      # The names hold the project's version, so this fails under a wrong tag.
      - run: |
          mkdir release
          mv "build/logtidy-${GITHUB_REF_NAME#v}"-* release/
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: release
  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - name: Try the wheel on another system
        run: |
          python3 -m venv tried
          tried/bin/pip install --no-index release/*.whl
          echo '#include <iostream>' > clean.cpp
          tried/bin/logtidy check clean.cpp -- -std=c++17
      - run: >
          gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY"
          --verify-tag --notes "CHANGELOG.md lists what has changed."
        env:
          GH_TOKEN: ${{ github.token }}
