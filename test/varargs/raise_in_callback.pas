{ A raise inside a callback passes through the C library's frames and reaches its handler. }
program RaiseInCallback;
{$mode objfpc}{$H+}
uses SysUtils;

type
  TCompare = function(A, B: PLongInt): LongInt; cdecl;

procedure qsort(Base: Pointer; Count, Size: SizeUInt; Compare: TCompare); cdecl; external 'c';

function Ascending(A, B: PLongInt): LongInt; cdecl;
var
  Text: string;
begin
  Text := IntToStr(A^ * B^);
  if (A^ = 13) or (B^ = 13) then
    raise Exception.Create('unlucky');
  Result := A^ - B^ + 0 * Length(Text);
end;

procedure Sort(const Values: array of LongInt);
var
  Items: array of LongInt;
  I: Integer;
begin
  SetLength(Items, Length(Values));
  for I := 0 to High(Values) do
    Items[I] := Values[I];
  try
    qsort(@Items[0], Length(Items), SizeOf(LongInt), @Ascending);
    for I in Items do
      Write(I, ' ');
  finally
    WriteLn('done');
  end;
end;

var
  Pass: Integer;
begin
  for Pass := 1 to 3 do
    try
      Sort([5, 11 + Pass, 1]);
    except
      on E: Exception do WriteLn(E.Message, ' in pass ', Pass);
    end;
end.
