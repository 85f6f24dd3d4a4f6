{ Faults reach ErrorProc, which may raise, again and again. }
{$mode objfpc}
type
  TFault = class
    Code: LongInt;
  end;

procedure RaiseFault(Code: LongInt; Address: CodePointer; Frame: Pointer);
var
  Fault: TFault;
begin
  Fault := TFault.Create;
  Fault.Code := Code;
  raise Fault;
end;

var
  Nowhere: PLongInt = nil;
  Zero: LongInt = 0;
  Kept: TObject;

procedure Provoke(Kind: Integer);
var
  Small: 1..5;
begin
  try
    case Kind of
      0: Nowhere^ := 1;
      1: WriteLn(Kind div Zero);
      2: {$R+} Small := Zero; {$R-}
    end;
  finally
    Write('cleanup ');
  end;
end;

var
  I: Integer;
  Context: jmp_buf;
begin
  ErrorProc := @RaiseFault;
  for I := 0 to 5 do
    try
      Provoke(I mod 3);
    except
      on Fault: TFault do
        WriteLn(Fault.Code, ' ', RaiseList^.FObject = Fault);
    end;
  try
    try
      Provoke(0);
    except
      raise;
    end;
  except
    Kept := TObject(AcquireExceptionObject);
  end;
  WriteLn(TFault(Kept).Code, ' ', RaiseList = nil);
  Kept.Free;
  if SetJmp(Context) = 0 then
    LongJmp(Context, 0)
  else
    WriteLn('jumped');
end.
