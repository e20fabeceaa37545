# Ten minutes on each pull request, an hour each night, and a merge of the corpus once a week.
name: ClusterFuzzLite

on:
  pull_request:
  schedule:
    - cron: '17 2 * * *'
    - cron: '17 5 * * 0'
  workflow_dispatch:

permissions:
  actions: read # The corpus is kept among the artifacts of earlier runs.
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        sanitizer: ${{ fromJSON(github.event.schedule == '17 5 * * 0' && '["address"]' || '["address", "undefined"]') }}
    env:
      MODE: ${{ github.event_name == 'pull_request' && 'code-change' || github.event.schedule == '17 5 * * 0' && 'prune' || 'batch' }}
    steps:
      # The actions read .clusterfuzzlite/project.yaml from the checkout. Without it they take the system to be Ubuntu
      # 20.04, on which programs from our 24.04 image do not run.
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: ${{ matrix.sanitizer }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        env:
          REPORT_TIMEOUTS: 'True' # A hang is a bug in a solver.
        with:
          report-unreproducible-crashes: true # It tries a finding again for 30 s, which is too short to repeat a hang.
          mode: ${{ env.MODE }}
          fuzz-seconds: ${{ env.MODE == 'batch' && 3600 || 600 }}
          sanitizer: ${{ matrix.sanitizer }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
