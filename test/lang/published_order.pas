{ The table of published methods is in the order in which each name was first declared, whatever its visibility then. }
{$mode objfpc}{$H+}
type
  {$M+}
  TSuite = class
  private
    procedure Third(Count: Integer); overload;
    procedure Second(Count: Integer); overload;
  published
    procedure First;
    procedure Second; overload;
    procedure Third; overload;
    procedure Fourth;
  end;
  PMethodTable = ^TMethodTable;
  TMethodTable = packed record
    Count: Cardinal;
    Entries: array[0..3] of packed record Name: PShortString; Code: Pointer end;
  end;
  TStep = procedure of object;

procedure TSuite.Third(Count: Integer); begin WriteLn('private') end;
procedure TSuite.Second(Count: Integer); begin WriteLn('private') end;
procedure TSuite.First; begin WriteLn(1) end;
procedure TSuite.Second; begin WriteLn(2) end;
procedure TSuite.Third; begin WriteLn(3) end;
procedure TSuite.Fourth; begin WriteLn(4) end;

var
  Table: PMethodTable;
  Method: TMethod;
  I: Integer;
begin
  Table := PVmt(TSuite)^.vMethodTable;
  Method.Data := nil;
  for I := 0 to Table^.Count - 1 do
  begin
    Write(Table^.Entries[I].Name^, ' ');
    Method.Code := Table^.Entries[I].Code;
    TStep(Method)();
  end;
end.
