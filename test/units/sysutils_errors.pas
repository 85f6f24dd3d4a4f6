{ SysUtils: run-time errors become exceptions. }
program SysUtilsErrors;
{$mode objfpc}{$H+}{$R+}{$Q+}{$C+}
uses SysUtils;

type
  IMarker = interface
    ['{5B1C1F0E-6A0B-4B58-9F55-0D3C1E2A7B10}']
  end;
  TMarked = class(TInterfacedObject, IMarker)
    procedure Missing; virtual; abstract;
  end;

var
  Zero: Integer = 0;
  Marked: TMarked;
  Marker: IMarker;

procedure Provoke(Kind: Integer);
var
  Small: Byte;
  F: Text;
begin
  case Kind of
    0: WriteLn(Kind div Zero);
    1: Small := Zero - 1;
    2: WriteLn(PInteger(PtrInt(Zero))^);
    3: Marked.Missing;
    4: WriteLn((TObject(Marked) as Exception).Message);
    5:
    begin
      Assign(F, 'missing');
      Reset(F);
    end;
    6: StrToInt('1x');
    7: Abort;
    8: RaiseLastOSError(2);
    9: EncodeDate(2001, 13, 1);
    10: Assert(Zero = 1, 'not one');
  end;
end;

var
  Kind: Integer;
  Plain: TObject;
begin
  Marked := TMarked.Create;
  for Kind := 0 to 10 do
    try
      Provoke(Kind);
    except
      on E: Exception do WriteLn(E.ToString, ' ', ExceptObject = E);
    end;
  Plain := TObject.Create;
  WriteLn(Supports(Marked, IMarker, Marker), Supports(Marker, TMarked), Supports(Plain, IMarker), Supports(TMarked,
    IMarker));
  FreeAndNil(Plain);
  WriteLn(Plain = nil);
end.
