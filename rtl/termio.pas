{ Terminals and serial lines. }
unit TermIO;
{$mode objfpc}{$Q-}{$R-}

interface

uses
  BaseUnix;

{$I termio/constants.inc}

type
  WinSize = record
    ws_row, ws_col, ws_xpixel, ws_ypixel: Word;
  end;
  TWinSize = WinSize;

  Termios = record
    c_iflag, c_oflag, c_cflag, c_lflag: Cardinal;
    c_line: Char;
    c_cc: array[0..NCCS - 1] of Byte;
    c_ispeed, c_ospeed: Cardinal;
  end;
  TTermios = Termios;

function TCGetAttr(Handle: cint; var Modes: Termios): cint;
function TCSetAttr(Handle, When: cint; const Modes: Termios): cint;
procedure CFSetISpeed(var Modes: Termios; Speed: Cardinal);
procedure CFSetOSpeed(var Modes: Termios; Speed: Cardinal);
procedure CFMakeRaw(var Modes: Termios);
function TCSendBreak(Handle, Duration: cint): cint;
function TCDrain(Handle: cint): cint;
function TCFlow(Handle, Action: cint): cint;
function TCFlush(Handle, Queue: cint): cint;
function TCSetPGrp(Handle, Group: cint): cint;
function TCGetPGrp(Handle: cint; var Group: cint): cint;
function IsATTY(Handle: cint): cint;
function IsATTY(var F: Text): cint;
function TTYName(Handle: cint): ShortString;
function TTYName(var F: Text): ShortString;

implementation

function TCGetAttr(Handle: cint; var Modes: Termios): cint;
begin
  Result := FpIOCtl(Handle, TIOCtlRequest(TCGETS), @Modes);
end;

function TCSetAttr(Handle, When: cint; const Modes: Termios): cint;
begin
  if not (When in [TCSANOW..TCSAFLUSH]) then
  begin
    FpSetErrno(ESysEINVAL);
    Exit(-1);
  end;
  Result := FpIOCtl(Handle, TCSETS + When, @Modes);
end;

procedure CFSetISpeed(var Modes: Termios; Speed: Cardinal);
begin
  Modes.c_cflag := Modes.c_cflag and not CBAUD or Speed;
end;

procedure CFSetOSpeed(var Modes: Termios; Speed: Cardinal);
begin
  CFSetISpeed(Modes, Speed);
end;

procedure CFMakeRaw(var Modes: Termios);
const
  InputTranslations = ISTRIP or INLCR or IGNCR or ICRNL;
  InputEvents = IGNBRK or BRKINT or PARMRK or IXON;
  Echoing = ECHO or ECHONL;
  SpecialKeys = ISIG or ICANON or IEXTEN;

  procedure SwitchOff(var Flags: Cardinal; Unwanted: Cardinal);
  begin
    Flags := Flags and not Unwanted;
  end;

begin
  { A read gives each byte as soon as it has come. }
  Modes.c_cc[VTIME] := 0;
  Modes.c_cc[VMIN] := 1;
  SwitchOff(Modes.c_lflag, Echoing or SpecialKeys);
  { All eight bits pass unchanged, in both directions. }
  SwitchOff(Modes.c_iflag, InputTranslations or InputEvents);
  SwitchOff(Modes.c_oflag, OPOST);
  SwitchOff(Modes.c_cflag, PARENB);
  Modes.c_cflag := Modes.c_cflag or CS8;
end;

function TCSendBreak(Handle, Duration: cint): cint;
begin
  Result := FpIOCtl(Handle, TIOCtlRequest(TCSBRK), nil);
end;

function TCDrain(Handle: cint): cint;
begin
  Result := FpIOCtl(Handle, TIOCtlRequest(TCSBRK), Pointer(1));
end;

function TCFlow(Handle, Action: cint): cint;
begin
  Result := FpIOCtl(Handle, TIOCtlRequest(TCXONC), Pointer(PtrInt(Action)));
end;

function TCFlush(Handle, Queue: cint): cint;
begin
  Result := FpIOCtl(Handle, TIOCtlRequest(TCFLSH), Pointer(PtrInt(Queue)));
end;

function TCSetPGrp(Handle, Group: cint): cint;
begin
  Result := FpIOCtl(Handle, TIOCtlRequest(TIOCSPGRP), @Group);
end;

function TCGetPGrp(Handle: cint; var Group: cint): cint;
begin
  Result := FpIOCtl(Handle, TIOCtlRequest(TIOCGPGRP), @Group);
end;

function IsATTY(Handle: cint): cint;
var
  Modes: Termios;
begin
  Result := Ord(TCGetAttr(Handle, Modes) = 0);
end;

function IsATTY(var F: Text): cint;
begin
  Result := IsATTY(TextRec(F).Handle);
end;

function TTYName(Handle: cint): ShortString;
begin
  WriteStr(Result, '/proc/self/fd/', Handle);
  if IsATTY(Handle) = 1 then
    Result := FpReadLink(Result)
  else
    Result := '';
end;

function TTYName(var F: Text): ShortString;
begin
  Result := TTYName(TextRec(F).Handle);
end;

end.
