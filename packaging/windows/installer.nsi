; A per-user installer. for_windows.py defines VERSION, APP, ICON and OUT.
Unicode true
!ifndef NSIS_WIN32_MAKENSIS
  ; So that it can be tried under a wine without 32-bit support.
  Target amd64-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

Name "Boardroom"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Boardroom"

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Boardroom"
!define CLASSES "Software\Classes"
!define NEW "$INSTDIR\_new"
!define OLD "$INSTDIR\_old"
!define ERROR_SHARING_VIOLATION 32
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\boardroom.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Boardroom will be removed. Your saved games and settings are kept."

!include "LogicLib.nsh"
!include "MUI2.nsh"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

Var Running
Var Stuck
Var From
Var To

!macro ANNOUNCE_FILE_TYPES
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

; Windows lets nobody write to a running program. That finds every version, and the bots' workers too.
!macro NOTE_IF_RUNNING PROGRAM
  ; GENERIC_WRITE, every kind of sharing, OPEN_EXISTING.
  System::Call 'kernel32::CreateFileW(w "$INSTDIR\${PROGRAM}", i 0x40000000, i 7, p 0, i 3, i 0, p 0) p .r0 ?e'
  Pop $1
  ${If} $0 P<> -1
    System::Call 'kernel32::CloseHandle(p r0)'
  ${ElseIf} $1 = ${ERROR_SHARING_VIOLATION}
    StrCpy $Running "${PROGRAM}"
  ${EndIf}
!macroend

; Leaves $Running empty once Boardroom is closed. It is not empty after Cancel, or in silent mode.
!macro ASK_TO_CLOSE
  ${Do}
    StrCpy $Running ""
    !insertmacro NOTE_IF_RUNNING "boardroom-console.exe"
    !insertmacro NOTE_IF_RUNNING "boardroom.exe"
    ${If} $Running == ""
      ${Break}
    ${EndIf}
  ${LoopWhile} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
    "Boardroom is running. Close it, then select Retry.$\n$\nIf it has no window, end $Running in Task Manager." \
    /SD IDCANCEL IDRETRY`
!macroend

!macro STOP
  SetErrorLevel 2
  Quit
!macroend

!macro MOVE_ITEM NAME
  Push "${NAME}"
  Call MoveItem
!macroend

; Moves the app between two folders. It sets $Stuck if a part would not move.
!macro MOVE_APP FROM TO
  StrCpy $From "${FROM}"
  StrCpy $To "${TO}"
  !insertmacro MOVE_ITEM "_internal"
  !insertmacro MOVE_ITEM "boardroom.exe"
  !insertmacro MOVE_ITEM "boardroom-console.exe"
  !insertmacro MOVE_ITEM "licences"
  !insertmacro MOVE_ITEM "NOTICE.txt"
  !insertmacro MOVE_ITEM "uninstall.exe"
!macroend

Function MoveItem
  Pop $0
  ; A virus scanner may hold a new file for a few seconds.
  ${For} $1 1 40
    ${IfNot} ${FileExists} "$From\$0"
    ${OrIf} ${FileExists} "$To\$0"
      ${Break}
    ${EndIf}
    ClearErrors
    Rename "$From\$0" "$To\$0"
    ${If} ${Errors}
      Sleep 250
    ${EndIf}
  ${Next}
  ${If} ${FileExists} "$From\$0"
    StrCpy $Stuck "$From\$0"
  ${EndIf}
FunctionEnd

Function .onInstFailed
  Call RemoveUnpacked
FunctionEnd

Function RemoveUnpacked
  SetOutPath "$INSTDIR"
  RMDir /r "${NEW}"
FunctionEnd

; Puts the unpacked version in place of the installed one, or else leaves the installed one as it was.
Function Swap
  StrCpy $Stuck ""
  RMDir /r "${OLD}"
  CreateDirectory "${OLD}"
  !insertmacro MOVE_APP "$INSTDIR" "${OLD}"
  ${If} $Stuck == ""
    !insertmacro MOVE_APP "${NEW}" "$INSTDIR"
    ${If} $Stuck == ""
      RMDir /r "${OLD}"
      Return
    ${EndIf}
    !insertmacro MOVE_APP "$INSTDIR" "${NEW}"
  ${EndIf}
  StrCpy $2 $Stuck
  !insertmacro MOVE_APP "${OLD}" "$INSTDIR"
  RMDir "${OLD}"
  MessageBox MB_ICONSTOP "Another program is using $2. Close that program, then run this installer again." /SD IDOK
  Abort
FunctionEnd

Section
  !insertmacro ASK_TO_CLOSE
  ${If} $Running != ""
    !insertmacro STOP
  ${EndIf}

  ; The installed version stays whole until the new one is fully unpacked.
  RMDir /r "${NEW}"
  SetOutPath "${NEW}"
  File /r "${APP}\*"
  WriteUninstaller "${NEW}\uninstall.exe"
  SetOutPath "$INSTDIR"

  ; It may have been started in the meantime.
  !insertmacro ASK_TO_CLOSE
  ${If} $Running != ""
    Call RemoveUnpacked
    !insertmacro STOP
  ${EndIf}
  Call Swap
  Call RemoveUnpacked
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
  !insertmacro ASK_TO_CLOSE
  ${If} $Running != ""
    !insertmacro STOP
  ${EndIf}
  RMDir /r "${NEW}"
  RMDir /r "${OLD}"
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
