{ With object checks, a cast of a class and a call through a VMT must find the type that they name. }
{$mode objfpc}{$H+}{$objectchecks on}
uses SysUtils;

type
  TBase = class
    Field: Integer;
    procedure Plain;
    procedure Late; virtual;
    class procedure Shared;
  end;
  TDerived = class(TBase);
  TOther = class end;

  PShape = ^TShape;
  TShape = object
    Size: Integer;
    constructor Init;
    procedure Draw; virtual;
  end;
  PSquare = ^TSquare;
  TSquare = object(TShape) end;

procedure TBase.Plain; begin end;
procedure TBase.Late; begin end;
class procedure TBase.Shared; begin end;
constructor TShape.Init; begin end;
procedure TShape.Draw; begin end;
procedure Change(var D: TDerived); begin end;

var
  Base, Derived, None, Target: TBase;
  Other: TOther;
  Shape: TShape;
  Square: TSquare;
  Step: Integer;
begin
  Base := TBase.Create;
  Derived := TDerived.Create;
  Other := TOther.Create;
  None := nil;
  Shape.Init;
  Square.Init;
  for Step := 1 to 17 do
    try
      Write(Step, ' ');
      Target := Base;
      case Step of
        1: Target := TDerived(Base);
        2: Target := TDerived(Derived);
        3: Target := TDerived(None);
        4: Target := TDerived(Pointer(Base));
        5: TDerived(Target) := nil;
        6: Change(TDerived(Base));
        7: Change(TDerived(Derived));
        8: TDerived(Base).Field := 1;
        9: TBase(Pointer(Other)).Plain;
        10: TBase(Pointer(Other)).Late;
        11: TBase(Pointer(Other)).Shared;
        12: None.Shared;
        13: Derived.Late;
        14: Derived.Shared;
        15: PSquare(@Shape)^.Draw;
        16: PShape(@Square)^.Draw;
        {$objectchecks off}
        17: Target := TDerived(Base);
      end;
      WriteLn('passes');
    except
      on E: Exception do WriteLn(E.ClassName);
    end;
  Base.Free;
  Derived.Free;
  Other.Free;
end.
