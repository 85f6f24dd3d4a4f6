{ Comparison. Unassigned comes before Null, and Null before everything else. }

function Satisfies(Order: SizeInt; Op: TVarOp): Boolean; inline;
begin
  case Op of
    opCmpEq: Result := Order = 0;
    opCmpNe: Result := Order <> 0;
    opCmpLt: Result := Order < 0;
    opCmpLe: Result := Order <= 0;
    opCmpGt: Result := Order > 0;
  else
    Result := Order >= 0;
  end;
end;

function OrderOf(A, B: Int64): Integer; inline;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function OrderOf(A, B: Double): Integer; inline;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function OrderOfAny(const A, B: TVarData; Op: TVarOp): SizeInt;
begin
  case CommonDomain(A.VType, B.VType) of
    dString: Result := CompareStr(AnsiString(A.VString), AnsiString(B.VString));
    dUnicode: Result := Ord(UnicodeOf(A) > UnicodeOf(B)) - Ord(UnicodeOf(A) < UnicodeOf(B));
    dBoolean:
      if IsText(A.VType) or IsText(B.VType) then
        Result := CompareStr(AnsiOf(A), AnsiOf(B))
      else
        Result := Ord(BooleanOf(A)) - Ord(BooleanOf(B));
    dInteger, dInt64: Result := OrderOf(Int64Of(A), Int64Of(B));
    dFloat: Result := OrderOf(DoubleOf(A), DoubleOf(B));
    dCurrency: Result := Ord(CurrencyOf(A) > CurrencyOf(B)) - Ord(CurrencyOf(A) < CurrencyOf(B));
    dDate: Result := OrderOf(DateOf(A), DateOf(B));
    dEmpty: Result := Ord(B.VType = varEmpty) - Ord(A.VType = varEmpty);
  else
    VarInvalidOp(A.VType, B.VType, Op);
  end;
end;

function HoldsForAny(constref Left, Right: TVarData; Op: TVarOp): Boolean;
var
  A, B: TVarData;
  Rule: TNullCompareRule;
begin
  A := Plain(Left);
  B := Plain(Right);
  if (A.VType <> varNull) and (B.VType <> varNull) then
  begin
    if InCharge(A, B) <> nil then
      Exit(InCharge(A, B).CompareOp(A, B, Op));
    Exit(Satisfies(OrderOfAny(A, B, Op), Op));
  end;
  if Op in [opCmpEq, opCmpNe] then
    Rule := NullEqualityRule
  else
    Rule := NullMagnitudeRule;
  if Rule = ncrError then
    VarInvalidNullOp;
  Result := (Rule = ncrLoose) and Satisfies(Ord(A.VType > B.VType) - Ord(A.VType < B.VType), Op);
end;

function Holds(constref A, B: TVarData; Op: TVarOp): Boolean; inline;
var
  X, Y: Double;
begin
  if ReadFloat(A, X) and ReadFloat(B, Y) then
    Result := Satisfies(OrderOf(X, Y), Op)
  else if (A.VType = varString) and (B.VType = varString) then
    Result := Satisfies(CompareStr(AnsiString(A.VString), AnsiString(B.VString)), Op)
  else
    Result := HoldsForAny(A, B, Op);
end;

function rtVarEqual(const A, B: Variant): Boolean;
begin
  Result := Holds(TVarData(A), TVarData(B), opCmpEq);
end;

function rtVarNotEqual(const A, B: Variant): Boolean;
begin
  Result := Holds(TVarData(A), TVarData(B), opCmpNe);
end;

function rtVarLess(const A, B: Variant): Boolean;
begin
  Result := Holds(TVarData(A), TVarData(B), opCmpLt);
end;

function rtVarLessEqual(const A, B: Variant): Boolean;
begin
  Result := Holds(TVarData(A), TVarData(B), opCmpLe);
end;

function rtVarGreater(const A, B: Variant): Boolean;
begin
  Result := Holds(TVarData(A), TVarData(B), opCmpGt);
end;

function rtVarGreaterEqual(const A, B: Variant): Boolean;
begin
  Result := Holds(TVarData(A), TVarData(B), opCmpGe);
end;
