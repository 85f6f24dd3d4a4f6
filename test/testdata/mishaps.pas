{ Meets the mishap that its argument names. }
{$mode objfpc}{$H+}
uses SysUtils, BaseUnix;

procedure Ignore(Signal: LongInt); cdecl;
begin
end;

{ Has a child interrupt this process again and again, with no restart of system calls. }
procedure BePestered;
var
  Action: SigActionRec;
  Parent: TPid;
  I: Integer;
begin
  Action := Default(SigActionRec);
  Action.sa_handler := SigActionHandler(@Ignore);
  FpSigAction(SIGUSR1, @Action, nil);
  Parent := FpGetPid;
  if FpFork <> 0 then
    Exit;
  for I := 1 to 20 do
  begin
    Sleep(10);
    FpKill(Parent, SIGUSR1);
  end;
  FpExit(0);
end;

function Descend(Depth: Int64): Int64;
var
  Room: array[0..99] of Int64;
begin
  Room[Depth mod 100] := Depth;
  Result := Descend(Depth + 1) xor Room[Depth * 7 mod 100];
end;

var
  Line: string;
  Raw: file;
  Bytes: array[0..99] of Char;
  Count: LongInt;
begin
  try
    case ParamStr(1) of
      'memory':
        repeat
          GetMem(100000000);
        until False;
      'string': SetLength(Line, 2000000000);
      'stack': WriteLn(Descend(0));
      'read':
        begin
          BePestered;
          ReadLn(Line);
          WriteLn(Line);
        end;
      'block':
        begin
          FileMode := fmOpenRead;
          Assign(Raw, '');
          Reset(Raw, 1);
          BlockRead(Raw, Bytes, SizeOf(Bytes), Count);
          WriteLn(Count);
          BlockRead(Raw, Bytes, SizeOf(Bytes));
        end;
      'write':
        begin
          BePestered;
          WriteLn(StringOfChar('x', 300000));
          Flush(Output);
        end;
    end;
  except
    on E: Exception do
    begin
      WriteLn(StdErr, E.ClassName, ': ', E.Message);
      Flush(StdErr);
      FpExit(3);
    end;
  end;
end.
