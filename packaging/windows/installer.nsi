; Installs for one user, without administrator rights. for_windows.py defines
; VERSION, BUNDLE, ART, SIZE and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh

!define TITLE "Chaos Blackjack"
!define GAME "$INSTDIR\chaos-blackjack-gui.exe"
!define CONSOLE "$INSTDIR\chaos-blackjack.exe"
!define SHORTCUT "$SMPROGRAMS\${TITLE}.lnk"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\chaos-blackjack"

Name "${TITLE}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "${TITLE} ${VERSION}"

!define MUI_ICON "${ART}/icon.ico"
!define MUI_UNICON "${ART}/icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ART}/panel.bmp"
!define MUI_WELCOMEPAGE_TITLE "${TITLE} ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "This installs the game for you alone, and adds it to the Start menu. \
Any saves that you have are kept.$\n$\n${TITLE} is a free, unofficial fan work, played offline for \
pretend chips. The setting's names belong to Games Workshop.$\n$\nThe game is under the MIT \
licence, and uses Qt under the GNU LGPL version 3. The notices are in its folder."
!define MUI_FINISHPAGE_TITLE "The table is laid"
!define MUI_FINISHPAGE_TEXT "${TITLE} is in your Start menu."
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the game. Your saves and settings are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing, and would be left half removed.
!macro RequireClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${TITLE} is open. Close it, then try again." \
      /SD IDCANCEL IDRETRY +2
    Abort "${TITLE} is open. Nothing was changed."
  ${Loop}
!macroend

; Only what the installer put there, since /D may name a folder that holds other things.
!macro RemoveGame
  !insertmacro RequireClosed "${GAME}"
  !insertmacro RequireClosed "${CONSOLE}"
  ${If} ${FileExists} "$INSTDIR\_internal\chaos_blackjack\*.*"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\LICENSE"
    Delete "$INSTDIR\NOTICE.md"
  ${EndIf}
  Delete "${GAME}"
  Delete "${CONSOLE}"
!macroend

Section
  !insertmacro RemoveGame
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${SHORTCUT}" "${GAME}"
  WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${KEY}" Publisher "The ${TITLE} contributors"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${SIZE}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveGame
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${KEY}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
