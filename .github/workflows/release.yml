# A tag such as v1.2.3 publishes static binaries and an image, under the name of the repository that runs this.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(release/version)"
      - run: rustup toolchain install 1.95 --profile minimal && rustup override set 1.95
      - run: release/build
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: target/release-files/

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: target/release-files/
          merge-multiple: true
      - name: Publish the binaries
        run: |
          (cd target/release-files && sha256sum penpawn-linux-* | tee SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes target/release-files/*
      - name: Publish the image
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          release/package "$image" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$GH_TOKEN"
          release/push "$image"
