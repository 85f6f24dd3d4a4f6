{ Lists, string lists, streams, threads, collections, and components with their streaming. }
unit Classes;
{$mode objfpc}{$H+}{$Q-}{$R-}

interface

uses
  SysUtils, Types, TypInfo;

type
  TPoint = Types.TPoint;
  TRect = Types.TRect;
  TSmallPoint = Types.TSmallPoint;
  TDuplicates = Types.TDuplicates;
  THandle = System.THandle;
  HModule = System.HModule;
  TAlignment = (taLeftJustify, taRightJustify, taCenter);
  TLeftRight = taLeftJustify..taRightJustify;
  TVerticalAlignment = (taAlignTop, taAlignBottom, taVerticalCenter);
  TTopBottom = taAlignTop..taAlignBottom;
  TBiDiMode = (bdLeftToRight, bdRightToLeft, bdRightToLeftNoAlign, bdRightToLeftReadingOnly);
  TShiftStateEnum = (ssShift, ssAlt, ssCtrl, ssLeft, ssRight, ssMiddle, ssDouble, ssMeta, ssSuper, ssHyper, ssAltGr,
    ssCaps, ssNum, ssScroll, ssTriple, ssQuad, ssExtra1, ssExtra2);
  TShiftState = set of TShiftStateEnum;
  TShortCut = Low(Word)..High(Word);
  THelpContext = -MaxLongint..MaxLongint;
  THelpType = (htKeyword, htContext);
  THelpEvent = function(Command: Word; Data: LongInt; var CallHelp: Boolean): Boolean of object;
  TNotifyEvent = procedure(Sender: TObject) of object;
  TGetStrProc = procedure(const S: string) of object;

  EStreamError = class(Exception);
  EFCreateError = class(EStreamError);
  EFOpenError = class(EStreamError);
  EFilerError = class(EStreamError);
  EReadError = class(EFilerError);
  EWriteError = class(EFilerError);
  EClassNotFound = class(EFilerError);
  EInvalidImage = class(EFilerError);
  EMethodNotFound = class(EFilerError);
  EBitsError = class(Exception);
  EComponentError = class(Exception);
  EInvalidOperation = class(Exception);
  EListError = class(Exception);
  EParserError = class(Exception);
  EResNotFound = class(Exception);
  EStringListError = class(Exception);
  EObserver = class(Exception);
  EOutOfResources = class(EOutOfMemory);
  TExceptionClass = class of Exception;

const
  dupIgnore = Types.dupIgnore;
  dupAccept = Types.dupAccept;
  dupError = Types.dupError;
  scNone = 0;
  scShift = $2000;
  scCtrl = $4000;
  scAlt = $8000;
  MaxListSize = MaxInt div 16;
  MaxBitFlags = $7FFFFFE0;
  SGUIDObserved = '{663C603C-3F3C-4CC5-823C-AC8079F979E5}';
  SGUIDObserver = '{BC7376EA-199C-4C2A-8684-F4805F0691CA}';
  soFromBeginning = 0;
  soFromCurrent = 1;
  soFromEnd = 2;
  fmCreate = $FF00;
  fmOpenRead = 0;
  fmOpenWrite = 1;
  fmOpenReadWrite = 2;

{ The first five files continue this section, for their classes refer to each other. }
type
  {$M+}
  TPersistent = class;
  TComponent = class;
  {$M-}
  TFiler = class;
  TReader = class;
  TWriter = class;

{$I classes/listtypes.inc}
{$I classes/streamtypes.inc}
{$I classes/componenttypes.inc}
{$I classes/stringtypes.inc}
{$I classes/filertypes.inc}
{$I classes/threadtypes.inc}
{$I classes/streamingapi.inc}

function Point(X, Y: Integer): TPoint;
function SmallPoint(X, Y: SmallInt): TSmallPoint;
function PointsEqual(const A, B: TPoint): Boolean;
function PointsEqual(const A, B: TSmallPoint): Boolean;
function InvalidPoint(X, Y: Integer): Boolean;
function InvalidPoint(const At: TPoint): Boolean;
function InvalidPoint(const At: TSmallPoint): Boolean;
function LineStart(Buffer, BufPos: PChar): PChar;
function Rect(Left, Top, Right, Bottom: Integer): TRect;
function Bounds(Left, Top, Width, Height: Integer): TRect;
procedure BinToHex(BinValue, HexValue: PChar; BinBufSize: Integer);
function HexToBin(HexValue, BinValue: PChar; BinBufSize: Integer): Integer;
function ExtractStrings(Separators, WhiteSpace: TSysCharSet; Content: PChar; Strings: TStrings;
  AddEmptyStrings: Boolean = False): Integer;

implementation

uses
  RtlConsts;

{$I containers/growth.inc}
function Point(X, Y: Integer): TPoint;
begin
  Result := Types.Point(X, Y);
end;

function SmallPoint(X, Y: SmallInt): TSmallPoint;
begin
  Result := TSmallPoint(Point(X, Y));
end;

function PointsEqual(const A, B: TPoint): Boolean;
begin
  Result := A = B;
end;

function PointsEqual(const A, B: TSmallPoint): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

function InvalidPoint(X, Y: Integer): Boolean;
begin
  Result := (X = -1) and (Y = -1);
end;

function InvalidPoint(const At: TPoint): Boolean;
begin
  Result := InvalidPoint(At.X, At.Y);
end;

function InvalidPoint(const At: TSmallPoint): Boolean;
begin
  Result := InvalidPoint(At.X, At.Y);
end;

function LineStart(Buffer, BufPos: PChar): PChar;
begin
  Result := BufPos;
  while (Result > Buffer) and (Result[-1] <> #10) do
    Dec(Result);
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
{$I classes/observers.inc}
{$I classes/wrappedlists.inc}
{$I classes/interfacelists.inc}
{$I classes/bits.inc}
{$I classes/streams.inc}
{$I classes/memorystreams.inc}
{$I classes/comstreams.inc}
{$I classes/collections.inc}
{$I classes/components.inc}
{$I classes/actions.inc}
{$I classes/datamodules.inc}
{$I classes/strings.inc}
{$I classes/stringpairs.inc}
{$I classes/stringtext.inc}
{$I classes/stringlist.inc}
{$I classes/synchronize.inc}
{$I classes/threads.inc}
{$I classes/tasks.inc}

{$I classes/registry.inc}
{$I classes/fixups.inc}
{$I classes/binaryreader.inc}
{$I classes/binarywriter.inc}
{$I classes/filers.inc}
{$I classes/reader.inc}
{$I classes/writer.inc}
{$I classes/parser.inc}
{$I classes/textform.inc}
{$I classes/resources.inc}

initialization
  MainThreadID := GetCurrentThreadId;
end.
