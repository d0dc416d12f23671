Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 16

!include LogicLib.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Yatzy"
!define RUN_BOX "Software\Microsoft\Windows\CurrentVersion\App Paths\yatzy.exe"

Name "Yatzy"
OutFile "installer.exe"
BrandingText "Yatzy @VERSION@"
InstallDir "$LOCALAPPDATA\Programs\Yatzy"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

VIProductVersion "@VERSION@.0"
VIAddVersionKey /LANG=0 "ProductName" "Yatzy"
VIAddVersionKey /LANG=0 "ProductVersion" "@VERSION@"
VIAddVersionKey /LANG=0 "FileVersion" "@VERSION@"
VIAddVersionKey /LANG=0 "FileDescription" "Yatzy installer"
VIAddVersionKey /LANG=0 "LegalCopyright" "@PUBLISHER@"

!define MUI_ICON "yatzy.ico"
!define MUI_UNICON "yatzy.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "panel.bmp"
!define MUI_FINISHPAGE_RUN "$INSTDIR\yatzy.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "German"
!insertmacro MUI_LANGUAGE "Swedish"

LangString StillRunning ${LANG_ENGLISH} "Yatzy is running. Close it, then try again."
LangString StillRunning ${LANG_GERMAN} "Yatzy läuft noch. Bitte beenden und erneut versuchen."
LangString StillRunning ${LANG_SWEDISH} "Yatzy är igång. Stäng det och försök igen."

; A running program can't be opened for writing. Going on would leave half of it behind.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $1 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $1
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillRunning) /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

Section
  ; The last version goes first, so that none of its libraries stay. Its uninstaller keeps the player's files.
  ReadRegStr $0 HKCU "${ENTRY}" "InstallLocation"
  ${If} $0 != ""
  ${AndIf} ${FileExists} "$0\uninstall.exe"
    !insertmacro WaitUntilClosed "$0\yatzy.exe"
    !insertmacro WaitUntilClosed "$0\yatzy.com"
    ExecWait '"$0\uninstall.exe" /S _?=$0'
    Delete "$0\uninstall.exe"
    RMDir "$0"
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "files\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Yatzy.lnk" "$INSTDIR\yatzy.exe"

  WriteRegStr HKCU "${RUN_BOX}" "" "$INSTDIR\yatzy.exe"
  WriteRegStr HKCU "${ENTRY}" "DisplayName" "Yatzy"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "@VERSION@"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\yatzy.exe"
  WriteRegStr HKCU "${ENTRY}" "Publisher" "@PUBLISHER@"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" @SIZE@
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed "$INSTDIR\yatzy.exe"
  !insertmacro WaitUntilClosed "$INSTDIR\yatzy.com"
  @REMOVALS@
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Yatzy.lnk"
  DeleteRegKey HKCU "${RUN_BOX}"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
