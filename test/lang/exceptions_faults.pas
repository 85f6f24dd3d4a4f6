{ Faults and failed checks become exceptions, and the handler sees every store made before. }
{$mode objfpc}{$H+}{$C+}
uses SysUtils;
type
  TThing = class
    Field: Integer;
    procedure Act; virtual;
  end;

procedure TThing.Act;
begin
end;

function Provoke(Kind, Zero: Integer; P: PInteger; Thing: TThing; Call: TProcedure): string;
var
  Step: Integer;
  Small: 1..5;
  Big: Int64;
  Held: string;
begin
  Step := 0;
  Big := High(Int64);
  try
    Held := IntToStr(Kind);
    Step := 1;
    case Kind of
      0: Step := P^;
      1: Thing.Field := 1;
      2: Thing.Act;
      3: Call;
      4: Step := Kind div Zero;
      5: Big := Big mod Zero;
      6: {$R+} Small := Zero; {$R-}
      7: {$Q+} Big := Big + Kind; {$Q-}
      8: Assert(Zero = 1, 'why');
      9: Step := StrToInt('no' + Held);
    end;
    Step := 2;
    Result := 'nothing';
  except
    on E: Exception do
      Result := Format('%s %s at step %d', [Held, E.ClassName, Step]);
  end;
end;

function SumUntilFault(const Items: array of PInteger): Integer;
var
  I: Integer;
begin
  Result := 0;
  try
    for I := 0 to High(Items) do
      Inc(Result, Items[I]^);
  except
    Result := -Result;
  end;
end;

var
  Kind: Integer;
begin
  for Kind := 0 to 10 do
    WriteLn(Provoke(Kind, 0, nil, nil, nil));
  Kind := 7;
  WriteLn(SumUntilFault([@Kind, @Kind, nil, @Kind]));
end.
