{ A safecall routine as foreign code sees it: an HResult, and its result through a last pointer. }
{$mode objfpc}{$H+}
uses SysUtils;
type
  TPair = record A, B: Int64 end;
  IWorker = interface
    function Twice(N: LongInt): Double; safecall;
    function Name(const Prefix: string): string; safecall;
    procedure Fail; safecall;
  end;
  IRaw = interface
    function Twice(N: LongInt; out R: Double): HResult; cdecl;
    function Name(const Prefix: string; var R: string): HResult; cdecl;
    function Fail: HResult; cdecl;
  end;
  TWorker = class(TInterfacedObject, IWorker)
    function Twice(N: LongInt): Double; safecall;
    function Name(const Prefix: string): string; safecall;
    procedure Fail; safecall;
    function SafeCallException(E: TObject; Address: CodePointer): HResult; override;
  end;
  TSafePair = function(N: LongInt): TPair; safecall;
  TRawPair = function(N: LongInt; var R: TPair): HResult; cdecl;

function TWorker.Twice(N: LongInt): Double; safecall; begin Result := 2 * N end;
procedure TWorker.Fail; safecall; begin Abort end;
function TWorker.SafeCallException(E: TObject; Address: CodePointer): HResult; begin Result := -5 end;

function TWorker.Name(const Prefix: string): string; safecall;
begin
  Result := Prefix + '!';
  if Prefix = '' then Abort;
end;

function SafePair(N: LongInt): TPair; safecall; begin Result.A := N; Result.B := -N end;

function RawPair(N: LongInt; var R: TPair): HResult; cdecl;
begin
  R.A := 10; R.B := 20;
  Result := N;
end;

var Worker: IWorker; Raw: IRaw; D: Double; S: string; P: TPair;
begin
  Worker := TWorker.Create;
  Raw := IRaw(Pointer(Worker));
  WriteLn(Worker.Twice(4):0:1, ' ', Worker.Name('a'));
  WriteLn(Raw.Twice(5, D), ' ', D:0:1, ' ', Raw.Name('b', S), ' ', S, ' ', Raw.Fail);
  try Worker.Fail except on E: Exception do WriteLn(E.ClassName) end;
  try WriteLn(Worker.Name('')) except on E: Exception do WriteLn(E.ClassName) end;
  WriteLn(TRawPair(@SafePair)(3, P), ' ', P.A, ' ', P.B, ' ', SafePair(4).B);
  WriteLn(TSafePair(@RawPair)(1).B);
  try WriteLn(TSafePair(@RawPair)(-1).B) except on E: Exception do WriteLn(E.ClassName) end;
end.
