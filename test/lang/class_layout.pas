{ The layouts that real code reads directly: TVmt, published methods and fields, messages, interface tables, type information. }
{$mode objfpc}{$H+}
uses TypInfo;
type
  TNumbered = record Id: Cardinal; Answer: Integer end;
  TNamed = record Id: string[255]; Answer: Integer end;
  IMark = interface ['{11111111-2222-3333-4444-555555555555}'] end;
  TColour = (Red, Green, Blue);
  TDigit = 3..9;
  {$M+}
  TPart = class end;
  TBase = class(TInterfacedObject, IMark)
    procedure One(var Message: TNumbered); message 1;
    procedure Hello(var Message: TNamed); message 'hello';
    procedure DefaultHandler(var Message); override;
    function First: Integer; virtual;
  published
    Part: TPart;
    procedure Shown;
  end;
  TDerived = class(TBase)
    procedure Again(var Message: TNumbered); message 1;
    procedure Two(var Message: TNumbered); message 2;
    function First: Integer; override;
  end;
  TAction = procedure of object;
  TGetter = function(Instance: TObject): Integer;

procedure TBase.One(var Message: TNumbered); begin Message.Answer := 10 end;
procedure TBase.Hello(var Message: TNamed); begin Message.Answer := 30 end;
procedure TBase.DefaultHandler(var Message); begin TNumbered(Message).Answer := -1 end;
function TBase.First: Integer; begin Result := 1 end;
procedure TBase.Shown; begin WriteLn('shown by ', ClassName) end;
procedure TDerived.Again(var Message: TNumbered); begin inherited; Inc(Message.Answer) end;
procedure TDerived.Two(var Message: TNumbered); begin Message.Answer := 20 end;
function TDerived.First: Integer; begin Result := 2 end;

var
  Thing: TDerived;
  Mark: IMark;
  Numbered: TNumbered;
  Named: TNamed;
  Method: TMethod;
  Vmt: PVmt;
  Id: Integer;
begin
  Thing := TDerived.Create;
  Mark := Thing;
  for Id := 1 to 3 do
  begin
    Numbered.Id := Id;
    Thing.Dispatch(Numbered);
    Write(Numbered.Answer, ' ');
  end;
  Named.Id := 'hello';
  Thing.DispatchStr(Named);
  WriteLn(Named.Answer);
  Vmt := PPointer(Thing)^;
  WriteLn(Vmt^.vClassName^, Vmt^.vParent^.vClassName^, Vmt^.vInstanceSize = TDerived.InstanceSize, Vmt^.vInstanceSize + Vmt^.vInstanceSize2);
  WriteLn(TGetter(PPointer(PByte(Vmt) + SizeOf(TVmt))^)(Thing), ' ', PCardinal(Vmt^.vParent^.vMethodTable)^);
  Method.Code := Thing.MethodAddress('SHOWN');
  Method.Data := Thing;
  TAction(Method)();
  WriteLn(Thing.MethodName(Method.Code), Thing.MethodAddress('First') = nil, Thing.FieldAddress('Part') = @Thing.Part);
  WriteLn(TBase.GetInterfaceTable^.EntryCount, PByte(Thing) + TBase.GetInterfaceEntry(IMark)^.IOffset = Pointer(Mark));
  WriteLn(PTypeInfo(TypeInfo(TColour))^.Name, PTypeInfo(Thing.ClassInfo)^.Kind, GetEnumName(TypeInfo(TColour), 2), GetTypeKind(string));
  with GetTypeData(TypeInfo(TDigit))^ do
    WriteLn(OrdType, MinValue, MaxValue, IsManagedType(TNamed), IsManagedType(IMark), TypeInfo(Integer) = TypeInfo(LongInt));
end.
