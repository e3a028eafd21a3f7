# Tries the dsh that npm serves, which is later than the one that the test suite is pinned to.
# This workflow has been checked with actionlint, and has not been run.
name: Latest dsh

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  try:
    name: ${{ matrix.dsh }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        dsh: [latest, next]
    env:
      DSH_TELEMETRY_DISABLED: "1"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          check-latest: true
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Install the sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - name: Install dsh and build
        env:
          TAG: ${{ matrix.dsh }}
        run: |
          npm install --global "@deepseek-ai/dsh@$TAG"
          npm ci
          npm run build
          python -m pip install --requirement test/requirements.txt

      # Without --dsh, a dsh that fails would give way to the pinned one, and all would seem well.
      - name: Run the trial
        env:
          DEEPSEEK_API_KEY: never-sent
        run: node dist/cli.js doctor --dsh dsh

      - name: Run the tests of both protocols
        env:
          DSH_BRIDGE_DSH: dsh
          DSH_BRIDGE_TEST_PYTHON: python
        run: npx vitest run --project main test/acp/ test/mcp/ test/generated/
