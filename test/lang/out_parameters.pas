{ An out parameter is emptied before the call, also when it has no type. }
{$mode objfpc}{$H+}
type
  TNoisy = class(TInterfacedObject)
    destructor Destroy; override;
  end;
  THolder = record
    Name: string;
    Item: IUnknown;
  end;

destructor TNoisy.Destroy; begin Write('released ') end;
procedure Untyped(out X); begin WriteLn(Pointer(X) = nil) end;
procedure Typed(out Holder: THolder); begin WriteLn(Holder.Name = '') end;

var
  Holder: THolder;
  Bytes: array of Byte;
begin
  Holder.Name := HexStr(1, 2);
  Holder.Item := TNoisy.Create;
  Untyped(Holder.Name);
  Holder.Name := HexStr(2, 2);
  Untyped(Holder);
  SetLength(Bytes, 1);
  Untyped(Bytes);
  Holder.Name := HexStr(3, 2);
  Holder.Item := TNoisy.Create;
  Typed(Holder);
end.
