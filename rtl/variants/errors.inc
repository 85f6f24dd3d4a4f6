{ The names of types, and the exceptions. }

function VarTypeAsText(const AType: TVarType): string;
const
  Names: array[varEmpty..varQWord] of PChar = ('Empty', 'Null', 'Smallint', 'Integer', 'Single', 'Double', 'Currency',
    'Date', 'OleStr', 'Dispatch', 'Error', 'Boolean', 'Variant', 'Unknown', 'Decimal', '???', 'ShortInt', 'Byte',
    'Word', 'DWord', 'Int64', 'QWord');
begin
  case AType and varTypeMask of
    varEmpty..varQWord: Result := Names[AType and varTypeMask];
    varString: Result := 'String';
    varAny: Result := 'Any';
  else
    if CustomType(AType and varTypeMask) <> nil then
      Result := Copy(CustomType(AType and varTypeMask).ClassName, 2)
    else
      Result := HexDisplayPrefix + IntToHex(AType and varTypeMask, 4);
  end;
  if AType and varArray <> 0 then
    Result := 'Array of ' + Result;
  if AType and varByRef <> 0 then
    Result := 'Ref to ' + Result;
end;

procedure VarCastError(const ASourceType, ADestType: TVarType);
begin
  raise EVariantTypeCastError.CreateFmt(SVarTypeCouldNotConvert, [VarTypeAsText(ASourceType),
    VarTypeAsText(ADestType)]);
end;

procedure VarOverflowError(const ASourceType, ADestType: TVarType);
begin
  raise EVariantOverflowError.CreateFmt(SVarTypeConvertOverflow, [VarTypeAsText(ASourceType),
    VarTypeAsText(ADestType)]);
end;

procedure VarRangeCheckError(const ASourceType, ADestType: TVarType);
begin
  raise EVariantOverflowError.CreateFmt(SVarTypeRangeCheck2, [VarTypeAsText(ASourceType), VarTypeAsText(ADestType)]);
end;

procedure VarInvalidOp(const ALeft, ARight: TVarType; Op: TVarOp);
begin
  raise EVariantInvalidOpError.CreateFmt(SInvalidBinaryVarOp, [VarTypeAsText(ALeft), VarOpAsText[Op],
    VarTypeAsText(ARight)]);
end;

procedure VarInvalidOp(const ARight: TVarType; Op: TVarOp);
begin
  raise EVariantInvalidOpError.CreateFmt(SInvalidUnaryVarOp, [VarOpAsText[Op], VarTypeAsText(ARight)]);
end;

procedure VarInvalidArgError(AType: TVarType);
begin
  raise EVariantInvalidArgError.CreateFmt(SVarInvalid1, [VarTypeAsText(AType)]);
end;

procedure VarCastError;
begin
  raise EVariantTypeCastError.Create(SInvalidVarCast);
end;

procedure VarInvalidOp;
begin
  raise EVariantInvalidOpError.Create(SInvalidVarOp);
end;

procedure VarInvalidNullOp;
begin
  raise EVariantInvalidNullOpError.Create(SInvalidVarNullOp);
end;

procedure VarBadTypeError;
begin
  raise EVariantBadVarTypeError.Create(SVarBadType);
end;

procedure VarOverflowError;
begin
  raise EVariantOverflowError.Create(SVarOverflow);
end;

procedure VarBadIndexError;
begin
  raise EVariantBadIndexError.Create(SVarArrayBounds);
end;

procedure VarArrayLockedError;
begin
  raise EVariantArrayLockedError.Create(SVarArrayLocked);
end;

procedure VarArrayCreateError;
begin
  raise EVariantArrayCreateError.Create(SVarArrayCreate);
end;

procedure VarNotImplError;
begin
  raise EVariantNotImplError.Create(SVarNotImplemented);
end;

procedure VarOutOfMemoryError;
begin
  raise EVariantOutOfMemoryError.Create(SVarOutOfMemory);
end;

procedure VarInvalidArgError;
begin
  raise EVariantInvalidArgError.Create(SVarInvalid);
end;

procedure VarUnexpectedError;
begin
  raise EVariantUnexpectedError.Create(SVarUnexpected);
end;

procedure TypeMismatch;
begin
  raise EVariantError.CreateCode(VAR_TYPEMISMATCH);
end;

procedure VarRangeCheckError(const AType: TVarType);
begin
  raise EVariantOverflowError.CreateFmt(SVarTypeRangeCheck1, [VarTypeAsText(AType)]);
end;

procedure VarResultCheck(Code: HResult);
begin
  case Code of
    VAR_OK: ;
    VAR_TYPEMISMATCH: VarCastError;
    VAR_BADVARTYPE: VarBadTypeError;
    VAR_EXCEPTION: VarInvalidOp;
    VAR_OVERFLOW: VarOverflowError;
    VAR_BADINDEX: VarBadIndexError;
    VAR_ARRAYISLOCKED: VarArrayLockedError;
    VAR_NOTIMPL: VarNotImplError;
    VAR_OUTOFMEMORY: VarOutOfMemoryError;
    VAR_INVALIDARG: VarInvalidArgError;
    VAR_UNEXPECTED: VarUnexpectedError;
  else
    raise EVariantError.CreateCode(Code);
  end;
end;

procedure VarResultCheck(Code: HResult; SourceType, DestType: TVarType);
begin
  if Code = VAR_TYPEMISMATCH then
    VarCastError(SourceType, DestType)
  else if Code = VAR_OVERFLOW then
    VarOverflowError(SourceType, DestType)
  else
    VarResultCheck(Code);
end;
