{$mode delphi}
type
  IBase = interface end;
  IDerived = interface(IBase) end;
  TDerived = class(TInterfacedObject, IDerived) end;
  TNeedsBase<T: IBase> = class end;
  TIndirect = TNeedsBase<TDerived>; { error: does not suit }
  TBox<T> = class
    procedure Fill;
  end;
  TGuarded = class
  strict protected
    FCount: Integer;
  public
    class var Shared: Integer;
  published
    class property Total: Integer read Shared; { error: published }
  end;
  TLeft = class(TGuarded) end;
  TRight = class(TGuarded)
    procedure Peek(Other: TLeft);
  end;
  TPoint = record
    procedure Move;
  end;
  TPointHelper = record helper for TPoint
    procedure Move;
  end;
  TWide = set of WideChar; { error: between 0 and 255 }

procedure TBox<U>.Fill; begin end; { error: declared as 'T' }
procedure TRight.Peek(Other: TLeft); begin Other.FCount := 1 end; { error: not visible }
procedure TPoint.Move; begin end;
procedure TPointHelper.Move; begin inherited Move end; { error: 'inherited' }

begin
end.
