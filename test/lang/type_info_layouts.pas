{ The type information of procedural types and records, read byte by byte. }
program TypeInfoLayouts;
{$mode objfpc}{$H+}
type
  TPlain = procedure(var Count: LongInt; const Items: array of Byte); cdecl;
  TMethodType = function(Sender: TObject): Boolean of object;
  TRow = array[0..3] of Byte;
  TGrid = array[Boolean] of TRow;
  TMixed = record A: Byte; S: string; D: array of Byte end;
var
  At: PByte;

function Number(Size: Integer): PtrUInt;
begin
  Result := 0;
  Move(At^, Result, Size);
  Inc(At, Size)
end;

function Name: string;
begin
  Result := PShortString(At)^;
  Inc(At, 1 + At^)
end;

function TypeName: string;
var
  Info: PPointer;
begin
  Info := PPointer(Number(SizeOf(Pointer)));
  if Info = nil then Exit('none');
  Result := PShortString(Info^ + 1)^
end;

procedure Start(Info: Pointer);
begin
  At := Info + 1;
  Write(Name, ': ')
end;

var
  I: Integer;
begin
  Start(TypeInfo(TPlain));
  Write(Number(1)); Write(' ', Number(1)); WriteLn(' ', TypeName);
  for I := 1 to Number(1) do
  begin
    Write(Number(2), ' '); TypeName; WriteLn(Name)
  end;
  Start(TypeInfo(TMethodType));
  WriteLn(Number(1));
  for I := 1 to Number(1) do
  begin
    Write(Number(2), ' '); Write(Name, ' '); WriteLn(Name)
  end;
  Write(Name, ' '); Write(TypeName, ' '); Write(Number(1), ' '); Write(TypeName, ' '); WriteLn(TypeName);
  Start(TypeInfo(TGrid));
  Number(SizeOf(Pointer));
  Write(Number(SizeOf(Pointer)), ' '); WriteLn(TypeName);
  Start(TypeInfo(TMixed));
  Start(Pointer(Number(SizeOf(Pointer))));
  Inc(At, 3 * SizeOf(Pointer) + 4);
  Write(Number(4), ' '); WriteLn(TypeName)
end.
