{ Arithmetic and logic. Each rtVar routine tries small integers and doubles, and leaves the rest to Operate. }

type
  { How two operands are treated. Of two different domains the later one wins, but see CommonDomain. }
  TDomain = (dString, dUnicode, dBoolean, dInteger, dInt64, dFloat, dCurrency, dDate, dNull, dEmpty, dInvalid);

function DomainOf(VType: TVarType): TDomain;
begin
  case VType of
    varString: Result := dString;
    varOleStr, varUString: Result := dUnicode;
    varBoolean: Result := dBoolean;
    varSmallInt, varInteger, varShortInt, varByte, varWord: Result := dInteger;
    varLongWord, varInt64, varQWord: Result := dInt64;
    varSingle, varDouble: Result := dFloat;
    varCurrency: Result := dCurrency;
    varDate: Result := dDate;
    varNull: Result := dNull;
    varEmpty: Result := dEmpty;
  else
    Result := dInvalid;
  end;
end;

function CommonDomain(Left, Right: TVarType): TDomain;
var
  A, B: TDomain;
begin
  A := DomainOf(Left);
  B := DomainOf(Right);
  if A > B then
    Result := A
  else
    Result := B;
  if (Result in [dInteger, dInt64]) and ((A <= dUnicode) or (B <= dUnicode)) then
    Result := dFloat
  else if (A = dInteger) and (B = dBoolean) then
    Result := dBoolean;
end;

function RealPower(Base, Exponent: Double): Double;
var
  Steps: Int64;
begin
  if (Frac(Exponent) <> 0) or (Abs(Exponent) > MaxInt) then
  begin
    if Base = 0 then
      Exit(0);
    Exit(Exp(Exponent * Ln(Base)));
  end;
  Result := 1;
  Steps := Abs(Trunc(Exponent));
  if Exponent < 0 then
    Base := 1 / Base;
  while Steps > 0 do
  begin
    if Odd(Steps) then
      Result := Result * Base;
    Steps := Steps shr 1;
    if Steps > 0 then
      Base := Base * Base;
  end;
end;

function RealResult(A, B: Double; Op: TVarOp): Double;
begin
  case Op of
    opAdd: Result := A + B;
    opSubtract: Result := A - B;
    opMultiply: Result := A * B;
    opDivide:
    begin
      { Not every target traps. }
      if B = 0 then
        raise EZeroDivide.Create(SZeroDivide);
      Result := A / B;
    end;
  else
    Result := RealPower(A, B);
  end;
end;

{ Gives False if the result is not an Int64. }
function IntegerResult(A, B: Int64; Op: TVarOp; out Value: Int64): Boolean;
var
  Steps: Int64;
begin
  Result := True;
  case Op of
    opAdd:
    begin
      Value := A + B;
      Result := (A xor Value) and (B xor Value) >= 0;
    end;
    opSubtract:
    begin
      Value := A - B;
      Result := (A xor B) and (A xor Value) >= 0;
    end;
    opMultiply:
    begin
      Value := A * B;
      if A = -1 then
        Result := B <> Low(Int64)
      else
        Result := (A = 0) or (Value div A = B);
    end;
    opPower:
    begin
      Value := 1;
      Result := B >= 0;
      Steps := B;
      if (A >= -1) and (A <= 1) and (B > 2) then
        Steps := 2 - B and 1;
      while Result and (Steps > 0) do
      begin
        Result := IntegerResult(Value, A, opMultiply, Value);
        Dec(Steps);
      end;
    end;
    opIntDivide: Value := A div B;
    opModulus: Value := A mod B;
    opShiftLeft: Value := A shl (B and 63);
    opShiftRight: Value := A shr (B and 63);
    opAnd: Value := A and B;
    opOr: Value := A or B;
    opXor: Value := A xor B;
  else
    Result := False;
  end;
end;

procedure OperateOnIntegers(var Dest: TVarData; const A, B: TVarData; Op: TVarOp; Domain: TDomain);
var
  X, Y, Value: Int64;
begin
  X := Int64Of(A);
  Y := Int64Of(B);
  if (Op = opShiftLeft) and (Domain <= dInteger) then
    Store(Dest, varInteger, X shl (Y and 31))
  else if (Op = opShiftRight) and (Domain <= dInteger) then
    Store(Dest, varInteger, Cardinal(X) shr (Y and 31))
  else if not IntegerResult(X, Y, Op, Value) then
    StoreFloat(Dest, varDouble, RealResult(DoubleOf(A), DoubleOf(B), Op))
  else if Domain = dInt64 then
    Store(Dest, varInt64, Value)
  else
    StoreInteger(Dest, Value);
end;

procedure CurrencyOverflow;
begin
  raise EInvalidOp.Create(SInvalidOp);
end;

function Units(const V: TVarData): Int64;
begin
  PCurrency(@Result)^ := CurrencyOf(V);
end;

function ExactResult(A, B: Int64; Op: TVarOp): Currency;
begin
  if not IntegerResult(A, B, Op, PInt64(@Result)^) then
    CurrencyOverflow;
end;

{ Amount times or over Other, which is known to fit. }
function Scaled(Amount: Currency; const Other: TVarData; Op: TVarOp): Currency;
begin
  if (Other.VType = varCurrency) and (Op = opMultiply) then
    Result := Amount * Other.VCurrency
  else if Other.VType = varCurrency then
    Result := Amount / Other.VCurrency
  else if Op = opMultiply then
    Result := Amount * DoubleOf(Other)
  else if Other.VType in OrdinalVarTypes - [varQWord] then
    Result := Amount / Int64Of(Other)
  else
    Result := Amount / DoubleOf(Other);
end;

procedure OperateOnCurrency(var Dest: TVarData; const A, B: TVarData; Op: TVarOp);
const
  Limit = 922337203685477.625;
var
  Rough: Double;
begin
  Rough := RealResult(DoubleOf(A), DoubleOf(B), Op);
  if (Op = opDivide) and (A.VType <> varCurrency) then
    StoreFloat(Dest, varDouble, Rough)
  else if Abs(Rough) > Limit then
    CurrencyOverflow
  else if Op in [opAdd, opSubtract] then
    StoreCurrency(Dest, ExactResult(Units(A), Units(B), Op))
  else if Op = opPower then
    StoreCurrency(Dest, Rough)
  else if A.VType <> varCurrency then
    OperateOnCurrency(Dest, B, A, Op)
  else if (Op = opMultiply) and (B.VType in OrdinalVarTypes) then
    StoreCurrency(Dest, ExactResult(A.VInt64, Int64Of(B), Op))
  else
    StoreCurrency(Dest, Scaled(A.VCurrency, B, Op));
end;

{ False and Null is False; True or Null is True. }
procedure OperateOnNull(var Dest: TVarData; const Other: TVarData; Op: TVarOp);
begin
  if (Op in [opAnd, opOr]) and (Other.VType <> varNull) and (BooleanOf(Other) = (Op = opOr)) then
    StoreCopy(Dest, Other)
  else
    Store(Dest, varNull, 0);
end;

procedure Join(var Dest: TVarData; const A, B: AnsiString);
var
  Joined: Pointer = nil;
begin
  AnsiString(Joined) := A + B;
  Store(Dest, varString, PtrUInt(Joined));
end;

procedure JoinUnicode(var Dest: TVarData; const A, B: TVarData);
begin
  StoreShared(Dest, varOleStr, Pointer(UnicodeOf(A) + UnicodeOf(B)));
end;

{ The type that works on a pair: the left one's, if it has one. As in fpc, it gets the operands as they are. }
function InCharge(const A, B: TVarData): TCustomVariantType;
begin
  Result := CustomType(A.VType);
  if Result = nil then
    Result := CustomType(B.VType);
end;

procedure OperateOnCustom(var Dest: TVarData; const A, B: TVarData; Op: TVarOp);
var
  Left: Variant;
begin
  Left := Variant(A);
  if Op in [opNegate, opNot] then
    CustomType(A.VType).UnaryOp(TVarData(Left), Op)
  else
    InCharge(A, B).BinaryOp(TVarData(Left), B, Op);
  Transfer(Dest, TVarData(Left));
end;

procedure InvertOther(var Dest: TVarData; const V: TVarData; Op: TVarOp);
begin
  if CustomType(V.VType) = nil then
    VarInvalidOp(V.VType, Op);
  OperateOnCustom(Dest, V, V, Op);
end;

procedure Operate(var Dest: TVarData; constref Left, Right: TVarData; Op: TVarOp);
var
  A, B: TVarData;
  Domain: TDomain;
  Value: Int64;
begin
  A := Plain(Left);
  B := Plain(Right);
  Domain := CommonDomain(A.VType, B.VType);
  if (Domain = dInvalid) and (InCharge(A, B) <> nil) then
    OperateOnCustom(Dest, A, B, Op)
  else if (Domain = dInvalid) or ((Domain = dBoolean) and (Op = opDivide)) then
    VarInvalidOp(A.VType, B.VType, Op)
  else if (Domain = dEmpty) and (Op in [opDivide, opIntDivide, opModulus]) then
    raise EDivByZero.Create(SDivByZero)
  else if Domain = dEmpty then
    Store(Dest, varEmpty, 0)
  else if A.VType = varNull then
    OperateOnNull(Dest, B, Op)
  else if B.VType = varNull then
    OperateOnNull(Dest, A, Op)
  else if (Domain = dString) and (Op = opAdd) then
    Join(Dest, AnsiString(A.VString), AnsiString(B.VString))
  else if (Domain = dUnicode) and (Op = opAdd) then
    JoinUnicode(Dest, A, B)
  else if (Domain = dBoolean) and (Op in [opAnd, opOr, opXor]) then
  begin
    IntegerResult(-Ord(BooleanOf(A)), -Ord(BooleanOf(B)), Op, Value);
    Store(Dest, varBoolean, Value);
  end
  else if (Op in [opIntDivide..opXor]) or ((Domain in [dInteger, dInt64]) and (Op <> opDivide)) then
    OperateOnIntegers(Dest, A, B, Op, Domain)
  else if Domain = dCurrency then
    OperateOnCurrency(Dest, A, B, Op)
  else if (Domain = dDate) and ((Op = opAdd) or ((Op = opSubtract) and (A.VType <> B.VType))) then
    StoreFloat(Dest, varDate, RealResult(DateOf(A), DateOf(B), Op))
  else
    StoreFloat(Dest, varDouble, RealResult(DoubleOf(A), DoubleOf(B), Op));
end;

function ReadFloat(constref V: TVarData; out Value: Double): Boolean; inline;
var
  Whole: Int64;
begin
  if V.VType = varDouble then
  begin
    Value := V.VDouble;
    Exit(True);
  end;
  Result := ReadSmallInteger(V, Whole);
  Value := Whole;
end;

function rtVarAdd(const A, B: Variant): Variant;
var
  I, J: Int64;
  X, Y: Double;
begin
  if ReadSmallInteger(TVarData(A), I) and ReadSmallInteger(TVarData(B), J) then
    StoreInteger(TVarData(Result), I + J)
  else if ReadFloat(TVarData(A), X) and ReadFloat(TVarData(B), Y) then
    StoreFloat(TVarData(Result), varDouble, X + Y)
  else if (TVarData(A).VType = varString) and (TVarData(B).VType = varString) then
    Join(TVarData(Result), AnsiString(TVarData(A).VString), AnsiString(TVarData(B).VString))
  else
    Operate(TVarData(Result), TVarData(A), TVarData(B), opAdd);
end;

{ Gives False unless "Dest := Dest + Terms[0] + ..." joins text of the width that Dest has. }
function AppendedText(var Dest: TVarData; const Terms: array of Variant): Boolean;
var
  Narrow: AnsiString = '';
  Wide: UnicodeString = '';
  I: SizeInt;
begin
  for I := 0 to High(Terms) do
    if DomainOf(Plain(TVarData(Terms[I])).VType) > DomainOf(Dest.VType) then
      Exit(False)
    else if Dest.VType = varString then
      Narrow := Narrow + AnsiString(Plain(TVarData(Terms[I])).VString)
    else
      Wide := Wide + UnicodeOf(Plain(TVarData(Terms[I])));
  if Dest.VType = varString then
    AnsiString(Dest.VString) := AnsiString(Dest.VString) + Narrow
  else
  begin
    UnicodeString(Dest.VPointer) := UnicodeString(Dest.VPointer) + Wide;
    Dest.VType := varOleStr;
  end;
  Result := True;
end;

procedure rtVarAppendAll(var Dest: Variant; const Terms: array of Variant);
var
  Sum: Variant;
  I: SizeInt;
begin
  if (DomainOf(TVarData(Dest).VType) <= dUnicode) and AppendedText(TVarData(Dest), Terms) then
    Exit;
  Sum := rtVarAdd(Dest, Terms[0]);
  for I := 1 to High(Terms) do
    Sum := rtVarAdd(Sum, Terms[I]);
  Dest := Sum;
end;

procedure rtVarAppend(var Dest: Variant; const Term: Variant); inline;
begin
  if (DomainOf(TVarData(Dest).VType) > dUnicode) or not AppendedText(TVarData(Dest), Term) then
    Dest := rtVarAdd(Dest, Term);
end;

function rtVarSubtract(const A, B: Variant): Variant;
var
  I, J: Int64;
  X, Y: Double;
begin
  if ReadSmallInteger(TVarData(A), I) and ReadSmallInteger(TVarData(B), J) then
    StoreInteger(TVarData(Result), I - J)
  else if ReadFloat(TVarData(A), X) and ReadFloat(TVarData(B), Y) then
    StoreFloat(TVarData(Result), varDouble, X - Y)
  else
    Operate(TVarData(Result), TVarData(A), TVarData(B), opSubtract);
end;

function rtVarMultiply(const A, B: Variant): Variant;
var
  I, J: Int64;
  X, Y: Double;
begin
  if ReadSmallInteger(TVarData(A), I) and ReadSmallInteger(TVarData(B), J) then
    StoreInteger(TVarData(Result), I * J)
  else if ReadFloat(TVarData(A), X) and ReadFloat(TVarData(B), Y) then
    StoreFloat(TVarData(Result), varDouble, X * Y)
  else
    Operate(TVarData(Result), TVarData(A), TVarData(B), opMultiply);
end;

function rtVarDivide(const A, B: Variant): Variant;
begin
  Operate(TVarData(Result), TVarData(A), TVarData(B), opDivide);
end;

function rtVarIntDivide(const A, B: Variant): Variant;
begin
  Operate(TVarData(Result), TVarData(A), TVarData(B), opIntDivide);
end;

function rtVarModulus(const A, B: Variant): Variant;
begin
  Operate(TVarData(Result), TVarData(A), TVarData(B), opModulus);
end;

function rtVarPower(const A, B: Variant): Variant;
begin
  Operate(TVarData(Result), TVarData(A), TVarData(B), opPower);
end;

function rtVarShiftLeft(const A, B: Variant): Variant;
begin
  Operate(TVarData(Result), TVarData(A), TVarData(B), opShiftLeft);
end;

function rtVarShiftRight(const A, B: Variant): Variant;
begin
  Operate(TVarData(Result), TVarData(A), TVarData(B), opShiftRight);
end;

function rtVarAnd(const A, B: Variant): Variant;
begin
  Operate(TVarData(Result), TVarData(A), TVarData(B), opAnd);
end;

function rtVarOr(const A, B: Variant): Variant;
begin
  Operate(TVarData(Result), TVarData(A), TVarData(B), opOr);
end;

function rtVarXor(const A, B: Variant): Variant;
begin
  Operate(TVarData(Result), TVarData(A), TVarData(B), opXor);
end;

function rtVarNegate(const A: Variant): Variant;
var
  V: TVarData;
begin
  V := Plain(TVarData(A));
  case V.VType of
    varNull: Store(TVarData(Result), varNull, 0);
    varEmpty, varByte: Store(TVarData(Result), varSmallInt, -Int64Of(V));
    varBoolean: Store(TVarData(Result), varSmallInt, V.VSmallInt);
    varShortInt, varSmallInt, varInteger, varInt64, varCurrency: Store(TVarData(Result), V.VType, -V.VInt64);
    varWord, varLongWord: StoreInteger(TVarData(Result), -Int64Of(V));
    varQWord:
      if V.VInt64 >= 0 then
        Store(TVarData(Result), varInt64, -V.VInt64)
      else
        VarRangeCheckError(varQWord, varInt64);
    varSingle: StoreSingle(TVarData(Result), -V.VSingle);
    varDouble, varDate: StoreFloat(TVarData(Result), V.VType, -V.VDouble);
    varString, varOleStr, varUString: StoreFloat(TVarData(Result), varDouble, -DoubleOf(V));
  else
    InvertOther(TVarData(Result), V, opNegate);
  end;
end;

procedure InvertText(var Dest: TVarData; const V: TVarData);
var
  Number: Int64;
  Truth: Boolean;
begin
  if TryStrToInt64(AnsiOf(V), Number) then
    StoreInteger(Dest, not Number)
  else if TryStrToBool(AnsiOf(V), Truth) then
    Store(Dest, varBoolean, Ord(Truth) - 1)
  else
    VarInvalidOp(V.VType, opNot);
end;

function rtVarNot(const A: Variant): Variant;
var
  V: TVarData;
begin
  V := Plain(TVarData(A));
  case DomainOf(V.VType) of
    dNull: Store(TVarData(Result), varNull, 0);
    dEmpty: Store(TVarData(Result), varShortInt, -1);
    dInteger, dInt64: Store(TVarData(Result), V.VType, not V.VInt64);
    dBoolean: Store(TVarData(Result), varBoolean, Ord(BooleanOf(V)) - 1);
    dFloat, dCurrency, dDate: StoreInteger(TVarData(Result), not Int64Of(V));
    dString, dUnicode: InvertText(TVarData(Result), V);
  else
    InvertOther(TVarData(Result), V, opNot);
  end;
end;
