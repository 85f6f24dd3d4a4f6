{ Matching, re-raising, raising inside handlers, and every way out through finally. }
{$mode objfpc}{$H+}
uses SysUtils;
type
  ETracked = class(Exception)
    destructor Destroy; override;
  end;
  ESpecial = class(ETracked);

destructor ETracked.Destroy;
begin
  Write('~', Message, ' ');
  inherited;
end;

procedure Match(E: TObject);
begin
  try
    raise E;
  except
    on ESpecial do Write('special ');
    on E: ETracked do Write('tracked ', E.Message, ' ');
    on E: Exception do Write(E.ClassName, ' ');
  else
    Write('else ', ExceptObject.ClassName);
  end;
end;

function Leave(How: Integer): string;
var
  I: Integer;
begin
  Result := 'start';
  for I := 1 to 2 do
    try
      try
        case How of
          0: Continue;
          1: Break;
          2: Exit(Result + ' exit');
          3: raise ETracked.Create('x');
        end;
        Result := Result + ' body';
      finally
        Result := Result + ' inner';
      end;
    finally
      Write('outer', I, ' ');
    end;
  Result := Result + ' end';
end;

function LeaveHandler: Integer;
begin
  for Result := 1 to 3 do
    try
      raise ETracked.Create(IntToStr(Result));
    except
      if Result = 1 then
        Continue;
      Exit;
    end;
end;

procedure Nested(How: Integer);
begin
  try
    try
      raise ETracked.Create('first');
    except
      on E: EAbort do Write('wrong');
      on E: ETracked do
        case How of
          0: raise;
          1: raise ETracked.Create('second');
          2: begin Match(ESpecial.Create('inner')); E.Message := 'changed'; raise end;
          3: try Abort except Write('again ') end;
        end;
    end;
  finally
    Write('finally ');
  end;
end;

procedure Deep(N: Integer; Text: string);
var
  Parts: array of string;
begin
  Parts := [Text, Text + IntToStr(N)];
  if N = 0 then
    raise ETracked.CreateFmt('%d', [Length(Parts[1])]);
  Deep(N - 1, Parts[1]);
end;

var
  How, Progress: Integer;
  Sum: Double;
begin
  Match(ESpecial.Create('a'));
  Match(ETracked.Create('b'));
  Match(EAbort.Create('c'));
  Match(TObject.Create);
  WriteLn;
  for How := 0 to 4 do
    try
      WriteLn(Leave(How));
    except
      WriteLn('caught');
    end;
  WriteLn(LeaveHandler, ExceptObject = nil);
  for How := 0 to 3 do
  begin
    try
      Nested(How);
    except
      on E: Exception do Write('got ', E.Message, ' ');
    end;
    WriteLn;
  end;
  Sum := 0.5;
  try
    for Progress := 1 to 10 do
    begin
      Sum := Sum * 2;
      if Progress = 4 then
        Deep(50, '');
    end;
  except
    Write(Progress, ' ', Sum:0:1, ' ');
  end;
  WriteLn;
end.
