library Words;
{$mode objfpc}{$H+}

uses
  SysUtils, Tally;

type
  TVisit = procedure(N: LongInt); cdecl;

var
  Calls: LongInt = 40;

threadvar
  Last: string;
  Sum: LongInt;

function Greet(Name: PChar): PChar; cdecl;
begin
  InterlockedIncrement(Calls);
  Last := Greeting + UpperCase(Name);
  Result := PChar(Last);
end;

function Add(N: LongInt): LongInt; cdecl;
begin
  Inc(Sum, StrToInt(IntToStr(N)));
  Result := Sum;
end;

function Scale(X: Double): Double; cdecl;
begin
  Result := X * 2.5;
end;

function Scale(N: LongInt): LongInt; cdecl;
begin
  case N of
    0, 9: Result := 10;
    1: Result := Calls;
    2: Result := Sum;
    3: Result := Ord(IsLibrary);
    4: Result := Length(Last);
    5: Result := Length(Greeting);
  else
    Result := -N;
  end;
end;

function Quotient(A, B: PChar): LongInt; cdecl;
begin
  try
    Result := StrToInt(A) div StrToInt(B);
  except
    on EConvertError do Result := -1;
    on EDivByZero do Result := -2;
  end;
end;

procedure Refuse(N: LongInt); cdecl;
begin
  raise EAbort.Create('no');
end;

{ The raise passes through the host's frames. }
function Survives(Host: TVisit): LongBool; cdecl;
begin
  Result := False;
  try
    Host(1);
  except
    Result := True;
  end;
end;

exports
  Greet name 'greet', Add name 'add', Quotient name 'quotient', Refuse name 'refuse', Survives name 'survives';
exports
  Scale(X: Double) name 'scale', Scale(N: LongInt) index 3 name 'choose', CALLS;

begin
  Greeting := Greeting + 'dear ';
end.
