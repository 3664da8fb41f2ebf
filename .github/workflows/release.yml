# Builds each installer on its own system, installs it and runs its self-check. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The container is the oldest system that the Linux packages are to run on.
          - { name: linux, system: linux, runner: ubuntu-latest, container: "ubuntu:22.04" }
          - { name: windows, system: windows, runner: windows-latest }
          - { name: macos-arm64, system: macos, runner: macos-26 }
          - { name: macos-x86_64, system: macos, runner: macos-26-intel }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        # A login shell has the Python below on its PATH.
        shell: bash -leo pipefail {0}
    env:
      CAN_SIGN: ${{ secrets.MACOS_CERTIFICATE != '' }}
      DEBIAN_FRONTEND: noninteractive
    steps:
      - name: Install the tools, and the libraries that Qt links to
        if: matrix.system == 'linux'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends binutils ca-certificates \
            libwayland-client0 libwayland-cursor0 libwayland-egl1

      - uses: actions/checkout@v7

      # This Python needs only glibc 2.17, and each of its libraries comes with its licence.
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: build
          create-args: --channel conda-forge python=3.11
          init-shell: bash

      - name: Install NSIS
        if: matrix.system == 'windows'
        shell: pwsh
        run: |
          choco install nsis --yes --no-progress
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"

      - name: Import the signing certificate
        if: matrix.system == 'macos' && env.CAN_SIGN == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db"
          echo "$CERTIFICATE" | base64 --decode > "$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -P "$PASSWORD" -k "$keychain" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain"
          security list-keychains -d user -s "$keychain"

      - name: Build
        run: python run.py package ${{ matrix.system }}
        env:
          MACOS_SIGNING_IDENTITY: ${{ matrix.system == 'macos' && secrets.MACOS_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ matrix.system == 'macos' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ matrix.system == 'macos' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_PASSWORD: ${{ matrix.system == 'macos' && secrets.APPLE_PASSWORD || '' }}

      - name: Install and check on Linux
        if: matrix.system == 'linux'
        run: |
          apt-get install --yes --no-install-recommends ./dist/*.deb xauth xvfb
          xvfb-run --auto-servernum /usr/bin/boardroom self-check --on-screen

      - name: Install and check on Windows
        if: matrix.system == 'windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist\*-setup.exe) -ArgumentList /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          & "$env:LOCALAPPDATA\Programs\Boardroom\boardroom-console.exe" self-check --on-screen

      - name: Mount and check on macOS
        if: matrix.system == 'macos'
        run: |
          for pause in 0 5 10 15 20 25; do
            sleep "$pause"
            hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image" && break
          done
          "$RUNNER_TEMP/image/Boardroom.app/Contents/MacOS/boardroom" self-check --on-screen

      - uses: actions/upload-artifact@v7
        with:
          name: boardroom-${{ matrix.name }}
          path: dist/
          if-no-files-found: error
