{ Memory that is reached in two ways, which the optimiser must not take for two places. }
{$mode objfpc}{$H+}
type
  TNumbers = array of LongInt;
  TBytes = array of Byte;
  TBase = class
    Data: Pointer;
    Tag: PtrInt;
    Count: LongInt;
    Parts: record case Boolean of False: (Whole: Int64); True: (Low, High: LongInt) end;
  end;
  TMirror = class
    Data: Pointer;
    Tag: PtrInt;
    Total: LongInt;
  end;
var
  Table: TNumbers = (1, 2, 3);

procedure Fill(var S: AnsiString); inline;
begin
  Pointer(S) := PChar('text');
end;

procedure Fields(A, B: TBase; var Alias: LongInt; var Text: AnsiString);
var
  I: Integer;
begin
  for I := 1 to 2 do
  begin
    Write(A.Count, ' ');
    B.Count := A.Count + 1;
    TMirror(B).Total := A.Count + 1;
    Alias := A.Count + 1;
    A.Count := Alias + 1;
    A.Parts.Whole := 0;
    B.Parts.High := I;
    A.Data := nil;
    Fill(Text);
    WriteLn(Alias, ' ', A.Parts.Whole, ' ', A.Data <> nil);
  end;
end;

function Items(A, B: TNumbers; var Alias: LongInt): LongInt;
begin
  A[0] := 5;
  TBytes(B)[1] := 1;
  Result := A[0];
  Alias := 7;
  Inc(Result, A[0]);
  Table[0] := 1000;
  Inc(Result, B[0]);
  A[0] := 20000;
  Inc(Result, Table[0] + Alias);
end;

var
  Box: TBase;
begin
  Box := TBase.Create;
  Fields(Box, Box, Box.Count, AnsiString(Box.Data));
  Box.Free;
  WriteLn(Items(Table, Table, Table[0]));
end.
