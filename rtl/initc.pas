{ The C library's errno. }
unit InitC;
{$mode objfpc}{$H+}

interface

uses
  CTypes;

const
  clib = 'c';

function FpGetCErrno: cint;
procedure FpSetCErrno(Value: cint);

property CErrno: cint read FpGetCErrno write FpSetCErrno;

implementation

function ErrnoAddress: pcint; cdecl; external clib name '__errno_location';

function FpGetCErrno: cint;
begin
  Result := ErrnoAddress^;
end;

procedure FpSetCErrno(Value: cint);
begin
  ErrnoAddress^ := Value;
end;

end.
