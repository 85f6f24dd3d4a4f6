program VariantsCustom;
{$mode objfpc}{$H+}

uses
  SysUtils, Variants, VarUtils;

type
  { Its values own a number on the heap. }
  TBoxType = class(TCustomVariantType)
    procedure Clear(var V: TVarData); override;
    procedure Copy(var Dest: TVarData; const Source: TVarData; const Indirect: Boolean); override;
    function IsClear(const V: TVarData): Boolean; override;
    procedure Cast(var Dest: TVarData; const Source: TVarData); override;
    procedure CastTo(var Dest: TVarData; const Source: TVarData; const Target: TVarType); override;
    procedure BinaryOp(var Left: TVarData; const Right: TVarData; const Operation: TVarOp); override;
    function CompareOp(const Left, Right: TVarData; const Operation: TVarOp): Boolean; override;
  end;

var
  BoxType: TBoxType;

function Number(const V: TVarData): PInteger;
begin
  Result := V.VPointer;
end;

procedure Fill(var V: TVarData; Value: Integer);
begin
  V.VType := BoxType.VarType;
  V.VPointer := GetMem(SizeOf(Integer));
  Number(V)^ := Value;
end;

function Box(Value: Integer): Variant;
begin
  VarClear(Result);
  Fill(TVarData(Result), Value);
end;

procedure TBoxType.Clear(var V: TVarData);
begin
  FreeMem(V.VPointer);
  SimplisticClear(V);
end;

procedure TBoxType.Copy(var Dest: TVarData; const Source: TVarData; const Indirect: Boolean);
begin
  Fill(Dest, Number(Source)^);
end;

function TBoxType.IsClear(const V: TVarData): Boolean;
begin
  Result := Number(V)^ = 0;
end;

procedure TBoxType.Cast(var Dest: TVarData; const Source: TVarData);
begin
  Fill(Dest, Variant(Source));
end;

procedure TBoxType.CastTo(var Dest: TVarData; const Source: TVarData; const Target: TVarType);
begin
  if Target = varString then
    VarDataFromStr(Dest, Format('[%d]', [Number(Source)^]))
  else
    Variant(Dest) := VarAsType(Number(Source)^, Target);
end;

procedure TBoxType.BinaryOp(var Left: TVarData; const Right: TVarData; const Operation: TVarOp);
begin
  if Operation <> opAdd then
    RaiseInvalidOp;
  Inc(Number(Left)^, Number(Right)^);
end;

function TBoxType.CompareOp(const Left, Right: TVarData; const Operation: TVarOp): Boolean;
begin
  if Operation = opCmpEq then
    Result := Number(Left)^ = Number(Right)^
  else
    Result := Number(Left)^ < Number(Right)^;
end;

procedure Boxes;
var
  A, B, List: Variant;
  Found: TCustomVariantType;
begin
  A := Box(20);
  B := A;
  B := B + Box(22);
  WriteLn(VarToStr(A), VarToStr(B), Double(B):5:1, A < B, A = Box(20), VarIsCustom(A), VarIsClear(Box(0)));
  List := VarArrayOf([A, B]);
  A := List;
  WriteLn(VarToStr(A[1]), ' ', VarToStr(VarAsType(7, BoxType.VarType)), ' ', VarType(B) - CFirstUserType);
  WriteLn(FindCustomVariantType('TBoxType', Found), Found = BoxType, FindCustomVariantType(varInteger, Found));
  try
    A := B * B;
  except
    on E: Exception do
      WriteLn(E.ClassName);
  end;
end;

procedure SafeArrays;
var
  Bounds: array[0..1] of TVarArrayBound = ((ElementCount: 2; LowBound: 1), (ElementCount: 3; LowBound: 0));
  At: array[0..1] of LongInt = (2, 1);
  Items, Twin: PVarArray;
  Value, Bound: LongInt;
  V, Text: Variant;
begin
  Items := SafeArrayCreate(varInteger, 2, PVarArrayBoundArray(@Bounds)^);
  Value := 42;
  Write(SafeArrayPutElement(Items, @At, @Value), SafeArrayCopy(Items, Twin), SafeArrayGetDim(Twin), SafeArrayGetElemSize(Twin));
  Value := 0;
  SafeArrayGetElement(Twin, @At, @Value);
  SafeArrayGetUBound(Twin, 1, Bound);
  At[0] := 5;
  WriteLn(' ', Value, ' ', Bound, ' ', SafeArrayGetElement(Twin, @At, @Value) = VAR_BADINDEX);
  SafeArrayLock(Items);
  Write(SafeArrayDestroy(Items) = VAR_ARRAYISLOCKED, SafeArrayUnlock(Items));
  WriteLn(SafeArrayDestroy(Items), SafeArrayDestroy(Twin));
  Text := WideString('12');
  Write(VariantChangeTypeEx(TVarData(V), TVarData(Text), 0, 0, varInteger));
  WriteLn(' ', VarType(V), ' ', VariantToLongInt(TVarData(Text)), ' ', VariantToAnsiString(TVarData(V)));
end;

begin
  BoxType := TBoxType.Create;
  Boxes;
  SafeArrays;
  BoxType.Free;
end.
