{ Checked virtual calls, the reach of helpers, and other corners of types with members. }
{$mode objfpc}{$H+}{$modeswitch typehelpers}{$modeswitch advancedrecords}
uses SysUtils;

type
  TOld = object
    constructor Init(Succeed: Boolean);
    procedure Speak; virtual;
  end;

  TBase = class
    procedure Speak; virtual;
  end;
  TMiddle = class(TBase) end;
  TLeaf = class(TMiddle) end;
  TMiddleHelper = class helper for TMiddle
    function Name: string;
  end;
  TLeafHelper = class helper for TLeaf
    function Inherit: string;
  end;
  TSmallHelper = type helper for ShortInt
    function Twice: LongInt;
  end;
  TPointerHelper = type helper for Pointer
    function IsSet: Boolean;
  end;

  generic ISource<T> = interface
    function Take: T;
  end;
  TSource = class(TInterfacedObject, specialize ISource<Byte>)
    function Next: Byte;
    function specialize ISource<Byte>.Take = Next;
  end;

  EMine = class(Exception)
    destructor Destroy; override;
  end;
  EMineClass = class of EMine;

  TCounter = record
    N: LongInt;
    function MoveNext: Boolean;
    property Current: LongInt read N;
  end;
  TWords = record
    Done: Boolean;
    function GetCurrent: string;
    function MoveNext: Boolean;
    function GetEnumerator: TWords;
    property Current: string read GetCurrent;
  end;

  INameless = interface end;
  PFar = ^Byte; far;
  TOutdated = procedure; cdecl; deprecated;

const
  NoID = INameless;
  Nowhere = Ptr(0, 0);

constructor TOld.Init(Succeed: Boolean); begin if not Succeed then Fail end;
procedure TOld.Speak; begin WriteLn('old') end;
procedure TBase.Speak; begin WriteLn('base') end;
function TMiddleHelper.Name: string; begin Result := 'middle' end;
function TLeafHelper.Inherit: string; begin Result := Name end;
function TSmallHelper.Twice: LongInt; begin Result := Abs(Self) * 2 end;
function TPointerHelper.IsSet: Boolean; begin Result := Self <> nil end;
function TSource.Next: Byte; begin Result := 5 end;
destructor EMine.Destroy; begin WriteLn('freed') end;
function TCounter.MoveNext: Boolean; begin Inc(N); Result := N < 3 end;
function TWords.GetCurrent: string; begin Result := 'word' end;
function TWords.MoveNext: Boolean; begin Done := not Done; Result := Done end;
function TWords.GetEnumerator: TWords; begin Result.Done := False end;
operator Enumerator(const Words: TWords): TCounter; begin Result.N := 0 end;

procedure Shout(var Letters: array of Char);
begin
  Letters[0] := UpCase(Letters[0]);
end;

{$push}{$R+}
procedure CheckedCalls;
var
  Old: TOld;
  Base: TBase = nil;
begin
  Old.Init(True);
  Old.Speak;
  Old.Init(False);
  try
    Old.Speak;
  except
    on E: Exception do WriteLn(E.ClassName);
  end;
  try
    Base.Speak;
  except
    on E: Exception do WriteLn(E.ClassName);
  end;
end;
{$pop}

procedure PackAndUnpack;
var
  Loose: array[1..6] of 0..7 = (1, 2, 3, 4, 5, 6);
  Tight: bitpacked array[1..3] of 0..7;
begin
  Pack(Loose, 4, Tight);
  Unpack(Tight, Loose, 2);
  WriteLn(Loose[1], Loose[2], Loose[3], Loose[4], Loose[5]);
end;

var
  Source: specialize ISource<Byte>;
  Words: TWords;
  Text: string;
  N: LongInt;
begin
  CheckedCalls;
  PackAndUnpack;
  Source := TSource.Create;
  WriteLn(TLeaf(nil).Inherit, ' ', -2.Twice, ' ', {$T+} (@N).IsSet, ' ', Source.Take, ' ', NoID.D1, ' ', Nowhere = nil);
  try
    try
      raise EMineClass.Create('');
    except
      AcquireExceptionObject;
      raise;
    end;
  except
  end;
  for N in Words do
    Write(N, ' ');
  for Text in Words do
    WriteLn(Text);
  Text := 'constant';
  Shout(Text[2..3]);
  WriteLn(Text);
{$if declared(ISource<>) and not declared(ISource) and not declared(ISource<,>)}
  WriteLn('one parameter');
{$endif}
{$if declared(Absent) and (Absent <> Integer(0))}
  WriteLn('wrong');
{$endif}
end.
