program TypInfoTables;
{$mode objfpc}{$H+}

uses
  SysUtils, TypInfo;

type
  TSuit = (Clubs, Hearts);
  TNumbers = array of Integer;
  TGrid = array[1..2, Boolean] of Byte;

  {$M+}
  TPart = class
  end;

  TWhole = class
  private
    FNumbers: TNumbers;
    FRaw: RawByteString;
    function Squares: TNumbers;
  published
    Left, Right: TPart;
    procedure Act;
    property Numbers: TNumbers read FNumbers write FNumbers;
    property Computed: TNumbers read Squares;
    property Raw: RawByteString read FRaw write FRaw;
  end;

function TWhole.Squares: TNumbers;
begin
  Result := FNumbers;
end;

procedure TWhole.Act;
begin
end;

var
  Whole: TWhole;
  Props: PPropData;
  Fields: PVmtFieldTable;
  Methods: PVmtMethodTable;
  Given: TNumbers;
  I: Integer;
begin
  Props := PClassData(GetTypeData(TypeInfo(TWhole)))^.PropertyTable;
  for I := 0 to Props^.PropCount - 1 do
    Write(Props^.Prop[I]^.Name, IsWriteableProp(TWhole, Props^.Prop[I]^.Name), ' ');
  Fields := PVmt(TWhole)^.vFieldTable;
  Methods := PVmt(TWhole)^.vMethodTable;
  WriteLn(Fields^.Count, Fields^.Field[1]^.Name, Fields^.ClassTab^.ClassRef[0]^.ClassName, Methods^.Entry[0]^.Name^);
  Whole := TWhole.Create;
  Given := [4, 9];
  SetDynArrayProp(Whole, 'Numbers', Pointer(Given));
  Given := nil;
  SetRawByteStrProp(Whole, 'Raw', 'bytes');
  WriteLn(Whole.Numbers[1], TNumbers(GetDynArrayProp(Whole, 'Computed'))[0], GetRawByteStrProp(Whole, 'raw'));
  Whole.Free;
  AddEnumElementAliases(TypeInfo(TSuit), ['Trefle', 'Coeur']);
  Write(GetEnumValue(TypeInfo(TSuit), 'coeur'));
  RemoveEnumElementAliases(TypeInfo(TSuit));
  WriteLn(GetEnumValue(TypeInfo(TSuit), 'coeur'), GetTypeData(TypeInfo(TGrid))^.ArrayData.Dims[1]^.Name);
end.
