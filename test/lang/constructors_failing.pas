{ A raise in a constructor destroys the object and releases its fields; Fail gives nil. }
{$mode objfpc}{$H+}
uses SysUtils;
type
  TPart = class
    Name: string;
    Inner: TPart;
    constructor Create(Depth, FailAt: Integer);
    constructor Refuse;
    destructor Destroy; override;
    class function NewInstance: TObject; override;
    procedure FreeInstance; override;
  end;
  TLate = class(TPart)
    procedure AfterConstruction; override;
  end;

constructor TPart.Create(Depth, FailAt: Integer);
begin
  Name := 'part' + IntToStr(Depth);
  if Depth > 0 then
    Inner := TPart.Create(Depth - 1, FailAt);
  if Depth = FailAt then
    raise Exception.Create(Name + ' fails');
  if Depth = 0 then
    Exit;
  Name := Name + '+';
end;

constructor TPart.Refuse;
begin
  Name := IntToStr(7);
  Fail;
end;

destructor TPart.Destroy;
begin
  Write('~', Name, ' ');
  Inner.Free;
end;

class function TPart.NewInstance: TObject;
begin
  Write('new ');
  Result := inherited NewInstance;
end;

procedure TPart.FreeInstance;
begin
  Write('free ');
  inherited;
end;

procedure TLate.AfterConstruction;
begin
  raise Exception.Create('late');
end;

var
  Part: TPart;
  FailAt: Integer;
begin
  for FailAt := 0 to 4 do
    try
      Part := nil;
      if FailAt = 4 then
        Part := TLate.Create(0, -1)
      else
        Part := TPart.Create(2, FailAt);
      Part.Free;
      WriteLn('fine');
    except
      on E: Exception do
        WriteLn(E.Message, ' ', Part = nil);
    end;
  WriteLn(TPart.Refuse = nil);
end.
