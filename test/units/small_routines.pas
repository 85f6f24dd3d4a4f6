{ The messages of run-time errors, raw terminal modes, the temporary folder and the standard files. }
{ test: status 227 }
{ test: stderr Assertion failed (here.pas, line 3). }
{$mode objfpc}{$H+}
uses
  SysUtils, SysConst, TermIO;

function Explained(Code: Word): string;
var
  Fresh: string = '';
begin
  Fresh := GetRunError(Code);
  Result := Fresh;
end;

function Nowhere(Global: Boolean): string;
begin
  Result := BoolToStr(Global, 'everybody', '');
end;

procedure ShowFile(var F: Text);
begin
  WriteLn(TextRec(F).Handle, ' ', TextRec(F).Mode = fmInput, ' ', TextRec(F).Mode = fmOutput);
end;

var
  Code: Byte;
  Modes: Termios;
begin
  Write('dropped with the old buffer');
  SysInitStdIO;
  ShowFile(Input);
  ShowFile(Output);
  ShowFile(StdOut);
  ShowFile(ErrOutput);
  ShowFile(StdErr);
  for Code in [0..7, 15, 100..107, 200, 201, 203..207, 211, 214..216, 219..227, 232, 235, 255] do
    WriteLn(Code, ' ', Explained(Code));
  for Code in [0, 255] do
  begin
    FillChar(Modes, SizeOf(Modes), Code);
    CFMakeRaw(Modes);
    with Modes do
      WriteLn(HexStr(c_iflag, 8), HexStr(c_oflag, 8): 9, HexStr(c_cflag, 8): 9, HexStr(c_lflag, 8): 9, c_cc[VMIN]: 4,
        c_cc[VTIME]: 4, c_cc[VEOF]: 4);
  end;
  WriteLn(GetTempDir.EndsWith('/'));
  OnGetTempDir := @Nowhere;
  WriteLn(GetTempDir(True), ' [', GetTempDir(False), ']');
  SysAssert('', 'here.pas', 3, nil);
end.
