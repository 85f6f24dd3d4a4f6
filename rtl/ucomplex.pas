{ Complex numbers. }
unit UComplex;
{$mode objfpc}

interface

uses
  Math;

type
  PComplex = ^Complex;
  Complex = record
    Re, Im: Real;
  end;

const
  i: Complex = (Re: 0; Im: 1);
  _0: Complex = (Re: 0; Im: 0);

function cinit(Re, Im: Real): Complex;
operator :=(R: Real): Complex;
operator +(A, B: Complex): Complex;
operator -(A, B: Complex): Complex;
operator -(Z: Complex): Complex;
operator *(A, B: Complex): Complex;
operator /(A, B: Complex): Complex;
operator **(A, B: Complex): Complex;
operator =(A, B: Complex): Boolean;
function csamevalue(A, B: Complex): Boolean;
function cmod(Z: Complex): Real;
function carg(Z: Complex): Real;
function cong(Z: Complex): Complex;
function cinv(Z: Complex): Complex;
function cexp(Z: Complex): Complex;
function cln(Z: Complex): Complex;
function csqr(Z: Complex): Complex;
function ccos(Z: Complex): Complex;
function csin(Z: Complex): Complex;
function ctg(Z: Complex): Complex;
function cch(Z: Complex): Complex;
function csh(Z: Complex): Complex;
function cth(Z: Complex): Complex;
function carg_ch(Z: Complex): Complex;
function carg_sh(Z: Complex): Complex;
function carg_th(Z: Complex): Complex;
function carc_cos(Z: Complex): Complex;
function carc_sin(Z: Complex): Complex;
function carc_tg(Z: Complex): Complex;
function csqrt(Z: Complex): Complex;
function cstr(Z: Complex; Width: Integer = -32767; Decimals: Integer = -1): ShortString;

implementation

function cinit(Re, Im: Real): Complex;
begin
  Result.Re := Re;
  Result.Im := Im;
end;

operator :=(R: Real): Complex;
begin
  Result := cinit(R, 0);
end;

operator +(A, B: Complex): Complex;
begin
  Result := cinit(A.Re + B.Re, A.Im + B.Im);
end;

operator -(A, B: Complex): Complex;
begin
  Result := cinit(A.Re - B.Re, A.Im - B.Im);
end;

operator -(Z: Complex): Complex;
begin
  Result := cinit(-Z.Re, -Z.Im);
end;

operator *(A, B: Complex): Complex;
begin
  Result := cinit(A.Re * B.Re - A.Im * B.Im, A.Re * B.Im + A.Im * B.Re);
end;

{ Scaling first keeps the squares from overflowing. }
operator /(A, B: Complex): Complex;
var
  Scale, Size: Real;
begin
  Scale := Max(Abs(B.Re), Abs(B.Im));
  B := cinit(B.Re / Scale, -B.Im / Scale);
  Size := Scale * (Sqr(B.Re) + Sqr(B.Im));
  A := A * B;
  Result := cinit(A.Re / Size, A.Im / Size);
end;

operator **(A, B: Complex): Complex;
begin
  Result := cexp(B * cln(A));
end;

operator =(A, B: Complex): Boolean;
begin
  Result := (A.Re = B.Re) and (A.Im = B.Im);
end;

function csamevalue(A, B: Complex): Boolean;
begin
  Result := SameValue(A.Re, B.Re) and SameValue(A.Im, B.Im);
end;

function cmod(Z: Complex): Real;
begin
  Result := Hypot(Z.Re, Z.Im);
end;

function carg(Z: Complex): Real;
begin
  Result := ArcTan2(Z.Im, Z.Re);
end;

function cong(Z: Complex): Complex;
begin
  Result := cinit(Z.Re, -Z.Im);
end;

function cinv(Z: Complex): Complex;
begin
  Result := 1 / Z;
end;

function cexp(Z: Complex): Complex;
begin
  Result := cinit(Exp(Z.Re) * Cos(Z.Im), Exp(Z.Re) * Sin(Z.Im));
end;

function cln(Z: Complex): Complex;
begin
  Result := cinit(Ln(cmod(Z)), carg(Z));
end;

function csqr(Z: Complex): Complex;
begin
  Result := Z * Z;
end;

function ccos(Z: Complex): Complex;
begin
  Result := cinit(Cos(Z.Re) * Cosh(Z.Im), -Sin(Z.Re) * Sinh(Z.Im));
end;

function csin(Z: Complex): Complex;
begin
  Result := cinit(Sin(Z.Re) * Cosh(Z.Im), Cos(Z.Re) * Sinh(Z.Im));
end;

function ctg(Z: Complex): Complex;
begin
  Result := csin(Z) / ccos(Z);
end;

function cch(Z: Complex): Complex;
begin
  Result := ccos(i * Z);
end;

function csh(Z: Complex): Complex;
begin
  Result := -i * csin(i * Z);
end;

function cth(Z: Complex): Complex;
begin
  Result := csh(Z) / cch(Z);
end;

function carg_ch(Z: Complex): Complex;
begin
  Result := cln(Z + csqrt(Z + 1) * csqrt(Z - 1));
end;

function carg_sh(Z: Complex): Complex;
begin
  Result := cln(Z + csqrt(Z * Z + 1));
end;

function carg_th(Z: Complex): Complex;
begin
  Result := cln((1 + Z) / (1 - Z)) / 2;
end;

function carc_cos(Z: Complex): Complex;
begin
  Result := -i * carg_ch(Z);
end;

function carc_sin(Z: Complex): Complex;
begin
  Result := -i * carg_sh(i * Z);
end;

function carc_tg(Z: Complex): Complex;
begin
  Result := -i * carg_th(i * Z);
end;

function csqrt(Z: Complex): Complex;
var
  Larger: Real;
begin
  if Z = _0 then
    Exit(Z);
  Larger := Sqrt((Abs(Z.Re) + cmod(Z)) / 2);
  if Z.Re >= 0 then
    Result := cinit(Larger, Z.Im / Larger / 2)
  else
    Result := cinit(Abs(Z.Im) / Larger / 2, IfThen(Z.Im < 0, -Larger, Larger));
end;

function cstr(Z: Complex; Width: Integer; Decimals: Integer): ShortString;
begin
  if Z.Im = 0 then
    WriteStr(Result, Z.Re:Width:Decimals)
  else
    WriteStr(Result, Z.Re:Width:Decimals, Copy('+', 1, Ord(Z.Im > 0)), Z.Im:Width:Decimals, 'i');
end;

end.
