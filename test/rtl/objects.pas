{ What TObject knows about a class. }
program Objects;
{$mode objfpc}{$H+}
type
  IGreeter = interface
    ['{5B1D7E20-3C44-4A6F-9E01-7A52C8D3F611}']
    procedure Greet;
  end;

  TGreeter = class(TInterfacedObject, IGreeter)
    procedure Greet;
    destructor Destroy; override;
  end;

{$M+}
  TBase = class(TInterfacedObject, IGreeter)
  private
    FGreeter: IGreeter;
    procedure Numbered(var Message); message 7;
    procedure Named(var Message); message 'ping';
  public
    procedure DefaultHandler(var Message); override;
    property Greeter: IGreeter read FGreeter implements IGreeter;
  published
    First, Second: TBase;
    procedure Shown;
  end;

  TDerived = class(TBase);

procedure TGreeter.Greet;
begin
  WriteLn('hello from ', ToString);
end;

destructor TGreeter.Destroy;
begin
  WriteLn('goodbye');
end;

procedure TBase.Numbered(var Message);
begin
  WriteLn('numbered');
end;

procedure TBase.Named(var Message);
begin
  WriteLn('named');
end;

procedure TBase.DefaultHandler(var Message);
begin
  WriteLn('unknown ', LongWord(Message));
end;

procedure TBase.Shown;
begin
end;

var
  Obj: TDerived;
  Keeper: IUnknown;
  Found: IGreeter;
  Number: LongWord;
  Name: ShortString = 'ping';
begin
  Obj := TDerived.Create;
  Keeper := Obj;
  Obj.FGreeter := TGreeter.Create;
  WriteLn(Obj.QualifiedClassName, ' ', Obj.ClassParent.ClassName, ' ', Obj.ClassNameIs('tderived'), ' ', Obj.RefCount);
  WriteLn(Obj.InheritsFrom(TBase), ' ', Obj.InheritsFrom(TGreeter), ' ', Obj.Equals(Obj));
  WriteLn(Obj.MethodName(Obj.MethodAddress('SHOWN')), ' ', Obj.MethodAddress('none') = nil);
  WriteLn(Obj.FieldAddress('second') = @Obj.Second, ' ', Obj.FieldAddress('none') = nil);
  for Number := 7 to 8 do
    Obj.Dispatch(PLongWord(@Number)^);
  Obj.DispatchStr(Name);
  if Obj.GetInterface(IGreeter, Found) then
    Found.Greet;
  WriteLn((Keeper as TObject).ClassName, ' ', Keeper is IDispatch);
  Found := nil;
  Keeper := nil;
  WriteLn('done');
end.
