{ Whichever copy of a custom Variant raises, nothing leaks and nothing is freed twice. }
{ test: differs fpc leaks the half-made copies }
{$mode objfpc}{$H+}
uses
  SysUtils, Variants;

type
  TBrittle = class(TCustomVariantType)
    procedure Clear(var V: TVarData); override;
    procedure Copy(var Dest: TVarData; const Source: TVarData; const Indirect: Boolean); override;
    procedure BinaryOp(var Left: TVarData; const Right: TVarData; const Op: TVarOp); override;
  end;

  TRow = array of Variant;
  TBundle = record
    Before: string;
    First, Second: Variant;
    Fixed: array[0..1] of Variant;
    After: string;
  end;

var
  Brittle: TBrittle;
  Alive, CopiesLeft: Integer;

function Fresh: TVarData;
begin
  Result := Default(TVarData);
  Result.VType := Brittle.VarType;
  Result.VPointer := GetMem(1);
  Inc(Alive);
end;

procedure TBrittle.Clear(var V: TVarData);
begin
  FreeMem(V.VPointer);
  V.VType := varEmpty;
  Dec(Alive);
end;

procedure TBrittle.Copy(var Dest: TVarData; const Source: TVarData; const Indirect: Boolean);
begin
  Dec(CopiesLeft);
  if CopiesLeft = 0 then
    Abort;
  Dest := Fresh;
end;

procedure TBrittle.BinaryOp(var Left: TVarData; const Right: TVarData; const Op: TVarOp);
begin
  Abort;
end;

procedure TakeBundle(Text: string; Bundle, Other: TBundle);
begin
  Bundle.Before := Text;
  Other.First := 1;
end;

procedure TakeRow(Row: array of Variant);
begin
  Row[0] := 1;
end;

procedure TakeTwo(A, B: Variant);
begin
  A := B;
end;

procedure Attempt(Way, FailingCopy: Integer);
var
  One, Nested, Target: Variant;
  Row, OtherRow: TRow;
  Bundle, OtherBundle: TBundle;
  Bundles: array of TBundle;
begin
  CopiesLeft := 0;
  TVarData(One) := Fresh;
  Nested := VarArrayOf([One, IntToStr(Way), VarArrayOf([One, One]), One]);
  Row := [One, IntToStr(Way), One, Nested];
  Bundle.Before := IntToStr(Way);
  Bundle.First := One;
  Bundle.Second := Nested;
  Bundle.Fixed[0] := One;
  Bundle.Fixed[1] := One;
  Bundle.After := IntToStr(Way);
  Bundles := [Bundle, Bundle];
  Target := One;
  OtherBundle := Bundle;
  OtherRow := Row;
  CopiesLeft := FailingCopy;
  case Way of
    0: Target := Nested;
    1: Target := VarArrayOf([One, Nested, One]);
    2: Target := Nested[2];
    3: Nested[0] := Nested;
    4: Target := Row;
    5: OtherRow := Nested;
    6: OtherRow := Copy(Row);
    7: SetLength(OtherRow, 9);
    8: OtherRow := Concat(Row, Row);
    9: Insert(Row, OtherRow, 1);
    10: Delete(OtherRow, 1, 1);
    11: OtherRow := [One, Nested, One];
    12: OtherBundle := Bundle;
    13: TakeBundle(IntToStr(Way), Bundle, Bundle);
    14: TakeRow(Row);
    15: TakeTwo(One, Nested);
    16: Bundles := Copy(Bundles);
    17: Target := One + Nested;
    18: Insert(Bundle, Bundles, 1);
    19: OtherBundle.Fixed := Bundle.Fixed;
    20: Insert(Row, Row, 2);
  end;
end;

var
  Way, FailingCopy: Integer;
begin
  Brittle := TBrittle.Create;
  for Way := StrToIntDef(ParamStr(1), 0) to StrToIntDef(ParamStr(1), 20) do
    for FailingCopy := 1 to 20 do
    begin
      try
        Attempt(Way, FailingCopy);
      except
        on EAbort do ;
      end;
      if Alive <> 0 then
        WriteLn('way ', Way, ', copy ', FailingCopy, ': ', Alive, ' alive');
      Alive := 0;
    end;
  Brittle.Free;
  WriteLn('done');
end.
