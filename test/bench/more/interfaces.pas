{ Calls through interfaces, their reference counts, and asking an object for another. }
program Interfaces;
{$mode objfpc}{$H+}{$Q-}{$R-}
{$I work.inc}

type
  IFilter = interface ['{5B0E5C52-7C63-4B7E-9A43-0E3F4D1A7701}']
    function Apply(Value: Cardinal): Cardinal;
    function Following: IFilter;
  end;
  IWeighed = interface ['{5B0E5C52-7C63-4B7E-9A43-0E3F4D1A7702}']
    function Weight: Integer;
  end;
  TFilter = class(TInterfacedObject, IFilter, IWeighed)
    Amount: Cardinal;
    Link: IFilter;
    constructor Create(Rest: IFilter);
    function Apply(Value: Cardinal): Cardinal; virtual;
    function Following: IFilter;
    function Weight: Integer;
  end;
  TRotator = class(TFilter)
    function Apply(Value: Cardinal): Cardinal; override;
  end;

constructor TFilter.Create(Rest: IFilter);
begin
  Amount := Next;
  Link := Rest;
end;

function TFilter.Apply(Value: Cardinal): Cardinal;
begin
  Result := Value xor Amount;
end;

function TFilter.Following: IFilter;
begin
  Result := Link;
end;

function TFilter.Weight: Integer;
begin
  Result := Amount and 15;
end;

function TRotator.Apply(Value: Cardinal): Cardinal;
begin
  Result := RolDWord(inherited Apply(Value), 5);
end;

function Through(Filter: IFilter; Value: Cardinal): Cardinal;
begin
  Result := Value;
  while Filter <> nil do
  begin
    Result := Filter.Apply(Result);
    Filter := Filter.Following;
  end;
end;

procedure Round;
var
  Chain: IFilter = nil;
  I: Integer;
begin
  for I := 1 to 16 do
    if I mod 3 = 0 then Chain := TRotator.Create(Chain) else Chain := TFilter.Create(Chain);
  for I := 1 to 40 do
    Add(Through(Chain, I) + Cardinal((Chain as IWeighed).Weight));
end;

var
  I: Integer;
begin
  for I := 1 to Scale * 300 do
    Round;
  WriteLn('interfaces ', Sum);
end.
