{ Open array parameters and array of const. }
{$mode objfpc}{$H+}
function Sum(const A: array of Integer): Integer;
begin
  if Length(A) = 0 then
    Exit(0);
  Result := A[0];
  if High(A) > 0 then
    Inc(Result, Sum(A[1..High(A)]));
end;

procedure Twice(var A: array of Integer);
var
  I: Integer;
begin
  for I := Low(A) to High(A) do
    A[I] := A[I] * 2;
end;

function Spoil(A: array of string): string;
var
  S: string;

  procedure Inner;
  begin
    A[High(A)] := A[0] + '*';
  end;

begin
  Inner;
  Result := '';
  for S in A do
    Result += S;
end;

procedure Fill(out A: array of string);
begin
  A[1] := '<' + A[0] + '>';
end;

function Count(const A: array of Char): Integer;
begin
  Result := SizeOf(A);
end;

procedure Describe(const Items: array of const);
var
  Item: TVarRec;
begin
  for Item in Items do
    with Item do
      case VType of
        vtInteger: Write('int:', VInteger, ' ');
        vtBoolean: Write('bool:', VBoolean, ' ');
        vtChar: Write('char:', VChar, ' ');
        vtExtended: Write('real:', VExtended^:0:2, ' ');
        vtString: Write('short:', VString^, ' ');
        vtPointer: Write('pointer:', VPointer = nil, ' ');
        vtPChar: Write('pchar:', VPChar, ' ');
        vtObject: Write('object:', VObject.ClassName, ' ');
        vtClass: Write('class:', VClass.ClassName, ' ');
        vtWideChar: Write('wide:', Ord(VWideChar), ' ');
        vtAnsiString: Write('ansi:', AnsiString(VAnsiString), ' ');
        vtCurrency: Write('currency:', VCurrency^:0:2, ' ');
        vtInt64: Write('int64:', VInt64^, ' ');
        vtQWord: Write('qword:', VQWord^, ' ');
        vtUnicodeString: Write('unicode:', Length(UnicodeString(VUnicodeString)), ' ');
      else
        Write('other:', VType, ' ');
      end;
  WriteLn(Length(Items));
end;

procedure PassOn(Items: array of const);
begin
  Describe(Items);
end;

var
  Fixed: array[5..8] of Integer = (1, 2, 3, 4);
  Dynamic: array of Integer;
  Words: array[0..1] of string;
  One: Integer = 9;
  Short: ShortString = 'sh';
  Money: Currency = 2.5;
  Thing: TObject;
begin
  WriteLn(Sum([]), ' ', Sum([One, 2, One * 2]), ' ', Sum(Fixed), ' ', Sum(Dynamic), ' ', Sum(One), ' ', Sum(Slice(Fixed, 2)));
  Dynamic := [1, 2, 3];
  Twice(Dynamic);
  Twice(Fixed[6..7]);
  Twice(Dynamic[2..2]);
  Twice(One);
  WriteLn(Sum(Dynamic), ' ', Sum(Fixed), ' ', One);
  Words[0] := Short + 'a';
  Words[1] := 'b';
  WriteLn(Spoil(Words), Words[1], Spoil(['x', Words[0] + 'y', Short]), Count('four'), Count(['a']));
  Thing := TObject.Create;
  Describe([]);
  Describe([1, True, 'c', 1.5, Short, nil, PChar('p'), Thing, TObject, WideChar(300), 'text', Words[0] + '!']);
  PassOn([Money, Int64(1), QWord(2), 5000000000, UnicodeString('abc'), Byte(3), Single(0.5), '']);
  Thing.Free;
  Fill(Words);
  WriteLn(Words[1]);
end.
