; A per-user installer. for_windows.py defines VERSION, APP, ICON and OUT.
Unicode true
!ifndef NSIS_WIN32_MAKENSIS
  ; So that it can be tried under a wine without 32-bit support.
  Target amd64-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

Name "Boardroom"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Boardroom"

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Boardroom"
!define CLASSES "Software\Classes"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\boardroom.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Boardroom will be removed. Your saved games and settings are kept."

!include "MUI2.nsh"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

!macro ANNOUNCE_FILE_TYPES
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
  ; An earlier version's libraries must not linger beside the new ones.
  RMDir /r "$INSTDIR\_internal"
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Boardroom.lnk" "$INSTDIR\boardroom.exe"

  WriteRegStr HKCU "${CLASSES}\.boardroom" "" "Boardroom.Save"
  WriteRegStr HKCU "${CLASSES}\Boardroom.Save" "" "Boardroom save"
  WriteRegStr HKCU "${CLASSES}\Boardroom.Save\DefaultIcon" "" "$INSTDIR\boardroom.exe,0"
  WriteRegStr HKCU "${CLASSES}\Boardroom.Save\shell\open\command" "" '"$INSTDIR\boardroom.exe" "%1"'
  WriteRegStr HKCU "${CLASSES}\.boardroom-box" "" "Boardroom.Box"
  WriteRegStr HKCU "${CLASSES}\Boardroom.Box" "" "Boardroom box"
  WriteRegStr HKCU "${CLASSES}\Boardroom.Box\DefaultIcon" "" "$INSTDIR\boardroom.exe,0"
  WriteRegStr HKCU "${CLASSES}\Boardroom.Box\shell\open\command" "" '"$INSTDIR\boardroom.exe" "%1"'
  !insertmacro ANNOUNCE_FILE_TYPES

  WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Boardroom"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "$INSTDIR\boardroom.exe"
  WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
SectionEnd

; It removes by name only what it installed. Saves are in $LOCALAPPDATA\Boardroom.
Section "Uninstall"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\boardroom.exe"
  Delete "$INSTDIR\boardroom-console.exe"
  Delete "$INSTDIR\NOTICE.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Boardroom.lnk"
  DeleteRegKey HKCU "${CLASSES}\.boardroom"
  DeleteRegKey HKCU "${CLASSES}\Boardroom.Save"
  DeleteRegKey HKCU "${CLASSES}\.boardroom-box"
  DeleteRegKey HKCU "${CLASSES}\Boardroom.Box"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro ANNOUNCE_FILE_TYPES
SectionEnd
