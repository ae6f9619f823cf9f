name: Check

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    # Debian, because the checks install its packages, and Ubuntu's Chromium is a snap.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      # The checkout belongs to the runner's user, and the container runs as root.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - run: npm run check:git-install
