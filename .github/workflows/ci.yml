name: Check and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python scripts/bootstrap.py check

  package:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:12 # its glibc is the oldest that the Linux packages support
      options: --privileged # the .deb is played in a clean root, which mounts /proc
    steps:
      - run: |
          apt-get update
          apt-get install --yes --no-install-recommends bzip2 ca-certificates git python3-venv
          git config --global --add safe.directory '*'
      - uses: actions/checkout@v5
      - name: The tag names the version
        if: github.ref_type == 'tag'
        working-directory: packaging
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import common; print(common.VERSION)')"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: python3 packaging/build.py all
      - run: python3 packaging/smoke.py all
      - uses: actions/upload-artifact@v6
        with:
          name: packages
          path: dist/
          if-no-files-found: error
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: screenshots
          path: build/screenshots/

  windows:
    name: Run the installer on Windows
    needs: package
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
      - shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          Start-Process -Wait (Get-Item *-setup.exe).FullName /S
          Set-Location "$env:LOCALAPPDATA\Programs\Chaos Blackjack"
          .\chaos-blackjack.exe odds --table casino --hand "T 6" --up T
          .\chaos-blackjack.exe simulate --table casino --rounds 20000 --jobs 2
          $game = Start-Process -PassThru .\chaos-blackjack-gui.exe "--table casino"
          Start-Sleep 20
          if (-not (Test-Path "$env:LOCALAPPDATA\chaos-blackjack\save.sqlite3")) { throw "No save" }
          if ($game.HasExited) { throw "The game ended" }
          Stop-Process -Id $game.Id

  release:
    if: github.ref_type == 'tag'
    needs: windows
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum chaos* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes chaos* SHA256SUMS
