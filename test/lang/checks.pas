{ What range, overflow and other checks catch, by run-time error number, and what they let through. }
{$mode objfpc}{$H+}{$R+}{$Q+}{$C+}
type
  TFailure = class Code: LongInt end;
  TColour = (Red, Green);

procedure Failed(Code: LongInt; Address: CodePointer; Frame: Pointer);
var
  Failure: TFailure;
begin
  Failure := TFailure.Create;
  Failure.Code := Code;
  raise Failure;
end;

procedure TakeByte(B: Byte);
begin
end;

function Item(const A: array of Integer; I: Integer): Integer;
begin
  Result := A[I];
end;

var
  MinusOne: Integer = -1;
  Three: Integer = 3;
  Top: Int64 = High(Int64);
  Bottom: Int64 = Low(Int64);
  Huge: QWord = High(QWord);

procedure Attempt(Number: Integer);
var
  B: Byte;
  Digit: 0..2;
  C: Cardinal;
  L: LongInt;
  I: Int64;
  Q: QWord;
  Colour: TColour;
  Fixed: array[0..2] of Integer;
  Dynamic: array of Integer;
  S: string;
  T: Text;
begin
  B := 255;
  Colour := Green;
  SetLength(Dynamic, 3);
  S := 'ab';
  case Number of
    0: B := MinusOne;
    1: B := Byte(MinusOne);
    2: Digit := Three;
    3: C := MinusOne;
    4: L := Top;
    5: Q := MinusOne;
    6: I := Huge;
    7: TakeByte(Three * 100);
    8: Fixed[Three] := 1;
    9: Fixed[Three - 1] := 1;
    10: Dynamic[Three] := 1;
    11: Dynamic[MinusOne] := 1;
    12: L := Item([1, 2, 3], Three);
    13: B := Ord(S[Three]);
    14: B := Ord(S[Three - 3]);
    15: Colour := Succ(Colour);
    16: Inc(B);
    17: I := Top + Three;
    18: I := Top + MinusOne;
    19: I := Bottom - Three;
    20: I := Top * Three;
    21: I := -Bottom;
    22: Q := Huge + QWord(Three);
    23: Q := QWord(Three) - Huge;
    24: Q := Huge * QWord(Three);
    25: Q := Huge - QWord(Three);
    26: L := Three div (Three - 3);
    27: I := Top mod (Three - 3);
    28: L := PLongInt(PtrUInt(Dynamic[0]))^;
    29: begin Assign(T, 'absent'); Reset(T) end;
    30: ReadStr(S, L);
    31: SetLength(Dynamic, MinusOne);
    32: Colour := TColour(Three);
    33: for B := 254 to Three * 100 do ;
    34: {$push}{$R-}{$Q-} B := Top + Three; {$pop}
  end;
end;

var
  Number: Integer;
begin
  ErrorProc := @Failed;
  for Number := 0 to 34 do
    try
      Attempt(Number);
      WriteLn(Number, ': passes');
    except
      on Failure: TFailure do
        WriteLn(Number, ': ', Failure.Code);
    end;
end.
