{ The meanings of error numbers. }
unit Errors;
{$mode objfpc}{$H+}

interface

uses
  UnixType;

{$I unix/messages.inc}

function StrError(Code: cint): ShortString;
procedure PError(const S: ShortString; Code: cint);

implementation

function StrError(Code: cint): ShortString;
begin
  if (Code >= 0) and (Code < sys_errn) then
    Result := sys_errlist[Code]
  else
    WriteStr(Result, 'Unknown Error (', Code, ')');
end;

procedure PError(const S: ShortString; Code: cint);
begin
  WriteLn(StdErr, S, ': ', StrError(Code));
end;

end.
