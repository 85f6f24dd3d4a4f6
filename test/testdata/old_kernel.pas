{ Makes a call of Linux fail with an error, and then needs it. The arguments are the error, the call and the language. }
{ test: targets x86_64,i386 qemu does not pass a filter on }
program old_kernel;
{$mode objfpc}{$H+}
uses SysUtils, BaseUnix;
{$L old_kernel.c}

function Forbid(Call: PChar; Error: cint): cint; cdecl; external name 'forbid';
procedure AskInC(What: PChar); cdecl; external name 'ask';

begin
  if Forbid(PChar(ParamStr(2)), StrToInt(ParamStr(1))) <> 0 then
    Halt(1);
  if ParamStr(3) = 'c' then
    AskInC(PChar(ParamStr(2)))
  else
    case ParamStr(2) of
      'status': WriteLn(DirectoryExists('.'));
      'clock': WriteLn(Now);
      'sleep': Sleep(1);
      'rename': WriteLn(RenameFile('a', 'b'));
    end;
end.
