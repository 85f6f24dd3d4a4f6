{ A value that may be missing. }
unit Nullable;
{$mode objfpc}{$modeswitch advancedrecords}

interface

uses
  SysUtils;

type
  generic TNullable<T> = record
  private
    FValue: T;
    FHasValue: Boolean;
    function GetIsNull: Boolean;
    function GetValue: T;
    function GetValueOrDefault: T;
    procedure SetHasValue(Present: Boolean);
    procedure SetValue(NewValue: T);
  public
    type TMyType = specialize TNullable<T>;
    class function Empty: TMyType; static;
    class operator Initialize(var Fresh: TNullable);
    class operator :=(Plain: T): TMyType;
    class operator :=(Wrapped: TMyType): T;
    procedure Clear;
    property HasValue: Boolean read FHasValue write SetHasValue;
    property IsNull: Boolean read GetIsNull;
    property Value: T read GetValue write SetValue;
    property ValueOrDefault: T read GetValueOrDefault;
  end;

implementation

uses
  TypInfo;

class function TNullable.Empty: TMyType;
begin
  Result.Clear;
end;

class operator TNullable.Initialize(var Fresh: TNullable);
begin
  Fresh.FHasValue := False;
end;

class operator TNullable.:=(Plain: T): TMyType;
begin
  Result.Value := Plain;
end;

class operator TNullable.:=(Wrapped: TMyType): T;
begin
  Result := Wrapped.Value;
end;

procedure TNullable.Clear;
begin
  FValue := Default(T);
  FHasValue := False;
end;

function TNullable.GetIsNull: Boolean;
begin
  Result := not FHasValue;
end;

function TNullable.GetValue: T;
begin
  if not FHasValue then
    raise EConvertError.CreateFmt('Cannot convert Null to type %s', [PTypeInfo(TypeInfo(T))^.Name]);
  Result := FValue;
end;

function TNullable.GetValueOrDefault: T;
begin
  if FHasValue then
    Result := FValue
  else
    Result := Default(T);
end;

procedure TNullable.SetHasValue(Present: Boolean);
begin
  if Present <> FHasValue then
    Clear;
  FHasValue := Present;
end;

procedure TNullable.SetValue(NewValue: T);
begin
  FValue := NewValue;
  FHasValue := True;
end;

end.
