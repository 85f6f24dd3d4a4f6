program RttiValues;
{$mode objfpc}{$H+}

uses
  SysUtils, Classes, TypInfo, Rtti;

type
  TNames = array of string;

  TPerson = class(TPersistent)
  private
    FName: string;
    FAge: Byte;
    FHeight: Double;
    FAlive: Boolean;
  published
    property Name: string read FName write FName;
    property Age: Byte read FAge write FAge;
    property Height: Double read FHeight write FHeight;
    property Alive: Boolean read FAlive;
  end;

procedure Properties;
var
  Context: TRttiContext;
  Kind: TRttiType;
  Each: TRttiProperty;
  Person: TPerson;
begin
  Context := TRttiContext.Create;
  Person := TPerson.Create;
  Kind := Context.GetType(TPerson);
  WriteLn(Kind.Name, Kind.IsInstance, Kind.BaseType.Name, Kind.AsInstance.MetaClassType = TPerson, Kind.GetProperty('x') = nil);
  Kind.GetProperty('name').SetValue(Person, 'Ada');
  Kind.GetProperty('Age').SetValue(Person, 36);
  Kind.GetProperty('Height').SetValue(Person, Double(1.75));
  for Each in Kind.GetProperties do
    Write(Each.Name, ':', Each.PropertyType.Name, ':', Each.IsWritable, ' ');
  WriteLn;
  WriteLn(Kind.GetProperty('Name').GetValue(Person).AsString, Kind.GetProperty('Age').GetValue(Person).AsInteger,
    Kind.GetProperty('Height').GetValue(Person).AsExtended:5:2, Kind.GetProperty('Alive').GetValue(Person).ToString);
  with Kind.GetProperty('Age').PropertyType as TRttiOrdinalType do
    WriteLn(MinValue, ' ', MaxValue, ' ', TypeSize);
  Person.Free;
  Context.Free;
end;

procedure Values;
var
  V: TValue;
  Names: TNames;
  Number: Int64;
begin
  V := TValue.Empty;
  Write(V.IsEmpty, V.Kind, ' ');
  V := -5;
  Write(V.Kind, V.IsOrdinal, V.AsInt64, V.ToString, V.DataSize, ' ');
  V := 'text';
  WriteLn(V.Kind, V.TryAsOrdinal(Number), V.IsType(TypeInfo(string)), V.AsString);
  try
    V.AsInteger;
  except
    on E: EInvalidCast do
      WriteLn(E.ClassName);
  end;
  Names := ['a', 'b'];
  V := TValue.specialize From<TNames>(Names);
  V.SetArrayElement(0, 'first');
  WriteLn(V.IsArray, V.GetArrayLength, V.GetArrayElement(1).AsString, Names[0]);
  V := TValue.FromOrdinal(TypeInfo(TAlignment), 2);
  Write(V.AsOrdinal);
  V := TPerson;
  WriteLn(V.IsClass, V.AsClass.ClassName, IsManaged(TypeInfo(TNames)), IsManaged(TypeInfo(Byte)));
end;

begin
  Properties;
  Values;
end.
