name: Review

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]

permissions:
  contents: read

jobs:
  review:
    if: "!github.event.comment || contains(github.event.comment.body, '/remit')"
    runs-on: ubuntu-latest
    concurrency:
      group: remit-${{ github.event.pull_request.number || github.event.issue.number || github.ref }}
    permissions:
      contents: read
      issues: read
      pull-requests: write
      checks: write
    steps:
      # The default branch's Remit, so that a pull request is not reviewed by its own code.
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./
