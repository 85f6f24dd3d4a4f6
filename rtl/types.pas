{ Array types, points and rectangles that many units share. }
unit Types;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}

interface

type
  DWord = LongWord;
  PDWord = System.PDWord;
  PLongInt = System.PLongInt;
  PSmallInt = System.PSmallInt;
  PDouble = System.PDouble;
  PByte = System.PByte;
  TEndian = ObjPas.TEndian;
  TDirection = (FromBeginning, FromEnd);
  TValueRelationship = -1..1;
  TDuplicates = (dupIgnore, dupAccept, dupError);
  TListCallback = procedure(Data, Arg: Pointer) of object;
  TListStaticCallback = procedure(Data, Arg: Pointer);

  TBooleanDynArray = array of Boolean;
  TByteDynArray = array of Byte;
  TCardinalDynArray = array of Cardinal;
  TCompDynArray = array of Comp;
  TDoubleDynArray = array of Double;
  TExtendedDynArray = array of Extended;
  TInt64DynArray = array of Int64;
  TIntegerDynArray = array of Integer;
  TLongWordDynArray = array of LongWord;
  TPointerDynArray = array of Pointer;
  TQWordDynArray = array of QWord;
  TShortIntDynArray = array of ShortInt;
  TSingleDynArray = array of Single;
  TSmallIntDynArray = array of SmallInt;
  TWideStringDynArray = array of WideString;
  TWordDynArray = array of Word;
  TStringDynArray = array of AnsiString;
  TObjectDynArray = array of TObject;
  TCurrencyArray = array of Currency;

  { Values to and from their bytes. The Unsafe forms do not check the offset. }
  TBitConverter = class
  private
    class procedure CheckFits(Offset, Size, Room: SizeInt); static;
  public
    generic class procedure UnsafeFrom<T>(const Value: T; var Bytes: array of Byte; Offset: Integer = 0); static;
    generic class procedure From<T>(const Value: T; var Bytes: array of Byte; Offset: Integer = 0); static;
    generic class function UnsafeInTo<T>(const Bytes: array of Byte; Offset: Integer = 0): T; static;
    generic class function InTo<T>(const Bytes: array of Byte; Offset: Integer = 0): T; static;
  end;

{$I types/geometrytypes.inc}
{$I types/storage.inc}

implementation

{$I types/geometry.inc}
{$I types/realgeometry.inc}

class procedure TBitConverter.CheckFits(Offset, Size, Room: SizeInt);
begin
  if (Offset < 0) or (Offset > Room - Size) then
    Error(reRangeError);
end;

generic class procedure TBitConverter.UnsafeFrom<T>(const Value: T; var Bytes: array of Byte; Offset: Integer);
begin
  Move(Value, Bytes[Offset], SizeOf(T));
end;

generic class procedure TBitConverter.From<T>(const Value: T; var Bytes: array of Byte; Offset: Integer);
begin
  if IsManagedType(T) then
    Error(reInvalidCast);
  CheckFits(Offset, SizeOf(T), Length(Bytes));
  Move(Value, Bytes[Offset], SizeOf(T));
end;

generic class function TBitConverter.UnsafeInTo<T>(const Bytes: array of Byte; Offset: Integer): T;
begin
  Move(Bytes[Offset], Result, SizeOf(T));
end;

generic class function TBitConverter.InTo<T>(const Bytes: array of Byte; Offset: Integer): T;
begin
  if IsManagedType(T) then
    Error(reInvalidCast);
  CheckFits(Offset, SizeOf(T), Length(Bytes));
  Move(Bytes[Offset], Result, SizeOf(T));
end;

end.
