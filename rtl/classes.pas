{ Lists, string lists, streams, collections and components. }
unit Classes;
{$mode objfpc}{$H+}{$Q-}{$R-}

interface

uses
  SysUtils, Types;

type
  TPoint = Types.TPoint;
  TRect = Types.TRect;
  TSmallPoint = Types.TSmallPoint;
  TDuplicates = Types.TDuplicates;
  THandle = System.THandle;
  TAlignment = (taLeftJustify, taRightJustify, taCenter);
  TShiftStateEnum = (ssShift, ssAlt, ssCtrl, ssLeft, ssRight, ssMiddle, ssDouble, ssMeta, ssSuper, ssHyper, ssAltGr,
    ssCaps, ssNum, ssScroll, ssTriple, ssQuad, ssExtra1, ssExtra2);
  TShiftState = set of TShiftStateEnum;
  TNotifyEvent = procedure(Sender: TObject) of object;
  TGetStrProc = procedure(const S: string) of object;
  TThreadMethod = procedure of object;

  EStreamError = class(Exception);
  EFCreateError = class(EStreamError);
  EFOpenError = class(EStreamError);
  EFilerError = class(EStreamError);
  EReadError = class(EFilerError);
  EWriteError = class(EFilerError);
  EClassNotFound = class(EFilerError);
  EInvalidImage = class(EFilerError);
  EBitsError = class(Exception);
  EComponentError = class(Exception);
  EInvalidOperation = class(Exception);
  EListError = class(Exception);
  EParserError = class(Exception);
  EResNotFound = class(Exception);
  EStringListError = class(Exception);

const
  dupIgnore = Types.dupIgnore;
  dupAccept = Types.dupAccept;
  dupError = Types.dupError;

{$I classes/listtypes.inc}
{$I classes/streamtypes.inc}
{$I classes/componenttypes.inc}
{$I classes/stringtypes.inc}

function Point(X, Y: Integer): TPoint;
function Rect(Left, Top, Right, Bottom: Integer): TRect;
function Bounds(Left, Top, Width, Height: Integer): TRect;
procedure BinToHex(BinValue, HexValue: PChar; BinBufSize: Integer);
function HexToBin(HexValue, BinValue: PChar; BinBufSize: Integer): Integer;
function GetClass(const AClassName: string): TPersistentClass;
function FindClass(const AClassName: string): TPersistentClass;
procedure RegisterClass(AClass: TPersistentClass);
procedure RegisterClasses(const AClasses: array of TPersistentClass);
procedure UnregisterClass(AClass: TPersistentClass);
function ExtractStrings(Separators, WhiteSpace: TSysCharSet; Content: PChar; Strings: TStrings;
  AddEmptyStrings: Boolean = False): Integer;

implementation

uses
  RtlConsts;

function Point(X, Y: Integer): TPoint;
begin
  Result := Types.Point(X, Y);
end;

function Rect(Left, Top, Right, Bottom: Integer): TRect;
begin
  Result := Types.Rect(Left, Top, Right, Bottom);
end;

function Bounds(Left, Top, Width, Height: Integer): TRect;
begin
  Result := Types.Bounds(Left, Top, Width, Height);
end;

procedure BinToHex(BinValue, HexValue: PChar; BinBufSize: Integer);
var
  I: Integer;
  Digits: ShortString;
begin
  for I := 0 to BinBufSize - 1 do
  begin
    Digits := HexStr(Ord(BinValue[I]), 2);
    Move(Digits[1], HexValue[2 * I], 2);
  end;
end;

function HexToBin(HexValue, BinValue: PChar; BinBufSize: Integer): Integer;
var
  Value: LongInt;
begin
  Result := 0;
  while (Result < BinBufSize) and (HexValue[0] <> #0) and (HexValue[1] <> #0) and
    TryStrToInt('$' + HexValue[0] + HexValue[1], Value) do
  begin
    BinValue[Result] := Chr(Value);
    Inc(Result);
    Inc(HexValue, 2);
  end;
end;

{$I classes/lists.inc}
{$I classes/wrappedlists.inc}
{$I classes/bits.inc}
{$I classes/streams.inc}
{$I classes/collections.inc}
{$I classes/components.inc}
{$I classes/strings.inc}
{$I classes/stringlist.inc}

end.
