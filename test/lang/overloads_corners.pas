{ Overloads with var parameters, in ancestors, and of conversions. }
{$mode delphi}
type
  TBytes = array of Byte;
  TMetres = type Double;
  TOffset = -5..300;

  TParent = class
    class procedure Put(X: LongWord); overload;
    class procedure Scale(X: Double); overload;
  end;

  TChild = class(TParent)
    class procedure Put(X: LongInt); overload;
    class procedure Scale(X: Extended); overload;
  end;

  TBox = record
    Kind: string;
    class operator Implicit(X: Int64): TBox;
    class operator Implicit(X: LongInt): TBox;
    class operator Implicit(X: Single): TBox;
    class operator Implicit(X: Currency): TBox;
    class operator Implicit(X: TObject): TBox;
    class operator Implicit(X: Pointer): TBox;
    class operator Implicit(const X: UnicodeString): TBox;
    class operator Implicit(const X: WideString): TBox;
  end;

class procedure TParent.Put(X: LongWord); begin WriteLn('parent') end;
class procedure TParent.Scale(X: Double); begin WriteLn('parent') end;
class procedure TChild.Put(X: LongInt); begin WriteLn('child') end;
class procedure TChild.Scale(X: Extended); begin WriteLn('child') end;

class operator TBox.Implicit(X: Int64): TBox; begin Result.Kind := 'Int64' end;
class operator TBox.Implicit(X: LongInt): TBox; begin Result.Kind := 'LongInt' end;
class operator TBox.Implicit(X: Single): TBox; begin Result.Kind := 'Single' end;
class operator TBox.Implicit(X: Currency): TBox; begin Result.Kind := 'Currency' end;
class operator TBox.Implicit(X: TObject): TBox; begin Result.Kind := 'TObject' end;
class operator TBox.Implicit(X: Pointer): TBox; begin Result.Kind := 'Pointer' end;
class operator TBox.Implicit(const X: UnicodeString): TBox; begin Result.Kind := 'UnicodeString' end;
class operator TBox.Implicit(const X: WideString): TBox; begin Result.Kind := 'WideString' end;

procedure Show(const Box: TBox); begin WriteLn(Box.Kind) end;

procedure Clear(var X: array of Byte); overload; begin WriteLn('bytes') end;
procedure Clear(var X: array of TBytes); overload; begin WriteLn('rows') end;
procedure Reset(var X: Extended); overload; begin WriteLn('Extended') end;
procedure Reset(var X: Double); overload; begin WriteLn('Double') end;
procedure Step(var X: SmallInt); begin Inc(X) end;

var
  Row: TBytes;
  Rows: array of TBytes;
  Metres: TMetres;
  Offset: TOffset = -5;
  B: Byte;
  I: LongInt;
  S: Single;
  D: Double;
  Child: TChild;
  Wide: WideString;
begin
  Clear(Row);
  Clear(Rows);
  Reset(Metres);
  Step(Offset);
  WriteLn(Offset);
  TChild.Put(B);
  TChild.Scale(S);
  Show(B); Show(I); Show(S); Show(D); Show(Child); Show(Wide);
end.
