{ New gives the memory back when the constructor, or one of its arguments, raises. }
{$mode objfpc}{$H+}
uses SysUtils;
type
  PItem = ^TItem;
  TItem = object
    Text: string;
    constructor Init(N: Integer);
  end;

constructor TItem.Init(N: Integer);
begin
  Text := IntToStr(N);
  if N = 1 then Abort;
  if N = 2 then Fail;
end;

function Raises: Integer; begin Result := 0; Abort end;

var P: PItem;
begin
  try New(P, Init(1)) except on EAbort do WriteLn('statement') end;
  try P := New(PItem, Init(1)) except on EAbort do WriteLn('function') end;
  try New(P, Init(Raises)) except on EAbort do WriteLn('argument') end;
  WriteLn(New(PItem, Init(2)) = nil);
end.
