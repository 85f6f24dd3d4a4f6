{ A custom Variant type gets its operands as they are, and keeps all its bytes. Text becomes a number in any locale. }
{$mode objfpc}{$H+}
uses
  SysUtils, Variants;

type
  TWitness = class(TCustomVariantType)
    procedure Clear(var V: TVarData); override;
    procedure Copy(var Dest: TVarData; const Source: TVarData; const Indirect: Boolean); override;
    procedure Cast(var Dest: TVarData; const Source: TVarData); override;
    procedure CastTo(var Dest: TVarData; const Source: TVarData; const Target: TVarType); override;
    procedure BinaryOp(var Left: TVarData; const Right: TVarData; const Op: TVarOp); override;
    function CompareOp(const Left, Right: TVarData; const Op: TVarOp): Boolean; override;
  end;

procedure TWitness.Clear(var V: TVarData);
begin
  V.VType := varEmpty;
end;

procedure TWitness.Copy(var Dest: TVarData; const Source: TVarData; const Indirect: Boolean);
begin
  Dest := Source;
end;

procedure TWitness.Cast(var Dest: TVarData; const Source: TVarData);
begin
  Write(VarType, ' casts from ', Source.VType, '; ');
  Dest.VType := VarType;
end;

procedure TWitness.CastTo(var Dest: TVarData; const Source: TVarData; const Target: TVarType);
begin
  Write(VarType, ' casts to ', Target, '; ');
  Dest.VType := Target;
end;

procedure TWitness.BinaryOp(var Left: TVarData; const Right: TVarData; const Op: TVarOp);
begin
  Write(VarType, ': ', Left.VType, ' ', Ord(Op), ' ', Right.VType, '; ');
end;

function TWitness.CompareOp(const Left, Right: TVarData; const Op: TVarOp): Boolean;
begin
  Write(VarType, ': ', Left.VType, ' ', Ord(Op), ' ', Right.VType, '; ');
  Result := True;
end;

var
  First, Second: TWitness;
  Operands: array[0..4] of Variant;
  A, B, Outcome: Variant;
  Separators, Text: string;
  I: Integer;
begin
  First := TWitness.Create;
  Second := TWitness.Create;
  TVarData(Operands[0]).VType := First.VarType;
  PWord(@Operands[0])[2] := 77;
  TVarData(Operands[1]).VType := Second.VarType;
  Operands[2] := 'x';
  Operands[3] := Null;
  A := Operands[0];
  WriteLn(PWord(@A)[2]);
  for B in Operands do
  begin
    Outcome := A * B;
    Outcome := B - A;
    WriteLn(A < B, ' ', B = A);
  end;
  Outcome := VarAsType(A, Second.VarType);
  Outcome := VarAsType(1.5, Second.VarType);
  WriteLn;
  for Separators in TStringArray.Create(', ', ',.', '.,') do
  begin
    FormatSettings.DecimalSeparator := Separators[1];
    FormatSettings.ThousandSeparator := Separators[2];
    for Text in TStringArray.Create('3.5', '3,5', '1 234,5', '1.5e3', '1.234.567') do
      for I := 1 to 3 do
      try
        A := Text;
        case I of
          1: Write(Double(A): 0: 1, ' ');
          2: Write(Currency(A): 0: 1, ' ');
          3: Write(Boolean(A), ', ');
        end;
      except
        on EVariantError do Write('refused ');
      end;
    WriteLn;
  end;
  A := VarArrayCreate([1, 1], varOleStr);
  for I := 2 to 3000 do
  begin
    VarArrayRedim(A, I + 1 - I mod 2 * 2);
    A[I - 1] := IntToStr(I);
  end;
  WriteLn(VarArrayHighBound(A, 1), ' ', string(A[2000]), ' [', string(A[3001]), ']');
  for I := 0 to 1 do
    VarClear(Operands[I]);
  VarClear(B);
  VarClear(Outcome);
  First.Free;
  Second.Free;
end.
