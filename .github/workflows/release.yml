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
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    env:
      CAN_SIGN: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Install NSIS
        if: matrix.system == 'windows'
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
          sudo apt-get install --yes ./dist/*.deb xvfb
          xvfb-run --auto-servernum boardroom self-check --on-screen

      - name: Install and check on Windows
        if: matrix.system == 'windows'
        run: |
          Start-Process (Get-Item dist\*-setup.exe) -ArgumentList /S -Wait
          & "$env:LOCALAPPDATA\Programs\Boardroom\boardroom-console.exe" self-check --on-screen

      - name: Mount and check on macOS
        if: matrix.system == 'macos'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          "$RUNNER_TEMP/image/Boardroom.app/Contents/MacOS/boardroom" self-check --on-screen

      - uses: actions/upload-artifact@v4
        with:
          name: boardroom-${{ matrix.system }}
          path: dist/
          if-no-files-found: error
