library litter;
{$mode objfpc}{$H+}
uses SysUtils, Classes;

threadvar Kept: string;

function Churn: LongInt; cdecl;
var Lines: TStringList; I: Integer;
begin
  Lines := TStringList.Create;
  for I := 1 to 5000 do Lines.Add(Format('line %d', [I]));
  Kept := Lines.Text;
  Result := Lines.Count;
  Lines.Free;
end;

exports Churn;
end.
