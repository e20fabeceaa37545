# One long check of every solver, shared among four machines. Each run has a seed of its own.
name: Sharded check

on:
  schedule:
    - cron: '43 3 * * 6'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - run: ./run check --seed ${{ github.run_id }} --shard ${{ matrix.shard }}/${{ strategy.job-total }} --seconds 1200 --save-dir found
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: counterexamples-${{ matrix.shard }}
          path: found
